import { afterAll, describe, expect, test } from "bun:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ListRootsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { KITCHEN, project, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { initialize, MODERN, pipeTo, post, session, startHttp, textOf } from "../support/servers.ts";

const { dir } = project({
  "tools.toml": `schema_version = "v2"
[server]
name = "notes"
title = "Notes"
website = "https://example.com"
logging = true

${toolTable("touch", 'handler = "h::touch"')}
${toolTable("all", 'handler = "h::all"', 'interactions = ["text", "sampling", "roots"]')}
${toolTable("twins", 'handler = "h::twins"', 'interactions = ["text"]')}
${toolTable("about", 'handler = "h::about"', 'interactions = ["sampling", "roots"]')}
[[prompt]]
name = "review"
text = "Review note {id}."
arguments.id = { description = "The note.", required = true, values = ["one", "two"] }

[[prompt]]
name = "link"
handler = "h::link"

[[resource]]
name = "index"
uri = "index://all"
text = "Every note."

[[resource]]
name = "note"
uri = "notes://{id}"
mime_type = "text/markdown"
handler = "h::read"
interactions = ["text"]
`,
  "handlers/h.ts": `
    export function touch(_args, ctx) {
      ctx.log("debug", "quiet");
      ctx.log("error", { loud: true });
      for (const id of ["one", "two"]) ctx.resourceChanged("notes://" + id);
      ctx.resourcesChanged();
    }
    export async function all(_args, ctx) {
      const request = { messages: [{ role: "user", content: { type: "text", text: "Hi" } }], maxTokens: 9 };
      const [name, model, roots] = await Promise.all([ctx.askText("Name?"), ctx.askModel(request), ctx.askRoots()]);
      return [name, model.content.text, roots[0].uri].join(" ");
    }
    export async function twins(_args, ctx) {
      const both = await Promise.all(["A?", "B?"].map((message) => ctx.askText(message, { key: "same" })));
      return [...both, await ctx.askText("C?", { key: "later" })].join("");
    }
    export const about = (_args, ctx) => [ctx.client?.name, ctx.canAsk("sampling"), ctx.canAsk("roots")];
    export const link = () => [{ role: "user", content: { type: "resource_link", name: "One", uri: "notes://one" } }];
    export async function read({ id }, ctx) {
      if (id === "broken") throw new Error("The disk is on fire.");
      if (id === "huge") return "x".repeat(9e6);
      if (id === "locked") return "Opened for " + (await ctx.askText("Name?"));
      return id === "gone" ? undefined : "# " + id;
    }`,
});
const http = await startHttp(dir);
afterAll(http.stop);
const accept = (text) => ({ action: "accept", content: { text } });

describe.each([
  ["1.x", "stdio"],
  ["2.x", "stdio"],
  ["1.x", "HTTP"],
  ["2.x", "HTTP"],
])("the %s client over %s", (version, transport) => {
  const isV1 = version === "1.x";

  async function open() {
    const info = { name: "tester", version: "1" };
    const capabilities = { elicitation: { form: {} }, sampling: {}, roots: {} };
    const client = isV1
      ? new ClientV1(info, { capabilities })
      : new Client(info, { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } });
    const model = { role: "assistant", model: "m", content: { type: "text", text: "Hello" } };
    client.setRequestHandler(isV1 ? ElicitRequestSchema : "elicitation/create", () => accept("Ada"));
    client.setRequestHandler(isV1 ? CreateMessageRequestSchema : "sampling/createMessage", () => model);
    client.setRequestHandler(isV1 ? ListRootsRequestSchema : "roots/list", () => ({ roots: [{ uri: "file:///a" }] }));
    client.heard = [];
    client.fallbackNotificationHandler = async (notification) => void client.heard.push(notification);
    const [Stdio, Http] = isV1 ? [StdioV1, HttpV1] : [StdioClientTransport, StreamableHTTPClientTransport];
    await client.connect(
      transport === "HTTP"
        ? new Http(new URL(http.url))
        : new Stdio({ command: TOOLKIT, args: ["serve"], cwd: dir, stderr: "ignore" }),
    );
    client[Symbol.asyncDispose] = client.close;
    return client;
  }
  const paramsOf = (client, name) =>
    client.heard.filter(({ method }) => method === `notifications/${name}`).map(({ params }) => params);

  test("lists, gets, reads and completes", async () => {
    await using client = await open();
    expect(client.getServerVersion()).toMatchObject({
      name: "notes",
      title: "Notes",
      websiteUrl: "https://example.com",
    });
    expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual(["review", "link"]);
    expect((await client.listResources()).resources.map(({ uri }) => uri)).toEqual(["index://all"]);
    expect((await client.listResourceTemplates()).resourceTemplates).toMatchObject([{ uriTemplate: "notes://{id}" }]);
    const { messages } = await client.getPrompt({ name: "review", arguments: { id: "{id}" } });
    expect(messages).toEqual([{ role: "user", content: { type: "text", text: "Review note {id}." } }]);
    expect((await client.readResource({ uri: "notes://one" })).contents).toEqual([
      { uri: "notes://one", mimeType: "text/markdown", text: "# one" },
    ]);
    const ref = { type: "ref/prompt", name: "review" };
    expect((await client.complete({ ref, argument: { name: "id", value: "tw" } })).completion.values).toEqual(["two"]);
  });

  test("gets each failure with its revision's code", async () => {
    await using client = await open();
    const failures = [
      client.getPrompt({ name: "reviw" }),
      client.getPrompt({ name: "review" }),
      ...["other://a", "notes://gone", "notes://broken", "notes://huge"].map((uri) => client.readResource({ uri })),
    ];
    const errors = await Promise.all(failures.map((failure) => failure.catch((error) => error)));
    const unknown = isV1 ? -32002 : -32602;
    expect(errors.map(({ code }) => code)).toEqual([-32602, -32602, unknown, unknown, -32603, -32603]);
    expect(errors.map(({ message }) => message).join()).toMatch(/review.*id: is required.*on fire.*8 MiB/s);
  });

  test("answers a person's, a model's and the roots' questions, from a tool and from a resource", async () => {
    await using client = await open();
    expect(textOf(await client.callTool({ name: "all" }))).toBe("Ada Hello file:///a");
    expect(textOf(await client.callTool({ name: "about" }))).toBe('["tester",true,true]');
    expect((await client.readResource({ uri: "notes://locked" })).contents[0].text).toBe("Opened for Ada");
  });

  test("hears of the changes and the logs that it asked for", async () => {
    await using client = await open();
    if (isV1) {
      await client.subscribeResource({ uri: "notes://one" });
      await client.setLoggingLevel("info");
    } else await client.listen({ resourcesListChanged: true, resourceSubscriptions: ["notes://one", "other://a"] });
    const _meta = isV1 ? {} : { "io.modelcontextprotocol/logLevel": "info" };
    // The 1.x client opens its stream for notifications in its own time.
    await until(async () => {
      await client.callTool({ name: "touch", _meta });
      return paramsOf(client, "resources/list_changed").length > 0 && paramsOf(client, "resources/updated").length > 0;
    });
    expect(new Set(paramsOf(client, "resources/updated").map(({ uri }) => uri))).toEqual(new Set(["notes://one"]));
    expect(paramsOf(client, "message")[0]).toEqual({ level: "error", logger: "touch", data: { loud: true } });
  });
});

