import { isObject, type JsonObject, tryParseJson, withoutUndefined } from "../base/json.ts";
import { usesRareSyntax } from "../lint/host-schema-rules.ts";
import { compilePattern } from "../schema/patterns/pattern.ts";
import { type JsonSchema, listOf } from "../schema/structure.ts";
import { objectAt, textOf } from "./document.ts";

const TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"];
export const BRANCHES = ["allOf", "anyOf", "oneOf"];
export const CONDITIONS = ["not", "if", "then", "else", "contains", "propertyNames"];
/** They say how to store or show a value, and not which values there are. */
const IDLE_FORMATS = /^(u?int\d*|float|double|decimal|password|binary|string)$/;

export function hasParts(schema: JsonObject): boolean {
  const holders = ["$ref", "properties", "patternProperties", "items", "prefixItems", ...BRANCHES, ...CONDITIONS];
  return (
    holders.some((key) => key in schema) || isObject(schema.additionalProperties) || listOf(schema.enum).length > 8
  );
}

export function typeOf(source: JsonObject): string | string[] | undefined {
  const given = [source.type].flat().map((type) => (type === "file" ? "string" : String(type).toLowerCase()));
  const types = [...new Set(given)].filter((type) => TYPES.includes(type));
  if (types.length > 0) return types.length === 1 ? types[0] : types;
  return isObject(source.properties) ? "object" : isObject(source.items) ? "array" : undefined;
}

/**
 * The members of `enum`, as values of the schema's type. Unquoted in YAML, the `1` of a string's enum is a number, and
 * then no value would fit both.
 */
export function enumOf(source: JsonObject): unknown[] {
  const type = typeOf(source);
  const typed = (value: unknown): unknown => {
    if (type === "string") return typeof value === "number" || typeof value === "boolean" ? String(value) : value;
    const parsed = typeof value === "string" ? tryParseJson(value) : undefined;
    return typeof parsed === (type === "integer" ? "number" : type) && typeof parsed !== "object" ? parsed : value;
  };
  return [...new Set(listOf(source.enum).map(typed))];
}

/** Many specs put the enum of an array's items on the array. */
export function withEnumOnItems(source: JsonObject): JsonObject {
  const { enum: values, ...rest } = source;
  const isMisplaced = typeOf(source) === "array" && listOf(values).length > 0 && !listOf(values).some(Array.isArray);
  return isMisplaced ? { ...rest, items: { enum: values, ...objectAt(source, "items") } } : source;
}

/** The keywords that narrow a value of some type. One that has a value of the wrong kind is dropped. */
export function boundsOf(source: JsonObject): JsonSchema {
  // The bounds of a 64-bit integer cannot be held exactly, and no argument could reach them.
  const number = (key: string): number | undefined =>
    typeof source[key] === "number" && Math.abs(source[key]) <= Number.MAX_SAFE_INTEGER ? source[key] : undefined;
  // Before 3.1, exclusiveMinimum was a flag on minimum.
  const bound = (key: string, exclusive: string): JsonSchema =>
    source[exclusive] === true ? { [exclusive]: number(key) } : { [key]: number(key), [exclusive]: number(exclusive) };
  const format = source.contentEncoding === "base64" ? "byte" : textOf(source.format);
  const { pattern } = source;
  const counts = COUNTS.filter(
    (key) => Number.isSafeInteger(source[key]) && Number(source[key]) >= (/^min/.test(key) ? 1 : 0),
  );
  return {
    format: format && !IDLE_FORMATS.test(format) ? format : undefined,
    pattern: typeof pattern === "string" && isPortable(pattern) ? pattern : undefined,
    ...bound("minimum", "exclusiveMinimum"),
    ...bound("maximum", "exclusiveMaximum"),
    multipleOf: Number(number("multipleOf")) > 0 ? source.multipleOf : undefined,
    ...Object.fromEntries(counts.map((key) => [key, source[key]])),
    uniqueItems: source.uniqueItems === true || undefined,
  };
}

/** Whether JavaScript and every host can read the pattern. */
export function isPortable(pattern: string): boolean {
  try {
    compilePattern(pattern);
    return !usesRareSyntax(pattern);
  } catch {
    return false;
  }
}

export function orNull(schema: JsonSchema): JsonSchema {
  const { description, ...rest } = schema;
  const hasNull = listOf(schema.anyOf).some((branch) => objectAt(branch).type === "null");
  if (hasNull || Object.keys(rest).length === 0) return schema;
  const branches = Object.keys(rest).length === 1 ? rest.anyOf : undefined;
  if (["$ref", "enum", "const", "not", ...BRANCHES].some((key) => key in schema))
    return withoutUndefined({ description, anyOf: [branches ?? rest, { type: "null" }].flat() });
  const types = [...new Set([schema.type ?? [], "null"].flat())];
  return types.length === 1 ? schema : { ...schema, type: types };
}

/** One schema for the values that fit both. */
export function together(first: JsonSchema, second: JsonSchema): JsonSchema {
  const { description = first.description, ...added } = second;
  const { description: _, ...base } = first;
  const differs = (key: string): boolean => JSON.stringify(base[key]) !== JSON.stringify(added[key]);
  const clashes = (key: string): boolean => "$ref" in base || key === "$ref" || key in base;
  const mustStayApart = Object.keys(base).length > 0 && Object.keys(added).filter(differs).some(clashes);
  return withoutUndefined(mustStayApart ? { description, allOf: [base, added] } : { ...base, description, ...added });
}
