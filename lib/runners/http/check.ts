import { getOwn, type JsonObject } from "../../base/json.ts";
import { quote, sentence, suggest } from "../../base/wording.ts";
import { BODY_KEYS, type HttpDef, type ToolDef } from "../../model/definition.ts";
import { HTTP_URL, hasFixedOrigin, parseTemplate, slotsIn, splitUrl, wholeSlotOf } from "../../model/slots.ts";
import { isAlwaysGiven } from "../../schema/defaults.ts";
import { Place } from "../../schema/place.ts";
import { type JsonSchema, propertiesOf } from "../../schema/structure.ts";
import type { Report } from "../runner.ts";
import { BEGIN_URL, checkAuth, checkHeaderName } from "./check-api.ts";
import { ROUTING_HEADERS } from "./headers.ts";

export function check(tool: ToolDef, reportOnTool: Report, table: JsonObject): void {
  const report: Report = (path, ...finding) => reportOnTool(["http", ...path], ...finding);
  // What the tool's API gives is checked once, at its own table.
  const own = table.http as Partial<HttpDef>;
  if (hasOneAddress(own, report)) checkAddress(own, tool.input_schema, report);
  checkHeaders(own, report);
  checkAuth(own, report);
  checkBody(tool.http as HttpDef, own, report);
  checkStyles(own, tool.input_schema, report);
}

function hasOneAddress({ api, url, path }: Partial<HttpDef>, report: Report): boolean {
  if (api !== undefined && url !== undefined)
    report(["url"], "conflicting-keys", "api and url each give the address.", "Write path in place of url.");
  else if (api === undefined && path !== undefined)
    report(["path"], "conflicting-keys", "path means nothing without api.", "Name an [apis] table, or write url.");
  else if (api === undefined && url === undefined)
    report([], "missing-key", "http has no address.", "Write url, or api and path.");
  else if (path !== undefined && !/^\/(?!\/)/.test(path))
    report(["path"], "invalid-value", `the path ${quote(path)} must begin with one /.`, "It follows the API's url.");
  else return true;
  return false;
}

function checkAddress({ url, path = "" }: Partial<HttpDef>, input: JsonSchema, report: Report): void {
  const at = [url === undefined ? "path" : "url"];
  const parts = splitUrl(url ?? path);
  const address = parseTemplate(parts.address, true);
  const inlineKeys = parts.query.split("&").map((entry) => entry.split("=")[0] ?? "");
  if (url !== undefined && !hasFixedOrigin(address)) {
    const message = "a slot stands in the URL's origin, so a caller could choose the host.";
    report(at, "unsafe-slot", message, "Finish the origin with a / before the first slot.");
  } else if (url !== undefined && !HTTP_URL.test(url)) {
    report(at, "invalid-value", `${quote(url)} is not an http(s) URL.`, BEGIN_URL);
  } else {
    for (const { name, isSwitch } of slotsIn(address)) {
      if (getOwn(propertiesOf(input), name) === undefined || (isAlwaysGiven(input, name) && !isSwitch)) continue;
      const fix = `Add "${name}" to required, or move it to query.`;
      report(at, "invalid-slot", `{${name}} is part of the path, but may be absent.`, fix);
    }
  }
  if (inlineKeys.some((key) => slotsIn(parseTemplate(key, true)).length > 0)) {
    const message = "a slot stands in a query key, so a caller could choose the parameter.";
    report(at, "unsafe-slot", message, "Write key={slot}.");
  }
}

function checkHeaders({ headers = {}, show_headers = [] }: Partial<HttpDef>, report: Report): void {
  for (const [name, value] of Object.entries(headers)) {
    if (!checkHeaderName(name, ["headers", name], report)) continue;
    if (ROUTING_HEADERS.test(name) && slotsIn(parseTemplate(value, true)).length > 0) {
      const message = `a slot in the ${name} header would let a caller redirect the request.`;
      report(["headers", name], "unsafe-slot", message, "Write a fixed value.");
    }
  }
  for (const [index, name] of show_headers.entries()) checkHeaderName(name, ["show_headers", index], report);
}

function checkBody(http: HttpDef, own: Partial<HttpDef>, report: Report): void {
  const [kind, other] = BODY_KEYS.filter((key) => http[key] !== undefined);
  if (!kind) return;
  if (other) {
    report([other], "conflicting-keys", `${kind} and ${other} each give the body.`, "Keep one of them.");
    return;
  }
  const typeIn = ({ headers = {} }: Partial<HttpDef>): [string, string] | undefined =>
    Object.entries(headers).find(([name]) => /^content-type$/i.test(name));
  // The type of a form or of parts goes before one that the API gives all its requests.
  const [header = "", type] = typeIn(kind === "form" || kind === "multipart" ? own : http) ?? [];
  const conflict = (message: string, fix: string): void =>
    report(["headers", header], "conflicting-keys", message, fix);
  if (type === undefined) {
    if (kind === "raw")
      report(
        ["raw"],
        "missing-key",
        "a raw body has no type.",
        'Add headers = { Content-Type = "text/plain" }, or another.',
      );
  } else if (kind === "body" && !/json|\{/i.test(type)) {
    conflict(`the body is sent as JSON, not as ${type}.`, "Remove the header, or send the request from a handler.");
  } else if (kind === "form" && !/x-www-form-urlencoded|\{/i.test(type)) {
    conflict(`a form is sent URL-encoded, not as ${type}.`, "Remove the header, or write raw.");
  } else if (kind === "multipart") {
    conflict("multipart sets the Content-Type, which names its boundary.", "Remove the header.");
  }
  if (/^(get|head)$/i.test(http.method ?? ""))
    report([kind], "conflicting-keys", `a ${http.method} request has no body.`, "Use query, or another method.");
  for (const [name, part] of Object.entries(http.multipart ?? {})) {
    if (typeof part === "object" && part.type !== undefined && !/^[ -~]*[/{][ -~]*$/.test(part.type))
      report(
        ["multipart", name, "type"],
        "invalid-value",
        `${quote(part.type)} is not a media type.`,
        "Write one such as image/png.",
      );
  }
}

function checkStyles(
  { styles = {}, query, form, url, path = "" }: Partial<HttpDef>,
  input: JsonSchema,
  report: Report,
): void {
  const entries = { ...query, ...form };
  for (const [key, style] of Object.entries(styles)) {
    const template = getOwn(entries, key);
    const name = wholeSlotOf(String(template));
    if (style === "slashes") {
      if (!slotsIn(parseTemplate(splitUrl(url ?? path).address, true)).some((slot) => slot.name === key))
        report(
          ["styles", key],
          "invalid-slot",
          `the path has no slot {${key}}.`,
          "slashes is named by a slot of the path.",
        );
    } else if (template === undefined) {
      const fix = `${sentence(suggest(key, Object.keys(entries)))} A style is named by the entry's key.`;
      report(["styles", key], "unknown-key", `${quote(key)} is no entry of query or form.`, fix);
    } else if (style === "deep" && name === undefined) {
      report(
        ["styles", key],
        "invalid-slot",
        "deep needs a value that is one whole slot.",
        `Write ${key} = "{${key}}".`,
      );
    } else if (
      name !== undefined &&
      !(["array", "object"] as const).some((type) => new Place(input).child(name).allows(type))
    ) {
      report(
        ["styles", key],
        "invalid-slot",
        `${name} is never an array or an object, so it has no style.`,
        "Remove it.",
      );
    }
  }
}
