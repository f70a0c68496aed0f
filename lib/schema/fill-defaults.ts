import { getOwn, type JsonObject } from "../base/json.ts";
import { defaultOf } from "./defaults.ts";
import { Place } from "./place.ts";
import { isComposed, type JsonSchema, partsOf, propertiesOf, subschemas, subschemasWith } from "./structure.ts";
import { branchTaker } from "./taken-branch.ts";
import { Run } from "./validator/run.ts";

/** A computed key, unlike an assignment, is safe for `__proto__`; but it is much slower. */
function withKey(object: JsonObject, key: string, item: unknown): JsonObject {
  if (key === "__proto__") return { ...object, [key]: item };
  object[key] = item;
  return object;
}

/** Gives absent properties their defaults, never changing the given value. `judged` is that value as it was validated. */
export function defaultsFiller(root: JsonSchema): (args: JsonObject, judged?: unknown) => JsonObject {
  const holders = subschemasWith(root, "default");
  if (holders.length === 0) return (args) => args;
  // The usual schema has defaults only for the arguments themselves, so there is no need to look inside them.
  const isFlat =
    holders.every(({ path }) => path.length === 2 && path[0] === "properties") &&
    !subschemas(root).some(({ schema }) => isComposed(schema));
  const takeBranches = isFlat ? undefined : branchTaker(root);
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
  const fill = (value: unknown, judged: unknown, outer: Place, run: Run, inside: readonly unknown[]): unknown => {
    if (typeof judged !== "object" || judged === null || outer.isUnconstrained) return value;
    if (Array.isArray(judged) && !judged.some((item) => typeof item === "object")) return value;
    const place = takeBranches?.(outer, judged, run) ?? outer;
    if (Array.isArray(value))
      return value.map((item, index) => fill(item, (judged as unknown[])[index], place.child(index), run, inside));
    let filled = value as JsonObject;
    for (const key of isFlat ? [] : Object.keys(filled)) {
      if (typeof filled[key] !== "object") continue;
      const item = fill(filled[key], (judged as JsonObject)[key], place.child(key, run), run, inside);
      if (item !== filled[key]) filled = withKey(filled === value ? { ...filled } : filled, key, item);
    }
    for (const [key, fallback] of known.get(place) ?? defaultsAt(place)) {
      // A recursive schema would put a default inside itself without end.
      if (getOwn(filled, key) !== undefined || inside.includes(fallback)) continue;
      const item =
        typeof fallback === "object"
          ? fill(structuredClone(fallback), fallback, place.child(key, run), run, [...inside, fallback])
          : fallback;
      filled = withKey(filled === value ? { ...filled } : filled, key, item);
    }
    return filled;
  };
  const top = new Place(root, [root], (_root, schema) => partsOf(root, schema, ["allOf"]));
  return (args, judged = args) => fill(args, judged, top, new Run(), []) as JsonObject;
}
