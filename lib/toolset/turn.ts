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
    const isOwn = this.#pools.some(({ queued }) => queued.isShareSpent(this.#caller));
    const isFull = isOwn || this.#pools.some(({ queued }) => queued.free <= 0);
    if (!isFull || !this.#gates().some(([gate]) => gate.isFull)) return undefined;
    const [running, queued] = [MAX_RUNNING_CALLS, this.#pools[0]?.queued.limit ?? 0].map((all) =>
      formatCount(isOwn ? shareOf(all) : all),
    );
    const limit = `${running} running and ${queued} queued${isOwn ? " for each caller" : ""}`;
    return `Too many calls at once: the limit is ${limit}. Try again when some have finished.`;
  }

  /** Passes each gate, and gives a promise if it must wait at one. It gives up once `isWanted` turns false. */
  take(isWanted: () => boolean, gates = this.#gates()): Promise<void> | undefined {
    for (const [gate, held] of gates) {
      const { release, granted } = gate.acquire();
      held.push(release);
      if (!granted) continue;
      this.#setQueued(true);
      const rest = gates.slice(gates.findIndex(([each]) => each === gate) + 1);
      return granted.then(() => this.take(isWanted, isWanted() ? rest : []));
    }
    this.#setQueued(false);
    return undefined;
  }

  /** The caller's own come first, so that a call which waits for its caller's share holds nothing that others need. */
  #gates(): [Semaphore, Release[]][] {
    const own = this.#pools[0]?.gatesOf(this.#caller);
    const gates: [Semaphore, Release[]][] = [];
    for (const group of own ? [[own], this.#pools] : [this.#pools]) {
      if (this.#isExclusive) for (const { turn } of group) gates.push([turn, this.#exclusive]);
      for (const { running } of group) gates.push([running, this.#running]);
    }
    return gates;
  }

  #setQueued(isQueued: boolean): void {
    if (isQueued === this.#isQueued) return;
    this.#isQueued = isQueued;
    for (const { queued } of this.#pools) queued.hold(this.#caller, isQueued ? 1 : -1);
  }

  /** A function that outlives its call no longer counts as running, but other unsafe calls must still wait for it. */
  releaseRunning(): void {
    while (this.#running.length > 0) this.#running.shift()?.();
  }

  release(): void {
    this.#setQueued(false);
    this.releaseRunning();
    while (this.#exclusive.length > 0) this.#exclusive.shift()?.();
  }
}
