import { isObject, type JsonObject } from "../base/json.ts";
import { MAX_MESSAGE_VALUES } from "../base/limits.ts";
import { isLongInteger, LongNumber, tryParseExactly } from "../base/numbers.ts";
import { countValues } from "../base/value-count.ts";
import { MAX_DEPTH } from "./bounds.ts";
import { MOST_FAULTS } from "./issues.ts";
import { Place } from "./place.ts";
import type { JsonSchema } from "./structure.ts";

/** JSON that was given as text, where nothing has rounded it, so that even a round 64-bit integer is exact. */
export function parseFor(place: Place, text: string): unknown {
  return isLongInteger(text) && !place.allows("number") ? new LongNumber(text) : tryParseExactly(text);
}

/**
 * Undoes the two slips that models and hosts make most: `null` for a property they mean to leave out, and JSON sent
 * inside a string. Each is mended only where the value cannot be valid as it stands.
 */
export function repairArguments(schema: JsonSchema, args: JsonObject): JsonObject {
  const budget = { patternSteps: 0 };
  let unmended = 0;
  // A string is no way round the limit on a message.
  let values = 0;
  const parsed = (text: string, place: Place): unknown => {
    values += countValues(text);
    const value = values <= MAX_MESSAGE_VALUES ? parseFor(place, text) : undefined;
    if (value !== undefined && typeof value !== "string") return value;
    unmended++;
    return text;
  };
  const repair = (given: unknown, place: Place, depth: number): unknown => {
    // Past either limit the arguments are refused whatever else is mended.
    if (depth > MAX_DEPTH || unmended > MOST_FAULTS || place.isUnconstrained) return given;
    const value = typeof given === "string" && !place.allows("string") ? parsed(given, place) : given;
    if (Array.isArray(value)) return value.map((item, index) => repair(item, place.child(index), depth + 1));
    if (!isObject(value)) return value;
    // Copied at the first change, since most objects need none.
    let mended = value;
    for (const key of Object.keys(value)) {
      const [item, inner] = [value[key], place.child(key, budget)];
      const isLeftOut = item === null && !inner.allows("null") && !place.requires(key);
      const repaired = repair(item, inner, depth + 1);
      if (repaired === item && !isLeftOut) continue;
      if (mended === value) mended = { ...value };
      if (isLeftOut) delete mended[key];
      else mended[key] = repaired;
    }
    return mended;
  };
  return repair(args, new Place(schema), 0) as JsonObject;
}
