import { type Attributes, SpanKind } from "@opentelemetry/api";
import { ToolError } from "../../../base/errors.ts";
import { valueAt } from "../../../base/json.ts";
import type { Trace } from "../../../toolset/call-context.ts";
import type { ClientSpan, Outgoing } from "../../../toolset/spans.ts";
import type { RequestContext } from "../context.ts";
import type { RequestSpan } from "../observer.ts";
import { type Instruments, Operation, type Summary } from "./operation.ts";

// The names are those of OpenTelemetry's semantic conventions for MCP and for HTTP clients.

export const LONGEST_ATTRIBUTE = 256;
/** The conventions count these as the caller's fault, and no failure of the server. */
const CALLERS_FAULTS = [-32700, -32600, -32601, -32602, -32002];
const URI_METHODS = ["resources/read", "resources/subscribe", "resources/unsubscribe"];

export class ServerSpan extends Operation implements RequestSpan {
  outcome: string | undefined;
  readonly #method: string;
  readonly #isHttp: boolean;
  readonly #revision: string;
  readonly #details: Attributes;
  /** A name that the server does not know would let a caller make any number of series. */
  #target: string | undefined;

  /** It keeps nothing of `request`: a waiting call holds this span, and must not hold a socket. */
  constructor(instruments: Instruments, method = "_OTHER", request: RequestContext) {
    super(instruments, method, SpanKind.SERVER, request.trace);
    const { id, params, codec, connection } = request;
    this.#method = method;
    this.#isHttp = connection.transport === "http";
    this.#revision = codec.revision;
    this.#details = {
      "jsonrpc.request.id": shortened(String(id)),
      "mcp.resource.uri": URI_METHODS.includes(method) ? shortened(params.uri) : undefined,
    };
  }

  identify(callId: string, target: string | undefined): void {
    this.#details["toolkit.call_id"] = callId;
    this.#target = target;
  }

  startChild(request: Outgoing): ClientSpan {
    return new OutgoingSpan(this.instruments, request, this.trace);
  }

  end(isCancelled: boolean, code: number | undefined): void {
    if (isCancelled) this.finish(this.#method === "subscriptions/listen" ? undefined : "cancelled");
    else if (code !== undefined) this.finish(CALLERS_FAULTS.includes(code) ? undefined : String(code), code);
    else this.finish((this.outcome ?? "ok") === "ok" ? undefined : "tool_error");
  }

  protected summary(): Summary {
    return {
      ...mcpSummary(this.#method, this.#target, this.#isHttp, this.#revision),
      metric: "mcp.server.operation.duration",
      details: { ...this.#details, "toolkit.outcome": this.outcome },
    };
  }
}

class OutgoingSpan extends Operation implements ClientSpan {
  readonly #request: Outgoing;
  #status: number | undefined;

  constructor(instruments: Instruments, request: Outgoing, parent: Trace | undefined) {
    super(instruments, request.method, SpanKind.CLIENT, parent);
    this.#request = request;
  }

  end({ isError, status }: { isError?: boolean; status?: number }): void {
    this.#status = status;
    if (status !== undefined && status >= 400) this.finish(String(status));
    else this.finish(isError ? "tool_error" : undefined);
  }

  fail(error: unknown): void {
    const code = valueAt(error, ["code"]);
    if (this.#request.to === "source" && Number.isInteger(code)) this.finish(String(code), code as number);
    else this.finish(error instanceof ToolError ? error.code : error instanceof Error ? error.name : "_OTHER");
  }

  protected summary(): Summary {
    const request = this.#request;
    const { method } = request;
    // An address that is filled in may hold arguments and secrets.
    if (request.to === "api") {
      const details = { "url.template": shortened(request.template), "http.response.status_code": this.#status };
      return { name: method, labels: { "http.request.method": method }, details };
    }
    return {
      ...mcpSummary(method, shortened(request.name), request.isHttp, request.revision),
      metric: "mcp.client.operation.duration",
      details: { "mcp.resource.uri": shortened(request.uri), "toolkit.source": request.source },
    };
  }
}

function mcpSummary(
  method: string,
  target: string | undefined,
  isHttp: boolean,
  revision: string | undefined,
): Pick<Summary, "name" | "labels"> {
  const labels: Attributes = { "mcp.method.name": method, "network.transport": isHttp ? "tcp" : "pipe" };
  if (isHttp) labels["network.protocol.name"] = "http";
  if (revision !== undefined) labels["mcp.protocol.version"] = revision;
  if (method === "tools/call") labels["gen_ai.operation.name"] = "execute_tool";
  if (target === undefined || (method !== "tools/call" && method !== "prompts/get")) return { name: method, labels };
  labels[method === "tools/call" ? "gen_ai.tool.name" : "gen_ai.prompt.name"] = target;
  return { name: `${method} ${target}`, labels };
}

/** A slice would keep the whole of a long text alive while its span waits to be sent. */
function shortened(text: unknown): string | undefined {
  if (typeof text !== "string") return undefined;
  return text.length > LONGEST_ATTRIBUTE ? Buffer.from(text.slice(0, LONGEST_ATTRIBUTE)).toString() : text;
}
