import type { Handler, ToolOutput } from "../generated/types.ts";
import { lineBatches, Pace } from "./support/pacing.ts";
import { PatternProcess } from "./support/pattern-process.ts";
import { type Inside, resolveInside } from "./support/root.ts";
import { readTextFile, statExisting } from "./support/text-files.ts";
import { takeUpTo, walk } from "./support/walk.ts";
import { wildcardMatcher } from "./support/wildcards.ts";

const SHOWN_CHARACTERS = 300;
export const MAX_GLOB_LENGTH = 1024;
export const MAX_PATTERN_LENGTH = 65_536;
/** Looking for a plain text costs at most its length times the lines'. Up to this, that stalls nothing. */
const MOST_STEPS_IN_SERVER = 20_000_000;
/** What only picomatch reads: braces, classes, escapes, negation, `.` or empty steps, and `**` other than before a slash. */
const NEEDS_PICOMATCH = /[[\]{}\\!|"]|(^|\/)\.{0,2}(\/|$)|[^/]\*\*|\*\*(?!\/)/;

/** A glob without a slash is matched against file names, at any depth. */
async function* filesMatching(
  start: Inside,
  given: string,
  pace: Pace,
  matcher: PatternProcess,
): AsyncGenerator<Inside> {
  if (given.length > MAX_GLOB_LENGTH) throw new Error(`The glob is over the limit of ${MAX_GLOB_LENGTH} characters.`);
  const glob = given.includes("/") ? given : `**/${given}`;
  const pattern = NEEDS_PICOMATCH.test(glob) ? await patternOfGlob(glob) : undefined;
  const matches = pattern ? (names: readonly string[]) => names.join("/") === glob : wildcardMatcher(glob);
  const prefixLength = start.relative === "" ? 0 : start.relative.length + 1;
  for await (const entry of walk(start, true, pace)) {
    if (entry.type !== "file") continue;
    const paths = [...new Set([entry.relative.slice(prefixLength), entry.relative])];
    const positions = pattern ? await matcher.search(pattern, paths, `the name ${entry.relative}`) : [];
    if (positions.some((at) => at !== -1) || paths.some((path) => matches(path.split("/")))) yield entry;
  }
}

async function patternOfGlob(glob: string): Promise<RegExp> {
  const { default: picomatch } = await import("picomatch");
  // To picomatch parentheses are a group, but in a path such as app/(shop) they are themselves.
  return picomatch.makeRe(glob.replace(/[()]/g, "\\$&"), { dot: true });
}

export const find_files: Handler<"find_files"> = async ({ pattern, relative_path, max_results }, ctx) => {
  const start = await resolveInside(ctx.root, relative_path);
  const matcher = new PatternProcess(ctx.signal);
  const files = filesMatching(start, pattern, new Pace(ctx.signal), matcher);
  const { taken, truncated } = await takeUpTo(max_results, files).finally(matcher.close);
  return { files: taken.map((file) => file.relative), truncated };
};

function regExpOf(source: string, flags: string): RegExp {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw new Error(`${(error as SyntaxError).message}. Correct the pattern, or leave regex out to find it as text.`);
  }
}

export const search_text: Handler<"search_text"> = async (args, ctx) => {
  if (args.pattern.length > MAX_PATTERN_LENGTH)
    throw new Error(`The pattern is over the limit of ${MAX_PATTERN_LENGTH} characters.`);
  const source = args.regex ? args.pattern : args.pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = regExpOf(source, args.ignore_case ? "i" : "");
  const start = await resolveInside(ctx.root, args.relative_path);
  const isOneFile = (await statExisting(start)).isFile();
  const pace = new Pace(ctx.signal);
  const matcher = new PatternProcess(ctx.signal);

  async function positionsIn(lines: string[], file: Inside): Promise<number[]> {
    const steps = lines.reduce((sum, line) => sum + line.length, 0) * args.pattern.length;
    if (args.regex || steps > MOST_STEPS_IN_SERVER) return matcher.search(pattern, lines, file.relative);
    return lines.map((line) => line.search(pattern));
  }

  async function* matches(): AsyncGenerator<ToolOutput<"search_text">["matches"][number]> {
    for await (const file of isOneFile ? [start] : filesMatching(start, args.glob ?? "*", pace, matcher)) {
      ctx.signal.throwIfAborted();
      const text = isOneFile ? await readTextFile(file) : await readTextFile(file).catch(() => "");
      let before = 0;
      for await (const batch of lineBatches(text, pace)) {
        const lines = batch.map((line) =>
          line.endsWith("\n") ? line.slice(0, line.endsWith("\r\n") ? -2 : -1) : line,
        );
        for (const [index, at] of (await positionsIn(lines, file)).entries()) {
          if (at !== -1) yield { path: file.relative, line: before + index + 1, text: around(lines[index] ?? "", at) };
        }
        before += lines.length;
      }
    }
  }
  const { taken, truncated } = await takeUpTo(args.max_results, matches()).finally(matcher.close);
  return { matches: taken, truncated };
};

function around(line: string, at: number): string {
  if (line.length <= SHOWN_CHARACTERS) return line;
  const from = Math.max(0, at - SHOWN_CHARACTERS / 3);
  const to = from + SHOWN_CHARACTERS;
  return `${from > 0 ? "…" : ""}${line.slice(from, to).toWellFormed()}${to < line.length ? "…" : ""}`;
}
