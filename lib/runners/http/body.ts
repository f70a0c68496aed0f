import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { stringifyExactly } from "../../base/numbers.ts";
import type { HttpDef } from "../../model/definition.ts";
import { wholeSlotOf } from "../../model/slots.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import { argumentOf, fillOnce } from "../arguments.ts";
import { type Chunk, fillChunks } from "./bytes.ts";
import { multipartBody } from "./multipart.ts";
import { encodeParameters } from "./parameters.ts";

export interface Body {
  chunks: Chunk[];
  /** Its Content-Type, where the headers' is missing or cannot be right. */
  type?: string;
}

const FORM = "application/x-www-form-urlencoded";

/** `givenType` is the Content-Type among the headers, which may be one that the API gives all its requests. */
export function buildBody(http: HttpDef, input: JsonSchema, args: JsonObject, givenType?: string): Body | undefined {
  const { body, form, multipart, raw, styles } = http;
  if (multipart) return multipartBody(multipart, input, args);
  if (form) {
    const chunks = [encodeParameters(form, args, { styles, input }).join("&")];
    return { chunks, type: givenType?.toLowerCase().includes(FORM) ? undefined : FORM };
  }
  if (raw !== undefined) {
    const name = wholeSlotOf(raw, false);
    const isAbsent = name !== undefined && argumentOf(args, name) === undefined;
    return isAbsent ? undefined : { chunks: fillChunks(raw, input, args) };
  }
  const json = fillJson(body, args, true);
  if (json === undefined) return undefined;
  return { chunks: [stringifyExactly(json)], type: givenType === undefined ? "application/json" : undefined };
}

/** `undefined` for what is dropped. A table that lost all its entries is, since `{}` would often clear a field. */
function fillJson(template: unknown, args: JsonObject, isWholeBody = false): unknown {
  if (Array.isArray(template)) return template.map((item) => fillJson(item, args)).filter((item) => item !== undefined);
  if (isObject(template)) {
    const entries = Object.entries(template).map(([key, item]) => [key, fillJson(item, args)]);
    const isEmptied = entries.length > 0 && entries.every(([, value]) => value === undefined);
    return isEmptied && !isWholeBody ? undefined : Object.fromEntries(entries);
  }
  if (typeof template !== "string") return template;
  const name = wholeSlotOf(template, false);
  return name === undefined ? fillOnce(template, args, {}) : getOwn(args, name);
}
