import { deepFreeze, type JsonObject } from "../../../base/json.ts";
import { withImplied } from "../../../model/callers.ts";
import { type AuthDef, claimAt } from "../../../model/guards.ts";
import type { Caller } from "../../../toolset/call-context.ts";

function textsIn(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === "string" && item !== "");
}

export function audiencesOf(claims: JsonObject, { audience_claim = "aud" }: AuthDef): string[] {
  return textsIn(claimAt(claims, audience_claim));
}

/** The scopes that a token itself names. */
export function grantedScopes({ scope, scp }: JsonObject): string[] {
  return textsIn(textsIn(scope ?? scp).flatMap((text) => text.split(" ")));
}

/** `undefined` if the claims name nobody. It is frozen, since each request with the same token gets this object. */
export function callerOf(claims: JsonObject, auth: AuthDef): Caller | undefined {
  const { id_claim = "sub", roles_claim = "roles", implies } = auth;
  const id = claimAt(claims, id_claim);
  if (!(typeof id === "string" && id !== "") && !Number.isSafeInteger(id)) return undefined;
  const scopes = withImplied(grantedScopes(claims), implies);
  return deepFreeze({ id: String(id), scopes, roles: textsIn(claimAt(claims, roles_claim)), claims });
}
