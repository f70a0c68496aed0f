import type { JsonObject } from "../../base/json.ts";
import { Roster } from "../../base/roster.ts";
import type { LogLevel } from "../../toolset/call-context.ts";
import { type Codec, type Era, type Implementation, LATEST_LEGACY_REVISION } from "../protocol/codec.ts";
import { legacyCodec } from "../protocol/legacy.ts";
import { NOTHING, type RpcResponse } from "../protocol/messages.ts";
import type { HeaderReader } from "../protocol/param-headers.ts";
import type { RequestId } from "../protocol/wire.ts";
import type { Access } from "./access.ts";
import type { RequestContext } from "./context.ts";
import { Notices } from "./notices.ts";
import type { Watches } from "./watches.ts";

/** The way back to a client for one request, or for the requests of one batch. Messages are JSON text. */
export interface Channel {
  /** While the client is behind with its reading, what can be left out is. */
  readonly isCongested: boolean;
  /** The headers that the request came with, on HTTP. */
  readonly header?: HeaderReader;
  /** Who sent the request, on HTTP. */
  readonly access?: Access;
  /** Says that the reply which follows refuses the request for want of these scopes. */
  challenge?(scopes: readonly string[]): void;
  /** Why a reply of this size cannot be taken, if it cannot. */
  refusalOf?(bytes: number): string | undefined;
  /** Sends a notification, or a request of the server's own, ahead of the reply. */
  send(json: string): void;
  /** Called once for each request. A cancelled one has no reply. */
  reply(json: string | undefined, errorCode?: number): void;
}

/** What the server knows of one client: a stdio connection, an HTTP session, or one modern HTTP request. */
export class Connection {
  readonly transport: "stdio" | "http";
  /** `ctx.session`. A modern HTTP request has none. */
  readonly session: string | undefined;
  /** On stdio, the first request that is not a probe settles it. */
  era: Era | undefined;
  /** What `initialize` settled. */
  handshake: { codec: Codec; capabilities: JsonObject; client?: Implementation } = BEFORE_INITIALIZE;
  readonly running = new Roster<RequestContext>();
  /** The mildest log messages that a legacy client wants. */
  logLevel: LogLevel = "debug";
  watches: Watches | undefined;
  /** That of an HTTP session's latest request. */
  access: Access | undefined;
  /** Set for a session that replicas share. It passes on what the client changes, and holds `watches` to what the store has. */
  shared?: {
    setLogLevel(level: LogLevel): Promise<void>;
    setWatched(uri: string, isWatched: boolean): Promise<void>;
  };
  /** The id of the server's latest request. */
  requestsSent = 0;
  #notices: Notices | undefined;
  #awaited?: Map<unknown, (response: RpcResponse) => void>;

  constructor(transport: "stdio" | "http", era?: Era, session?: string) {
    this.transport = transport;
    this.era = era;
    this.session = session;
  }

  /** What a legacy client is told outside any request. */
  get notices(): Notices {
    this.#notices ??= new Notices();
    return this.#notices;
  }

  /** The latest, if the client has used the id twice. The limits on calls bound the search. */
  runningRequest(id: unknown): RequestContext | undefined {
    return this.running.findLast((request) => request.id === id);
  }

  /** Returns the id for a request of the server's own, whose response goes to `onResponse`. */
  expect(onResponse: (response: RpcResponse) => void): RequestId {
    this.#awaited ??= new Map();
    this.#awaited.set(++this.requestsSent, onResponse);
    return this.requestsSent;
  }

  forget(id: RequestId): void {
    this.#awaited?.delete(id);
  }

  awaits({ id }: RpcResponse): boolean {
    return this.#awaited?.has(Number(id)) ?? false;
  }

  deliver(response: RpcResponse): void {
    // Some clients give a numeric id back as a string.
    this.#awaited?.get(Number(response.id))?.(response);
  }

  /** The client has gone. */
  close(): void {
    this.watches?.clear();
    for (const context of this.running.list()) context.cancel();
  }
}

/** For a conversation that its transport does not name. It opens nothing, so it is not worth loading `crypto` for. */
export function newSessionName(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}

const BEFORE_INITIALIZE = { codec: legacyCodec(LATEST_LEGACY_REVISION), capabilities: NOTHING };
