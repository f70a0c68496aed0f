import { isObject, type JsonObject, mapValues, type Path, pointerToPath, valueAt } from "../base/json.ts";

/** A JSON Schema in its object form. */
export type JsonSchema = JsonObject;

export type Dialect = "2020-12" | "draft-07";

export function dialectOf(schema: JsonSchema): Dialect {
  return typeof schema.$schema === "string" && schema.$schema.includes("draft-07") ? "draft-07" : "2020-12";
}

const BY_NAME = ["properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"];
const DIRECT = [
  ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"],
  ...["additionalProperties", "unevaluatedProperties", "propertyNames", "contentSchema"],
  ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
];
const HOLDERS = new Set([...BY_NAME, ...DIRECT]);

/** Keywords that describe a value and never reject one. */
export const ANNOTATION_KEYWORDS: readonly string[] = [
  ...["$schema", "$id", "$anchor", "$dynamicAnchor", "$vocabulary", "$comment", "$defs", "definitions"],
  ...["title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly"],
  ...["contentEncoding", "contentMediaType", "contentSchema"],
];

/** Every keyword of either dialect. */
export const KEYWORDS: ReadonlySet<string> = new Set([
  ...HOLDERS,
  ...ANNOTATION_KEYWORDS,
  ...["$ref", "$dynamicRef", "type", "enum", "const", "format", "pattern", "minLength", "maxLength"],
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minItems", "maxItems", "uniqueItems", "minContains", "maxContains"],
  ...["required", "dependentRequired", "minProperties", "maxProperties"],
]);

export interface Subschema {
  schema: JsonSchema;
  path: Path;
}

/** Validity, types and lint each walk the same schemas. No schema is changed once it has been read. */
const walked = new WeakMap<JsonSchema, readonly Subschema[]>();

/** The schema and every object schema inside it. Data such as `default` is not entered, and `$ref` is not followed. */
export function subschemas(root: JsonSchema): readonly Subschema[] {
  const known = walked.get(root);
  if (known) return known;
  const found: Subschema[] = [];
  walked.set(root, found);
  const visit = (schema: unknown, path: Path): void => {
    if (!isObject(schema)) return;
    found.push({ schema, path });
    for (const keyword in schema) {
      if (!HOLDERS.has(keyword)) continue;
      const value = schema[keyword];
      if (Array.isArray(value)) for (const [index, item] of value.entries()) visit(item, [...path, keyword, index]);
      else if (DIRECT.includes(keyword)) visit(value, [...path, keyword]);
      else if (isObject(value)) for (const name in value) visit(value[name], [...path, keyword, name]);
    }
  };
  visit(root, []);
  return found;
}

const indexed = new WeakMap<JsonSchema, ReadonlyMap<string, readonly Subschema[]>>();

/** Each keyword that a schema uses at any depth, with the subschemas that have it. */
export function keywordsIn(root: JsonSchema): ReadonlyMap<string, readonly Subschema[]> {
  const known = indexed.get(root);
  if (known) return known;
  const index = new Map<string, Subschema[]>();
  for (const part of subschemas(root))
    for (const keyword in part.schema) {
      const holders = index.get(keyword);
      if (holders) holders.push(part);
      else index.set(keyword, [part]);
    }
  indexed.set(root, index);
  return index;
}

export function subschemasWith(root: JsonSchema, keyword: string): readonly Subschema[] {
  return keywordsIn(root).get(keyword) ?? [];
}

/** A copy of the schema with `change` applied to each subschema, innermost first. */
export function mapSubschemas(root: JsonSchema, change: (schema: JsonSchema) => JsonSchema): JsonSchema {
  const visit = (schema: unknown): unknown => (isObject(schema) ? mapSubschemas(schema, change) : schema);
  return change(
    mapValues(root, (value, keyword) => {
      if (!HOLDERS.has(keyword)) return value;
      if (Array.isArray(value)) return value.map(visit);
      return BY_NAME.includes(keyword) && isObject(value) ? mapValues(value, visit) : visit(value);
    }),
  );
}

/** Stands in for the address of a schema that has no `$id`, so that relative ones can be resolved. */
const ROOT_ADDRESS = "schema://root/";

/** How the parts of a schema are named. A part with an `$id` is a resource: `#` inside it means that part. */
interface Names {
  /** Resources by address, and anchors by address and fragment. */
  parts: Map<string, JsonSchema>;
  /** The address of the resource around each part, unless that is the root's stand-in. */
  addresses: Map<JsonSchema, string>;
  dynamicAnchors: Map<string, Map<string, JsonSchema>>;
}

const names = new WeakMap<JsonSchema, Names>();

function absolute(reference: string, base: string): string {
  if (reference === "") return base;
  // A URN has no path for a relative reference to replace.
  return URL.canParse(reference, base) ? new URL(reference, base).href : reference;
}

