export const LEVELS = ["breaking", "caution", "safe"] as const;

export type Level = (typeof LEVELS)[number];

/** One change of the contract. */
export interface Change {
  level: Level;
  /** The tool's old name, or the name of a new one. Absent for a change of a whole profile or list. */
  tool?: string;
  /** Where in the tool, such as `input.filter.limit`. Empty for the tool itself. */
  path: string;
  message: string;
  why: string;
  fix?: string;
  /** Set when the change concerns only this profile's membership. */
  profile?: string;
}

export function worstOf(changes: readonly Change[]): Level | undefined {
  return LEVELS.find((level) => changes.some((change) => change.level === level));
}

export function worstFirst<T extends { level: Level }>(items: readonly T[]): T[] {
  return LEVELS.flatMap((level) => items.filter((item) => item.level === level));
}
