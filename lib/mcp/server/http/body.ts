import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from "../../../base/limits.ts";
import { LARGE } from "../../../base/pacer.ts";
import { INVALID_REQUEST } from "../../protocol/wire.ts";
import { type Budget, STRIDE_BYTES, type Transfer } from "../budget.ts";
import type { HttpExchange, Refusal } from "./exchange.ts";

const TOO_LONG: Refusal = { status: 413, code: INVALID_REQUEST, message: `The message is over ${MESSAGE_LIMIT}.` };
const TOO_SLOW: Refusal = {
  status: 408,
  message: "The request's body came too slowly. Nothing was run.",
  headers: { Connection: "close" },
};
const decoder = new TextDecoder();

/** Reads a request's body within the limits on its size and its pace. */
export class BodyReader implements Transfer {
  idleTicks = 0;
  readonly #budget: Budget;
  readonly #takeTurn: () => Promise<void>;
  readonly #done: (body: string | Refusal) => void;
  /** Gone once the reading is over. What still arrives then is thrown away. */
  #chunks: Uint8Array[] | undefined = [];
  #bytes = 0;
  #movedAt = 0;

  constructor(budget: Budget, takeTurn: () => Promise<void>, done: (body: string | Refusal) => void) {
    this.#budget = budget;
    this.#takeTurn = takeTurn;
    this.#done = done;
  }

  read(exchange: HttpExchange): void {
    this.#budget.watch(this);
    exchange.readBody(
      (chunk) => this.#add(chunk),
      () => void this.#end(),
    );
    if (Number(exchange.header("content-length")) > MAX_MESSAGE_BYTES) this.#refuse(TOO_LONG);
  }

  drop(): void {
    this.#refuse(TOO_SLOW);
  }

  /** Gives the bytes back. */
  stop(): Uint8Array[] | undefined {
    const chunks = this.#chunks;
    if (!chunks) return undefined;
    this.#chunks = undefined;
    this.#budget.unwatch(this);
    this.#budget.release(this.#bytes);
    return chunks;
  }

  #add(chunk: Uint8Array): void {
    if (!this.#chunks) return;
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    this.#budget.hold(chunk.length);
    if (this.#bytes - this.#movedAt >= STRIDE_BYTES) {
      this.#movedAt = this.#bytes;
      this.idleTicks = 0;
    }
    if (this.#bytes > MAX_MESSAGE_BYTES) this.#refuse(TOO_LONG);
    else if (!this.#budget.makeRoom(this.#bytes)) {
      const message = `${this.#budget.refusal} Nothing was run.`;
      this.#refuse({ status: 503, message, headers: { "Retry-After": "2" } });
    }
  }

  async #end(): Promise<void> {
    if (this.#chunks && this.#bytes > LARGE) {
      // Its bytes stay counted while it waits, but the wait is not the client's doing.
      this.#budget.unwatch(this);
      await this.#takeTurn();
    }
    const chunks = this.stop();
    if (chunks) this.#done(decoder.decode(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)));
  }

  #refuse(refusal: Refusal): void {
    if (this.stop()) this.#done(refusal);
  }
}
