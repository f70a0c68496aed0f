import { expect, spyOn, test } from "bun:test";
import { mcpHandler, serveMcp, Toolset, tool } from "../../lib/index.ts";
import { Budget } from "../../lib/mcp/server/budget.ts";
import { textOf } from "../support/servers.ts";
import { taskClient } from "../support/tasks.ts";

const MIB = 1024 * 1024;
const as = (id) => ({ caller: { id, scopes: [], roles: [], claims: {} } });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const tick = () => new Promise((resolve) => setImmediate(resolve));

function serverOf(toolset) {
  const authenticate = ({ headers }) => ({ id: headers.get("x-who") });
  const handler = mcpHandler(toolset, { authenticate, log: false, listChanged: true, graceMs: 0 });
  const post = (who, method, params, headers) =>
    handler(
      new Request("http://127.0.0.1/mcp", {
        method: "POST",
        headers: { "X-Who": who, "Content-Type": "application/json", Accept: "*/*", ...headers },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
      }),
    );
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
  };
  const modern = (who, method, params) =>
    post(
      who,
      method,
      { ...params, _meta },
      {
        "MCP-Protocol-Version": "2026-07-28",
        "Mcp-Method": method,
        ...(params.name && { "Mcp-Name": params.name }),
      },
    );
  return { post, modern, [Symbol.asyncDispose]: handler.shutdown };
}

test("one caller's unanswered confirmations leave room for others, and an answer frees a place", async () => {
  await using server = serverOf(Toolset.local([tool({ name: "refund", confirm: true }, () => "done")]));
  const call = async (who, more) =>
    (await (await server.modern(who, "tools/call", { name: "refund", ...more })).json()).result;
  const [{ requestState }] = await times(256, () => call("eve"));
  expect(textOf(await call("eve"))).toContain("the limit is 256 for each caller");
  expect((await call("bob")).resultType).toBe("input_required");
  const inputResponses = { confirm: { action: "accept", content: { confirm: true } } };
  expect(textOf(await call("eve", { requestState, inputResponses }))).toBe("done");
  expect((await call("eve")).resultType).toBe("input_required");
});

const HELLO = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "c", version: "1" } };
test.each([
  ["sessions", (server, who) => server.post(who, "initialize", HELLO)],
  [
    "subscriptions",
    (server, who) => server.modern(who, "subscriptions/listen", { notifications: { toolsListChanged: true } }),
  ],
])("one caller's %s leave room for others", async (what, open) => {
  await using server = serverOf(Toolset.local([]));
  const firstWords = async (who) =>
    Buffer.from((await (await open(server, who)).body.getReader().read()).value).toString();
  expect((await times(256, () => firstWords("eve"))).join()).not.toContain("Too many");
  expect(await firstWords("eve")).toContain(`${what}: the limit is 256 for each caller`);
  expect(await firstWords("bob")).not.toContain("Too many");
});

test("one caller's slow calls neither hold others up nor fill their queue", async () => {
  let running = 0;
  const hang = tool({ name: "hang" }, () => new Promise(() => running++));
  const tools = Toolset.local([hang, tool({ name: "hi" }, () => "hi")]);
  const eves = times(64 + 1024, () => tools.call("hang", {}, as("eve")).catch(({ code }) => code));
  await tick();
  expect(textOf(await tools.call("hi", {}, as("eve")))).toContain("64 running and 1,024 queued for each caller");
  expect([running, textOf(await tools.call("hi", {}, as("bob")))]).toEqual([64, "hi"]);
  await tools.shutdown({ graceMs: 0 });
  expect(new Set(await eves)).toEqual(new Set(["cancelled"]));
});

test("callers take turns at the queue of writes", async () => {
  const order = [];
  const write = tool({ name: "write", concurrencySafe: false }, (_args, { caller }) => {
    order.push(caller.id);
    return tick();
  });
  const tools = Toolset.local([write]);
  await Promise.all(["eve", "eve", "eve", "bob"].map((who) => tools.call("write", {}, as(who))));
  expect(order).toEqual(["eve", "bob", "eve", "eve"]);
});

test("a caller whose share of bytes is spent is refused, and cuts off no transfer but their own", () => {
  const budget = Budget.of(128, "replies");
  const [eve, bob] = [budget.for({ id: "eve" }), budget.for({ id: "bob" })];
  const dropped = [];
  for (const [name, own] of Object.entries({ bob, eve })) {
    const transfer = { idleTicks: 10, drop: () => dropped.push(name) && own.unwatch(transfer) };
    own.watch(transfer);
  }
  eve.hold(32 * MIB);
  expect([eve.makeRoom(MIB), eve.makeRoom(100), bob.makeRoom(8 * MIB), dropped]).toEqual([false, true, true, ["eve"]]);
  expect(eve.refusal).toContain("32 MiB for each caller");
  eve.release(MIB);
  expect(eve.makeRoom(MIB)).toBe(true);
});

test("one caller cannot take all the subscriptions to another server (slow)", async () => {
  const files = { listTools: () => [], shutdown() {}, readResource: (uri) => uri };
  await using other = await serveMcp(files, { http: { port: 0 }, log: false });
  await using tools = await Toolset.mcp({ url: other.url });
  const subscribe = (who, n) => tools.subscribe(`file:///${n}`, () => {}, as(who));
  const [stop] = await times(256, (n) => subscribe("eve", n));
  await expect(subscribe("eve", 256)).rejects.toThrow("the limit is 256 for each caller");
  await subscribe("bob", 257);
  stop();
  await subscribe("eve", 256);
});

// Escaped twice, the quotes take 7.2 MB of a reply. By the length of their text alone, a fifth would seem to fit.
const QUOTES = { quotes: '"'.repeat(1_200_000) };
test.each([
  ["a value is not parsed", "parse", () => QUOTES],
  [
    "a result is not written out",
    "stringify",
    (_args, ctx) => ctx.result({ content: [{ type: "text", text: '"'.repeat(3_600_000) }] }),
  ],
])("with no room for its reply, %s", async (_name, costly, fn) => {
  const outputSchema = costly === "parse" ? { type: "object" } : undefined;
  await using handler = mcpHandler(Toolset.local([tool({ name: "large", outputSchema }, fn)]), { log: false });
  const unread = [];
  const send = async (url, init) => {
    const response = await handler(new Request(url, init));
    if (!(response.headers.get("content-length") > MIB)) return response;
    unread.push(response);
    return Response.json({});
  };
  using spy = spyOn(JSON, costly);
  const results = await times(7, () => taskClient("http://127.0.0.1/mcp", { send }).call("large"));
  const texts = costly === "parse" ? spy.mock.calls.map(([text]) => text) : spy.mock.results.map(({ value }) => value);
  expect(texts.filter((text) => text?.length > MIB).length).toBe(unread.length);
  for (const result of results.filter(Boolean)) expect(textOf(result)).toContain("the limit is 40 MiB");
  for (const { body } of unread) await body.cancel();
});
