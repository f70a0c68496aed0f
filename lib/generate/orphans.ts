import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, parse } from "node:path";
import type { Registry } from "../file/registry.ts";
import { fileError, isFile, plainText } from "../system/files.ts";
import { type GeneratedFile, hasBanner } from "./generated-file.ts";
import { GENERATED_EXTENSIONS } from "./outputs.ts";

/** Bytes that are not UTF-8 only make a generated file differ, which is the right verdict. */
export function readGenerated(path: string): string {
  try {
    return plainText(readFileSync(path, "utf8"));
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Files that this project generated once and no longer does. In doubt a file is not one, since orphans are deleted. */
export async function orphansBeside(files: readonly GeneratedFile[], registry: Registry): Promise<string[]> {
  // The registry's entry stands among the user's own files.
  const folders = files.filter(({ path }) => path !== registry.targets.serverJson).map(({ path }) => dirname(path));
  // What a target that was moved or turned off left in the default folder. For another file, or through a link, that
  // folder may be anyone's.
  const fallback = join(registry.dir, "generated");
  if (basename(registry.file) === "tools.toml" && existsSync(fallback) && !lstatSync(fallback).isSymbolicLink())
    folders.push(fallback);
  const present = [...new Set(folders)].filter((folder) => existsSync(folder) && !isFile(folder));
  const expected = new Set(files.map(({ path }) => path));
  const unexpected = present
    .filter((folder, index) => present.findIndex((other) => identityOf(other) === identityOf(folder)) === index)
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .map((name) => join(folder, name)),
    )
    .filter((path) => !expected.has(path) && hasGeneratedName(path) && lstatSync(path).isFile());
  if (unexpected.length === 0) return [];

  const inUse = new Set([...expected].filter(isFile).map(identityOf));
  const candidates = unexpected.filter(
    (path) => !inUse.has(identityOf(path)) && !isSavedCopy(path, files) && hasBanner(readGenerated(path)),
  );
  if (candidates.length === 0) return [];
  const theirs = await (await import("./neighbours.ts")).filesOfNeighbours(registry, candidates);
  const kindOf = (path: string): string => join(realpathSync(dirname(path)), extname(path));
  const ours = new Set([...expected].filter(isFile).map(kindOf));
  const [theirKinds, theirFiles] = [new Set(theirs.map(kindOf)), new Set(theirs.map(identityOf))];
  return candidates.filter(
    (path) => !theirFiles.has(identityOf(path)) && (ours.has(kindOf(path)) || !theirKinds.has(kindOf(path))),
  );
}

/** Whether a target could have named it. `tools.old.ts` and `manifest-1.2.json` were named by a person. */
function hasGeneratedName(path: string): boolean {
  const { name, ext } = parse(path);
  if (ext === ".json") return ["surface-manifest", "tools.schema", "server"].includes(name);
  return /^\w+$/.test(name) && GENERATED_EXTENSIONS.includes(ext);
}

/** The same for every path that leads to one file, whatever links and letter case it takes. */
function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** `tools_old.ts` or `tools2.ts`, beside `tools.ts`. A category's Rust module always ends in `_generated`. */
function isSavedCopy(path: string, files: readonly GeneratedFile[]): boolean {
  const { name, ext } = parse(path);
  const isLonger = (original: string): boolean => name !== original && name.includes(original);
  return (
    !name.endsWith("_generated") && files.some((file) => file.path.endsWith(ext) && isLonger(parse(file.path).name))
  );
}
