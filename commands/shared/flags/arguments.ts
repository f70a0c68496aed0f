import { InputError } from "../../../lib/base/errors.ts";
import { getOwn, groupBy, isObject, type JsonObject } from "../../../lib/base/json.ts";
import { tryParseExactly } from "../../../lib/base/numbers.ts";
import { quote } from "../../../lib/base/wording.ts";
import { Place } from "../../../lib/schema/place.ts";
import { parseFor } from "../../../lib/schema/repair.ts";
import { type JsonSchema, propertiesOf } from "../../../lib/schema/structure.ts";

/** Typed text as the value that its place in the schema wants: itself where a string will do, else JSON. */
export function typedValue(text: string, place: Place): unknown {
  const parsed = place.allows("string") ? undefined : parseFor(place, text);
  return parsed === undefined ? text : parsed;
}

/** `import`, `diff`, `check` and `test` take a server in this place, so people try it here too. */
export function refuseServer(
  command: string,
  name: string,
  words: readonly string[],
  afterDashes: readonly string[],
): void {
  const [program = "="] = afterDashes.length > words.length ? [] : afterDashes;
  const from = program.includes("=") ? words.find((word) => /^https?:\/\//.test(word)) : "-- COMMAND";
  if (from === undefined) return;
  throw new InputError(
    `${command} takes no server: it runs what tools.toml declares. Import the server first:\n` +
      `  toolkit import --source NAME ${from === "-- COMMAND" ? from : "URL"}\n  toolkit ${command} ${name} KEY=VALUE`,
  );
}

export function splitArguments(words: readonly string[]): [key: string, value: string][] {
  return words.map((word) => {
    const at = word.indexOf("=");
    if (at < 1) throw new InputError(`An argument is written KEY=VALUE; got ${quote(word)}.`);
    return [word.slice(0, at), word.slice(at + 1)];
  });
}

type Given = [key: string, text: string];

/** `KEY=VALUE` words over the `--args` object. `a.b=1` sets a key inside `a`. */
export function parseArguments(words: readonly string[], json: string | undefined, schema: JsonSchema): JsonObject {
  const base = json === undefined ? {} : tryParseExactly(json);
  if (!isObject(base)) throw new InputError(`--args must be a JSON object; got ${quote(json)}.`);
  return withGiven(base, splitArguments(words), new Place(schema), "");
}

function withGiven(base: JsonObject, given: readonly Given[], place: Place, prefix: string): JsonObject {
  const entries = [...groupBy(given, ([key]) => outerKeyOf(key, place))].map(([key, group]) => {
    const texts = group.filter(([each]) => each === key).map(([, text]) => text);
    const inner = group.flatMap(([each, text]): Given[] => (each === key ? [] : [[each.slice(key.length + 1), text]]));
    const value = texts.length > 0 ? collected(texts, place.child(key)) : getOwn(base, key);
    if (inner.length === 0) return [key, value];
    if (value !== undefined && !isObject(value))
      throw new InputError(
        `${prefix}${key} is given as ${quote(value)}, so it cannot have the key ${quote(inner[0]?.[0])}.`,
      );
    return [key, withGiven(value ?? {}, inner, place.child(key), `${prefix}${key}.`)];
  });
  return { ...base, ...Object.fromEntries(entries) };
}

/** A dot is part of a name where the schema names it so, or where what stands before it cannot be an object. */
function outerKeyOf(key: string, place: Place): string {
  const starts = key.split(".").map((_step, index, steps) => steps.slice(0, index + 1).join("."));
  const isNamed = (name: string): boolean => place.parts.some((part) => Object.hasOwn(propertiesOf(part), name));
  const mayNest = (name: string): boolean => name === key || (name !== "" && place.child(name).allows("object"));
  const named = starts.findLast((start) => isNamed(start) && mayNest(start));
  const [first = key] = starts;
  // A key that fits a pattern or `additionalProperties` is whole, unless its start has a schema too.
  const isWhole = place.child(first).isUnconstrained && !place.child(key).isUnconstrained;
  return named ?? (mayNest(first) && !isWhole ? first : key);
}

/** A key that repeats, or that wants an array, collects its values. */
function collected(texts: readonly string[], place: Place): unknown {
  const value = typedValue(texts[0] ?? "", place);
  const wantsList = !place.allows("string") && place.allows("array") && !Array.isArray(value);
  return texts.length > 1 || wantsList ? texts.map((text, index) => typedValue(text, place.child(index))) : value;
}
