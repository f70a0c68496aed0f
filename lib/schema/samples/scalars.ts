import { getOwn } from "../../base/json.ts";
import { Pattern } from "../patterns/pattern.ts";
import type { Term } from "../patterns/syntax.ts";
import { numbersOf, type Shape, sizesOf } from "./shapes.ts";

/** Gives an integer from `least` to `most`. */
export type Dice = (least: number, most: number) => number;

export const LONGEST = 10_000;
const LONG_TEXT = 1000;

export function pick<T>(dice: Dice, items: readonly T[]): T | undefined {
  return items[dice(0, Math.max(0, items.length - 1))];
}

const TEXTS = [
  "a",
  "",
  " ",
  "é日本😀",
  `it's "a" \\`,
  "100% (a+[",
  "a\nb",
  "constructor",
  "0",
  "-1",
  "A b, c",
  "a/b.c",
];
const CHARACTERS = [..."abcxyzABZ0129 _-.,:;@#%&*+?()[]{}<>'\"\\|=$\t\néß日😀"];

// Each host and address is one that is reserved, so that a tool which connects to it reaches nobody.
const URLS = ["https://example.invalid/", "https://example.invalid", "http://example.invalid:8080/a%20b?c=d&e#f"];
const TIMES = ["12:00:00Z", "00:00:00Z", "23:59:59.999+14:00"];
const DATE_TIMES = ["2024-01-15T12:00:00Z", "1970-01-01T00:00:00Z", "2024-02-29T23:59:59.999+14:00"];
const FORMATS: Readonly<Record<string, readonly string[]>> = {
  date: ["2024-01-15", "2024-02-29", "1970-01-01", "9999-12-31"],
  time: TIMES,
  "date-time": DATE_TIMES,
  "iso-time": [...TIMES, "12:00:00"],
  "iso-date-time": [...DATE_TIMES, "2024-01-15T12:00:00"],
  duration: ["P1D", "PT0S", "P1W", "P1Y2M3DT4H5M6S"],
  uri: [...URLS, "urn:example:a"],
  iri: URLS,
  url: URLS,
  "uri-reference": [...URLS, "a/b", "#a", ""],
  "uri-template": ["https://example.invalid/{id}", ""],
  email: ["a@example.invalid", "A.b+c@mail.example.invalid", "o'a@example.invalid"],
  hostname: ["example.invalid", "a-1.b.example.invalid"],
  ipv4: ["192.0.2.1", "203.0.113.255"],
  ipv6: ["2001:db8::1", "2001:DB8:0:0:0:0:0:FFFF"],
  regex: ["a", "", "^(a|b)*$", "."],
  uuid: ["123e4567-e89b-42d3-a456-426614174000", "00000000-0000-0000-0000-000000000000"],
  "json-pointer": ["/a", "", "/a~1b/0"],
  "json-pointer-uri-fragment": ["#/a", "#"],
  "relative-json-pointer": ["0/a", "1#"],
  byte: ["YQ==", "", "+/+/"],
};

function formatted(shape: Shape): readonly string[] | undefined {
  return shape
    .all("format")
    .map((name) => getOwn(FORMATS, String(name)))
    .find(Boolean);
}

function patternsOf(shape: Shape): Pattern[] {
  return shape.all("pattern").map((source) => new Pattern(String(source)));
}

/** The plainest comes first. The validator sorts out those that do not fit. */
export function edgeTexts(shape: Shape, dice: Dice): string[] {
  const { least, most } = sizesOf(shape, "Length");
  const padded = (text: string): string => text + "a".repeat(Math.min(LONGEST, Math.max(0, least - [...text].length)));
  const longest = "a".repeat(most <= LONGEST ? most : LONG_TEXT);
  const matching = patternsOf(shape).flatMap((pattern) =>
    [0, 1, 3, least, Math.ceil(least / 2), Math.min(most, 40), 2, 3].map((repeats, index) =>
      textMatching(pattern, index < 2 ? (low) => low : dice, () => repeats),
    ),
  );
  const known = formatted(shape);
  if (known) return [...known, ...(patternsOf(shape).length > 0 ? matching : [])];
  return [...TEXTS.map(padded), longest, ...matching];
}

