import { InputError } from "../../base/errors.ts";
import { isObject, valueAt } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { asInManifest, declaredTool } from "../../contract/contract.ts";
import { declaredEntry } from "../../contract/prompts-and-resources.ts";
import type { Manifest } from "../../file/manifest.ts";
import { noArguments } from "../../model/declaration.ts";
import { SCHEMA_VERSIONS, type ToolDef } from "../../model/definition.ts";
import type { PromptDef } from "../../model/prompts-and-resources.ts";
import { ALL } from "../../model/selection.ts";
import { listOf } from "../../schema/structure.ts";
import type { Listing } from "../origin.ts";
import { parseSaved } from "./saved-list.ts";

/** A surface manifest of any release. Its entries are definitions, without their schemas. */
export function readManifest(label: string, text: string): Listing | undefined {
  if (!/^\s*\{\s*(?:"\$comment":[^\n]*\s*)?"schema_version":/.test(text)) return undefined;
  const manifest = parseSaved(label, text) as Manifest;
  if (!isObject(manifest.counts)) return undefined;
  if (!SCHEMA_VERSIONS.some((known) => known === manifest.schema_version))
    throw new InputError(
      `${label} has the schema_version ${quote(manifest.schema_version)}. Upgrade toolkit to read it.`,
    );
  const entries = <Definition>(key: string): Definition[] =>
    listOf(valueAt(manifest, [key])).map((entry, index) => {
      if (isObject(entry) && typeof entry.name === "string")
        return { presets: [], profiles: [], ...entry } as Definition;
      throw new InputError(`${label} is not a whole manifest: ${key}[${index}] has no name.`);
    });
  const tools = entries<ToolDef>("tools").map((tool) => ({ ...tool, input_schema: noArguments() }));
  const unlisted = entries<ToolDef>("unlisted_tools");
  const declared = [...tools, ...unlisted];
  const sets = Object.entries({ ...manifest.presets, ...manifest.profiles }).filter(([name]) => name !== ALL);
  return {
    ...asInManifest({
      label,
      tools: tools.map((definition) => declaredTool(definition, declared)),
      unlisted: unlisted.map(({ name }) => name),
      promptsAndResources: [...entries<PromptDef>("prompts"), ...entries<PromptDef>("resources")].map(declaredEntry),
      skills: entries<{ name: string; description: string; files: unknown }>("skills").map(
        ({ name, description, files }) => ({
          frontmatter: { name, description },
          files: listOf(files).map((path) => ({ path: String(path), size: 0, digest: "" })),
        }),
      ),
      profiles: new Map(sets.map(([name, set]) => [name, new Set(listOf(set?.tools).map(String))])),
      defaultProfile: manifest.server?.default_profile ?? ALL,
    }),
    isManifest: true,
    notes: [
      `${label} is a manifest, so schemas, titles, settings${manifest.skills ? ", the texts of skills" : ""} and sign-in were not compared.`,
    ],
  };
}
