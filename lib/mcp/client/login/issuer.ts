import { OAuthError, type OAuthTokens, RegistrationRejectedError } from "@modelcontextprotocol/client";
import { isObject, tryParseJson, valueAt } from "../../../base/json.ts";
import { MESSAGE_LIMIT, TOKEN_TIMEOUT_MS } from "../../../base/limits.ts";
import { listSome, messageOf } from "../../../base/wording.ts";
import { proxiedFetch } from "../../../system/fetch.ts";
import { networkFailure, readUpToLimit } from "../../../system/network.ts";
import type { Secrets } from "../../../system/secrets.ts";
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

/** A token is renewed this long before it expires, or a tenth of its life if that is less. */
const MARGIN_MS = 30_000;
const HEADER_TOKEN = /^[!-~]{1,16384}$/;

export function tokensOf({ access_token, refresh_token, expires_in }: OAuthTokens): Tokens {
  if (!HEADER_TOKEN.test(access_token)) throw new Error("its token cannot stand in a header");
  const tokens = { access: access_token, refresh: refresh_token };
  if (!expires_in) return tokens;
  const expiresAt = Date.now() + expires_in * 1000;
  return { ...tokens, expiresAt, renewAt: expiresAt - Math.min(MARGIN_MS, expires_in * 100) };
}
