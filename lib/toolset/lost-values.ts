import type { JsonObject } from "../base/json.ts";
import { messageOf } from "../base/wording.ts";
import type { Fault } from "../schema/issues.ts";

/** Only Bun gives these a `toJSON`, so one that worked in development would fail once built. */
const JSON_ONLY_ON_BUN = ["Headers", "URLSearchParams", "FormData"];
const WRITTEN_WHOLE = ["Object", "String", "Boolean"];

/** The first part of a value that JSON would write as `null` or `{}`, and so lose. */
export function lostInJson(value: unknown): Fault | undefined {
  try {
    return lostIn(value);
  } catch {
    // A cycle, or a getter that throws. Writing the value fails too, and says which.
    return undefined;
  }
}

function lostIn(given: unknown, key: string | number = ""): Fault | undefined {
  if (typeof given !== "object" || given === null) return lossOf(given);
  if (ArrayBuffer.isView(given) && /int\d/i.test(kindOf(given))) return undefined;
  if (given instanceof Date && !Number.isNaN(given.getTime())) return undefined;
  const value = hasJsonForm(given) ? given.toJSON(String(key)) : given;
  const loss = lossOf(value);
  if (loss || typeof value !== "object" || value === null) return loss;
  for (const member of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const fault = lostIn((value as JsonObject)[member], member);
    if (fault) return { ...fault, path: [member, ...fault.path] };
  }
  return undefined;
}

/** Unlike `instanceof`, this knows the objects of another realm. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

function isError(value: unknown): value is Error {
  return value instanceof Error || kindOf(value) === "Error";
}

function isInvalidDate(value: unknown): boolean {
  return kindOf(value) === "Date" && Number.isNaN(Number(value));
}

function hasJsonForm(value: unknown): value is { toJSON(key: string): unknown } {
  const members = value as JsonObject | null | undefined;
  if (typeof members?.toJSON !== "function" || typeof members.then === "function") return false;
  return !JSON_ONLY_ON_BUN.includes(kindOf(value)) && !isInvalidDate(value);
}

/** Judges the value itself, and not its members. */
function lossOf(value: unknown): Fault | undefined {
  if (typeof value === "number")
    return Number.isFinite(value) ? undefined : lost(String(value), "use null or a string");
  if (typeof value !== "object" || value === null) return undefined;
  if (typeof (value as JsonObject).then === "function") return lost("a promise", "await it");
  if (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) return undefined;
  const kind = kindOf(value);
  if (kind === "Number") return lossOf(Number(value));
  if (isInvalidDate(value)) return lost("an invalid date", "use null or a string");
  if (isError(value)) return lost("an Error", "throw it, or use its message");
  if (!hidesContents(value as JsonObject, kind)) return undefined;
  return lost(`of the type ${kind}`, "make it an object, an array or a string");
}

/** A built-in object keeps its contents where JSON does not look. */
function hidesContents(value: JsonObject, kind: string): boolean {
  if (WRITTEN_WHOLE.includes(kind)) return false;
  if (kind === "Map" || kind === "Set") return value.size !== 0;
  return Object.keys(value).length === 0 && value.length !== 0;
}

function lost(what: string, fix: string): Fault {
  return { path: [], message: `is ${what}, which JSON cannot hold; ${fix}` };
}

/** A log must not fail its call, so there what JSON would lose is put another way. */
export function forLog(data: unknown): unknown {
  let isChanged = false;
  function kept(this: JsonObject, key: string, written: unknown): unknown {
    // An error's own `toJSON` may give the request that failed, with its credentials.
    const value = hasJsonForm(this[key]) && !isError(this[key]) ? written : this[key];
    const kind = kindOf(value);
    const isCollection = ["Map", "Set", ...JSON_ONLY_ON_BUN].includes(kind);
    if (!isCollection && kind !== "BigInt" && !lossOf(value)) return written;
    isChanged = true;
    if (isError(value)) return value.message;
    if (isCollection) return [...(value as Iterable<unknown>)];
    return ["Number", "BigInt", "Date", "RegExp"].includes(kind) ? String(value) : `[${kind}]`;
  }
  try {
    const json = JSON.stringify(data, kept);
    return isChanged ? JSON.parse(json) : data;
  } catch (error) {
    if (isError(data)) return data.message;
    return isChanged ? `[Not JSON: ${messageOf(error)}]` : data;
  }
}
