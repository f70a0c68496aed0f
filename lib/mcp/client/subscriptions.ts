import type { McpSubscription } from "@modelcontextprotocol/client";
import { ToolError } from "../../base/errors.ts";
import { valueAt } from "../../base/json.ts";
import { MAX_WATCHED_URIS } from "../../base/limits.ts";
import { formatCount } from "../../base/wording.ts";
import type { ChangeListener, Unsubscribe } from "../../toolset/prompts-and-resources/provider.ts";
import { METHOD_NOT_FOUND } from "../protocol/wire.ts";
import type { Connection } from "./connection.ts";

const LONGEST_URI = 8192;
/** Calls wait for a restarted server's subscriptions, so these must not take as long as a call may. */
export const ANSWER_MS = 5000;
export const RETRY_MS = { first: 1000, longest: 60_000 };

/** What one connection has been asked for. */
interface Subscribed {
  connection: Connection;
  uris: Set<string>;
  /** On 2026-07-28 one stream carries them all, since each stream takes an HTTP connection. */
  stream?: McpSubscription;
  filter?: string;
}

/** By URI, why the server did not take a subscription. */
type Refusals = Map<string, unknown>;

type Use = (work: (connection: Connection) => Promise<void>) => Promise<void>;

/** The changes that we want to hear of from one server, kept up across its restarts. */
export class Subscriptions {
  readonly #label: string;
  readonly #use: Use;
  readonly #watchers = new Map<string, Set<object>>();
  readonly #listeners = new Set<ChangeListener>();
  #current?: Subscribed;
  #lastUpdate: Promise<unknown> = Promise.resolve();
  #nextUpdate?: Promise<Refusals>;
  #renewal?: Promise<unknown>;
  #retry?: ReturnType<typeof setTimeout>;
  #retryMs = RETRY_MS.first;
  #retriedAt = 0;
  /** The server could not tell of changes to these for a time, so their watchers are owed a notice. */
  readonly #interrupted = new Set<string>();

  /** `use` runs work on the server's connection, and starts the server if need be. */
  constructor(label: string, use: Use) {
    this.#label = label;
    this.#use = use;
  }

