import { setImmediate as nextTurn } from "node:timers/promises";
import type { Dispatcher } from "../dispatcher.ts";
import type { Store } from "../store/store.ts";
import type { SignIn } from "./sign-in.ts";

/** What keeps a server from taking calls. Anyone may ask, so probes that come together share one look. */
export class Readiness {
  readonly #dispatcher: Dispatcher;
  readonly #signIn: SignIn | undefined;
  readonly #store: Store | undefined;
  #looking: Promise<string[]> | undefined;
  #isSettingUp = false;
  #hasSetupFailed = false;

  constructor(dispatcher: Dispatcher, signIn: SignIn | undefined, store: Store | undefined) {
    this.#dispatcher = dispatcher;
    this.#signIn = signIn;
    this.#store = store;
  }

  /** Never rejects. */
  missing(): Promise<string[]> {
    this.#looking ??= this.#look().finally(() => {
      this.#looking = undefined;
    });
    return this.#looking;
  }

  async #look(): Promise<string[]> {
    const [setup, store = true, keys = true] = await Promise.all([
      this.#isSetUp(),
      this.#store?.isAvailable(),
      this.#signIn?.hasKeys?.(),
    ]);
    return Object.entries({ setup, store, keys }).flatMap(([name, isThere]) => (isThere ? [] : name));
  }

  /** Asked each time, since a reload sets up again. A setup that is over settles before the next turn. */
  async #isSetUp(): Promise<boolean> {
    if (this.#isSettingUp) return false;
    this.#isSettingUp = true;
    const settle = (hasFailed: boolean) => (): void => {
      this.#isSettingUp = false;
      this.#hasSetupFailed = hasFailed;
    };
    this.#dispatcher.services.toolset.start().then(settle(false), settle(true));
    await nextTurn();
    return !this.#isSettingUp && !this.#hasSetupFailed;
  }
}
