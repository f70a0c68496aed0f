import {
  type Attributes,
  ROOT_CONTEXT,
  type Span,
  type SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import { parseTraceParent, TraceState } from "@opentelemetry/core";
import type { Trace } from "../../../toolset/call-context.ts";
import type { Durations, MetricName } from "./durations.ts";

/** Each is missing if its signal is turned off. */
export interface Instruments {
  tracer: Tracer | undefined;
  durations: Durations | undefined;
  /** No larger than the number of requests that the server's own limits let in. */
  open: Set<Operation>;
}

export interface Summary {
  name: string;
  metric?: MetricName;
  /** For the span and the metric, so each has only a few values. */
  labels: Attributes;
  /** For the span alone. */
  details: Attributes;
}

/** One span and its duration. */
export abstract class Operation {
  /** For the requests that it leads to. */
  readonly trace: Trace | undefined;
  protected readonly instruments: Instruments;
  readonly #span: Span | undefined;
  readonly #startedAt = performance.now();

  constructor(instruments: Instruments, name: string, kind: SpanKind, parent: Trace | undefined) {
    this.instruments = instruments;
    const remote = parent && parseTraceParent(parent.traceparent);
    const traceState = parent?.tracestate === undefined ? undefined : new TraceState(parent.tracestate);
    const within = remote
      ? trace.setSpanContext(ROOT_CONTEXT, { ...remote, traceState, isRemote: true })
      : ROOT_CONTEXT;
    this.#span = instruments.tracer?.startSpan(name, { kind }, within);
    const ids = this.#span?.spanContext();
    this.trace = ids ? { ...parent, traceparent: `00-${ids.traceId}-${ids.spanId}-0${ids.traceFlags & 1}` } : parent;
    instruments.open.add(this);
  }

  /** The server is ending, and this has not. */
  abandon(): void {
    this.finish("process_exit");
  }

  protected abstract summary(): Summary;

  /** Only the first counts. The status has no message, since an error's text may quote an argument. */
  protected finish(errorType: string | undefined, rpcCode?: number): void {
    if (!this.instruments.open.delete(this)) return;
    const { name, metric, labels, details } = this.summary();
    if (rpcCode !== undefined) labels["rpc.response.status_code"] = String(rpcCode);
    if (errorType !== undefined) labels["error.type"] = errorType;
    if (metric) this.instruments.durations?.[metric].record((performance.now() - this.#startedAt) / 1000, labels);
    if (!this.#span?.isRecording()) return;
    if (errorType !== undefined) this.#span.setStatus({ code: SpanStatusCode.ERROR });
    this.#span.updateName(name).setAttributes(labels).setAttributes(details).end();
  }
}
