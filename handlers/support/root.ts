import { lstat, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { upwardsFrom } from "./git.ts";
import { isGitFolder, privacyRefusal, privateKindOf } from "./private-files.ts";

const MAX_PATH_LENGTH = 4096;

/** A path that is known to lie inside the root, links resolved. */
export interface Inside {
  root: string;
  absolute: string;
  /** From the root, with forward slashes. */
  relative: string;
}

/**
 * Resolves a path that need not exist yet. It refuses one that leaves the root by `..`, by being absolute or by a link,
 * and one that is private as it is spelled or where it leads.
 */
export async function resolveInside(givenRoot: string, path: string): Promise<Inside> {
  if (path.includes("\0")) throw new Error("A path cannot hold a NUL character.");
  if (!path.isWellFormed()) throw new Error("A path cannot hold half of a surrogate pair.");
  if (path.length > MAX_PATH_LENGTH) throw new Error(`A path cannot be over ${MAX_PATH_LENGTH} characters long.`);
  const root = await realpath(givenRoot);
  const outside = new Error(
    `${JSON.stringify(path)} is outside the root folder. Give a path inside it, relative to it.`,
  );
  // Checked before the disk is, so that an error cannot tell what exists outside.
  if (![givenRoot, root].some((base) => isWithin(base, resolve(base, path)))) throw outside;
  const absolute = await followLinks(resolve(root, path));
  if (absolute === undefined || !isWithin(root, absolute)) throw outside;
  const isFolder = (await stat(absolute).catch(() => undefined))?.isDirectory();
  const kind =
    [resolve(root, path), absolute].map((spelling) => privateKindOf(spelling, isFolder)).find(Boolean) ??
    (upwardsFrom(absolute).some(isGitFolder) ? "git's own files" : undefined);
  if (kind) throw privacyRefusal(path, kind);
  return { root, absolute, relative: relative(root, absolute).replaceAll(sep, "/") };
}

function isWithin(root: string, path: string): boolean {
  const steps = relative(root, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

/** `undefined` for a link that leads nowhere: where a write through it would land is unknown. */
export async function followLinks(path: string): Promise<string | undefined> {
  try {
    return await realpath(path);
  } catch {
    if (await lstat(path).catch(() => undefined)) return undefined;
    const parent = await followLinks(dirname(path));
    return parent && join(parent, basename(path));
  }
}
