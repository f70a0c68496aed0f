import { quote } from "../../base/wording.ts";
import type { ApiDef, CredentialsDef } from "../../model/definition.ts";
import { ONLY_CALLER_VALUES } from "../../model/guards.ts";
import { HTTP_URL, slotsWithin } from "../../model/slots.ts";
import type { Report } from "../runner.ts";
import { HEADER_NAME } from "./headers.ts";

export const BEGIN_URL = "Begin it with https://, http:// or a ${VAR}.";

const KINDS_OF_AUTH: { required: (keyof CredentialsDef)[]; optional?: (keyof CredentialsDef)[] }[] = [
  { required: ["bearer"] },
  { required: ["user", "password"] },
  { required: ["token_url", "client_id", "client_secret"], optional: ["scopes", "audience", "resource", "as_caller"] },
  { required: ["handler"] },
];
const WRITE_AUTH = "Write { bearer }, { user, password }, { token_url, client_id, client_secret } or { handler }.";

export function checkApi(api: Partial<ApiDef>, report: Report): void {
  const { url, headers = {}, query } = api;
  if (url !== undefined && !HTTP_URL.test(url))
    report(["url"], "invalid-value", `${quote(url)} is not an http(s) URL.`, BEGIN_URL);
  else if (/[?#]/.test(url ?? ""))
    report(["url"], "invalid-value", "a path cannot follow a ? or a #.", "Move the parameters to query.");
  refuseSlots({ url, headers, query }, report);
  for (const name of Object.keys(headers)) checkHeaderName(name, ["headers", name], report);
  checkAuth(api, report);
}

/** The `auth` of an API, a source or a request. */
export function checkAuth({ auth, headers = {} }: Pick<ApiDef, "auth" | "headers">, report: Report): void {
  if (!auth) return;
  const kinds = KINDS_OF_AUTH.filter(({ required, optional = [] }) =>
    [...required, ...optional].some((key) => key in auth),
  );
  const missing = kinds[0]?.required.filter((key) => !(key in auth)) ?? [];
  if (kinds.length === 0) report(["auth"], "missing-key", "auth is empty.", WRITE_AUTH);
  else if (kinds.length > 1) report(["auth"], "conflicting-keys", "auth mixes kinds of credential.", WRITE_AUTH);
  else if (missing.length > 0) report(["auth"], "missing-key", `auth lacks ${missing.join(" and ")}.`, WRITE_AUTH);
  if (auth.token_url !== undefined && !HTTP_URL.test(auth.token_url))
    report(["auth", "token_url"], "invalid-value", `${quote(auth.token_url)} is not an http(s) URL.`, BEGIN_URL);
  if (auth.user?.includes(":"))
    report(["auth", "user"], "invalid-value", "a user's name cannot hold a colon.", "Put what follows it in password.");
  const header = Object.keys(headers).find((name) => /^authorization$/i.test(name));
  if (header) report(["headers", header], "conflicting-keys", `auth sets ${header} too.`, "Keep one of them.");
  refuseSlots({ auth }, report);
}

export function checkHeaderName(name: string, path: (string | number)[], report: Report): boolean {
  if (HEADER_NAME.test(name)) return true;
  report(
    path,
    "invalid-value",
    `${quote(name)} is not a header name.`,
    "Use letters, digits and -; names take no slots.",
  );
  return false;
}

function refuseSlots(tables: object, report: Report): void {
  for (const { name, path } of slotsWithin(tables, [], true)) {
    const fix = name.startsWith("caller.")
      ? ONLY_CALLER_VALUES
      : `For a variable, write \${${name}}. For plain braces, write {{${name}}}.`;
    report(path, "invalid-slot", `{${name}} is a slot, but no argument is read here.`, fix);
  }
}
