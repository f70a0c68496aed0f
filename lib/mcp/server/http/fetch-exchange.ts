import type { HeaderReader } from "../../protocol/param-headers.ts";
import type { HeaderMap, HttpAccess, HttpExchange } from "./exchange.ts";

/** What nginx logs for a client that left before its response. Nobody receives it. */
const CLIENT_GONE = 499;

/** An exchange made of the web's Request and Response. */
export class FetchExchange implements HttpExchange {
  readonly method: string;
  readonly path: string;
  readonly header: HeaderReader;
  readonly request: Request;
  readonly response: Promise<Response>;
  onClose: (() => void) | undefined;
  access: HttpAccess | undefined;
  readonly #headers: HeaderMap = {};
  readonly #onOver: (() => void) | undefined;
  #resolve: (response: Response) => void = () => {};
  #stream: ReadableStreamDefaultController<Uint8Array> | undefined;
  #onRead: (() => void) | undefined;
  #isClosed = false;

  /** `onOver` runs after `onClose`, which is the endpoint's. */
  constructor(request: Request, onOver?: () => void) {
    this.#onOver = onOver;
    const { pathname, host } = new URL(request.url);
    this.request = request;
    this.method = request.method;
    this.path = pathname;
    this.header = (name) => request.headers.get(name) ?? (name === "host" ? host : undefined);
    this.response = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    if (request.signal.aborted) this.abort();
    else request.signal.addEventListener("abort", this.abort);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  readBody(onChunk: (chunk: Uint8Array) => void, onEnd: () => void): void {
    const read = async (): Promise<void> => {
      for await (const chunk of this.request.body ?? []) {
        if (this.#isClosed) return;
        onChunk(chunk);
      }
    };
    // A body that broke off is not JSON, and is refused as that.
    read().then(onEnd, onEnd);
  }

  setHeader(name: string, value: string): void {
    this.#headers[name] = value;
  }

  respond(status: number, headers: HeaderMap, body?: string): void {
    this.respondWith(new Response(body || null, { status, headers: { ...this.#headers, ...headers } }));
  }

  /** Only the first response counts. */
  respondWith(response: Response): void {
    this.#resolve(response);
    this.#close();
  }

  start(status: number, headers: HeaderMap): void {
    if (this.#isClosed) return;
    const body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.#stream = controller;
        },
        pull: () => {
          const done = this.#onRead;
          this.#onRead = undefined;
          done?.();
        },
        cancel: () => this.#close(),
      },
      // With no room of its own, the stream pulls only when its reader has taken the last piece.
      { highWaterMark: 0 },
    );
    this.#resolve(new Response(body, { status, headers: { ...this.#headers, ...headers } }));
  }

  write(piece: Uint8Array, done: () => void): void {
    this.#onRead = done;
    this.#stream?.enqueue(piece);
  }

  end(): void {
    this.#stream?.close();
    this.#close();
  }

  readonly abort = (): void => {
    // Servers log an errored body. Only a client that is still there has to learn that it was cut short.
    if (this.request.signal.aborted) this.#stream?.close();
    else this.#stream?.error(new Error("The client did not read its response."));
    this.respondWith(new Response(null, { status: CLIENT_GONE }));
  };

  #close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#stream = undefined;
    this.request.signal.removeEventListener("abort", this.abort);
    queueMicrotask(() => {
      this.onClose?.();
      this.#onOver?.();
    });
  }
}
