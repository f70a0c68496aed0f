import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import fc from "fast-check";
import { has, SEED, until } from "../support/cli.ts";
import { follow, openShop } from "./shop.ts";

const itemUri = (item) => `shop://items/${item}`;

async function change(session, url, uri, isWatched = true) {
  const method = isWatched ? "resources/subscribe" : "resources/unsubscribe";
  return (await session.send(url, { id: crypto.randomUUID(), method, params: { uri } })).text();
}

/** The URIs whose changes the session hears of on one replica. */
async function heardOn(session, url) {
  const stream = follow(await session.stream(url));
  await (await session.call(url, "touch")).text();
  await until(() => stream.count("list_changed") > 0);
  return [...new Set(stream.text.match(/shop:[^"]+/g))].sort();
}

describe.if(has("valkey-server", "the tests of stored subscriptions"))("a stored session's subscriptions", () => {
  let shop;
  let ada;
  let a;
  let b;
  beforeAll(async () => {
    shop = await openShop();
    ada = await shop.caller("ada");
    [a, b] = shop.urls;
  });
  afterAll(() => shop[Symbol.asyncDispose]());

  test.each([1, 4, 200])(
    "ten times the subscriptions, %d at once, read ten times as much from the store",
    async (atOnce) => {
      const bytesRead = () => Number(/total_net_output_bytes:(\d+)/.exec(shop.valkey.cli("info", "stats"))[1]);
      const costOf = async (count) => {
        const session = await ada.session(a);
        const before = bytesRead();
        let next = 0;
        const subscribeToRest = async () => {
          for (let id = next++; id < count; id = next++) {
            const params = { uri: `shop://items/${"x".repeat(1000)}${id}` };
            const reply = await session.send(shop.urls[id % 2], { id, method: "resources/subscribe", params });
            expect(await reply.text()).toContain('"result"');
          }
        };
        await Promise.all(Array.from({ length: atOnce }, subscribeToRest));
        const cost = bytesRead() - before;
        await session.end(a);
        return cost;
      };
      expect((await costOf(1000)) / (await costOf(100))).toBeLessThan(12);
    },
  );

  test("after any changes, also at once, each replica watches what the store has", async () => {
    const step = fc.record({ item: fc.nat(4), isWatched: fc.boolean(), at: fc.nat(1) });
    const property = fc.asyncProperty(
      fc.array(fc.array(step), { maxLength: 8 }),
      fc.nat(1),
      async (rounds, listener) => {
        shop.valkey.cli("flushall");
        const session = await ada.session(a);
        for (const round of rounds)
          await Promise.all(
            round.map(({ item, isWatched, at }) => change(session, shop.urls[at], itemUri(item), isWatched)),
          );
        const stored = shop.valkey.cli("hkeys", shop.valkey.cli("keys", "*:session:*")).match(/shop:.+/g) ?? [];
        expect(await heardOn(session, shop.urls[listener])).toEqual(stored.sort());
        await session.end(a);
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: 40 });
  });

  test("one that needed a newer token is watched wherever that token arrives", async () => {
    const reader = await shop.caller("ada", { scope: "read" });
    const session = ada.inSession((await reader.session(b)).id);
    expect(await change(session, a, "shop://pay")).toContain('"result"');
    await (await reader.inSession(session.id).call(b, "work")).text();
    expect(await heardOn(session, b)).toEqual(["shop://pay"]);
    await session.end(a);
  });

  test("a swap at the limit reaches a replica that reads both steps at once", async () => {
    const session = await ada.session(a);
    const others = Array.from({ length: 1023 }, (_, at) => itemUri(100 + at));
    for (const uri of [itemUri(0), ...others]) await change(session, a, uri);
    await (await session.call(b, "work")).text();
    shop.replicas[1].child.kill("SIGSTOP");
    await change(session, a, itemUri(0), false);
    await change(session, a, itemUri(1));
    shop.replicas[1].child.kill("SIGCONT");
    expect(await heardOn(session, b)).toEqual([itemUri(1)]);
    await session.end(a);
  });

  test("a snapshot does not undo the changes made since", async () => {
    const isRestored = (key) => shop.valkey.cli("hget", key, `watch ${itemUri(1)}`).includes("yes");
    shop.valkey.cli("flushall");
    const session = await ada.session(a);
    await change(session, a, itemUri(0));
    shop.valkey.cli("save");
    await change(session, a, itemUri(1));
    await change(session, a, itemUri(0), false);
    await shop.valkey.kill();
    await shop.valkey.start();
    await until(async () => (await Promise.all(shop.urls.map((url) => ada.initialize(url)))).every(({ ok }) => ok));
    await until(() => shop.valkey.cli("keys", "*:session:*").split("\n").some(isRestored));
    await change(session, b, itemUri(2));
    expect(await heardOn(session, b)).toEqual([itemUri(1), itemUri(2)]);
  });
});
