import type { Path } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { ENTRY_KINDS } from "../model/file-schema.ts";
import { errorAt } from "../model/findings.ts";
import { type AuthDef, parseRate, RATE_RULE, SCOPE, SCOPE_RULE } from "../model/guards.ts";
import { HTTP_URL } from "../model/slots.ts";
import type { LoadContext } from "./context.ts";

type Refuse = (path: Path, message: string, fix: string, code?: string) => void;

/** Checks the guards where they are written, so call it before categories hand theirs on. */
export function checkGuards({ tables, findings }: LoadContext): void {
  const refuse: Refuse = (path, message, fix, code = "invalid-value") =>
    findings.push(errorAt(path, code, message, fix));
  const check = ({ scopes, rate_limit }: { scopes?: string[]; rate_limit?: string }, at: Path): void => {
    checkScopes(scopes, [...at, "scopes"], refuse);
    if (rate_limit !== undefined && !parseRate(rate_limit))
      refuse([...at, "rate_limit"], `${quote(rate_limit)} is not a rate.`, `Write ${RATE_RULE}.`);
  };
  for (const kind of ENTRY_KINDS)
    for (const [index, table] of (tables[kind] ?? []).entries()) check(table, [kind, index]);
  for (const [name, table] of Object.entries(tables.categories ?? {})) check(table, ["categories", name]);
  const auth = tables.server?.auth;
  if (!auth) return;
  checkAuth(auth, refuse);
  for (const key of ["scopes", "roles"].filter((name) => Object.hasOwn(tables.fields ?? {}, name))) {
    const message = `[fields.${key}] makes ${key} a key of your own, so it would guard nothing beside [server.auth].`;
    refuse(["fields", key], message, `Remove [fields.${key}], or name your key x_${key}.`, "conflicting-keys");
  }
}

function checkAuth(auth: AuthDef, refuse: Refuse): void {
  const at = ["server", "auth"];
  for (const key of ["issuer", "jwks_url", "url"] as const) {
    if (auth[key] !== undefined && !HTTP_URL.test(auth[key]))
      refuse([...at, key], `server.auth.${key} is not an http(s) URL.`, "Begin it with https:// or a ${VAR}.");
  }
  checkScopes(auth.scopes, [...at, "scopes"], refuse);
  for (const [scope, implied] of Object.entries(auth.implies ?? {}))
    checkScopes(implied, [...at, "implies", scope], refuse);
}

function checkScopes(scopes: string[] | undefined, at: Path, refuse: Refuse): void {
  for (const [index, scope] of (scopes ?? []).entries()) {
    if (!SCOPE.test(scope))
      refuse([...at, index], `${quote(scope)} is not a scope.`, `List each scope by itself, in ${SCOPE_RULE}.`);
  }
}
