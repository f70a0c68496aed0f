import { readFileSync, statSync } from "node:fs";
import { mapValues } from "../base/json.ts";
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from "../base/limits.ts";
import { slugOf } from "../file/package.ts";
import type { Registry } from "../file/registry.ts";
import { withoutSecrets } from "../hosts/variables.ts";
import type { SourceDef } from "../model/definition.ts";
import type { Selected } from "../model/selection.ts";
import type { BuiltData } from "../project/built.ts";
import { leftOutOf } from "../runners/hidden.ts";
import { fileError } from "../system/files.ts";
import { resolvePath } from "../system/paths.ts";

/** All that a built server knows of its project. What only `check` and `test` read is left out. */
export function builtDataOf(registry: Registry, selected: Selected): BuiltData {
  const { tools, prompts, resources } = selected;
  const forServing = <Entry>(entry: Entry): Entry => ({
    ...entry,
    examples: undefined,
    allow: undefined,
    finds: undefined,
    metadata: undefined,
  });
  const files = [...prompts, ...resources].flatMap((entry) => entry.file ?? []);
  return {
    slug: slugOf(registry),
    // The selection has been made, so all that is left is the default.
    server: { ...registry.server, default_profile: undefined },
    profileNames: registry.groups.map((group) => group.name),
    settings: mapValues(registry.settings, withoutSecrets),
    sources: Object.fromEntries(sourcesUsedBy(selected, registry)),
    tools: tools.map(forServing),
    prompts: prompts.map(forServing),
    resources: resources.map(forServing),
    skills: registry.skills,
    leftOut: leftOutOf(registry, selected),
    builtInFiles: Object.fromEntries(files.map((file) => [file, base64Of(resolvePath(registry.dir, file))])),
  };
}

export function sourcesUsedBy({ tools, prompts, resources }: Selected, { sources }: Registry): [string, SourceDef][] {
  const used = new Set([...tools, ...prompts, ...resources].map(({ source }) => source));
  return Object.entries(sources).filter(([name]) => used.has(name));
}

function base64Of(file: string): string {
  try {
    if (statSync(file).size > MAX_MESSAGE_BYTES) throw new Error(`it is over ${MESSAGE_LIMIT}`);
    return readFileSync(file, "base64");
  } catch (error) {
    throw fileError("read", file, error);
  }
}
