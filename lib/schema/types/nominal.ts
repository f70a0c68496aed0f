import { canonicalJson, isObject } from "../../base/json.ts";
import { type Alternative, Alternatives, discriminatorOf, jsonTypesOf } from "./alternatives.ts";
import { fits } from "./fits.ts";
import {
  type Declaration,
  type Field,
  JSON_TYPES,
  type Name,
  type OtherKeys,
  type Scalar,
  type Type,
} from "./model.ts";

// The type model for languages such as Rust, Go and Python: no intersections, and a name for each record, enum and union.

/** What can be written where a type is used. `any` is any JSON, null included. */
export type NominalType =
  | Scalar
  | { kind: "constant"; value: unknown }
  | { kind: "nullable"; type: NominalType }
  | { kind: "list"; item: NominalType }
  /** The first `minItems` are always there. It ends with its `leading` items when `rest` is `never`. */
  | { kind: "tuple"; leading: NominalType[]; minItems: number; rest: NominalType }
  | { kind: "map"; value: NominalType }
  | { kind: "named"; target: NamedType };

export interface NamedType extends Omit<Declaration, "type"> {
  definition: Definition;
}

export type Definition =
  | { kind: "record"; fields: Field<NominalType>[]; others: OtherKeys<NominalType> }
  /** Two or more JSON values, none of them null. They are mostly strings, but need not be. */
  | { kind: "enum"; values: unknown[] }
  /** Variants may overlap. With a `discriminator`, each is a record that requires that key, with one of its `tags`. */
  | { kind: "union"; variants: Variant[]; discriminator?: string }
  | { kind: "alias"; type: NominalType };

export interface Variant {
  /** A word for it: its first tag, the end of its type's name, or its kind. Two variants may have the same. */
  label: string;
  type: NominalType;
  tags?: unknown[];
}

/** Past this many named types, the rest are any JSON. Only merging recursive types can come near it. */
const MOST_TYPES = 200_000;
export const ANY: NominalType = { kind: "any" };

