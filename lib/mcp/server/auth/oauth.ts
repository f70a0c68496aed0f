import { namedCaller } from "../../../model/callers.ts";
import type { AuthDef } from "../../../model/guards.ts";
import { hasRoles, missingScopes } from "../../../toolset/access.ts";
import { tokenOf, withToken } from "../../../toolset/caller-token.ts";
import type { Refusal } from "../http/exchange.ts";
import { bearerOf } from "../http/guard.ts";
import type { Identify, Identity, SignIn } from "../http/sign-in.ts";
import { grantedScopes } from "./claims.ts";
import { type ChallengeError, ProtectedResource } from "./resource.ts";
import { TokenVerifier, type Unverified, type Verified } from "./tokens.ts";

export { checkAuth } from "./settings.ts";

/** Sign-in as an OAuth resource server at `url`. A program's own `identify` takes the place of checking JWTs. */
export function oauthSignIn(auth: AuthDef, url: string, identify?: Identify): SignIn {
  const resource = new ProtectedResource(auth, url);
  const refusal = (message: string, profile: string | undefined, error?: ChallengeError): Refusal => ({
    status: error === "insufficient_scope" ? 403 : 401,
    message,
    headers: { "WWW-Authenticate": resource.challenge(profile, error) },
  });

  /** The guards of the whole server. */
  const admit = (identity: Identity, profile: string | undefined): Identity | Refusal => {
    const callerId = identity.caller.id;
    if (!hasRoles(auth, identity.caller))
      return { status: 403, message: "The caller has no role that may use this server.", callerId };
    const missing = missingScopes(auth, identity.caller);
    if (missing.length === 0) return identity;
    const message = `Every request needs scopes that the caller lacks: ${missing.join(", ")}.`;
    return { ...refusal(message, profile, "insufficient_scope"), callerId };
  };

  const judge = (token: Verified | Unverified, profile: string | undefined): Identity | Refusal => {
    if ("caller" in token) {
      if (resource.isAudience(token.audiences, profile)) return admit(token, profile);
      return refusal("The token was refused: it is for another audience.", profile, "invalid_token");
    }
    if (!token.isUndecided) return refusal(`The token was refused: ${token.problem}.`, profile, "invalid_token");
    const message = `The token cannot be checked without its issuer's keys, and ${token.problem}. Nothing was run.`;
    return { status: 503, message, headers: { "Retry-After": "2" } };
  };

  const byToken =
    (tokens: TokenVerifier): Identify =>
    (request, profile) => {
      const token = bearerOf(request);
      if (token === undefined) return refusal("Sign in, and send the token as Authorization: Bearer.", profile);
      const verdict = tokens.verify(token);
      return verdict instanceof Promise ? verdict.then((late) => judge(late, profile)) : judge(verdict, profile);
    };

  const byProgram =
    (own: Identify): Identify =>
    async (request, profile) => {
      const verdict = await own(request, profile);
      if (!("caller" in verdict)) return verdict.status === 401 ? refusal(verdict.message, profile) : verdict;
      const { caller } = verdict;
      return admit({ caller: withToken(namedCaller(caller, auth), tokenOf(caller)) }, profile);
    };

  const tokens = identify ? undefined : new TokenVerifier(auth);
  return {
    // A client holds the issuer's metadata to this name, letter for letter.
    resource: { path: resource.path, metadata: (profile) => resource.metadata(profile, tokens?.issuer) },
    hasKeys: tokens && (() => tokens.hasKeys()),
    identify: tokens ? byToken(tokens) : byProgram(identify as Identify),
    // Before 2026-07-28 a client asks for just what a challenge names, and would lose the scopes that it has.
    challenge: (scopes, { caller, profile }, era) =>
      resource.challenge(profile, "insufficient_scope", [
        ...(era === "legacy" ? grantedScopes(caller?.claims ?? {}) : []),
        ...scopes,
      ]),
  };
}
