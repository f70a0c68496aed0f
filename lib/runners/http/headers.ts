import type { JsonObject } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { HttpDef } from "../../model/definition.ts";
import { wholeSlotOf } from "../../model/slots.ts";
import { type Trace, traceHeaders } from "../../toolset/call-context.ts";
import { fillOnce, type ReadVariable, refusal } from "../arguments.ts";

/** Headers as the file spells them, which is how a dry run shows them. */
export type HeaderTable = Record<string, string>;

export function headerText(text: string, name: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  throw refusal(name, `goes into a header, so it must be printable ASCII on one line; got ${quote(text)}`);
}

export function fillHeaders({ api, headers = {} }: HttpDef, args: JsonObject, readVariable: ReadVariable): HeaderTable {
  const entries = Object.entries(headers).flatMap(([header, template]) => {
    // Only with an API, since a tool with a url of its own may pass several cookies through one slot.
    const isCookie = api !== undefined && /^cookie$/i.test(header) && wholeSlotOf(template) === undefined;
    const value = fillOnce(template, args, {
      readVariable,
      joinsArrays: true,
      encode: isCookie ? cookieText : headerText,
    });
    return value === undefined ? [] : [[header, value]];
  });
  return Object.fromEntries(entries);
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
