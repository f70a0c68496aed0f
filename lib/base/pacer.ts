/** Up to this many characters, a text is quick to handle. So is a value, where each item counts as 64. */
export const LARGE = 128 * 1024;
const ITEM = 64;
/** After work that took longer than this, a small call gets the time for all its turns of the event loop. */
const LONG_MS = 10;
const PAUSE_MS = 3;

export function isLarge(value: unknown): boolean {
  try {
    return roomAfter(value, LARGE, ITEM, 1) < 0;
  } catch {
    // A getter threw. Whoever reads the value next reports that.
    return false;
  }
}

/** What a value leaves of `room`, if each item takes `item` and each character or byte `unit`. It stops once that is below 0. */
export function roomAfter(value: unknown, room: number, item: number, unit: number): number {
  if (typeof value === "string") return room - item - unit * value.length;
  let left = room - item;
  if (typeof value !== "object" || value === null) return left;
  if (Array.isArray(value))
    for (let at = 0; at < value.length && left >= 0; at++) left = roomAfter(value[at], left, item, unit);
  else if (ArrayBuffer.isView(value)) left -= unit * value.byteLength;
  else
    for (const key in value) {
      if (left < 0) break;
      left = roomAfter((value as Record<string, unknown>)[key], left, item, unit);
    }
  return left;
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
