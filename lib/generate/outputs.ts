import { dirname, join, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import type { Surface } from "../docs/claim.ts";
import { docFilesOf } from "../docs/doc-files.ts";
import { buildManifest, committedManifest } from "../file/manifest.ts";
import type { Registry } from "../file/registry.ts";
import { type RustCrate, TARGETS, type TargetName } from "../model/targets.ts";
import { readText } from "../system/files.ts";
import { editorSchema } from "./editor-schema.ts";
import { type GeneratedFile, jsonText } from "./generated-file.ts";
import { GENERATORS } from "./targets/generators.ts";

/** Flags that stand in for `[generate]` and `[docs]`. Their paths are relative to the working directory. */
export type Overrides = { [Name in TargetName]?: string | boolean } & { doc?: string[]; rustWith?: RustCrate[] };

/** How the name of any generated file ends. */
export const GENERATED_EXTENSIONS: readonly string[] = [...TARGETS.flatMap(([, target]) => target.extensions), ".json"];

/** The label, the marker, and the block that has the count. */
const STATES_WORKSPACE = /workspace[ _]members|toolkit:\s*summary/i;

export function withOverrides(registry: Registry, { doc, rustWith, ...folders }: Overrides): Registry {
  const targets = { ...registry.targets, rustWith: rustWith ?? registry.targets.rustWith };
  for (const [name] of TARGETS) {
    const folder = folders[name];
    if (typeof folder === "string") targets[name] = resolve(folder);
    if (folder === false) targets[name] = undefined;
  }
  if (rustWith && !targets.rust)
    throw new InputError("--rust-with needs a folder: pass --rust DIR, or set rust in [generate].");
  return { ...registry, targets, docs: doc?.length ? doc.map((file) => resolve(file)) : registry.docs };
}

/** No generated file holds the workspace's size, so it is counted only for a doc, or when the whole is wanted. */
export async function surfaceOf(registry: Registry, { isWhole = false } = {}): Promise<Surface> {
  const isCounted = isWhole || (await docFilesOf(registry)).some((file) => STATES_WORKSPACE.test(readText(file)));
  const members = isCounted ? await (await import("./workspace.ts")).countWorkspaceMembers(registry.dir) : null;
  return { registry, manifest: buildManifest(registry, members) };
}

/** Every file that the registry's targets ask for. */
export async function generatedFiles({ registry, manifest }: Surface): Promise<GeneratedFile[]> {
  const code = TARGETS.map(async ([name]) => {
    const dir = registry.targets[name];
    return dir ? (await GENERATORS[name]()).generate(registry, dir) : [];
  });
  const { manifest: manifestFile, serverJson: entryFile } = registry.targets;
  const files = (await Promise.all(code)).flat();
  if (manifestFile) {
    const path = join(dirname(manifestFile), "tools.schema.json");
    files.push({ path: manifestFile, text: jsonText(committedManifest(manifest)) });
    files.push({ path, text: jsonText(editorSchema(registry)), isOptional: true });
  }
  if (entryFile)
    files.push({ path: entryFile, text: jsonText((await import("./server-json.ts")).serverJson(registry)) });
  return files;
}
