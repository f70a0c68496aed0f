import { expect, test } from "bun:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { createMcpHandler, McpServer as McpServerV2 } from "@modelcontextprotocol/server";
import { register } from "../../lib/exports/sdk.ts";
import { Toolset, tool } from "../../lib/index.ts";
import { toolTable } from "../support/cli.ts";
import { v2 } from "../support/files.ts";
import { connect, post, startHttp, textOf } from "../support/servers.ts";

const p = v2({
  "tools.toml":
    toolTable("who", 'handler = "a::who"') +
    toolTable("later", 'handler = "a::who"', "task = true") +
    toolTable("inner", 'handler = "a::inner"', 'calls = ["who"]'),
  "handlers/a.ts": `export const who = (_args, { session }) => session ?? "none";
    export const inner = (_args, ctx) => ctx.call("who");`,
});

/** The one session that every kind of call on a connection sees. */
async function sessionOf(version, target) {
  await using client = await connect(version, target);
  const seen = new Set();
  for (const name of ["who", "who", "inner", "later"]) seen.add(textOf(await client.call(name, {})));
  expect(seen.size).toBe(1);
  return [...seen][0];
}

test("ctx.session names each stdio connection, in both eras", async () => {
  const target = { args: ["serve"], cwd: p.dir };
  const sessions = await Promise.all(["1.x", "2.x"].map((version) => sessionOf(version, target)));
  expect(new Set([...sessions, "none"]).size).toBe(3);
});

test("ctx.session names each HTTP session, and a request without one has none", async () => {
  const server = await startHttp(p.dir);
  const sessions = await Promise.all(["1.x", "1.x", "2.x"].map((version) => sessionOf(version, { url: server.url })));
  await server.stop();
  expect([new Set(sessions).size, sessions[2]]).toEqual([3, "none"]);
});

test("toolkit call has no session", async () => {
  expect((await p.toolkit("call", "who")).out).toBe("none\n");
});

const toolset = Toolset.local([tool({ name: "who" }, (_args, ctx) => ctx.session ?? "none")]);

test("in an SDK's server, each connection has its own session", async () => {
  const sessions = [];
  for (const _connection of [1, 2]) {
    const [server, client] = [McpServer, Client].map((Side) => new Side({ name: "test", version: "1" }));
    await register(server, toolset);
    const [near, far] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
    for (const _call of [1, 2]) sessions.push(textOf(await client.callTool({ name: "who" })));
    await client.close();
  }
  expect([...new Set(["none", ...sessions])]).toEqual(["none", sessions[1], sessions[3]]);
});

test("in an SDK's stateless HTTP server, there is none", async () => {
  const handler = createMcpHandler(async () => {
    const server = new McpServerV2({ name: "test", version: "1" });
    await register(server, toolset);
    return server;
  });
  using http = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: (request) => handler.fetch(request) });
  expect(await (await post(http.url, "tools/call", { name: "who" })).text()).toContain('"text":"none"');
});
