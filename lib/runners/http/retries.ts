import { setTimeout as delay } from "node:timers/promises";
import { isLostConnection } from "../../system/network.ts";
import type { Call } from "../../toolset/runnable.ts";
import type { Reply } from "./reply.ts";

const IDEMPOTENT = ["GET", "HEAD", "PUT", "DELETE", "OPTIONS", "QUERY"];
/** A gateway that says one of these may have passed the request on. A 429 says that it was not run. */
const UNAVAILABLE = [502, 503, 504];
export const FIRST_WAIT_MS = 250;
export const LONGEST_WAIT_MS = 8000;

export function isIdempotent(method: string): boolean {
  return IDEMPOTENT.includes(method);
}

/** The repeats of one call. */
export class Retries {
  made = 0;
  readonly #most: number;
  readonly #call: Call;

  constructor(most: number, call: Call) {
    this.#most = most;
    this.#call = call;
  }

  /** Sends until the outcome is final, the repeats are used up, or the next wait would outlast the call. */
  async around(method: string, send: () => Promise<Reply>): Promise<Reply> {
    for (;;) {
      let reply: Reply;
      try {
        reply = await send();
      } catch (error) {
        if (isIdempotent(method) && isLostConnection(error) && (await this.#wait(0))) continue;
        throw error;
      }
      const { status, headers } = reply.response;
      const mayRepeat = status === 429 || (isIdempotent(method) && UNAVAILABLE.includes(status));
      if (!mayRepeat || !(await this.#wait(retryAfterMs(headers)))) return reply;
    }
  }

  /** False, at once, when there is to be no further attempt. */
  async #wait(leastMs: number): Promise<boolean> {
    // The random part keeps calls that failed together from coming back together.
    const backoffMs = Math.min(FIRST_WAIT_MS * 2 ** this.made, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    const ms = Math.max(leastMs, backoffMs);
    if (this.made >= this.#most || ms >= this.#call.timeLeftMs()) return false;
    await delay(ms, undefined, { signal: this.#call.signal() });
    this.made++;
    return true;
  }
}

/** Seconds, or a date, which is counted from the server's own clock if it gives that. */
function retryAfterMs(headers: Headers): number {
  const value = headers.get("retry-after") ?? "";
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  return Date.parse(value) - (Date.parse(headers.get("date") ?? "") || Date.now()) || 0;
}
