import { messageOf } from "../../../base/wording.ts";
import { errorMessage, MODERN_REVISION } from "../../protocol/codec.ts";
import type { Message, RpcNotification, RpcResponse } from "../../protocol/messages.ts";
import { INVALID_REQUEST, type RequestId, SERVER_ERROR } from "../../protocol/wire.ts";
import { type Access, atExpiry, ownerOf } from "../access.ts";
import type { Dispatcher } from "../dispatcher.ts";
import { type HttpExchange, JSON_HEADERS, type Refusal, whileOpen } from "./exchange.ts";
import { legacyMediaRefusal, legacyVersionRefusal } from "./headers.ts";
import { Responder } from "./responder.ts";
import { Session, Sessions } from "./sessions.ts";

const NO_SESSION = "Send initialize first, and its Mcp-Session-Id with each later request.";
const UNKNOWN_SESSION =
  "Unknown Mcp-Session-Id: it has expired, or belongs to another server process. " +
  "Behind a load balancer, a session's requests must reach the same replica. Initialize again.";
const UNKNOWN_TO_ALL = "Unknown Mcp-Session-Id: it has ended or expired. Initialize again.";
const STRAY_ANSWER =
  "No question with this id is open here: it has expired, or another server process asked it. " +
  "Behind a load balancer, an answer must reach the same replica as its call.";
const SESSION_METHODS = ["GET", "POST", "DELETE"];

/** Keeps sessions outside this endpoint, which then has only copies. */
export interface SessionKeeper {
  readonly copies: Sessions;
  /** Takes a session that has just been initialized, and gives the id that its client is to send. */
  add(session: Session): Promise<string>;
  /** Puts the session of this id among the copies, if there is one. */
  load(id: string, access: Access | undefined): Promise<void>;
  end(session: Session): Promise<void>;
  cancelElsewhere(session: Session, requestId: unknown): void;
  /** Whether it could pass on the answer to a question that another endpoint asked. */
  answerElsewhere?(session: Session, response: RpcResponse): boolean;
  /** Without it, a session has no GET stream. */
  streamOpened?(session: Session): void;
}

/** The HTTP transport of the revisions that open with `initialize`. Each method serves a request, or says why not. */
export class LegacyEndpoint {
  readonly #dispatcher: Dispatcher;
  readonly #shared: SessionKeeper | undefined;
  readonly #sessions: Sessions;

  constructor(dispatcher: Dispatcher, keeper: SessionKeeper | undefined) {
    this.#dispatcher = dispatcher;
    this.#shared = keeper;
    this.#sessions = this.#shared?.copies ?? new Sessions();
    dispatcher.services.changes.subscribe({
      onChange: ({ method }) => {
        for (const { connection } of this.#sessions.all()) connection.notices.send(method);
      },
    });
  }

  /** The revision of the session that a request names, if there is one. */
  revisionOf({ header, access }: HttpExchange): string | undefined {
    return this.#sessions.get(header("mcp-session-id") ?? "", ownerOf(access))?.connection.handshake.codec.revision;
  }

  /** With a store, this comes before any request that names a session. */
  load({ header, access }: HttpExchange): Promise<Refusal | undefined> | undefined {
    const id = this.#shared && header("mcp-session-id");
    if (!id || header("mcp-protocol-version") === MODERN_REVISION) return undefined;
    return this.#shared?.load(id, access).then(
      () => undefined,
      // Not 404, after which the client would give its session up.
      (error: unknown) => ({ status: 503, message: messageOf(error) }),
    );
  }

  /** Whether a message answers or cancels something that is going on in this process. */
  isAwaited({ header, access }: HttpExchange, message: Message): boolean {
    const connection = this.#sessions.get(header("mcp-session-id") ?? "", ownerOf(access))?.connection;
    if (message.kind === "response") return connection?.awaits(message) ?? false;
    return isCancellation(message) && connection?.runningRequest(message.params.requestId) !== undefined;
  }

  post(exchange: HttpExchange, messages: Message[], bytes: number): Refusal | undefined {
    const [first] = messages;
    if (exchange.header("mcp-session-id") === undefined && messages.length === 1 && first && isInitialize(first))
      return this.#initialize(exchange, first, bytes);
    const session = this.#sessionOf(exchange);
    if (!(session instanceof Session)) return session;
    if (messages.some(isInitialize))
      return { status: 400, code: INVALID_REQUEST, message: "Invalid Request: Server already initialized" };
    if (this.#shared) {
      const strays = messages.filter((message) => !this.isAwaited(exchange, message));
      const lost = strays.filter(
        (stray) => stray.kind === "response" && !this.#shared?.answerElsewhere?.(session, stray),
      );
      if (messages.length === 1 && lost.length > 0) return { status: 400, message: STRAY_ANSWER };
      for (const { params } of strays.filter(isCancellation)) this.#shared.cancelElsewhere(session, params.requestId);
    }

    const requests = messages.filter(({ kind }) => kind === "request").length;
    const responder = this.#responderFor(exchange, session, requests);
    const share = Math.ceil(bytes / messages.length);
    for (const message of messages) this.#dispatcher.receive(message, session.connection, responder, share);
    if (requests === 0) exchange.respond(202, {});
    else responder.startStreamSoon();
    return undefined;
  }

