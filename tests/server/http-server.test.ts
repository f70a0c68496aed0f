import { expect, spyOn, test } from "bun:test";
import { request, Server } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { serveMcp, Toolset, tool } from "tools-toml";
import { Dispatcher } from "../../lib/mcp/server/dispatcher.ts";
import { listenOnHttp } from "../../lib/mcp/server/http/listen.ts";
import { borrowedProvider } from "../../lib/toolset/merge.ts";
import { KITCHEN, project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { connect, post, startHttp, textOf } from "../support/servers.ts";

const call = (url, name, args = {}, headers = {}) => post(url, "tools/call", { name, arguments: args }, headers);
const statusWithHost = (url, host) =>
  new Promise((resolve) =>
    request(url, { headers: { Host: host } }, (response) => resolve(response.resume().statusCode)).end(),
  );

test("binds loopback, checks Host and Origin, and takes the names that are allowed", async () => {
  const server = await startHttp(KITCHEN, ["--allow-host", "tools.example", "--allow-origin", "https://app.example"]);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  const hosts = ["evil.example", "127.0.0.1.evil.example", "tools.example:443", "localhost"];
  expect(await Promise.all(hosts.map((host) => statusWithHost(server.url, host)))).toEqual([403, 403, 405, 405]);
  const origins = [
    "https://evil.example",
    "null",
    "http://app.example",
    "https://app.example",
    "http://localhost:3000",
  ];
  const responses = await Promise.all(origins.map((Origin) => call(server.url, "echo", {}, { Origin })));
  expect(responses.map((response) => response.status)).toEqual([403, 403, 403, 200, 200]);
  expect(responses.map((response) => response.headers.get("access-control-allow-origin"))).toEqual([
    null,
    null,
    null,
    "https://app.example",
    null,
  ]);
  expect((await fetch(new URL("/other", server.url))).status).toBe(404);
  await server.stop();
});

test("a token guards /mcp but not /healthz, and is required off loopback", async () => {
  const server = await startHttp(KITCHEN, [], { TOOLKIT_TOKEN: "s3cret" });
  const tokens = [{}, { Authorization: "Bearer s3cre" }, { Authorization: "Bearer s3cret" }];
  expect(
    await Promise.all(tokens.map(async (headers) => (await call(server.url, "echo", {}, headers)).status)),
  ).toEqual([401, 401, 200]);
  expect(await (await fetch(new URL("/healthz", server.url))).json()).toEqual({ status: "ok" });
  const taken = await run([TOOLKIT, "serve", "--http", new URL(server.url).port], { cwd: KITCHEN });
  expect([taken.code, taken.err]).toEqual([2, expect.stringContaining("the port is in use")]);
  await server.stop();
  const open = await run([TOOLKIT, "serve", "--http", "0.0.0.0:0"], { cwd: KITCHEN, env: { TOOLKIT_TOKEN: "" } });
  expect([open.code, open.err]).toEqual([2, expect.stringContaining("TOOLKIT_TOKEN")]);
});

test("logs one line a call, without arguments", async () => {
  const server = await startHttp(KITCHEN);
  for (const name of ["echo", "fail", "add", "nope"])
    await call(server.url, name, name === "fail" ? {} : { private: "hunter2" });
  await server.stop();
  const entries = await until(
    () =>
      server.stderr.includes("nope") &&
      server.stderr
        .split("\n")
        .filter((line) => line.startsWith("{"))
        .map((line) => JSON.parse(line)),
  );
  expect(entries.map(({ tool, outcome }) => `${tool} ${outcome}`)).toEqual([
    "echo ok",
    "fail error",
    "add invalid_arguments",
    "nope unknown_tool",
  ]);
  expect(Object.keys(entries[0])).toEqual(["time", "tool", "duration_ms", "outcome", "call_id"]);
  expect(server.stderr).not.toContain("hunter2");
});

test.each(["1.x", "2.x"])(
  "SIGTERM drains: a running call of a %s client finishes, and new ones are turned away (slow)",
  async (version) => {
    const server = await startHttp(KITCHEN);
    await using client = await connect(version, { url: server.url });
    const running = client.call("sleep", { ms: 700 });
    await until(async () => textOf(await client.call("events")).includes("sleeping"));
    const exited = server.stop();
    await until(async () => (await fetch(new URL("/healthz", server.url))).status === 503);
    expect((await call(server.url, "echo")).status).toBe(503);
    expect([textOf(await running), await exited]).toEqual(["awake", 0]);
  },
);

test("arguments are held to their Mcp-Param headers, which our client sends", async () => {
  const schema =
    'input_schema = { type = "object", properties = { region = { type = "string", x-mcp-header = "Region" } } }';
  const server = await startHttp(project(toolTable("where", 'command = ["echo", "{region}"]', schema)).dir);
  const refused = await call(server.url, "where", { region: "eu" }, { "Mcp-Param-Region": "us" });
  expect([refused.status, (await refused.json()).error.code]).toEqual([400, -32020]);
  {
    await using tools = await Toolset.mcp({ url: server.url });
    expect(textOf(await tools.call("where", { region: "東京" }))).toBe("東京\n");
  }
  await server.stop();
});

test("serveMcp serves a custom backend as it is, and stopping it leaves the backend alone", async () => {
  let shutdowns = 0;
  const result = { content: [{ type: "text", text: "custom" }], isError: false };
  const backend = {
    listTools: () => [{ name: "t", inputSchema: { type: "object" } }],
    toolHandler: () => ({ step: async () => ({ type: "completed", result }) }),
    shutdown: () => void shutdowns++,
  };
  const tools = Toolset.local([tool({ name: "t" }, () => "local")]);
  for (const [served, text] of [
    [backend, "custom"],
    [tools, "local"],
  ]) {
    await using server = await serveMcp(served, { http: { port: 0 }, log: false });
    await using client = await connect("1.x", { url: server.url });
    expect(textOf(await client.call("t"))).toBe(text);
  }
  expect([shutdowns, textOf(await tools.call("t"))]).toEqual([0, "local"]);
});

test("an expired question runs nothing, and is never consent", async () => {
  let runs = 0;
  const outcomes = [];
  const tools = Toolset.local([tool({ name: "t", confirm: true }, () => ++runs)]);
  await using server = await serveMcp(tools, {
    http: { port: 0 },
    answerTimeoutMs: 30,
    log: ({ outcome }) => outcomes.push(outcome),
  });
  const yes = { action: "accept", content: { confirm: true } };
  const { requestState } = (await (await call(server.url, "t")).json()).result;
  await until(() => outcomes.includes("cancelled"));
  const late = await post(server.url, "tools/call", {
    name: "t",
    arguments: {},
    requestState,
    inputResponses: { confirm: yes },
  });
  expect((await late.json()).error.code).toBe(-32602);
  await using client = await connect("1.x", { url: server.url }, () => delay(1000, yes));
  expect([(await client.call("t")).isError, runs]).toEqual([true, 0]);
});

test.each(["1.x", "2.x"])("a form's bare enum reaches a %s client", async (version) => {
  const form = { type: "object", properties: { size: { enum: ["s", "m"] } } };
  const tools = Toolset.local([
    tool({ name: "t", interactions: ["form"] }, (_args, ctx) => ctx.askForm("Size?", form)),
  ]);
  await using server = await serveMcp(tools, { http: { port: 0 }, log: false });
  await using client = await connect(version, server, () => ({ action: "accept", content: { size: "m" } }));
  expect(textOf(await client.call("t", {}))).toBe('{"size":"m"}');
});

test("a request that comes while a replica joins the others is answered", async () => {
  using listen = spyOn(Server.prototype, "listen");
  const dispatcher = new Dispatcher(borrowedProvider(Toolset.local([])), {});
  let status;
  dispatcher.services.tasks.joinReplicas = async () => {
    ({ status } = await fetch(`http://127.0.0.1:${listen.mock.contexts[0].address().port}/healthz`));
  };
  await (await listenOnHttp(dispatcher, { port: 0 })).close();
  expect(status).toBe(200);
});
