import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import type { Registry } from "../file/registry.ts";
import { displayPath, isFile, posixRelative } from "../system/files.ts";

export function defaultDocs(dir: string): string[] {
  const named = (folder: string, pattern: RegExp): string[] => {
    try {
      return readdirSync(folder)
        .filter((name) => pattern.test(name))
        .sort()
        .map((name) => join(folder, name));
    } catch {
      return [];
    }
  };
  const architecture = [dir, ...named(dir, /^docs$/i)].flatMap((folder) => named(folder, /^architecture\.md$/i));
  return [...named(dir, /^readme\.md$/i), ...architecture].filter(isFile);
}

/** The docs that are kept true. A name such as `[slug].mdx` is that file if it exists, and otherwise a glob. */
export async function docFilesOf({ docs, dir }: Registry): Promise<string[]> {
  if (!docs) return defaultDocs(dir);
  const globOf = (path: string): string | undefined => {
    const written = posixRelative(dir, path);
    return /^!|[*?[{]/.test(written) && !isFile(path) ? written : undefined;
  };
  if (!docs.some(globOf)) return [...new Set(docs)];

  const { globSync } = await import("tinyglobby");
  const negated = docs.flatMap((path) => /^!(.+)/.exec(globOf(path) ?? "")?.[1] ?? []);
  const options = { cwd: dir, expandDirectories: false, ignore: ["**/node_modules/**", ...negated] };
  const files = docs.flatMap((path) => {
    const glob = globOf(path);
    if (glob === undefined) return path;
    if (glob.startsWith("!")) return [];
    const found = globSync(glob, options).sort();
    // Otherwise a typo would pass for docs that are all true.
    if (found.length === 0) throw new InputError(`No doc matches ${displayPath(path)}.`);
    return found.map((name) => resolve(dir, name));
  });
  return [...new Set(files)];
}