  /** Any method but POST. */
  other(exchange: HttpExchange): Refusal | undefined {
    const session = this.#sessionOf(exchange);
    if (!(session instanceof Session)) return session;
    if (exchange.method === "DELETE") {
      const end = (): void => {
        this.#sessions.end(session);
        exchange.respond(200, {});
      };
      if (this.#shared) this.#shared.end(session).then(end, (error: unknown) => unavailable(exchange, session, error));
      else end();
      return undefined;
    }
    if (this.#shared && !this.#shared.streamOpened)
      return { status: 405, message: "This server has no stream of its own.", headers: { Allow: "POST, DELETE" } };
    if (session.stream) return { status: 409, message: "Conflict: Only one SSE stream is allowed per session" };
    session.stream = this.#responderFor(exchange, session, 0);
    session.stream.startStream();
    this.#shared?.streamOpened?.(session);
    return undefined;
  }

  close(): void {
    for (const session of this.#sessions.all()) this.#sessions.end(session);
  }

  #initialize(exchange: HttpExchange, message: Message, bytes: number): Refusal | undefined {
    const refusal = legacyMediaRefusal(exchange);
    if (refusal) return refusal;
    const session = this.#sessions.open(exchange.access);
    if (typeof session === "string") return { status: 503, message: session };
    const reply = (json: string | undefined, errorCode?: number): void => {
      if (errorCode !== undefined) {
        this.#sessions.end(session);
        exchange.respond(400, JSON_HEADERS, json);
      } else if (this.#shared) {
        whileOpen(
          exchange,
          this.#shared.add(session).catch((failure: unknown) => ({ failure })),
          (added) => {
            if (typeof added === "string") return this.#responderFor(exchange, session, 1, added).reply(json);
            this.#sessions.end(session);
            unavailable(exchange, session, added.failure, message.id);
          },
        );
      } else this.#responderFor(exchange, session, 1).reply(json);
    };
    this.#dispatcher.receive(
      message,
      session.connection,
      { access: exchange.access, isCongested: false, send() {}, reply },
      bytes,
    );
    return undefined;
  }

  #sessionOf(exchange: HttpExchange): Session | Refusal {
    const { method, header } = exchange;
    const id = header("mcp-session-id");
    if (id === undefined) {
      if (method === "POST") return { status: 400, message: NO_SESSION };
      return { status: 405, message: NO_SESSION, headers: { Allow: "POST" } };
    }
    const session = this.#sessions.get(id, ownerOf(exchange.access));
    if (!session) return { status: 404, message: this.#shared ? UNKNOWN_TO_ALL : UNKNOWN_SESSION };
    if (!SESSION_METHODS.includes(method))
      return { status: 405, message: "Method not allowed.", headers: { Allow: SESSION_METHODS.join(", ") } };
    return legacyMediaRefusal(exchange) ?? legacyVersionRefusal(header) ?? session;
  }

  /** In this era a client that disconnects has not cancelled, so its calls go on. */
  #responderFor(exchange: HttpExchange, session: Session, requests: number, id = session.id): Responder {
    const replies = this.#dispatcher.services.budgets.replies.for(exchange.access?.caller);
    const responder = new Responder(exchange, replies, "stream", requests);
    exchange.setHeader("Mcp-Session-Id", id);
    session.enter();
    session.connection.access = exchange.access;
    // The client opens its GET stream again, with a newer token.
    const expiry = exchange.method === "GET" ? atExpiry(exchange.access, () => responder.end()) : undefined;
    exchange.onClose = () => {
      clearTimeout(expiry);
      responder.close();
      session.leave();
      if (session.stream === responder) session.stream = undefined;
    };
    return responder;
  }
}

function unavailable(exchange: HttpExchange, { connection }: Session, reason: unknown, id?: RequestId): void {
  const error = { code: SERVER_ERROR, message: messageOf(reason) };
  exchange.respond(503, JSON_HEADERS, errorMessage(id, error, connection.handshake.codec.revision));
}

function isCancellation(message: Message): message is RpcNotification {
  return message.kind === "notification" && message.method === "notifications/cancelled";
}

function isInitialize(message: Message): boolean {
  return message.kind === "request" && message.method === "initialize";
}
