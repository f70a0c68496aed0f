import { isIP } from "node:net";
import { createClient, ErrorReply } from "@redis/client";
import { within } from "../../../base/deadline.ts";
import { ToolError } from "../../../base/errors.ts";
import { digest } from "../../../base/hash.ts";
import { Semaphore } from "../../../base/semaphore.ts";
import { formatCount, messageOf } from "../../../base/wording.ts";
import { unbracketed } from "../../../system/addresses.ts";
import { tellOperator } from "../../../system/stderr.ts";

export const REPLY_DEADLINE_MS = 2000;
const LONGEST_RETRY_MS = 1000;
const PING_MS = 3000;
const SILENCE_MS = 10_000;
const REPEAT_REFUSAL_MS = 60_000;
export const MOST_OPEN_COMMANDS = 16_384;
/** A reply can be as large as a task's result, and the replies of all callers come in one line. */
export const COMMANDS_AT_ONCE = 8;
const TOO_MANY = `Too many commands are waiting for the store: the limit is ${formatCount(MOST_OPEN_COMMANDS)} for each caller.`;
/** The sender of what no caller sends. */
const SERVER = "";
const SILENT = `it did not answer within ${REPLY_DEADLINE_MS / 1000} seconds`;
const UNAVAILABLE = "The store that replicas share is unavailable, so nothing was run. Try again later.";
const NO_CHANNEL =
  "does not let this user subscribe, so change notices and cancellations reach no other replica. " +
  "Give the user the channels &toolkit:* and the commands +subscribe +publish, and restart.";

/** A hash, from the list of its fields and values in turn that a script gives. */
export function hashOf(flat: readonly string[]): Map<string, string> {
  return new Map(flat.flatMap((field, at) => (at % 2 === 0 ? [[field, flat[at + 1] ?? ""] as const] : [])));
}

/** An owner is a caller at one address. All of a caller's addresses take turns as one. */
export function senderOf(owner: string): string {
  return JSON.stringify((JSON.parse(owner) as unknown[]).slice(0, 1));
}

/** The error does not repeat the address, which may hold a password. */
function parseAddress(url: string): URL {
  try {
    const parsed = new URL(url);
    decodeURIComponent(`${parsed.username}:${parsed.password}`);
    if (parsed.hostname && /^rediss?:$/.test(parsed.protocol) && /^(\/\d*)?$/.test(parsed.pathname)) return parsed;
  } catch {}
  const form = "redis://[USER:PASSWORD@]HOST[:PORT][/DB], or rediss://… for TLS";
  throw new ToolError("invalid_configuration", `The store's address must be ${form}. Percent-encode the password.`);
}

function clientFor(url: string, queuesOffline = false) {
  const { protocol, hostname } = new URL(url);
  // Node sends no name unasked, and a hosted store picks its certificate and its tenant by it.
  const isNamed = protocol === "rediss:" && !isIP(unbracketed(hostname));
  return createClient({
    url,
    RESP: 3,
    disableOfflineQueue: !queuesOffline,
    commandsQueueMaxLength: queuesOffline ? undefined : MOST_OPEN_COMMANDS,
    maintNotifications: "disabled",
    pingInterval: PING_MS,
    socket: {
      ...(isNamed && { tls: true, servername: hostname }),
      connectTimeout: REPLY_DEADLINE_MS,
      socketTimeout: SILENCE_MS,
      reconnectStrategy: (retries) => Math.min(50 * 2 ** retries, LONGEST_RETRY_MS),
    },
  });
}

type Client = ReturnType<typeof clientFor>;

/** The link to a Valkey or Redis. It keeps reconnecting, and no command waits for that or is sent twice. */
export class Link {
  /** Gets what any replica publishes, this one too. */
  onMessage: (text: string) => void = () => {};
  /** What was published since the last connection broke has not arrived, and never will. */
  onReconnect: () => void = () => {};
  readonly #url: string;
  /** Without the password. */
  readonly #address: string;
  /** Begins every key of this server. */
  readonly prefix: string;
  readonly #channel: string;
  readonly #senders = new Map<string, { commands: number; turns: Semaphore }>();
  #client: Client | undefined;
  /** The store drops a subscriber that has 32 MiB to read, so replies must not share its connection. */
  #subscriber: Client | undefined;
  #connectedAt = 0;
  #wasReady = false;
  #hasFailed = false;
  #lacksChannel = false;
  #refusalSaidAt = Number.NEGATIVE_INFINITY;

  constructor(url: string, serverName: string) {
    const parsed = parseAddress(url);
    this.#url = url;
    this.#address = parsed.host;
    this.prefix = `toolkit:${serverName}:`;
    // Unlike keys, channels are common to all databases.
    this.#channel = `${this.prefix}notices:${Number(parsed.pathname.slice(1))}`;
  }

