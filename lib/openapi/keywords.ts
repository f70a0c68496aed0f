import { isObject, type JsonObject, tryParseJson, withoutUndefined } from "../base/json.ts";
import { isLong } from "../base/numbers.ts";
import { usesRareSyntax } from "../lint/host-schema-rules.ts";
import { compilePattern } from "../schema/patterns/pattern.ts";
import { type JsonSchema, listOf, propertiesOf, requiredOf } from "../schema/structure.ts";
import { objectAt, textOf } from "./document.ts";
import { Spelled } from "./values.ts";

const TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"];
export const BRANCHES = ["allOf", "anyOf", "oneOf"];
export const CONDITIONS = ["not", "if", "then", "else", "contains", "propertyNames"];
/** They say how to store or show a value, and not which values there are. */
const IDLE_FORMATS = /^(u?int\d*|float|double|decimal|password|binary|string|int-or-string)$/;
const LOCAL_DATE_TIME = /^\d{4}-\d\d-\d\d[T ][\d:.]+$/;

export function hasParts(schema: JsonObject): boolean {
  const holders = ["$ref", "properties", "patternProperties", "items", "prefixItems", ...BRANCHES, ...CONDITIONS];
  return (
    holders.some((key) => key in schema) || isObject(schema.additionalProperties) || listOf(schema.enum).length > 8
  );
}

export function typeOf(source: JsonObject): string | string[] | undefined {
  // Kubernetes calls such a value a string, and takes a port's number or its name.
  if (source.format === "int-or-string" || source["x-kubernetes-int-or-string"] === true) return ["integer", "string"];
  const given = [source.type].flat().map((type) => (type === "file" ? "string" : String(type).toLowerCase()));
  const types = [...new Set(given)].filter((type) => TYPES.includes(type));
  if (types.length > 0) return types.length === 1 ? types[0] : types;
  return isObject(source.properties) ? "object" : isObject(source.items) ? "array" : undefined;
}

/**
 * A value of `enum`, `const` or `default`, as one of the schema's type. Unquoted in YAML, the `08` of a string's enum is
 * a number, and then no value would fit both. A number that a double cannot hold stays `Spelled`.
 */
export function typedValue(source: JsonObject, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => typedValue(objectAt(source, "items"), item));
  const [type, other] = [typeOf(source) ?? []].flat().filter((each) => each !== "null");
  const isScalar = value instanceof Spelled || typeof value === "number" || typeof value === "boolean";
  if (type === "string" && !other) return isScalar ? String(value) : value;
  if (value instanceof Spelled) return value.value ?? value;
  const parsed = typeof value === "string" && !other ? tryParseJson(value) : undefined;
  if (
    typeof parsed !== (type === "integer" ? "number" : type) ||
    (typeof parsed !== "number" && typeof parsed !== "boolean")
  )
    return value;
  return isLong(String(value)) ? new Spelled(String(value), undefined) : parsed;
}

export function enumOf(source: JsonObject): unknown[] {
  return [...new Set(listOf(source.enum).map((value) => typedValue(source, value)))];
}

export function holdsLongNumber(value: unknown): boolean {
  return value instanceof Spelled || (Array.isArray(value) && value.some(holdsLongNumber));
}

/** Many specs put the enum of an array's items on the array. */
export function withEnumOnItems(source: JsonObject): JsonObject {
  const { enum: values, ...rest } = source;
  const isMisplaced = typeOf(source) === "array" && listOf(values).length > 0 && !listOf(values).some(Array.isArray);
  return isMisplaced ? { ...rest, items: { enum: values, ...objectAt(source, "items") } } : source;
}

/** The keywords that narrow a value of some type. One that has a value of the wrong kind is dropped. */
export function boundsOf(source: JsonObject): JsonSchema {
  // The bounds of a 64-bit integer cannot be held exactly, and are left to the API.
  const number = (key: string): number | undefined =>
    typeof source[key] === "number" && Math.abs(source[key]) <= Number.MAX_SAFE_INTEGER ? source[key] : undefined;
  // Before 3.1, exclusiveMinimum was a flag on minimum.
  const bound = (key: string, exclusive: string): JsonSchema =>
    source[exclusive] === true ? { [exclusive]: number(key) } : { [key]: number(key), [exclusive]: number(exclusive) };
  const { pattern } = source;
  const counts = COUNTS.filter(
    (key) => Number.isSafeInteger(source[key]) && Number(source[key]) >= (/^min/.test(key) ? 1 : 0),
  );
  return {
    format: formatOf(source),
    pattern: typeof pattern === "string" && isPortable(pattern) ? pattern : undefined,
    ...bound("minimum", "exclusiveMinimum"),
    ...bound("maximum", "exclusiveMaximum"),
    multipleOf: Number(number("multipleOf")) > 0 ? source.multipleOf : undefined,
    ...Object.fromEntries(counts.map((key) => [key, source[key]])),
    uniqueItems: source.uniqueItems === true || undefined,
  };
}

/** JSON Schema's `time` needs a zone, which the APIs that use it seldom have. The `iso-` formats make it optional. */
function formatOf(source: JsonObject): string | undefined {
  const format = source.contentEncoding === "base64" ? "byte" : textOf(source.format);
  const samples = [source.example, source.default, ...listOf(source.examples)];
  if (format === "time" || (format === "date-time" && samples.some((sample) => LOCAL_DATE_TIME.test(String(sample)))))
    return `iso-${format}`;
  return format && !IDLE_FORMATS.test(format) ? format : undefined;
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

export interface Field {
  name: string;
  schema: JsonSchema;
  isRequired: boolean;
}

/** The properties of an object, from all the schemas that describe it. */
export function fieldsOf(parts: readonly JsonSchema[]): Field[] {
  const required = new Set(parts.flatMap(requiredOf));
  const merged = new Map<string, JsonSchema>();
  for (const [name, schema] of parts.flatMap((part) => Object.entries(propertiesOf(part)))) {
    const earlier = merged.get(name);
    merged.set(name, earlier ? together(earlier, objectAt(schema)) : objectAt(schema));
  }
  // One part may require what no part describes.
  for (const name of required) if (!merged.has(name) && merged.size > 0) merged.set(name, {});
  return [...merged].map(([name, schema]) => ({ name, schema, isRequired: required.has(name) }));
}
