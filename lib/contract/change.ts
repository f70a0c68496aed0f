import { canonicalJson, getOwn, type JsonObject } from "../base/json.ts";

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
}

/** A change of one entry, before it is given the entry's name. */
export type ToolChange = Omit<Change, keyof About>;

export function found(level: Impact, path: string, message: string, why: string, fix?: string): ToolChange {
  return fix === undefined ? { level, path, message, why } : { level, path, message, why, fix };
}

export function differingKeys(before: JsonObject, after: JsonObject): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (key) => canonicalJson(getOwn(before, key)) !== canonicalJson(getOwn(after, key)),
  );
}

export function worstOf(changes: readonly Change[]): Impact | undefined {
  return IMPACTS.find((level) => changes.some((change) => change.level === level));
}

export function worstFirst<T extends { level: Impact }>(items: readonly T[]): T[] {
  return IMPACTS.flatMap((level) => items.filter((item) => item.level === level));
}
