import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { stringifyExactly } from "../../base/numbers.ts";
import type { HttpDef } from "../../model/definition.ts";
import { wholeSlotOf } from "../../model/slots.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import { argumentOf, fillOnce, refusal } from "../arguments.ts";
import { type Chunk, fillChunks } from "./bytes.ts";
import { JSON_TYPE, multipartBody } from "./multipart.ts";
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
  refuseEmptyFields(http, args);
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

/** A field with no items is not sent at all, so a write that means to clear it would leave it as it was. */
function refuseEmptyFields({ form, multipart, styles }: HttpDef, args: JsonObject): void {
  for (const [key, entry] of Object.entries(form ?? multipart ?? {})) {
    const { content, type = "" } = typeof entry === "object" ? entry : { content: String(entry) };
    const name = wholeSlotOf(content, false);
    const value = name && argumentOf(args, name);
    if (!name || typeof value !== "object" || Object.keys(value as object).length > 0) continue;
    const isSentAsJson = Array.isArray(value) ? JSON_TYPE.test(type) : !form || !getOwn(styles, key);
    if (!isSentAsJson) throw refusal(name, "is empty, which a form cannot say. Give it a value, or leave it out");
  }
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
