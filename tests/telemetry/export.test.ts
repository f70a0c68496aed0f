import { expect, test } from "bun:test";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { InMemoryMetricExporter, MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics";
import fc from "fast-check";
import { BOUNDARIES, Durations, MAX_SERIES } from "../../lib/mcp/server/telemetry/durations.ts";
import { BIN, project, REPO, run, SEED, until } from "../support/cli.ts";
import { collector } from "../support/collector.ts";
import { sessionWith, shop } from "./shop.ts";

const METRIC = "mcp.server.operation.duration";
const callOf = (name) => ({ id: name, method: "tools/call", params: { name } });

async function signalTwice(server) {
  server.send(callOf("hang"));
  await until(() => server.stderr.includes("hanging"));
  server.child.kill("SIGINT");
  // Two that come together count as one.
  await delay(1000);
  server.child.kill("SIGINT");
}

test.each([
  ["the end of stdin", 0, [], (server) => server.child.stdin.end()],
  ["SIGTERM", 0, [], (server) => server.child.kill("SIGTERM")],
  ["SIGHUP", 0, [], (server) => server.child.kill("SIGHUP")],
  ["a second signal", 130, ["hang process_exit"], signalTwice],
  ["a handler's process.exit", 3, ["quit process_exit"], (server) => server.send(callOf("quit"))],
])("spans and metrics are sent once on %s", async (_way, code, cutShort, end) => {
  using otlp = await collector();
  const server = await sessionWith({ ...otlp.env, OTEL_EXPORTER_OTLP_HEADERS: "x-key=k" });
  await server.call("id", {});
  await end(server);
  expect(await server.exited).toBe(code);
  for (const sent of [otlp.spans(), otlp.points()]) {
    const calls = sent.map(({ attributes }) => attributes).filter((each) => each["gen_ai.tool.name"]);
    expect(calls.map((each) => `${each["gen_ai.tool.name"]} ${each["error.type"] ?? "ok"}`)).toEqual([
      "id ok",
      ...cutShort,
    ]);
  }
  expect(otlp.requests.map(({ headers }) => headers["x-key"])).toEqual(["k", "k"]);
});

test("they are sent while the server runs, as protobuf unless JSON is asked for", async () => {
  using otlp = await collector((_request, response) => response.end());
  const often = { OTEL_BSP_SCHEDULE_DELAY: "10", OTEL_METRIC_EXPORT_INTERVAL: "10" };
  await using server = await sessionWith({ OTEL_EXPORTER_OTLP_ENDPOINT: otlp.url, ...often });
  await server.call("id", {});
  for (const text of ["tools/call id", METRIC]) {
    const { headers } = await until(() => otlp.requests.find(({ body }) => body.includes(text)));
    expect(headers["content-type"]).toBe("application/x-protobuf");
  }
});

test("a collector that never answers holds up no call, gets a bounded queue, and lets the server end (slow)", async () => {
  using otlp = await collector(() => {});
  const patient = { OTEL_EXPORTER_OTLP_TIMEOUT: "600000", OTEL_BSP_EXPORT_TIMEOUT: "600000" };
  const server = await sessionWith({ ...otlp.env, ...patient });
  const replies = await Promise.all(Array.from({ length: 4000 }, () => server.request("ping", {})));
  expect(replies.every(({ result }) => result)).toBe(true);
  expect(await server.end()).toBe(0);
  expect(otlp.spans().length).toBeGreaterThanOrEqual(512);
  expect(otlp.spans().length).toBeLessThanOrEqual(512 + 2048);
  await until(() => server.stderr.includes("spans for the OTLP endpoint were dropped"));
});

test("a collector that refuses is reported once", async () => {
  using otlp = await collector((_request, response) => response.writeHead(401).end());
  const server = await sessionWith({ ...otlp.env, OTEL_BSP_SCHEDULE_DELAY: "1", OTEL_METRICS_EXPORTER: "none" });
  await until(async () => (await server.call("id", {})) && otlp.requests.length > 2);
  expect(await server.end()).toBe(0);
  expect(server.stderr).toBe("toolkit: warning: spans for the OTLP endpoint were dropped: Unauthorized.\n");
  expect(otlp.points()).toEqual([]);
});

test.each([
  [
    { OTEL_EXPORTER_OTLP_PROTOCOL: "grpc" },
    'OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or http/json; got "grpc"',
  ],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: "no address" }, "OTEL_EXPORTER_OTLP_ENDPOINT must be an http(s) URL"],
  [{ OTEL_SDK_DISABLED: "true" }, /^$/],
])("with %j it serves, and sends nothing", async (env, warning) => {
  using otlp = await collector();
  const server = await sessionWith({ ...otlp.env, ...env });
  expect((await server.call("id", {})).isError).toBeFalsy();
  expect(await server.end()).toBe(0);
  expect(server.stderr).toMatch(warning);
  expect(otlp.requests).toEqual([]);
});

test("OpenTelemetry is loaded only when an endpoint is set", async () => {
  using otlp = await collector();
  const probe = project({
    "probe.ts": `process.on("exit", () => console.error(Object.keys(require.cache).some((file) => /telemetry[/]telemetry\\.ts|@opentelemetry/.test(file))));`,
  });
  const serve = [join(BIN, "bun"), "--preload", probe.path("probe.ts"), join(REPO, "main.ts"), "serve"];
  const isLoaded = async (env) => (await run(serve, { cwd: shop().dir, env })).err.trim();
  expect([await isLoaded({}), await isLoaded(otlp.env)]).toEqual(["false", "true"]);
});

test("the histograms are those of OpenTelemetry's SDK", async () => {
  const seconds = fc.oneof(fc.constantFrom(0, ...BOUNDARIES), fc.double({ min: 0, max: 400, noNaN: true }));
  const samples = fc.array(fc.tuple(seconds, fc.constantFrom("a", "b")), { minLength: 1 });
  const shapeOf = ({ dataPoints }) => dataPoints.map(({ attributes, value }) => ({ attributes, value }));
  const property = fc.asyncProperty(samples, async (all) => {
    const reader = new PeriodicExportingMetricReader({ exporter: new InMemoryMetricExporter(1) });
    const provider = new MeterProvider({ readers: [reader] });
    const theirs = provider
      .getMeter("test")
      .createHistogram(METRIC, { advice: { explicitBucketBoundaries: BOUNDARIES } });
    const ours = new Durations(false);
    for (const [value, tool] of all) {
      theirs.record(value, { tool });
      ours.record(METRIC, value, { tool });
    }
    const { resourceMetrics } = await reader.collect();
    await provider.shutdown();
    expect(shapeOf(ours.collect()[0])).toEqual(shapeOf(resourceMetrics.scopeMetrics[0].metrics[0]));
  });
  await fc.assert(property, { seed: SEED, numRuns: 50 });
});

test("series past the limit are counted together, and deltas start afresh", () => {
  const durations = new Durations(true);
  for (let tool = 0; tool < MAX_SERIES + 9; tool++) durations.record(METRIC, 1, { tool });
  const [{ dataPoints }] = durations.collect();
  expect(dataPoints).toHaveLength(MAX_SERIES);
  expect(dataPoints.at(-1)).toMatchObject({ attributes: { "otel.metric.overflow": true }, value: { count: 10 } });
  expect(durations.collect()).toEqual([]);
});
