import { expect, test } from "bun:test";
import { join } from "node:path";
import { Toolset } from "../../lib/index.ts";
import { FIXTURES, isRunning, project, toolTable, until } from "../support/cli.ts";
import { recordingApi, session, textOf } from "../support/servers.ts";
import { noted, OPEN_INPUT, withSource } from "../support/upstreams.ts";

const UNRULY = join(FIXTURES, "unruly-server.mjs");
const unruly = (era, ...lines) => project(withSource(["node", UNRULY, era], ...lines));
const rpc = (message) => JSON.stringify({ jsonrpc: "2.0", ...message });
const json = (response, body) => response.writeHead(200, { "Content-Type": "application/json" }).end(body);
const stream = (response) => response.writeHead(200, { "Content-Type": "text/event-stream" });
const WORK = { name: "work", inputSchema: { type: "object" } };

/** An HTTP server of the `initialize` era. `handlers` answer by method. */
async function httpServer(handlers) {
  const api = await recordingApi(({ method: verb, body }, response) => {
    const { id, method, params } = JSON.parse(body || "{}");
    const reply = (result) => json(response, rpc({ id, result, error: null }));
    if (handlers[method]) return handlers[method]({ id, params, reply, response });
    if (method === "initialize")
      return reply({ protocolVersion: "2025-03-26", capabilities: {}, serverInfo: { name: "s", version: "1" } });
    if (method === "tools/list") return reply({ tools: [WORK] });
    response.writeHead(verb === "GET" ? 405 : method === "server/discover" ? 400 : 202).end();
  });
  api.count = (method) => api.requests.filter(({ body }) => body.includes(`"method":"${method}"`)).length;
  return api;
}

test.each([
  ...[500, 503, 401, 403, 404, 202].map((status) => [status, ({ response }) => response.writeHead(status).end("no")]),
  ["a page", ({ response }) => response.writeHead(200, { "Content-Type": "text/html" }).end("<p>")],
  ["broken JSON", ({ response }) => json(response, "{")],
  ["an error without an id", ({ response }) => json(response, rpc({ id: null, error: { code: -1, message: null } }))],
  ["a cut connection", ({ response }) => response.destroy()],
  ["silence", () => {}],
])("a probe that is answered with %s is followed by initialize, once", async (what, refuse) => {
  using api = await httpServer({ "server/discover": refuse });
  await using tools = await Toolset.mcp({ url: api.url }, { timeoutMs: what === "silence" ? 3000 : undefined });
  expect([await tools.listTools(), api.count("initialize")]).toEqual([[WORK], 1]);
});

test("a server that refuses initialize too is not asked again", async () => {
  const refuse = ({ response }) => response.writeHead(500).end("broken");
  using api = await httpServer({ "server/discover": refuse, initialize: refuse });
  await expect(Toolset.mcp({ url: api.url })).rejects.toThrow(/HTTP 500.*broken/);
  expect(api.count("initialize")).toBe(1);
});

test("over stdio, null is absent in the handshake, a list, progress, a question and a result", async () => {
  await using tools = await Toolset.mcp({ command: "node", args: [UNRULY], cwd: project().dir });
  expect(await tools.listTools()).toStrictEqual([{ ...WORK, annotations: {} }]);
  const seen = [];
  const onInteraction = ({ schema }) => seen.push(schema) && { action: "submit", content: { name: "Ada" } };
  const result = await tools.call("work", { act: "ask" }, { onProgress: (each) => seen.push(each), onInteraction });
  expect(result).toStrictEqual({ content: [{ type: "text", text: "Ada" }], isError: false });
  expect(seen).toEqual([{ progress: 1 }, { type: "object", properties: { name: { type: "string" } } }]);
  expect(await tools.call("work", { act: "batch" })).toEqual({ content: [], isError: false });
  expect((await tools.call("work", { act: "chatter" })).isError).toBe(false);
});

