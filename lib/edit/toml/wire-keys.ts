import { isObject, type JsonObject, withoutUndefined } from "../../base/json.ts";
import {
  fitsToml,
  jsonStatement,
  printKey,
  printTable,
  type Statement,
  statements,
  tableBody,
} from "../../file/print-toml.ts";
import { strayToolKeys } from "../../file/schemas.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import { HINT_NAMES, type ToolDef } from "../../model/definition.ts";

/** The keys of a `[[tool]]` table that say what is listed. All others are local. */
export const WIRE_KEYS = [
  "title",
  "description",
  "annotations",
  "icons",
  "meta",
  "extra",
  "input_schema",
  "output_schema",
] as const;

type WireKey = (typeof WIRE_KEYS)[number];
export type WireKeys = Partial<Record<WireKey, unknown>>;

/** The inverse of `toWire`. Whatever does not fit a key of its own goes into `extra`. */
export function wireKeysOf({ name, ...fields }: ToolInfo): WireKeys {
  const extra: JsonObject = fields;
  const take = (field: string, fits: (value: unknown) => boolean): unknown => {
    const value = extra[field];
    if (!fits(value)) return undefined;
    delete extra[field];
    return value;
  };
  const isText = (value: unknown): boolean => typeof value === "string" && fitsToml(value);
  const areIcons = (value: unknown): boolean =>
    Array.isArray(value) && fitsToml(value) && value.every((icon) => isObject(icon) && isText(icon.src));
  const keys = {
    title: take("title", isText),
    description: take("description", isText),
    annotations: takeHints(extra, take("annotations", isObject) as JsonObject | undefined),
    icons: take("icons", areIcons),
    meta: take("_meta", isObject),
    input_schema: take("inputSchema", isObject),
    output_schema: take("outputSchema", isObject),
  };
  return withoutUndefined({ ...keys, extra: Object.keys(extra).length > 0 ? extra : undefined });
}

function takeHints(extra: JsonObject, annotations: JsonObject | undefined): JsonObject | undefined {
  if (!annotations) return undefined;
  const hints: JsonObject = {};
  const others = Object.entries(annotations).filter(([field, value]) => {
    const key = Object.entries(HINT_NAMES).find(([, wireName]) => wireName === field)?.[0];
    const fits = key !== undefined && typeof value === (key === "title" ? "string" : "boolean") && fitsToml(value);
    if (fits) hints[key] = value;
    return !fits;
  });
  if (others.length > 0) extra.annotations = Object.fromEntries(others);
  return hints;
}

export function declaredWireKeys(tool: ToolDef): WireKeys {
  return {
    ...Object.fromEntries(WIRE_KEYS.map((key) => [key, tool[key]])),
    title: tool.title_declared ? tool.title : undefined,
  };
}

/** A schema gets a table of its own, below the tool's other keys. */
export function printWireKey(key: string, value: unknown): { header?: string; body: Statement[] } {
  if (value === undefined) return { body: [] };
  const isSchema = key.endsWith("_schema") && isObject(value);
  if (!fitsToml(value) || (isSchema && strayToolKeys(value).length > 0)) return { body: [jsonStatement(key, value)] };
  if (isSchema) return { header: `[tool.${key}]`, body: tableBody(value) };
  return { body: statements([key], value) };
}

/** An entry of `[schemas]`, which must fit TOML. */
export function printSharedSchema(name: string, schema: JsonObject): { header: string; body: Statement[] } {
  return { header: `[${printKey(["schemas", name])}]`, body: tableBody(schema) };
}

/** A whole `[[tool]]` table: what people read first, then the local keys, then the rest of the wire. */
export function printTool(name: string, keys: WireKeys, local: JsonObject): string {
  const printed = WIRE_KEYS.map((key) => printWireKey(key, keys[key]));
  const plain = (from: number, to?: number): Statement[] =>
    printed.slice(from, to).flatMap(({ header, body }) => (header ? [] : body));
  const head = printTable("[[tool]]", [
    ...statements(["name"], name),
    ...plain(0, 2),
    ...tableBody(local),
    ...plain(2),
  ]);
  return [head, ...printed.flatMap(({ header, body }) => (header ? printTable(header, body) : []))].join("\n\n");
}
