import { OAuthError, OAuthErrorCode, refreshAuthorization } from "@modelcontextprotocol/client";
import { ToolError } from "../../../base/errors.ts";
import type { Credentials } from "../../../system/credentials.ts";
import type { Secrets } from "../../../system/secrets.ts";
import { saveBeforeExit } from "../../../system/signals.ts";
import { boundedFetch, reasonOf, tokensOf } from "./issuer.ts";
import { LoginFile, type Tokens } from "./store.ts";

/** The refusals that only a new sign-in mends. */
const ENDED: readonly string[] = [
  OAuthErrorCode.InvalidGrant,
  OAuthErrorCode.InvalidClient,
  OAuthErrorCode.UnauthorizedClient,
];

/** The token that `toolkit login` kept. It is read for each request, so a running server follows a login or a logout. */
export class KeptLogin implements Credentials {
  readonly #file: LoginFile;
  readonly #secrets: Secrets;
  #refused?: string;
  #renewing?: Promise<Tokens | undefined>;

  constructor(server: URL, secrets: Secrets) {
    this.#file = new LoginFile(server);
    this.#secrets = secrets;
  }

  askedScopes(): readonly string[] | undefined {
    return this.#file.read()?.scopes;
  }

  async authorization(): Promise<string | undefined> {
    let tokens = this.#file.read()?.tokens;
    if (tokens?.refresh && this.#isDue(tokens)) {
      const { access } = tokens;
      // Once the issuer has the request, the old refresh token may be spent, and only its answer has the next.
      this.#renewing ??= saveBeforeExit(this.#file.locked(() => this.#renew(access))).finally(() => {
        this.#renewing = undefined;
      });
      tokens = await this.#renewing;
    }
    return tokens && `Bearer ${this.#secrets.hide("token", tokens.access)}`;
  }

  refused(authorization: string): void {
    const access = authorization.slice("Bearer ".length);
    // A late 401 for an older token says nothing of the present one.
    if (access === this.#file.read()?.tokens?.access) this.#refused = access;
  }

  #isDue({ access, renewAt = Number.POSITIVE_INFINITY }: Tokens): boolean {
    return access === this.#refused || Date.now() >= renewAt;
  }

  async #renew(due: string): Promise<Tokens | undefined> {
    const login = this.#file.read();
    // Another process may have renewed it, or signed out, while this one waited for the lock.
    if (login?.tokens?.access !== due || !login.tokens.refresh) return login?.tokens;
    const { issuer, metadata, client, resource, tokens: old } = login;
    this.#secrets.hide("client_secret", client.client_secret ?? "");
    const refreshToken = this.#secrets.hide("refresh_token", login.tokens.refresh);
    let tokens: Tokens | undefined;
    try {
      const request = { metadata, clientInformation: client, refreshToken, resource, fetchFn: boundedFetch };
      tokens = tokensOf(await refreshAuthorization(issuer, request));
    } catch (error) {
      if (!(error instanceof OAuthError && ENDED.includes(error.code))) {
        if (due !== this.#refused && Date.now() < (old.expiresAt ?? 0)) return old;
        throw new ToolError("transport", `No token came from ${issuer}: ${reasonOf(error, this.#secrets)}.`);
      }
    }
    this.#refused = undefined;
    this.#file.write({ ...login, tokens });
    return tokens;
  }
}
