import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Toolset } from "../../lib/index.ts";
import { TOOLKIT, toolTable, until } from "../support/cli.ts";
import { v2 } from "../support/files.ts";
import { MODERN, pipeTo, session, startHttp, textOf } from "../support/servers.ts";
import { FILESYSTEM, noted, OPEN_INPUT, WHOLE_SERVER } from "../support/upstreams.ts";

// A server of 2026-07-28, which is `toolkit serve`, as the source of another `toolkit serve`.

const ANSWER = { role: "assistant", model: "m", content: { type: "text", text: "Yes." } };
const ROOTS = [{ uri: "file:///work" }];

const entries = (way, completion = "") => `[server]\nlogging = true
  ${toolTable("both", way("both"), 'interactions = ["sampling", "roots"]')}
  ${toolTable("touch", way("touch"))}
  [[prompt]]\nname = "greet"\n${way("greet")}\ninteractions = ["text"]\narguments.who = { ${completion} }
  [[resource]]\nname = "note"\nuri = "note://{id}"\n${way("note")}\n`;

const inner = v2({
  "tools.toml": entries((name) => `handler = "a::${name}"`, 'values = ["Ada", "Bo"]'),
  "handlers/a.ts": `export const greet = async (_args, ctx) => "Hi " + (await ctx.askText("Who?"));
    export const note = ({ id }) => (id === "gone" ? undefined : "Note " + id);
    export function touch(_args, ctx) { ctx.log("debug", "touched"); ctx.resourceChanged("note://1"); ctx.resourcesChanged(); }
    export async function both(_args, ctx) {
      const [answer, roots] = await Promise.all([ctx.askModel({ messages: [], maxTokens: 5 }), ctx.askRoots()]);
      return answer.content.text + " " + roots[0].uri;
    }`,
});
const COMMAND = [TOOLKIT, "serve", "--file", inner.path("tools.toml")];
const ON_STDIO = `command = ${JSON.stringify(COMMAND)}`;
const outer = (source, offered = '"sampling", "roots"') =>
  v2(`${entries(() => 'source = "s"')}[sources.s]\n${source}\ninteractions = [${offered}]`);

async function connect(version, { url, cwd }) {
  const isV1 = version === "1.x";
  const capabilities = { elicitation: { form: {} }, sampling: {}, roots: {} };
  const options = { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } };
  const client = new (isV1 ? ClientV1 : Client)({ name: "test", version: "1" }, options);
  const answers = {
    "elicitation/create": { action: "accept", content: { text: "Ada" } },
    "sampling/createMessage": ANSWER,
    "roots/list": { roots: ROOTS },
  };
  if (isV1) client.fallbackRequestHandler = async ({ method }) => answers[method];
  else for (const [method, answer] of Object.entries(answers)) client.setRequestHandler(method, () => answer);
  const heard = [];
  client.fallbackNotificationHandler = async ({ method, params }) =>
    void heard.push(params?.data ?? params?.uri ?? method);
  const [Stdio, Http] = isV1 ? [StdioV1, HttpV1] : [StdioClientTransport, StreamableHTTPClientTransport];
  await client.connect(url ? new Http(new URL(url)) : new Stdio({ command: TOOLKIT, args: ["serve"], cwd }));
  return { client, heard, [Symbol.asyncDispose]: () => client.close() };
}

let innerHttp;
beforeAll(async () => {
  innerHttp = await startHttp(inner.dir);
});
afterAll(() => innerHttp.stop());

