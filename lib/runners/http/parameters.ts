import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { LongNumber } from "../../base/numbers.ts";
import { quote } from "../../base/wording.ts";
import type { HttpDef, Style } from "../../model/definition.ts";
import { parseTemplate, slotsIn, wholeSlotOf } from "../../model/slots.ts";
import { Place } from "../../schema/place.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import { argumentOf, bindings, fill, type ReadVariable, refusal, textOfArgument } from "../arguments.ts";
import { chunkOf } from "./bytes.ts";

type Pair = [key: string, value: string];

/** A comma stands bare, so that one inside an item can be told from it. A URL can hold neither of the others bare. */
const DELIMITERS = { comma: ",", space: "%20", pipe: "%7C" };

interface ParameterOptions {
  styles: HttpDef["styles"];
  /** Without it, `${VAR}` is not a variable. */
  readVariable?: ReadVariable;
  /** With it, an argument that it says is base64 is sent as its bytes. */
  input?: JsonSchema;
  /** Keys that the request has beside this table's. */
  otherKeys?: readonly string[];
}

/** The entries of a query or a form, each as an encoded `key=value`. */
export function encodeParameters(table: HttpDef["query"] = {}, args: JsonObject, options: ParameterOptions): string[] {
  const { styles, readVariable, input, otherKeys = [] } = options;
  const chosenKeys: string[] = [];
  return Object.entries(table).flatMap(([key, template]) => {
    // That style is the path's, whose argument may have this name too.
    const style = getOwn(styles, key) === "slashes" ? undefined : getOwn(styles, key);
    const name = wholeSlotOf(String(template), readVariable !== undefined);
    const value = name && argumentOf(args, name);
    const files = name && input ? filesOf(name, value, new Place(input).child(name)) : [];
    if (files.length > 0) return files.map((bytes) => `${encodeURIComponent(key)}=${percentEncoded(bytes)}`);
    if (name && style === "deep") return deepPairs(key, value, name).map(encodePair);
    // With no style, an object is its JSON text.
    if (name && style && isObject(value) && !(value instanceof LongNumber)) {
      const pairs = propertyPairs(value, name);
      if (style !== "repeat") return delimited(key, pairs.flat(), style, name);
      const taken = [...Object.keys(table).filter((other) => other !== key), ...otherKeys, ...chosenKeys];
      for (const [chosen] of refuseTaken(pairs, taken, name)) chosenKeys.push(chosen);
      return pairs.map(encodePair);
    }
    const parts = parseTemplate(String(template), readVariable !== undefined);
    const texts = bindings(parts, args).map((bound) => fill(parts, bound, { readVariable }));
    const list = slotsIn(parts).find((slot) => Array.isArray(getOwn(args, slot.name)));
    return list && style && style !== "repeat"
      ? delimited(key, texts, style, list.name)
      : texts.map((text) => encodePair([key, text]));
  });
}

function encodePair([key, value]: Pair): string {
  return `${encodeURIComponent(key)}=${encodeURIComponent(value)}`;
}

/** The bytes of an argument, or of each of its items; none unless all are bytes. */
function filesOf(name: string, value: unknown, place: Place): Uint8Array[] {
  const chunks = Array.isArray(value)
    ? value.map((item, index) => chunkOf(name, item, place.child(index)))
    : [chunkOf(name, value ?? null, place)];
  return chunks.every((chunk) => typeof chunk !== "string") ? chunks : [];
}

function percentEncoded(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString("latin1");
  return text.replace(/[^\w.-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`);
}

function delimited(key: string, items: string[], style: Style, name: string): string[] {
  const delimiter = DELIMITERS[style as keyof typeof DELIMITERS];
  const encoded = items.map(encodeURIComponent);
  const split = items[encoded.findIndex((item) => item.includes(delimiter))];
  if (split !== undefined)
    throw refusal(name, `is sent with a ${style} between its items, so none can hold one; got ${quote(split)}`);
  return items.length === 0 ? [] : [`${encodeURIComponent(key)}=${encoded.join(delimiter)}`];
}

function propertyPairs(object: JsonObject, name: string): Pair[] {
  return Object.entries(object).flatMap(([key, value]) =>
    [value]
      .flat()
      .filter((item) => item !== null)
      .map((item): Pair => [textOfArgument(name, key), textOfArgument(name, item)]),
  );
}

/** `filter[size][0]=9`, as qs, PHP and Stripe read it. */
function deepPairs(key: string, value: unknown, name: string): Pair[] {
  if (value === null || value === undefined) return [];
  if (typeof value !== "object" || value instanceof LongNumber) return [[key, textOfArgument(name, value)]];
  return Object.entries(value).flatMap(([inner, item]) => {
    if (/^$|[[\]]/.test(inner))
      throw refusal(
        name,
        `is sent with brackets around its keys, so none can be empty or hold one; got ${quote(inner)}`,
      );
    if (typeof item === "object" && item !== null && Object.keys(item).length === 0)
      throw refusal(
        name,
        `has an empty ${Array.isArray(item) ? "list" : "object"} at ${quote(inner)}, which brackets cannot say`,
      );
    return deepPairs(`${key}[${textOfArgument(name, inner)}]`, item, name);
  });
}

/** Here the caller chooses the keys, and must not overrule one that the file sets. Servers read `Key[]` as `key`. */
function refuseTaken(pairs: Pair[], taken: readonly string[], name: string): Pair[] {
  const stemOf = (key: string): string => key.replace(/\[.*/s, "").trim().toLowerCase();
  const stems = new Set(taken.map(stemOf));
  const [key] = pairs.find(([each]) => stems.has(stemOf(each))) ?? [];
  if (key !== undefined) throw refusal(name, `cannot have the key ${quote(key)}, which is another parameter's`);
  return pairs;
}
