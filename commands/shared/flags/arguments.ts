import { InputError } from "../../../lib/base/errors.ts";
import { groupBy, isObject, type JsonObject } from "../../../lib/base/json.ts";
import { tryParseExactly } from "../../../lib/base/numbers.ts";
import { quote } from "../../../lib/base/wording.ts";
import { Place } from "../../../lib/schema/place.ts";
import { parseFor } from "../../../lib/schema/repair.ts";
import type { JsonSchema } from "../../../lib/schema/structure.ts";

/** Typed text as the value that its place in the schema wants: itself where a string will do, else JSON. */
export function typedValue(text: string, place: Place): unknown {
  const parsed = place.allows("string") ? undefined : parseFor(place, text);
  return parsed === undefined ? text : parsed;
}

export function splitArguments(words: readonly string[]): [key: string, value: string][] {
  return words.map((word) => {
    const at = word.indexOf("=");
    if (at < 1) throw new InputError(`An argument is written KEY=VALUE; got ${quote(word)}.`);
    return [word.slice(0, at), word.slice(at + 1)];
  });
}

/** `KEY=VALUE` words over the `--args` object. A key that repeats, or that wants an array, collects its values. */
export function parseArguments(words: readonly string[], json: string | undefined, schema: JsonSchema): JsonObject {
  const base = json === undefined ? {} : tryParseExactly(json);
  if (!isObject(base)) throw new InputError(`--args must be a JSON object; got ${quote(json)}.`);
  const entries = [...groupBy(splitArguments(words), ([key]) => key)].map(([key, given]) => {
    const place = new Place(schema).child(key);
    const texts = given.map(([, text]) => text);
    const value = typedValue(texts[0] ?? "", place);
    const wantsList = !place.allows("string") && place.allows("array") && !Array.isArray(value);
    return [
      key,
      texts.length > 1 || wantsList ? texts.map((text, index) => typedValue(text, place.child(index))) : value,
    ];
  });
  return { ...base, ...Object.fromEntries(entries) };
}
