import { getOwn, isObject } from "../base/json.ts";
import { Place } from "./place.ts";
import { isComposed, type JsonSchema, partsOf, propertiesOf } from "./structure.ts";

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
