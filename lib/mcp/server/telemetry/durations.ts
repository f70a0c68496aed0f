import type { Histogram, Meter } from "@opentelemetry/api";
import { mapValues } from "../../../base/json.ts";

/** In seconds, as the MCP conventions advise. */
const BOUNDARIES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300];

const DESCRIPTIONS = {
  "mcp.server.operation.duration": "The time from receiving an MCP request to sending its reply.",
  "mcp.client.operation.duration": "The time from sending an MCP request to a source to receiving its reply.",
};
export type MetricName = keyof typeof DESCRIPTIONS;
export type Durations = Record<MetricName, Histogram>;

export function durationsOf(meter: Meter): Durations {
  const advice = { explicitBucketBoundaries: BOUNDARIES };
  return mapValues(DESCRIPTIONS, (description, name) =>
    meter.createHistogram(name, { description, unit: "s", advice }),
  ) as Durations;
}
