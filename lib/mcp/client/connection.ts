import {
  Client,
  type McpSubscription,
  type RequestOptions,
  SdkErrorCode,
  SdkHttpError,
  type SubscriptionFilter,
} from "@modelcontextprotocol/client";
import { within } from "../../base/deadline.ts";
import { hasCode, ToolError } from "../../base/errors.ts";
import { type JsonObject, valueAt } from "../../base/json.ts";
import { VERSION } from "../../base/version.ts";
import type { Credentials } from "../../system/credentials.ts";
import { allSaved } from "../../system/signals.ts";
import { LOG_LEVELS, type LogLevel } from "../../toolset/call-context.ts";
import { PASS_THROUGH, UNSUPPORTED_VERSION } from "../protocol/wire.ts";
import { type Challenge, challengeBehind } from "./challenges.ts";
import { ChildTransport } from "./child-transport.ts";
import { HttpTransport } from "./http-transport.ts";
import { capabilitiesOf, INPUT_REQUESTS, type InputKind } from "./input-requests.ts";
import { FirstRoots } from "./roots.ts";
import type { McpTarget, ServerDescription } from "./target.ts";

/** Some older stdio servers ignore `server/discover`. One that is merely slow still answers `initialize`. */
const STDIO_PROBE_MS = 1500;
const GOODBYE_MS = 1000;
export const PING_MS = 1000;
/** A server may answer pings from one thread while the one that works is stuck. */
export const MOST_TIMEOUTS_IN_A_ROW = 3;

/** Our side of a connection: what the server is offered, and who hears what it sends unasked. */
export interface ClientSide {
  offered: readonly InputKind[];
  onRequest(connection: Connection, kind: InputKind, params: JsonObject): Promise<JsonObject>;
  onNotification(connection: Connection, method: string, params: JsonObject): void;
  /** The connection has ended, or a stream of it has failed. */
  onTrouble(): void;
}

/** One handshake with one server process or HTTP session. */
export class Connection {
  /** Settles when the handshake has. */
  readonly ready: Promise<void>;
  /** Set while we find out whether the server hangs. */
  checkingHealth?: Promise<void>;
  /** A call was abandoned here, so any question that names no call may be that one's. */
  hasAbandonedCall = false;
  /** The server's last demand for a token. */
  challenge?: Challenge;
  /** Known once the handshake has failed. */
  isOldSseServer = false;
  /** Known once the handshake has begun. */
  credentials?: Credentials;
  readonly firstRoots = new FirstRoots();
  readonly #target: McpTarget;
  readonly #side: ClientSide;
  /** Oldest first. */
  readonly #inFlight = new Map<object, RequestOptions>();
  readonly #callerIds = new Set<string | undefined>();
  readonly #closingWork = new Set<Promise<unknown>>();
  #client?: Client;
  #transport?: ChildTransport | HttpTransport;
  #isClosed = false;
  #timeoutsInARow = 0;
  #logs?: { level: LogLevel; asked: Promise<unknown> };

