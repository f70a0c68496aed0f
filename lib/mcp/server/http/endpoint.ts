import { tryParseExactly } from "../../../base/numbers.ts";
import { errorMessage, LEGACY_REVISIONS } from "../../protocol/codec.ts";
import {
  batchFault,
  type Message,
  type RpcNotification,
  type RpcRequest,
  readMessage,
} from "../../protocol/messages.ts";
import { claimOf } from "../../protocol/modern.ts";
import { TOO_MANY_VALUES, weigh } from "../../protocol/value-count.ts";
import { INVALID_REQUEST, PARSE_ERROR, type RequestId, requestIdOf, SERVER_ERROR } from "../../protocol/wire.ts";
import { Connection } from "../connection.ts";
import type { Dispatcher } from "../dispatcher.ts";
import type { Store } from "../store/store.ts";
import { BodyReader } from "./body.ts";
import { type HttpExchange, JSON_HEADERS, type Refusal, whileOpen } from "./exchange.ts";
import type { HttpGuard } from "./guard.ts";
import { isModern, modernRefusal } from "./headers.ts";
import { LegacyEndpoint, type SessionKeeper } from "./legacy.ts";
import { Readiness } from "./readiness.ts";
import { Responder } from "./responder.ts";
import { MCP_PATH, METADATA_PATH, type Route, routeOf, viewOf } from "./routes.ts";
import type { Identity, SignIn } from "./sign-in.ts";

const NOT_FOUND: Refusal = { status: 404, message: "Not found. MCP is served at /mcp." };
const NOT_JSON: Refusal = { status: 400, code: PARSE_ERROR, message: "Parse error: the body is not JSON." };
const TOO_MANY: Refusal = { status: 413, code: INVALID_REQUEST, message: TOO_MANY_VALUES };
const DRAINING: Refusal = {
  status: 503,
  message: "The server is shutting down. Nothing was run.",
  headers: { Connection: "close" },
};
/** Until this, a proxy must go on sending answers here. After it, the port is about to close. */
const DRAINED: Refusal = { ...DRAINING, headers: { ...DRAINING.headers, "Toolkit-Drained": "true" } };

/** Metadata is public, and a client in a browser reads it before it has signed in. */
const METADATA_HEADERS = { ...JSON_HEADERS, "Access-Control-Allow-Origin": "*", "Access-Control-Allow-Headers": "*" };

/** Joins the replicas that use the store at this address, if there is one. */
export async function storeAt(url: string | undefined, dispatcher: Dispatcher): Promise<Store | undefined> {
  return url === undefined ? undefined : (await import("../store/store.ts")).joinStore(url, dispatcher);
}

interface EndpointOptions {
  signIn?: SignIn;
  store?: Store;
  /** Default: the store's, if there is one. */
  sessions?: SessionKeeper;
  /** The path of the endpoint, for a request to this path. Default: `/mcp`. */
  baseOf?(path: string): string;
}

/** Streamable HTTP for both eras. It knows of no particular HTTP server. */
export class HttpEndpoint {
  /** Once set, new requests are turned away, but for the answers that calls in this process wait for. */
  isDraining = false;
  #phase: "open" | "closing" | "closed" = "open";
  readonly #dispatcher: Dispatcher;
  readonly #guard: HttpGuard;
  readonly #legacy: LegacyEndpoint;
  readonly #readiness: Readiness;
  readonly #signIn: SignIn | undefined;
  readonly #store: Store | undefined;
  readonly #baseOf: (path: string) => string;
  readonly #profileNames = (): readonly string[] => this.#dispatcher.provider.profileNames?.() ?? [];

  constructor(
    dispatcher: Dispatcher,
    guard: HttpGuard,
    { signIn, store, sessions = store?.sessions, baseOf = () => MCP_PATH }: EndpointOptions,
  ) {
    this.#signIn = signIn;
    this.#store = store;
    this.#baseOf = baseOf;
    this.#dispatcher = dispatcher;
    this.#guard = guard;
    this.#readiness = new Readiness(dispatcher, signIn, store);
    this.#legacy = new LegacyEndpoint(dispatcher, sessions);
  }

