import { getOwn, type JsonObject } from "../../base/json.ts";
import { clip, quote } from "../../base/wording.ts";
import { BODY_KEYS, type HttpDef } from "../../model/definition.ts";
import { parseTemplate, slotsIn, splitUrl, wholeSlotOf } from "../../model/slots.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import { argumentOf, bindings, fill, type ReadVariable, refusal } from "../arguments.ts";
import { buildBody } from "./body.ts";
import type { Chunk } from "./bytes.ts";
import { fillHeaders, type HeaderTable, headerIn, isBlank, withHeader } from "./headers.ts";
import { encodeParameters } from "./parameters.ts";

const PATH_SHOWN = 500;

export interface HttpRequest {
  method: string;
  url: string;
  headers: HeaderTable;
  body: Chunk[] | undefined;
}

/** The request that a call sends, but for `auth`. The registry has made sure that no slot stands in the origin. */
export function buildRequest(
  http: HttpDef,
  input: JsonSchema,
  args: JsonObject,
  readVariable: ReadVariable,
): HttpRequest {
  const { address, query: inlineQuery } = splitUrl(http.url);
  const otherKeys = [...new URLSearchParams(inlineQuery).keys()];
  const query = [
    ...inlineQuery.split("&").flatMap((entry) => fillInlineQuery(entry, args, readVariable)),
    ...encodeParameters(queryOf(http, args, readVariable), args, { styles: http.styles, readVariable, otherKeys }),
  ];
  const path = fillAddress(address, args, readVariable, http.styles);
  const headers = fillHeaders(http, args, readVariable);
  const body = buildBody(http, input, args, headerIn(headers, "Content-Type"));
  return {
    method: methodOf(http),
    url: query.length > 0 ? `${path}${path.includes("?") ? "&" : "?"}${query.join("&")}` : path,
    headers: withHeader(headers, "Content-Type", body?.type),
    body: body?.chunks,
  };
}

/** A request for a message: the path that was sent, with variables unread, since they may be secret. */
export function describeRequest(http: HttpDef, args: JsonObject): string {
  const path = fillAddress(splitUrl(http.url).address, args, (name) => `\${${name}}`, http.styles);
  return `${methodOf(http)} ${clip(path, PATH_SHOWN)}`;
}

export function methodOf(http: HttpDef): string {
  return http.method?.toUpperCase() ?? (BODY_KEYS.some((key) => http[key] !== undefined) ? "POST" : "GET");
}

/** Where the tool's own entry lacks its argument, the API's is sent. */
function queryOf(http: HttpDef, args: JsonObject, readVariable: ReadVariable): HttpDef["query"] {
  const isWrite = /^(POST|PUT|PATCH|DELETE)$/.test(methodOf(http));
  const entries = Object.entries(http.query ?? {}).map(([key, own]) => {
    const parts = parseTemplate(String(own), true);
    const given = isWrite ? slotsIn(parts).find(({ name }) => typeof argumentOf(args, name) === "object") : undefined;
    const isEmpty =
      given && wholeSlotOf(String(own)) && encodeParameters({ [key]: own }, args, { styles: http.styles }).length === 0;
    // Without its filter, a write would reach everything.
    if (isEmpty) throw refusal(given.name, "is empty, which a URL cannot say. Give it a value, or leave it out");
    const fallback = getOwn(http.fallbacks?.query, key);
    return [key, fallback !== undefined && bindings(parts, args).length === 0 ? fallback : own] as const;
  });
  return Object.fromEntries(entries.filter(([, template]) => !isBlank(String(template), readVariable)));
}

function fillAddress(address: string, args: JsonObject, readVariable: ReadVariable, styles: HttpDef["styles"]): string {
  const segments = address.split("/").map((segment) => {
    const parts = parseTemplate(segment, true);
    const filled = fill(parts, args, {
      readVariable,
      joinsArrays: true,
      encode: (text, name) => pathText(text, name, args, getOwn(styles, name) === "slashes"),
    });
    const [slot] = slotsIn(parts);
    // URL parsers drop or climb on these, however they are encoded.
    if (slot && /^$|(^|\/)(\.|%2e){1,2}(\/|$)/i.test(filled))
      throw refusal(slot.name, `cannot be a path segment; got ${quote(filled)}`);
    // People end a base URL with a slash as often as not.
    return parts.at(-1)?.kind === "variable" && segment !== address ? filled.replace(/\/$/, "") : filled;
  });
  return segments.join("/");
}

function pathText(text: string, name: string, args: JsonObject, keepsSlashes: boolean): string {
  if (argumentOf(args, name) === undefined) throw refusal(name, "is part of the URL's path, so it must have a value");
  // Encoded, this stays in its segment for us, but some servers decode a path before they resolve it.
  if (text.split(/[/\\]/).includes("..")) throw refusal(name, `must not climb the path with ".."; got ${quote(text)}`);
  const encoded = encodeURIComponent(text);
  return keepsSlashes ? encoded.replace(/%(2F|3A|40)/g, decodeURIComponent) : encoded;
}

/** An entry that the URL itself holds is encoded already, apart from what gets filled in. */
function fillInlineQuery(entry: string, args: JsonObject, readVariable: ReadVariable): string[] {
  const parts = parseTemplate(entry, true);
  const filling = {
    readVariable: (name: string) => encodeURIComponent(readVariable(name)),
    encode: (text: string) => encodeURIComponent(text),
  };
  return entry === "" ? [] : bindings(parts, args).map((bound) => fill(parts, bound, filling));
}
