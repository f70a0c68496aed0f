import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { Surface } from "../docs/claim.ts";
import type { Registry } from "../file/registry.ts";
import { RUST_CRATES, TARGETS } from "../model/targets.ts";
import { fileError, isFile, plainText } from "../system/files.ts";
import { type GeneratedFile, hasBanner } from "./generated-file.ts";
import { GENERATED_EXTENSIONS, generatedFiles } from "./outputs.ts";

/** A file with our banner that is not generated now. */
export interface Leftover {
  path: string;
  text: string;
  /**
   * `orphaned` is exactly what a target would write there, so deleting it loses nothing. `stale` has the name of such a
   * file and another text. A `copy` has a name that no target gives.
   */
  kind: "orphaned" | "stale" | "copy";
}

/** Bytes that are not UTF-8 only make a generated file differ, which is the right verdict. Another `gen` may just have deleted it. */
export function readGenerated(path: string): string {
  try {
    return plainText(readFileSync(path, "utf8"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw fileError("read", path, error);
  }
}

export async function leftoversBeside(files: readonly GeneratedFile[], surface: Surface): Promise<Leftover[]> {
  const found = unexpectedFiles(files, surface.registry)
    .map((path) => ({ path, text: readGenerated(path) }))
    .filter(({ text }) => hasBanner(text));
  if (found.length === 0) return [];
  const { filesOfNeighbours } = await import("./neighbours.ts");
  const paths = found.map(({ path }) => path);
  const theirs = new Set((await filesOfNeighbours(surface.registry, paths)).map(identityOf));
  const own = found.filter(({ path }) => !theirs.has(identityOf(path)));
  const folders = new Set(own.map(({ path }) => dirname(path)));
  const extensions = own.map(({ path }) => extname(path));
  const possible = (await Promise.all([...folders].map((folder) => possibleIn(folder, extensions, surface)))).flat();
  return own.map(({ path, text }) => {
    const namesakes = possible.filter((file) => file.path === path);
    const isIntact = namesakes.some((file) => file.text === text);
    return { path, text, kind: isIntact ? "orphaned" : namesakes.length > 0 ? "stale" : "copy" };
  });
}

function unexpectedFiles(files: readonly GeneratedFile[], registry: Registry): string[] {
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
    .filter(
      (path) =>
        !expected.has(path) &&
        GENERATED_EXTENSIONS.includes(extname(path)) &&
        lstatSync(path, { throwIfNoEntry: false })?.isFile(),
    );
  if (unexpected.length === 0) return [];
  const inUse = new Set([...expected].filter(isFile).map(identityOf));
  return unexpected.filter((path) => !inUse.has(identityOf(path)));
}

/** All that any setting of `[generate]` would put in a folder, of the files with these extensions. */
async function possibleIn(folder: string, wanted: readonly string[], surface: Surface): Promise<GeneratedFile[]> {
  const { registry } = surface;
  const hasJson = wanted.includes(".json");
  const targets = {
    ...registry.targets,
    manifest: hasJson ? join(folder, "surface-manifest.json") : undefined,
    serverJson: hasJson ? join(folder, "server.json") : undefined,
  };
  for (const [name, { extensions }] of TARGETS)
    targets[name] = extensions.some((extension) => wanted.includes(extension)) ? folder : undefined;
  const choices = targets.rust ? [[], ...RUST_CRATES.map((crate) => [crate])] : [[]];
  const files = choices.map((rustWith) =>
    generatedFiles({ ...surface, registry: { ...registry, targets: { ...targets, rustWith } } }),
  );
  return (await Promise.all(files)).flat();
}

/** The same for every path that leads to one file, whatever links and letter case it takes. */
function identityOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.dev}:${stats.ino}` : path;
}
