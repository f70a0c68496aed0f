import type { JsonType } from "../place.ts";

// What a JSON Schema says of a value's shape, free of any language. A type takes every valid value, and may take more:
// lengths, patterns and conditions are left to the validator. Structural languages print it as it is; for the others,
// see `nominal.ts`.

export type Type = Scalar | Enum | ArrayType | ObjectType | Combination | Reference;

export type Scalar =
  | { kind: "any" | "never" | "null" | "boolean" | "number" | "string" }
  /** The minimum is inclusive. */
  | { kind: "integer"; minimum?: number };

/** One of these JSON values. */
interface Enum {
  kind: "enum";
  values: unknown[];
}

/** A list, or with `leading` items a tuple, which ends with them when `rest` is `never`. */
export interface ArrayType {
  kind: "array";
  leading: Type[];
  minItems: number;
  rest: Type;
}

/** A record, or without `fields` a map. */
export interface ObjectType {
  kind: "object";
  fields: Field[];
  others: OtherKeys;
}

/** The keys that no field names. */
export interface OtherKeys<T = Type> {
  /** `never` when there may be none. */
  type: T;
  /** The schema asks for them in so many words, as opposed to not forbidding them. */
  areDeclared: boolean;
}

/** Whether it may be null is a matter of its `type`. */
export interface Field<T = Type> {
  key: string;
  type: T;
  /** It may be absent. Where defaults have been filled in, a field that has one is not optional. */
  isOptional: boolean;
  /** The schema only mentions the key, as `required` does, and has no property for it. */
  isImplied?: boolean;
  default?: unknown;
  description?: string;
  isDeprecated?: boolean;
}

export interface Combination {
  kind: "union" | "intersection";
  members: Type[];
}

export interface Reference {
  kind: "reference";
  target: Declaration;
}

/** The parts of a suggested name, as users wrote them, such as `["search_notes", "Args", "filter"]`. Two types may suggest the same. */
export type Name = readonly string[];

/** A root schema, a shared one, or the target of a `$ref`. Every cycle passes through one. */
export interface Declaration {
  name: Name;
  description?: string;
  isDeprecated?: boolean;
  type: Type;
}

export const ANY: Type = { kind: "any" };
export const NEVER: Type = { kind: "never" };

export const JSON_TYPES: readonly JsonType[] = ["object", "array", "string", "number", "boolean", "null"];

export function union(members: Type[]): Type {
  return members.length > 1 ? { kind: "union", members } : (members[0] ?? NEVER);
}

export function intersection(parts: Type[]): Type {
  const members = parts.filter((part) => part.kind !== "any");
  return members.length > 1 ? { kind: "intersection", members } : (members[0] ?? ANY);
}
