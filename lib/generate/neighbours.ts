import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { globSync } from "tinyglobby";
import { parseRegistry } from "../file/load.ts";
import { buildManifest } from "../file/manifest.ts";
import type { Registry } from "../file/registry.ts";
import { isFile, plainText } from "../system/files.ts";
import { generatedFiles } from "./outputs.ts";

const MAX_FOLDER_DEPTH = 5;

/** The existing files that other projects near these paths generate. A banner does not say whose a file is. */
export async function filesOfNeighbours(own: Registry, paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  // An included file looks like a project, and would seem to generate the same files.
  const ownFiles = new Set([...own.files.texts.keys()].map((file) => realpathSync(file)));
  for (const file of tomlFilesNear(own.dir, paths)) {
    if (ownFiles.has(realpathSync(file))) continue;
    const text = plainText(readFileSync(file, "utf8"));
    if (!/^[ \t]*(?:\[\[ *tool *\]\]|tool *= *\[|include *=)/m.test(text)) continue;
    const loaded = await parseRegistry(text, file);
    const registry = loaded.registry ?? loaded.draft;
    if (!registry) continue;
    for (const { path } of await generatedFiles({ registry, manifest: buildManifest(registry, null) }))
      found.push(path);
  }
  return found.filter(isFile);
}

/** In the repository, or else in the folder that holds both the project and the paths, and right above it. */
function tomlFilesNear(dir: string, paths: readonly string[]): Set<string> {
  const above = [dir];
  for (let folder = dir; dirname(folder) !== folder; folder = dirname(folder)) above.push(dirname(folder));
  const repository = above.find((folder) => existsSync(join(folder, ".git")));
  const common = above.find((folder) => paths.every((path) => path.startsWith(folder + sep))) ?? dir;
  const search = (pattern: string, cwd: string): string[] =>
    globSync(pattern, { cwd, absolute: true, deep: MAX_FOLDER_DEPTH, ignore: ["**/node_modules/**", "**/target/**"] });
  const roots = new Set([dir, common, repository ?? dir]);
  return new Set([...[...roots].flatMap((root) => search("**/*.toml", root)), ...search("*.toml", dirname(common))]);
}
