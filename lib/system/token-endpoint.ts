import { ToolError } from "../base/errors.ts";
import { tryParseJson, valueAt } from "../base/json.ts";
import { TOKEN_TIMEOUT_MS } from "../base/limits.ts";
import { messageOf } from "../base/wording.ts";
import { isHttpUrl } from "./addresses.ts";
import { basic } from "./credentials.ts";
import { proxiedFetch } from "./fetch.ts";
import { networkFailure, readUpToLimit } from "./network.ts";
import type { Secrets } from "./secrets.ts";

export interface OAuthClient {
  tokenUrl: string;
  id: string;
  secret: string;
  scopes: readonly string[];
  /** Two ways to name the API that the token is for. Issuers take one or the other. An empty one is not sent. */
  audience: string;
  resource: string;
}

export interface Token {
  value: string;
  renewAt: number;
  expiresAt: number;
}

/** A token is renewed this long before it expires, or a tenth of its life if that is less. */
const MARGIN_MS = 30_000;
const LONGEST_TOKEN = 16 * 1024;
const ERROR_SHOWN = 500;
const ACCESS_TOKEN = "urn:ietf:params:oauth:token-type:access_token";

interface Answer {
  status: number;
  body: unknown;
}

/** Where one client gets its tokens. */
export class TokenEndpoint {
  readonly #client: OAuthClient;
  #sendsSecretInForm = false;

  constructor(client: OAuthClient) {
    this.#client = client;
  }

  /** The client's own token (RFC 6749, section 4.4). */
  ownToken(): Promise<Token> {
    return this.#grant({ grant_type: "client_credentials" }, (error) => !/^invalid_(scope|target)$/.test(error));
  }

  /** A token for whoever holds `subject` (RFC 8693). */
  exchange(subject: string): Promise<Token> {
    const fields = {
      grant_type: "urn:ietf:params:oauth:grant-type:token-exchange",
      subject_token: subject,
      subject_token_type: ACCESS_TOKEN,
      requested_token_type: ACCESS_TOKEN,
    };
    return this.#grant(fields, (error) => error === "invalid_client");
  }

  /** `blamesClient` says which errors of a 400 may mean that the secret was not where the issuer looks. */
  async #grant(fields: Record<string, string>, blamesClient: (error: string) => boolean): Promise<Token> {
    const isAboutClient = ({ status, body }: Answer): boolean =>
      status === 401 || (status === 400 && blamesClient(String(valueAt(body, ["error"]))));
    const [askedAt, inForm] = [Date.now(), this.#sendsSecretInForm];
    let answer = await this.#ask(fields, inForm);
    // Every issuer must take the secret as Basic, but some take it only in the form.
    if (isAboutClient(answer)) {
      const second = await this.#ask(fields, !inForm);
      if (second.status === 200) this.#sendsSecretInForm = !inForm;
      if (!isAboutClient(second)) answer = second;
    }
    return tokenIn(answer, askedAt);
  }

  async #ask(fields: Record<string, string>, inForm: boolean): Promise<Answer> {
    const { tokenUrl, id, secret, scopes, audience, resource } = this.#client;
    if (!isHttpUrl(tokenUrl)) throw new Error("it is not an http(s) URL once its variables are filled in");
    const response = await proxiedFetch(tokenUrl, {
      method: "POST",
      headers: {
        Accept: "application/json",
        ...(!inForm && { Authorization: `Basic ${basic(encodeURIComponent(id), encodeURIComponent(secret))}` }),
      },
      body: new URLSearchParams({
        ...fields,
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
}

/** `label` names the issuer. */
export function noTokenError(error: unknown, label: string, secrets: Secrets): ToolError {
  const reason = networkFailure(error) ?? secrets.excerpt(messageOf(error), ERROR_SHOWN);
  return new ToolError("transport", `No token came from ${label}: ${reason.replace(/\.$/, "")}.`);
}

/** Of a refusal only OAuth's own fields are quoted: the rest might hold a token that nothing knows to mask. */
function tokenIn({ status, body }: Answer, askedAt: number): Token {
  const value = valueAt(body, ["access_token"]);
  if (status >= 300 || typeof value !== "string") {
    const details = ["error", "error_description"].map((key) => valueAt(body, [key]));
    const said = details.filter((detail) => typeof detail === "string").join(": ");
    const fault = status < 300 ? " without an access_token" : status < 400 ? ", a redirect, which is not followed" : "";
    throw new Error(`it gave HTTP ${status}${fault}${said && ` (${said})`}`);
  }
  if (valueAt(body, ["token_type"]) === "N_A") throw new Error("what it gave is not an access token");
  return issuedToken(value, Number(valueAt(body, ["expires_in"])), askedAt);
}

/** Without a life in `seconds`, it never expires. */
export function issuedToken(value: string, seconds: number, issuedAt: number): Token {
  if (value.length > LONGEST_TOKEN || !/^[!-~]+$/.test(value)) throw new Error("its token cannot stand in a header");
  const lifeMs = seconds * 1000 || Number.POSITIVE_INFINITY;
  const expiresAt = issuedAt + lifeMs;
  return { value, expiresAt, renewAt: expiresAt - Math.min(MARGIN_MS, lifeMs / 10) };
}
