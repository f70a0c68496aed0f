import { type ExportResult, ExportResultCode, getStringFromEnv, getStringListFromEnv } from "@opentelemetry/core";
import type { IOtlpExportDelegate } from "@opentelemetry/otlp-exporter-base";
import { convertLegacyHttpOptions, createOtlpHttpExportDelegate } from "@opentelemetry/otlp-exporter-base/node-http";
import {
  type IExporterMetricsHelper,
  type ISerializer,
  JsonMetricsSerializer,
  JsonTraceSerializer,
  MetricsExporterMetricsHelper,
  ProtobufMetricsSerializer,
  ProtobufTraceSerializer,
  TraceExporterMetricsHelper,
} from "@opentelemetry/otlp-transformer";
import type { ResourceMetrics } from "@opentelemetry/sdk-metrics";
import type { ReadableSpan } from "@opentelemetry/sdk-trace-base";
import { messageOf, quote } from "../../../base/wording.ts";
import { isHttpUrl } from "../../../system/addresses.ts";
import { networkFailure } from "../../../system/network.ts";
import { tellOperator } from "../../../system/stderr.ts";

interface Signal<Batch> {
  name: "TRACES" | "METRICS";
  noun: string;
  json: ISerializer<Batch, unknown>;
  protobuf: ISerializer<Batch, unknown>;
  helper: IExporterMetricsHelper<Batch>;
}

export function spanExporter(): Exporter<ReadableSpan[]> | undefined {
  const [json, protobuf, helper] = [JsonTraceSerializer, ProtobufTraceSerializer, TraceExporterMetricsHelper];
  return exporterOf({ name: "TRACES", noun: "spans", json, protobuf, helper });
}

export function metricExporter(): Exporter<ResourceMetrics> | undefined {
  const [json, protobuf, helper] = [JsonMetricsSerializer, ProtobufMetricsSerializer, MetricsExporterMetricsHelper];
  return exporterOf({ name: "METRICS", noun: "metrics", json, protobuf, helper });
}

/** The SDK would fall back to localhost for an endpoint that is missing or malformed. */
function exporterOf<Batch>(signal: Signal<Batch>): Exporter<Batch> | undefined {
  const setting = (key: string): { variable: string; value: string } | undefined =>
    [`OTEL_EXPORTER_OTLP_${signal.name}_${key}`, `OTEL_EXPORTER_OTLP_${key}`]
      .map((variable) => ({ variable, value: getStringFromEnv(variable)?.trim() ?? "" }))
      .find(({ value }) => value !== "");
  const endpoint = setting("ENDPOINT");
  if (!endpoint || !isOtlpChosen(signal)) return undefined;
  // The value is not quoted, since a URL may hold a key.
  if (!isHttpUrl(endpoint.value))
    throw new Error(`${endpoint.variable} must be an http(s) URL, such as http://collector:4318.`);
  const protocol = setting("PROTOCOL");
  const isJson = protocol?.value.toLowerCase() === "http/json";
  if (protocol && !isJson && protocol.value.toLowerCase() !== "http/protobuf")
    throw new Error(`${protocol.variable} must be http/protobuf or http/json; got ${quote(protocol.value)}.`);

  const type = { "Content-Type": isJson ? "application/json" : "application/x-protobuf" };
  const options = convertLegacyHttpOptions({}, signal.name, `v1/${signal.name.toLowerCase()}`, type);
  const serializer = isJson ? signal.json : signal.protobuf;
  const delegate = createOtlpHttpExportDelegate(options, serializer, "otlp_http_exporter", signal.helper, undefined);
  return new Exporter(signal.noun, delegate);
}

/** The variable is a list, in any case. One that names only other exporters must not send to the OTLP endpoint. */
function isOtlpChosen({ name, noun }: Pick<Signal<unknown>, "name" | "noun">): boolean {
  const variable = `OTEL_${name}_EXPORTER`;
  const chosen = (getStringListFromEnv(variable) ?? ["otlp"]).map((each) => each.toLowerCase());
  if (chosen.includes("none")) return false;
  if (!chosen.includes("otlp"))
    warn(`no ${noun} are sent: ${variable} must be otlp or none; got ${quote(chosen.join())}`);
  return chosen.includes("otlp");
}

function warn(text: string): void {
  tellOperator(`warning: ${text}.`);
}

/** The SDK's exporter for one signal. This adds a word when it fails. */
export class Exporter<Batch> {
  readonly #noun: string;
  readonly #delegate: IOtlpExportDelegate<Batch>;
  #unsent = 0;
  #isFailing = false;

  constructor(noun: string, delegate: IOtlpExportDelegate<Batch>) {
    this.#noun = noun;
    this.#delegate = delegate;
  }

  export(batch: Batch, done: (result: ExportResult) => void): void {
    this.#unsent++;
    this.#delegate.export(batch, (result) => {
      this.#unsent--;
      if (result.code === ExportResultCode.SUCCESS) this.#isFailing = false;
      else this.#report(networkFailure(result.error) ?? messageOf(result.error));
      done(result);
    });
  }

  forceFlush(): Promise<void> {
    return this.#delegate.forceFlush();
  }

  shutdown(): Promise<void> {
    return this.#delegate.shutdown();
  }

  giveUp(): void {
    if (this.#unsent > 0) this.#report("it did not take them before the server ended");
  }

  /** Once for each outage. */
  #report(reason: string): void {
    if (!this.#isFailing) warn(`${this.#noun} for the OTLP endpoint were dropped: ${reason}`);
    this.#isFailing = true;
  }
}
