import picomatch from "picomatch";
import type { Handler, ToolOutput } from "../generated/types.ts";
import { type Inside, resolveInside } from "./support/root.ts";
import { readTextFile, statExisting } from "./support/text-files.ts";
import { takeUpTo, walk } from "./support/walk.ts";

const SHOWN_CHARACTERS = 300;

/** A glob without a slash is matched against file names, at any depth. */
async function* filesMatching(start: Inside, glob: string, signal: AbortSignal): AsyncGenerator<Inside> {
  // To picomatch parentheses are a group, but in a path such as app/(shop) they are themselves.
  const matches = picomatch((glob.includes("/") ? glob : `**/${glob}`).replace(/[()]/g, "\\$&"), { dot: true });
  const prefixLength = start.relative === "" ? 0 : start.relative.length + 1;
  for await (const entry of walk(start, true, signal)) {
    if (entry.type === "file" && (matches(entry.relative.slice(prefixLength)) || matches(entry.relative))) yield entry;
  }
}

export const find_files: Handler<"find_files"> = async ({ pattern, relative_path, max_results }, ctx) => {
  const start = await resolveInside(ctx.root, relative_path);
  const { taken, truncated } = await takeUpTo(max_results, filesMatching(start, pattern, ctx.signal));
  return { files: taken.map((file) => file.relative), truncated };
};

export const search_text: Handler<"search_text"> = async (args, ctx) => {
  const source = args.regex ? args.pattern : args.pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(source, args.ignore_case ? "i" : "");
  const start = await resolveInside(ctx.root, args.relative_path);
  const isOneFile = (await statExisting(start)).isFile();

  async function* matches(): AsyncGenerator<ToolOutput<"search_text">["matches"][number]> {
    for await (const file of isOneFile ? [start] : filesMatching(start, args.glob ?? "*", ctx.signal)) {
      ctx.signal.throwIfAborted();
      const text = isOneFile ? await readTextFile(file) : await readTextFile(file).catch(() => "");
      for (const [index, line] of text
        .replace(/^\uFEFF|\r?\n$/g, "")
        .split(/\r?\n/)
        .entries()) {
        const at = text === "" ? -1 : line.search(pattern);
        if (at !== -1) yield { path: file.relative, line: index + 1, text: around(line, at) };
      }
    }
  }
  const { taken, truncated } = await takeUpTo(args.max_results, matches());
  return { matches: taken, truncated };
};

function around(line: string, at: number): string {
  if (line.length <= SHOWN_CHARACTERS) return line;
  const from = Math.max(0, at - SHOWN_CHARACTERS / 3);
  const to = from + SHOWN_CHARACTERS;
  return `${from > 0 ? "…" : ""}${line.slice(from, to).toWellFormed()}${to < line.length ? "…" : ""}`;
}
