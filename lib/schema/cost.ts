import { isObject } from "../base/json.ts";
import { LONGEST_CHAIN } from "./bounds.ts";
import { type JsonSchema, keywordsIn, listOf, refTarget, subschemas } from "./structure.ts";

export const MOST_CHECKS_A_VALUE = 100_000;

/** Forty definitions that each use the next one twice fit on a page, and take hours to expand. */
export function isTooCostly(root: JsonSchema): boolean {
  if (!keywordsIn(root).has("$ref")) return false;
  const costs = new Map<JsonSchema, number>();
  const cost = (schema: unknown, depth: number): number => {
    if (!isObject(schema)) return 0;
    const known = depth > LONGEST_CHAIN ? Number.POSITIVE_INFINITY : costs.get(schema);
    if (known !== undefined) return known;
    costs.set(schema, Number.POSITIVE_INFINITY);
    const applied = [refTarget(root, schema), schema.not, schema.if, schema.then, schema.else].concat(
      ...[schema.allOf, schema.anyOf, schema.oneOf].map(listOf),
    );
    const total = applied.reduce<number>((sum, part) => sum + cost(part, depth + 1), 1);
    costs.set(schema, total);
    return total;
  };
  return subschemas(root).some(({ schema }) => cost(schema, 0) > MOST_CHECKS_A_VALUE);
}
