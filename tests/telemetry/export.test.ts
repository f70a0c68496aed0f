import { expect, test } from "bun:test";
import { join } from "node:path";
import { BIN, project, REPO, run, until } from "../support/cli.ts";
import { collector } from "../support/collector.ts";
import { sessionWith, shop } from "./shop.ts";

const METRIC = "mcp.server.operation.duration";

test.each([
  ["the end of stdin", (server) => server.child.stdin.end()],
  ["SIGTERM", (server) => server.child.kill("SIGTERM")],
  ["SIGHUP", (server) => server.child.kill("SIGHUP")],
])("spans and metrics are sent once on %s", async (_way, end) => {
  using otlp = await collector();
  const server = await sessionWith({ ...otlp.env, OTEL_EXPORTER_OTLP_HEADERS: "x-key=k" });
  await server.call("id", {});
  await end(server);
  expect(await server.exited).toBe(0);
  for (const sent of [otlp.spans(), otlp.points()]) {
    const calls = sent.map(({ attributes }) => attributes).filter((each) => each["gen_ai.tool.name"]);
    expect(calls.map((each) => `${each["gen_ai.tool.name"]} ${each["error.type"] ?? "ok"}`)).toEqual(["id ok"]);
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
  [{ OTEL_TRACES_EXPORTER: "NONE", OTEL_METRICS_EXPORTER: " None " }, /^$/],
  [{ OTEL_TRACES_SAMPLER: "ALWAYS_OFF", OTEL_METRICS_EXPORTER: "none" }, /^$/],
  [
    { OTEL_TRACES_EXPORTER: "console", OTEL_METRICS_EXPORTER: "prometheus,console" },
    'no spans are sent: OTEL_TRACES_EXPORTER must be otlp or none; got "console"',
  ],
])("with %j it serves, and sends nothing", async (env, warning) => {
  using otlp = await collector();
  const server = await sessionWith({ ...otlp.env, ...env });
  expect((await server.call("id", {})).isError).toBeFalsy();
  expect(await server.end()).toBe(0);
  expect(server.stderr).toMatch(warning);
  expect(otlp.requests).toEqual([]);
});

test("OpenTelemetry is loaded only when an endpoint is set (slow)", async () => {
  using otlp = await collector();
  const probe = project({
    "probe.ts": `process.on("exit", () => console.error(Object.keys(require.cache).some((file) => /telemetry[/]telemetry\\.ts|@opentelemetry/.test(file))));`,
  });
  const serve = [join(BIN, "bun"), "--preload", probe.path("probe.ts"), join(REPO, "main.ts"), "serve"];
  const isLoaded = async (env) => (await run(serve, { cwd: shop().dir, env })).err.trim();
  expect([await isLoaded({}), await isLoaded(otlp.env)]).toEqual(["false", "true"]);
});

test.each([
  ["cumulative", 2],
  ["DELTA", 1],
])("a list that names otlp in any case sends, and %s metrics end on a count of %d", async (preference, count) => {
  using otlp = await collector();
  const server = await sessionWith({
    ...otlp.env,
    OTEL_METRICS_EXPORTER: "console, OTLP",
    OTEL_METRIC_EXPORT_INTERVAL: "20",
    OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE: preference,
  });
  const points = () => otlp.points().filter(({ attributes }) => attributes["gen_ai.tool.name"]);
  await server.call("id", {});
  await until(() => points().length > 0);
  await server.call("id", {});
  await server.end();
  expect(points().at(-1)).toMatchObject({ name: METRIC, unit: "s", count });
  expect(points().at(-1).explicitBounds).toHaveLength(14);
});
