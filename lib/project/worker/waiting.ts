import { setTimeout as delay } from "node:timers/promises";
import type { Follow } from "../../base/platform.ts";
import { currentRequest } from "./request.ts";

// One request waits for another by polling plain data on a timer of its own. A promise would not do: the platform
// may end the request that was to settle it, and runs no `finally` then.

const BEAT_MS = 250;
const SILENT_BEATS_UNTIL_LOST = 8;
export const POLL_MS = 2;

/** Shows that a request is still alive. */
export class Heartbeat {
  beats = 0;
  readonly stop: () => void;

  /** It keeps its request alive until `stop`. */
  constructor() {
    const timer = setInterval(() => this.beats++, BEAT_MS);
    const { promise, resolve } = Promise.withResolvers<void>();
    currentRequest().waitUntil(promise);
    this.stop = () => {
      clearInterval(timer);
      resolve();
    };
  }
}

/** Tells when another request has been ended. It counts its own pauses and not the clock, which a busy handler runs on. */
export class Watcher {
  readonly #seen = new WeakMap<Heartbeat, { beats: number; at: number }>();
  #waitedMs = 0;

  async pause(ms = POLL_MS): Promise<void> {
    await delay(ms);
    this.#waitedMs += ms;
  }

  isLost(heartbeat: Heartbeat): boolean {
    const seen = this.#seen.get(heartbeat);
    if (seen?.beats === heartbeat.beats) return this.#waitedMs - seen.at > BEAT_MS * SILENT_BEATS_UNTIL_LOST;
    this.#seen.set(heartbeat, { beats: heartbeat.beats, at: this.#waitedMs });
    return false;
  }
}

export function shareByPolling<Value>(work: Promise<Value>): Follow<Value> {
  const heartbeat = new Heartbeat();
  let outcome: PromiseSettledResult<Value> | undefined;
  void Promise.allSettled([work]).then(([settled]) => {
    outcome = settled;
    heartbeat.stop();
  });
  return async (again) => {
    const watcher = new Watcher();
    while (!outcome) {
      if (watcher.isLost(heartbeat)) return again();
      await watcher.pause(5 * POLL_MS);
    }
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  };
}
