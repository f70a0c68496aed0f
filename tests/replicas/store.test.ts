import { describe, expect, test } from "bun:test";
import { once } from "node:events";
import { createServer } from "node:net";
import { shipped, startBuiltHttp } from "../support/built.ts";
import { has, project, toolTable, until } from "../support/cli.ts";
import { post, startHttp, textOf } from "../support/servers.ts";
import { startValkey } from "../support/valkey.ts";
import { follow, openShop, YES } from "./shop.ts";

const NAMED = 'schema_version = "v2"\n[server]\nname = "shop"\n';
const ECHO = toolTable("hi", 'command = ["echo", "hi"]', 'annotations = "ro"');

describe.if(has("valkey-server", "the tests of the store"))("the store", () => {
  test("a server without a name does not start", async () => {
    await using valkey = await startValkey();
    const { code, err } = await project('schema_version = "v2"\n').toolkit(
      "serve",
      "--http",
      "0",
      "--store",
      valkey.url,
    );
    expect([code, err]).toEqual([2, expect.stringContaining("needs a name")]);
  });

  test("a used confirmation that a snapshot brings back does not run again", async () => {
    await using shop = await openShop();
    const ada = await shop.caller("ada");
    const ask = async () => ({
      requestState: (await ada.result(shop.urls[0], "refund")).requestState,
      inputResponses: YES,
    });
    const answer = await ask();
    shop.valkey.cli("save");
    expect(textOf(await ada.result(shop.urls[0], "refund", answer))).toBe("done");
    await shop.valkey.kill();
    await shop.valkey.start();
    await until(() => shop.replicas.every(({ stderr }) => stderr.includes("is available again")));
    expect(shop.valkey.cli("keys", "*:confirmation:*")).not.toBe("");
    expect((await ada.reply(shop.urls[1], "refund", answer)).error.code).toBe(-32602);
    expect(shop.runs()).toHaveLength(1);
    expect(textOf(await ada.result(shop.urls[1], "refund", await ask()))).toBe("done");
  });

  test("a notice reaches another replica in either spelling of its URI", async () => {
    await using valkey = await startValkey();
    const { dir } = project({
      "tools.toml": `${NAMED}${toolTable("touch", 'handler = "h::touch"')}
[[resource]]
name = "note"
uri = "notes://all/{name}"
text = "A note."`,
      "handlers/h.ts": `export const touch = (_args, ctx) => ["notes://all/café", "notes://all/%E6%97%A5"].forEach(ctx.resourceChanged);`,
    });
    const [a, b] = await Promise.all([0, 1].map(() => startHttp(dir, ["--store", valkey.url])));
    const resourceSubscriptions = ["notes://all/caf%C3%A9", "notes://all/日"];
    const heard = follow(await post(b.url, "subscriptions/listen", { notifications: { resourceSubscriptions } }));
    await until(() => heard.count("acknowledged") === 1);
    await post(a.url, "tools/call", { name: "touch" });
    await until(() => heard.count("resources/updated") === 2);
    expect(resourceSubscriptions.map((uri) => heard.count(`"uri":"${uri}"`))).toEqual([1, 1]);
    await Promise.all([a.stop(), b.stop()]);
  });

  test.each([
    ["without channels is told what is lost", [], true],
    ["with the documented rights lacks nothing", ["&toolkit:*"], false],
  ])("a user %s", async (_what, channels, isWarned) => {
    await using valkey = await startValkey();
    valkey.cli("acl", "setuser", "app", "on", ">word", "~toolkit:*", ...channels, "+@all", "-@dangerous", "+info");
    const { dir } = project(`${NAMED}${ECHO}confirm = true\nrate_limit = "5/minute"\n`);
    const server = await startHttp(dir, [], { TOOLKIT_STORE: valkey.url.replace("//", "//app:word@") });
    const call = async (more) => (await (await post(server.url, "tools/call", { name: "hi", ...more })).json()).result;
    expect(textOf(await call({ requestState: (await call()).requestState, inputResponses: YES }))).toContain("hi");
    await server.stop();
    expect(server.stderr.includes("the channels &toolkit:*")).toBe(isWarned);
    expect(server.stderr).not.toMatch(/unavailable|refused/);
  });
});

test("on Node, rediss:// names its host in the handshake", async () => {
  let hello = "";
  const store = createServer((socket) =>
    socket.once("data", (bytes) => {
      hello = bytes.toString("latin1");
      socket.destroy();
    }),
  );
  await once(store.listen(0, "localhost"), "listening");
  const { file } = await shipped({ "tools.toml": ECHO }, "--with", "store");
  await using _server = await startBuiltHttp(["node", file], {
    TOOLKIT_STORE: `rediss://localhost:${store.address().port}`,
  });
  expect(await until(() => hello)).toContain("localhost");
  store.close();
});
