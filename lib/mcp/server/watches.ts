import { formatCount } from "../../base/wording.ts";
import type { Unsubscribe } from "../../toolset/prompts-and-resources/provider.ts";
import { INVALID_PARAMS, RpcError, SERVER_ERROR } from "../protocol/wire.ts";
import type { Changes } from "./changes.ts";

export const MOST_FOR_A_CLIENT = 1024;
export const LONGEST_URI = 4096;
const WHAT = "subscriptions to resources";
const TOO_MANY = `Too many ${WHAT}: the limit is ${formatCount(MOST_FOR_A_CLIENT)} for a client.`;

/** The resources that one connection, or one `subscriptions/listen`, has subscribed to. */
export class Watches {
  readonly #changes: Changes;
  readonly #caller: string | undefined;
  readonly #byUri = new Map<string, Promise<Unsubscribe>>();

  constructor(changes: Changes, caller: string | undefined) {
    this.#caller = caller;
    this.#changes = changes;
  }

  /** Subscribing twice is the same as once. */
  async add(uri: string, subscribe: () => Promise<Unsubscribe>): Promise<void> {
    let watch = this.#byUri.get(uri);
    if (!watch) {
      if (uri.length > LONGEST_URI)
        throw new RpcError(INVALID_PARAMS, `The URI is over the limit of ${formatCount(LONGEST_URI)} characters.`);
      const refusal =
        this.#byUri.size < MOST_FOR_A_CLIENT ? this.#changes.watches.refusalFor(this.#caller, WHAT) : TOO_MANY;
      if (refusal) throw new RpcError(SERVER_ERROR, refusal);
      watch = subscribe();
      this.#byUri.set(uri, watch);
      this.#changes.watches.hold(this.#caller);
    }
    await watch.catch((error: unknown) => {
      if (this.#byUri.get(uri) === watch) this.remove(uri);
      throw error;
    });
  }

  remove(uri: string): void {
    const watch = this.#byUri.get(uri);
    if (!watch) return;
    this.#byUri.delete(uri);
    this.#changes.watches.release(this.#caller);
    watch.then((unsubscribe) => unsubscribe()).catch(() => {});
  }

  clear(): void {
    for (const uri of this.#byUri.keys()) this.remove(uri);
  }
}
