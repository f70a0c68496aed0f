import { expect, test } from "bun:test";
import { TOOLKIT, toolTable } from "../support/cli.ts";
import { collector } from "../support/collector.ts";
import { post, recordingApi, startHttp } from "../support/servers.ts";
import { OPEN_INPUT, WHOLE_SERVER } from "../support/upstreams.ts";
import { CALLER_SPAN, sessionWith, shop, TRACE_ID, traceparent } from "./shop.ts";

const [SERVER, CLIENT, ERROR] = [2, 3, 2];
const WORD = 'input_schema = { type = "object", properties = { word = { type = "string" } }, required = ["word"] }';
const lookUp = (api, more = "") => toolTable("look", WORD, `http = { url = "${api.url}/words/{word}"${more} }`);
const relay = (source) => `${toolTable("look", WORD, 'source = "back"')}\n[sources.back]\n${source}`;
const LOOK = { name: "look", arguments: { word: "hunter2" } };

test.each(["http", "stdio"])("one trace runs from a caller through a source on %s to its API", async (transport) => {
  using otlp = await collector();
  using api = await recordingApi();
  const back = shop(lookUp(api));
  const env = { ...otlp.env, OTEL_SERVICE_NAME: "back" };
  const remote = transport === "http" ? await startHttp(back.dir, [], env) : undefined;
  const command = JSON.stringify([TOOLKIT, "serve", "--file", back.path("tools.toml")]);
  const variables = Object.entries(env).map(([name, value]) => `env.${name} = "${value}"`);
  const source = remote ? `url = "${remote.url}"` : `command = ${command}\n${variables.join("\n")}`;
  const front = await startHttp(shop(relay(source)).dir, [], otlp.env);
  const reply = await post(front.url, "tools/call", LOOK, { traceparent, tracestate: "k=v" });
  expect((await reply.json()).result.isError).toBeFalsy();
  expect(await front.stop()).toBe(0);
  await remote?.stop();

  const spans = otlp.spans().filter(({ traceId }) => traceId === TRACE_ID);
  const chain = [];
  for (const _ of spans) chain.push(spans.find((span) => span.parentSpanId === (chain.at(-1)?.spanId ?? CALLER_SPAN)));
  expect(chain.map(({ service, kind, name }) => [service, kind, name])).toEqual([
    ["shop", SERVER, "tools/call look"],
    ["shop", CLIENT, "tools/call look"],
    ["back", SERVER, "tools/call look"],
    ["back", CLIENT, "GET"],
  ]);
  expect(api.requests[0].headers).toMatchObject({
    traceparent: `00-${TRACE_ID}-${chain[3].spanId}-01`,
    tracestate: "k=v",
  });
  const labels = {
    "mcp.method.name": "tools/call",
    "mcp.protocol.version": "2026-07-28",
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "look",
    "network.transport": "tcp",
    "network.protocol.name": "http",
  };
  const { call_id } = JSON.parse(/^\{.*/m.exec(front.stderr)[0]);
  const details = { "jsonrpc.request.id": "1", "toolkit.call_id": call_id, "toolkit.outcome": "ok" };
  expect(chain[0].attributes).toEqual({ ...labels, ...details });
  expect(chain[1].attributes["network.transport"]).toBe(remote ? "tcp" : "pipe");
  expect(chain[3].attributes).toMatchObject({
    "url.template": `${api.url}/words/{word}`,
    "http.response.status_code": 200,
  });
  const points = otlp.points().filter(({ service }) => service === "shop");
  expect(points.map(({ name, unit, count }) => `${name} ${unit} ${count}`).sort()).toEqual([
    "mcp.client.operation.duration s 1",
    "mcp.server.operation.duration s 1",
  ]);
  expect(points.find(({ name }) => name.includes("server")).attributes).toEqual(labels);
  expect(JSON.stringify(otlp.requests)).not.toContain("hunter2");
});

test("without telemetry, the caller's own traceparent goes on to requests and sources (slow)", async () => {
  using api = await recordingApi();
  const back = await startHttp(shop(lookUp(api)).dir);
  const front = await startHttp(shop(relay(`url = "${back.url}"`)).dir);
  await (await post(front.url, "tools/call", LOOK, { traceparent })).text();
  await using server = await sessionWith({}, shop(lookUp(api)));
  await server.call("look", LOOK.arguments, { _meta: { traceparent, tracestate: "k=v", baggage: "a=b" } });
  await server.call("look", LOOK.arguments, { _meta: { traceparent: `${traceparent}\r\nX: y` } });
  await server.call("look", LOOK.arguments);
  expect(api.requests.map(({ headers }) => [headers.traceparent, headers.tracestate, headers.baggage])).toEqual([
    [traceparent, undefined, undefined],
    [traceparent, "k=v", undefined],
    [undefined, undefined, undefined],
    [undefined, undefined, undefined],
  ]);
});

test("an initialize-era source gets the client span as its parent, with the caller's baggage (slow)", async () => {
  using otlp = await collector();
  const source = `[sources.old]\ncommand = ${JSON.stringify(["node", WHOLE_SERVER])}`;
  const server = await sessionWith(otlp.env, shop(toolTable("meta", OPEN_INPUT, 'source = "old"'), source));
  const result = await server.call("meta", {}, { _meta: { traceparent, baggage: "a=b" } });
  await server.end();
  const { spanId, attributes } = otlp.spans().find(({ kind }) => kind === CLIENT);
  expect(attributes["mcp.protocol.version"]).toBe("2025-11-25");
  expect(JSON.parse(result.content[0].text)).toMatchObject({
    traceparent: `00-${TRACE_ID}-${spanId}-01`,
    baggage: "a=b",
  });
});

test("a tool that sets traceparent itself keeps it", async () => {
  using api = await recordingApi();
  await using server = await sessionWith({}, shop(lookUp(api, ', headers = { TraceParent = "own" }')));
  await server.call("look", LOOK.arguments, { _meta: { traceparent } });
  expect(api.requests[0].headers.traceparent).toBe("own");
});

test("a trace that the caller does not sample gives no span, but goes on and is counted", async () => {
  using otlp = await collector();
  using api = await recordingApi();
  const server = await sessionWith(otlp.env, shop(lookUp(api)));
  await server.call("look", LOOK.arguments, { _meta: { traceparent: traceparent.replace(/01$/, "00") } });
  await server.end();
  expect(api.requests[0].headers.traceparent).toMatch(new RegExp(`^00-${TRACE_ID}-\\w{16}-00$`));
  expect(otlp.spans().map(({ name }) => name)).toEqual(["initialize"]);
  expect(otlp.points().map(({ attributes }) => attributes["gen_ai.tool.name"])).toEqual([undefined, "look"]);
});

test("failures have the conventions' error types, and no text of the caller's names a span or a series (slow)", async () => {
  using otlp = await collector();
  using api = await recordingApi((_request, response) => response.writeHead(404).end());
  const prompt = '[[prompt]]\nname = "hello"\ndescription = "A prompt."\ntext = "Hello."';
  const server = await sessionWith(otlp.env, shop(lookUp(api), prompt));
  for (const name of ["fail", "look", "hunter2"]) await server.call(name, LOOK.arguments);
  await server.request("hunter2/list", {});
  await server.request("prompts/get", { name: "hello" });
  server.send({ id: "slow", method: "tools/call", params: { name: "hang" } });
  await server.request("ping", {});
  await server.call("id", {});
  server.send({ method: "notifications/cancelled", params: { requestId: "slow" } });
  await server.end();
  const rows = otlp
    .spans()
    .filter(({ name }) => !/^(initialize|ping|tools\/call id)$/.test(name))
    .map(({ name, status, attributes: of }) => [
      name,
      status.code === ERROR,
      of["error.type"],
      of["rpc.response.status_code"],
    ]);
  expect(rows).toEqual([
    ["tools/call fail", true, "tool_error", undefined],
    ["GET", true, "404", undefined],
    ["tools/call look", true, "tool_error", undefined],
    ["tools/call", false, undefined, "-32602"],
    ["_OTHER", false, undefined, "-32601"],
    ["prompts/get hello", false, undefined, undefined],
    ["tools/call hang", true, "cancelled", undefined],
  ]);
  expect(JSON.stringify(otlp.requests)).not.toContain("hunter2");
});
