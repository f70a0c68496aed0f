import { ToolError } from "../../../base/errors.ts";
import { digest } from "../../../base/hash.ts";
import { MAX_STORED_CONFIRMATIONS } from "../../../base/limits.ts";
import { shareOf } from "../../../base/quota.ts";
import { formatCount } from "../../../base/wording.ts";
import type { Confirmation, ConfirmationKeeper, KeptConfirmation } from "../waiting.ts";
import type { Link } from "./link.ts";

const STATE_PREFIX = "confirm-";

/**
 * A store that restarts from a snapshot, or a copy that takes over, may hold a confirmation that has been used since.
 * Either gets a new replication id, so a confirmation is good only under the id that it was stored with.
 */
export const REPLICATION_ID = `
local history = string.match(redis.call('INFO', 'replication'), 'master_replid:(%w+)')
if not history then return redis.error_reply('ERR INFO replication gives no master_replid') end`;
/** Each key after the first lists pending confirmations by their expiry. It gives the place of a list that is full, or 0. */
const KEEP = `${REPLICATION_ID}
local now = redis.call('TIME')[1] * 1000
for at = 2, #KEYS do
  redis.call('ZREMRANGEBYSCORE', KEYS[at], 0, string.format('%d', now))
  if redis.call('ZCARD', KEYS[at]) >= tonumber(ARGV[at + 1]) then return at - 1 end
end
redis.call('SET', KEYS[1], history .. ARGV[1], 'PX', ARGV[2])
for at = 2, #KEYS do
  redis.call('ZADD', KEYS[at], string.format('%d', now + ARGV[2]), KEYS[1])
  if redis.call('PTTL', KEYS[at]) < tonumber(ARGV[2]) then redis.call('PEXPIRE', KEYS[at], ARGV[2]) end
end
return 0`;
const TAKE = `${REPLICATION_ID}
for at = 2, #KEYS do redis.call('ZREM', KEYS[at], KEYS[1]) end
local stored = redis.call('GETDEL', KEYS[1])
return stored and string.sub(stored, 1, #history) == history and string.sub(stored, #history + 1)`;

/** The calls that wait at `confirm`. The store holds only the right to start one anew, and gives it out once. */
export class Confirmations implements ConfirmationKeeper {
  readonly #link: Link;
  readonly #limit: number;

  constructor(link: Link, limit = MAX_STORED_CONFIRMATIONS) {
    this.#link = link;
    this.#limit = limit;
  }

  isState(state: unknown): state is string {
    return typeof state === "string" && state.startsWith(STATE_PREFIX);
  }

  async keep(confirmation: Confirmation, identity: string, timeoutMs: number, caller?: string): Promise<string> {
    const state = STATE_PREFIX + crypto.randomUUID();
    const json = JSON.stringify({ ...confirmation, shown: digest(confirmation.shown) });
    const lists = this.#listsOf(caller);
    const keys = [this.#key(state, identity), ...lists.map(({ key }) => key)];
    const args = [json, Math.ceil(timeoutMs), ...lists.map(({ limit }) => limit)].map(String);
    const full = lists[(await this.#run<number>(caller, KEEP, keys, ...args)) - 1];
    if (!full) return state;
    const limit = formatCount(full.limit) + full.whose;
    throw new ToolError("cancelled", `Too many calls are waiting for an answer: the limit is ${limit}.`);
  }

  async take(state: string, identity: string, caller?: string): Promise<KeptConfirmation | undefined> {
    const keys = [this.#key(state, identity), ...this.#listsOf(caller).map(({ key }) => key)];
    const json = await this.#run<string | null>(caller, TAKE, keys);
    if (!json) return undefined;
    const { callId, shown, wrongAnswers } = JSON.parse(json) as Confirmation;
    return { callId, wrongAnswers, wasShown: (message) => digest(message) === shown };
  }

  #run<Reply>(caller: string | undefined, script: string, keys: string[], ...args: string[]): Promise<Reply> {
    return this.#link.sendFor(JSON.stringify([caller]), "EVAL", script, `${keys.length}`, ...keys, ...args);
  }

  #listsOf(caller: string | undefined): { key: string; limit: number; whose: string }[] {
    const all = { key: this.#link.key("confirmations", ""), limit: this.#limit, whose: "" };
    if (caller === undefined) return [all];
    const key = this.#link.key("confirmations", JSON.stringify(caller));
    return [{ key, limit: shareOf(this.#limit), whose: " for each caller" }, all];
  }

  /** Another caller or call names another key, so it can neither use the state nor use it up. */
  #key(state: string, identity: string): string {
    return this.#link.key("confirmation", `[${JSON.stringify(state)},${identity}]`);
  }
}
