import type { JsonObject } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { CredentialsDef, HttpDef } from "../../model/definition.ts";
import { parseTemplate, slotsIn, wholeSlotOf } from "../../model/slots.ts";
import { type Trace, traceHeaders } from "../../toolset/call-context.ts";
import { argumentOf, fillOnce, type ReadVariable, refusal } from "../arguments.ts";

/** Headers as the file spells them, which is how a dry run shows them. */
export type HeaderTable = Record<string, string>;

export const HEADER_NAME = /^[!#$%&'*+.^_`|~\w-]+$/;
/** These decide where a request goes or where it ends. */
export const ROUTING_HEADERS = /^(host|content-length|transfer-encoding|connection)$/i;

export function headerText(text: string, name: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  throw refusal(name, `goes into a header, so it must be printable ASCII on one line; got ${quote(text)}`);
}

/** Whether a template has no slot, and reads only settings that are empty, as an optional credential is by default. */
export function isBlank(template: string, readVariable: ReadVariable): boolean {
  const parts = parseTemplate(template, true);
  const variables = parts.filter((part) => part.kind === "variable");
  return (
    slotsIn(parts).length === 0 && variables.length > 0 && variables.every(({ name }) => readVariable(name) === "")
  );
}

export function hasCredential(auth: CredentialsDef, readVariable: ReadVariable): boolean {
  const given = auth.bearer ?? auth.client_id ?? `${auth.user}${auth.password}`;
  const isNamed = parseTemplate(auth.user ?? "", true).some(({ kind }) => kind === "text");
  return isNamed || !isBlank(given, readVariable);
}

/** Where the tool's own header lacks its argument, the API's is sent. */
export function fillHeaders(http: HttpDef, args: JsonObject, readVariable: ReadVariable): HeaderTable {
  const { api, headers = {}, fallbacks } = http;
  const all = [...Object.entries(headers), ...Object.entries(fallbacks?.headers ?? {})];
  const filled: HeaderTable = {};
  for (const [header, template] of all) {
    if (headerIn(filled, header) !== undefined || isBlank(template, readVariable)) continue;
    // Only with an API, since a tool with a url of its own may pass several cookies through one slot.
    const isCookie = api !== undefined && /^cookie$/i.test(header) && wholeSlotOf(template) === undefined;
    const value = fillOnce(template, args, {
      readVariable,
      joinsArrays: true,
      encode: isCookie ? cookieText : headerText,
    });
    if (value === undefined) continue;
    refuseAltered(template, value, args);
    filled[header] = value;
  }
  return filled;
}

/** HTTP drops the spaces around a header's value, and around each item of a list, which a comma would split. */
function refuseAltered(template: string, value: string, args: JsonObject): void {
  const parts = parseTemplate(template, true);
  for (const slot of slotsIn(parts)) {
    const given = argumentOf(args, slot.name);
    const item = Array.isArray(given)
      ? given.find((each) => typeof each === "string" && /,|^ | $/.test(each))
      : undefined;
    if (item !== undefined)
      throw refusal(
        slot.name,
        `is a list in a header, so no item can hold a comma, or begin or end with a space; got ${quote(item)}`,
      );
    const isAtEdge = (slot === parts[0] && value.startsWith(" ")) || (slot === parts.at(-1) && value.endsWith(" "));
    if (isAtEdge && typeof given === "string" && given !== given.trim())
      throw refusal(slot.name, `goes into a header, so it cannot begin or end with a space; got ${quote(given)}`);
  }
}

function cookieText(text: string, name: string): string {
  if (!text.includes(";")) return headerText(text, name);
  throw refusal(name, `goes into a cookie, where a semicolon would begin another; got ${quote(text)}`);
}

export function headerIn(headers: HeaderTable, name: string): string | undefined {
  return Object.entries(headers).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** A tool that sets a trace header itself keeps it, and gets neither: the two belong together. */
export function withTrace(headers: HeaderTable, trace: Trace | undefined): HeaderTable {
  if (!trace || (headerIn(headers, "traceparent") ?? headerIn(headers, "tracestate")) !== undefined) return headers;
  return { ...headers, ...traceHeaders(trace) };
}

/** Puts a header first, in place of any other spelling of it. */
export function withHeader(headers: HeaderTable, name: string, value: string | undefined): HeaderTable {
  if (value === undefined) return headers;
  const others = Object.entries(headers).filter(([key]) => key.toLowerCase() !== name.toLowerCase());
  return { [name]: value, ...Object.fromEntries(others) };
}
