import { getOwn, isObject, isSameJson, type JsonObject, type Path, withoutUndefined } from "../../base/json.ts";
import { ANNOTATION_KEYWORDS, type JsonSchema, propertiesOf, requiredOf } from "../../schema/structure.ts";
import type { Clash, Winner } from "./follower.ts";

/** An entry's keys as the lock has them, as the file has them, and as the origin gives them now. */
export interface Versions {
  /** Without it nobody knows who changed what, so every difference is a conflict. */
  base?: JsonObject;
  ours: JsonObject;
  theirs: JsonObject;
}

export interface Merged {
  /** With the winner's value at each clash. */
  keys: JsonObject;
  clashes: Clash[];
}

/** Tables that only gather their members, so that an absent one is an empty one. */
const GROUP = /^(annotations|meta|extra|arguments|input_schema\.properties|http\.\w+)$/;
/** Keys that no origin gives, in tables that it does. */
const LOCAL = /^(http\.(auth|retries)|arguments\..+\.(values|complete))$/s;

export function isSameInOrder(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Takes each value from the side that changed it. */
export function merge(versions: Versions, winner: Winner): Merged {
  const clashes: Clash[] = [];
  const hasBase = versions.base !== undefined;
  const mergeAt = (path: Path, base: unknown, ours: unknown, theirs: unknown): unknown => {
    if (hasBase && isSameInOrder(base, theirs)) return ours;
    if (hasBase && isSameInOrder(base, ours)) return theirs;
    if (isSameJson(ours, theirs) || (hasBase ? isSameJson(base, theirs) : LOCAL.test(path.join(".")))) return ours;
    const sides = hasBase ? [base, ours, theirs] : [ours, theirs];
    const isInSchema = String(path[0]).endsWith("schema");
    if (hasBase && isInSchema && path.at(-1) === "required" && sides.every((side) => Array.isArray(side ?? [])))
      return mergedNames(...([base ?? [], ours ?? [], theirs ?? []] as [string[], string[], string[]]));
    const isTable = (side: unknown): boolean => isObject(side) || (side === undefined && GROUP.test(path.join(".")));
    const [old, own, next] = [base ?? {}, ours ?? {}, theirs ?? {}] as [JsonObject, JsonObject, JsonObject];
    if (sides.every(isTable) && !(hasBase && isInSchema && voidsOurRules(old, own, next))) {
      const entries = keysInOrder(own, next)
        .map((key) => [key, mergeAt([...path, key], getOwn(old, key), getOwn(own, key), getOwn(next, key))])
        .filter(([, value]) => value !== undefined);
      if (entries.length === 0 && sides.includes(undefined)) return undefined;
      return isInSchema
        ? withSoundRequired(path, Object.fromEntries(entries), [old, own, next])
        : Object.fromEntries(entries);
    }
    if (hasBase && isSameJson(base, ours)) return theirs;
    clashes.push({ path, locked: hasBase ? { value: base } : undefined, ours, theirs });
    return winner === "ours" ? ours : theirs;
  };
  /** One side may have removed a property that the other has made required. */
  const withSoundRequired = (
    path: Path,
    merged: JsonSchema,
    [base, ours, theirs]: [JsonSchema, JsonSchema, JsonSchema],
  ): JsonSchema => {
    const lacks = (schema: JsonSchema, name: string): boolean =>
      requiredOf(schema).includes(name) && !Object.hasOwn(propertiesOf(schema), name);
    const side = winner === "ours" ? ours : theirs;
    let { required, properties } = merged;
    for (const name of requiredOf(merged).filter(
      (each) => lacks(merged, each) && !lacks(ours, each) && !lacks(theirs, each),
    )) {
      const at = [...path, "properties", name];
      const [old, own, next] = [base, ours, theirs].map((schema) => getOwn(propertiesOf(schema), name));
      if (!clashes.some((clash) => isSameJson(clash.path, at)))
        clashes.push({
          path: at,
          locked: hasBase ? { value: old } : undefined,
          ours: own,
          theirs: next,
          why: "One side removed it, and the other requires it",
        });
      if (requiredOf(side).includes(name))
        properties = { ...(properties as JsonObject), [name]: propertiesOf(side)[name] };
      else required = requiredOf({ required }).filter((each) => each !== name);
    }
    return required === merged.required && properties === merged.properties
      ? merged
      : withoutUndefined({ ...merged, properties, required: isSameJson(required, []) ? undefined : required });
  };
  return { keys: mergeAt([], versions.base, versions.ours, versions.theirs) as JsonObject, clashes };
}

function mergedNames(base: string[], ours: string[], theirs: string[]): string[] | undefined {
  const names = [...new Set([...ours, ...theirs])].filter(
    (name) => !base.includes(name) || (ours.includes(name) && theirs.includes(name)),
  );
  return names.length > 0 ? names : undefined;
}

/** A user's `maximum` would stay in the file and stop nothing, once the origin has made the number a string. */
function voidsOurRules(base: JsonObject, ours: JsonObject, theirs: JsonObject): boolean {
  const isRetyped = !isObject(base.type ?? theirs.type) && !isSameJson(base.type, theirs.type);
  return isRetyped && !isSameJson(ours.type, theirs.type) && !isSameJson(rulesOf(base), rulesOf(ours));
}

/** A schema without the keywords that only describe. */
export function rulesOf(schema: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !ANNOTATION_KEYWORDS.includes(keyword)));
}

/** Our keys, with each new one after the key that it follows in theirs. */
function keysInOrder(ours: JsonObject, theirs: JsonObject): string[] {
  const keys = Object.keys(ours);
  let at = 0;
  for (const key of Object.keys(theirs)) {
    if (Object.hasOwn(ours, key)) at = keys.indexOf(key) + 1;
    else keys.splice(at++, 0, key);
  }
  return keys;
}
