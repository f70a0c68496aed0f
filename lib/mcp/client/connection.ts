import { Client, type RequestOptions, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { type JsonObject, valueAt } from "../../schema/json.ts";
import { within } from "../../toolset/deadline.ts";
import { ToolError } from "../../toolset/errors.ts";
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from "../../toolset/limits.ts";
import { VERSION } from "../version.ts";
import { PASS_THROUGH, UNSUPPORTED_VERSION } from "../wire.ts";
import { ChildTransport } from "./child-transport.ts";
import type { McpTarget } from "./target.ts";

/** Some older stdio servers ignore `server/discover`. One that is merely slow still answers `initialize`. */
const STDIO_PROBE_MS = 1500;
const GOODBYE_MS = 1000;

export type OnElicitation = (params: JsonObject) => Promise<JsonObject>;

/** One handshake with one server process or HTTP session. */
export class Connection {
  /** Settles when the handshake has. */
  readonly ready: Promise<void>;
  isClosed = false;
  readonly #target: McpTarget;
  readonly #onElicitation: OnElicitation | undefined;
  #client?: Client;
  #transport?: ChildTransport | StreamableHTTPClientTransport;

  /** Without `onElicitation`, the server is told that this client cannot ask. */
  constructor(target: McpTarget, timeoutMs: number, onElicitation: OnElicitation | undefined) {
    this.#target = target;
    this.#onElicitation = onElicitation;
    this.ready = this.#open(timeoutMs).catch(async (error: unknown) => {
      await this.close();
      throw error;
    });
  }

  get child(): ChildTransport | undefined {
    return this.#transport instanceof ChildTransport ? this.#transport : undefined;
  }

  get isModern(): boolean {
    return this.#client?.getProtocolEra() === "modern";
  }

  get hasSession(): boolean {
    return this.#transport instanceof StreamableHTTPClientTransport && this.#transport.sessionId !== undefined;
  }

  get serverName(): string | undefined {
    return this.#client?.getServerVersion()?.name;
  }

  /** The raw result: the SDK's typed methods strip unknown fields and reorder keys. */
  async request(method: string, params: JsonObject, options: RequestOptions): Promise<JsonObject> {
    if (!this.#client) throw new ToolError("transport", "Not connected.");
    return this.#client.request({ method, params }, PASS_THROUGH, options);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const transport = this.#transport;
    if (transport instanceof StreamableHTTPClientTransport) {
      await within(
        GOODBYE_MS,
        transport.terminateSession().catch(() => {}),
      );
    }
    await transport?.close();
  }

  async #open(timeoutMs: number): Promise<void> {
    const isStdio = "command" in this.#target;
    try {
      await this.#attempt(timeoutMs, isStdio ? Math.min(STDIO_PROBE_MS, timeoutMs) : timeoutMs);
    } catch (error) {
      const exitedOnProbe = this.child?.ending !== undefined && valueAt(error, ["code"]) === "ERA_NEGOTIATION_FAILED";
      const wasSlowAndModern = valueAt(error, ["code"]) === UNSUPPORTED_VERSION;
      if (this.isClosed || !isStdio || !(exitedOnProbe || wasSlowAndModern)) throw error;
      await this.#transport?.close();
      if (this.isClosed) throw error;
      await this.#attempt(timeoutMs, exitedOnProbe ? undefined : timeoutMs);
    }
  }

  /** Without `probeMs`, this goes straight to `initialize`. */
  async #attempt(timeoutMs: number, probeMs: number | undefined): Promise<void> {
    const target = this.#target;
    const onElicitation = this.#onElicitation;
    const client = new Client(
      { name: "toolkit", version: VERSION },
      {
        capabilities: onElicitation ? { elicitation: { form: {} } } : {},
        versionNegotiation:
          probeMs === undefined ? { mode: "legacy" } : { mode: "auto", probe: { timeoutMs: probeMs } },
      },
    );
    if (onElicitation)
      client.setRequestHandler("elicitation/create", { params: PASS_THROUGH }, (params) => onElicitation(params));
    this.#client = client;
    this.#transport =
      "command" in target
        ? new ChildTransport(target)
        : new StreamableHTTPClientTransport(new URL(target.url), {
            requestInit: { headers: target.headers },
            fetch: boundedFetch,
          });
    await client.connect(this.#transport, { timeout: timeoutMs });
    client.onclose = () => {
      this.isClosed = true;
    };
  }
}

/** Fails a response in which one message, a JSON body or a line of an event stream, passes the limit. */
async function boundedFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok || !response.body) return response;
  const isStream = response.headers.get("content-type")?.includes("event-stream");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      const lineEnd = isStream ? chunk.lastIndexOf(0x0a) : -1;
      size = lineEnd === -1 ? size + chunk.length : chunk.length - lineEnd;
      if (size > MAX_MESSAGE_BYTES) controller.error(new Error(`a message is over ${MESSAGE_LIMIT}`));
      else controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(limit), response);
}
