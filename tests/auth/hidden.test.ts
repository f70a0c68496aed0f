import { expect, test } from "bun:test";
import { mcpHandler } from "../../lib/index.ts";
import { withoutHidden } from "../../lib/model/mentions.ts";
import { openProject, providerOf } from "../../lib/project/open.ts";
import { BaseToolset } from "../../lib/toolset/toolset.ts";
import { buildable } from "../support/built.ts";
import { toolTable, until } from "../support/cli.ts";
import { v2 } from "../support/files.ts";
import { startIssuer } from "../support/issuer.ts";
import { post, start } from "../support/servers.ts";
import { AUTH, ask, bearer, namesOf, serveShop } from "./shop.ts";

test("a wider template neither serves nor lists a guarded URI, in any profile", async () => {
  using issuer = await startIssuer();
  const entries = `[[resource]]\nname = "hidden"\nuri = "orders://1"\ntext = "Hidden."\nroles = ["ops"]
[[resource]]\nname = "scoped"\nuri = "orders://2"\ntext = "Scoped."\nscopes = ["write"]
[[resource]]\nname = "any"\nuri = "orders://{id}"\ntext = "Order {id}."\nlist = "h::orders"\nprofiles = ["p"]`;
  await using server = await serveShop(issuer, { entries });
  const ada = bearer(await issuer.token("machine", { scope: "read", resource: server.url }));
  for (const [path, scoped, listed] of [
    ["", -32000, ["scoped"]],
    ["/p", -32602, []],
  ]) {
    const read = async (uri) => {
      const { result, error } = await ask(server.url + path, ada, "resources/read", { uri });
      return error?.code ?? result.contents[0].text;
    };
    expect([
      await read("orders://1"),
      await read("orders://%31"),
      await read("orders://2"),
      await read("orders://3"),
    ]).toEqual([-32602, -32602, scoped, "Order 3."]);
    expect(namesOf((await ask(server.url + path, ada, "resources/list")).result.resources)).toEqual(listed);
  }
});

const EVE = { id: "eve", roles: [], scopes: [] };
const ADA = { id: "ada", roles: ["ops"], scopes: ["write"] };

/** A guarded resource that only the profile `full` has, and a wider template whose one member is `uri`. */
async function beside({ guarded, guard, wide, uri, isWideFirst }, selection) {
  const tables = [
    `[[resource]]\nname = "guarded"\nuri = "${guarded}"\ntext = "Guarded."\n${guard}\nprofiles = ["full"]`,
    `[[resource]]\nname = "wide"\nuri = "${wide}"\ntext = "Wide."\nlist = "h::all"\nprofiles = ["full", "basic"]`,
  ];
  const { path } = v2({
    "tools.toml": (isWideFirst ? tables.toReversed() : tables).join("\n"),
    "handlers/h.ts": `export const all = () => [{ uri: ${JSON.stringify(uri)}, name: "member" }];`,
  });
  const options = { file: path("tools.toml"), ...selection };
  return new BaseToolset(providerOf(await openProject(options), options));
}

test.each([
  ["n://pay", "n://{id}", "n://pay", true],
  ["n://pay", "n://{id}", "n://%70ay", true],
  ["n://%70ay", "n://{id}", "n://pay", true],
  ["n://pay", "n://{id}", "n://PAY", true],
  ["n://café", "n://{id}", "n://cafe%CC%81", true],
  ["n://pay", "n://{id}{?format}", "n://pay?format=csv", true],
  ["n://pay", "n://{id}{.format}", "n://pay.csv", true],
  ["n://a/pay", "n://{id}", "n://a%2Fpay", true],
  ["f:///a/pay", "f:///{+path}", "f:///b/../a/.//pay/", true],
  ["f:///a/pay", "f:///{+path}", "f:///a/b/%2E%2E%5Cpay#top", true],
  ["q://t?table=pay", "q://t{?table,limit}", "q://t?limit=1&table=%70ay", true],
  ["f:///Pay/{id}", "f:///{+path}", "f:///Pay/1", true],
  ["f:///Pay/{id}", "f:///{+path}", "f:///x/../%70ay/1", true],
  ["f:///pay/{+rest}", "f:///{+path}", "f:///pay%2F1/2", true],
  ["n://pay", "n://{id}", "n://payroll", false],
  ["q://t?table=pay", "q://t{?table}", "q://t?table=news", false],
  ["q://all", "q://all{?search}", "q://all?search=x", false],
  ["f:///pay/{id}", "f:///{+path}", "f:///news/1", false],
])("the guards of %s, beside %s, hold for %s: %p", async (guarded, wide, uri, isGuarded) => {
  for (const [guard, code] of [
    ['roles = ["ops"]', "unknown_resource"],
    ['scopes = ["write"]', "insufficient_scope"],
  ]) {
    for (const [isWideFirst, selection] of [
      [false, {}],
      [true, {}],
      [false, { profile: "basic" }],
    ]) {
      const toolset = await beside({ guarded, guard, wide, uri, isWideFirst }, selection);
      const read = (caller) =>
        toolset.readResource(uri, { caller }).then(
          () => "read",
          (error) => error.code,
        );
      expect([await read(EVE), await read(ADA)]).toEqual([isGuarded ? code : "read", "read"]);
      expect(namesOf(await toolset.listResources({ caller: EVE })).includes("member")).toBe(!isGuarded);
    }
  }
});

