import { type Budget, STRIDE_BYTES, type Transfer } from "../budget.ts";
import type { HttpExchange } from "./exchange.ts";

/**
 * The part of a response that its client has not read. It goes out a piece at a time, so that the budget knows what is
 * held, and which clients have stopped reading.
 */
export class Outbox implements Transfer {
  idleTicks = 0;
  unsent = 0;
  readonly #exchange: HttpExchange;
  readonly #budget: Budget;
  #queue: Uint8Array[] = [];
  #queued = 0;
  /** Bytes of the message in hand that have been written. A message's memory is free only when all of it has gone. */
  #written = 0;
  #isWriting = false;
  #isEnding = false;
  #isClosed = false;

  constructor(exchange: HttpExchange, budget: Budget) {
    this.#exchange = exchange;
    this.#budget = budget;
  }

  add(bytes: Uint8Array): void {
    if (this.#isClosed || this.#isEnding) return;
    this.#queue.push(bytes);
    this.#queued += bytes.length;
    this.unsent += bytes.length;
    this.#budget.hold(bytes.length);
    this.#budget.watch(this);
    this.#pump();
  }

  /** Ends the response after what it holds. */
  end(): void {
    this.#isEnding = true;
    this.#pump();
  }

  drop(): void {
    this.close();
    this.#exchange.abort();
  }

  /** Gives back what can no longer be sent. */
  close(): void {
    this.#isClosed = true;
    this.#queue = [];
    this.#budget.release(this.unsent);
    this.#budget.unwatch(this);
    this.unsent = 0;
  }

  #pump(): void {
    if (this.#isWriting || this.#isClosed) return;
    const [first] = this.#queue;
    if (!first) {
      this.#budget.unwatch(this);
      if (!this.#isEnding) return;
      this.close();
      this.#exchange.end();
      return;
    }
    // Small messages go together, and a large one goes in strides.
    const isLarge = first.length >= STRIDE_BYTES || this.#queue.length === 1;
    const next = isLarge ? first : Buffer.concat(this.#queue, this.#queued);
    const piece = next.subarray(0, STRIDE_BYTES);
    const rest = isLarge ? this.#queue.slice(1) : [];
    this.#queue = piece.length < next.length ? [next.subarray(piece.length), ...rest] : rest;
    this.#queued -= piece.length;
    this.#written += piece.length;
    this.#isWriting = true;
    this.#exchange.write(piece, () => this.#onWritten(piece.length === next.length));
  }

  #onWritten(isWhole: boolean): void {
    if (this.#isClosed) return;
    this.#isWriting = false;
    this.idleTicks = 0;
    if (isWhole) {
      this.unsent -= this.#written;
      this.#budget.release(this.#written);
      this.#written = 0;
    }
    this.#pump();
  }
}