  handle(exchange: HttpExchange): void {
    const { path } = exchange;
    const route = routeOf(path, this.#baseOf(path), this.#profileNames);
    if (path.startsWith(METADATA_PATH)) this.#refuse(exchange, this.#describe(exchange));
    else if (route) this.#refuse(exchange, this.#admit(exchange, route));
    else if (path !== "/healthz" && path !== "/readyz") this.#refuse(exchange, NOT_FOUND);
    else if (this.isDraining) exchange.respond(503, JSON_HEADERS, '{"status":"draining"}');
    else if (path === "/healthz") exchange.respond(200, JSON_HEADERS, '{"status":"ok"}');
    else whileOpen(exchange, this.#readiness.missing(), (missing) => this.#sayIfReady(exchange, missing));
  }

  #sayIfReady(exchange: HttpExchange, missing: string[]): void {
    const body = this.isDraining ? { status: "draining" } : missing.length > 0 && { status: "not ready", missing };
    exchange.respond(body ? 503 : 200, JSON_HEADERS, JSON.stringify(body || { status: "ok" }));
  }

  /** Drains the dispatcher, and ends every stream. */
  async close(): Promise<void> {
    this.#phase = "closing";
    await this.#dispatcher.shutdown({ takesAnswers: true });
    this.#phase = "closed";
    this.#legacy.close();
    await this.#store?.close();
  }

  /** While draining, only a POST can bring an answer, and only a call that has not ended can want one. */
  #drainRefusal({ method }: HttpExchange): Refusal | undefined {
    if (!this.isDraining) return undefined;
    if (this.#phase === "closed") return DRAINED;
    return method === "POST" && !this.#dispatcher.services.calls.isIdle ? undefined : DRAINING;
  }

  /** The metadata stands under the public address's path, under ours, and at the root. */
  #describe(exchange: HttpExchange): Refusal | undefined {
    const resource = this.#signIn?.resource;
    if (!resource) return NOT_FOUND;
    const path = exchange.path.slice(METADATA_PATH.length) || "/";
    const route = [resource.path, MCP_PATH, ""].map((base) => routeOf(path, base, this.#profileNames)).find(Boolean);
    if (!route) return NOT_FOUND;
    if (exchange.method === "OPTIONS") exchange.respond(204, METADATA_HEADERS);
    else if (exchange.method === "GET") exchange.respond(200, METADATA_HEADERS, resource.metadata(route.profile));
    else return { status: 405, message: "Method not allowed.", headers: { Allow: "GET" } };
    return undefined;
  }

  #admit(exchange: HttpExchange, route: Route): Refusal | undefined {
    const cors = this.#guard.corsHeaders(exchange);
    if (cors) for (const [name, value] of Object.entries(cors)) exchange.setHeader(name, value);
    const refusal = this.#guard.check(exchange);
    if (refusal) return refusal.status === 401 ? this.#logged(refusal) : refusal;
    if (exchange.method === "OPTIONS") return void exchange.respond(204, {});
    const draining = this.#drainRefusal(exchange);
    if (draining) return draining;
    const verdict = this.#signIn?.identify(exchange, route.profile);
    if (!(verdict instanceof Promise)) return this.#enter(exchange, route, verdict);
    whileOpen(exchange, verdict, (late) =>
      this.#refuse(exchange, this.#drainRefusal(exchange) ?? this.#enter(exchange, route, late)),
    );
    return undefined;
  }

  /** No body is read before its sender is known. */
  #enter(exchange: HttpExchange, route: Route, verdict: Identity | Refusal | undefined): Refusal | undefined {
    if (verdict && !("caller" in verdict)) return this.#logged(verdict);
    exchange.access = {
      caller: verdict?.caller,
      expiresAt: verdict?.expiresAt,
      profile: route.profile,
      view: viewOf(route, verdict !== undefined),
      challenge: this.#signIn?.challenge,
    };
    const loading = this.#legacy.load(exchange);
    if (!loading) return this.#serve(exchange);
    whileOpen(exchange, loading, (refusal) =>
      this.#refuse(exchange, this.#drainRefusal(exchange) ?? refusal ?? this.#serve(exchange)),
    );
    return undefined;
  }

