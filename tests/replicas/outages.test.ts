import { describe, expect, test } from "bun:test";
import { setTimeout as delay } from "node:timers/promises";
import { has, project, until } from "../support/cli.ts";
import { initialize, postLegacy, startHttp, textOf } from "../support/servers.ts";
import { startValkey } from "../support/valkey.ts";
import { follow, openShop, YES } from "./shop.ts";

const UNAVAILABLE = "is unavailable, so nothing was run";

describe.if(has("valkey-server", "the tests of outages"))("outages", () => {
  test.each([
    ["is killed", (valkey) => valkey.kill(), (valkey) => valkey.start()],
    ["hangs", (valkey) => valkey.signal("SIGSTOP"), (valkey) => valkey.signal("SIGCONT")],
  ])("while the store %s, only what needs it is refused, and then all recovers", async (_, fail, mend) => {
    await using shop = await openShop();
    const [ada, front] = await Promise.all([shop.caller("ada"), shop.proxy()]);
    const [a, b] = shop.urls;
    const session = await ada.session(a);
    const { requestState } = await ada.result(a, "refund");
    const heard = follow(await ada.listen(b, { resourcesListChanged: true }));

    await fail(shop.valkey);
    for (const url of [a, b, front]) {
      expect(textOf(await ada.result(url, "limited"))).toContain(UNAVAILABLE);
      expect(textOf(await ada.result(url, "refund"))).toContain(UNAVAILABLE);
      expect(textOf(await ada.result(url, "refund", { requestState, inputResponses: YES }))).toContain(UNAVAILABLE);
      expect((await ada.initialize(url)).status).toBe(503);
      expect(textOf(await ada.result(url, "work", { arguments: { id: "plain" } }))).toBe("done");
      expect((await ada.result(url, "greet")).resultType).toBe("input_required");
    }
    expect(shop.runs()).toEqual(["plain", "plain", "plain"]);
    // Only the first replica has a copy of the session.
    expect([(await session.call(a, "work")).status, (await session.call(b, "work")).status]).toEqual([200, 503]);

    await mend(shop.valkey);
    await until(() => shop.replicas.every(({ stderr }) => stderr.includes("is available again")));
    for (const { stderr } of shop.replicas) expect(stderr.match(/the store at \S+ is unavailable/g)).toHaveLength(1);
    for (const url of shop.urls) expect((await session.call(url, "work")).status).toBe(200);
    const bob = await shop.caller("bob");
    const answer = { requestState: (await bob.result(a, "refund")).requestState, inputResponses: YES };
    expect(textOf(await bob.result(b, "refund", answer))).toBe("done");
    await until(() => heard.count("list_changed") === 1); // for what it may have missed
    await ada.result(a, "touch");
    await until(() => heard.count("list_changed") === 2);
  });

  test("a change that the store did not take reaches the other replica's clients afterwards", async () => {
    await using shop = await openShop();
    const ada = await shop.caller("ada");
    const heard = follow(await ada.listen(shop.urls[1], { resourceSubscriptions: ["shop://stock"] }));
    shop.valkey.cli("acl", "setuser", "default", "-publish");
    for (let round = 0; round < 2; round++) await ada.result(shop.urls[0], "touch");
    await until(() => shop.replicas[0].stderr.includes("NOPERM"));
    shop.valkey.cli("acl", "setuser", "default", "+publish");
    await until(() => heard.count("resources/updated"));
  });

  test("the clients of a replica that alone was cut off hear of a change made meanwhile", async () => {
    await using shop = await openShop();
    const ada = await shop.caller("ada");
    const wanted = { resourceSubscriptions: ["shop://stock"], resourcesListChanged: true };
    const heard = follow(await ada.listen(shop.urls[1], wanted));
    shop.replicas[1].child.kill("SIGSTOP");
    shop.valkey.cli("client", "kill", "type", "pubsub");
    await until(() => shop.replicas[0].stderr.includes("is available again"));
    await ada.result(shop.urls[0], "touch");
    await until(() => shop.valkey.cli("info", "commandstats").includes("cmdstat_publish"));
    shop.replicas[1].child.kill("SIGCONT");
    await until(() => heard.count("resources/updated") && heard.count("list_changed"));
  });

  test("a full store refuses what would add to it, and says why once", async () => {
    await using shop = await openShop();
    const ada = await shop.caller("ada");
    const call = async (name) => textOf(await ada.result(shop.urls[0], name));
    shop.valkey.cli("config", "set", "maxmemory", "1");
    for (const name of ["limited", "refund"]) expect(await call(name)).toContain(UNAVAILABLE);
    shop.valkey.cli("config", "set", "maxmemory", "0");
    expect(await call("limited")).toBe("done");
    await until(() => shop.replicas[0].stderr.includes('"outcome":"ok"'));
    expect(shop.replicas[0].stderr.match(/refused a command: OOM/g)).toHaveLength(1);
  });

  test("a store that has become read-only is dialled again, as after a failover", async () => {
    await using shop = await openShop();
    await using primary = await startValkey();
    const ada = await shop.caller("ada");
    const connections = () => shop.valkey.cli("client", "list").match(/^id=\d+(?=.* sub=1)/gm) ?? [];
    const before = connections();
    shop.valkey.cli("replicaof", "127.0.0.1", new URL(primary.url).port);
    await until(async () => {
      expect(textOf(await ada.result(shop.urls[0], "limited"))).toContain(UNAVAILABLE);
      return connections().some((id) => !before.includes(id));
    });
    shop.valkey.cli("replicaof", "no", "one");
    await until(async () => textOf(await ada.result(shop.urls[0], "limited")) === "done");
  });

  test("a server starts without its store, and never prints the password", async () => {
    await using valkey = await startValkey("--requirepass", "right-secret");
    const serveWith = (password) =>
      startHttp(project('schema_version = "v2"\n[server]\nname = "shop"\n').dir, [], {
        TOOLKIT_STORE: valkey.url.replace("//", `//:${password}@`),
      });
    const wrong = await serveWith("wrong-secret");
    expect(wrong.stderr).toContain("WRONGPASS");
    await valkey.kill();
    const early = await serveWith("right-secret");
    expect((await postLegacy(early.url, initialize())).status).toBe(503);
    await valkey.start();
    await until(async () => (await postLegacy(early.url, initialize())).ok);
    expect(await Promise.all([wrong.stop(), early.stop()])).toEqual([0, 0]);
    expect(wrong.stderr + early.stderr).not.toContain("-secret");
  });

  test("a rolling restart under load loses no call, session or confirmation, and runs none twice", async () => {
    await using shop = await openShop();
    shop.p.edit("tools.toml", "100/hour", "100000/hour");
    await shop.killAll();
    await shop.startAll();
    const [ada, url] = await Promise.all([shop.caller("ada"), shop.proxy()]);
    const session = await ada.session(url);
    const kinds = [
      async (id) => (await ada.send(url, "work", { arguments: { id } })).text(),
      async (id) => (await session.call(url, "work", { id })).text(),
      async (id) => {
        const { requestState } = await ada.result(url, "refund", { arguments: { id } });
        return (await ada.send(url, "refund", { arguments: { id }, requestState, inputResponses: YES })).text();
      },
    ];
    const sent = [];
    const lost = [];
    let isOver = false;
    const load = Array.from({ length: 12 }, async (_, worker) => {
      while (!isOver) {
        const id = `${sent.length}`;
        sent.push(id);
        const reply = await kinds[worker % kinds.length](id).catch(String);
        if (!reply.includes('"done"')) lost.push(reply);
      }
    });
    const moreCalls = (count = sent.length + 100) => until(() => sent.length > count);
    for (const at of [0, 1]) {
      await moreCalls();
      expect(await shop.replicas[at].stop()).toBe(0);
      await moreCalls();
      await shop.start(at);
      await delay(3000); // nginx's fail_timeout, which it counts in whole seconds
    }
    isOver = true;
    await Promise.all(load);
    expect(lost).toEqual([]);
    expect(shop.runs().sort()).toEqual(sent.sort());
  });

  test("nginx passes on a token that names hundreds of groups", async () => {
    await using shop = await openShop();
    const groups = Array.from({ length: 290 }, () => crypto.randomUUID());
    const [ada, url] = await Promise.all([shop.caller("ada", { groups }), shop.proxy()]);
    expect((await ada.send(url, "work")).status).toBe(200);
  });

  test("through nginx, a draining replica still gets the answer to its question", async () => {
    await using shop = await openShop();
    const [ada, url] = await Promise.all([shop.caller("ada"), shop.proxy()]);
    const { requestState } = await ada.result(url, "greet");
    const exits = shop.replicas.map((replica) => replica.stop());
    const idle = await Promise.race(exits.map((exit, at) => exit.then(() => at)));
    await shop.start(idle);
    for (let call = 0; call < 3; call++) expect((await ada.result(url, "greet")).resultType).toBe("input_required");
    const inputResponses = { name: { action: "accept", content: { text: "Ada" } } };
    expect(textOf(await ada.result(url, "greet", { requestState, inputResponses }))).toBe("Hello Ada");
    expect(await exits[1 - idle]).toBe(0);
  });
});
