import { within } from "../base/deadline.ts";
import { MAX_QUEUED_CALLS, MAX_RUNNING_CALLS } from "../base/limits.ts";
import { Semaphore } from "../base/semaphore.ts";

/** A call that has been invoked and has not finished. */
export interface LiveCall {
  readonly state: string;
  cancel(reason: string): void;
}

export const SHUTTING_DOWN = "the toolset is shutting down";

/** What a Toolset and its clones share: admission, the queue of unsafe calls, and one shutdown. */
export class CallPool {
  readonly running = new Semaphore(MAX_RUNNING_CALLS);
  readonly turn = new Semaphore(1);
  readonly #live = new Set<LiveCall>();
  readonly #cleanUp: () => Promise<void> | void;
  #onIdle?: () => void;
  #isClosed = false;
  #shutdown?: Promise<void>;

  constructor(cleanUp: () => Promise<void> | void) {
    this.#cleanUp = cleanUp;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  get isQueueFull(): boolean {
    return this.running.queued + this.turn.queued >= MAX_QUEUED_CALLS;
  }

  enter(call: LiveCall): void {
    this.#live.add(call);
  }

  leave(call: LiveCall): void {
    this.#live.delete(call);
    if (this.#live.size === 0) this.#onIdle?.();
  }

  shutdown(graceMs: number): Promise<void> {
    this.#isClosed = true;
    // Deferred, since a cancelled tool may call shutdown again from its abort listener.
    this.#shutdown ??= Promise.resolve().then(() => this.#drain(graceMs));
    return this.#shutdown;
  }

  async #drain(graceMs: number): Promise<void> {
    for (const call of this.#live) if (call.state === "waiting") call.cancel(SHUTTING_DOWN);
    if (this.#live.size > 0) {
      const idle = new Promise<void>((resolve) => {
        this.#onIdle = resolve;
      });
      await within(graceMs, idle);
    }
    for (const call of this.#live) call.cancel(SHUTTING_DOWN);
    await this.#cleanUp();
  }
}
