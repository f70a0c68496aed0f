import type { HeaderReader } from "../../protocol/param-headers.ts";
import type { Access } from "../access.ts";
import type { SignIn } from "./sign-in.ts";

export type HeaderMap = Record<string, string>;

export interface HttpRequest {
  readonly method: string;
  /** Without the query. */
  readonly path: string;
  readonly header: HeaderReader;
}

export interface HttpAccess extends Access {
  challenge?: SignIn["challenge"];
}

/** One request and its response, as little as the endpoint needs of whichever server carries them. */
export interface HttpExchange extends HttpRequest {
  /** The endpoint sets this. It is called once, when the response has been sent or the client has gone. */
  onClose: (() => void) | undefined;
  /** The endpoint sets this once the request is let in. */
  access: HttpAccess | undefined;
  readBody(onChunk: (chunk: Uint8Array) => void, onEnd: () => void): void;
  /** Adds a header to the response, before it starts. */
  setHeader(name: string, value: string): void;
  /** Sends a whole response. */
  respond(status: number, headers: HeaderMap, body?: string): void;
  /** Starts a response whose body follows in pieces. */
  start(status: number, headers: HeaderMap): void;
  /** `done` is called when the piece has left the process. */
  write(piece: Uint8Array, done: () => void): void;
  end(): void;
  /** Cuts the connection. */
  abort(): void;
}

/** Why a request is turned away before the dispatcher sees it. */
export interface Refusal {
  status: number;
  message: string;
  /** The JSON-RPC error's code and data. */
  code?: number;
  data?: unknown;
  headers?: HeaderMap;
  /** For the log: who was turned away, if their token was good. */
  callerId?: string;
}

export const JSON_HEADERS: HeaderMap = { "Content-Type": "application/json" };

/** Goes on with what `work` gives, unless the client has left by then. */
export function whileOpen<Value>(exchange: HttpExchange, work: Promise<Value>, next: (value: Value) => void): void {
  let hasLeft = false;
  exchange.onClose = () => {
    hasLeft = true;
  };
  void work.then((value) => hasLeft || next(value));
}
