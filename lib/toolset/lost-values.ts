import type { JsonObject } from "../base/json.ts";
import type { Fault } from "../schema/issues.ts";

/** The first part of a value that JSON would write as `null` or `{}`, and so lose. */
export function lostInJson(value: unknown): Fault | undefined {
  if (typeof value === "number")
    return Number.isFinite(value) ? undefined : lost(String(value), "use null or a string");
  if (typeof value !== "object" || value === null) return undefined;
  if (value instanceof Date && Number.isNaN(value.getTime())) return lost("an invalid date", "use null or a string");
  if (typeof (value as JsonObject).toJSON === "function" || ArrayBuffer.isView(value)) return undefined;
  if (value instanceof Error) return lost("an Error", "throw it, or use its message");
  const keys = Array.isArray(value) ? value.keys() : Object.keys(value);
  if (Array.isArray(keys) && keys.length === 0) return hiddenIn(value);
  for (const key of keys) {
    const fault = lostInJson((value as JsonObject)[key]);
    if (fault) return { ...fault, path: [key, ...fault.path] };
  }
  return undefined;
}

/** A built-in object keeps its contents where JSON does not look, and has a tag that names its kind. */
function hiddenIn(value: object): Fault | undefined {
  if (value instanceof Promise) return lost("a promise", "await it");
  const kind = value instanceof RegExp ? "RegExp" : (value as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  if (kind === undefined || (value as { size?: number }).size === 0) return undefined;
  return lost(`of the type ${kind}`, "make it an object, an array or a string");
}

function lost(what: string, fix: string): Fault {
  return { path: [], message: `is ${what}, which JSON cannot hold; ${fix}` };
}