test.each([
  ["1.x", "stdio", "stdio"],
  ["1.x", "http", "http"],
  ["2.x", "stdio", "http"],
  ["2.x", "http", "stdio"],
])("the %s client on %s reaches everything of a source on %s (slow)", async (version, transport, sourceTransport) => {
  const p = outer(sourceTransport === "http" ? `url = "${innerHttp.url}"` : ON_STDIO);
  const server = transport === "http" ? await startHttp(p.dir) : undefined;
  await using connected = await connect(version, { url: server?.url, cwd: p.dir });
  const { client, heard } = connected;
  expect((await client.getPrompt({ name: "greet" })).messages[0].content.text).toBe("Hi Ada");
  expect((await client.readResource({ uri: "note://1" })).contents).toEqual([{ uri: "note://1", text: "Note 1" }]);
  const code = version === "1.x" ? -32002 : -32602;
  await expect(client.readResource({ uri: "note://gone" })).rejects.toMatchObject({ code });
  const completing = { ref: { type: "ref/prompt", name: "greet" }, argument: { name: "who", value: "a" } };
  expect((await client.complete(completing)).completion.values).toEqual(["Ada"]);
  expect(textOf(await client.callTool({ name: "both" }))).toBe("Yes. file:///work");

  if (version === "1.x")
    await Promise.all([client.subscribeResource({ uri: "note://1" }), client.setLoggingLevel("debug")]);
  else await client.listen({ resourceSubscriptions: ["note://1"], resourcesListChanged: true });
  await client.callTool({
    name: "touch",
    _meta: version === "1.x" ? {} : { "io.modelcontextprotocol/logLevel": "debug" },
  });
  await until(() => heard.length >= 3);
  expect(heard.sort()).toEqual(["note://1", "notifications/resources/list_changed", "touched"]);
  await client.close();
  await server?.stop();
});

describe("sampling and roots of a 2026-07-28 source", () => {
  const call = async (p, capabilities) => {
    await using server = pipeTo(p.dir);
    const _meta = { ...MODERN, "io.modelcontextprotocol/clientCapabilities": capabilities };
    return await server.request("tools/call", { name: "both", _meta });
  };

  test("are asked together", async () => {
    const { result } = await call(outer(ON_STDIO), { sampling: {}, roots: {} });
    expect(Object.values(result.inputRequests).map(({ method }) => method)).toEqual([
      "sampling/createMessage",
      "roots/list",
    ]);
  });

  test("are not offered unless its table lists them", async () => {
    const { result } = await call(outer(ON_STDIO, ""), { sampling: {}, roots: {} });
    expect([result.isError, textOf(result)]).toEqual([true, expect.stringMatching(/Source "s".*sampling/)]);
  });

  test("are not promised for a caller that lacks them", async () => {
    await using tools = await Toolset.mcp({ url: innerHttp.url }, { interactions: ["sampling", "roots"] });
    await expect(tools.call("both", {}, { onSampling: () => ANSWER })).rejects.toThrow(/-32021.*roots/);
  });
});

test("a stream of 2026-07-28 is opened again when its server comes back (slow)", async () => {
  const first = await startHttp(inner.dir);
  await using tools = await Toolset.mcp({ url: first.url });
  let heard = 0;
  await Promise.all([tools.subscribe("note://1", () => heard++), tools.subscribe("note://2", () => {})]);
  await first.stop();
  const second = await startHttp(inner.dir, ["--http", new URL(first.url).port]);
  await using other = await Toolset.mcp({ url: second.url });
  await until(async () => (await other.call("touch", {}, { onLog() {} })) && heard > 0);
  await second.stop();
});

test("listing starts no source, and a subscription outlasts a change to its table (slow)", async () => {
  const p = v2(`[sources.s]\ncommand = ["node", "${WHOLE_SERVER}", "first"]
    ${toolTable("touch", 'source = "s"', OPEN_INPUT)}
    [[prompt]]\nname = "greet"\nsource = "s"
    [[resource]]\nname = "note"\nuri = "note://{id}"\nsource = "s"`);
  await using server = await session(p.dir, ["--watch"]);
  for (const list of ["prompts", "resources", "resources/templates"])
    expect((await server.request(`${list}/list`)).result).toBeDefined();
  expect(noted(p, "start")).toEqual([]);
  await server.request("resources/subscribe", { uri: "note://1" });
  p.edit("tools.toml", '"first"', '"second"');
  const touch = async () => expect(textOf(await server.call("touch", { uri: "note://1" }))).toBe("true");
  await until(() => touch().then(() => noted(p, "start").length === 2));
  server.received.length = 0;
  await touch();
  await until(() => server.received.some(({ method }) => method === "notifications/resources/updated"));
});

test("an example without roots runs on a source that is offered them (slow)", async () => {
  const p = v2(`[sources.s]\ncommand = ["node", "${FILESYSTEM}", "."]\ninteractions = ["roots"]
    ${toolTable("list_allowed_directories", 'source = "s"', 'annotations = "ro"', 'example = [{ contains = "Allowed" }]')}`);
  expect((await p.json("test")).examples).toMatchObject([{ status: "passed" }]);
});
