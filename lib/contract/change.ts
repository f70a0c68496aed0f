import { getOwn, isSameJson, type JsonObject } from "../base/json.ts";
import { quote } from "../base/wording.ts";

export const MODEL_READS_IT = "The model reads it, and may act differently.";
export const ONLY_FOR_PEOPLE = "It is only shown to people.";

export const IMPACTS = ["breaking", "caution", "safe"] as const;

/** What a change means to callers. */
export type Impact = (typeof IMPACTS)[number];

/** What a change is about, by its old name, or by its new one if it had none. A change of a whole profile has none. */
export interface About {
  tool?: string;
  prompt?: string;
  /** A URI, or a template of one. */
  resource?: string;
  /** A setting. */
  config?: string;
  skill?: string;
}

/** How a message names what a change is about. */
export function subjectOf({ tool, prompt, resource, config, skill }: About): string | undefined {
  const [kind, name] = Object.entries({ prompt, resource, config, skill }).find(([, each]) => each !== undefined) ?? [];
  return kind === undefined ? tool : `${kind} ${name}`;
}

/** One change of the contract. */
export interface Change extends About {
  level: Impact;
  /** Where in the tool, such as `input.filter.limit`. Empty for the tool itself. */
  path: string;
  message: string;
  why: string;
  fix?: string;
  /** Set when the change concerns only this profile's membership. */
  profile?: string;
  /** All that the message tells of, since it may cut that short. It goes into the id, and is not shown. */
  whole?: unknown;
}

/** A change of one entry, before it is given the entry's name. */
export type EntryChange = Omit<Change, keyof About>;

export function found(level: Impact, path: string, message: string, why: string, fix?: string): EntryChange {
  return fix === undefined ? { level, path, message, why } : { level, path, message, why, fix };
}

/** How much of two texts is the same before they part. */
export function sharedLength(a: string, b: string): number {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  return same;
}

/** Both values from shortly before they part, since that is what a reviewer must read. */
export function textChange(before: unknown, after: unknown): string {
  const [old = "", next = ""] = [before, after].map((value) =>
    typeof value === "string" ? value : JSON.stringify(value),
  );
  const same = sharedLength(old, next);
  const from = same > 30 ? same - 20 : 0;
  const show = (text: string, value: unknown): string =>
    value === undefined ? "nothing" : quote(`${from ? "…" : ""}${text.slice(from)}`, 160);
  return `changed from ${show(old, before)} to ${show(next, after)}`;
}

export function differingKeys(before: JsonObject, after: JsonObject): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => !isSameJson(getOwn(before, key), getOwn(after, key)));
}

export function worstOf(changes: readonly Change[]): Impact | undefined {
  return IMPACTS.find((level) => changes.some((change) => change.level === level));
}

export function worstFirst<T extends { level: Impact }>(items: readonly T[]): T[] {
  return IMPACTS.flatMap((level) => items.filter((item) => item.level === level));
}
