import { afterAll, expect, spyOn, test } from "bun:test";
import { mcpHandler, Toolset } from "../../lib/index.ts";
import { LoginFile } from "../../lib/mcp/client/login/store.ts";
import { shipped } from "../support/built.ts";
import { project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { recordingApi, textOf } from "../support/servers.ts";
import { OPEN_INPUT } from "../support/upstreams.ts";
import { AUTH, ask, serveShop, shop } from "./shop.ts";

const issuer = await startIssuer();
afterAll(issuer.close);

/** It prints each call's arguments, and refuses what it does not know with the names of all that it has. */
const CHATTY = project({
  "source.mjs": `import { createInterface } from "node:readline";
const serverInfo = { name: "chatty", version: "1" };
const capabilities = { tools: {}, prompts: {}, resources: { subscribe: true } };
const results = { initialize: { protocolVersion: "2025-06-18", capabilities, serverInfo }, ping: {}, "tools/list": { tools: [] }, pay: { content: [] } };
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (params?.arguments) console.error(JSON.stringify(params.arguments));
  if (params?.name === "crash") process.exit(1);
  if (id === undefined || params?.name === "hang") continue;
  const result = results[params?.name ?? method];
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result, error: result ? undefined : { code: -32602, message: "Try PRIVATE_TOOL" } }));
}`,
}).path("source.mjs");
const SOURCE = `[sources.s]\ncommand = ["node", "${CHATTY}"]\n`;
const onSource = (name, ...lines) => toolTable(name, 'source = "s"', OPEN_INPUT, ...lines);

test("a source's stderr and errors go to the log, and the caller gets the call_id (slow)", async () => {
  const entries = `${SOURCE}${onSource("pay")}${onSource("gone")}${onSource("crash")}${onSource("hang", "timeout_ms = 200")}
[[prompt]]
name = "brief"
source = "s"
[[resource]]
name = "note"
uri = "notes://a"
source = "s"`;
  await using server = await serveShop(issuer, { entries });
  const [ada, eve] = await Promise.all([server.as("ada"), server.as("eve")]);
  for (const [method, params] of [
    ...["gone", "hang", "crash"].map((name) => ["tools/call", { name }]),
    ["prompts/get", { name: "brief" }],
    ["completion/complete", { ref: { type: "ref/prompt", name: "brief" }, argument: { name: "a", value: "" } }],
    ["resources/read", { uri: "notes://a" }],
  ]) {
    await ask(server.url, ada, "tools/call", { name: "pay", arguments: { sum: "PRIVATE_SUM" } });
    const seen = JSON.stringify(await ask(server.url, eve, method, params));
    expect(seen).not.toContain("PRIVATE");
    if (method !== "tools/call") continue;
    const [, callId] = /call_id ([\w-]+)/.exec(seen);
    await until(() => server.stderr.includes(`"call_id":"${callId}"`));
    expect(server.stderr).toMatch(new RegExp(`call_id ${callId}: Source "s"[^]*PRIVATE`));
  }
});

test("so does the failure of a list, which belongs to no call", async () => {
  await using tools = await Toolset.mcp({ command: "node", args: [CHATTY] });
  await using handler = mcpHandler(tools, { authenticate: () => ({ id: "eve" }), log: false });
  await handler(new Request("http://localhost/healthz"));
  using stderr = spyOn(process.stderr, "write").mockImplementation(() => true);
  await expect(tools.listPrompts()).rejects.toThrow(/answered with error -32602\. The server's log has the details/);
  expect(String(stderr.mock.calls)).toContain("PRIVATE_TOOL");
});

const ROOTS = `${SOURCE}interactions = ["roots"]\n${onSource("pay", 'profiles = ["files"]')}${toolTable("echo", 'command = ["true"]', 'profiles = ["plain"]')}`;
const start = (command, { dir }) => run([...command, "--http", "0"], { cwd: dir, env: { ISSUER: issuer.url } });
const keepLogin = (url) =>
  new LoginFile(new URL(url)).write({
    issuer: url,
    client: { client_id: "c" },
    choice: {},
    scopes: [],
    tokens: { access: "mine" },
  });

test("a server that signs callers in does not start with a selected source that is offered roots (slow)", async () => {
  expect(await start([TOOLKIT, "serve"], shop(AUTH, ROOTS))).toMatchObject({
    code: 2,
    err: expect.stringContaining('Source "s" is offered roots'),
  });
  await using without = await serveShop(issuer, { entries: ROOTS, args: ["--profile", "plain"] });
  expect((await ask(without.url, await without.as("ada"), "tools/list")).status).toBe(200);
});

test("nor does mcpHandler, also through a merge", async () => {
  await using tools = await Toolset.mcp({ command: "node", args: [CHATTY] }, { interactions: ["roots"] });
  await using handler = mcpHandler(Toolset.merge(tools), { authenticate: () => ({ id: "eve" }) });
  await expect(handler(new Request("http://localhost/mcp"))).rejects.toThrow("is offered roots");
});

test("a login that comes after the start is never used for a caller, and the next start is refused (slow)", async () => {
  using remote = await recordingApi((_request, response) => response.writeHead(401).end());
  const entries = `[sources.s]\nurl = "${remote.url}"\n${onSource("pay")}`;
  await using server = await serveShop(issuer, { entries });
  keepLogin(remote.url);
  const { result } = await ask(server.url, await server.as("eve"), "tools/call", { name: "pay" });
  expect(textOf(result)).toContain("one person's login");
  expect(remote.requests).toEqual([]);
  expect(await start([TOOLKIT, "serve"], server.files)).toMatchObject({
    code: 2,
    err: expect.stringContaining("toolkit login s --logout"),
  });
});

test("a built server refuses a kept login too (slow)", async () => {
  using remote = await recordingApi();
  keepLogin(remote.url);
  const built = await shipped({ "tools.toml": `${AUTH}\n[sources.s]\nurl = "${remote.url}"\n${onSource("pay")}` });
  expect(await start(["node", built.file], built)).toMatchObject({
    code: 2,
    err: expect.stringContaining("one person's login"),
  });
});
