import type { JsonObject } from "../base/json.ts";
import { isLongInteger, LongNumber } from "../base/numbers.ts";
import { type Fault, MOST_FAULTS } from "./issues.ts";
import { Place } from "./place.ts";
import { type JsonSchema, listOf, typesOf } from "./structure.ts";

export const MAX_DEPTH = 64;
/** Of `$ref`s and combinators that apply to one value. */
export const LONGEST_CHAIN = 500;

export function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  return (
    typeof value === "object" &&
    value !== null &&
    (room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1)))
  );
}

/** From here up, JSON writers use an exponent, so the sender meant an approximate number. */
const EXPONENT_FORM = 1e21;
const BEYOND = `is beyond ±${Number.MAX_SAFE_INTEGER}, where integers get rounded; only a string can carry it`;

/** Whether a long number may stand at a place. */
type KeepsLong = (text: string, place: Place) => boolean;

/** A request or a command line is text, so it can carry a 64-bit integer where the schema asks for one. */
export const keepsLongInteger: KeepsLong = (text, place) =>
  isLongInteger(text) &&
  place.parts.some((part) => typesOf(part)?.some((type) => type === "integer" || type === "number"));

/** The largest signed and unsigned 64-bit integers and the smallest, by the double that each is read as. */
const ENDS_OF_64_BITS = new Map([2n ** 63n - 1n, 2n ** 64n - 1n, -(2n ** 63n)].map((end) => [Number(end), end]));

/** A long integer is validated as the nearest double. This is a keyword that might then pass it wrongly. */
function undecidedKeyword(text: string, { parts }: Place): string | undefined {
  const [exact, rounded] = [BigInt(text), Number(text)];
  const end = ENDS_OF_64_BITS.get(rounded);
  const isWithin64Bits = end !== undefined && (end > 0 ? exact <= end : exact >= end);
  for (const part of parts) {
    if (Number(part.multipleOf) > 1) return "multipleOf";
    if (listOf(part.enum).includes(rounded)) return "enum";
    if (part.const === rounded) return "const";
    if (part.maximum === rounded && !(isWithin64Bits && rounded > 0)) return "maximum";
    if (part.minimum === rounded && !(isWithin64Bits && rounded < 0)) return "minimum";
  }
  return undefined;
}

/** What JSON Schema would accept but we cannot pass on faithfully: rounded numbers, and nesting without end. */
export function unfaithfulValues(schema: JsonSchema, root: unknown, keepsLong?: KeepsLong): Fault[] {
  const faults: Fault[] = [];
  if (isPlain(root, MAX_DEPTH)) return faults;
  const path: (string | number)[] = [];
  const budget = { patternSteps: 0 };
  /** The place at each step of `path`, worked out only when a large number asks. */
  const places: Place[] = [];
  const placeAt = (depth: number): Place => {
    places[depth] ??= depth === 0 ? new Place(schema) : placeAt(depth - 1).child(path[depth - 1] ?? "", budget);
    return places[depth];
  };
  const visit = (value: unknown): void => {
    if (value instanceof LongNumber) {
      const message = isLongInteger(value.text)
        ? BEYOND
        : "has more digits than a number can hold; only a string can carry it";
      const isKept = keepsLong?.(value.text, placeAt(path.length));
      const keyword = isKept && keepsLong === keepsLongInteger && undecidedKeyword(value.text, placeAt(path.length));
      if (!isKept) faults.push({ path: [...path], message });
      if (keyword)
        faults.push({ path: [...path], message: `has too many digits to be checked against its ${keyword}` });
      return;
    }
    // It may have been rounded on its way here.
    if (
      typeof value === "number" &&
      Math.abs(value) > Number.MAX_SAFE_INTEGER &&
      !isApproximate(value, placeAt(path.length))
    )
      faults.push({ path: [...path], message: BEYOND });
    if (typeof value !== "object" || value === null) return;
    if (path.length >= MAX_DEPTH) {
      faults.push({ path: path.slice(0, 1), message: `is nested deeper than the limit of ${MAX_DEPTH} levels` });
      return;
    }
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const item = (value as JsonObject)[key];
      if (typeof item === "string") continue;
      path.push(key);
      visit(item);
      if (places.length > path.length) places.pop();
      path.pop();
      if (faults.length >= MOST_FAULTS) return;
    }
  };
  visit(root);
  return faults;
}

/** The quick look that nearly every value passes: it has no large number, and is not too deep. */
function isPlain(value: unknown, room: number): boolean {
  if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  if (typeof value !== "object" || value === null) return true;
  if (room === 0 || value instanceof LongNumber) return false;
  if (Array.isArray(value)) {
    for (const item of value) if (!isPlain(item, room - 1)) return false;
  } else for (const key in value) if (!isPlain((value as JsonObject)[key], room - 1)) return false;
  return true;
}

function isApproximate(value: number, place: Place): boolean {
  if (!Number.isFinite(value) || !place.allows("number")) return false;
  // A round number, such as 1e18, where the schema asks for a number and so for a double.
  return Math.abs(value) >= EXPONENT_FORM || (Number(value.toPrecision(15)) === value && !place.allows("string"));
}
