import {
  getOwn,
  groupBy,
  isObject,
  isSameJson,
  type JsonObject,
  mapValues,
  type Path,
  valueAt,
} from "../../base/json.ts";
import { listSome } from "../../base/wording.ts";
import type { ApiDef } from "../../model/definition.ts";
import { slotsWithin, wholeSlotOf } from "../../model/slots.ts";
import { objectAt } from "../../openapi/document.ts";
import { propertiesOf, requiredOf } from "../../schema/structure.ts";
import type { Winner } from "./follower.ts";
import { isSameInOrder, type Merged, merge, rulesOf, type Versions } from "./merge.ts";

// An argument of an `http` tool stands in three places: a property, `required`, and a slot. They are merged as one.

export type Fixed = Partial<Pick<ApiDef, "headers" | "query">> | undefined;

/** Merges an `http` tool. `fixed` is its `[apis]` table. */
export function mergeRequest(given: Versions, fixed: Fixed, winner: Winner): Merged {
  if (isSameInOrder(given.base, given.theirs)) return { keys: given.ours, clashes: [] };
  if (isSameInOrder(given.base, given.ours))
    return { keys: withoutFixed(given.theirs, fixed, [given.ours]), clashes: [] };
  const { versions, taken } = inOurTerms(given, fixed);
  const { base, ours, theirs } = versions;
  const merged = withSuccessorsAsClashes(merge(versions, winner), versions, winner);
  const known = new Set([...strayArguments(ours), ...strayArguments(theirs)]);
  const straysIn = (keys: JsonObject): string[] => strayArguments(keys).filter((name) => !known.has(name));
  const strays = straysIn(merged.keys);
  const clashes = [...merged.clashes];
  for (const name of new Set([...taken, ...(clashes.length > 0 ? [] : strays)])) {
    const [locked, own, next] = [base, ours, theirs].map((keys) => keys && argumentOf(keys, name));
    clashes.push({ path: propertyPath(name), locked: base && { value: locked }, ours: own, theirs: next });
  }
  const side = versions[winner];
  const keys = strays.reduce((edited, name) => withArgumentOf(side, name, edited, [ours, theirs]), merged.keys);
  if (taken.length + straysIn(keys).length === 0) return { keys, clashes };
  return { keys: { ...keys, http: side.http, input_schema: side.input_schema }, clashes };
}

/**
 * The origin's new arguments, if it has dropped one that the user keeps from callers, as by pinning it. Any of them may be
 * that one under a new name, and nothing in a spec says which.
 */
export function successorsOf({ base, ours, theirs }: Versions): { hidden: string[]; successors: string[] } {
  if (!base) return { hidden: [], successors: [] };
  const onlyIn = (keys: JsonObject, ...others: JsonObject[]): string[] =>
    Object.keys(propertiesOf(objectAt(keys, "input_schema"))).filter(
      (name) => !others.some((other) => hasProperty(other, name)),
    );
  const hidden = onlyIn(base, ours, theirs).filter((name) =>
    placesOf(base, name).every((place) => valueAt(theirs, place) === undefined),
  );
  return { hidden, successors: hidden.length > 0 ? onlyIn(theirs, base, ours) : [] };
}

function withSuccessorsAsClashes({ keys, clashes }: Merged, versions: Versions, winner: Winner): Merged {
  const { hidden, successors } = successorsOf(versions);
  const { ours, theirs } = versions;
  const why = `It may be a new name for ${listSome(hidden)}, which callers cannot set`;
  const ofSuccessors = successors.map((name) => ({
    path: propertyPath(name),
    locked: { value: undefined },
    ours: undefined,
    theirs: argumentOf(theirs, name),
    why,
  }));
  const refused = winner === "ours" ? successors : [];
  return {
    keys: refused.reduce((edited, name) => withArgumentOf(ours, name, edited, [theirs]), keys),
    clashes: [...clashes, ...ofSuccessors],
  };
}

