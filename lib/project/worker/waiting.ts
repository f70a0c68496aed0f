import { setTimeout as delay } from "node:timers/promises";
import type { Follow } from "../../base/platform.ts";
import { currentRequest } from "./request.ts";

// One request waits for another by looking at plain data on a timer of its own. A promise would not do: the platform
// may end the request that was to settle it, and runs no `finally` then.

const BEAT_MS = 250;
const SILENT_BEATS_UNTIL_LOST = 8;
export const LOOK_MS = 2;

/** Shows that a request is still alive. */
export class Pulse {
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
  readonly #seen = new WeakMap<Pulse, { beats: number; at: number }>();
  #waitedMs = 0;

  async pause(ms = LOOK_MS): Promise<void> {
    await delay(ms);
    this.#waitedMs += ms;
  }

  isLost(pulse: Pulse): boolean {
    const seen = this.#seen.get(pulse);
    if (seen?.beats === pulse.beats) return this.#waitedMs - seen.at > BEAT_MS * SILENT_BEATS_UNTIL_LOST;
    this.#seen.set(pulse, { beats: pulse.beats, at: this.#waitedMs });
    return false;
  }
}

export function shareByLooking<Value>(work: Promise<Value>): Follow<Value> {
  const pulse = new Pulse();
  let outcome: PromiseSettledResult<Value> | undefined;
  void Promise.allSettled([work]).then(([settled]) => {
    outcome = settled;
    pulse.stop();
  });
  return async (again) => {
    const watcher = new Watcher();
    while (!outcome) {
      if (watcher.isLost(pulse)) return again();
      await watcher.pause(5 * LOOK_MS);
    }
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  };
}