function namesOf(root: JsonSchema): Names {
  const known = names.get(root);
  if (known) return known;
  const found: Names = { parts: new Map([[ROOT_ADDRESS, root]]), addresses: new Map(), dynamicAnchors: new Map() };
  names.set(root, found);
  const isDraft07 = dialectOf(root) === "draft-07";
  const around: { depth: number; address: string }[] = [];
  for (const { schema, path } of subschemas(root)) {
    while ((around.at(-1)?.depth ?? -1) >= path.length) around.pop();
    let address = around.at(-1)?.address ?? ROOT_ADDRESS;
    const hasId = typeof schema.$id === "string" && !(isDraft07 && "$ref" in schema && schema !== root);
    const [id, fragment] = hasId ? String(schema.$id).split("#") : [];
    if (id) {
      address = absolute(id, address);
      around.push({ depth: path.length, address });
      if (!found.parts.has(address)) found.parts.set(address, schema);
    }
    if (address !== ROOT_ADDRESS) found.addresses.set(schema, address);
    for (const anchor of [fragment, schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof anchor === "string") found.parts.set(`${address}#${anchor}`, schema);
    }
    if (typeof schema.$dynamicAnchor === "string") {
      found.dynamicAnchors.set(
        address,
        (found.dynamicAnchors.get(address) ?? new Map()).set(schema.$dynamicAnchor, schema),
      );
    }
  }
  return found;
}

/** The `$dynamicAnchor`s, by name, of the resource that a part of `root` is in. */
export function dynamicAnchorsAround(root: JsonSchema, part: JsonSchema): ReadonlyMap<string, JsonSchema> | undefined {
  const { addresses, dynamicAnchors } = namesOf(root);
  return dynamicAnchors.get(addresses.get(part) ?? ROOT_ADDRESS);
}

/** What a `$ref` in the part `from` points to inside `root`, by pointer, anchor or `$id`; `undefined` if it leads elsewhere. */
export function resolveRef(root: JsonSchema, ref: string, from = root): JsonSchema | boolean | undefined {
  const { parts, addresses } = namesOf(root);
  const [id = "", fragment = ""] = ref.split("#");
  const address = absolute(id, addresses.get(from) ?? addresses.get(root) ?? ROOT_ADDRESS);
  if (fragment === "") return parts.get(address);
  if (!fragment.startsWith("/")) return parts.get(`${address}#${fragment}`);
  try {
    const target = valueAt(parts.get(address), pointerToPath(decodeURIComponent(fragment)));
    return isObject(target) || typeof target === "boolean" ? target : undefined;
  } catch {
    return undefined;
  }
}

export function refTarget(root: JsonSchema, schema: JsonSchema): JsonSchema | boolean | undefined {
  return typeof schema.$ref === "string" ? resolveRef(root, schema.$ref, schema) : undefined;
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function propertiesOf(schema: JsonSchema): JsonObject {
  return isObject(schema.properties) ? schema.properties : {};
}

export function patternPropertiesOf(schema: JsonSchema): JsonObject {
  return isObject(schema.patternProperties) ? schema.patternProperties : {};
}

/** Each `pattern` in a schema and each key of a `patternProperties`, with its place. */
export function patternsIn(root: JsonSchema): [source: string, path: Path][] {
  const found: [string, Path][] = [];
  for (const { schema, path } of subschemasWith(root, "pattern"))
    if (typeof schema.pattern === "string") found.push([schema.pattern, [...path, "pattern"]]);
  for (const { schema, path } of subschemasWith(root, "patternProperties"))
    if (isObject(schema.patternProperties))
      for (const source in schema.patternProperties) found.push([source, [...path, "patternProperties", source]]);
  return found;
}

export function requiredOf(schema: JsonSchema): string[] {
  return listOf(schema.required).filter((name) => typeof name === "string");
}

/** The `type` keyword as a list. OpenAPI's `nullable` counts, because ajv and so the official clients honour it. */
export function typesOf(schema: JsonSchema): string[] | undefined {
  if (schema.type === undefined) return undefined;
  const types = Array.isArray(schema.type) ? schema.type.map(String) : [String(schema.type)];
  return schema.nullable === true && !types.includes("null") ? [...types, "null"] : types;
}

/** An array's leading item schemas and the schema of the rest, in the spelling of either dialect. */
export function itemsOf(schema: JsonSchema): { prefix: unknown[]; rest: unknown } {
  return Array.isArray(schema.items)
    ? { prefix: schema.items, rest: schema.additionalItems }
    : { prefix: listOf(schema.prefixItems), rest: schema.items };
}

export function isComposed(schema: JsonSchema): boolean {
  return (schema.$ref ?? schema.allOf ?? schema.anyOf ?? schema.oneOf) !== undefined;
}

/** The schemas that describe the same value as `start`: itself, its `$ref`, and the members of `keywords`. */
export function partsOf(
  root: JsonSchema,
  start: unknown,
  keywords: readonly string[] = ["allOf", "anyOf", "oneOf"],
): JsonSchema[] {
  if (!isObject(start)) return [];
  if (!isComposed(start)) return [start];
  const parts = new Set([start]);
  for (const part of parts) {
    for (const next of [refTarget(root, part), ...keywords.flatMap((keyword) => listOf(part[keyword]))]) {
      if (isObject(next)) parts.add(next);
    }
  }
  return [...parts];
}

/** The names of the properties that an object schema mentions, in any branch. */
export function propertyNamesOf(root: JsonSchema): string[] {
  return [...new Set(partsOf(root, root).flatMap((part) => Object.keys(propertiesOf(part))))];
}
