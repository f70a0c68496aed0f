/** Up to this many characters, a text is quick to handle. So is a value, where each item counts as 64. */
export const LARGE = 128 * 1024;
const ITEM = 64;
/** After work that took longer than this, a small call gets the time for all its turns of the event loop. */
const LONG_MS = 10;
const PAUSE_MS = 3;

/** Its own cost is bounded, however large the value is. */
export function isLarge(value: unknown): boolean {
  let room = LARGE;
  const overflows = (item: unknown): boolean => {
    room -= ITEM + (typeof item === "string" ? item.length : 0);
    if (room < 0) return true;
    if (typeof item !== "object" || item === null) return false;
    if (ArrayBuffer.isView(item)) return item.byteLength > room;
    return (Array.isArray(item) ? item : Object.values(item)).some(overflows);
  };
  try {
    return overflows(value);
  } catch {
    // A getter threw. Whoever reads the value next reports that.
    return false;
  }
}

/**
 * Parsing, checking and writing a large value blocks the process. Such work takes turns here, caller by caller, and
 * the event loop runs in between, so that a small call waits for one piece of it and not for all.
 */
export class Pacer {
  /** The caller who is next stands first. */
  readonly #queues = new Map<string | undefined, (() => void)[]>();
  #isBusy = false;

  /** A turn lasts until its holder waits for the event loop. Work that `hasBegun` holds memory, so it goes first. */
  turn(caller: string | undefined, { hasBegun = false } = {}): Promise<void> {
    return new Promise((go) => {
      const queue = this.#queues.get(caller) ?? [];
      if (hasBegun) queue.unshift(go);
      else queue.push(go);
      this.#queues.set(caller, queue);
      if (!this.#isBusy) this.#next();
    });
  }

  #next(): void {
    const [first] = this.#queues;
    this.#isBusy = first !== undefined;
    if (!first) return;
    const [caller, queue] = first;
    this.#queues.delete(caller);
    queue.shift()?.();
    if (queue.length > 0) this.#queues.set(caller, queue);
    const startedAt = performance.now();
    setImmediate(() => {
      if (performance.now() - startedAt > LONG_MS) setTimeout(() => this.#next(), PAUSE_MS);
      else this.#next();
    });
  }
}