  constructor(
    target: McpTarget,
    timeoutMs: number,
    side: ClientSide,
    credentials?: Credentials | Promise<Credentials>,
  ) {
    this.#target = target;
    this.#side = side;
    this.ready = this.#open(timeoutMs, credentials).catch(async (error: unknown) => {
      const transport = this.#transport;
      const mayBeOld = transport instanceof HttpTransport && [400, 404, 405].includes(statusOf(error));
      this.isOldSseServer = mayBeOld && (await transport.isOldSseServer());
      await this.close();
      throw error;
    });
  }

  get isClosed(): boolean {
    return this.#isClosed || this.violation !== undefined;
  }

  get child(): ChildTransport | undefined {
    return this.#transport instanceof ChildTransport ? this.#transport : undefined;
  }

  /** Why we ended the connection, if the server gave us cause. */
  get violation(): string | undefined {
    return this.#transport?.intake.violation;
  }

  /** Whether a list or a subscription is under way. Only a call's requests can be cancelled. */
  get hasRequestOfNoCall(): boolean {
    return [...this.#inFlight.values()].some(({ signal }) => !signal);
  }

  get hasSeveralCallers(): boolean {
    return this.#callerIds.size > 1;
  }

  get isModern(): boolean {
    return this.#client?.getProtocolEra() === "modern";
  }

  get revision(): string | undefined {
    return this.#client?.getNegotiatedProtocolVersion();
  }

  /** Known once the connection is ready. */
  get description(): ServerDescription {
    return {
      capabilities: this.#client?.getServerCapabilities() ?? {},
      serverInfo: this.#client?.getServerVersion(),
      instructions: this.#client?.getInstructions(),
    };
  }

  /** The raw result: the SDK's typed methods strip unknown fields and reorder keys. */
  async request(method: string, params: JsonObject, options: RequestOptions): Promise<JsonObject> {
    const request = { method, params };
    this.#inFlight.set(request, options);
    try {
      const result = await this.#send(request, options);
      this.#timeoutsInARow = 0;
      return result;
    } catch (error) {
      const { signal } = options;
      const hasTimedOut = signal?.aborted ? hasCode(signal.reason, "timeout") : isTimeout(error);
      // A server that does one thing at a time may be busy with an earlier request, which still has time.
      const [oldest] = this.#inFlight.keys();
      if (hasTimedOut && oldest === request) this.checkingHealth ??= this.#endIfHanging();
      if (!signal?.aborted && !hasTimedOut) this.#timeoutsInARow = 0;
      throw error;
    } finally {
      this.#inFlight.delete(request);
    }
  }

  noteCaller(id: string | undefined): void {
    if (!this.hasSeveralCallers) this.#callerIds.add(id);
  }

  async notify(method: string): Promise<void> {
    await this.#connected.notification({ method });
  }

  listen(filter: SubscriptionFilter, timeout: number): Promise<McpSubscription> {
    return this.#connected.listen(filter, { timeout });
  }

  /** In the `initialize` era one level holds for all calls, so it is only ever lowered. A refusal costs only logs. */
  async askForLogs(level: LogLevel): Promise<void> {
    if (this.isModern || !this.description.capabilities.logging) return;
    if (!this.#logs || LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(this.#logs.level)) {
      const request = { method: "logging/setLevel", params: { level } };
      this.#logs = { level, asked: this.#send(request, { timeout: PING_MS }).catch(() => {}) };
    }
    await this.#logs.asked;
  }

  /** Whether a request failed because the server no longer knows the session. It then ran nothing. */
  async hasLostSession(error: unknown): Promise<boolean> {
    if (!(this.#transport instanceof HttpTransport) || this.#transport.sessionId === undefined) return false;
    // The spec says 404. Servers built from the SDK's examples say 400, which a ping tells from a bad request.
    if (statusOf(error) === 400) return [400, 404].includes(statusOf(await this.pingError()));
    return statusOf(error) === 404;
  }

  /** Takes no more requests, and closes once those under way have had time to be refused too. */
  retire(): void {
    this.#isClosed = true;
    setTimeout(() => void this.close(), GOODBYE_MS).unref();
  }

  refuse(violation: string): void {
    this.#transport?.intake.refuse(violation);
  }

  /** Closing waits for this, which must end soon and never reject. */
  beforeClosing(work: Promise<unknown>): Promise<unknown> {
    this.#closingWork.add(work);
    return work.then(() => this.#closingWork.delete(work));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    if (this.#closingWork.size > 0) await Promise.all(this.#closingWork);
    const transport = this.#transport;
    if (transport instanceof HttpTransport) {
      await within(
        GOODBYE_MS,
        transport.terminateSession().catch(() => {}),
      );
    }
    await transport?.close();
    // A program that uses the library may exit as soon as it has shut down.
    if (this.credentials?.askedScopes) await allSaved();
  }

  /** Resolves to nothing if the server answers a ping. */
  pingError(): Promise<unknown> {
    const method = this.isModern ? "server/discover" : "ping";
    return this.#send({ method, params: {} }, { timeout: PING_MS }).then(
      () => undefined,
      (error: unknown) => error,
    );
  }

  get #connected(): Client {
    if (!this.#client) throw new ToolError("transport", "Not connected.");
    return this.#client;
  }

  async #send(request: { method: string; params: JsonObject }, options: RequestOptions): Promise<JsonObject> {
    return this.#connected.request(request, PASS_THROUGH, options);
  }

  /** One slow call is no reason to lose a server's state, so a server that still answers is kept. */
  async #endIfHanging(): Promise<void> {
    const isSilent = isTimeout(await this.pingError());
    if (isSilent || ++this.#timeoutsInARow >= MOST_TIMEOUTS_IN_A_ROW) this.refuse("no longer answered");
    this.checkingHealth = undefined;
  }

  async #open(timeoutMs: number, credentials?: Credentials | Promise<Credentials>): Promise<void> {
    const isStdio = "command" in this.#target;
    // The SDK would take an issuer's refusal for the server's, and try the other handshake.
    if (credentials) {
      this.credentials = await credentials;
      await this.credentials.authorization();
      if (this.isClosed) throw new ToolError("closed", "The connection was closed before it had its token.");
    }
    try {
      // An HTTP server that never answers the probe leaves half of the time for `initialize`.
      await this.#attempt(timeoutMs, isStdio ? Math.min(STDIO_PROBE_MS, timeoutMs) : timeoutMs / 2);
    } catch (error) {
      const wasProbeRefused = this.#transport?.intake.hasSentInitialize === false;
      const wasSlowAndModern = !wasProbeRefused && isStdio && valueAt(error, ["code"]) === UNSUPPORTED_VERSION;
      if (this.isClosed || !(wasProbeRefused || wasSlowAndModern)) throw error;
      await this.#transport?.close();
      if (this.isClosed) throw error;
      if (wasSlowAndModern) return this.#attempt(timeoutMs, timeoutMs);
      const wasChallenged = challengeBehind(error, this.challenge) !== undefined;
      await this.#attempt(isTimeout(error) ? timeoutMs / 2 : timeoutMs, undefined).catch((second: unknown) => {
        // A server with no `initialize` refuses that too, which would hide that it wants a token.
        throw wasChallenged && !challengeBehind(second, this.challenge) ? error : second;
      });
    }
  }

  /** Without `probeMs`, this goes straight to `initialize`. */
  async #attempt(timeoutMs: number, probeMs: number | undefined): Promise<void> {
    const target = this.#target;
    const side = this.#side;
    const client = new Client(
      { name: "toolkit", version: VERSION },
      {
        capabilities: capabilitiesOf(side.offered),
        versionNegotiation:
          probeMs === undefined ? { mode: "legacy" } : { mode: "auto", probe: { timeoutMs: probeMs } },
      },
    );
    // The extension is declared by each call, since the older revisions do not have it.
    client.acceptResultType("tools/call", "task");
    for (const kind of side.offered) {
      client.setRequestHandler(INPUT_REQUESTS[kind].method, { params: PASS_THROUGH }, (params) => {
        const answer = side.onRequest(this, kind, params ?? {});
        if (kind === "roots") this.firstRoots.note(answer);
        return answer;
      });
    }
    client.fallbackNotificationHandler = async ({ method, params = {} }) => side.onNotification(this, method, params);
    this.#client = client;
    this.#transport =
      "command" in target
        ? new ChildTransport(target)
        : new HttpTransport(new URL(target.url), target.headers, this.credentials, (challenge) => {
            this.challenge = challenge;
          });
    await client.connect(this.#transport, { timeout: timeoutMs });
    client.onclose = () => {
      this.#isClosed = true;
      side.onTrouble();
    };
    client.onerror = () => side.onTrouble();
  }
}

function isTimeout(error: unknown): boolean {
  return valueAt(error, ["code"]) === SdkErrorCode.RequestTimeout;
}

function statusOf(error: unknown): number {
  return error instanceof SdkHttpError ? error.status : 0;
}
