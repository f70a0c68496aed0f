import { getOwn, type Path, withoutUndefined } from "../base/json.ts";
import { quote, sentence, suggest } from "../base/wording.ts";
import { type HttpDef, isPerCaller } from "../model/definition.ts";
import { errorAt, onlyForCheck } from "../model/findings.ts";
import { hasFixedOrigin, parseTemplate, slotsWithin, splitUrl } from "../model/slots.ts";
import { callerAsVariable } from "../runners/caller-values.ts";
import { isAlwaysGiven } from "../schema/defaults.ts";
import { type JsonSchema, propertyNamesOf } from "../schema/structure.ts";
import type { LoadContext } from "./context.ts";
import { checkReference, reporterAt } from "./ways-to-run.ts";

/** A tool's `http` with what its API gives put in, so that a definition needs no other table to run. */
export function resolveHttp(http: Partial<HttpDef>, { tables }: LoadContext): HttpDef {
  const api = http.api === undefined ? undefined : getOwn(tables.apis, http.api);
  if (!api) return { ...http, url: http.url ?? http.path ?? "" };
  const { url = "" } = api;
  const inlineKeys = [...new URLSearchParams(splitUrl(http.path ?? "").query).keys()];
  const hasOwnAuthorization = Object.keys(http.headers ?? {}).some((name) => /^authorization$/i.test(name));
  const headers = behindSlots(api.headers, http.headers, (name) => name.toLowerCase());
  const query = behindSlots(api.query, http.query, (key) => key);
  return withoutUndefined({
    ...http,
    url: http.path === undefined ? url : url.replace(/\/$/, "") + http.path,
    query: overridden(api.query, http.query, (key) => key, inlineKeys),
    headers: overridden(api.headers, http.headers, (name) => name.toLowerCase()),
    fallbacks: (headers ?? query) && withoutUndefined({ headers, query }),
    auth: http.auth ?? (hasOwnAuthorization ? undefined : api.auth),
    retries: http.retries ?? api.retries,
  });
}

/**
 * `{+name}` is RFC 6570's spelling of a slot with the style `slashes`. Where no slot could stand, it is text, as it was in a
 * stored file.
 */
export function withReservedSlots(
  http: Partial<HttpDef>,
  input: JsonSchema | undefined,
  at: Path,
  { findings }: LoadContext,
): Partial<HttpDef> {
  const key = http.path === undefined ? "url" : "path";
  const written = http[key];
  if (!input || !written?.includes("{+")) return http;
  const { address } = splitUrl(written);
  const names = propertyNamesOf(input);
  const styles: HttpDef["styles"] = {};
  const respelled = address.replace(/\{\{|\{\+([^{}]+)\}/g, (token, name: string | undefined, start: number) => {
    if (name === undefined || !names.includes(name)) return token;
    const isInOrigin = key === "url" && !hasFixedOrigin(parseTemplate(`${address.slice(0, start)}{slot}`, true));
    if (isInOrigin || !isAlwaysGiven(input, name)) {
      const [why, fix] = isInOrigin
        ? ["a caller could choose the host", "Finish the origin with a / before it."]
        : [`${name} may be absent`, `Add "${name}" to required.`];
      findings.push(
        onlyForCheck(errorAt([...at, key], "invalid-slot", `${token} is text and no slot, since ${why}.`, fix)),
      );
      return token;
    }
    styles[name] = "slashes";
    return `{${name}}`;
  });
  if (respelled === address) return http;
  return { ...http, [key]: respelled + written.slice(address.length), styles: { ...styles, ...http.styles } };
}

/** The API's entries that the tool replaces with a slot, which a call may leave unfilled. */
function behindSlots<Value>(
  shared: Record<string, Value> = {},
  own: Record<string, Value> = {},
  normalize: (key: string) => string,
): Record<string, Value> | undefined {
  const slotted = slotsWithin(own, [], true).map(({ path }) => normalize(String(path[0])));
  const entries = Object.entries(shared).filter(([key]) => slotted.includes(normalize(key)));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function overridden<Value>(
  shared: Record<string, Value> | undefined,
  own: Record<string, Value> | undefined,
  normalize: (key: string) => string,
  moreOwnKeys: string[] = [],
): Record<string, Value> | undefined {
  if (!shared) return own;
  const taken = [...Object.keys(own ?? {}), ...moreOwnKeys].map(normalize);
  return { ...Object.fromEntries(Object.entries(shared).filter(([key]) => !taken.includes(normalize(key)))), ...own };
}

/** Checks `[apis]`, the tools' names for them, and the `auth` of `[sources]`. */
export async function checkApis(context: LoadContext): Promise<void> {
  const { apis = {}, sources = {}, tool: tools = [] } = context.tables;
  for (const [index, { name = "", http }] of tools.entries()) {
    if (!http) continue;
    const report = reporterAt(["tool", index], name, context);
    checkReference(http.auth?.handler, ["http", "auth", "handler"], report, context);
    if (http.api === undefined || Object.hasOwn(apis, http.api)) continue;
    const fix = `${sentence(suggest(http.api, Object.keys(apis)))} Or declare [apis.${http.api}].`;
    report(["http", "api"], "unknown-api", `the API ${quote(http.api)} is not declared.`, fix);
  }
  if (Object.keys(apis).length === 0 && !Object.values(sources).some(({ auth }) => auth)) return;
  const { checkApi, checkAuth } = await import("../runners/http/check-api.ts");
  for (const [name, api] of Object.entries(apis)) {
    const report = reporterAt(["apis", name], `API ${quote(name)}`, context);
    checkApi({ ...api, headers: callerAsVariable(api.headers) }, report);
    checkReference(api.auth?.handler, ["auth", "handler"], report, context);
  }
  for (const [name, source] of Object.entries(sources)) {
    const report = reporterAt(["sources", name], `Source ${quote(name)}`, context);
    checkAuth(source, report);
    if (!isPerCaller(source.auth)) continue;
    const key = source.auth.as_caller ? "as_caller" : "handler";
    const message = `${key} cannot stand here: all callers share one connection to a source.`;
    report(["auth", key], "invalid-value", message, "Use it in an [apis] table.");
  }
}
