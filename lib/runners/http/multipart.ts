import { type JsonObject, mapValues } from "../../base/json.ts";
import { LongNumber } from "../../base/numbers.ts";
import type { FilePartDef, HttpDef } from "../../model/definition.ts";
import { parseTemplate, wholeSlotOf } from "../../model/slots.ts";
import { Place } from "../../schema/place.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import { argumentOf, bindings, type Filling, fill, fillOnce } from "../arguments.ts";
import { type Chunk, chunkOf } from "./bytes.ts";
import { headerText } from "./headers.ts";

export const JSON_TYPE = /[/+]json\b/i;

interface Content {
  chunk: Chunk;
  isJson: boolean;
  /** Its place in the argument, where a null before it counts too. */
  index: number;
}

/** Written by hand because FormData rewrites line ends in a value, and cannot type a part that is no file. */
export function multipartBody(
  table: NonNullable<HttpDef["multipart"]>,
  input: JsonSchema,
  args: JsonObject,
): { chunks: Chunk[]; type: string } {
  const boundary = `toolkit-${crypto.randomUUID()}`;
  const chunks = Object.entries(table).flatMap(([key, entry]) => {
    const part: FilePartDef = typeof entry === "object" ? entry : { content: String(entry) };
    return contentsOf(part, input, args).flatMap(({ chunk, isJson, index }) => {
      const isBytes = typeof chunk !== "string";
      // Without a filename, servers take a part for a field.
      const filename = textAt(index, part.filename, args) ?? (isBytes || part.filename !== undefined ? key : undefined);
      const type =
        textAt(index, part.type, args, { encode: headerText }) ??
        (isBytes ? "application/octet-stream" : isJson ? "application/json" : undefined);
      const head = [
        `--${boundary}`,
        `Content-Disposition: form-data; name=${quoted(key)}${filename ? `; filename=${quoted(filename)}` : ""}`,
        ...(type ? [`Content-Type: ${type}`] : []),
      ];
      return [`${head.join("\r\n")}\r\n\r\n`, chunk, "\r\n"];
    });
  });
  return { chunks: [...chunks, `--${boundary}--\r\n`], type: `multipart/form-data; boundary=${boundary}` };
}

/** None for an absent argument, and one for each item of an array, unless the part's type says that it is JSON. */
function contentsOf({ content, type = "" }: FilePartDef, input: JsonSchema, args: JsonObject): Content[] {
  const name = wholeSlotOf(content, false);
  if (name === undefined) {
    const parts = parseTemplate(content);
    return bindings(parts, args).map((bound, index) => ({ chunk: fill(parts, bound, {}), isJson: false, index }));
  }
  const value = argumentOf(args, name);
  const place = new Place(input).child(name);
  const contentOf = (item: unknown, at: Place, index = 0): Content[] =>
    item === undefined || item === null
      ? []
      : [{ chunk: chunkOf(name, item, at), isJson: typeof item === "object" && !(item instanceof LongNumber), index }];
  if (!Array.isArray(value)) return contentOf(value, place);
  const items = value.flatMap((item, index) => contentOf(item, place.child(index), index));
  const isOneDocument = JSON_TYPE.test(type) && items.every(({ chunk }) => typeof chunk === "string");
  return isOneDocument ? contentOf(value, place) : items;
}

/** One name or type serves every item, and an array of them gives each its own. */
function textAt(
  index: number,
  template: string | undefined,
  args: JsonObject,
  filling: Filling = {},
): string | undefined {
  const own = mapValues(args, (value) => (Array.isArray(value) ? value[index] : value));
  return fillOnce(template ?? "", own, filling) || undefined;
}

/** As browsers do it. They leave a backslash, which some servers take to escape the closing quote. */
function quoted(text: string): string {
  return `"${text.replace(/["\\\p{Cc}]/gu, encodeURIComponent)}"`;
}
