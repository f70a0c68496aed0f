import { setImmediate } from "node:timers/promises";

const TURN_MS = 10;
export const BATCH_CHARACTERS = 128 * 1024;

/** Lets a long loop share the thread: `if (pace.isDue) await pace.rest()`. */
export class Pace {
  readonly signal: AbortSignal;
  #since = performance.now();

  constructor(signal: AbortSignal) {
    this.signal = signal;
  }

  get isDue(): boolean {
    return performance.now() - this.#since > TURN_MS;
  }

  async rest(): Promise<void> {
    await setImmediate();
    this.signal.throwIfAborted();
    this.#since = performance.now();
  }
}

/** A text's lines with their ends and without a BOM, a batch at a time, so that other calls go on in between. */
export async function* lineBatches(text: string, pace: Pace): AsyncGenerator<string[]> {
  for (let from = text.startsWith("\uFEFF") ? 1 : 0; from < text.length; ) {
    if (pace.isDue) await pace.rest();
    const to = text.indexOf("\n", from + BATCH_CHARACTERS) + 1 || text.length;
    yield text.slice(from, to).match(/[^\n]*\n|[^\n]+/g) ?? [];
    from = to;
  }
}