/** The keys without the arguments that would replace what the `[apis]` table sends, unless `earlier` keys have them. */
export function withoutFixed(keys: JsonObject, fixed: Fixed, earlier: JsonObject[] = []): JsonObject {
  let edited = keys;
  for (const part of ["query", "headers"] as const) {
    const plain = (key: string): string => (part === "headers" ? key.toLowerCase() : key);
    const has = (table: object | undefined, key: string): boolean =>
      Object.keys(table ?? {})
        .map(plain)
        .includes(plain(key));
    for (const [key, template] of Object.entries(objectAt(keys, "http", part))) {
      const name = has(fixed?.[part], key) ? wholeSlotOf(String(template)) : undefined;
      if (name !== undefined && !earlier.some((each) => has(objectAt(each, "http", part), key)))
        edited = withArgumentOf({}, name, edited, [keys]);
    }
  }
  return edited;
}

/** The keys without the arguments that `other` lacks. */
export function withCommonArguments(keys: JsonObject, other: JsonObject): JsonObject {
  return Object.keys(propertiesOf(objectAt(keys, "input_schema")))
    .filter((name) => !hasProperty(other, name))
    .reduce((edited, name) => withArgumentOf({}, name, edited, [keys]), keys);
}

/** The origin's versions, as the user would have written them. `taken` are our new names that the origin now uses too. */
export function inOurTerms({ base, ours, theirs }: Versions, fixed: Fixed): { versions: Versions; taken: string[] } {
  const offered = withOurHeaderNames(withoutFixed(theirs, fixed, [ours, base ?? {}]), ours);
  if (!base) return { versions: { ours, theirs: offered }, taken: [] };
  const renames = renamesOf(base, ours);
  const taken = [...renames.values()].filter((name) => hasProperty(offered, name));
  for (const [from, to] of renames) if (taken.includes(to)) renames.delete(from);
  const old = renamed(withOurHeaderNames(base, ours), renames);
  let next = renamed(offered, renames);
  // No caller sees a pinned argument, so new words for it, or that it is now required, change nothing.
  for (const name of Object.keys(propertiesOf(objectAt(old, "input_schema")))) {
    if (hasProperty(ours, name) || !hasProperty(next, name)) continue;
    const places = placesOf(next, name);
    const isPinned =
      isSameJson(places, placesOf(old, name)) && places.every((place) => valueAt(ours, place) !== undefined);
    const rulesIn = (keys: JsonObject): JsonObject => rulesOf(objectAt(keys, ...propertyPath(name)));
    if (isPinned && isSameJson(rulesIn(old), rulesIn(next))) next = withArgumentOf(old, name, next, []);
  }
  return { versions: { base: old, ours, theirs: next }, taken };
}

function withOurHeaderNames(keys: JsonObject, ours: JsonObject): JsonObject {
  const headers = Object.entries(objectAt(keys, "http", "headers"));
  return headers.length === 0
    ? keys
    : withValue(keys, ["http", "headers"], spelledAs(objectAt(ours, "http", "headers"), headers));
}

/** Headers under our spelling of their names, whose case means nothing. */
export function spelledAs(ours: JsonObject, headers: [string, unknown][]): JsonObject {
  const names = new Map(Object.keys(ours).map((name) => [name.toLowerCase(), name]));
  return Object.fromEntries(headers.map(([name, value]) => [names.get(name.toLowerCase()) ?? name, value]));
}

/** An argument was renamed where its slot has given way to that of a new one. */
function renamesOf(base: JsonObject, ours: JsonObject): Map<string, string> {
  const onlyIn = (keys: JsonObject, other: JsonObject) =>
    groupBy(
      slotsOf(keys).filter(({ name }) => hasProperty(keys, name) && !hasProperty(other, name)),
      ({ path }) => JSON.stringify(path),
    );
  const fresh = onlyIn(ours, base);
  return new Map(
    [...onlyIn(base, ours)].flatMap(([place, old]) => {
      const now = fresh.get(place) ?? [];
      return now.length === old.length ? old.map(({ name }, at) => [name, now[at]?.name ?? name] as const) : [];
    }),
  );
}