export class NominalTypes {
  /** Every named type so far, in the order of first use. */
  readonly named: NamedType[] = [];
  readonly #byKey = new Map<string, NamedType>();
  /** The names of declarations, which win over names made from the place of use. */
  readonly #declared = new Map<string, Declaration>();
  readonly #open = new Set<string>();
  readonly #pending: (() => void)[] = [];
  readonly #alternatives: Alternatives = new Alternatives(({ target }, alternatives) => {
    const key = this.#alternatives.keyOf(withoutNull(alternatives));
    if (!this.#declared.has(key)) this.#declared.set(key, target);
  });

  /** How to write a declaration's type. What it needs is added to `named`. */
  of(target: Declaration): NominalType {
    const known = this.named.length;
    const type = this.#convert({ kind: "reference", target }, target.name);
    for (const define of this.#pending) define();
    this.#pending.length = 0;
    for (const { definition } of this.named.slice(known))
      if (definition.kind === "record") definition.fields = definition.fields.map(withFittingDefault);
    return type;
  }

  #convert(type: Type, name: Name): NominalType {
    const all = this.#alternatives.of(type);
    if (new Set(all.flatMap(jsonTypesOf)).size === JSON_TYPES.length) return ANY;
    const alternatives = withoutNull(all);
    if (alternatives.length === 0) return { kind: all.length === 0 ? "never" : "null" };
    const core = this.#use(alternatives, name);
    return alternatives.length < all.length && core !== ANY ? { kind: "nullable", type: core } : core;
  }

  #use(alternatives: Alternative[], name: Name): NominalType {
    const key = this.#alternatives.keyOf(alternatives);
    const known = this.#byKey.get(key);
    if (known) return { kind: "named", target: known };
    // Two recursive lists that were merged have no name to refer back to.
    if (this.#open.has(key) || this.named.length >= MOST_TYPES) return ANY;
    const declared = this.#declared.get(key);
    const [only] = alternatives;
    if (!declared && only && alternatives.length === 1 && !needsName(only)) {
      this.#open.add(key);
      const type = this.#unnamed(only, name);
      this.#open.delete(key);
      return type;
    }
    const { description, isDeprecated, name: chosen } = declared ?? { name };
    const target: NamedType = { name: chosen, description, isDeprecated, definition: { kind: "alias", type: ANY } };
    this.#byKey.set(key, target);
    this.named.push(target);
    this.#pending.push(() => {
      target.definition = this.#define(alternatives, chosen);
    });
    return { kind: "named", target };
  }

  #unnamed(type: Alternative, name: Name): NominalType {
    if (type.kind === "enum") return { kind: "constant", value: type.values[0] };
    if (type.kind === "object") return { kind: "map", value: this.#convert(type.others.type, [...name, "value"]) };
    if (type.kind !== "array") return type;
    const leading = type.leading.map((item, index) => this.#convert(item, [...name, `item${index + 1}`]));
    const rest = this.#convert(type.rest, [...name, "item"]);
    return leading.length === 0
      ? { kind: "list", item: rest }
      : { kind: "tuple", leading, minItems: Math.min(type.minItems, leading.length), rest };
  }

  #define(alternatives: Alternative[], name: Name): Definition {
    if (alternatives.every((each) => each.kind === "enum")) {
      const values = [
        ...new Map(alternatives.flatMap((each) => each.values).map((v) => [canonicalJson(v), v])).values(),
      ];
      return values.length > 1
        ? { kind: "enum", values }
        : { kind: "alias", type: { kind: "constant", value: values[0] } };
    }
    const [only] = alternatives;
    if (!only || alternatives.length > 1) return this.#union(alternatives, name);
    if (only.kind !== "object" || (only.fields.length === 0 && only.others.areDeclared))
      return { kind: "alias", type: this.#unnamed(only, name) };
    return {
      kind: "record",
      fields: only.fields.map((field) => ({ ...field, type: this.#convert(field.type, [...name, field.key]) })),
      others: { ...only.others, type: this.#convert(only.others.type, [...name, "value"]) },
    };
  }

  #union(alternatives: Alternative[], name: Name): Definition {
    const areObjects = alternatives.every((each) => each.kind === "object");
    const discriminator = areObjects ? discriminatorOf(alternatives) : undefined;
    const enums = alternatives.filter((each) => each.kind === "enum");
    const groups = alternatives.flatMap((each): Alternative[][] => {
      if (each.kind !== "enum") return [[each]];
      return each === enums[0] ? [enums] : [];
    });
    const variants = groups.map((group, index): Variant => {
      const tags = discriminator?.values[index];
      const declared = this.#declared.get(this.#alternatives.keyOf(group));
      const label = String(tags?.[0] ?? declared?.name.at(-1) ?? group[0]?.kind);
      return { label, tags, type: this.#use(group, [...name, label]) };
    });
    return { kind: "union", variants, discriminator: discriminator?.key };
  }
}

/** A default that breaks its schema is only a warning, and is filled in all the same. The field must be able to hold it. */
function withFittingDefault(field: Field<NominalType>): Field<NominalType> {
  if (field.default === undefined || fits(field.type, field.default)) return field;
  return field.isOptional ? { ...field, default: undefined } : { ...field, type: ANY };
}

function withoutNull(alternatives: Alternative[]): Alternative[] {
  return alternatives.filter((each) => each.kind !== "null");
}

function needsName(type: Alternative): boolean {
  return (type.kind === "object" && type.fields.length > 0) || (type.kind === "enum" && type.values.length > 1);
}

/** The narrowest type that takes all of these JSON values, short of listing them. */
export function typeOfValues(values: readonly unknown[]): NominalType {
  if (values.every(Number.isSafeInteger)) return { kind: "integer" };
  if (values.every(isObject)) return { kind: "map", value: ANY };
  if (values.every(Array.isArray)) return { kind: "list", item: ANY };
  const kind = (["string", "number", "boolean"] as const).find((each) => values.every((v) => typeof v === each));
  return kind ? { kind } : ANY;
}
