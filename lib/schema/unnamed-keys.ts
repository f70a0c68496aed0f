import { isObject, type JsonObject } from "../base/json.ts";
import { type Fault, MOST_FAULTS, unknownKey } from "./issues.ts";
import { type Budget, matchesPattern } from "./patterns/pattern.ts";
import { Place } from "./place.ts";
import { type JsonSchema, listOf, partsOf, propertiesOf, refTarget, requiredOf } from "./structure.ts";

// An object takes only the keys that its schema names, if that has `properties` and does not allow more in so many
// words. A key is named if any schema that may describe the object names it, whichever branch the object took.

interface NamedKeys {
  names: ReadonlySet<string>;
  patterns: readonly string[];
}

const ANYTHING: JsonSchema = { additionalProperties: true, items: true };

/** The top of a value, from which each place in it is found. */
export function topOf(root: JsonSchema): Place {
  return new Place(root, [root], possibleParts);
}

function possibleParts(root: JsonSchema, schema: unknown): JsonSchema[] {
  if (schema === true) return [ANYTHING];
  const found = new Set([schema].filter(isObject));
  for (const part of found) {
    const branches = [...listOf(part.anyOf), ...listOf(part.oneOf)];
    // A union's branch that takes any object must lose nothing to the names of its neighbours.
    if (!part.properties && branches.some((branch) => isFreeForm(root, branch))) return [ANYTHING];
    const dependents = Object.values({ ...(part.dependencies as object), ...(part.dependentSchemas as object) });
    const applied = [refTarget(root, part), ...listOf(part.allOf), part.if, part.then, part.else];
    for (const next of [...applied, ...branches, ...dependents]) if (isObject(next)) found.add(next);
  }
  return [...found];
}

function isFreeForm(root: JsonSchema, branch: unknown): boolean {
  return new Place(root, [branch]).allows("object") && !partsOf(root, branch).some((part) => part.properties);
}

const known = new WeakMap<Place, NamedKeys | undefined>();

/** `undefined` when an object at this place may have any key. */
export function namedKeysAt(place: Place): NamedKeys | undefined {
  if (!known.has(place)) {
    const { parts } = place;
    const isOpen =
      !parts.some((part) => part.properties) ||
      parts.some((part) => part.additionalProperties || part.unevaluatedProperties);
    const patterns = parts.flatMap((part) => Object.keys(part.patternProperties ?? {}));
    known.set(place, isOpen ? undefined : { names: namesIn(parts), patterns });
  }
  return known.get(place);
}

function namesIn(parts: readonly JsonSchema[]): Set<string> {
  const dependentsOf = (part: JsonSchema): unknown[] =>
    Object.entries({ ...(part.dependencies as object), ...(part.dependentRequired as object) }).flat(2);
  const names = parts.flatMap((part) => [
    ...Object.keys(propertiesOf(part)),
    ...requiredOf(part),
    ...dependentsOf(part),
  ]);
  return new Set(names.filter((name) => typeof name === "string"));
}

function isNamed(key: string, named: NamedKeys | undefined, budget: Budget): boolean {
  return !named || named.names.has(key) || named.patterns.some((pattern) => matchesPattern(pattern, key, budget));
}

/**
 * Finds the keys that a schema does not name. Where `onlyNamedAreUsed`, any other argument would be lost, so nothing
 * but `additionalProperties: true` lets one in.
 */
export function unnamedKeysFinder(root: JsonSchema, onlyNamedAreUsed = false): (args: JsonObject) => Fault[] {
  const top = topOf(root);
  let atTop = namedKeysAt(top);
  if (onlyNamedAreUsed) {
    const parts = partsOf(root, root);
    const isOpen = parts.some((part) => part.additionalProperties === true);
    atTop = isOpen ? undefined : { names: namesIn([...parts, ...top.parts]), patterns: [] };
  }
  return (args) => {
    const search: Search = { faults: [], path: [], patternSteps: 0 };
    searchObject(args, top, atTop, search);
    return search.faults;
  };
}

interface Search extends Budget {
  faults: Fault[];
  path: (string | number)[];
}

function searchObject(object: JsonObject, place: Place, named: NamedKeys | undefined, search: Search): void {
  for (const key in object) {
    if (search.faults.length >= MOST_FAULTS) return;
    if (!named || isNamed(key, named, search) || object[key] === undefined) searchItem(object[key], place, key, search);
    else search.faults.push(unknownKey([...search.path, key], "additionalProperties", [...named.names]));
  }
}

function searchItem(item: unknown, outer: Place, key: string | number, search: Search): void {
  if (typeof item !== "object" || item === null) return;
  if (Array.isArray(item) && !item.some((each) => typeof each === "object")) return;
  const place = outer.child(key, search);
  if (place.isUnconstrained) return;
  search.path.push(key);
  if (Array.isArray(item)) for (let at = 0; at < item.length; at++) searchItem(item[at], place, at, search);
  else searchObject(item as JsonObject, place, namedKeysAt(place), search);
  search.path.pop();
}

/** Removes the keys that a schema does not name. */
export function unnamedKeysDropper(root: JsonSchema): (args: JsonObject) => JsonObject {
  const top = topOf(root);
  const drop = (value: unknown, place: Place, budget: Budget): unknown => {
    if (typeof value !== "object" || value === null || place.isUnconstrained) return value;
    if (Array.isArray(value)) return value.map((item, index) => drop(item, place.child(index), budget));
    const named = namedKeysAt(place);
    // Copied at the first change, since most objects need none.
    let kept = value as JsonObject;
    for (const [key, item] of Object.entries(value)) {
      const isKept = isNamed(key, named, budget);
      const inner = isKept && typeof item === "object" ? drop(item, place.child(key, budget), budget) : item;
      if (isKept && inner === item) continue;
      if (kept === value) kept = { ...value };
      if (isKept) kept[key] = inner;
      else delete kept[key];
    }
    return kept;
  };
  return (args) => drop(args, top, { patternSteps: 0 }) as JsonObject;
}
