import { getOwn, isObject } from "../../base/json.ts";
import { Branch } from "../branch.ts";
import { type JsonSchema, listOf, propertiesOf, refTarget, requiredOf, typesOf } from "../structure.ts";

/** A branch, for values of one type. */
export class Shape extends Branch {
  readonly type: string;

  constructor(type: string, parts: readonly JsonSchema[]) {
    super(parts);
    this.type = type;
  }
}

const MOST_BRANCHES = 24;
const TYPES = ["string", "integer", "number", "boolean", "object", "array", "null"];
/** What a part without `type` is most likely about. */
const TYPICAL_KEYWORDS: Readonly<Record<string, string[]>> = {
  object: ["properties", "required", "additionalProperties", "patternProperties"],
  array: ["items", "prefixItems", "minItems", "contains"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
};

/** The shapes of a value that must fit all of `schemas`. They are a guess: `not` and the like are left to the validator. */
export function shapesOf(root: JsonSchema, schemas: readonly unknown[]): Shape[] {
  const branches: JsonSchema[][] = [];
  let steps = MOST_BRANCHES * 200;
  const expand = (parts: JsonSchema[], [next, ...rest]: readonly unknown[]): void => {
    if (branches.length >= MOST_BRANCHES || steps-- < 0 || next === false) return;
    if (next === undefined) branches.push(parts);
    else if (Array.isArray(next)) for (const choice of next) expand(parts, [choice, ...rest]);
    else if (!isObject(next) || parts.includes(next)) expand(parts, rest);
    else expand([...parts, next], [refTarget(root, next) ?? true, ...listOf(next.allOf), ...unionsOf(next), ...rest]);
  };
  expand([], schemas);
  const shapes = branches.flatMap((parts) => typesFor(parts).map((type) => new Shape(type, parts)));
  return [...shapes.filter(({ type }) => type !== "null"), ...shapes.filter(({ type }) => type === "null")];
}

function unionsOf(part: JsonSchema): unknown[][] {
  const conditional = part.if === undefined ? undefined : [{ allOf: [part.if, part.then ?? true] }, part.else ?? true];
  return [part.anyOf, part.oneOf, conditional].filter((choices) => Array.isArray(choices));
}

function typesFor(parts: readonly JsonSchema[]): string[] {
  const lists = parts.map(typesOf).filter((list) => list !== undefined);
  if (lists.length === 0) {
    const isTypical = (type: string): boolean =>
      TYPICAL_KEYWORDS[type]?.some((keyword) => parts.some((part) => keyword in part)) === true;
    return TYPES.some(isTypical) ? TYPES.filter(isTypical) : TYPES;
  }
  const allowed = TYPES.filter((type) =>
    lists.every((list) => list.includes(type) || (type === "integer" && list.includes("number"))),
  );
  return allowed.includes("number") ? allowed.filter((type) => type !== "integer") : allowed;
}

export function numbersOf(shape: Shape, keyword: string): number[] {
  return shape.all(keyword).filter((value) => typeof value === "number");
}

/** The range of a length or a count, as in `minItems` and `maxItems`. */
export function sizesOf(shape: Shape, of: "Length" | "Items" | "Properties"): { least: number; most: number } {
  return { least: Math.max(0, ...numbersOf(shape, `min${of}`)), most: Math.min(...numbersOf(shape, `max${of}`)) };
}

/** The values of `const` or `enum`, where the shape has either. */
export function choicesOf(shape: Shape): unknown[] | undefined {
  const constants = shape.all("const");
  return constants.length > 0 ? constants : shape.all("enum").find((list) => Array.isArray(list));
}

export function namedKeysOf({ parts }: Shape): string[] {
  return [...new Set(parts.flatMap((part) => [...Object.keys(propertiesOf(part)), ...requiredOf(part)]))];
}

/** These keys, the required ones, and those that any of them requires in turn. */
export function withRequiredKeys(shape: Shape, keys: readonly string[]): string[] {
  const all = new Set([...shape.parts.flatMap(requiredOf), ...keys]);
  const tables = [...shape.all("dependentRequired"), ...shape.all("dependencies")].filter(isObject);
  for (const key of all)
    for (const table of tables) for (const other of listOf(getOwn(table, key))) all.add(String(other));
  return [...all];
}

export function schemasOfItem(shape: Shape, index: number): unknown[] {
  const contained = index < Math.max(1, ...numbersOf(shape, "minContains")) ? shape.all("contains") : [];
  return [...shape.item(index), ...contained];
}