test("questions asked together travel together, and only answers to them count", async () => {
  await using server = pipeTo(dir);
  const round = (last, inputResponses) =>
    server.call("twins", {}, { _meta: MODERN, requestState: last?.requestState, inputResponses });
  const asked = ({ inputRequests }) =>
    Object.entries(inputRequests).map(([key, { params }]) => `${key} ${params.message}`);
  const first = await round();
  expect(asked(first)).toEqual(["same A?", "same-2 B?"]);
  const second = await round(first, { "same-2": accept("b"), later: accept("too early") });
  expect(asked(second)).toEqual(["same A?"]);
  const third = await round(second, { same: accept("a") });
  expect(asked(third)).toEqual(["later C?"]);
  expect(textOf(await round(third, { later: accept("c") }))).toBe("abc");

  const { error } = await server.request("tools/call", { name: "all", _meta: MODERN });
  expect([error.code, error.data]).toEqual([-32021, { requiredCapabilities: { sampling: {}, roots: {} } }]);
});

test("an old client gets a prompt that it can read, and no update after it unsubscribes", async () => {
  await using server = pipeTo(dir);
  const { result } = await server.request("initialize", initialize(0, {}, "2025-03-26").params);
  expect(Object.keys(result.serverInfo)).toEqual(["name", "version"]);
  const { messages } = (await server.request("prompts/get", { name: "link" })).result;
  expect(messages[0].content).toEqual({ type: "text", text: "One: notes://one" });
  for (const method of ["subscribe", "subscribe", "unsubscribe"]) {
    await server.request(`resources/${method}`, { uri: "notes://one" });
    await server.call("touch");
  }
  expect(server.received.filter(({ method }) => method === "notifications/resources/updated")).toHaveLength(2);
  const subscribe = (_, id) => server.request("resources/subscribe", { uri: `notes://${id}` });
  const refused = (await Promise.all(Array.from({ length: 1025 }, subscribe))).filter(({ error }) => error);
  expect(refused.map(({ error }) => error.message)).toEqual([expect.stringContaining("1,024 for a client")]);
});

test("a read is held to its Mcp-Name header", async () => {
  const response = await post(http.url, "resources/read", { uri: "notes://one" }, { "Mcp-Name": "notes://two" });
  expect([response.status, (await response.json()).error.code]).toEqual([400, -32020]);
});

test("a file of tools has none of these methods", async () => {
  await using server = await session(KITCHEN, ["--watch"]);
  expect(server.received[0].result.capabilities).toEqual({ tools: { listChanged: true } });
  for (const method of ["prompts/get", "resources/list", "completion/complete", "logging/setLevel"])
    expect((await server.request(method, {})).error.code).toBe(-32601);
});