  #logged(refusedSignIn: Refusal): Refusal {
    this.#dispatcher.services.calls.logRefusal(refusedSignIn);
    return refusedSignIn;
  }

  #serve(exchange: HttpExchange): Refusal | undefined {
    return exchange.method === "POST" ? void this.#read(exchange) : this.#legacy.other(exchange);
  }

  #read(exchange: HttpExchange): void {
    const cameInDrain = this.isDraining;
    const { services } = this.#dispatcher;
    const caller = exchange.access?.caller;
    const takeTurn = (): Promise<void> => services.pacer.turn(caller?.id);
    const reader = new BodyReader(services.budgets.requests.for(caller), takeTurn, (body) => {
      if (typeof body !== "string") return this.#refuse(exchange, body);
      const bytes = weigh(body);
      if (typeof bytes !== "number") return this.#refuse(exchange, TOO_MANY, bytes.id);
      const value = tryParseExactly(body);
      const isTooLate = (cameInDrain || this.#phase !== "open") && !this.#isAwaited(exchange, value);
      const refusal = isTooLate ? DRAINING : this.#post(exchange, value, bytes);
      this.#refuse(exchange, refusal, requestIdOf(value));
    });
    exchange.onClose = () => reader.stop();
    reader.read(exchange);
  }

  #isAwaited(exchange: HttpExchange, value: unknown): boolean {
    const message = readMessage(value);
    if (message?.kind !== "request") return message !== undefined && this.#legacy.isAwaited(exchange, message);
    return (
      isModern(message, exchange.header) && this.#dispatcher.services.calls.waiting.holds(message.params.requestState)
    );
  }

  #post(exchange: HttpExchange, value: unknown, bytes: number): Refusal | undefined {
    if (value === undefined) return NOT_JSON;
    if (Array.isArray(value)) {
      const messages = readBatch(value);
      return typeof messages === "string" ? invalid(messages) : this.#legacy.post(exchange, messages, bytes);
    }
    const message = readMessage(value);
    if (!message) return invalid("Invalid request: the body is not a JSON-RPC 2.0 message.");
    if (!isModern(message, exchange.header)) return this.#legacy.post(exchange, [message], bytes);
    return modernRefusal(message, exchange.header) ?? this.#serveModern(exchange, message, bytes);
  }

  /** Each request stands alone, and a client cancels it by disconnecting. */
  #serveModern(exchange: HttpExchange, message: RpcRequest | RpcNotification, bytes: number): undefined {
    if (message.kind === "notification") return void exchange.respond(202, {});
    const connection = new Connection("http", "modern");
    const replies = this.#dispatcher.services.budgets.replies.for(exchange.access?.caller);
    const responder = new Responder(exchange, replies, "json");
    exchange.onClose = () => {
      responder.close();
      connection.close();
    };
    this.#dispatcher.receive(message, connection, responder, bytes);
  }

  #refuse(exchange: HttpExchange, refusal: Refusal | undefined, id?: RequestId): void {
    if (!refusal) return;
    const { status, headers, code = SERVER_ERROR, message, data } = refusal;
    const named = LEGACY_REVISIONS.find((revision) => revision === exchange.header("mcp-protocol-version"));
    const body = errorMessage(id, { code, message, data }, this.#legacy.revisionOf(exchange) ?? named);
    exchange.respond(status, { ...JSON_HEADERS, ...headers }, body);
  }
}

function invalid(message: string): Refusal {
  return { status: 400, code: INVALID_REQUEST, message };
}

/** The messages of a batch, or what is wrong with it. */
function readBatch(values: unknown[]): Message[] | string {
  const fault = batchFault(values);
  if (fault) return fault;
  const messages = values.map(readMessage).filter((message) => message !== undefined);
  if (messages.length < values.length) return "Invalid request: the batch holds something that is not JSON-RPC 2.0.";
  const hasModern = messages.some((message) => message.kind !== "response" && claimOf(message.meta) !== undefined);
  return hasModern ? "Invalid request: revision 2026-07-28 has no batches." : messages;
}
