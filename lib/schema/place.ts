import { getOwn, isObject } from "../base/json.ts";
import { type Budget, matchesPattern } from "./patterns/pattern.ts";
import {
  itemsOf,
  type JsonSchema,
  listOf,
  partsOf,
  patternPropertiesOf,
  propertiesOf,
  refTarget,
  requiredOf,
  typesOf,
} from "./structure.ts";

export type JsonType = "null" | "boolean" | "number" | "string" | "array" | "object";

export function jsonTypeOf(value: unknown): JsonType {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as JsonType);
}

/** The schemas that describe the same value as one candidate. */
type Expansion = (root: JsonSchema, candidate: unknown) => JsonSchema[];

/** The places of one schema, each kept once, so that a million items or keys cost one look-up each. */
interface Known {
  ids: Map<unknown, number>;
  places: Map<string, Place>;
}

const MOST_PLACES_KEPT = 10_000;

/** What a schema says about one place in a value. With unions, any of several schemas may be the one that applies. */
export class Place {
  readonly #root: JsonSchema;
  readonly #candidates: readonly unknown[];
  readonly #expand: Expansion;
  readonly #allowed: Partial<Record<JsonType, boolean>> = {};
  readonly #children = new Map<string | number | JsonSchema, Place>();
  #known?: Known;
  #parts?: JsonSchema[];
  #keys?: { named: Map<string, string>; patterns: string[]; tupleLength: number };
  #required?: Set<string>;

  constructor(root: JsonSchema, candidates: readonly unknown[] = [root], expand: Expansion = partsOf) {
    this.#root = root;
    this.#candidates = candidates;
    this.#expand = expand;
  }

  get parts(): readonly JsonSchema[] {
    this.#parts ??= [...new Set(this.#candidates.flatMap((candidate) => this.#expand(this.#root, candidate)))];
    return this.#parts;
  }

  /** No schema speaks of this place, nor of any inside it. */
  get isUnconstrained(): boolean {
    return this.#candidates.length === 0;
  }

  child(key: string | number, budget?: Budget): Place {
    this.#keys ??= {
      named: new Map(this.parts.flatMap((part) => Object.keys(propertiesOf(part)).map((name) => [name, `.${name}`]))),
      patterns: this.parts.flatMap((part) => Object.keys(patternPropertiesOf(part))),
      tupleLength: this.parts.reduce((most, part) => Math.max(most, itemsOf(part).prefix.length), 0),
    };
    const { named, patterns, tupleLength } = this.#keys;
    // All the items after a tuple are alike, and so are the unnamed keys that match the same patterns.
    let kind = typeof key === "number" ? Math.min(key, tupleLength) : named.get(key);
    kind ??= patterns.map((pattern) => (matchesPattern(pattern, String(key), budget) ? "1" : "0")).join("");
    const kept = this.#children.get(kind);
    if (kept) return kept;

    const children = this.parts.map((part) =>
      typeof key === "number" ? itemAt(part, key) : propertyAt(part, key, budget),
    );
    return this.#keep(kind, children);
  }

  /** The place of an unnamed key that matches this pattern and no other or, without one, that matches none. */
  childMatching(pattern?: string): Place {
    const children = this.parts.map(
      (part) =>
        (pattern === undefined ? undefined : getOwn(patternPropertiesOf(part), pattern)) ??
        (part.additionalProperties || undefined),
    );
    return this.#keep(`/${JSON.stringify(pattern)}`, children);
  }

  /** The same place, for a value that is known to fit this branch of a union. */
  with(branch: JsonSchema): Place {
    return this.#children.get(branch) ?? this.#keep(branch, [...this.#candidates, branch]);
  }

  #keep(kind: string | number | JsonSchema, schemas: readonly unknown[]): Place {
    const candidates = [...new Set(schemas.filter((schema) => schema !== undefined))];
    this.#known ??= { ids: new Map(), places: new Map() };
    const { ids, places } = this.#known;
    for (const candidate of candidates) if (!ids.has(candidate)) ids.set(candidate, ids.size);
    const name = candidates.map((candidate) => ids.get(candidate)).join();
    const place = places.get(name) ?? new Place(this.#root, candidates, this.#expand);
    place.#known = this.#known;
    if (places.size < MOST_PLACES_KEPT) {
      places.set(name, place);
      if (this.#children.size < MOST_PLACES_KEPT) this.#children.set(kind, place);
    }
    return place;
  }

  /** False only when no value of this type can be valid here. `number` means one with a fraction. */
  allows(type: JsonType): boolean {
    this.#allowed[type] ??= this.#mayBe(type);
    return this.#allowed[type];
  }

  #mayBe(type: JsonType): boolean {
    const verdicts = new Map<JsonSchema, boolean>();
    const allows = (schema: unknown): boolean => {
      if (!isObject(schema)) return schema !== false;
      const known = verdicts.get(schema);
      if (known !== undefined) return known;
      verdicts.set(schema, true);
      const values = "const" in schema ? [schema.const] : schema.enum;
      const verdict =
        (typesOf(schema)?.includes(type) ?? true) &&
        (!Array.isArray(values) || values.some((value) => jsonTypeOf(value) === type)) &&
        allows(refTarget(this.#root, schema)) &&
        listOf(schema.allOf).every(allows) &&
        [schema.anyOf, schema.oneOf].every((branches) => !Array.isArray(branches) || branches.some(allows));
      verdicts.set(schema, verdict);
      return verdict;
    };
    return this.#candidates.length === 0 || this.#candidates.some(allows);
  }

  requires(key: string): boolean {
    this.#required ??= new Set(
      this.#candidates.flatMap((candidate) => partsOf(this.#root, candidate, ["allOf"])).flatMap(requiredOf),
    );
    return this.#required.has(key);
  }
}

export function itemAt(schema: JsonSchema, index: number): unknown {
  const { prefix, rest } = itemsOf(schema);
  return prefix[index] ?? rest;
}

export function propertyAt(schema: JsonSchema, key: string, budget?: Budget): unknown {
  const patterns = Object.entries(patternPropertiesOf(schema));
  return (
    getOwn(propertiesOf(schema), key) ??
    patterns.find(([pattern]) => matchesPattern(pattern, key, budget))?.[1] ??
    (schema.additionalProperties === false ? undefined : schema.additionalProperties)
  );
}
