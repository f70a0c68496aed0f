import { messageOf } from "../../base/wording.ts";
import { tellOperator } from "../../system/stderr.ts";
import type { Trace } from "../../toolset/call-context.ts";
import type { ParentSpan } from "../../toolset/spans.ts";
import type { Implementation } from "../protocol/codec.ts";
import type { RequestContext } from "./context.ts";

export interface RequestSpan extends ParentSpan {
  /** Takes the place of the caller's. */
  readonly trace: Trace | undefined;
  /** Names the call that this request starts or resumes. A `target` is a name that the server knows. */
  identify(callId: string, target: string | undefined): void;
  /** As in the call log. */
  outcome?: string;
  end(isCancelled: boolean, errorCode: number | undefined): void;
}

/** Sees each request that the dispatcher answers. */
export interface Observer {
  /** `method` is undefined if the server has none of that name. */
  start(method: string | undefined, context: RequestContext): RequestSpan;
  /** Sends what is left, within a deadline. It never rejects. */
  close(): Promise<void>;
}

/** The only way into OpenTelemetry. A platform may set these variables for every process, so no fault here stops a server. */
export async function observerFromEnvironment(server: Implementation): Promise<Observer | undefined> {
  const { env } = process;
  const hasEndpoint =
    env.OTEL_EXPORTER_OTLP_ENDPOINT ||
    env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ||
    env.OTEL_EXPORTER_OTLP_METRICS_ENDPOINT;
  if (!hasEndpoint || env.OTEL_SDK_DISABLED?.trim().toLowerCase() === "true") return undefined;
  try {
    const { startTelemetry } = await import("./telemetry/telemetry.ts");
    return await startTelemetry(server);
  } catch (error) {
    tellOperator(`warning: no spans or metrics are sent. ${messageOf(error)}`);
    return undefined;
  }
}
