import { isObject, type JsonObject } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { wrongValue } from "../issues.ts";
import type { Pattern } from "../patterns/pattern.ts";
import type { Dialect, JsonSchema } from "../structure.ts";
import type { Keyword, Node, Run } from "./run.ts";

/** What compiling a keyword needs of the schema around it. */
export interface KeywordContext {
  name: string;
  schema: JsonSchema;
  dialect: Dialect;
  node: Node;
  /** Compiles a schema for a part of the value. */
  child(schema: unknown): Node;
  /** Compiles a schema for the value itself. */
  inPlace(schema: unknown): Node;
  /** What this keyword's reference leads to. */
  target(ref: string): unknown;
  /** A subschema, or what its `$ref` leads to. */
  peek(schema: unknown): unknown;
  pattern(source: string): Pattern;
}

/** Compiles a keyword from its setting, or throws if that makes no sense. `undefined` when there is nothing to check. */
export type KeywordCompiler<T = unknown> = (setting: unknown, context: KeywordContext) => Keyword<T> | undefined;

/** In the order in which they are checked and their faults are listed. */
export type KeywordTable<T = unknown> = Readonly<Record<string, KeywordCompiler<T>>>;

/** A keyword that has one thing to say of a value that it refuses. */
export function assertion<T>(
  { name }: KeywordContext,
  expected: () => string,
  test: (value: T, run: Run) => boolean,
): Keyword<T> {
  return { test, explain: (value) => [wrongValue([], name, expected(), value)] };
}

/** A keyword that limits how many characters, items or properties there are. */
export function sizeLimit<T>(noun: string, sizeOf: (value: T, limit: number, run: Run) => number): KeywordCompiler<T> {
  return (setting, context) => {
    const limit = asNumber(setting, context);
    const isMost = context.name.startsWith("max");
    return assertion(
      context,
      () => `must not have ${isMost ? "more" : "fewer"} than ${limit} ${noun}`,
      (value, run) => (isMost ? sizeOf(value, limit, run) <= limit : sizeOf(value, limit, run) >= limit),
    );
  };
}

export function wrongSetting(setting: unknown, { name }: KeywordContext, expected: string): never {
  throw new Error(`${name} must be ${expected}; got ${quote(setting)}`);
}

export function asNumber(setting: unknown, context: KeywordContext): number {
  return typeof setting === "number" ? setting : wrongSetting(setting, context, "a number");
}

export function asString(setting: unknown, context: KeywordContext): string {
  return typeof setting === "string" ? setting : wrongSetting(setting, context, "a string");
}

export function asList(setting: unknown, context: KeywordContext): unknown[] {
  return Array.isArray(setting) ? setting : wrongSetting(setting, context, "an array");
}

export function asObject(setting: unknown, context: KeywordContext): JsonObject {
  return isObject(setting) ? setting : wrongSetting(setting, context, "an object");
}
