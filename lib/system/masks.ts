import { ExpiringMap } from "../base/expiring-map.ts";
import { tryParseJson } from "../base/json.ts";
import { clip } from "../base/wording.ts";
import { hasRun, longestMatchOf, Spellings, withPlainLetters } from "./spellings.ts";

const CONTENT_TYPE = /^(text|image|audio|resource(_link)?)$/;

/** Each call has masks of its own, and a token's spellings cost more than the call. They take about 50 times its size. */
const recentSpellings = new ExpiringMap<Spellings>({ entries: 1024, bytes: 512 * 1024 });

function spellingsOf(value: string): Spellings {
  const known = recentSpellings.get(value);
  const spellings = known ?? new Spellings(value);
  if (!known) recentSpellings.set(value, spellings);
  return spellings;
}

/** Stands in for a secret, also where a dry run has not read it. */
export function placeholderOf(name: string): string {
  return `***${name}***`;
}

/** Values to keep out of text, each with the name that stands in for it. */
export class Masks {
  /** By value. Most calls never fail, so spellings are made by the first text that needs them. */
  readonly #known = new Map<string, { name: string; spellings?: Spellings }>();

  get isEmpty(): boolean {
    return this.#known.size === 0;
  }

  has(value: string): boolean {
    return this.#known.has(value);
  }

  add(name: string, value: string): void {
    if (!this.#known.has(value)) this.#known.set(value, { name });
  }

  delete(value: string): void {
    this.#known.delete(value);
  }

  /** The runs of letters in the text that may be part of a value. Where there is none, there is nothing to mask. */
  runsIn(text: string): string[] {
    const plain = withPlainLetters(text);
    return this.#spelled().flatMap(({ spellings }) => spellings.runsIn(text, plain));
  }

  /** With `isCut`, the text may also begin in the middle of a value. */
  mask(text: string, isCut = false): string {
    return this.#maskRange(text, isCut ? this.#longestMatch() : 0, text.length);
  }

  /** The masked start of a text, at a cost that does not grow with the rest. */
  excerpt(text: string, maxLength: number): string {
    // A value that starts in the part shown may end after it.
    const start = this.#maskRange(text.slice(0, maxLength + this.#longestMatch()), 0, maxLength);
    return clip(text.length > maxLength ? `${start}…` : start, maxLength);
  }

  #maskRange(text: string, from: number, to: number): string {
    let masked = "";
    let shownFrom = from;
    let last: { end: number; name: string } | undefined;
    for (const { start, end, name } of this.#find(text)) {
      if (end <= shownFrom || start >= to) continue;
      const continuesLast = last && (start < last.end || (start === last.end && name === last.name));
      if (!continuesLast) masked += text.slice(shownFrom, start) + placeholderOf(name);
      shownFrom = end;
      last = { end, name };
    }
    return masked + text.slice(shownFrom, to);
  }

  #find(text: string): { start: number; end: number; name: string }[] {
    const plain = withPlainLetters(text);
    const found = this.#spelled().flatMap(({ name, spellings }) => {
      const matches = spellings.matchesIn(text, plain);
      return matches.map(({ index, 0: match }) => ({ start: index, end: index + match.length, name }));
    });
    return found.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  #spelled(): { name: string; spellings: Spellings }[] {
    return [...this.#known].map(([value, known]) => {
      known.spellings ??= spellingsOf(value);
      return { name: known.name, spellings: known.spellings };
    });
  }

  #longestMatch(): number {
    return Math.max(0, ...[...this.#known.keys()].map(longestMatchOf));
  }
}

/** A value with its texts and keys masked. One that holds nothing to mask stays the same object. */
export function maskedValue<Value>(value: Value, masks: Masks): Value {
  // Few values hold a secret, and one search of a long text is far quicker than many of short ones.
  const runs = masks.runsIn(typeof value === "string" ? value : jsonOf(value));
  if (runs.length === 0) return value;
  const text = (shown: string): string => {
    const plain = /[\\%&]/.test(shown) ? withPlainLetters(shown) : shown;
    return runs.some((run) => hasRun(shown, plain, run)) ? masks.mask(shown) : shown;
  };
  const visit = (each: unknown): unknown => {
    if (typeof each === "string") return text(each);
    if (typeof each === "number") return text(String(each)) === String(each) ? each : text(String(each));
    if (typeof each !== "object" || each === null) return each;
    if (Array.isArray(each)) return each.map(visit);
    // A date or a long number keeps its class, unless it holds a secret.
    if ("toJSON" in each && typeof each.toJSON === "function") {
      const shown = text(jsonOf(each));
      return shown === jsonOf(each) ? each : (tryParseJson(shown) ?? shown);
    }
    const isBytes = (key: string): boolean =>
      (key === "blob" && "uri" in each) || (key === "data" && "mimeType" in each);
    const memberOf = (key: string, member: unknown): unknown => {
      if (key === "type" && CONTENT_TYPE.test(String(member))) return member;
      return isBytes(key) && typeof member === "string" ? (maskedBytes(member, masks) ?? text(member)) : visit(member);
    };
    return Object.fromEntries(Object.entries(each).map(([key, member]) => [text(key), memberOf(key, member)]));
  };
  return visit(value) as Value;
}

/** What has no JSON cannot be sent, and gets its own error later. */
function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "";
  } catch {
    return "";
  }
}

/** A file in base64, which must stay base64. `undefined` if its bytes hold nothing to mask. */
function maskedBytes(base64: string, masks: Masks): string | undefined {
  const bytes = Buffer.from(base64, "base64");
  const encoding = Buffer.from(bytes.toString()).equals(bytes) ? "utf8" : "latin1";
  const before = bytes.toString(encoding);
  const after = masks.mask(before);
  return after === before ? undefined : Buffer.from(after, encoding).toString("base64");
}
