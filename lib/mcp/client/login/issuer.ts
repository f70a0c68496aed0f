import { OAuthError, type OAuthTokens, RegistrationRejectedError } from "@modelcontextprotocol/client";
import { isObject, tryParseJson, valueAt } from "../../../base/json.ts";
import { MESSAGE_LIMIT, TOKEN_TIMEOUT_MS } from "../../../base/limits.ts";
import { listSome, messageOf } from "../../../base/wording.ts";
import { proxiedFetch } from "../../../system/fetch.ts";
import { networkFailure, readUpToLimit } from "../../../system/network.ts";
import type { Secrets } from "../../../system/secrets.ts";
import { issuedToken } from "../../../system/token-endpoint.ts";
import type { Tokens } from "./store.ts";

const ERROR_SHOWN = 500;

/** `fetch` for the SDK's OAuth requests, which have no limit of their own on time or size. */
export async function boundedFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await proxiedFetch(url, { ...init, signal: AbortSignal.timeout(TOKEN_TIMEOUT_MS) });
  const { bytes, isCut } = await readUpToLimit(response.body);
  if (isCut) throw new Error(`an answer is over ${MESSAGE_LIMIT}`);
  return new Response(bytes.length > 0 ? withoutNulls(bytes.toString()) : null, response);
}

/** Many issuers write null for a field that they leave out, which the SDK refuses. */
function withoutNulls(text: string): string {
  const answer = tryParseJson(text.replace(/^\uFEFF/, ""));
  if (!isObject(answer)) return text;
  return JSON.stringify(Object.fromEntries(Object.entries(answer).filter(([, value]) => value !== null)));
}

/** Why an OAuth request failed, as a clause. A body that is not OAuth's is not quoted, since it might hold a token. */
export function reasonOf(error: unknown, secrets: Secrets): string {
  return networkFailure(error) ?? secrets.excerpt(describe(error), ERROR_SHOWN).replace(/\.$/, "");
}

function describe(error: unknown): string {
  if (error instanceof RegistrationRejectedError) {
    const said = ["error", "error_description"].map((key) => valueAt(tryParseJson(error.body), [key])).filter(Boolean);
    return [`it refused to register a client, with HTTP ${error.status}`, ...said].join(": ");
  }
  const message = messageOf(error);
  if (error instanceof OAuthError) {
    const status = /^(HTTP \d+): Invalid OAuth error response/.exec(message)?.[1];
    if (status) return `it gave ${status}`;
    if (!message.includes("Raw body")) return message === error.code ? message : `${error.code}: ${message}`;
  }
  const name = error instanceof Error ? error.name : "";
  if (name === "TimeoutError") return "no answer came in time";
  if (!(error instanceof OAuthError || /ZodError|SyntaxError/.test(name))) return message;
  const issues = (error as { issues?: { path: unknown[] }[] }).issues ?? [];
  const fields = [...new Set(issues.flatMap(({ path }) => path.slice(0, 1).map(String)))];
  return `an answer is not what OAuth defines${fields.length > 0 ? `, in ${listSome(fields)}` : ""}`;
}

export function tokensOf({ access_token, refresh_token, expires_in = 0 }: OAuthTokens): Tokens {
  const { value, ...times } = issuedToken(access_token, expires_in, Date.now());
  return { access: value, refresh: refresh_token, ...(expires_in ? times : {}) };
}
