import { within } from "../base/deadline.ts";
import { MAX_QUEUED_CALLS, MAX_RUNNING_CALLS, MAX_TASKS } from "../base/limits.ts";
import { Pacer } from "../base/pacer.ts";
import { Quota, shareOf } from "../base/quota.ts";
import { type Membership, Roster } from "../base/roster.ts";
import { Semaphore } from "../base/semaphore.ts";
import type { CallContext } from "./call-context.ts";

/** A call that has been invoked and has not finished. */
interface LiveCall {
  readonly state: string;
  readonly context: CallContext;
  readonly memberships: Membership[];
  cancel(reason: string): void;
}

/** What a call passes to run: `turn` only if it is unsafe, and then `running`. */
export interface Gates {
  readonly turn: Semaphore;
  readonly running: Semaphore;
}

const CALLERS_RUNNING_CALLS = shareOf(MAX_RUNNING_CALLS);
export const SHUTTING_DOWN = "the toolset is shutting down";

/** What a Toolset and its clones share: admission, the queue of unsafe calls, and one shutdown. */
export class CallPool implements Gates {
  readonly running = new Semaphore(MAX_RUNNING_CALLS);
  readonly turn = new Semaphore(1);
  readonly queued: Quota;
  readonly pacer = new Pacer();
  readonly #callers = new Map<string | undefined, Gates & { calls: number }>();
  readonly #live = new Roster<LiveCall>();
  readonly #cleanUp: () => Promise<void> | void;
  #tasks?: CallPool;
  #onIdle?: () => void;
  #isClosed = false;
  #shutdown?: Promise<void>;

  constructor(cleanUp: () => Promise<void> | void, mostQueued = MAX_QUEUED_CALLS) {
    this.#cleanUp = cleanUp;
    this.queued = new Quota(mostQueued);
  }

  /** Tasks have gates of their own, so that however many of them run or wait, they hold up no other call. */
  get tasks(): CallPool {
    this.#tasks ??= new CallPool(() => {}, MAX_TASKS);
    return this.#tasks;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** A signed-in caller's own gates, while they have a live call. With one write in line each, callers take turns. */
  gatesOf(caller: string | undefined): Gates | undefined {
    return this.#callers.get(caller);
  }

  enter(call: LiveCall): void {
    call.memberships.push(this.#live.add(call));
    const caller = call.context.caller?.id;
    if (caller === undefined) return;
    const own = this.#callers.get(caller);
    if (own) own.calls++;
    else this.#callers.set(caller, { calls: 1, turn: new Semaphore(1), running: new Semaphore(CALLERS_RUNNING_CALLS) });
  }

  /** Comes once for each `enter`, when the call has ended its memberships. */
  leave(call: LiveCall): void {
    const caller = call.context.caller?.id;
    const own = this.#callers.get(caller);
    if (own && --own.calls === 0) this.#callers.delete(caller);
    if (this.#live.isEmpty) this.#onIdle?.();
  }

  shutdown(graceMs: number): Promise<void> {
    this.#isClosed = true;
    // Deferred, since a cancelled tool may call shutdown again from its abort listener.
    this.#shutdown ??= Promise.resolve().then(() => this.#drain(graceMs));
    return this.#shutdown;
  }

  cancelAll(): void {
    for (const call of this.#live.list()) call.cancel(SHUTTING_DOWN);
  }

  async #drain(graceMs: number): Promise<void> {
    for (const call of this.#live.list()) if (call.state === "waiting") call.cancel(SHUTTING_DOWN);
    if (!this.#live.isEmpty) {
      const idle = new Promise<void>((resolve) => {
        this.#onIdle = resolve;
      });
      await within(graceMs, idle);
    }
    this.cancelAll();
    await this.#cleanUp();
  }
}
