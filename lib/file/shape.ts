import { formatPath, isObject, type JsonObject, type Path, valueAt } from "../base/json.ts";
import { isMisspelling, quote, sentence } from "../base/wording.ts";
import { ENTRY_KINDS, entryShapes, fileSchema, topKeys } from "../model/file-schema.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { TOP_KEYS } from "../model/keys/top.ts";
import { check } from "../precompiled/file-schema.js";
import { faultsOf } from "../schema/precompiled-faults.ts";
import type { FileTables } from "./tables.ts";

const MOST_FINDINGS = 5000;
export const MOVE_UP = "In TOML a key belongs to the table above it. Move it up, to just below [[tool]].";

function isInEntry([top]: Path): boolean {
  return ENTRY_KINDS.some((kind) => kind === top);
}

/** A place in the file as a message names it: by the entry's name where there is one. */
export function describePath(document: object, path: Path): string {
  const name = isInEntry(path) && path.length > 1 ? valueAt(document, [...path.slice(0, 2), "name"]) : undefined;
  return typeof name === "string" && path.length > 2 ? `${name}: ${formatPath(path.slice(2))}` : formatPath(path);
}

/** Holds the file to its schema. Each wrong value is reported and taken out, so that the rest can still be checked. */
export function checkShape(document: JsonObject, findings: Finding[]): FileTables {
  // A pass reports a bounded number of faults, so a file with thousands takes several.
  for (let faults = faultsOf(check, document); faults.length > 0; faults = faultsOf(check, document)) {
    for (const { path, message, keyword, expected, advice } of faults) {
      const problem = advice ? expected : message;
      const code = advice ? "unknown-key" : keyword === "required" ? "missing-key" : "invalid-value";
      findings.push(errorAt(path, code, `${describePath(document, path)} ${problem}.`, fixFor(path, advice)));
    }
    for (const { path } of faults) discard(document, path);
    if (findings.length > MOST_FINDINGS) {
      findings.push(
        errorAt([], "limit", "There are too many wrong values to go on.", "Mend those shown, and run again."),
      );
      return {};
    }
  }
  return document;
}

function fixFor(path: Path, advice: string | undefined): string | undefined {
  const key = String(path.at(-1));
  if (path.length === 1 && isInEntry(path)) return `Begin each ${key} with [[${key}]], in double brackets.`;
  if (
    ["profiles", "presets"].includes(String(path[0])) &&
    (["tools", "members"].includes(key) || (!advice && path.length === 2))
  ) {
    return `A set never lists its members. Add it to each tool: ${path[0]} = [${quote(path[1])}].`;
  }
  if (path[0] === "profiles" && path.length === 3 && /^read[-_]?only$/i.test(key)) {
    return `Remove it, and give each tool that only reads profiles = [${quote(path[1])}]. Or serve with --read-only, which needs no profile.`;
  }
  if (advice && path[0] === "tool" && key in entryShapes("tool")) return MOVE_UP;
  if (advice && topKeys().some((top) => top !== "tool" && (top === key || isMisspelling(top, key)))) {
    return `In TOML a key belongs to the table above it. Move it to the top of the file, or ${advice}`;
  }
  return advice ? sentence(advice) : meaningOf(path);
}

let wholeSchema: JsonObject | undefined;

function shapeAt(path: Path): unknown {
  wholeSchema ??= fileSchema();
  return path.reduce<unknown>(
    (shape, key) =>
      valueAt(shape, typeof key === "number" ? ["items"] : ["properties", key]) ??
      valueAt(shape, ["additionalProperties"]),
    wholeSchema,
  );
}

/** The description of the nearest key on the path. */
function meaningOf(path: Path): string | undefined {
  const meanings = path.map((_key, index) => valueAt(shapeAt(path.slice(0, index + 1)), ["description"]));
  const meaning = meanings.findLast((each) => typeof each === "string");
  return meaning && `About this key: ${meaning}`;
}

/** Stands in for an entry's name or URI when that is missing or wrong, so that it is reported only once. */
export const UNNAMED = "(unnamed)";

function discard(document: JsonObject, path: Path): void {
  const isEntry = isInEntry(path);
  const isNamedEntry = valueAt(TOP_KEYS, [path[0] ?? "", "additionalProperties"]) !== false;
  const at = path.slice(0, isEntry || isNamedEntry ? 3 : 2);
  const holder = valueAt(document, at.slice(0, -1));
  const key = String(at.at(-1));
  if (Array.isArray(holder)) holder[Number(key)] = { name: UNNAMED, uri: UNNAMED };
  else if (!isObject(holder)) return;
  else if (isEntry && (key === "name" || key === "uri")) holder[key] = UNNAMED;
  // The name stays declared, or each tool that uses it would be reported too.
  else if (at.length === 2 && isNamedEntry) holder[key] = {};
  else delete holder[key];
}
