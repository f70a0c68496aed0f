import { within } from "../base/deadline.ts";
import { SharedWork } from "../base/shared-work.ts";
import type { Credentials } from "./credentials.ts";
import type { Secrets } from "./secrets.ts";
import { noTokenError, type OAuthClient, type Token, TokenEndpoint } from "./token-endpoint.ts";

/** While a token is still good, a call waits this long for the next one, and a failed renewal rests this long. */
const PATIENCE_MS = 2000;

/** By client, so that every tool and source that names one shares its token, also across a reload. */
const sharedTokens = new Map<string, SharedToken>();

/** `label` names the issuer in errors, and `secrets` learns each token. */
export function clientCredentials(client: OAuthClient, label: string, secrets: Secrets): Credentials {
  const key = JSON.stringify(client);
  const shared = sharedTokens.get(key) ?? new SharedToken(client);
  sharedTokens.set(key, shared);
  return {
    async authorization() {
      try {
        return `Bearer ${secrets.hide("token", await shared.get())}`;
      } catch (error) {
        throw noTokenError(error, label, secrets);
      }
    },
    refused: (authorization) => shared.drop(authorization.slice("Bearer ".length)),
  };
}

class SharedToken {
  readonly #endpoint: TokenEndpoint;
  #token?: Token;
  readonly #fetching = new SharedWork<Token>();

  constructor(client: OAuthClient) {
    this.#endpoint = new TokenEndpoint(client);
  }

  async get(): Promise<string> {
    const old = this.#token;
    if (old && Date.now() < old.renewAt) return old.value;
    const fetching = this.#fetching.join(() => this.#fetch());
    if (old && Date.now() < old.expiresAt) {
      await within(Math.min(PATIENCE_MS, (old.expiresAt - Date.now()) / 2), fetching).catch(() => {});
      if (this.#token === old && Date.now() < old.expiresAt) {
        old.renewAt = Math.min(Date.now() + PATIENCE_MS, old.expiresAt);
        return old.value;
      }
    }
    return (await fetching).value;
  }

  /** A late 401 for an older token says nothing of the present one. */
  drop(value: string): void {
    if (this.#token?.value === value) this.#token = undefined;
  }

  async #fetch(): Promise<Token> {
    this.#token = await this.#endpoint.ownToken();
    return this.#token;
  }
}