  /** Hears of the list, and of watched resources. This alone starts no server. */
  listen(listener: ChangeListener): Unsubscribe {
    this.#listeners.add(listener);
    void this.#update();
    return () => {
      if (this.#listeners.delete(listener)) void this.#update();
    };
  }

  /** Resolves once the server has taken the subscription. One that has no subscriptions just never tells. */
  async watch(uri: string): Promise<Unsubscribe> {
    const watchers = this.#watchers.get(uri) ?? new Set();
    if (uri.length > LONGEST_URI || (watchers.size === 0 && this.#watchers.size >= MAX_WATCHED_URIS)) {
      const limit = `${formatCount(MAX_WATCHED_URIS)} URIs of up to ${formatCount(LONGEST_URI)} characters`;
      throw new ToolError("unsupported", `${this.#label} can be watched for at most ${limit}.`);
    }
    const stop = (): void => {
      if (!watchers.delete(stop) || watchers.size > 0 || this.#watchers.get(uri) !== watchers) return;
      this.#watchers.delete(uri);
      this.#interrupted.delete(uri);
      void this.#update();
    };
    this.#watchers.set(uri, watchers.add(stop));
    try {
      await this.#use(async () => {
        const refusals = await this.#update();
        if (refusals.has(uri)) throw refusals.get(uri);
      });
    } catch (error) {
      stop();
      throw error;
    }
    return stop;
  }

  /** Passes on a notice of the server. */
  changed(uri?: string): void {
    if (uri === undefined || this.#watchers.has(uri)) for (const listener of this.#listeners) listener(uri);
  }

  /** Every use of a connection waits here, so that a change which its first call makes is heard of. */
  async renewOn(connection: Connection): Promise<void> {
    if (this.#current?.connection !== connection && !connection.isClosed) {
      for (const uri of this.#current?.uris ?? []) this.#interrupted.add(uri);
      this.#current = { connection, uris: new Set() };
      const update = this.#update().then((refusals) => refusals.size > 0 && this.retryLater());
      this.#renewal = this.#watchers.size > 0 || this.#listeners.size > 0 ? update : undefined;
    }
    await this.#renewal;
  }

  /** Subscribers may never call, so a server that is lost while it is watched is tried again, ever less often. */
  retryLater(): void {
    if (this.#retry || this.#watchers.size === 0) return;
    if (performance.now() - this.#retriedAt > RETRY_MS.longest) this.#retryMs = RETRY_MS.first;
    const retry = async (connection: Connection): Promise<void> => {
      // Only a request shows that an HTTP session is gone.
      if (!connection.isModern && !connection.child) await connection.request("ping", {}, { timeout: ANSWER_MS });
      const refusals = await this.#update();
      if (refusals.size > 0) this.retryLater();
      for (const uri of this.#interrupted) if (!refusals.has(uri) && this.#interrupted.delete(uri)) this.changed(uri);
    };
    this.#retry = setTimeout(() => {
      this.#retry = undefined;
      this.#retriedAt = performance.now();
      if (this.#watchers.size > 0) this.#use(retry).catch(() => this.retryLater());
    }, this.#retryMs).unref();
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.longest);
  }

  clear(): void {
    this.#watchers.clear();
    this.#interrupted.clear();
    this.#current = undefined;
  }

  /** Brings the server in line with what is wanted. Updates run one at a time, and those that wait are one. */
  #update(): Promise<Refusals> {
    this.#nextUpdate ??= this.#lastUpdate.then(() => {
      this.#nextUpdate = undefined;
      const current = this.#current;
      if (!current || current.connection.isClosed) return new Map();
      const { connection } = current;
      const uris = connection.description.capabilities.resources?.subscribe ? [...this.#watchers.keys()] : [];
      return connection.isModern ? this.#updateStream(current, uris) : updateEach(current, uris);
    });
    this.#lastUpdate = this.#nextUpdate;
    return this.#nextUpdate;
  }

  /** The new stream opens before the old one closes, so that no notice falls between them. */
  async #updateStream(current: Subscribed, uris: string[]): Promise<Refusals> {
    const { connection, stream: old } = current;
    const wantsList = this.#listeners.size > 0 && connection.description.capabilities.resources?.listChanged === true;
    const filter = {
      ...(wantsList && { resourcesListChanged: true }),
      ...(uris.length > 0 && { resourceSubscriptions: uris }),
    };
    if (JSON.stringify(filter) === current.filter) return new Map();
    try {
      current.stream = wantsList || uris.length > 0 ? await connection.listen(filter, ANSWER_MS) : undefined;
    } catch (error) {
      return new Map(uris.filter((uri) => !current.uris.has(uri)).map((uri) => [uri, error]));
    }
    const { stream } = current;
    current.filter = JSON.stringify(filter);
    current.uris = new Set(uris);
    void old?.close();
    void stream?.closed.then(() => {
      if (current.stream !== stream) return;
      current.filter = undefined;
      for (const uri of current.uris) this.#interrupted.add(uri);
      current.uris.clear();
      this.retryLater();
    });
    return new Map();
  }
}

async function updateEach({ connection, uris: subscribed }: Subscribed, uris: string[]): Promise<Refusals> {
  const refusals: Refusals = new Map();
  const wanted = new Set(uris);
  const subscribe = async (uri: string): Promise<void> => {
    try {
      await connection.request("resources/subscribe", { uri }, { timeout: ANSWER_MS });
    } catch (error) {
      if (valueAt(error, ["code"]) !== METHOD_NOT_FOUND) return void refusals.set(uri, error);
    }
    subscribed.add(uri);
  };
  const unsubscribe = async (uri: string): Promise<void> => {
    subscribed.delete(uri);
    await connection.request("resources/unsubscribe", { uri }, { timeout: ANSWER_MS }).catch(() => {});
  };
  await Promise.all([
    ...[...subscribed].filter((uri) => !wanted.has(uri)).map(unsubscribe),
    ...uris.filter((uri) => !subscribed.has(uri)).map(subscribe),
  ]);
  return refusals;
}
