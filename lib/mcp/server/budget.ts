import { Quota, shareOf } from "../../base/quota.ts";
import { type Membership, Roster } from "../../base/roster.ts";

const MIB = 1024 * 1024;

export const MEBIBYTES = { requests: 128, replies: 40, questions: 64 };
/** Messages up to this size are not counted. The limits on the number of calls bound them. */
export const SMALL_MESSAGE = 16 * 1024;
/** A transfer counts as moving each time it gets this far. */
export const STRIDE_BYTES = 128 * 1024;

// Stalls are counted in ticks of a timer, so that a busy server does not blame its clients.
export const TICK_MS = 500;
export const TICKS_UNTIL_EVICTABLE = 4;
export const TICKS_UNTIL_DROPPED = 60;

/** Bytes that are held until a client sends or reads the rest. */
export interface Transfer {
  /** The budget counts this up, and the transfer resets it when it moves. */
  idleTicks: number;
  /** The budget sets this while it watches the transfer. */
  watched?: Membership;
  /** Ends the transfer and gives its bytes back. */
  drop(): void;
}

interface Shared {
  purpose: string;
  quota: Quota;
  transfers: Roster<{ transfer: Transfer; caller: string | undefined }>;
  timer?: ReturnType<typeof setInterval>;
}

/** A limit on the bytes that the server holds for one purpose, as one caller draws on it. */
export class Budget {
  readonly #shared: Shared;
  readonly #caller: string | undefined;

  static of(mebibytes: number, purpose: string): Budget {
    return new Budget({ purpose, quota: new Quota(mebibytes * MIB), transfers: new Roster() }, undefined);
  }

  private constructor(shared: Shared, caller: string | undefined) {
    this.#shared = shared;
    this.#caller = caller;
  }

  for(caller: { id: string } | undefined): Budget {
    return caller ? new Budget(this.#shared, caller.id) : this;
  }

  /** What to tell a client that finds no room. */
  get refusal(): string {
    const { purpose, quota } = this.#shared;
    const mebibytes = quota.limit / MIB;
    const limit = quota.isShareSpent(this.#caller) ? `${shareOf(mebibytes)} MiB for each caller` : `${mebibytes} MiB`;
    return `The server has no room for more ${purpose}: the limit is ${limit}.`;
  }

  /**
   * A message may take half of what is free, so whoever fills the budget with large ones leaves room for smaller ones.
   * Stalled transfers are dropped to make room: only their own, for a caller whose share is spent.
   */
  makeRoom(bytes: number): boolean {
    const { quota, transfers } = this.#shared;
    const fits = (): boolean => bytes * 2 <= quota.free && !quota.isShareSpent(this.#caller);
    if (bytes <= SMALL_MESSAGE || fits()) return true;
    for (const { transfer, caller } of transfers.list()) {
      const isInTheWay = caller === this.#caller || !quota.isShareSpent(this.#caller);
      if (isInTheWay && transfer.idleTicks >= TICKS_UNTIL_EVICTABLE) transfer.drop();
      if (fits()) return true;
    }
    return false;
  }

  hold(bytes: number): void {
    this.#shared.quota.hold(this.#caller, bytes);
  }

  release(bytes: number): void {
    this.#shared.quota.release(this.#caller, bytes);
  }

  watch(transfer: Transfer): void {
    const shared = this.#shared;
    transfer.watched ??= shared.transfers.add({ transfer, caller: this.#caller });
    shared.timer ??= setInterval(() => tick(shared), TICK_MS);
  }

  unwatch(transfer: Transfer): void {
    transfer.watched?.end();
    transfer.watched = undefined;
  }
}

function tick(shared: Shared): void {
  for (const { transfer } of shared.transfers.list()) if (++transfer.idleTicks >= TICKS_UNTIL_DROPPED) transfer.drop();
  if (!shared.transfers.isEmpty) return;
  clearInterval(shared.timer);
  shared.timer = undefined;
}

/** One for each purpose, so that filling one stops nothing else. */
export class Budgets {
  readonly requests = Budget.of(MEBIBYTES.requests, "requests that are being read or answered");
  readonly replies = Budget.of(MEBIBYTES.replies, "replies that clients have not read");
  readonly questions = Budget.of(MEBIBYTES.questions, "calls that are waiting for an answer");
}
