import { getOwn, isObject, type JsonObject } from "./json.ts";
import { itemAt, Place, propertyAt } from "./place.ts";
import { type JsonSchema, partsOf, propertiesOf, subschemas } from "./structure.ts";

/** The default that a property's schema gives. Schema generators write `default: null` to mean that there is none. */
export function defaultOf(root: JsonSchema, property: unknown): unknown {
  const value = partsOf(root, property, ["allOf"]).find((part) => part.default !== undefined)?.default;
  return value === null && !new Place(root, [property]).allows("null") ? undefined : value;
}

/** Gives absent properties their defaults, in a copy. Union branches are left alone: which one applies is unknown. */
export function defaultsFiller(root: JsonSchema): (args: JsonObject) => JsonObject {
  if (!subschemas(root).some(({ schema }) => "default" in schema)) return (args) => args;
  const plans = new Map<JsonSchema, { parts: JsonSchema[]; defaults: [string, unknown][] }>();

  const fill = (value: unknown, schema: unknown): unknown => {
    if (typeof value !== "object" || value === null || !isObject(schema)) return value;
    let plan = plans.get(schema);
    if (!plan) {
      const parts = partsOf(root, schema, ["allOf"]);
      const defaults = parts
        .flatMap((part) => Object.entries(propertiesOf(part)))
        .map(([key, property]): [string, unknown] => [key, defaultOf(root, property)])
        .filter(([, fallback]) => fallback !== undefined);
      plan = { parts, defaults };
      plans.set(schema, plan);
    }
    const { parts, defaults } = plan;
    if (Array.isArray(value)) {
      return value.map((item, index) => parts.reduce((filled, part) => fill(filled, itemAt(part, index)), item));
    }
    const entries = Object.entries(value);
    for (const entry of entries) {
      if (typeof entry[1] !== "object") continue;
      for (const part of parts) entry[1] = fill(entry[1], propertyAt(part, entry[0]));
    }
    for (const [key, fallback] of defaults) {
      if (getOwn(value as JsonObject, key) !== undefined) continue;
      entries.push([key, typeof fallback === "object" ? structuredClone(fallback) : fallback]);
    }
    return Object.fromEntries(entries);
  };
  return (args) => fill(args, root) as JsonObject;
}
