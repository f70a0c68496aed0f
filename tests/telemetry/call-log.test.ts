import { expect, test } from "bun:test";
import { mcpHandler, Toolset, tool } from "../../lib/index.ts";
import { until } from "../support/cli.ts";
import { callRequest, connect, initialize, startHttp, textOf } from "../support/servers.ts";
import { shop } from "./shop.ts";

const entriesOf = ({ stderr }) => [...stderr.matchAll(/^\{.*\}$/gm)].map(([line]) => JSON.parse(line));

test.each(["1.x", "2.x"])("the log has the handler's call id, and a %s client's answer to confirm", async (version) => {
  const server = await startHttp(shop().dir);
  const answers = [true, false].map((confirm) => ({ action: "accept", content: { confirm } }));
  await using client = await connect(version, server, () => answers.shift() ?? { action: "decline" });
  await using unasked = await connect(version, server);
  const ids = [textOf(await client.call("id", {})), textOf(await client.call("sure", {}))];
  for (const each of [client, client, unasked]) await each.call("sure", {});
  await until(() => entriesOf(server).length === 5);
  const entries = entriesOf(server);
  expect(entries.map(({ confirmed }) => confirmed)).toEqual([undefined, true, false, false, false]);
  expect(entries.slice(0, 2).map(({ call_id }) => call_id)).toEqual(ids);
  expect(new Set(entries.map(({ call_id }) => call_id)).size).toBe(5);
  expect(entries[0]).not.toHaveProperty("caller");
});

test("two replicas give their first calls different ids (slow)", async () => {
  const firstId = async () => {
    await using client = await connect("2.x", { args: ["serve"], cwd: shop().dir });
    return textOf(await client.call("id", {}));
  };
  expect(await firstId()).not.toBe(await firstId());
});

test("the log names the caller, also of a call that is refused, and nothing else of them", async () => {
  const entries = [];
  const tools = [tool({ name: "open" }, () => "ok"), tool({ name: "shut", scopes: ["write"] }, () => "ok")];
  const authenticate = () => ({ id: "ada", claims: { email: "ada@example.com" } });
  await using handler = mcpHandler(Toolset.local(tools), { authenticate, log: (entry) => entries.push(entry) });
  const send = (message, more) => {
    const headers = { "Content-Type": "application/json", Accept: "application/json, text/event-stream", ...more };
    return handler(new Request("http://localhost/mcp", { method: "POST", headers, body: JSON.stringify(message) }));
  };
  const session = { "Mcp-Session-Id": (await send(initialize())).headers.get("mcp-session-id") };
  for (const name of ["open", "shut"]) await (await send(callRequest(1, name, {}), session)).text();
  expect(entries.map(({ caller, outcome }) => `${caller} ${outcome}`)).toEqual(["ada ok", "ada insufficient_scope"]);
  expect(JSON.stringify(entries)).not.toContain("example.com");
});
