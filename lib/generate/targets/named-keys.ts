import { withoutUndefined } from "../../base/json.ts";
import { matchesPattern } from "../../schema/patterns/pattern.ts";
import type { Place } from "../../schema/place.ts";
import {
  dialectOf,
  itemsOf,
  type JsonSchema,
  listOf,
  patternPropertiesOf,
  propertiesOf,
} from "../../schema/structure.ts";
import { namedKeysAt, topOf } from "../../schema/unnamed-keys.ts";

/** Unions within unions can give a small schema any number of places. Those nearest the top are covered. */
const MOST_PLACES = 5000;

/**
 * A schema that also refuses the keys which `serve` refuses. `additionalProperties` sees only its own neighbours, so
 * the names are gathered into a second schema, which has one part for each place in the arguments.
 */
export function withNamedKeysOnly(root: JsonSchema): JsonSchema {
  const top = topOf(root);
  const places = new Set([top]);
  for (const place of places) if (places.size < MOST_PLACES) for (const child of childrenOf(place)) places.add(child);
  // Only the places that refuse a key, and those that lead to one, need a part.
  const needed = new Set([...places].filter((place) => namedKeysAt(place) && !isClosed(place)));
  for (let size = 0; size < needed.size; ) {
    size = needed.size;
    for (const place of places) if (childrenOf(place).some((child) => needed.has(child))) needed.add(place);
  }
  if (!needed.has(top)) return root;

  const inner = [...places].filter((place) => needed.has(place));
  const ruleOf = (place: Place): JsonSchema | true =>
    needed.has(place) ? { $ref: `#/$defs/named-keys-${inner.indexOf(place)}` } : true;
  const partOf = (place: Place): JsonSchema => {
    const names = [...(namedKeysAt(place)?.names ?? propertyNamesAt(place))];
    const tuple = tupleAt(place).map(ruleOf);
    const rest = ruleOf(place.child(tuple.length));
    const other = namedKeysAt(place) ? false : ruleOf(place.childMatching());
    const [ofTuple, ofRest] = dialectOf(root) === "draft-07" ? ["items", "additionalItems"] : ["prefixItems", "items"];
    const patterns = patternsAt(place).map((pattern) => {
      // A pattern also applies to the names that match it, and those keep their own rules.
      const named = names.filter((name) => matchesPattern(pattern, name)).map((name) => place.child(name));
      const rules = [...new Set([place.childMatching(pattern), ...named])].map(ruleOf);
      return [pattern, rules.includes(true) || (rules.length > 1 ? { anyOf: rules } : rules[0])];
    });
    return withoutUndefined({
      properties: Object.fromEntries(names.map((name) => [name, ruleOf(place.child(name))])),
      patternProperties: patterns.length > 0 ? Object.fromEntries(patterns) : undefined,
      additionalProperties: other === true ? undefined : other,
      ...(tuple.length > 0 ? { [ofTuple]: tuple, [ofRest]: rest } : { items: rest === true ? undefined : rest }),
    });
  };
  const parts = Object.fromEntries(inner.map((place, at) => [`named-keys-${at}`, partOf(place)]));
  // Under `not`, the names do not count as evaluated.
  const rule = root.unevaluatedProperties === undefined ? ruleOf(top) : { not: { not: ruleOf(top) } };
  return { ...root, allOf: [...listOf(root.allOf), rule], $defs: { ...(root.$defs as object), ...parts } };
}

function isClosed({ parts }: Place): boolean {
  return parts.length === 1 && parts[0]?.additionalProperties === false;
}

function propertyNamesAt({ parts }: Place): Set<string> {
  return new Set(parts.flatMap((part) => Object.keys(propertiesOf(part))));
}

function patternsAt({ parts }: Place): string[] {
  return parts.flatMap((part) => Object.keys(patternPropertiesOf(part)));
}

function tupleAt(place: Place): Place[] {
  const length = Math.max(0, ...place.parts.map((part) => itemsOf(part).prefix.length));
  return Array.from({ length }, (_, index) => place.child(index));
}

function childrenOf(place: Place): Place[] {
  const tuple = tupleAt(place);
  return [
    ...[...propertyNamesAt(place)].map((name) => place.child(name)),
    ...[undefined, ...patternsAt(place)].map((pattern) => place.childMatching(pattern)),
    place.child(tuple.length),
    ...tuple,
  ];
}
