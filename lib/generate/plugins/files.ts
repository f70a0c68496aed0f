import { existsSync, realpathSync } from "node:fs";
import { dirname, extname, isAbsolute, join, relative } from "node:path";
import { sha256 } from "../../base/hash.ts";
import { isObject, tryParseJson } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { isFile, plainText, posixRelative } from "../../system/files.ts";
import { resolvePath } from "../../system/paths.ts";
import { BANNER, type GeneratedFile, hasBanner } from "../generated-file.ts";
import { type Leftover, readGenerated } from "../orphans.ts";

/** How each kind of file opens and closes a comment. Any other takes `#`. */
const COMMENTS: [RegExp, string, string?][] = [
  [/^\.(?:[cm]?[jt]sx?|rs|go|java|kts?|swift|scala|dart|zig|cs|[ch](?:pp)?|cc|proto|jsonc|json5|scss)$/, "//"],
  [/^\.(?:md|markdown|html?|xml|svg|vue|svelte)$/, "<!--", "-->"],
  [/^\.mdx$/, "{/*", "*/}"],
  [/^\.css$/, "/*", "*/"],
  [/^\.(?:sql|lua|hs)$/, "--"],
];
/** What counts only at a file's very start: a shebang, a declaration, or front matter. */
const PREAMBLE = /^(?:#!.*\n|<\?(?:xml|php).*\n)/;
const FRONT_MATTER = /^---\n/;

/** A plugin's file as it is written, or why it cannot be. */
export function pluginFile(dir: string, name: string, given: string): GeneratedFile | string {
  const path = resolvePath(dir, name);
  if (!isInProject(dir, path)) return `${quote(name, 200)} is outside the project`;
  const text = plainText(given).toWellFormed();
  const extension = extname(path).toLowerCase();
  if (extension === ".json") {
    const value = tryParseJson(text);
    if (!isObject(value) || "$comment" in value)
      return `${quote(name, 200)} must be a JSON object without "$comment", which holds the banner`;
    const comma = Object.keys(value).length > 0 ? "," : "";
    return { path, text: text.replace("{", () => `{\n  "$comment": ${JSON.stringify(BANNER)}${comma}`) };
  }
  const [, open = "#", close] = COMMENTS.find(([kinds]) => kinds.test(extension)) ?? [];
  if (close && FRONT_MATTER.test(text)) return { path, text: text.replace(FRONT_MATTER, () => `---\n# ${BANNER}\n`) };
  const preamble = PREAMBLE.exec(text)?.[0] ?? "";
  // XML allows no double hyphen in a comment.
  const banner = open === "<!--" ? BANNER.replace(/, then run.*/, ".") : BANNER;
  return {
    path,
    text: `${preamble}${[open, banner, close].filter(Boolean).join(" ")}\n\n${text.slice(preamble.length)}`,
  };
}

/** A link in the project may lead out of it. */
function isInProject(dir: string, path: string): boolean {
  let existing = path;
  while (!existsSync(existing)) existing = dirname(existing);
  const inside = relative(realpathSync(dir), join(realpathSync(existing), relative(existing, path)));
  return inside !== "" && !isAbsolute(inside) && !/^\.\.(?:[\\/]|$)|(?:^|[\\/])\.git(?:[\\/]|$)|\p{Cc}/iu.test(inside);
}

/**
 * Nothing else knows what a plugin wrote last time, so a list of sums says it. A file that is no longer generated is
 * deleted only if it still has its sum. The list is read by lines, so that one with merge markers still serves.
 */
export function withSums(
  sumsFile: string,
  files: readonly GeneratedFile[],
  others: readonly GeneratedFile[],
): { files: GeneratedFile[]; leftovers: Leftover[] } {
  const dir = dirname(sumsFile);
  const before = isFile(sumsFile) ? readGenerated(sumsFile) : "";
  const current = new Set([...files, ...others].map(({ path }) => path));
  const earlier = [...before.matchAll(/^([\da-f]{64}) {2}(.+)$/gm)]
    .map(([, sum = "", name = ""]) => ({ sum, path: resolvePath(dir, name) }))
    .filter(({ path }) => !current.has(path) && isFile(path) && isInProject(dir, path));
  const leftovers = [...new Set(earlier.map(({ path }) => path))].flatMap((path): Leftover[] => {
    const text = readGenerated(path);
    const isIntact = earlier.some((entry) => entry.path === path && entry.sum === sha256(text));
    return hasBanner(text) ? [{ path, text, kind: isIntact ? "orphaned" : "stale" }] : [];
  });

  const edited = earlier.filter(({ path }) => leftovers.some((each) => each.path === path && each.kind === "stale"));
  const lines = [...files.map(({ path, text }) => ({ path, sum: sha256(text) })), ...edited]
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ path, sum }) => `${sum}  ${posixRelative(dir, path)}\n`);
  if (lines.length > 0)
    return { files: [...files, { path: sumsFile, text: `# ${BANNER}\n${lines.join("")}` }], leftovers };
  const unneeded: Leftover[] = hasBanner(before) ? [{ path: sumsFile, text: before, kind: "orphaned" }] : [];
  return { files: [], leftovers: [...leftovers, ...unneeded] };
}
