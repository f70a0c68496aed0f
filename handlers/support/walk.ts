import { execFile } from "node:child_process";
import { type Dirent, existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { promisify } from "node:util";
import ignore, { type Ignore } from "ignore";
import type { Inside } from "./root.ts";
import { statExisting } from "./text-files.ts";

export interface Entry extends Inside {
  type: "file" | "dir" | "link" | "other";
}

interface Rules {
  dir: string;
  patterns: Ignore;
}

/** What a folder holds, in name order, without what git ignores. Links are listed and never followed. */
export async function* walk(start: Inside, isRecursive: boolean, signal: AbortSignal): AsyncGenerator<Entry> {
  if (!(await statExisting(start)).isDirectory()) throw new Error(`${start.relative} is not a folder.`);
  const inherited = await rulesAbove(start.absolute);
  // Naming an ignored folder is asking for what is in it.
  yield* walkFolder(start, isIgnored(inherited, start.absolute, true) ? [] : inherited);

  async function* walkFolder(folder: Inside, outer: readonly Rules[]): AsyncGenerator<Entry> {
    signal.throwIfAborted();
    const children = await readdir(folder.absolute, { withFileTypes: true }).catch((): Dirent[] => []);
    const rules = children.some((child) => child.name === ".gitignore" && child.isFile())
      ? [...outer, ...(await rulesIn(folder.absolute, ".gitignore"))]
      : outer;
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const absolute = join(folder.absolute, child.name);
      if (child.name === ".git" || isIgnored(rules, absolute, child.isDirectory())) continue;
      const entry = {
        root: folder.root,
        absolute,
        relative: folder.relative ? `${folder.relative}/${child.name}` : child.name,
        type: typeOf(child),
      };
      yield entry;
      if (isRecursive && entry.type === "dir") yield* walkFolder(entry, rules);
    }
  }
}

function typeOf(entry: Dirent): Entry["type"] {
  return entry.isFile() ? "file" : entry.isDirectory() ? "dir" : entry.isSymbolicLink() ? "link" : "other";
}

/** The nearest file that has a say decides, as in git. */
function isIgnored(rules: readonly Rules[], path: string, isFolder: boolean): boolean {
  for (const { dir, patterns } of rules.toReversed()) {
    const inside = relative(dir, path).replaceAll(sep, "/");
    if (inside === "") continue;
    const { ignored, unignored } = patterns.test(isFolder ? `${inside}/` : inside);
    if (ignored || unignored) return ignored;
  }
  return false;
}

async function rulesIn(dir: string, file: string): Promise<Rules[]> {
  const text = await readFile(resolve(dir, file), "utf8").catch(() => "");
  return text === "" ? [] : [{ dir, patterns: ignore({ ignoreCase: false, allowRelativePaths: true }).add(text) }];
}

/** The rules of the folders above, up to the top of the repository. */
async function rulesAbove(dir: string): Promise<Rules[]> {
  if (existsSync(join(dir, ".git")))
    return [...(await rulesIn(dir, await usersIgnoreFile(dir))), ...(await rulesIn(dir, ".git/info/exclude"))];
  const parent = dirname(dir);
  return parent === dir ? [] : [...(await rulesAbove(parent)), ...(await rulesIn(parent, ".gitignore"))];
}

/** People list `.env` and the like here once, for all their repositories. */
async function usersIgnoreFile(cwd: string): Promise<string> {
  const configured = await promisify(execFile)("git", ["config", "--path", "core.excludesFile"], { cwd }).catch(
    () => undefined,
  );
  return configured?.stdout.trim() ?? join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git/ignore");
}

/** The first `most` items, and whether there were more. */
export async function takeUpTo<T>(most: number, items: AsyncIterable<T>): Promise<{ taken: T[]; truncated: boolean }> {
  const taken: T[] = [];
  for await (const item of items) {
    if (taken.length === most) return { taken, truncated: true };
    taken.push(item);
  }
  return { taken, truncated: false };
}
