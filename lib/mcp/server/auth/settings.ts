import { ToolError } from "../../../base/errors.ts";
import { quote } from "../../../base/wording.ts";
import { type AuthDef, SCOPE, SCOPE_RULE } from "../../../model/guards.ts";
import { isHttpUrl, isSecure } from "../../../system/addresses.ts";

/** `check` sees the file, and this the values that its variables have. */
export function checkAuth(auth: AuthDef): void {
  const refuse = (key: string, problem: string, value: unknown): never => {
    throw new ToolError("invalid_configuration", `server.auth.${key} ${problem}; got ${quote(value)}.`);
  };
  for (const key of ["issuer", "jwks_url", "url"] as const) {
    const value = key === "issuer" ? (auth.issuer ?? "") : auth[key];
    if (value === undefined) continue;
    if (!isHttpUrl(value) || /\s/.test(value)) refuse(key, "must be an http(s) URL", value);
    if (key !== "jwks_url" && /[?#]/.test(value)) refuse(key, "must have no query or fragment", value);
  }
  for (const key of ["issuer", "url"] as const)
    if (/^https?:\/\/[^/]*@/i.test(auth[key] ?? ""))
      throw new ToolError(
        "invalid_configuration",
        `server.auth.${key} is public, so it must have no user or password.`,
      );
  for (const key of ["scopes", "roles"] as const)
    if (!Array.isArray(auth[key] ?? [])) refuse(key, "must be a list", auth[key]);
  if (auth.jwks_url === undefined && !isSecure(new URL(auth.issuer)))
    refuse("issuer", "must be https, unless it is on loopback or jwks_url names its keys", auth.issuer);
  for (const scope of auth.scopes ?? []) if (!SCOPE.test(scope)) refuse("scopes", `must each be ${SCOPE_RULE}`, scope);
  if (auth.scope_prefix && !SCOPE.test(auth.scope_prefix))
    refuse("scope_prefix", `must be ${SCOPE_RULE}`, auth.scope_prefix);
  for (const key of ["audience", "roles", "audience_claim", "id_claim", "roles_claim"] as const) {
    const values = auth[key] === undefined ? undefined : [auth[key]].flat();
    if (values?.length === 0 || values?.includes("")) refuse(key, "must not be empty", auth[key]);
  }
}
