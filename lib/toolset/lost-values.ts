import type { JsonObject } from "../base/json.ts";
import type { Fault } from "../schema/issues.ts";

/** Only Bun gives these a `toJSON`, so one that worked in development would fail once built. */
const JSON_ONLY_ON_BUN = ["Headers", "URLSearchParams", "FormData"];
const WRITTEN_WHOLE = /^(Array|Object|Number|String|Boolean)$/;

/** The first part of a value that JSON would write as `null` or `{}`, and so lose. */
export function lostInJson(value: unknown): Fault | undefined {
  try {
    return lostIn(value);
  } catch {
    // A cycle, or a getter that throws. Writing the value fails too, and says which.
    return undefined;
  }
}

function lostIn(value: unknown, isFromToJson = false): Fault | undefined {
  if (typeof value === "number")
    return Number.isFinite(value) ? undefined : lost(String(value), "use null or a string");
  if (typeof value !== "object" || value === null) return undefined;
  const members = value as JsonObject;
  if (typeof members.then === "function") return lost("a promise", "await it");
  // Unlike `instanceof`, this knows the objects of another realm.
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind === "Date") return Number.isNaN(Number(value)) ? lost("an invalid date", "use null or a string") : undefined;
  if (ArrayBuffer.isView(value) && /int\d/i.test(kind)) return undefined;
  if (typeof members.toJSON === "function" && !isFromToJson && !JSON_ONLY_ON_BUN.includes(kind))
    return lostIn(members.toJSON(), true);
  if (kind === "Error" || value instanceof Error) return lost("an Error", "throw it, or use its message");
  if (hidesContents(members, kind)) return lost(`of the type ${kind}`, "make it an object, an array or a string");
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const fault = lostIn(members[key]);
    if (fault) return { ...fault, path: [key, ...fault.path] };
  }
  return undefined;
}

/** A built-in object keeps its contents where JSON does not look. */
function hidesContents(value: JsonObject, kind: string): boolean {
  if (WRITTEN_WHOLE.test(kind)) return false;
  if (kind === "Map" || kind === "Set") return value.size !== 0;
  return Object.keys(value).length === 0 && value.length !== 0;
}

function lost(what: string, fix: string): Fault {
  return { path: [], message: `is ${what}, which JSON cannot hold; ${fix}` };
}

/** A log must not fail its call, so there what JSON would lose is put another way. */
export function forLog(data: unknown): unknown {
  const kept = (_key: string, value: unknown): unknown => {
    if (value instanceof Error) return value.message;
    if (value instanceof Map || value instanceof Set) return [...value];
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  };
  try {
    // This goes first, since it stops at a cycle's first turn.
    const json = JSON.stringify(data, kept);
    return lostInJson(data) ? JSON.parse(json) : data;
  } catch {
    return data;
  }
}
