import { getOwn, isObject, type JsonObject } from "../base/json.ts";
import type { Budget } from "./patterns/pattern.ts";
import { Place } from "./place.ts";
import { isComposed, type JsonSchema, listOf, partsOf, propertiesOf, subschemas, subschemasWith } from "./structure.ts";

/** The default that a property's schema gives. Schema generators write `default: null` to mean that there is none. */
export function defaultOf(root: JsonSchema, property: unknown): unknown {
  if (!isObject(property)) return undefined;
  const { default: value } = isComposed(property)
    ? (partsOf(root, property, ["allOf"]).find((part) => "default" in part) ?? property)
    : property;
  return value === null && !new Place(root, [property]).allows("null") ? undefined : value;
}

/** Whether valid arguments have this one, once defaults are applied. */
export function isAlwaysGiven(input: JsonSchema, name: string): boolean {
  return new Place(input).requires(name) || defaultOf(input, getOwn(propertiesOf(input), name)) !== undefined;
}

/** The one branch of a union that can hold an object or an array, as in "this object, or null". Of several, we cannot tell. */
function soleBranch(root: JsonSchema, { anyOf, oneOf }: JsonSchema): unknown {
  const holders = listOf(anyOf ?? oneOf).filter((branch) => {
    const place = new Place(root, [branch]);
    return place.allows("object") || place.allows("array");
  });
  return holders.length === 1 ? holders[0] : undefined;
}

/** The schemas that are sure to apply to an object or an array that `schema` accepts. */
function certainParts(root: JsonSchema, schema: unknown): JsonSchema[] {
  return partsOf(root, schema, ["allOf"]).flatMap((part) => [
    part,
    ...partsOf(root, soleBranch(root, part), ["allOf"]),
  ]);
}

/** A computed key, unlike an assignment, is safe for `__proto__`; but it is much slower. */
function withKey(object: JsonObject, key: string, item: unknown): JsonObject {
  if (key === "__proto__") return { ...object, [key]: item };
  object[key] = item;
  return object;
}

/** Gives absent properties their defaults, never changing the given value. */
export function defaultsFiller(root: JsonSchema): (args: JsonObject) => JsonObject {
  const holders = subschemasWith(root, "default");
  if (holders.length === 0) return (args) => args;
  // The usual schema has defaults only for the arguments themselves, so there is no need to look inside them.
  const isFlat =
    holders.every(({ path }) => path.length === 2 && path[0] === "properties") &&
    !subschemas(root).some(({ schema }) => isComposed(schema));
  const known = new WeakMap<Place, [string, unknown][]>();
  const defaultsAt = (place: Place): [string, unknown][] => {
    const defaults = place.parts
      .flatMap((part) => Object.entries(propertiesOf(part)))
      .map(([key, property]): [string, unknown] => [key, defaultOf(root, property)])
      .filter(([, fallback]) => fallback !== undefined);
    known.set(place, defaults);
    return defaults;
  };

  /** Returns the value itself when it lacks nothing. `inside` lists the defaults that it is a part of. */
  const fill = (value: unknown, place: Place, budget: Budget, inside: readonly unknown[]): unknown => {
    if (typeof value !== "object" || value === null || place.isUnconstrained) return value;
    if (Array.isArray(value)) {
      if (!value.some((item) => typeof item === "object")) return value;
      return value.map((item, index) => fill(item, place.child(index), budget, inside));
    }
    let filled = value as JsonObject;
    for (const key of isFlat ? [] : Object.keys(value)) {
      if (typeof filled[key] !== "object") continue;
      const item = fill(filled[key], place.child(key, budget), budget, inside);
      if (item !== filled[key]) filled = withKey(filled === value ? { ...value } : filled, key, item);
    }
    for (const [key, fallback] of known.get(place) ?? defaultsAt(place)) {
      // A recursive schema would put a default inside itself without end.
      if (getOwn(filled, key) !== undefined || inside.includes(fallback)) continue;
      const item =
        typeof fallback === "object"
          ? fill(structuredClone(fallback), place.child(key, budget), budget, [...inside, fallback])
          : fallback;
      filled = withKey(filled === value ? { ...value } : filled, key, item);
    }
    return filled;
  };
  const top = new Place(root, [root], certainParts);
  return (args) => fill(args, top, { patternSteps: 0 }, []) as JsonObject;
}