test.each([
  ["a body", (response, message) => json(response, message)],
  ["a batch in a body", (response, message) => json(response, `[${message}]`)],
  ["an event", (response, message) => stream(response).end(`id: 1\r\ndata: \r\n\r\ndata: ${message}\r\n\r\n`)],
  ["a batch in an event", (response, message) => stream(response).end(`data: [\ndata: ${message}]\n\n`)],
])("in %s, null is dropped where MCP forbids it and kept where it is data", async (_what, send) => {
  const field = { const: null, default: null, enum: [null, { a: null }] };
  const data = { structuredContent: { content: null, list: [null] }, _meta: { mine: null } };
  const resource = { uri: "a:b", text: "t" };
  const schemaWith = (absent) => ({ type: "object", properties: { default: { ...field, ...absent } } });
  const answer =
    (result) =>
    ({ id, response }) =>
      send(response, rpc({ id, result, error: null }));
  using api = await httpServer({
    "tools/list": answer({ tools: [{ name: "work", icons: null, inputSchema: schemaWith({ title: null }) }] }),
    "tools/call": answer({
      content: [{ type: "resource", resource: { ...resource, blob: null }, annotations: { priority: null } }, null],
      ...data,
    }),
  });
  await using tools = await Toolset.mcp({ url: api.url });
  expect(await tools.listTools()).toStrictEqual([{ name: "work", inputSchema: schemaWith({}) }]);
  expect(await tools.call("work")).toEqual({
    content: [{ type: "resource", resource, annotations: {} }],
    isError: false,
    ...data,
  });
});

test.each([
  ["boom", "-32603: boom"],
  [{ code: null, message: "boom" }, "-32603: boom"],
  [{ code: "E_BOOM", message: { text: "boom" } }, '-32603: {"text":"boom"}'],
  [{}, "-32603"],
])("the error %j fails the call", async (error, words) => {
  using api = await httpServer({ "tools/call": ({ id, response }) => json(response, rpc({ id, error })) });
  await using tools = await Toolset.mcp({ url: api.url });
  await expect(tools.call("work")).rejects.toThrow(`answered with error ${words}`);
});

test.each([[{ code: 0, message: "" }], [{ code: null, message: null, data: null }], [""]])(
  "the empty error %j beside a result is none, and a null serverInfo or text is empty",
  async (error) => {
    const result = { content: [{ type: "text", text: null }] };
    using api = await httpServer({
      initialize: ({ reply }) => reply({ protocolVersion: "2025-03-26", capabilities: null, serverInfo: null }),
      "tools/call": ({ id, response }) => json(response, rpc({ id, result, error })),
    });
    await using tools = await Toolset.mcp({ url: api.url });
    expect(await tools.call("work")).toEqual({ content: [{ type: "text", text: "" }], isError: false });
  },
);

test.each([
  ["one cursor for every page", [["a"], ["b"], ["c"], ["d"]], "abcd"],
  ["an empty page on the way", [["a"], ["b"], [], ["c"]], "abc"],
  ["pages that overlap", [["a"], ["a", "b"], ["b", "c"]], "abc"],
  ["pages that start over", [["a"], ["b"], ["a"], ["never asked for"]], "ab"],
])("a list with %s is read whole", async (_what, pages, names) => {
  let at = 0;
  using api = await httpServer({
    "tools/list": ({ params, reply }) => {
      at = params?.cursor === undefined ? 0 : at + 1;
      reply({ tools: pages[at].map((name) => ({ ...WORK, name })), nextCursor: pages[at + 1] ? "next" : null });
    },
  });
  await using tools = await Toolset.mcp({ url: api.url });
  expect((await tools.listTools()).map(({ name }) => name)).toEqual([...names]);
});