export function randomText(shape: Shape, dice: Dice): string | undefined {
  const known = formatted(shape);
  if (known) return pick(dice, known);
  const { least, most } = sizesOf(shape, "Length");
  const pattern = pick(dice, patternsOf(shape));
  if (pattern) return textMatching(pattern, dice, () => dice(0, Math.min(least, LONGEST) + 6));
  const length = Math.min(LONGEST, most, least + dice(0, 16));
  return Array.from({ length }, () => pick(dice, CHARACTERS)).join("");
}

/** Lookarounds and backreferences are passed over, so the text may not match. */
function textMatching(pattern: Pattern, dice: Dice, repeats: () => number): string {
  let room = LONGEST;
  const write = (term: Term | undefined): string => {
    if (!term || room-- < 0) return "";
    if (term.kind === "character") return pick(dice, charactersOf(term.source, pattern.isUnicode)) ?? "";
    if (term.kind === "sequence") return term.terms.map(write).join("");
    if (term.kind === "choice") return write(pick(dice, term.terms));
    if (term.kind !== "repeat") return "";
    const length = Math.min(Math.max(term.least, repeats()), term.most, room);
    return Array.from({ length }, () => write(term.body)).join("");
  };
  return write(pattern.syntax.root);
}

const charactersBySource = new Map<string, string[]>();

function charactersOf(source: string, isUnicode: boolean): string[] {
  const key = `${isUnicode} ${source}`;
  const known = charactersBySource.get(key);
  if (known) return known;
  const one = new RegExp(`^${source}$`, isUnicode ? "u" : "");
  const found = CHARACTERS.filter((character) => one.test(character));
  for (let code = 0; code < 0x20000 && found.length === 0; code++)
    if (one.test(String.fromCodePoint(code))) found.push(String.fromCodePoint(code));
  charactersBySource.set(key, found);
  return found;
}

const INT32 = 2 ** 31 - 1;

function rangeOf(shape: Shape): { low: number; high: number; step: number | undefined } {
  const widest = shape.all("format").includes("int32") ? INT32 : Number.MAX_SAFE_INTEGER;
  return {
    low: Math.max(-widest, ...numbersOf(shape, "minimum"), ...numbersOf(shape, "exclusiveMinimum")),
    high: Math.min(widest, ...numbersOf(shape, "maximum"), ...numbersOf(shape, "exclusiveMaximum")),
    step: numbersOf(shape, "multipleOf")[0] ?? (shape.type === "integer" ? 1 : undefined),
  };
}

/** Without the noise that multiplying by 0.1 leaves, and without -0, which JSON lacks. */
function tidy(value: number): number {
  return (Number.isInteger(value) ? value : Number(value.toPrecision(15))) + 0;
}

export function edgeNumbers(shape: Shape): number[] {
  const { low, high, step } = rangeOf(shape);
  const unit = step ?? Math.min(1, (high - low) / 4);
  const inside = (bound: number, direction: 1 | -1): number[] => {
    const nearest = step ? direction * Math.ceil((direction * bound) / step) * step : bound;
    const isStated = Math.abs(bound) < Number.MAX_SAFE_INTEGER;
    return isStated ? [nearest, nearest + direction * unit] : [nearest];
  };
  const middle = step ? Math.round((low + high) / 2 / step) * step : (low + high) / 2;
  return [1, 0, -1, ...inside(low, 1), ...inside(high, -1), 0.5, 1000, unit, middle].map(tidy);
}

export function randomNumber(shape: Shape, dice: Dice): number {
  const { low, high, step } = rangeOf(shape);
  const reach = pick(dice, [10, 10, 100, 10_000, INT32]) ?? 10;
  const centre = Math.min(Math.max(0, low), high);
  const [from, to] = [Math.max(low, centre - reach), Math.min(high, centre + reach)];
  const value = from + ((to - from) * dice(0, 1000)) / 1000;
  return tidy(step ? Math.round(value / step) * step : value);
}
