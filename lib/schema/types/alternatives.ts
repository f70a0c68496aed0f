import { canonicalJson } from "../../base/json.ts";
import { type JsonType, jsonTypeOf } from "../place.ts";
import {
  ANY,
  type ArrayType,
  type Combination,
  type Field,
  JSON_TYPES,
  type ObjectType,
  type Reference,
  type Type,
  union,
} from "./model.ts";

/** A type that is no union, intersection or reference at its top. */
export type Alternative = Exclude<Type, Combination | Reference>;

/** Intersected unions multiply. Past this many pairs, or this many merged members in one model, the result is widened. */
const MOST_PAIRS = 256;
const MOST_MERGES = 5_000;

const ANYTHING = [ANY as Alternative];
const NULL: Alternative = { kind: "null" };

export function jsonTypesOf(type: Alternative): readonly JsonType[] {
  if (type.kind === "enum") return type.values.map(jsonTypeOf);
  if (type.kind === "any") return JSON_TYPES;
  return type.kind === "never" ? [] : [type.kind === "integer" ? "number" : type.kind];
}

/** An object with nothing said of its keys. */
export function isBareObject(type: Type): boolean {
  return type.kind === "object" && type.fields.length === 0 && !type.others.areDeclared;
}

/**
 * Rewrites a type as a flat list of alternatives, by merging its intersections: `(A | null) & B` becomes one object
 * with the fields of both. The result is never narrower. An alternative that merging leaves alone stays the same object.
 */
export class Alternatives {
  readonly #known = new Map<Type, Alternative[]>();
  readonly #ids = new Map<Type, number>();
  readonly #intersections = new Map<string, Type>();
  readonly #onReference: (reference: Reference, alternatives: Alternative[]) => void;

  constructor(onReference: (reference: Reference, alternatives: Alternative[]) => void = () => {}) {
    this.#onReference = onReference;
  }

  of(type: Type): Alternative[] {
    const alternatives = this.#known.get(type) ?? this.#flatten(type);
    this.#known.set(type, alternatives);
    return alternatives;
  }

