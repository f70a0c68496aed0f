import type { Release } from "../base/semaphore.ts";
import type { CallPool } from "./call-pool.ts";

/** One call's place among the calls of its Toolsets. A merged Toolset and its member each count it. */
export class Turn {
  readonly #pools: readonly CallPool[];
  readonly #isExclusive: boolean;
  readonly #running: Release[] = [];
  readonly #exclusive: Release[] = [];

  constructor(pools: readonly CallPool[], isExclusive: boolean) {
    this.#pools = pools;
    this.#isExclusive = isExclusive;
  }

  /** True when the call would have to queue, and a queue is full. */
  get isRefused(): boolean {
    return this.#pools.some(
      (pool) => pool.isQueueFull && (pool.running.isFull || (this.#isExclusive && pool.turn.isFull)),
    );
  }

  /** Waits for every pool's turn, and then for a running place in each. It gives up once `isWanted` turns false. */
  async take(isWanted: () => boolean): Promise<void> {
    const turns = this.#isExclusive ? this.#pools.map((pool) => pool.turn) : [];
    for (const semaphore of [...turns, ...this.#pools.map((pool) => pool.running)]) {
      const { release, granted } = semaphore.acquire();
      (turns.includes(semaphore) ? this.#exclusive : this.#running).push(release);
      if (granted) await granted;
      if (!isWanted()) return;
    }
  }

  /** A function that outlives its call no longer counts as running, but other unsafe calls must still wait for it. */
  releaseRunning(): void {
    while (this.#running.length > 0) this.#running.shift()?.();
  }

  release(): void {
    this.releaseRunning();
    while (this.#exclusive.length > 0) this.#exclusive.shift()?.();
  }
}