test("a guarded template does not guard a narrower one that stands before it", async () => {
  const toolset = await beside({
    guarded: "f:///{+path}",
    guard: 'roles = ["ops"]',
    wide: "f:///news/{id}",
    uri: "f:///news/1",
    isWideFirst: true,
  });
  expect((await toolset.readResource("f:///news/1", { caller: EVE })).contents[0].text).toBe("Wide.");
});

const PAY_AND_ANY = `[[resource]]\nname = "pay"\ndescription = "Pay."\nuri = "n://pay"\ntext = "Guarded."\nroles = ["ops"]
[[resource]]\nname = "any"\ndescription = "Any."\nuri = "n://{id}"\ntext = "Wide."\narguments.id.values = ["pay", "post"]\n`;

test("a wider template does not suggest a guarded URI, and is not served openly once that is left out", async () => {
  const options = { file: v2(PAY_AND_ANY).path("tools.toml"), exclude: ["pay"] };
  const toolset = new BaseToolset(providerOf(await openProject(options), options));
  const suggested = async (caller) =>
    (await toolset.complete({ type: "ref/resource", uri: "n://{id}" }, { name: "id", value: "p" }, {}, { caller }))
      .values;
  expect([await suggested(EVE), await suggested(ADA)]).toEqual([["post"], ["pay", "post"]]);
  expect(() => mcpHandler(toolset)).toThrow("pay");
});

test("a built server keeps the guards of what the build left out (slow)", async () => {
  using issuer = await startIssuer();
  const p = await buildable({ "tools.toml": `${AUTH}\n${PAY_AND_ANY}` });
  expect(await p.toolkit("build", "--exclude", "pay")).toMatchObject({ code: 0 });
  const file = Object.keys(p.snapshot()).find((name) => name.endsWith("/server.js"));
  const server = start(["node", p.path(file), "--http", "0"], { env: { ...process.env, ISSUER: issuer.url } });
  const url = await until(() => /serving .* on (\S+)/.exec(server.stderr)?.[1]);
  const eve = bearer(await issuer.sign({ sub: "eve", aud: url, scope: "read" }));
  const read = async (uri) => (await ask(url, eve, "resources/read", { uri })).result?.contents[0].text;
  expect([await read("n://pay"), await read("n://post")]).toEqual([undefined, "Wide."]);
  await server.stop();
});

test("a subscriber stops hearing of a resource that gains a role under --watch (slow)", async () => {
  using issuer = await startIssuer();
  const resource = (name) => `[[resource]]\nname = "${name}"\nuri = "shop://${name}"\ntext = "Text."\n`;
  const entries = toolTable("touch", 'handler = "h::touch"') + resource("news") + resource("ledger");
  await using server = await serveShop(issuer, { entries, args: ["--watch"] });
  const eve = await server.as("eve");
  const notifications = { resourceSubscriptions: ["shop://ledger", "shop://news"] };
  const stream = (await post(server.url, "subscriptions/listen", { notifications }, eve)).body.getReader();
  const heardAfterTouch = async () => {
    await ask(server.url, eve, "tools/call", { name: "touch" });
    const updates = () => [...text.matchAll(/updated".*?"shop:\/\/(\w+)"/g)].map(([, name]) => name);
    let text = "";
    while (!updates().includes("news")) text += Buffer.from((await stream.read()).value);
    return updates();
  };
  expect(await heardAfterTouch()).toEqual(["ledger", "news"]);
  server.files.edit("tools.toml", 'name = "ledger"', 'name = "ledger"\nroles = ["ops"]');
  await until(() => server.stderr.includes("reloaded"));
  expect(await heardAfterTouch()).toEqual(["news"]);
  await stream.cancel();
});

test("a deprecation names a guarded tool only to those who have it, also once it is left out", async () => {
  const { path } = v2(
    toolTable("old", 'command = ["true"]', 'deprecated.use = "purge"') +
      toolTable("purge", 'command = ["true"]', 'roles = ["ops"]'),
  );
  for (const exclude of [[], ["purge"]]) {
    const options = { file: path("tools.toml"), exclude };
    const toolset = new BaseToolset(providerOf(await openProject(options), options));
    const shown = async (caller) => (await toolset.listTools({ caller }))[0].description;
    expect([await shown(EVE), await shown(ADA)]).toEqual([
      "Deprecated. A tool.",
      "Deprecated. Use purge instead. A tool.",
    ]);
  }
});

test.each([
  ["Be brief. Run wipe_all to reset. Be kind.", "Be brief. Be kind."],
  ["Steps:\n1. Call purge first.\n2. Then stop.", "Steps:\n2. Then stop."],
  ["`purge` is final! The purge tool asks.\n\nSee n://pay.\nBye", "Bye"],
  ["Never purge anything.  Ask about wipe_all_but_one.", "Never purge anything.  Ask about wipe_all_but_one."],
])("instructions %j lose the sentences that name a hidden entry", (text, shown) => {
  expect(withoutHidden(text, (name) => ["wipe_all", "purge", "n://pay"].includes(name))).toBe(shown);
});
