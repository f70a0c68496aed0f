import type { StandardSchema } from "./standard.ts";

type Side = "arguments" | "result";

type Flatten<T> = { [K in keyof T]: T[K] } & {};

/** A list that is not a literal says nothing of which keys it holds. */
type RequiredKeys<S> = S extends { required: readonly (infer K extends string)[] }
  ? string extends K
    ? never
    : K
  : never;

/** Defaults are filled in before a tool sees its arguments, so there a default makes a property present. */
type PresentKeys<S, P, D extends Side> =
  | RequiredKeys<S>
  | (D extends "arguments"
      ? { [K in keyof P]: P[K] extends { default: NonNullable<unknown> } ? `${K & (string | number)}` : never }[keyof P]
      : never);

type Fields<S, P, Root, D extends Side> = Flatten<
  {
    -readonly [K in keyof P as `${K & (string | number)}` extends PresentKeys<S, P, D> ? K : never]: ValueOf<
      P[K],
      Root,
      D
    >;
  } & {
    -readonly [K in keyof P as `${K & (string | number)}` extends PresentKeys<S, P, D> ? never : K]?: ValueOf<
      P[K],
      Root,
      D
    >;
  } & { [K in Exclude<RequiredKeys<S>, `${keyof P & (string | number)}`>]: NonNullable<unknown> | null }
>;

type AsksForMore =
  { patternProperties: object } | { additionalProperties: object | true } | { unevaluatedProperties: object | true };

/** A result may be of an interface, which is not assignable to an index signature. */
type WithOthers<Known, S, D extends Side> = S extends AsksForMore
  ? (Known & { [key: string]: unknown }) | (D extends "result" ? Known : never)
  : Known;

type MapOf<S, Root, D extends Side> = {
  [key: string]: S extends { patternProperties: object }
    ? unknown
    : S extends { additionalProperties: infer A extends object }
      ? ValueOf<A, Root, D>
      : unknown;
};

type ObjectOf<S, Root, D extends Side> = S extends { properties: infer P }
  ? WithOthers<Fields<S, P, Root, D>, S, D>
  : (S extends { type: unknown } | AsksForMore ? MapOf<S, Root, D> : object) &
      (S extends { required: unknown } ? Fields<S, unknown, Root, D> : unknown);

/** Beside `prefixItems`, `items` describes only the rest. */
type ItemOf<S, Root, D extends Side> = S extends { prefixItems: unknown }
  ? unknown
  : S extends { items: infer I }
    ? ValueOf<I, Root, D>
    : unknown;

type ArrayOf<S, Root, D extends Side> = D extends "arguments" ? ItemOf<S, Root, D>[] : readonly ItemOf<S, Root, D>[];

interface Primitives {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
}

type Named<T, S, Root, D extends Side> = T extends keyof Primitives
  ? Primitives[T]
  : T extends "array"
    ? ArrayOf<S, Root, D>
    : T extends "object"
      ? ObjectOf<S, Root, D>
      : unknown;

/** What a JSON pointer leads to; `unknown` where it cannot be followed. */
type At<Value, Pointer> = Pointer extends `/${infer Key}/${infer Rest}`
  ? At<At<Value, `/${Key}`>, `/${Rest}`>
  : Pointer extends `/${infer Key}`
    ? Key extends keyof Value
      ? Value[Key]
      : unknown
    : Value;

/** The names in a schema's `type`. Without one, those of the schema that it is a part of. */
type TypeNames<S, Outer> = S extends { type: infer T }
  ? (T extends readonly (infer Each)[] ? Each : T) | (S extends { nullable: true } ? "null" : never)
  : Outer;

type AllOf<Parts, Root, D extends Side, Outer> = Parts extends readonly [infer First, ...infer Rest]
  ? ValueOf<First, Root, D, Outer> & AllOf<Rest, Root, D, Outer>
  : unknown;

/** No default is filled in under a union. */
type AnyOf<Branches, Root, Outer> = Branches extends readonly (infer Branch)[]
  ? ValueOf<Branch, Root, "result", Outer>
  : unknown;

type Referenced<S, Root, D extends Side, T> = S extends { $ref: `#${infer Pointer extends "" | `/${string}`}` }
  ? ValueOf<At<Root, Pointer>, Root, D, T>
  : unknown;

type Combined<S, Root, D extends Side, T> = Named<T, S, Root, D> &
  Referenced<S, Root, D, T> &
  (S extends { allOf: infer Parts } ? AllOf<Parts, Root, D, T> : unknown) &
  (S extends { anyOf: infer Branches } ? AnyOf<Branches, Root, T> : unknown) &
  (S extends { oneOf: infer Branches } ? AnyOf<Branches, Root, T> : unknown);

/** In draft-07, whatever stands beside a `$ref` is ignored. */
type OnlyRef = [{ $ref: string }, { $schema: `${string}draft-07${string}` }];

type ValueOf<S, Root, D extends Side, Outer = "any"> = S extends object
  ? [S, Root] extends OnlyRef
    ? Referenced<S, Root, D, Outer>
    : S extends { const: infer V } | { enum: readonly (infer V)[] }
      ? V
      : Combined<S, Root, D, TypeNames<S, Outer>>
  : unknown;

/** The type of validated arguments, from a literal JSON Schema or a Standard Schema. */
export type InferArguments<S> = S extends StandardSchema<unknown, infer Output> ? Output : ValueOf<S, S, "arguments">;

/** The type that a tool returns for an output schema. */
export type InferResult<S> = S extends StandardSchema<infer Input, unknown> ? Input : ValueOf<S, S, "result">;
