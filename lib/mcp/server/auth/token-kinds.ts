import type { JWTVerifyResult } from "jose";
import { valueAt } from "../../../base/json.ts";

const LOGOUT_EVENT = "http://schemas.openid.net/event/backchannel-logout";
const ID_TOKEN = "an ID token";
const LOGOUT_TOKEN = "a logout token";
const OTHER_TOKEN = "a token of another type";

/**
 * What a JWT is, if it shows that it is no access token. An issuer signs all kinds with one key, and many do not mark
 * their access tokens, so a token with no mark passes.
 */
export function otherKindOf({ protectedHeader, payload: claims }: JWTVerifyResult): string | undefined {
  const type = String(protectedHeader.typ).toLowerCase().replace("application/", "");
  // Keycloak names the kind in the claim `typ`, and Cognito in `token_use`.
  const use = String(claims.token_use ?? claims.typ).toLowerCase();
  if (type === "logout+jwt" || use === "logout" || valueAt(claims, ["events", LOGOUT_EVENT])) return LOGOUT_TOKEN;
  if (type === "id_token+jwt" || use === "id") return ID_TOKEN;
  if (use === "refresh" || use === "offline") return "a refresh token";
  if (type === "at+jwt" || use === "bearer" || use === "access") return undefined;
  if (type.endsWith("+jwt")) return OTHER_TOKEN;
  if (claims.at_hash !== undefined || claims.c_hash !== undefined) return ID_TOKEN;
  // Some issuers copy the nonce into access tokens, which then have scopes too.
  return claims.nonce !== undefined && (claims.scope ?? claims.scp) === undefined ? ID_TOKEN : undefined;
}
