import { afterEach, beforeEach, describe, expect, test } from "bun:test";
import { has, until } from "../support/cli.ts";
import { textOf } from "../support/servers.ts";
import { openShop, YES } from "./shop.ts";

describe.if(has("valkey-server", "the tests of confirm across replicas"))("confirm, with a store", () => {
  let shop;
  let ada;
  let a;
  let b;
  beforeEach(async () => {
    shop = await openShop();
    ada = await shop.caller("ada");
    [a, b] = shop.urls;
  });
  afterEach(() => shop[Symbol.asyncDispose]());

  /** Gives the params of the request that says yes. */
  async function ask(id, url = a) {
    const { resultType, requestState } = await ada.result(url, "refund", { arguments: { id } });
    expect(resultType).toBe("input_required");
    return { arguments: { id }, requestState, inputResponses: YES };
  }

  async function restart() {
    await shop.killAll();
    await shop.startAll();
  }

  test("it outlives both replicas, and runs exactly once", async () => {
    const answer = await ask("7");
    await restart();
    expect(shop.runs()).toEqual([]);
    expect(textOf(await ada.result(b, "refund", answer))).toBe("done");
    for (const url of shop.urls) expect((await ada.reply(url, "refund", answer)).error.code).toBe(-32602);
    expect(shop.runs()).toEqual(["7"]);
    await until(() => shop.replicas[1].stderr.includes('"outcome":"ok"'));
    expect(shop.replicas[1].stderr).toContain('"confirmed":true');
  });

  test("an answer that goes to both replicas at once runs once", async () => {
    const ids = Array.from({ length: 40 }, (_, at) => `${at + 10}`);
    const answers = await Promise.all(ids.map((id, at) => ask(id, shop.urls[at % 2])));
    await restart();
    const sendToBoth = (answer) => Promise.all([a, b, b, a].map((url) => ada.reply(url, "refund", answer)));
    for (const replies of await Promise.all(answers.map(sendToBoth)))
      expect(replies.map(({ result, error }) => error?.code ?? textOf(result)).sort()).toEqual([
        -32602,
        -32602,
        -32602,
        "done",
      ]);
    expect(shop.runs().sort()).toEqual(ids);
  });

  test("another caller, call or role can neither use a requestState nor use it up", async () => {
    const answer = await ask("7");
    const [bob, demoted, narrow] = await Promise.all([
      shop.caller("bob"),
      shop.caller("ada", { roles: [] }),
      shop.caller("ada", { scope: "" }),
    ]);
    for (const url of shop.urls) {
      const replies = await Promise.all([
        bob.reply(url, "refund", answer),
        demoted.reply(url, "refund", answer),
        ada.reply(url, "refund", { ...answer, arguments: { id: "8" } }),
        ada.reply(url, "refund", { ...answer, requestState: `${answer.requestState}0` }),
        ada.reply(url, "work", answer),
      ]);
      expect(replies.map(({ error }) => error?.code)).toEqual(Array(5).fill(-32602));
      expect((await narrow.send(url, "refund", answer)).status).toBe(403);
    }
    expect(shop.runs()).toEqual([]);
    expect(textOf(await ada.result(b, "refund", answer))).toBe("done");
  });

  test("a no is final, and so are three answers that are none", async () => {
    const answer = await ask("7");
    const no = await ada.result(b, "refund", { ...answer, inputResponses: { confirm: { action: "decline" } } });
    expect(textOf(no)).toContain("was not run");
    expect((await ada.reply(a, "refund", answer)).error.code).toBe(-32602);

    let result = await ask("8");
    const types = [];
    for (const url of [b, a, b]) {
      result = await ada.result(url, "refund", { arguments: { id: "8" }, requestState: result.requestState });
      types.push(result.resultType);
    }
    expect([types, result.isError, shop.runs()]).toEqual([["input_required", "input_required", "complete"], true, []]);
  });

  test("a call counts once toward its rate limit, though it starts twice", async () => {
    shop.p.edit("tools.toml", "100/hour", "1/hour");
    await restart();
    expect(textOf(await ada.result(b, "refund", await ask("7")))).toBe("done");
    expect(textOf(await ada.result(b, "refund"))).toContain("its rate limit is 1/hour");
  });

  test("a newer file runs nothing that the person has not seen", async () => {
    const [first, second] = [await ask("7"), await ask("8")];
    shop.p.edit("tools.toml", "default = 1 ", "default = 1000 ");
    await restart();
    const again = await ada.result(b, "refund", first);
    expect(again.inputRequests.confirm.params.message).toContain("1000");

    shop.p.edit("tools.toml", "confirm = true", "");
    await restart();
    const no = { ...second, inputResponses: { confirm: { action: "decline" } } };
    expect([(await ada.reply(a, "refund", no)).error.code, shop.runs()]).toEqual([-32602, []]);
  });

  test("every key expires, and none holds a caller's name, arguments or requestState", async () => {
    const { requestState } = await ask("hunter2");
    const { id } = await ada.session(a);
    const keys = shop.valkey.cli("keys", "*").split("\n").sort();
    expect(keys.map((key) => key.replace(/:[\w-]{43}$/, ""))).toEqual(
      ["confirmation", "confirmations", "confirmations", "rate", "session"].map((kind) => `toolkit:shop:${kind}`),
    );
    for (const key of keys) expect(Number(shop.valkey.cli("ttl", key))).toBeGreaterThan(0);
    const values = shop.valkey.cli("get", keys[0]) + shop.valkey.cli("hgetall", keys[4]);
    for (const secret of ["hunter2", '"ada"', requestState, id]) expect(values).not.toContain(secret);
  });
});
