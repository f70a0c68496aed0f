import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { mcpHandler, Toolset, tool } from "../../lib/index.ts";
import { has, until } from "../support/cli.ts";
import { callRequest, initialize, textOf } from "../support/servers.ts";
import { follow, openShop } from "./shop.ts";

const UPDATED = "notifications/resources/updated";
const LIST_CHANGED = "notifications/resources/list_changed";

describe.if(has("valkey-server", "the tests of what replicas share"))("replicas with a store", () => {
  let shop;
  let ada;
  let bob;
  let a;
  let b;
  beforeAll(async () => {
    shop = await openShop();
    [ada, bob] = await Promise.all([shop.caller("ada"), shop.caller("bob")]);
    [a, b] = shop.urls;
  });
  afterAll(() => shop[Symbol.asyncDispose]());

  test("a rate limit counts each caller's calls on all replicas", async () => {
    const results = await Promise.all([a, b, a, b, a, b, a, b].map((url) => ada.result(url, "limited")));
    expect(results.filter(({ isError }) => !isError)).toHaveLength(3);
    expect(textOf(results.find(({ isError }) => isError))).toMatch(/is 3\/hour\. Try again in 3,?\d+ seconds/);
    expect(textOf(await bob.result(b, "limited"))).toBe("done");
  });

  test("a session keeps its revision and log level on another replica, and after both have died", async () => {
    const session = await ada.session(a, "2025-03-26");
    expect(await (await session.call(b, "work")).text()).toContain("working");
    await (await session.send(a, { id: 1, method: "logging/setLevel", params: { level: "error" } })).text();
    const isQuiet = async (url) => expect(await (await session.call(url, "work")).text()).toMatch(/^[^\n]*\n.*"done"/);
    await isQuiet(b);
    await shop.killAll();
    await shop.startAll();
    await isQuiet(a);
    // Only the older revisions give an error with no request an id.
    expect(await (await session.send(b, { nonsense: true })).json()).toHaveProperty("id", null);
  });

  test("to another caller a session is unknown on every replica, and its end reaches them all", async () => {
    const session = await ada.session(a);
    const stolen = bob.inSession(session.id);
    for (const url of [b, a, b]) {
      const responses = await Promise.all([stolen.call(url, "work"), stolen.stream(url), stolen.end(url)]);
      expect(responses.map(({ status }) => status)).toEqual([404, 404, 404]);
      expect((await session.call(url, "work")).status).toBe(200);
    }
    const stream = follow(await session.stream(a));
    expect((await session.end(b)).status).toBe(200);
    await until(() => stream.hasEnded);
    for (const url of shop.urls) expect((await session.call(url, "work")).status).toBe(404);
  });

  test("a change on one replica reaches the listeners of both, once", async () => {
    const filter = { resourcesListChanged: true, resourceSubscriptions: ["shop://stock"] };
    const streams = await Promise.all(shop.urls.map(async (url) => follow(await ada.listen(url, filter))));
    for (const [at, url] of shop.urls.entries()) {
      await ada.result(url, "touch");
      await until(() => streams.every((stream) => stream.count(LIST_CHANGED) > at));
    }
    expect(streams.flatMap((stream) => [stream.count(UPDATED), stream.count(LIST_CHANGED)])).toEqual([2, 2, 2, 2]);
  });

  test("a session's subscription follows its stream from replica to replica", async () => {
    const session = await ada.session(a);
    const change = async (method, url) => {
      await (await session.send(url, { id: 1, method, params: { uri: "shop://stock" } })).text();
    };
    const first = follow(await session.stream(b));
    await change("resources/subscribe", a);
    await until(async () => (await ada.result(a, "touch")) && first.count(UPDATED) > 0);

    const second = follow(await session.stream(a));
    await until(() => first.hasEnded);
    await ada.result(b, "touch");
    await until(() => second.count(UPDATED) === 1);

    await change("resources/unsubscribe", b);
    await (await session.call(a, "work")).text();
    await ada.result(b, "touch");
    await until(() => second.count(LIST_CHANGED) === 2);
    expect(second.count(UPDATED)).toBe(1);
  });

  test("a cancellation finds its call on another replica", async () => {
    const session = await ada.session(a);
    const running = session.call(a, "hang");
    await until(() => shop.runs().includes("hanging"));
    await session.send(b, { method: "notifications/cancelled", params: { requestId: 1 } });
    await until(() => shop.runs().includes("cancelled"));
    expect(await (await running).text()).not.toContain("result");
  });

  test("an older client's answer at the wrong replica is refused, and confirms no other call", async () => {
    const session = await ada.session(a);
    const streams = await Promise.all(
      ["on-a", "on-b"].map(async (id, at) =>
        follow(await session.send(shop.urls[at], callRequest(id, "refund", { id }))),
      ),
    );
    const [id] = await Promise.all(streams.map((stream) => until(() => /"id":(\d+)/.exec(stream.text)?.[1])));
    const yes = { id: Number(id), result: { action: "accept", content: { confirm: true } } };
    const refused = await session.send(b, yes);
    expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining("same replica")]);
    expect((await session.send(a, yes)).status).toBe(202);
    await until(() => streams[0].hasEnded);
    expect(shop.runs().filter((run) => run.startsWith("on-"))).toEqual(["on-a"]);
  });

  test("mcpHandler takes a store, and servers of different names share nothing", async () => {
    const tools = Toolset.local([tool({ name: "t" }, () => "ran")]);
    const handlerNamed = (name) => mcpHandler(tools, { name, store: shop.valkey.url, log: false });
    const send = (handler, message, more) => {
      const headers = { "Content-Type": "application/json", Accept: "application/json, text/event-stream", ...more };
      return handler(new Request("http://localhost/mcp", { method: "POST", headers, body: JSON.stringify(message) }));
    };
    await using first = handlerNamed("one");
    await using second = handlerNamed("one");
    await using stranger = handlerNamed("two");
    const session = { "Mcp-Session-Id": (await send(first, initialize())).headers.get("mcp-session-id") };
    expect(await (await send(second, callRequest(1, "t"), session)).text()).toContain("ran");
    expect((await send(stranger, callRequest(1, "t"), session)).status).toBe(404);
  });
});
