import { canonicalJson } from "../../../base/json.ts";
import type { AnyStep } from "../../../toolset/backend.ts";
import type { RateLimiter } from "../../../toolset/rate-limit.ts";
import { INVALID_PARAMS, RpcError } from "../../protocol/wire.ts";
import type { RequestContext } from "../context.ts";
import type { ServedCall } from "../served-call.ts";
import { digest, type Link } from "./link.ts";

const STATE_PREFIX = "confirm-";
const UNKNOWN_STATE =
  "Unknown requestState: it was used already, has expired, or belongs to another call. Start the call again.";
/** The call was counted before its question was asked. */
const COUNTED: RateLimiter = { take: async () => 0 };

/**
 * A store that restarts from a snapshot, or a copy that takes over, may hold a confirmation that has been used since.
 * Either gets a new replication id, so a confirmation is good only under the id that it was stored with.
 */
const HISTORY = `
local history = string.match(redis.call('INFO', 'replication'), 'master_replid:(%w+)')
if not history then return redis.error_reply('ERR INFO replication gives no master_replid') end`;
const PARK = `${HISTORY}
redis.call('SET', KEYS[1], history .. ARGV[1], 'PX', ARGV[2])`;
const TAKE = `${HISTORY}
local stored = redis.call('GETDEL', KEYS[1])
return stored and string.sub(stored, 1, #history) == history and string.sub(stored, #history + 1)`;

interface Pending {
  callId: string;
  /** The hash of what the person was shown. */
  shown: string;
  wrongAnswers: number;
}

/**
 * The calls that wait at `confirm`. Nothing has run by then, and the answer repeats the arguments, so any replica can
 * start the call anew. The store holds only the right to do that, and gives it out once.
 */
export class Confirmations {
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  isState(state: unknown): state is string {
    return typeof state === "string" && state.startsWith(STATE_PREFIX);
  }

  /** Ends the call in this process, and gives its `requestState`. `identity` is what the next request must repeat. */
  async park(call: ServedCall, identity: unknown, timeoutMs: number): Promise<string> {
    const state = STATE_PREFIX + crypto.randomUUID();
    const pending: Pending = { callId: call.id, shown: shownBy(call), wrongAnswers: call.wrongAnswers };
    call.cancel();
    await this.#link.run(PARK, this.#key(state, identity), JSON.stringify(pending), `${Math.ceil(timeoutMs)}`);
    return state;
  }

  /** The guards come first, so a caller who must step up still has their `requestState`. */
  async resume(call: ServedCall, identity: unknown, request: RequestContext, logsToClient: boolean): Promise<AnyStep> {
    const handler = await call.open(request, logsToClient, COUNTED);
    // Where a newer file has dropped `confirm`, starting the call would run it whatever the answer is.
    const json =
      handler.needsConfirmation &&
      (await this.#link.run<string | null>(TAKE, this.#key(request.requestState, identity)));
    if (!json) throw new RpcError(INVALID_PARAMS, UNKNOWN_STATE);
    const { callId, shown, wrongAnswers } = JSON.parse(json) as Pending;
    call.id = callId;
    call.wrongAnswers = wrongAnswers;
    const step = await call.invoke(request);
    // A newer file may fill in other defaults. Nobody has agreed to those, so the question is asked again.
    if (step.type === "completed" || shownBy(call) !== shown) return step;
    call.confirmed = false;
    call.sent = new Map([[step.request.key ?? step.request.id, step.request]]);
    return call.resume(request);
  }

  /** Another caller or call names another key, so it can neither use the state nor use it up. */
  #key(state: unknown, identity: unknown): string {
    return this.#link.key("confirmation", canonicalJson([state, identity]));
  }
}

function shownBy({ handler }: ServedCall): string {
  return digest(handler?.openConfirmation?.message ?? "");
}
