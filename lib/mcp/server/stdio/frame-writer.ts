import type { WriteOut } from "../../../system/stdout.ts";

/** Characters that may wait unsent before the server stops taking on work. */
const CONGESTED_AT = 4 * 1024 * 1024;

interface WriterEvents {
  onCongestion(isCongested: boolean): void;
  onBroken(): void;
}

/** Writes frames, all those of one turn of the event loop in a single system call. */
export class FrameWriter {
  readonly #write: WriteOut;
  readonly #events: WriterEvents;
  #batch = "";
  #unsent = 0;
  #isCongested = false;
  #isBroken = false;
  #onEmpty?: () => void;

  constructor(write: WriteOut, events: WriterEvents) {
    this.#write = write;
    this.#events = events;
  }

  send(json: string): void {
    if (this.#isBroken) return;
    if (this.#batch === "") setImmediate(this.#flush);
    this.#batch += `${json}\n`;
    this.#account(json.length + 1);
  }

  /** Resolves when everything sent has been written, or never can be. */
  drained(): Promise<void> {
    return new Promise((resolve) => {
      this.#onEmpty = resolve;
      this.#account(0);
    });
  }

  readonly #flush = (): void => {
    const { length } = this.#batch;
    // JSON allows these two raw, but clients that read with `readline` take them for line ends.
    const frames = this.#batch.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
    this.#write(frames, (error) => {
      if (error && !this.#isBroken) {
        this.#isBroken = true;
        this.#events.onBroken();
      }
      this.#account(-length);
    });
    this.#batch = "";
  };

  #account(change: number): void {
    this.#unsent += change;
    if (this.#unsent === 0 || this.#isBroken) this.#onEmpty?.();
    const isCongested = this.#unsent > CONGESTED_AT && !this.#isBroken;
    if (isCongested === this.#isCongested) return;
    this.#isCongested = isCongested;
    this.#events.onCongestion(isCongested);
  }
}