test("a stdio source that floods is ended and named, others go on, and the next call restarts it", async () => {
  const p = unruly("modern");
  await using server = await session(p.dir);
  for (const [act, words] of Object.entries({
    junk: "sent a flood of text that is not MCP",
    blanks: "sent a flood of text that is not MCP",
    bytes: "sent a flood of text that is not MCP",
    pings: "sent a flood of requests",
    notifications: "sent a flood of notifications",
    replies: "sent a flood of replies to nothing",
    stderr: "sent a flood of stderr",
    rounds: "asked for input more than 100 times in one request",
  })) {
    const pid = textOf(await server.call("work"));
    const [flooded, other] = await Promise.all([server.call("work", { act }), server.call("other")]);
    expect(textOf(flooded)).toStartWith(`Source "odd" ${words}, and was stopped.`);
    expect(textOf(other)).toBe("still here\n");
    await until(() => !isRunning(pid));
  }
  expect(textOf(await server.call("work"))).toBe(noted(p, "start")[8]);
});

test("an HTTP source that floods is disconnected and named, and the next call connects again", async () => {
  const event = (message) => `data: ${rpc(message)}\n\n`;
  const floods = {
    junk: [`data: ${"junk".repeat(500)}\n\n`, "text that is not MCP"],
    comments: [": still here\n", "text that is not MCP"],
    pings: [event({ id: 1, method: "ping" }), "requests"],
    logs: [
      event({ method: "notifications/message", params: { level: "info", data: "x".repeat(9000) } }),
      "notifications",
    ],
  };
  using api = await httpServer({
    "tools/call": ({ params: { arguments: args }, reply, response }) => {
      if (!args.act) return reply({ content: [] });
      const chunk = floods[args.act][0].repeat(500);
      const write = () => response.destroyed || response.write(chunk, (error) => error || setImmediate(write));
      stream(response);
      write();
    },
  });
  const p = project(`[sources.s]\nurl = "${api.url}"${toolTable("work", 'source = "s"', OPEN_INPUT)}`);
  await using server = await session(p.dir);
  for (const [act, [, noise]] of Object.entries(floods)) {
    expect(textOf(await server.call("work", { act }))).toBe(
      `Source "s" sent a flood of ${noise}, and was disconnected.`,
    );
    expect((await server.call("work")).content).toEqual([]);
  }
  expect(api.count("initialize")).toBe(5);
});

/** The source, with a second tool on it that gives up quickly. */
function withHastyTool() {
  const p = unruly("legacy");
  p.write("tools.toml", p.read("tools.toml") + toolTable("hasty", 'source = "odd"\ntimeout_ms = 300', OPEN_INPUT));
  return p;
}

test("a source that hangs is ended, and one that only leaves a call unanswered is kept until the third", async () => {
  const p = withHastyTool();
  await using server = await session(p.dir);
  const pid = async () => textOf(await server.call("work"));
  const first = await pid();
  expect(textOf(await server.call("hasty", { act: "ignore" }))).toContain('Source "odd" did not answer');
  expect(await pid()).toBe(first);
  await server.call("hasty", { act: "freeze" });
  const second = await pid();
  for (let call = 0; call < 3; call++) await server.call("hasty", { act: "ignore" });
  expect([first, second, await pid()]).toEqual(noted(p, "start"));
  await until(() => !isRunning(first) && !isRunning(second));
});

test("a source that does not read its input is ended before that piles up", async () => {
  await using server = await session(unruly("legacy").dir);
  await server.call("work");
  let result;
  server.call("work", { act: "freeze" }).then((frozen) => (result = frozen));
  for (let call = 0; call < 6; call++) server.call("work", { text: "x".repeat(7e6) });
  await until(() => result ?? void server.call("work"));
  expect(textOf(result)).toBe('Source "odd" does not read its input, and was stopped.');
});

test("a null that an import wrote into extra is not listed", async () => {
  const extra = `extra = '{"annotations":{"destructiveHint":null},"execution":null}'`;
  await using server = await session(project(toolTable("t", 'command = ["true"]', extra)).dir);
  const [tool] = (await server.request("tools/list")).result.tools;
  expect([tool.annotations, tool.execution]).toEqual([{}, undefined]);
});
