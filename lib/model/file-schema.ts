import type { JsonSchema } from "../schema/structure.ts";
import type { Keys } from "./keys/key.ts";
import { PROMPT_KEYS, RESOURCE_KEYS } from "./keys/prompts-and-resources.ts";
import { list, named, type Shapes, text } from "./keys/shapes.ts";
import { TOOL_KEYS } from "./keys/tool.ts";
import { TOP_KEYS } from "./keys/top.ts";

// The schema of tools.toml, made from the key tables. It validates the file, and editors get it as tools.schema.json.

export const ENTRY_KINDS = ["tool", "prompt", "resource"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const ENTRY_KEYS: Record<EntryKind, Keys> = { tool: TOOL_KEYS, prompt: PROMPT_KEYS, resource: RESOURCE_KEYS };

/** The keys that a file may write on an entry. */
export function entryShapes(kind: EntryKind): Shapes {
  const keys = Object.entries(ENTRY_KEYS[kind]);
  return Object.fromEntries(keys.flatMap(([name, { shape }]) => (shape ? [[name, shape]] : [])));
}

/** The keys that a category may give its entries. */
export function categoryShapes(): Shapes {
  const isInherited = (name: string): boolean =>
    name !== "category" && ["selection", "policy", "metadata"].includes(ENTRY_KEYS.tool[name]?.group ?? "");
  const inherited = Object.entries(entryShapes("tool")).filter(([name]) => isInherited(name));
  return {
    description: text("What the category is for. Its entries do not inherit this."),
    ...Object.fromEntries(inherited),
  };
}

export function topKeys(): string[] {
  return [...Object.keys(TOP_KEYS), ...ENTRY_KINDS, "categories"];
}

/** Unknown keys pass at the top and on an entry: whether they are metadata or typos is not for a schema to say. */
export function fileSchema(): JsonSchema {
  const entries = (kind: EntryKind, required: string[]): JsonSchema =>
    list(`One table for each ${kind}.`, { type: "object", required, properties: entryShapes(kind) });
  const properties = {
    ...TOP_KEYS,
    tool: entries("tool", ["name"]),
    prompt: entries("prompt", ["name"]),
    resource: entries("resource", ["name", "uri"]),
    categories: named("Defaults for each category's entries. Once this exists, every category must be declared.", {
      type: "object",
      properties: categoryShapes(),
    }),
  };
  return { $schema: "http://json-schema.org/draft-07/schema#", title: "tools.toml", type: "object", properties };
}
