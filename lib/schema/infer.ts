import type { StandardSchema } from "./standard.ts";

type Side = "arguments" | "result";

type Flatten<T> = { [K in keyof T]: T[K] } & {};

type RequiredKeys<S> = S extends { required: readonly (infer K)[] } ? K : never;

/** Defaults are filled in before a tool sees its arguments, so there a default makes a property present. */
type PresentKeys<S, P, D extends Side> =
  | RequiredKeys<S>
  | (D extends "arguments"
      ? { [K in keyof P]: P[K] extends { default: NonNullable<unknown> } ? K : never }[keyof P]
      : never);

type ObjectOf<S, Root, D extends Side> = S extends { properties: infer P }
  ? Flatten<
      { -readonly [K in keyof P as K extends PresentKeys<S, P, D> ? K : never]: ValueOf<P[K], Root, D> } & {
        -readonly [K in keyof P as K extends PresentKeys<S, P, D> ? never : K]?: ValueOf<P[K], Root, D>;
      }
    >
  : { [key: string]: S extends { additionalProperties: infer A extends object } ? ValueOf<A, Root, D> : unknown };

type ArrayOf<Item, D extends Side> = D extends "arguments" ? Item[] : readonly Item[];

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
    ? ArrayOf<S extends { items: infer I } ? ValueOf<I, Root, D> : unknown, D>
    : T extends "object"
      ? ObjectOf<S, Root, D>
      : unknown;

type Definition<Root, Name> = Root extends { $defs: infer Defs } | { definitions: infer Defs }
  ? Defs[Name & keyof Defs]
  : unknown;

type AllOf<Parts, Root, D extends Side> = Parts extends readonly [infer First, ...infer Rest]
  ? ValueOf<First, Root, D> & AllOf<Rest, Root, D>
  : unknown;

type ValueOf<S, Root, D extends Side> = S extends { const: infer V } | { enum: readonly (infer V)[] }
  ? V
  : S extends { $ref: `#/${"$defs" | "definitions"}/${infer Name}` }
    ? ValueOf<Definition<Root, Name>, Root, D>
    : S extends { type: infer T }
      ? Named<T extends readonly (infer Each)[] ? Each : T, S, Root, D>
      : S extends { anyOf: readonly (infer Branch)[] } | { oneOf: readonly (infer Branch)[] }
        ? ValueOf<Branch, Root, "result">
        : S extends { allOf: infer Parts }
          ? AllOf<Parts, Root, D>
          : unknown;

/** The type of validated arguments, from a literal JSON Schema or a Standard Schema. */
export type InferArguments<S> = S extends StandardSchema<unknown, infer Output> ? Output : ValueOf<S, S, "arguments">;

/** The type that a tool returns for an output schema. */
export type InferResult<S> = S extends StandardSchema<infer Input, unknown> ? Input : ValueOf<S, S, "result">;
