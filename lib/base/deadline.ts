import { LONGEST_TIMER_MS } from "./limits.ts";

/** Waits for `work`, but no longer than `ms`. Leaves no timer behind to keep the process alive. */
export async function within(ms: number, work: Promise<unknown>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expiry = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS));
  });
  await Promise.race([work, expiry]).finally(() => clearTimeout(timer));
}

/** A time budget that is spent only while it runs. */
export class Countdown {
  #remainingMs: number;
  #startedAt: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #onExpiry: () => void;

  constructor(budgetMs: number, onExpiry: () => void) {
    this.#remainingMs = Math.min(budgetMs, LONGEST_TIMER_MS);
    this.#onExpiry = onExpiry;
  }

  get leftMs(): number {
    return this.#remainingMs - (this.#startedAt === undefined ? 0 : performance.now() - this.#startedAt);
  }

  run(): void {
    this.#startedAt = performance.now();
    // Most calls are over once their promises have settled, and then need no timer.
    process.nextTick(() => {
      if (this.#startedAt !== undefined) this.#timer ??= setTimeout(this.#onExpiry, Math.max(0, this.leftMs));
    });
  }

  pause(): void {
    if (this.#timer !== undefined) clearTimeout(this.#timer);
    this.#remainingMs = this.leftMs;
    this.#timer = undefined;
    this.#startedAt = undefined;
  }
}
