import { tryParseJson } from "../base/json.ts";
import { clip } from "../base/wording.ts";
import { longestMatchOf, Spellings, withPlainLetters } from "./spellings.ts";

const CONTENT_TYPE = /^(text|image|audio|resource(_link)?)$/;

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

  /** A quick test that is never wrong when it says no. */
  mayBeIn(text: string): boolean {
    const plain = withPlainLetters(text);
    for (const [value, known] of this.#known) {
      known.spellings ??= new Spellings(value);
      if (known.spellings.mayBeIn(text, plain)) return true;
    }
    return false;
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
    const found = [...this.#known].flatMap(([value, known]) => {
      known.spellings ??= new Spellings(value);
      const matches = known.spellings.matchesIn(text, plain);
      return matches.map(({ index, 0: match }) => ({ start: index, end: index + match.length, name: known.name }));
    });
    return found.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  #longestMatch(): number {
    return Math.max(0, ...[...this.#known.keys()].map(longestMatchOf));
  }
}

/** A value with its texts and keys masked. One that holds nothing to mask stays the same object. */
export function maskedValue<Value>(value: Value, masks: Masks): Value {
  const text = (plain: string): string => (masks.mayBeIn(plain) ? masks.mask(plain) : plain);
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
      return isBytes(key) && typeof member === "string" ? maskedBytes(member, text) : visit(member);
    };
    return Object.fromEntries(Object.entries(each).map(([key, member]) => [text(key), memberOf(key, member)]));
  };
  // Few values hold a secret, and one search of a long text is far quicker than many of short ones.
  return masks.mayBeIn(typeof value === "string" ? value : jsonOf(value)) ? (visit(value) as Value) : value;
}

/** What has no JSON cannot be sent, and gets its own error later. */
function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "";
  } catch {
    return "";
  }
}

/** A file in base64, which must stay base64. */
function maskedBytes(base64: string, mask: (text: string) => string): string {
  const bytes = Buffer.from(base64, "base64");
  const encoding = Buffer.from(bytes.toString()).equals(bytes) ? "utf8" : "latin1";
  const before = bytes.toString(encoding);
  const after = mask(before);
  return after === before ? base64 : Buffer.from(after, encoding).toString("base64");
}
