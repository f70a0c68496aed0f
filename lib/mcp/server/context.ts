import { type JsonObject, withoutUndefined } from "../../base/json.ts";
import { MESSAGE_LIMIT } from "../../base/limits.ts";
import type { Membership } from "../../base/roster.ts";
import { messageOf } from "../../base/wording.ts";
import type { Progress } from "../../toolset/backend.ts";
import type { CallContext, LogLevel, Trace } from "../../toolset/call-context.ts";
import type { Codec, Implementation } from "../protocol/codec.ts";
import { isAtLeast, isLogLevel } from "../protocol/log-levels.ts";
import { isTooLong, methodMessage, type RpcRequest } from "../protocol/messages.ts";
import { CAPABILITIES_KEY, CLIENT_INFO_KEY, LOG_LEVEL_KEY } from "../protocol/modern.ts";
import type { RequestId } from "../protocol/wire.ts";
import type { Channel, Connection } from "./connection.ts";
import type { RequestSpan } from "./observer.ts";

const LONGEST_PROGRESS_MESSAGE = 64 * 1024;
const TRACEPARENT = /^(?!ff)[\da-f]{2}-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}$/;

/** One request as a method sees it, the same on every transport and in every revision. */
export class RequestContext {
  readonly id: RequestId;
  readonly params: JsonObject;
  readonly meta: JsonObject;
  readonly codec: Codec;
  readonly connection: Connection;
  readonly channel: Channel;
  /** The size of the request as it came. */
  readonly bytes: number;
  isCancelled = false;
  /** A method sets this to hear of a cancellation. An AbortSignal would cost more than the rest of a call. */
  onCancel: (() => void) | undefined;
  span: RequestSpan | undefined;
  /** Its place among the running requests of its connection, unless it was answered at once. */
  running: Membership | undefined;
  #isOver = false;
  #lastProgress = Number.NEGATIVE_INFINITY;

  constructor(request: RpcRequest, codec: Codec, connection: Connection, channel: Channel, bytes: number) {
    this.id = request.id;
    this.params = request.params;
    this.meta = request.meta;
    this.codec = codec;
    this.connection = connection;
    this.channel = channel;
    this.bytes = bytes;
  }

  get capabilities(): JsonObject {
    if (this.codec.era === "legacy") return this.connection.handshake.capabilities;
    return this.meta[CAPABILITIES_KEY] as JsonObject;
  }

  get client(): Implementation | undefined {
    if (this.codec.era === "legacy") return this.connection.handshake.client;
    const info = this.meta[CLIENT_INFO_KEY] as Implementation | null | undefined;
    return info ? { name: info.name, version: info.version } : undefined;
  }

  /** W3C trace context, from `_meta` or else from the headers. One that is malformed is left out. */
  get trace(): Trace | undefined {
    const { meta, channel } = this;
    const traceparent = meta.traceparent ?? channel.header?.("traceparent");
    if (typeof traceparent !== "string" || !TRACEPARENT.test(traceparent)) return undefined;
    const field = (name: string): string | undefined => {
      const value = traceparent === meta.traceparent ? meta[name] : channel.header?.(name);
      return typeof value === "string" && /^[ -~]{1,8192}$/.test(value) ? value : undefined;
    };
    return withoutUndefined({ traceparent, tracestate: field("tracestate"), baggage: field("baggage") });
  }

  /** Who is asking. Every use of the Toolset takes this, so that it shows only what exists for them. */
  get origin(): Pick<CallContext, "caller" | "view" | "client" | "session" | "trace" | "span"> {
    const { access } = this.channel;
    const { client, span } = this;
    const { session } = this.connection;
    return { caller: access?.caller, view: access?.view, client, session, trace: span?.trace ?? this.trace, span };
  }

  /** Set when this request brings the answers for a call that is waiting. */
  get requestState(): unknown {
    return this.codec.era === "modern" ? (this.params.requestState ?? undefined) : undefined;
  }

  /** Why a result of this size must be dropped, if it must. */
  refusalOfReply(bytes: number): string | undefined {
    const refusal = this.#isOver ? undefined : this.channel.refusalOf?.(bytes);
    return refusal && `${refusal} The request was carried out, but its result was dropped.`;
  }

  /** Sent only to a client that wants this level and is reading. */
  log(level: LogLevel, data: unknown, logger?: string): void {
    const threshold = this.codec.era === "legacy" ? this.connection.logLevel : this.meta[LOG_LEVEL_KEY];
    if (this.#isOver || !isLogLevel(threshold) || !isAtLeast(level, threshold) || this.channel.isCongested) return;
    const messageWith = (value: unknown): string =>
      methodMessage("notifications/message", { level, logger, data: value });
    let json: string;
    try {
      json = messageWith(typeof data === "function" || typeof data === "symbol" ? String(data) : (data ?? null));
    } catch (error) {
      json = messageWith(`[Not JSON: ${messageOf(error)}]`);
    }
    this.channel.send(isTooLong(json) ? messageWith(`[Over ${MESSAGE_LIMIT} for one message.]`) : json);
  }

  notify(method: string, params?: JsonObject): void {
    if (!this.#isOver) this.channel.send(methodMessage(method, params));
  }

  /** Sent only to a client that asked for it and is reading, and only when the number has grown. */
  progress({ progress, total, message }: Progress): void {
    const { progressToken } = this.meta;
    if (typeof progressToken !== "string" && !Number.isSafeInteger(progressToken)) return;
    if (!Number.isFinite(progress) || progress <= this.#lastProgress || this.channel.isCongested) return;
    this.#lastProgress = progress;
    this.notify("notifications/progress", {
      progressToken,
      progress,
      total: Number.isFinite(total) ? total : undefined,
      message: typeof message === "string" ? message.slice(0, LONGEST_PROGRESS_MESSAGE) : undefined,
    });
  }

  /** Asks the client something, in the legacy era. Several may be open at once. Aborting withdraws the request. */
  request(method: string, params: JsonObject, signal: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const withdraw = (): void => {
        this.connection.forget(id);
        this.notify("notifications/cancelled", { requestId: id, reason: String(signal.reason) });
        reject(new Error(String(signal.reason)));
      };
      const id = this.connection.expect(({ result, error }) => {
        this.connection.forget(id);
        signal.removeEventListener("abort", withdraw);
        if (error)
          reject(new Error(typeof error.message === "string" ? error.message : `The client refused ${method}.`));
        else resolve(result);
      });
      signal.addEventListener("abort", withdraw);
      this.channel.send(methodMessage(method, params, id));
    });
  }

  cancel(): void {
    if (this.#isOver || this.isCancelled) return;
    this.isCancelled = true;
    this.onCancel?.();
    this.end(undefined);
  }

  /** For the dispatcher. Only the first end counts. */
  end(reply: string | undefined, errorCode?: number): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.running?.end();
    this.span?.end(this.isCancelled, errorCode);
    this.channel.reply(reply, errorCode);
  }
}
