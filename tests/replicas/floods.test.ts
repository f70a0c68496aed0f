import { describe, expect, test } from "bun:test";
import { COMMANDS_AT_ONCE, Link, MOST_OPEN_COMMANDS } from "../../lib/mcp/server/store/link.ts";
import { Relay } from "../../lib/mcp/server/store/relay.ts";
import { SharedSessions } from "../../lib/mcp/server/store/sessions.ts";
import { has } from "../support/cli.ts";
import { startValkey } from "../support/valkey.ts";

async function openLink(...flags) {
  const valkey = await startValkey(...flags);
  const link = new Link(valkey.url, "shop");
  await link.open();
  return { link, [Symbol.asyncDispose]: () => link.close().then(valkey.kill) };
}

describe.if(has("valkey-server", "the tests of floods"))("one caller", () => {
  test("who reads large values does not make the store drop the connection", async () => {
    await using store = await openLink("--client-output-buffer-limit", "pubsub 1mb 0 0");
    const { link } = store;
    await link.send("SET", "result", "x".repeat(2_000_000));
    const results = await Promise.all(Array.from({ length: 20 }, () => link.sendFor("ann", "GET", "result")));
    expect(results.map(({ length }) => length)).toEqual(Array(20).fill(2_000_000));
  });

  test("who sends many commands is ahead of another by only a few, and alone is refused", async () => {
    await using store = await openLink();
    const count = (sender) => store.link.sendFor(sender, "INCR", "count");
    const flood = Promise.all(Array.from({ length: MOST_OPEN_COMMANDS }, () => count("ann")));
    const [refusal, place] = await Promise.all([count("ann").catch(({ message }) => message), count("bob")]);
    expect([refusal, place]).toEqual([expect.stringContaining("16,384 for each caller"), COMMANDS_AT_ONCE + 1]);
    await flood;
  });

  test("who cancels many requests leaves room for another's commands", async () => {
    await using store = await openLink();
    const relay = new Relay(store.link);
    for (let requestId = 0; requestId <= MOST_OPEN_COMMANDS; requestId++)
      relay.send("cancel", { id: "session", owner: "ann", requestId });
    relay.flush();
    expect(await store.link.sendFor("bob", "PING")).toBe("PONG");
  });

  test("who opens and ends sessions leaves only their marks in the store", async () => {
    await using store = await openLink();
    const { link } = store;
    const sessions = new SharedSessions(link, new Relay(link), {});
    const session = sessions.copies.open({ caller: { id: "ann" } });
    await sessions.add(session);
    await sessions.end(session);
    sessions.close();
    const [key] = await link.send("KEYS", "*:session:*");
    expect((await link.send("HKEYS", key)).sort()).toEqual(["ended", "version"]);
  });

  test("who unsubscribes from ever more resources does not grow their session's record", async () => {
    await using store = await openLink();
    const { link } = store;
    const sessions = new SharedSessions(link, new Relay(link), {});
    const session = sessions.copies.open({ caller: { id: "ann" } });
    await sessions.add(session);
    for (let id = 0; id < 100; id++) await session.connection.shared.setWatched(`n://${id}`, false);
    sessions.close();
    const [key] = await link.send("KEYS", "*:session:*");
    expect(await link.send("HLEN", key)).toBeLessThanOrEqual(10);
  });
});
