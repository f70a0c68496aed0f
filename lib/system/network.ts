import { valueAt } from "../base/json.ts";
import { MAX_MESSAGE_BYTES } from "../base/limits.ts";

export const REDIRECTS = [301, 302, 303, 307, 308];
export const MOST_REDIRECTS = 20;

const REFUSED = "the connection was refused";
const CUT = "the connection was cut";

const REASONS: [RegExp, string][] = [
  [/ECONNREFUSED|ConnectionRefused/, REFUSED],
  [/ENOTFOUND|EAI_AGAIN|FailedToOpenSocket/, "its host was not found"],
  [/ECONNRESET|ConnectionClosed|UND_ERR_SOCKET|EPIPE/, CUT],
  [/ERR_PROXY_TUNNEL/, "the proxy opened no tunnel to it"],
  [/CERT|SSL|TLS/, "its TLS certificate was not accepted"],
];

/** Why a `fetch` failed, from its error's code. The message is not used: it quotes the address, which may be a secret. */
export function networkFailure(error: unknown): string | undefined {
  for (let cause = error, depth = 0; cause && depth < 5; depth++) {
    const code = String((cause as NodeJS.ErrnoException).code);
    const reason = REASONS.find(([pattern]) => pattern.test(code))?.[1];
    if (reason) return reason;
    cause = valueAt(cause, ["cause"]) ?? valueAt(cause, ["data", "cause"]);
  }
  return undefined;
}

/** Whether a failed `fetch` may go better soon, as when a server restarts. */
export function isLostConnection(error: unknown): boolean {
  const reason = networkFailure(error);
  return reason === REFUSED || reason === CUT;
}

/** False only when a failed `fetch` is known to have sent nothing. */
export function mayHaveArrived(error: unknown): boolean {
  return (networkFailure(error) ?? CUT) === CUT;
}

export async function readUpToLimit(
  body: AsyncIterable<Uint8Array> | null,
  limit = MAX_MESSAGE_BYTES,
): Promise<{ bytes: Buffer; isCut: boolean }> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > limit) break;
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks), isCut: size > limit };
}
