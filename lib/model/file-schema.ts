import { isObject } from "../base/json.ts";
import { type JsonSchema, mapSubschemas, propertiesOf } from "../schema/structure.ts";
import type { SchemaVersion } from "./definition.ts";
import { type Keys, keysIn } from "./keys/key.ts";
import { PROMPT_KEYS, RESOURCE_KEYS } from "./keys/prompts-and-resources.ts";
import { list, named, type Shapes, sinceV2, text } from "./keys/shapes.ts";
import { TOOL_KEYS } from "./keys/tool.ts";
import { TOP_KEYS } from "./keys/top.ts";

// The schema of tools.toml, made from the key tables. It validates the file, and editors get it as tools.schema.json.

export const ENTRY_KINDS = ["tool", "prompt", "resource"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const ENTRY_KEYS: Record<EntryKind, Keys> = { tool: TOOL_KEYS, prompt: PROMPT_KEYS, resource: RESOURCE_KEYS };

/** Committed tools.schema.json files of v1 have this order, and must not drift. */
const V1_ORDER = [
  "name description title icons meta extra category namespace tier input_schema",
  "output_schema strict annotations presets preset_tags profiles execution_class risk cost_hint concurrency_safe",
  "feature_gate deprecated aliases max_response_tokens timeout_ms confirm interactions search_hint always_load handler",
  "command env stdin cwd ok_exit_codes http source remote_name example allow",
].flatMap((line) => line.split(" "));

/** The keys that a file may write on an entry. */
export function entryShapes(kind: EntryKind, version: SchemaVersion): Shapes {
  const keys = keysIn(ENTRY_KEYS[kind], version);
  if (version === "v1") keys.sort(([a], [b]) => V1_ORDER.indexOf(a) - V1_ORDER.indexOf(b));
  return Object.fromEntries(keys.flatMap(([name, { shape }]) => (shape ? [[name, shape]] : [])));
}

/** The keys that a category may give its entries. */
export function categoryShapes(): Shapes {
  const isInherited = (name: string): boolean =>
    name !== "category" && ["selection", "policy", "metadata"].includes(ENTRY_KEYS.tool[name]?.group ?? "");
  const inherited = Object.entries(entryShapes("tool", "v2")).filter(([name]) => isInherited(name));
  return {
    description: text("What the category is for. Its entries do not inherit this."),
    ...Object.fromEntries(inherited),
  };
}

/** The keys at the top of a file, those of later versions included. */
function topShapes(version: SchemaVersion, customKeys: Shapes): Shapes {
  const entries = (kind: EntryKind, required: string[]): JsonSchema =>
    list(`One table for each ${kind}.`, {
      type: "object",
      required,
      properties: { ...entryShapes(kind, version), ...customKeys },
    });
  const category = { type: "object", properties: { ...categoryShapes(), ...customKeys } };
  return {
    ...TOP_KEYS,
    tool: entries("tool", ["name"]),
    ...sinceV2({
      prompt: entries("prompt", ["name"]),
      resource: entries("resource", ["name", "uri"]),
      categories: named(
        "Defaults for each category's entries. Once this exists, every category must be declared.",
        category,
      ),
    }),
  };
}

export function topKeysOf(version: SchemaVersion): string[] {
  const keys = Object.keys(TOP_KEYS).filter((key) => version !== "v1" || TOP_KEYS[key]?.inV1 !== false);
  return [...keys, ...(version === "v1" ? ["tool"] : [...ENTRY_KINDS, "categories"])];
}

/** Unknown keys pass at the top and on an entry: whether they are metadata or typos is not for a schema to say. */
export function fileSchema(version: SchemaVersion, customKeys: Shapes = {}): JsonSchema {
  const properties = topShapes(version, customKeys);
  const whole = { $schema: "http://json-schema.org/draft-07/schema#", title: "tools.toml", type: "object", properties };
  return shapeIn(version, whole);
}

/** A shape of the key table as one version has it. */
export function shapeIn(version: SchemaVersion, whole: JsonSchema): JsonSchema {
  return mapSubschemas(whole, version === "v1" ? asInV1 : ({ inV1, ...shape }) => shape);
}

/** Subschemas come innermost first, so a key that is new still has its mark when its table is seen. */
function asInV1(shape: JsonSchema): JsonSchema {
  if (isObject(shape.inV1)) return mapSubschemas(shape.inV1, asInV1);
  if (!shape.properties) return shape;
  const kept = Object.entries(propertiesOf(shape)).filter(([, key]) => !isObject(key) || key.inV1 !== false);
  return { ...shape, properties: Object.fromEntries(kept) };
}