  /** The same text for the same objects in any order. */
  keyOf(types: readonly Type[]): string {
    for (const type of types) if (!this.#ids.has(type)) this.#ids.set(type, this.#ids.size);
    return types
      .map((type) => this.#ids.get(type))
      .sort()
      .join();
  }

  #flatten(type: Type): Alternative[] {
    switch (type.kind) {
      case "never":
        return [];
      case "null":
        return [NULL];
      case "enum": {
        const values = type.values.filter((value) => value !== null);
        const hasNull = values.length < type.values.length;
        return [...(values.length > 0 ? [{ ...type, values }] : []), ...(hasNull ? [NULL] : [])];
      }
      case "reference": {
        const alternatives = this.of(type.target.type);
        this.#onReference(type, alternatives);
        return alternatives;
      }
      case "union":
        return simplified(type.members.flatMap((member) => this.of(member)));
      case "intersection":
        return this.#merge(type.members.map((member) => this.of(member)));
      default:
        return [type];
    }
  }

  #merge(members: Alternative[][]): Alternative[] {
    let merged = ANYTHING;
    for (const member of members) {
      if (areTooManyPairs(merged, member)) merged = withOneObject(merged);
      if (areTooManyPairs(merged, member)) return ANYTHING;
      merged = simplified(merged.flatMap((a) => member.flatMap((b) => this.#meet(a, b) ?? [])));
    }
    // Properties beside a union that nothing tells apart, as in "a or b is required", read best as one record.
    const objects = merged.filter((each) => each.kind === "object");
    const originals = new Set(members.flat());
    if (objects.length < 2 || objects.every((each) => originals.has(each)) || discriminatorOf(objects)) return merged;
    return withOneObject(merged);
  }

  #meet(a: Alternative, b: Alternative): Alternative | undefined {
    if (a === b || b.kind === "any") return a;
    if (a.kind === "any") return b;
    if (a.kind === "enum") {
      const others = b.kind === "enum" ? new Set(b.values.map(canonicalJson)) : undefined;
      const values = a.values.filter((value) =>
        others ? others.has(canonicalJson(value)) : jsonTypesOf(b).includes(jsonTypeOf(value)),
      );
      if (values.length === 0) return undefined;
      return values.length === a.values.length ? a : { ...a, values };
    }
    if (b.kind === "enum") return this.#meet(b, a);
    if (a.kind === "object" && b.kind === "object") return this.#meetObjects(a, b);
    if (a.kind === "array" && b.kind === "array") return this.#meetArrays(a, b);
    if (a.kind === "number" && b.kind === "integer") return b;
    return jsonTypesOf(a)[0] === jsonTypesOf(b)[0] ? a : undefined;
  }

  #meetObjects(a: ObjectType, b: ObjectType): ObjectType {
    if (isBareObject(b)) return a;
    if (isBareObject(a)) return b;
    const fields = new Map(a.fields.map((field) => [field.key, field]));
    for (const field of b.fields) {
      const first = fields.get(field.key) ?? field;
      fields.set(field.key, {
        key: field.key,
        type: this.#both(first.type, field.type),
        isOptional: first.isOptional && field.isOptional,
        default: first.default === undefined ? field.default : first.default,
        description: first.description ?? field.description,
        isDeprecated: first.isDeprecated || field.isDeprecated,
      });
    }
    const type = this.#both(a.others.type, b.others.type);
    const areDeclared = a.others.areDeclared || b.others.areDeclared;
    return { kind: "object", fields: [...fields.values()], others: { type, areDeclared } };
  }

  #meetArrays(a: ArrayType, b: ArrayType): ArrayType {
    if (b.leading.length === 0 && b.rest.kind === "any") return a;
    const length = Math.max(a.leading.length, b.leading.length);
    return {
      kind: "array",
      leading: Array.from({ length }, (_, index) => this.#both(a.leading[index] ?? a.rest, b.leading[index] ?? b.rest)),
      minItems: Math.max(a.minItems, b.minItems),
      rest: this.#both(a.rest, b.rest),
    };
  }

  /** The same parts give the same object, so that merging two recursive types comes back to where it began. */
  #both(a: Type, b: Type): Type {
    if (a === b || b.kind === "any") return a;
    if (a.kind === "any") return b;
    const members = [...new Set([a, b].flatMap((type) => (type.kind === "intersection" ? type.members : [type])))];
    const key = this.keyOf(members);
    if (!this.#intersections.has(key) && this.#intersections.size < MOST_MERGES)
      this.#intersections.set(key, { kind: "intersection", members });
    return this.#intersections.get(key) ?? ANY;
  }
}

/** The property that every object requires, and whose constants tell them apart, with each object's constants. */
export function discriminatorOf(objects: readonly ObjectType[]): { key: string; values: unknown[][] } | undefined {
  for (const { key } of objects[0]?.fields ?? []) {
    const values = objects.map(({ fields }) => {
      const field = fields.find((each) => each.key === key && !each.isOptional);
      return (field && constantsOf(field.type)) ?? [];
    });
    const all = values.flat();
    const areDistinct = new Set(all).size === all.length && all.every((value) => typeof value !== "object");
    if (areDistinct && values.every((list) => list.length > 0)) return { key, values };
  }
  return undefined;
}

/** The values of a type that lists them all. It merges nothing, since it is asked in the middle of a merge. */
function constantsOf(type: Type): unknown[] | undefined {
  if (type.kind === "enum") return type.values;
  if (type.kind === "reference") return constantsOf(type.target.type);
  if (type.kind !== "union" && type.kind !== "intersection") return undefined;
  const lists = type.members.map(constantsOf).filter((list) => list !== undefined);
  if (type.kind === "union") return lists.length === type.members.length ? [...new Set(lists.flat())] : undefined;
  return lists[0]?.filter((value) => typeof value === "object" || lists.every((list) => list.includes(value)));
}

/** Without the alternatives that another one covers. */
function simplified(all: Alternative[]): Alternative[] {
  const distinct = [...new Set(all)];
  if (distinct.length < 2) return distinct;
  if (distinct.some((each) => each.kind === "any")) return ANYTHING;
  const isShape = ({ kind }: Alternative): boolean => kind === "object" || kind === "array" || kind === "enum";
  const shapes = distinct.filter(isShape);
  const scalars = new Map<string | undefined, Alternative>();
  for (const each of distinct) {
    if (isShape(each)) continue;
    const [type] = jsonTypesOf(each);
    const other = scalars.get(type);
    // Of two with a minimum, neither holds.
    scalars.set(type, other ? ({ kind: other.kind === each.kind ? each.kind : "number" } as Alternative) : each);
  }
  const isCovered = (value: unknown): boolean => {
    const scalar = scalars.get(jsonTypeOf(value));
    return scalar !== undefined && scalar.kind !== "integer";
  };
  return [...shapes.filter((each) => each.kind !== "enum" || !each.values.every(isCovered)), ...scalars.values()];
}

/** Only alternatives of one kind have values in common, and a single one on either side multiplies nothing. */
function areTooManyPairs(a: Alternative[], b: Alternative[]): boolean {
  return ["object", "array", "enum"].some((kind) => {
    const [left = 0, right = 0] = [a, b].map((list) => list.filter((each) => each.kind === kind).length);
    return left > 1 && right > 1 && left * right > MOST_PAIRS;
  });
}

function withOneObject(alternatives: Alternative[]): Alternative[] {
  const objects = alternatives.filter((each) => each.kind === "object");
  if (objects.length < 2) return alternatives;
  return [joinObjects(objects), ...alternatives.filter((each) => each.kind !== "object")];
}

/** One object that takes the values of each. */
function joinObjects(objects: readonly ObjectType[]): ObjectType {
  const either = (types: Type[]): Type => union([...new Set(types)]);
  const tables = objects.map(({ fields, others }) => ({ others, fields: new Map(fields.map((f) => [f.key, f])) }));
  const firsts = new Map<string, Field>();
  for (const field of objects.flatMap(({ fields }) => fields)) if (!firsts.has(field.key)) firsts.set(field.key, field);
  return {
    kind: "object",
    fields: [...firsts].map(([key, first]) => ({
      ...first,
      type: either(tables.map(({ fields, others }) => fields.get(key)?.type ?? others.type)),
      isOptional: tables.some(({ fields }) => fields.get(key)?.isOptional ?? true),
    })),
    others: {
      type: either(objects.map(({ others }) => others.type)),
      areDeclared: objects.some(({ others }) => others.areDeclared),
    },
  };
}
