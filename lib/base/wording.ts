/** With one of these for a plain space, a wrong value looks right. */
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f]/g;

/** A value as JSON, short enough for a message. */
export function quote(value: unknown, maxLength = 80): string {
  // Each value takes a character at least, so nothing after this many is shown, and a huge value is never written out.
  let room = maxLength;
  const start = (_key: string, item: unknown): unknown => {
    if (item !== undefined && room-- < 0) return null;
    if (typeof item === "string" || Array.isArray(item)) return item.slice(0, maxLength + 1);
    if (typeof item !== "object" || item === null) return item;
    const keys = Object.keys(item);
    if (keys.length <= maxLength) return item;
    return Object.fromEntries(keys.slice(0, maxLength).map((key) => [key, item[key as keyof object]]));
  };
  return clip(JSON.stringify(value, start)?.replace(ODD_SPACE, escapeOf) ?? String(value), maxLength);
}

export function escapeOf(codeUnit: string): string {
  return `\\u${codeUnit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function clip(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1).toWellFormed()}…` : text;
}

/** `a, b, c and 4 more`. */
export function listSome(items: readonly string[], most = 8): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${formatCount(items.length - most)} more` : shown;
}

/** A line about some items, or none when there are none. */
export function lineAbout(items: readonly string[], line: (list: string) => string): string[] {
  return items.length > 0 ? [line(listSome(items))] : [];
}

/** `toLocaleString` would load locale data, which costs milliseconds at start-up. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

export function messageOf(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error);
  if ("message" in error && typeof error.message === "string") return error.message || String(error);
  try {
    return quote(error, 1000);
  } catch {
    return "a value that cannot be shown was thrown";
  }
}

/** True when one insertion, deletion, replacement or swap of neighbours turns `a` into `b`. */
export function isNearMiss(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const sameAfter = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && sameAfter(2, 2);
  return swapped || sameAfter(1, 1) || sameAfter(1, 0) || sameAfter(0, 1);
}

/** A near miss, or the same words in another case style: `inputSchema` for `input_schema`. */
export function isMisspelling(name: string, real: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  return isNearMiss(name, real) || (name !== real && letters(name) === letters(real));
}

/** The near miss of a wrong name if there is one, else the names that would do. */
export function suggest(name: string, known: readonly string[]): string {
  const near = known.find((other) => isMisspelling(name, other));
  if (near !== undefined) return `did you mean ${quote(near)}?`;
  return known.length > 0 ? `use one of: ${listSome(known, 12)}` : "none is defined";
}

/** A clause as a sentence of its own. */
export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${/[.?]$/.test(clause) ? "" : "."}`;
}
