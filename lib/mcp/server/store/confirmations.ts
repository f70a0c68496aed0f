import type { Confirmation, ConfirmationKeeper, KeptConfirmation } from "../waiting.ts";
import { digest, type Link } from "./link.ts";

const STATE_PREFIX = "confirm-";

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
    await this.#link.send("SET", this.#key(state, identity), json, "PX", `${Math.ceil(timeoutMs)}`);
    return state;
  }

  async take(state: string, identity: string): Promise<KeptConfirmation | undefined> {
    const json = await this.#link.send<string | null>("GETDEL", this.#key(state, identity));
    if (!json) return undefined;
    const { callId, shown, wrongAnswers } = JSON.parse(json) as Confirmation;
    return { callId, wrongAnswers, wasShown: (message) => digest(message) === shown };
  }

  /** Another caller or call names another key, so it can neither use the state nor use it up. */
  #key(state: string, identity: string): string {
    return this.#link.key("confirm", `[${JSON.stringify(state)},${identity}]`);
  }
}
