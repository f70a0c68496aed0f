import type { Confirmation, ConfirmationKeeper, KeptConfirmation } from "../waiting.ts";
import { digest, type Link } from "./link.ts";

const STATE_PREFIX = "confirm-";

/**
 * A store that restarts from a snapshot, or a copy that takes over, may hold a confirmation that has been used since.
 * Either gets a new replication id, so a confirmation is good only under the id that it was stored with.
 */
export const HISTORY = `
local history = string.match(redis.call('INFO', 'replication'), 'master_replid:(%w+)')
if not history then return redis.error_reply('ERR INFO replication gives no master_replid') end`;
const KEEP = `${HISTORY}
redis.call('SET', KEYS[1], history .. ARGV[1], 'PX', ARGV[2])`;
const TAKE = `${HISTORY}
local stored = redis.call('GETDEL', KEYS[1])
return stored and string.sub(stored, 1, #history) == history and string.sub(stored, #history + 1)`;

/** The calls that wait at `confirm`. The store holds only the right to start one anew, and gives it out once. */
export class Confirmations implements ConfirmationKeeper {
  readonly #link: Link;

  constructor(link: Link) {
    this.#link = link;
  }

  isState(state: unknown): state is string {
    return typeof state === "string" && state.startsWith(STATE_PREFIX);
  }

  async keep(confirmation: Confirmation, identity: string, timeoutMs: number): Promise<string> {
    const state = STATE_PREFIX + crypto.randomUUID();
    const json = JSON.stringify({ ...confirmation, shown: digest(confirmation.shown) });
    await this.#link.run(KEEP, this.#key(state, identity), json, `${Math.ceil(timeoutMs)}`);
    return state;
  }

  async take(state: string, identity: string): Promise<KeptConfirmation | undefined> {
    const json = await this.#link.run<string | null>(TAKE, this.#key(state, identity));
    if (!json) return undefined;
    const { callId, shown, wrongAnswers } = JSON.parse(json) as Confirmation;
    return { callId, wrongAnswers, wasShown: (message) => digest(message) === shown };
  }

  /** Another caller or call names another key, so it can neither use the state nor use it up. */
  #key(state: string, identity: string): string {
    return this.#link.key("confirmation", `[${JSON.stringify(state)},${identity}]`);
  }
}
