import { MAX_RUNNING_CALLS } from "../base/limits.ts";
import { shareOf } from "../base/quota.ts";
import type { Release, Semaphore } from "../base/semaphore.ts";
import { formatCount } from "../base/wording.ts";
import type { CallPool } from "./call-pool.ts";

/** One call's place among the calls of its Toolsets. A merged Toolset and its member each count it. */
export class Turn {
  readonly #pools: readonly CallPool[];
  readonly #isExclusive: boolean;
  readonly #caller: string | undefined;
  readonly #running: Release[] = [];
  readonly #exclusive: Release[] = [];
  #isQueued = false;

  constructor(pools: readonly CallPool[], isExclusive: boolean, caller: string | undefined) {
    this.#pools = pools;
    this.#isExclusive = isExclusive;
    this.#caller = caller;
  }

  /** Set when the call would have to queue, and a queue is full. */
  get refusal(): string | undefined {
    const full = this.#pools.find(({ queued }) => queued.free <= 0 || queued.isShareSpent(this.#caller));
    if (!full || !this.#gates().some((gate) => gate.isFull)) return undefined;
    const isOwn = full.queued.isShareSpent(this.#caller);
    const [running, queued] = [MAX_RUNNING_CALLS, this.#pools[0]?.queued.limit ?? 0].map((all) =>
      formatCount(isOwn ? shareOf(all) : all),
    );
    const limit = `${running} running and ${queued} queued${isOwn ? " for each caller" : ""}`;
    return `Too many calls at once: the limit is ${limit}. Try again when some have finished.`;
  }

  /** Passes each gate, and gives a promise if it must wait at one. It gives up once `isWanted` turns false. */
  take(isWanted: () => boolean, gates = this.#gates()): Promise<void> | undefined {
    for (const gate of gates) {
      const { release, granted } = gate.acquire();
      (this.#isExclusive && this.#turns().includes(gate) ? this.#exclusive : this.#running).push(release);
      if (!granted) continue;
      this.#setQueued(true);
      return granted.then(() => this.take(isWanted, isWanted() ? gates.slice(gates.indexOf(gate) + 1) : []));
    }
    this.#setQueued(false);
    return undefined;
  }

  /** The caller's own come first, so that a call which waits for its caller's share holds nothing that others need. */
  #gates(): Semaphore[] {
    const own = this.#pools[0]?.gatesOf(this.#caller);
    const running = this.#pools.map((pool) => pool.running);
    const shared = this.#isExclusive ? [...this.#pools.map((pool) => pool.turn), ...running] : running;
    if (!own) return shared;
    return this.#isExclusive ? [own.turn, own.running, ...shared] : [own.running, ...shared];
  }

  #turns(): (Semaphore | undefined)[] {
    return [this.#pools[0]?.gatesOf(this.#caller)?.turn, ...this.#pools.map((pool) => pool.turn)];
  }

  #setQueued(isQueued: boolean): void {
    if (isQueued === this.#isQueued) return;
    this.#isQueued = isQueued;
    for (const { queued } of this.#pools) queued.hold(this.#caller, isQueued ? 1 : -1);
  }

  /** A function that outlives its call no longer counts as running, but other unsafe calls must still wait for it. */
  releaseRunning(): void {
    while (this.#running.length > 0) this.#running.pop()?.();
  }

  release(): void {
    this.#setQueued(false);
    this.releaseRunning();
    while (this.#exclusive.length > 0) this.#exclusive.pop()?.();
  }
}
