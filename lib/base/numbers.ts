// The one reader of numbers. `JSON.parse` rounds what a double cannot hold, and says nothing.

/** A double keeps any 15 digits, so only text that has more, or a huge exponent, needs a closer look. */
export const MAY_BE_LONG = /\d[\d._]{15}|\d[eE][+-]?\d{3}/;
/** Enough to tell any two doubles apart. C and its kin print them with this many digits. */
const DOUBLE_DIGITS = 17;
const DECIMAL = /^[+-]?(\d*)\.?(\d*)(?:e([+-]?\d+))?$/i;
const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];

/** A number that a double cannot hold, as it was written. Wherever nothing expects it, it is that text. */
export class LongNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toJSON(): string {
    return this.text;
  }
}

/** `0.digits × 10^exponent`, with no zero at either end of the digits. */
function decimalOf(text: string): { sign: number; digits: string; exponent: number } {
  const [, whole = "", fraction = "", exponent = "0"] = DECIMAL.exec(text) ?? [];
  const all = whole + fraction;
  const start = all.search(/[1-9]/);
  if (start === -1) return { sign: 0, digits: "", exponent: 0 };
  let end = all.length;
  while (all[end - 1] === "0") end--;
  const sign = text.startsWith("-") ? -1 : 1;
  return { sign, digits: all.slice(start, end), exponent: Number(exponent) + whole.length - start };
}

/** Orders two numbers by their text, to the last digit. */
export function compareNumbers(first: string, second: string): number {
  const [a, b] = [decimalOf(first), decimalOf(second)];
  const bySize = a.exponent - b.exponent || Number(a.digits > b.digits) - Number(a.digits < b.digits);
  return a.sign - b.sign || a.sign * bySize;
}

/** Whether reading this number as a double, and writing it again, would give another number. */
export function isLong(text: string): boolean {
  if (!MAY_BE_LONG.test(text)) return false;
  const value = Number(text);
  const printed = String(value);
  // Up to 21 digits, an integer is printed in full.
  if (printed === text || !Number.isFinite(value) || /^-?[1-9]\d{0,20}$/.test(text)) return printed !== text;
  const { digits } = decimalOf(text);
  if (digits.length > DOUBLE_DIGITS) return true;
  const hasSameDigits = (other: string): boolean => other === text || decimalOf(other).digits === digits;
  const isPrintedInFull = Math.abs(value) < Number.MAX_SAFE_INTEGER && hasSameDigits(value.toPrecision(DOUBLE_DIGITS));
  return !isPrintedInFull && !hasSameDigits(printed);
}

/** An integer beyond 2^53, written in full, as a 64-bit id is. */
export function isLongInteger(text: string): boolean {
  return /^-?[1-9]\d{15,39}$/.test(text) && !Number.isSafeInteger(Number(text));
}

/** JSON text with each chosen number replaced. The text must be valid. */
export function replaceNumbers(json: string, replace: (text: string) => string | undefined): string {
  const token = /"|-?\d[\d.eE+-]+/g;
  let [replaced, copied] = ["", 0];
  for (let found = token.exec(json); found; found = token.exec(json)) {
    if (found[0] === '"') {
      token.lastIndex = endOfString(json, found.index);
      continue;
    }
    const other = replace(found[0]);
    if (other === undefined) continue;
    replaced += json.slice(copied, found.index) + other;
    copied = token.lastIndex;
  }
  return copied === 0 ? json : replaced + json.slice(copied);
}

/** A regular expression for a whole string would run out of stack on a long one. */
export function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end !== -1; end = json.indexOf('"', end + 1)) {
    let before = end - 1;
    while (json[before] === "\\") before--;
    if ((end - before) % 2 === 1) return end + 1;
  }
  return json.length;
}

/** What a number becomes. `key` is that of the nearest object around it. */
export type Revive = (text: string, key: string) => unknown;

/** For data that is passed on: no digit is lost. */
export const asText: Revive = (text) => text;

/** For definitions. A bound such as 2^63 - 1 stays a number, the nearest one, or its schema would not be valid. */
export const asTextOrBound: Revive = (text, key) => (isBound(key) ? Number(text) : text);

export function isBound(key: unknown): boolean {
  return BOUNDS.includes(String(key));
}

/** As `JSON.parse`, but a long number goes through `revive`. With `isChosen`, those that it chooses do. */
export function parseExactly(
  json: string,
  revive: Revive = (text) => new LongNumber(text),
  isChosen?: (text: string) => boolean,
): unknown {
  const rounded: unknown = JSON.parse(json);
  if (!isChosen && !MAY_BE_LONG.test(json)) return rounded;
  const quoted = replaceNumbers(json, (text) => ((isChosen ?? isLong)(text) ? `"${text}"` : undefined));
  if (quoted === json) return rounded;
  // The two readings differ only at the chosen numbers. A reviver would take ten times as long, and recurse.
  type Holder = Record<string, unknown>;
  const root: Holder = { "": rounded };
  const stack: [Holder, Holder, string][] = [[root, { "": JSON.parse(quoted) }, ""]];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [holder, twin, outerKey] = next;
    const isList = Array.isArray(holder);
    for (const key of isList ? holder.keys() : Object.keys(holder)) {
      const [item, other, name] = [(holder as Holder)[key], twin[key], isList ? outerKey : String(key)];
      if (typeof item === "number" && typeof other === "string") (holder as Holder)[key] = revive(other, name);
      else if (typeof item === "object" && item !== null) stack.push([item as Holder, other as Holder, name]);
    }
  }
  return root[""];
}

/** `undefined` when the text is not JSON. */
export function tryParseExactly(json: string, revive?: Revive, isChosen?: (text: string) => boolean): unknown {
  try {
    return parseExactly(json, revive, isChosen);
  } catch {
    return undefined;
  }
}

/** The value with each long number in it replaced. It is the same value where it has none. */
export function mapLongNumbers(value: unknown, map: (text: string) => unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof LongNumber) return map(value.text);
  const items = Object.values(value);
  const mapped = items.map((item) => mapLongNumbers(item, map));
  if (mapped.every((item, index) => item === items[index])) return value;
  return Array.isArray(value) ? mapped : Object.fromEntries(Object.keys(value).map((key, at) => [key, mapped[at]]));
}

/** As `JSON.stringify`, but a long number is written as the number that it is. */
export function stringifyExactly(value: unknown): string {
  let mark: string | undefined;
  const marked = mapLongNumbers(value, (text) => {
    mark ??= crypto.randomUUID();
    return mark + text;
  });
  const json = JSON.stringify(marked);
  return mark === undefined ? json : json.replace(new RegExp(`"${mark}([^"]+)"`, "g"), "$1");
}
