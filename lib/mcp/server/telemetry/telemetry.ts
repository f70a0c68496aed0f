import { getNumberFromEnv, getStringFromEnv } from "@opentelemetry/core";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import {
  AggregationTemporality,
  MeterProvider,
  PeriodicExportingMetricReader,
  type ResourceMetrics,
} from "@opentelemetry/sdk-metrics";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { within } from "../../../base/deadline.ts";
import { LONGEST_TIMER_MS } from "../../../base/limits.ts";
import { VERSION } from "../../../base/version.ts";
import type { Implementation } from "../../protocol/codec.ts";
import type { Observer } from "../observer.ts";
import { durationsOf } from "./durations.ts";
import { type Exporter, metricExporter, spanExporter } from "./exporter.ts";
import type { Instruments } from "./operation.ts";
import { ServerSpan } from "./spans.ts";

/** Hosts give a server about two seconds to end, and teardown comes after this. */
export const FLUSH_DEADLINE_MS = 1500;
const DEFAULT_METRIC_INTERVAL_MS = 60_000;
const SCOPE = { name: "toolkit", version: VERSION };

/** Registers nothing globally, so a program's own OpenTelemetry is left as it is. */
export function startTelemetry({ name, version }: Implementation): Observer {
  const [spans, metrics] = [spanExporter(), metricExporter()];
  // The instance's id keeps the counts of replicas apart.
  const own = { "service.name": name, "service.version": version, "service.instance.id": crypto.randomUUID() };
  const resource = defaultResource()
    .merge(resourceFromAttributes(own))
    .merge(detectResources({ detectors: [envDetector] }));
  // The specification takes this name in any case, and the SDK would sample everything after an ALWAYS_OFF.
  process.env.OTEL_TRACES_SAMPLER &&= process.env.OTEL_TRACES_SAMPLER.toLowerCase();
  const tracing = spans && new BasicTracerProvider({ resource, spanProcessors: [new BatchSpanProcessor(spans)] });
  const metering = metrics && new MeterProvider({ resource, readers: [readerOf(metrics)] });
  const instruments: Instruments = {
    tracer: tracing?.getTracer(SCOPE.name, SCOPE.version),
    durations: metering && durationsOf(metering.getMeter(SCOPE.name, SCOPE.version)),
    open: new Set(),
  };

  async function close(): Promise<void> {
    for (const span of instruments.open) span.abandon();
    // The exporters report any failure.
    await within(FLUSH_DEADLINE_MS, Promise.allSettled([tracing?.shutdown(), metering?.shutdown()]));
    spans?.giveUp();
    metrics?.giveUp();
  }

  let closing: Promise<void> | undefined;
  return {
    start: (method, request) => new ServerSpan(instruments, method, request),
    close: () => (closing ??= close()),
  };
}

function readerOf(exporter: Exporter<ResourceMetrics>): PeriodicExportingMetricReader {
  const preference = getStringFromEnv("OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE") ?? "";
  const temporality = AggregationTemporality[/^(delta|lowmemory)$/i.test(preference) ? "DELTA" : "CUMULATIVE"];
  const intervalMs = getNumberFromEnv("OTEL_METRIC_EXPORT_INTERVAL") ?? 0;
  return new PeriodicExportingMetricReader({
    exporter: Object.assign(exporter, { selectAggregationTemporality: () => temporality }),
    exportIntervalMillis: intervalMs > 0 ? Math.min(intervalMs, LONGEST_TIMER_MS) : DEFAULT_METRIC_INTERVAL_MS,
  });
}
