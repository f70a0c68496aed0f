import { ToolError } from "../../base/errors.ts";
import { canonicalJson } from "../../base/json.ts";
import { ANSWER_TIMEOUT_MS, MAX_WAITING_CALLS } from "../../base/limits.ts";
import { Quota } from "../../base/quota.ts";
import { INVALID_PARAMS, RpcError } from "../protocol/wire.ts";
import { type Access, ownerOf } from "./access.ts";
import type { Budget } from "./budget.ts";
import type { ServedCall, Subject } from "./served-call.ts";

const UNKNOWN_STATE =
  "Unknown requestState: it was used already, has expired, or belongs to another call or another server process. " +
  "Behind a load balancer, every round of a call must reach the same replica. Start the call again.";
const UNKNOWN_TO_ALL =
  "Unknown requestState: it was used already, has expired, or belongs to another call. Start the call again.";

/** A call at its `confirm` question. Nothing has run by then, and the answer repeats the arguments. */
export interface Confirmation {
  callId: string;
  /** What the person is shown. */
  shown: string;
  wrongAnswers: number;
}

export type KeptConfirmation = Omit<Confirmation, "shown"> & { wasShown(message: string): boolean };

/** Keeps confirmations outside this process, so that any process can start their calls anew. */
export interface ConfirmationKeeper {
  isState(state: unknown): state is string;
  /** Gives the `requestState`. `identity` is what the next request must repeat. */
  keep(confirmation: Confirmation, identity: string, timeoutMs: number, caller?: string): Promise<string>;
  /** Gives a confirmation out once, and only for the same identity. */
  take(state: string, identity: string, caller?: string): Promise<KeptConfirmation | undefined>;
}

/** The calls that wait for a client's answer, within a limit on their number, their size and their time. */
export class WaitingCalls {
  /** Set before the first request. */
  keeper: ConfirmationKeeper | undefined;
  readonly #budget: Budget;
  readonly #count = new Quota(MAX_WAITING_CALLS);
  readonly #timeoutMs: number;
  readonly #onAbandoned: (call: ServedCall) => void;
  readonly #abandoners = new Set<() => void>();
  readonly #parked = new Map<unknown, { call: ServedCall; identity: string; stopWaiting(): void }>();

  /** `onAbandoned` hears of each parked call that no request came back for. */
  constructor(budget: Budget, timeoutMs: number | undefined, onAbandoned: (call: ServedCall) => void) {
    this.#budget = budget;
    this.#timeoutMs = timeoutMs ?? ANSWER_TIMEOUT_MS;
    this.#onAbandoned = onAbandoned;
  }

  /** Counts a wait until the returned function is called. `giveUp` runs at expiry or shutdown. */
  wait({ context: { caller } }: ServedCall, bytes: number, giveUp: () => void): () => void {
    const budget = this.#budget.for(caller);
    const refusal = this.#count.refusalFor(caller?.id, "calls are waiting for an answer");
    if (refusal) throw new ToolError("cancelled", refusal);
    if (!budget.makeRoom(bytes)) throw new ToolError("cancelled", budget.refusal);
    const stop = (): void => {
      clearTimeout(timer);
      if (!this.#abandoners.delete(abandon)) return;
      budget.release(bytes);
      this.#count.release(caller?.id);
    };
    const abandon = (): void => {
      stop();
      giveUp();
    };
    const timer = setTimeout(abandon, this.#timeoutMs).unref();
    this.#abandoners.add(abandon);
    budget.hold(bytes);
    this.#count.hold(caller?.id);
    return stop;
  }

  /**
   * Keeps a call between two requests, and gives its `requestState`. That is random, so it cannot be forged, and it
   * says nothing about the call.
   */
  async park(call: ServedCall, access: Access | undefined, bytes: number, at?: Confirmation): Promise<string> {
    const identity = identityOf(call.subject, access);
    if (this.keeper && at) {
      call.cancel("its confirmation is kept elsewhere");
      return this.keeper.keep(at, identity, this.#timeoutMs, access?.caller?.id);
    }
    const state = crypto.randomUUID();
    const stopWaiting = this.wait(call, bytes + identity.length, () => {
      this.#parked.delete(state);
      call.cancel("no answer came");
      this.#onAbandoned(call);
    });
    this.#parked.set(state, { call, identity, stopWaiting });
    return state;
  }

  /** Hands a parked call out once, and only to the same request from a caller who may still use it. */
  claim(state: unknown, subject: Subject, access: Access | undefined): ServedCall {
    const entry = this.#parked.get(state);
    if (entry?.identity !== identityOf(subject, access) || !entry.call.admits(access?.caller))
      throw new RpcError(INVALID_PARAMS, UNKNOWN_STATE);
    this.#parked.delete(state);
    entry.stopWaiting();
    return entry.call;
  }

  /** Makes a new call the successor of one whose confirmation was kept. */
  async restore(call: ServedCall, state: string, access: Access | undefined): Promise<void> {
    // Where a newer file has dropped `confirm`, starting the call would run it whatever the answer is.
    const kept =
      call.tool.policy.confirm &&
      (await this.keeper?.take(state, identityOf(call.subject, access), access?.caller?.id));
    if (!kept) throw new RpcError(INVALID_PARAMS, UNKNOWN_TO_ALL);
    call.id = kept.callId;
    call.kept = kept;
  }

  get isEmpty(): boolean {
    return this.#abandoners.size === 0;
  }

  holds(state: unknown): boolean {
    return this.#parked.has(state);
  }

  abandonAll(): void {
    for (const abandon of this.#abandoners) abandon();
  }
}

function identityOf({ kind, name, args }: Subject, access: Access | undefined): string {
  return canonicalJson([kind, name, args, ownerOf(access)]);
}
