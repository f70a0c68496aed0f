import { withoutUndefined } from "../../../base/json.ts";
import { type AuthDef, SCOPE } from "../../../model/guards.ts";
import { spellingsOfAddress } from "../../../system/addresses.ts";
import { METADATA_PATH } from "../http/routes.ts";

/** Why a token was not enough, as RFC 6750 names it. A request that had none is told of no error. */
export type ChallengeError = "invalid_token" | "insufficient_scope";

/** They belong to the issuer, so no API's prefix goes before them. */
const OPENID_SCOPES = ["openid", "profile", "email"];

/** What the server tells clients about signing in: its metadata (RFC 9728) and its challenges (RFC 6750). */
export class ProtectedResource {
  /** The path of the public address, with no slash at its end. */
  readonly path: string;
  readonly #auth: AuthDef;
  readonly #url: string;
  readonly #origin: string;
  readonly #audiences: string[];

  constructor(auth: AuthDef, url: string) {
    const { origin, pathname } = new URL(url);
    this.path = pathname.replace(/\/$/, "");
    this.#auth = auth;
    this.#url = url;
    this.#origin = origin;
    this.#audiences = [auth.audience ?? url].flat().flatMap(spellingsOfAddress);
  }

  /** A token for one profile is good only there. One for the whole server is good for each profile. */
  isAudience(named: readonly string[], profile: string | undefined): boolean {
    if (this.#audiences.some((audience) => named.includes(audience))) return true;
    return profile !== undefined && named.includes(this.#urlOf(profile));
  }

  /** It is public, so it names only the scopes that every request needs. A 403 tells a caller of the others. */
  metadata(profile: string | undefined, issuer = this.#auth.issuer): string {
    const scopes = this.#advertised(this.#auth.scopes ?? []);
    return JSON.stringify({
      resource: this.#urlOf(profile),
      authorization_servers: [issuer],
      scopes_supported: scopes.length > 0 ? scopes : undefined,
      bearer_methods_supported: ["header"],
    });
  }

  challenge(profile: string | undefined, error?: ChallengeError, scopes: readonly string[] = []): string {
    const scope = this.#advertised([...(this.#auth.scopes ?? []), ...scopes]).join(" ") || undefined;
    const resource_metadata = `${this.#origin}${METADATA_PATH}${this.path}${suffixOf(profile)}`;
    const params = Object.entries(withoutUndefined({ error, scope, resource_metadata }));
    return `Bearer ${params.map(([name, value]) => `${name}="${value}"`).join(", ")}`;
  }

  #urlOf(profile: string | undefined): string {
    return profile === undefined ? this.#url : this.#url.replace(/\/$/, "") + suffixOf(profile);
  }

  /** A refresh token is between the client and the issuer, so MCP has a server never name `offline_access`. */
  #advertised(scopes: readonly string[]): string[] {
    const { scope_prefix = "" } = this.#auth;
    return [...new Set(scopes)]
      .filter((scope) => SCOPE.test(scope) && scope !== "offline_access")
      .map((scope) => (OPENID_SCOPES.includes(scope) ? scope : scope_prefix + scope));
  }
}

function suffixOf(profile: string | undefined): string {
  return profile === undefined ? "" : `/${encodeURIComponent(profile)}`;
}
