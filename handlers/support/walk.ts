import type { Dirent } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { askGit, isTopOfRepository, upwardsFrom, usersGitFolder } from "./git.ts";
import { isIgnored, type Rules, readRules } from "./ignore-rules.ts";
import type { Pace } from "./pacing.ts";
import { isGitFolder, privateKindOf } from "./private-files.ts";
import type { Inside } from "./root.ts";
import { statExisting } from "./text-files.ts";

export interface Entry extends Inside {
  type: "file" | "dir" | "link" | "other";
}

/** What decides which of a folder's entries are listed. */
interface Listing {
  /** The top of the repository, when the folder is in one. */
  top?: string;
  ignoresCase: boolean;
  rules: readonly Rules[];
  /** Files that are tracked although a rule matches them, and the folders that lead to them. */
  tracked: ReadonlySet<string>;
  /** In an ignored folder no rule brings a file back, and only tracked ones are listed. */
  isIgnoredFolder?: boolean;
}

/** What a folder holds, in name order, as git lists it, but for what is private. Links are listed and never followed. */
export async function* walk(start: Inside, isRecursive: boolean, pace: Pace): AsyncGenerator<Entry> {
  if (!(await statExisting(start)).isDirectory()) throw new Error(`${start.relative} is not a folder.`);
  yield* walkFolder(start, await listingAt(start.absolute, pace));

  async function* walkFolder(folder: Inside, outer: Listing): AsyncGenerator<Entry> {
    pace.signal.throwIfAborted();
    const children = await readdir(folder.absolute, { withFileTypes: true }).catch((): Dirent[] => []);
    const has = (name: string): boolean => children.some((child) => child.name === name);
    if (has("HEAD") && isGitFolder(folder.absolute)) return;
    let listing = outer;
    if (folder !== start && has(".git") && isTopOfRepository(folder.absolute)) {
      if (outer.top === undefined) listing = await listingAt(folder.absolute, pace);
      // Git lists a repository inside another as one entry, unless the outer one tracks files there.
      else if (!(await tracksFilesIn(folder.absolute, pace))) return;
    }
    if (has(".gitignore")) listing = await withRulesOf(folder.absolute, listing, pace);
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (pace.isDue) await pace.rest();
      if (privateKindOf(child.name, child.isDirectory())) continue;
      const absolute = join(folder.absolute, child.name);
      const ignored = listing.isIgnoredFolder || (await isIgnored(listing.rules, absolute, child.isDirectory(), pace));
      if (ignored && !listing.tracked.has(absolute)) continue;
      const entry = {
        root: folder.root,
        absolute,
        relative: folder.relative ? `${folder.relative}/${child.name}` : child.name,
        type: typeOf(child),
      };
      yield entry;
      if (isRecursive && entry.type === "dir") yield* walkFolder(entry, { ...listing, isIgnoredFolder: ignored });
    }
  }
}

function typeOf(entry: Dirent): Entry["type"] {
  return entry.isFile() ? "file" : entry.isDirectory() ? "dir" : entry.isSymbolicLink() ? "link" : "other";
}

/** What holds in a folder before its own `.gitignore` is read. */
async function listingAt(dir: string, pace: Pace): Promise<Listing> {
  const upwards = upwardsFrom(dir);
  const top = upwards.find(isTopOfRepository);
  let listing: Listing = top
    ? await repositoryListing(top, dir, pace)
    : { ignoresCase: false, rules: [], tracked: new Set() };
  for (const folder of upwards.slice(0, top ? upwards.indexOf(top) : -1).reverse()) {
    listing = await withRulesOf(dirname(folder), listing, pace);
    // Naming an ignored folder is asking for what is in it.
    if (await isIgnored(listing.rules, folder, true, pace)) return { ...listing, rules: [] };
  }
  return listing;
}

async function repositoryListing(top: string, dir: string, pace: Pace): Promise<Listing> {
  const [usersFile, excludeFile, ignoreCase, trackedFiles] = await Promise.all([
    askGit(top, ["config", "--path", "core.excludesFile"], pace.signal),
    askGit(top, ["rev-parse", "--git-path", "info/exclude"], pace.signal),
    askGit(top, ["config", "--bool", "core.ignoreCase"], pace.signal),
    askGit(dir, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"], pace.signal),
  ]);
  const tracked = new Set<string>();
  for (const [file] of trackedFiles.matchAll(/[^\0]+/g)) {
    if (pace.isDue) await pace.rest();
    for (let path = join(dir, file); !tracked.has(path); path = dirname(path)) tracked.add(path);
  }
  const ignoresCase = ignoreCase === "true";
  const files = [usersFile || join(usersGitFolder(), "ignore"), excludeFile || ".git/info/exclude"];
  const rules = await Promise.all(files.map((file) => readRules(top, resolve(top, file), ignoresCase, pace)));
  return { top, ignoresCase, rules, tracked };
}

async function withRulesOf(dir: string, listing: Listing, pace: Pace): Promise<Listing> {
  const file = join(dir, ".gitignore");
  // Git does not follow a .gitignore that is a link.
  if (!(await lstat(file).catch(() => undefined))?.isFile()) return listing;
  return { ...listing, rules: [...listing.rules, await readRules(dir, file, listing.ignoresCase, pace)] };
}

async function tracksFilesIn(dir: string, { signal }: Pace): Promise<boolean> {
  return /^[^\0]*\/[^\0]/.test(await askGit(dirname(dir), ["ls-files", "-z", "--", dir], signal));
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
