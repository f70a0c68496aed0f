import { within } from "../../base/deadline.ts";
import { DEFAULT_GRACE_MS } from "../../base/limits.ts";
import { platform } from "../../base/platform.ts";
import { type Membership, Roster } from "../../base/roster.ts";
import { showStack } from "../../system/debug.ts";
import type { Call } from "../../toolset/runnable.ts";
import { withoutSecrets } from "../masking.ts";
import type { RunnerContext } from "../runner.ts";
import { failureOf } from "./bun-refusals.ts";

/** How long a cancelled function gets to notice, before teardown takes its state away. */
export const LAST_CALL_MS = 1000;

const TORN_DOWN = "the server was reloaded, and the state that the call began with is gone";

type Hook = (argument: unknown) => unknown;

/** What `setup` returns, from the server's start until `teardown`. */
export class ServerState {
  value: unknown;
  #pending?: Promise<void>;
  #isReady = false;
  #stopping?: Promise<void>;
  #isTornDown = false;
  #functionsRunning = 0;
  /** The calls that a teardown cancels. */
  readonly #users = new Roster<Call>();
  #onIdle?: () => void;
  readonly #abort = new AbortController();
  readonly #context: Omit<RunnerContext, "state">;
  readonly #isGiven: boolean;
  readonly #after: Promise<unknown> | undefined;

  /** A `given` state is the caller's to make and to end. Setup waits for `after`, the teardown of an older version. */
  constructor(
    context: Omit<RunnerContext, "state">,
    { given, after }: { given?: unknown; after?: Promise<unknown> } = {},
  ) {
    this.#context = context;
    this.#isGiven = given !== undefined;
    this.#after = after;
    this.value = given;
  }

  start(): Promise<void> {
    this.#pending ??= this.#setUp();
    return this.#pending;
  }

  get isReady(): boolean {
    return this.#isReady;
  }

  /** Teardown waits for the call to `leave`, and no call goes on after that. */
  enter(call: Call): Membership {
    if (this.#isTornDown) throw new Error(`Nothing was run: ${TORN_DOWN}. Make the call again.`);
    this.#functionsRunning++;
    const membership = this.#users.add(call);
    call.memberships.push(membership);
    return membership;
  }

  leave(membership: Membership): void {
    membership.end();
    if (--this.#functionsRunning === 0) this.#onIdle?.();
  }

  /** Tears down once, however often it is called. Functions that still run get `graceMs` to end first. */
  stop(graceMs = LAST_CALL_MS): Promise<void> {
    this.#stopping ??= this.#tearDown(graceMs);
    return this.#stopping;
  }

  async #setUp(): Promise<void> {
    await this.#after;
    const { declarations, config, folders, changed } = this.#context;
    const { setup } = declarations.server;
    if (setup !== undefined && !this.#isGiven) {
      this.value = await this.#hook("setup", setup, {
        config,
        env: platform.env(),
        get root() {
          return folders.root;
        },
        signal: this.#abort.signal,
        resourceChanged: (uri: string) => changed(String(uri)),
        resourcesChanged: () => changed(),
      });
    }
    this.#isReady = true;
  }

  async #tearDown(graceMs: number): Promise<void> {
    if (this.#functionsRunning > 0) {
      const idle = new Promise<void>((resolve) => {
        this.#onIdle = resolve;
      });
      await within(graceMs, idle);
    }
    this.#isTornDown = true;
    for (const call of this.#users.list()) call.cancel(TORN_DOWN);
    await this.#after;
    this.#abort.abort();
    // A setup that is still running may yet open something, which must be closed.
    if (this.#pending)
      await within(
        DEFAULT_GRACE_MS,
        this.#pending.catch(() => {}),
      );
    const { teardown } = this.#context.declarations.server;
    if (teardown !== undefined && this.#isReady && !this.#isGiven) await this.#hook("teardown", teardown, this.value);
  }

  async #hook(key: string, reference: string, argument: unknown): Promise<unknown> {
    try {
      const hook = (await this.#context.declarations.loaderOf(reference)?.()) as Hook | undefined;
      if (!hook) throw new Error("its module was not found. toolkit check shows what to write.");
      return await hook(argument);
    } catch (error) {
      showStack(error, this.#context.secrets);
      const cause = withoutSecrets(error, this.#context.secrets);
      throw new Error(`${key} (${reference}) failed: ${failureOf(cause)}`, { cause });
    }
  }
}
