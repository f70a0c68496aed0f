import { within } from "../base/deadline.ts";
import { ToolError } from "../base/errors.ts";
import { tryParseJson, valueAt } from "../base/json.ts";
import { TOKEN_TIMEOUT_MS } from "../base/limits.ts";
import { messageOf } from "../base/wording.ts";
import { basic, type Credentials } from "./credentials.ts";
import { proxiedFetch } from "./fetch.ts";
import { networkFailure, readUpToLimit } from "./network.ts";
import type { Secrets } from "./secrets.ts";

/** A client of OAuth's client credentials grant (RFC 6749, section 4.4). */
export interface OAuthClient {
  tokenUrl: string;
  id: string;
  secret: string;
  scopes: readonly string[];
  /** Two ways to name the API that the token is for. Issuers take one or the other. An empty one is not sent. */
  audience: string;
  resource: string;
}

interface Token {
  value: string;
  renewAt: number;
  expiresAt: number;
}

/** A token is renewed this long before it expires, or a tenth of its life if that is less. */
const MARGIN_MS = 30_000;
/** While a token is still good, a call waits this long for the next one, and a failed renewal rests this long. */
const PATIENCE_MS = 2000;
const LONGEST_TOKEN = 16 * 1024;
const ERROR_SHOWN = 500;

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
        const reason = networkFailure(error) ?? secrets.excerpt(messageOf(error), ERROR_SHOWN);
        throw new ToolError("transport", `No token came from ${label}: ${reason.replace(/\.$/, "")}.`);
      }
    },
    refused: (authorization) => shared.drop(authorization.slice("Bearer ".length)),
  };
}

class SharedToken {
  readonly #client: OAuthClient;
  #token?: Token;
  #fetching?: Promise<Token>;
  #sendsSecretInForm = false;

  constructor(client: OAuthClient) {
    this.#client = client;
  }

  async get(): Promise<string> {
    const old = this.#token;
    if (old && Date.now() < old.renewAt) return old.value;
    this.#fetching ??= this.#fetch().finally(() => {
      this.#fetching = undefined;
    });
    const fetching = this.#fetching;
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
    const askedAt = Date.now();
    let answer = await askIssuer(this.#client, this.#sendsSecretInForm);
    // Every issuer must take the secret as Basic, but some take it only in the form.
    if (isAboutClient(answer)) {
      const second = await askIssuer(this.#client, !this.#sendsSecretInForm);
      if (second.status === 200) this.#sendsSecretInForm = !this.#sendsSecretInForm;
      if (!isAboutClient(second)) answer = second;
    }
    this.#token = tokenOf(answer, askedAt);
    return this.#token;
  }
}

interface Answer {
  status: number;
  body: unknown;
}

function isAboutClient({ status, body }: Answer): boolean {
  return (
    status === 401 ||
    (status === 400 && !["invalid_scope", "invalid_target"].includes(String(valueAt(body, ["error"]))))
  );
}

async function askIssuer(client: OAuthClient, inForm: boolean): Promise<Answer> {
  const { tokenUrl, id, secret, scopes, audience, resource } = client;
  if (!/^https?:\/\//i.test(tokenUrl) || !URL.canParse(tokenUrl))
    throw new Error("it is not an http(s) URL once its variables are filled in");
  const response = await proxiedFetch(tokenUrl, {
    method: "POST",
    headers: {
      Accept: "application/json",
      ...(!inForm && { Authorization: `Basic ${basic(encodeURIComponent(id), encodeURIComponent(secret))}` }),
    },
    body: new URLSearchParams({
      grant_type: "client_credentials",
      ...(scopes.length > 0 && { scope: scopes.join(" ") }),
      ...(audience && { audience }),
      ...(resource && { resource }),
      ...(inForm && { client_id: id, client_secret: secret }),
    }),
    redirect: "manual",
    // Many calls may wait for this, so the end of one of them must not end it.
    signal: AbortSignal.timeout(TOKEN_TIMEOUT_MS),
  });
  const { bytes } = await readUpToLimit(response.body);
  return { status: response.status, body: tryParseJson(new TextDecoder().decode(bytes)) };
}

/** Of a refusal only OAuth's own fields are quoted: the rest might hold a token that nothing knows to mask. */
function tokenOf({ status, body }: Answer, askedAt: number): Token {
  const value = valueAt(body, ["access_token"]);
  if (status >= 300 || typeof value !== "string") {
    const details = ["error", "error_description"].map((key) => valueAt(body, [key]));
    const said = details.filter((detail) => typeof detail === "string").join(": ");
    const fault = status < 300 ? " without an access_token" : status < 400 ? ", a redirect, which is not followed" : "";
    throw new Error(`it gave HTTP ${status}${fault}${said && ` (${said})`}`);
  }
  if (value.length > LONGEST_TOKEN || !/^[!-~]+$/.test(value)) throw new Error("its token cannot stand in a header");
  const lifeMs = Number(valueAt(body, ["expires_in"])) * 1000 || Number.POSITIVE_INFINITY;
  const expiresAt = askedAt + lifeMs;
  return { value, expiresAt, renewAt: expiresAt - Math.min(MARGIN_MS, lifeMs / 10) };
}
