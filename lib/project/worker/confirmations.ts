import { ExpiringMap } from "../../base/expiring-map.ts";
import { digest } from "../../base/hash.ts";
import type { Confirmation, ConfirmationKeeper, KeptConfirmation } from "../../mcp/server/waiting.ts";
import { requireSecret, seal, unseal } from "../../system/seal.ts";

const STATE_PREFIX = "sealed-";
const WHY = "A Worker seals each confirmation";

type Sealed = Confirmation & { until: number };

/** Another isolate cannot know of these. */
const used = new ExpiringMap<true>({ entries: 10_000, bytes: 4 * 1024 * 1024 });

/** Has the client keep each confirmation, sealed, so that any isolate can take the answer. */
export class SealedConfirmations implements ConfirmationKeeper {
  readonly #server: string;

  /** Servers that share a secret must not take each other's. */
  constructor(server: string) {
    this.#server = server;
  }

  isState(state: unknown): state is string {
    return typeof state === "string" && state.startsWith(STATE_PREFIX);
  }

  async keep(confirmation: Confirmation, identity: string, timeoutMs: number): Promise<string> {
    const sealed: Sealed = { ...confirmation, shown: digest(confirmation.shown), until: Date.now() + timeoutMs };
    return STATE_PREFIX + seal(JSON.stringify(sealed), requireSecret(WHY), this.#contextOf(identity));
  }

  async take(state: string, identity: string): Promise<KeptConfirmation | undefined> {
    const json = unseal(state.slice(STATE_PREFIX.length), requireSecret(WHY), this.#contextOf(identity));
    if (json === undefined || used.get(state)) return undefined;
    const { callId, shown, wrongAnswers, until } = JSON.parse(json) as Sealed;
    if (Date.now() >= until) return undefined;
    used.set(state, true, { until });
    return { callId, wrongAnswers, wasShown: (message) => digest(message) === shown };
  }

  #contextOf(identity: string): string {
    return JSON.stringify(["confirmation", this.#server, identity]);
  }
}