  /** Resolves once the first attempt has ended, either way. */
  async open(): Promise<void> {
    const attempt = new Promise<void>((resolve) => this.#connect(resolve));
    await within(REPLY_DEADLINE_MS, attempt);
    if (!this.#client?.isReady) this.#report(SILENT);
  }

  /** The hash keeps callers' names and arguments out of the store, and gives every key one length. */
  key(kind: string, identity: string): string {
    return `${this.prefix}${kind}:${digest(identity)}`;
  }

  send<Reply>(...command: string[]): Promise<Reply> {
    const client = this.#client;
    if (!client?.isReady) return Promise.reject(new Error(UNAVAILABLE));
    return new Promise((resolve, reject) => {
      let isSettled = false;
      // After a handler has blocked the event loop, the reply may be there already, and gets a turn to be read.
      const timer = setTimeout(() => setImmediate(() => isSettled || this.#replace(client, SILENT)), REPLY_DEADLINE_MS);
      client
        .sendCommand<Reply>(command)
        .then(resolve, (error: unknown) => {
          if (error instanceof ErrorReply) this.#onRefusal(client, error.message);
          reject(new Error(UNAVAILABLE, { cause: error }));
        })
        .finally(() => {
          isSettled = true;
          clearTimeout(timer);
        });
    });
  }

  /** `sender` stands for a caller. Only a few of their commands are open at once, so that others wait for no more. */
  async sendFor<Reply>(sender: string, ...command: string[]): Promise<Reply> {
    const own = this.#senders.get(sender) ?? { commands: 0, turns: new Semaphore(COMMANDS_AT_ONCE) };
    if (own.commands >= MOST_OPEN_COMMANDS) throw new Error(TOO_MANY);
    this.#senders.set(sender, own);
    own.commands++;
    const { release, granted } = own.turns.acquire();
    try {
      if (granted) await granted;
      return await this.send<Reply>(...command);
    } finally {
      release();
      if (--own.commands === 0) this.#senders.delete(sender);
    }
  }

  /** Runs a script on one key, with nothing in between its steps. */
  run<Reply>(sender: string, script: string, key: string, ...args: string[]): Promise<Reply> {
    return this.sendFor(sender, "EVAL", script, "1", key, ...args);
  }

  /** A connection for BullMQ, whose commands wait for a store that is away. */
  queueingClient(): Client {
    return clientFor(this.#url, true);
  }

  /** Reports what the store has refused on such a connection. Outages are reported from this one. */
  noteRefusal(error: unknown): void {
    if (error instanceof ErrorReply && this.#client) this.#onRefusal(this.#client, error.message);
  }

  async publish(text: string, sender = SERVER): Promise<void> {
    if (!this.#lacksChannel) await this.sendFor(sender, "PUBLISH", this.#channel, text);
  }

  async close(): Promise<void> {
    // Replies come in order, so all that was sent before has arrived.
    await this.sendFor(SERVER, "PING").catch(() => {});
    const client = this.#client;
    this.#client = undefined;
    client?.destroy();
    this.#subscriber?.destroy();
  }

  #connect(onAttempt = (): void => {}): void {
    const [client, subscriber] = [clientFor(this.#url), clientFor(this.#url)];
    let subscription: { lacksChannel: boolean } | undefined;
    const listener = (text: string): void => this.onMessage(text);
    const onError = (error: unknown): void => {
      if (client === this.#client) this.#report(messageOf(error) || String((error as { code?: string }).code));
      onAttempt();
    };
    const onReady = (): void => {
      if (!client.isReady || !subscription) return;
      const { lacksChannel } = subscription;
      if (this.#wasReady || this.#hasFailed) this.onReconnect();
      this.#wasReady = true;
      if (this.#hasFailed) this.#say("is available again.");
      if (lacksChannel && !this.#lacksChannel) this.#say(NO_CHANNEL);
      this.#hasFailed = false;
      this.#lacksChannel = lacksChannel;
      onAttempt();
    };
    const onSubscribed = (lacksChannel: boolean): void => {
      subscription = { lacksChannel };
      onReady();
    };
    const onNotSubscribed = (error: unknown): void =>
      error instanceof ErrorReply && error.message.startsWith("NOPERM") ? onSubscribed(true) : onError(error);
    this.#client = client;
    this.#subscriber = subscriber;
    this.#connectedAt = performance.now();
    client.on("ready", onReady);
    subscriber.on("ready", () =>
      subscriber.subscribe(this.#channel, listener).then(() => onSubscribed(false), onNotSubscribed),
    );
    subscriber.on("reconnecting", () => {
      subscription = undefined;
    });
    for (const each of [client, subscriber]) each.on("error", onError).connect().catch(onError);
  }

  /** The store is there, but is full, say, or has become another's copy. */
  #onRefusal(client: Client, reason: string): void {
    const now = performance.now();
    if (now - this.#refusalSaidAt > REPEAT_REFUSAL_MS) {
      this.#refusalSaidAt = now;
      this.#say(`refused a command: ${reason}`);
    }
    // After a failover the address leads to the new primary, but only for a new connection.
    if (reason.startsWith("READONLY") && now - this.#connectedAt > LONGEST_RETRY_MS) this.#replace(client);
  }

  /** Ending a connection refuses its open commands, and later ones at once until the next is ready. */
  #replace(client: Client, outage?: string): void {
    if (client !== this.#client) return;
    if (outage) this.#report(outage);
    const subscriber = this.#subscriber;
    this.#connect();
    client.destroy();
    subscriber?.destroy();
  }

  /** Once for each outage. */
  #report(reason: string): void {
    if (!this.#hasFailed) this.#say(`is unavailable, so what needs it is refused: ${reason.replace(/\.$/, "")}.`);
    this.#hasFailed = true;
  }

  #say(text: string): void {
    tellOperator(`the store at ${this.#address} ${text}`);
  }
}