function renamed(keys: JsonObject, renames: ReadonlyMap<string, string>): JsonObject {
  if (renames.size === 0) return keys;
  const to = (name: string): string => renames.get(name) ?? name;
  const inTemplates = (value: unknown): unknown => {
    if (typeof value === "string") return value.replace(/(?<!\{)\{([^{}]+)\}/g, (_slot, name) => `{${to(name)}}`);
    return isObject(value) ? mapValues(value, inTemplates) : value;
  };
  const schema = objectAt(keys, "input_schema");
  const properties = Object.fromEntries(Object.entries(propertiesOf(schema)).map(([name, each]) => [to(name), each]));
  const required = schema.required === undefined ? {} : { required: requiredOf(schema).map(to) };
  return { ...keys, http: inTemplates(keys.http), input_schema: { ...schema, properties, ...required } };
}

function propertyPath(name: string): string[] {
  return ["input_schema", "properties", name];
}

function hasProperty(keys: JsonObject, name: string): boolean {
  return valueAt(keys, propertyPath(name)) !== undefined;
}

function slotsOf(keys: JsonObject): { name: string; path: Path }[] {
  return Object.entries(objectAt(keys, "http")).flatMap(([part, value]) =>
    slotsWithin(value, ["http", part], part !== "body"),
  );
}

function placesOf(keys: JsonObject, name: string): Path[] {
  return slotsOf(keys).flatMap((slot) => (slot.name === name ? [slot.path] : []));
}

/** Names that are a property and no slot, or a slot or required and no property. */
function strayArguments(keys: JsonObject): string[] {
  const schema = objectAt(keys, "input_schema");
  const slots = slotsOf(keys).map(({ name }) => name);
  return [
    ...Object.keys(propertiesOf(schema)).filter((name) => !slots.includes(name)),
    ...[...slots, ...requiredOf(schema)].filter((name) => !hasProperty(keys, name)),
  ];
}

/** All that the keys say of an argument, for a conflict to show. */
function argumentOf(keys: JsonObject, name: string): JsonObject | undefined {
  if (!hasProperty(keys, name)) return undefined;
  const required = requiredOf(objectAt(keys, "input_schema")).includes(name);
  return {
    required,
    in: placesOf(keys, name).map((place) => place.join(".")),
    ...objectAt(keys, ...propertyPath(name)),
  };
}

/** `keys` with one argument as `side` has it, at each place where one of `senders` sends it. */
function withArgumentOf(side: JsonObject, name: string, keys: JsonObject, senders: JsonObject[]): JsonObject {
  const places = senders.flatMap((each) => placesOf(each, name));
  const styles = places.flatMap(([, part, key = ""]) =>
    part === "query" || part === "form" ? [["http", "styles", key]] : [],
  );
  const now = requiredOf(objectAt(keys, "input_schema"));
  const isRequired = requiredOf(objectAt(side, "input_schema")).includes(name);
  const required = isRequired ? [...new Set([...now, name])] : now.filter((each) => each !== name);
  return [propertyPath(name), ...places, ...styles].reduce(
    (edited, place) => withValue(edited, place, valueAt(side, place)),
    withValue(keys, ["input_schema", "required"], required.length > 0 ? required : undefined),
  );
}

/** A copy with one value set or removed. A part of the request that this empties goes too. */
function withValue(table: JsonObject, [first, ...rest]: Path, value: unknown): JsonObject {
  const key = String(first);
  const inner = rest.length === 0 ? value : withValue(objectAt(getOwn(table, key)), rest, value);
  const isEmptied = rest.length > 0 && key !== "properties" && Object.keys(inner as JsonObject).length === 0;
  if (inner !== undefined && !isEmptied) return { ...table, [key]: inner };
  return Object.fromEntries(Object.entries(table).filter(([each]) => each !== key));
}
