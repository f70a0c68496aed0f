import { isObject } from "../../base/json.ts";
import { isTooCostly } from "../cost.ts";
import { defaultOf } from "../defaults.ts";
import { type JsonType, jsonTypeOf } from "../place.ts";
import {
  dialectOf,
  itemsOf,
  type JsonSchema,
  listOf,
  partsOf,
  propertiesOf,
  refTarget,
  requiredOf,
  typesOf,
} from "../structure.ts";
import { JSON_TYPES } from "./model.ts";

const OBJECT_KEYWORDS = [
  "properties",
  "required",
  "patternProperties",
  "additionalProperties",
  "unevaluatedProperties",
];
const ARRAY_KEYWORDS = ["items", "prefixItems"];

export function valuesOf(schema: JsonSchema): unknown[] | undefined {
  if ("const" in schema) return [schema.const];
  return Array.isArray(schema.enum) ? schema.enum : undefined;
}

/** The JSON types that `type` names. */
export function statedTypes(schema: JsonSchema): string[] | undefined {
  return typesOf(schema)?.map((type) => (type === "integer" ? "number" : type));
}

export function unionsOf(schema: JsonSchema): unknown[][] {
  return [schema.anyOf, schema.oneOf].filter((branches) => Array.isArray(branches));
}

export function valuesIn(table: unknown): unknown[] {
  return isObject(table) ? Object.values(table) : [];
}

/** The JSON types that a schema without `type` has something to say about. It lets every other one pass. */
export function shapedTypes(schema: JsonSchema): JsonType[] {
  const has = (keywords: string[]): boolean => keywords.some((keyword) => keyword in schema);
  return [...(has(OBJECT_KEYWORDS) ? ["object" as const] : []), ...(has(ARRAY_KEYWORDS) ? ["array" as const] : [])];
}

/** What the type model needs to know of the subschemas of one root. */
export class SchemaFacts {
  readonly root: JsonSchema;
  /** `$ref`s that loop, or expand without bound, would do the same to a type checker. */
  readonly #followsRefs: boolean;
  readonly #jsonTypes = new Map<JsonSchema, readonly JsonType[]>();

  constructor(root: JsonSchema) {
    this.root = root;
    this.#followsRefs = !isTooCostly(root);
  }

  target(schema: JsonSchema): unknown {
    return this.#followsRefs ? refTarget(this.root, schema) : undefined;
  }

  /** In draft-07, whatever stands beside a `$ref` is ignored. */
  isOnlyRef(schema: JsonSchema): boolean {
    return "$ref" in schema && dialectOf(this.root) === "draft-07";
  }

  /** Draft-07 has no `prefixItems`. */
  items(schema: JsonSchema): { prefix: unknown[]; rest: unknown } {
    return itemsOf(dialectOf(this.root) === "draft-07" ? { ...schema, prefixItems: undefined } : schema);
  }

  /** The JSON types that a valid value may have. */
  jsonTypes(schema: unknown): readonly JsonType[] {
    if (!isObject(schema)) return schema === false ? [] : JSON_TYPES;
    if (this.isOnlyRef(schema)) return this.jsonTypes(this.target(schema));
    const known = this.#jsonTypes.get(schema);
    if (known) return known;
    const limits: (readonly string[] | undefined)[] = [
      statedTypes(schema),
      valuesOf(schema)?.map(jsonTypeOf),
      ...[this.target(schema), ...listOf(schema.allOf)].map((part) => this.jsonTypes(part)),
      ...unionsOf(schema).map((branches) => branches.flatMap((branch) => this.jsonTypes(branch))),
    ];
    const types = JSON_TYPES.filter((type) => limits.every((limit) => limit?.includes(type) ?? true));
    this.#jsonTypes.set(schema, types);
    return types;
  }

  /** Whether a part of it has a shape and no `type`, so that its type depends on what its neighbours allow. */
  dependsOnPlace(schema: JsonSchema): boolean {
    return partsOf(this.root, schema).some((part) => part.type === undefined && shapedTypes(part).length > 0);
  }

  /** The keys that only a condition mentions, such as the `properties` of a `then`. */
  conditionalKeys(schema: JsonSchema): string[] {
    const parts = partsOf(this.root, schema);
    if (!parts.some(hasCondition)) return [];
    const all = new Set(parts);
    const keys: unknown[] = [];
    for (const part of all) {
      const tables = [part.dependentSchemas, part.dependentRequired, part.dependencies].filter(isObject);
      const dependents = tables.flatMap(valuesIn);
      keys.push(...tables.flatMap(Object.keys), ...dependents.flatMap(listOf));
      for (const condition of [part.if, part.then, part.else, ...dependents]) {
        for (const inner of partsOf(this.root, condition)) {
          all.add(inner);
          keys.push(...keysOf(inner));
        }
      }
    }
    const named = new Set(parts.flatMap(keysOf));
    // Without named keys it is a map, which has room for them already.
    return named.size === 0 ? [] : [...new Set(keys.map(String))].filter((key) => !named.has(key));
  }

  /** Whether filling in defaults makes an optional key present, at any depth. Under a union it stays optional. */
  gainsKeys(schema: JsonSchema): boolean {
    const reached = new Set([schema]);
    for (const each of reached) {
      const properties = Object.entries(propertiesOf(each));
      const required = requiredOf(each);
      if (properties.some(([key, value]) => !required.includes(key) && defaultOf(this.root, value) !== undefined))
        return true;
      const { prefix, rest } = this.items(each);
      const inner = [each.properties, each.patternProperties].flatMap(valuesIn);
      const applied = [this.target(each), ...listOf(each.allOf), ...inner, each.additionalProperties, ...prefix, rest];
      for (const next of applied) if (isObject(next)) reached.add(next);
    }
    return false;
  }
}

function hasCondition(schema: JsonSchema): boolean {
  return (schema.if ?? schema.dependentSchemas ?? schema.dependentRequired ?? schema.dependencies) !== undefined;
}

function keysOf(schema: JsonSchema): string[] {
  return [...Object.keys(propertiesOf(schema)), ...requiredOf(schema)];
}
