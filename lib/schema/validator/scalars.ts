import { getOwn, isObject } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { NUMBER_FORMATS, STRING_FORMATS } from "../formats.ts";
import { mustBeOneOf, typeNames } from "../issues.ts";
import { isMultipleOf } from "../multiples.ts";
import { typesOf } from "../structure.ts";
import {
  asList,
  asNumber,
  asString,
  assertion,
  type KeywordCompiler,
  type KeywordTable,
  sizeLimit,
  wrongSetting,
} from "./keyword.ts";
import type { Run } from "./run.ts";

const IS_OF_TYPE: Readonly<Record<string, (value: unknown) => boolean>> = {
  null: (value) => value === null,
  boolean: (value) => typeof value === "boolean",
  integer: Number.isInteger,
  number: Number.isFinite,
  string: (value) => typeof value === "string",
  array: Array.isArray,
  object: isObject,
};

/** Up to this many arrays and objects in an `enum` are quicker to compare one by one than to look up. */
const FEW_STRUCTURES = 8;

function isAmong(values: readonly unknown[]): (value: unknown, run: Run) => boolean {
  const scalars = new Set(values);
  const structures = values.filter((value) => typeof value === "object" && value !== null);
  if (structures.length <= FEW_STRUCTURES)
    return (value, run) => scalars.has(value) || structures.some((structure) => isEqual(structure, value, run));
  // An identity holds only within its run.
  const identities = new WeakMap<Run, Set<string>>();
  return (value, run) => {
    if (typeof value !== "object" || value === null) return scalars.has(value);
    const known = identities.get(run) ?? new Set(structures.map((structure) => run.identityOf(structure)));
    identities.set(run, known);
    return known.has(run.identityOf(value));
  };
}

/** Costs no more than the size of `wanted`, however large the value is. */
function isEqual(wanted: unknown, value: unknown, run: Run): boolean {
  if (Array.isArray(wanted)) {
    return (
      Array.isArray(value) &&
      value.length === wanted.length &&
      wanted.every((item, at) => isEqual(item, value[at], run))
    );
  }
  if (!isObject(wanted) || !isObject(value)) return wanted === value;
  const keys = Object.keys(wanted);
  return keys.every((key) => isEqual(wanted[key], getOwn(value, key), run)) && run.keysOf(value).length === keys.length;
}

export const OF_ANY_VALUE: KeywordTable = {
  type(setting, context) {
    const types = typesOf(context.schema) ?? [];
    const tests = types.map((type) => getOwn(IS_OF_TYPE, type) ?? wrongSetting(setting, context, "a JSON type"));
    const test = tests.reduce((first, second) => (value) => first(value) || second(value));
    return assertion(context, () => `must be ${typeNames(types)}`, test);
  },
  const: (setting, context) => assertion(context, () => `must be ${quote(setting)}`, isAmong([setting])),
  enum(setting, context) {
    const values = asList(setting, context);
    let expected: string | undefined;
    return assertion(context, () => (expected ??= mustBeOneOf(values)), isAmong(values));
  },
};

function comparison(sign: string, holds: (value: number, limit: number) => boolean): KeywordCompiler<number> {
  return (setting, context) => {
    const limit = asNumber(setting, context);
    return assertion(
      context,
      () => `must be ${sign} ${limit}`,
      (value) => holds(value, limit),
    );
  };
}

export const OF_NUMBERS: KeywordTable<number> = {
  maximum: comparison("<=", (value, limit) => value <= limit),
  minimum: comparison(">=", (value, limit) => value >= limit),
  exclusiveMaximum: comparison("<", (value, limit) => value < limit),
  exclusiveMinimum: comparison(">", (value, limit) => value > limit),
  multipleOf(setting, context) {
    const step = asNumber(setting, context);
    if (step <= 0) wrongSetting(setting, context, "above 0");
    return assertion(context, () => `must be multiple of ${step}`, isMultipleOf(step));
  },
  format(setting, context) {
    const test = getOwn(NUMBER_FORMATS, asString(setting, context));
    return test && assertion(context, () => `must match format "${setting}"`, test);
  },
};

/** A character takes one or two code units, so they are counted only where that decides. */
function lengthOf(text: string, limit: number, run: Run): number {
  if (text.length < limit || text.length > 2 * limit) return text.length;
  run.steps += text.length >> 4;
  let length = 0;
  for (let at = 0; at < text.length; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) length++;
  return length;
}

export const OF_STRINGS: KeywordTable<string> = {
  maxLength: sizeLimit("characters", lengthOf),
  minLength: sizeLimit("characters", lengthOf),
  pattern(setting, context) {
    const pattern = context.pattern(asString(setting, context));
    return assertion(
      context,
      () => `must match pattern "${setting}"`,
      (text, run) => run.matches(pattern, text),
    );
  },
  format(setting, context) {
    const test = getOwn(STRING_FORMATS, asString(setting, context));
    const format = test && { test };
    return (
      format &&
      assertion(
        context,
        () => `must match format "${setting}"`,
        (text, run) => run.matches(format, text),
      )
    );
  },
};
