import { escapeUnseen, type JsonObject } from "../../base/json.ts";
import { jsonLines } from "../../file/print-toml.ts";
import { withLineEndsOf } from "../../system/files.ts";
import type { Current } from "../rewrite.ts";
import { type Lock, parseLock } from "./lock.ts";
import { apiNameIn } from "./specs.ts";

/** Only the origins that the file still merges with. What is left of another must not speak for a new one of its name. */
export function lockOf({ lock: text, registry }: Current): Lock {
  const lock = parseLock(text, registry.file);
  const sources = Object.entries(registry.sources).flatMap(([name, { mirror }]) => (mirror ? [] : name));
  const only = <T>(records: Record<string, T>, names: string[]): Record<string, T> =>
    Object.fromEntries(Object.entries(records).filter(([name]) => names.includes(name)));
  return {
    ...lock,
    sources: only(lock.sources, sources),
    apis: only(lock.apis, Object.keys(registry.apis).map(apiNameIn)),
  };
}

/** By code unit, so that no locale has a say. */
export function sortedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): T[] {
  return [...items].sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}

export function sortedTable<T>(entries: Iterable<readonly [string, T]>): Record<string, T> {
  return Object.fromEntries(sortedBy(entries, ([key]) => key));
}

/** The lock's text with one origin's record replaced. Where that says the same as before, every byte stays. */
export function lockTextWith<Kind extends "sources" | "apis">(
  { lock: text }: Current,
  lock: Lock,
  kind: Kind,
  name: string,
  record: Lock[Kind][string],
): string {
  const next = JSON.stringify({
    ...lock,
    [kind]: sortedTable([...Object.entries<unknown>(lock[kind]), [name, record]]),
  });
  if (text !== undefined && next === JSON.stringify(lock)) return text;
  return withLineEndsOf(text ?? "", `${escapeUnseen(jsonLines("", JSON.parse(next) as JsonObject, "", true))}\n`);
}
