import { afterAll, expect, test } from "bun:test";
import { MemoryLimiter } from "../../lib/toolset/rate-limit.ts";
import { run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { post, postLegacy, recordingApi, session, startHttp, textOf } from "../support/servers.ts";
import { AUTH, ask, messagesOf, namesOf, openSession, request, serveShop, shop } from "./shop.ts";

const issuer = await startIssuer();
const server = await serveShop(issuer);
afterAll(() => Promise.all([server.stop(), issuer.close()]));

const { url } = server;
const OPS = { scope: "read write", roles: ["ops"] };
const call = (headers, name, more, at = url) => ask(at, headers, "tools/call", { name, ...more });
const listed = async (headers, at = url) => namesOf((await ask(at, headers, "tools/list")).result.tools);

test("a missing scope is 403 for every use of an entry, in both eras, and the entry is listed", async () => {
  const ada = await server.as("ada", { scope: "read extra" });
  const opened = { ...ada, ...(await openSession(url, ada)) };
  const uses = [
    ["tools/call", { name: "refund" }],
    ["prompts/get", { name: "apology" }],
    ["resources/read", { uri: "orders://1" }],
    ["completion/complete", { ref: { type: "ref/prompt", name: "apology" }, argument: { name: "what", value: "" } }],
  ];
  for (const [method, params] of [
    ...uses,
    ["subscriptions/listen", { notifications: { resourceSubscriptions: ["orders://1"] } }],
  ]) {
    const { status, challenge } = await ask(url, ada, method, params);
    expect([method, status, challenge]).toEqual([
      method,
      403,
      expect.stringContaining('error="insufficient_scope", scope="read write"'),
    ]);
  }
  for (const [method, params] of [...uses, ["resources/subscribe", { uri: "orders://1" }]]) {
    const { status, headers } = await postLegacy(url, request(method, params), opened);
    expect([method, status, headers.get("www-authenticate")]).toEqual([
      method,
      403,
      expect.stringContaining('scope="read extra write"'),
    ]);
  }
  const batch = ["refund", "whoami"].map((name) => request("tools/call", { name }, name));
  const replies = await messagesOf(await postLegacy(url, batch, opened));
  expect(replies.filter(({ error }) => error).map(({ id }) => id)).toEqual(["refund"]);

  expect(await listed(ada)).toContain("refund");
  expect(namesOf((await ask(url, ada, "resources/list")).result.resources)).toEqual(["news"]);
  expect(namesOf((await ask(url, await server.as("ada", OPS), "resources/list")).result.resources)).toEqual([
    "ledger",
    "news",
    "orders://1",
  ]);
  await until(() => server.stderr.includes('"outcome":"insufficient_scope"'));
});

test("the guards of the category and of the entry must both pass", async () => {
  const outcome = async (scope, roles) => {
    const { status, error, result } = await call(await server.as("ada", { scope, roles }), "invoice");
    return result ? textOf(result) : status === 200 ? error.code : status;
  };
  expect(await outcome("read write billing", ["ops", "finance"])).toBe("done");
  expect(await outcome("read write billing", ["ops"])).toBe(-32602);
  expect(await outcome("read write billing", ["finance"])).toBe(-32602);
  expect(await outcome("read write", ["ops", "finance"])).toBe(403);
  expect(await outcome("read billing", ["ops", "finance"])).toBe(403);
});

test("a session belongs to its caller and its address, whichever token comes", async () => {
  const opened = await openSession(url, await server.as("ada"), "2025-06-18");
  const bob = { ...(await server.as("bob")), ...opened };
  const unknown = await postLegacy(url, request("ping"), { ...bob, "Mcp-Session-Id": "unknown" });
  const foreign = await postLegacy(url, request("ping"), bob);
  expect([foreign.status, await foreign.text()]).toEqual([404, await unknown.text()]);
  for (const method of ["GET", "DELETE"])
    expect((await fetch(url, { method, headers: { ...bob, Accept: "text/event-stream" } })).status).toBe(404);

  const promoted = { ...(await server.as("ada", OPS)), ...opened };
  expect((await postLegacy(`${url}/team`, request("ping"), promoted)).status).toBe(404);
  const [{ result }] = await messagesOf(await postLegacy(url, request("tools/call", { name: "purge" }), promoted));
  expect(textOf(result)).toBe("done");
});

test("a waiting call belongs to its caller, who must still pass its guards", async () => {
  const ada = await server.as("ada", OPS);
  const { requestState, inputRequests } = (await call(ada, "erase")).result;
  const [[key, { params }]] = Object.entries(inputRequests);
  const content = Object.fromEntries(Object.keys(params.requestedSchema.properties).map((field) => [field, true]));
  const answer = { requestState, inputResponses: { [key]: { action: "accept", content } } };
  const unknown = { error: { code: -32602, message: expect.stringContaining("Unknown requestState") } };
  expect(await call(await server.as("bob", OPS), "erase", answer)).toMatchObject(unknown);
  expect(await call(ada, "erase", answer, `${url}/team`)).toMatchObject(unknown);
  expect(await call(await server.as("ada", { ...OPS, roles: [] }), "erase", answer)).toMatchObject(unknown);
  expect((await call(await server.as("ada", { roles: ["ops"] }), "erase", answer)).status).toBe(403);
  expect(textOf((await call(await server.as("ada", { ...OPS, jti: "newer" }), "erase", answer)).result)).toBe("done");
});

test.each([
  ["a newer token", { ...OPS, jti: "newer" }, '"text":"done"'],
  ["no role", { ...OPS, roles: [] }, "the caller may no longer use it"],
  ["too few scopes", { roles: ["ops"] }, "scope that the caller lacks: write"],
])("an older client's answer is judged by its own token, with %s", async (_what, claims, reply) => {
  const ada = await server.as("ada", OPS);
  const opened = await openSession(url, ada);
  const asking = await postLegacy(url, request("tools/call", { name: "erase" }), { ...ada, ...opened });
  const yes = { jsonrpc: "2.0", id: 1, result: { action: "accept", content: { confirm: true } } };
  await postLegacy(url, yes, { ...(await server.as("ada", claims)), ...opened });
  expect(JSON.stringify((await messagesOf(asking)).at(-1))).toContain(reply);
});

const soon = () => Math.floor(Date.now() / 1000) + 3;
const updatedIn = (messages) =>
  messages.filter(({ method }) => method?.endsWith("/updated")).map(({ params }) => params.uri);

test("a subscription hears only of what its caller sees, cannot be ended by another, and ends with its token (slow)", async () => {
  const filter = { notifications: { resourceSubscriptions: ["shop://ledger", "shop://news"] } };
  const ada = await post(url, "subscriptions/listen", filter, await server.as("ada", { ...OPS, exp: soon() }));
  const bob = await post(url, "subscriptions/listen", filter, await server.as("bob", { exp: soon() }));
  const eve = await server.as("eve");
  const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } };
  expect((await postLegacy(url, cancel, { ...eve, "MCP-Protocol-Version": "2026-07-28" })).status).toBe(202);
  await call(eve, "touch");
  expect(updatedIn(await messagesOf(ada))).toEqual(["shop://ledger", "shop://news"]);
  expect(updatedIn(await messagesOf(bob))).toEqual(["shop://news"]);
});

test("a session's subscription follows its latest token, and its stream ends with that (slow)", async () => {
  const ada = await server.as("ada", OPS);
  const opened = await openSession(url, ada);
  for (const uri of ["shop://ledger", "shop://news"]) {
    const reply = await postLegacy(url, request("resources/subscribe", { uri }), { ...ada, ...opened });
    expect(await messagesOf(reply)).toMatchObject([{ result: {} }]);
  }
  const demoted = await server.as("ada", { exp: soon() });
  const stream = await fetch(url, { headers: { ...demoted, ...opened, Accept: "text/event-stream" } });
  await call(ada, "touch");
  expect(updatedIn(await messagesOf(stream))).toEqual(["shop://news"]);
});

test("a rate limit counts each caller's calls, by any name", async () => {
  const [ada, bob] = [await server.as("ada"), await server.as("bob")];
  const results = await Promise.all(["export", "dump", "export"].map((name) => call(ada, name)));
  expect(results.map(({ result }) => textOf(result)).sort()).toEqual([
    "done",
    "done",
    expect.stringMatching(/^export was not run: its rate limit is 2\/hour\. Try again in 3,\d{3} seconds\.$/),
  ]);
  expect(textOf((await call(bob, "export")).result)).toBe("done");
  await until(() => server.stderr.includes('"outcome":"rate_limited"'));
});

test("a count starts anew after its period, and there is a limit to how many are kept", async () => {
  let now = 0;
  const limiter = new MemoryLimiter(() => now);
  const take = (key) => limiter.take(key, { calls: 1, periodMs: 1000 });
  expect(await take("a")).toBe(0);
  now = 400;
  expect(await take("a")).toBe(600);
  now = 1000;
  expect([await take("a"), await take("a")]).toEqual([0, 1000]);
  for (let count = 1; count < 100_000; count++) await take(`k${count}`);
  await expect(take("b")).rejects.toThrow("the limit is 100,000");
  now = 2000;
  expect(await take("b")).toBe(0);
});

test("on stdio and in call there is no caller, no variable is needed, and every entry runs", async () => {
  const files = shop();
  await using stdio = await session(files.dir);
  expect(textOf(await stdio.call("invoice"))).toBe("done");
  expect(textOf(await stdio.call("whoami"))).toBe("nobody");
  expect((await files.toolkit("call", "invoice")).out).toBe("done\n");
});

test("/mcp/PROFILE is the part of the selection that is in the profile", async () => {
  expect(await listed(await server.as("ada", OPS), `${url}/team`)).toEqual(["whoami", "purge", "erase"]);
  const ada = await server.as("ada");
  expect(await listed(ada, `${url}/team`)).toEqual(["whoami"]);
  expect(await listed(ada, `${url}/all`)).toEqual(await listed(ada));
  expect((await call(ada, "export", {}, `${url}/team`)).error.code).toBe(-32602);
  for (const path of ["/nope", "/team/", "/team/x", "/%zz", "/"])
    expect((await ask(url + path, ada, "tools/list")).status).toBe(404);

  const entries = `[profiles.empty]\n[profiles."équipe"]
${toolTable("a", 'handler = "h::done"', 'profiles = ["équipe"]')}
${toolTable("b", 'handler = "h::done"', 'profiles = ["équipe"]')}
${toolTable("c", 'handler = "h::done"')}
[[resource]]\nname = "page"\nuri = "ui://a"\ntext = "A page."\nprofiles = ["équipe"]`;
  const open = await startHttp(shop("", entries).dir, ["--exclude", "b"]);
  expect(await listed({}, `${open.url}/équipe`)).toEqual(["a"]);
  expect(await listed({}, `${open.url}/empty`)).toEqual([]);
  expect(namesOf((await ask(`${open.url}/équipe`, {}, "resources/list")).result.resources)).toEqual(["page"]);
  await open.stop();
});

test("${caller.id} goes into headers and env, the token goes nowhere, and without a caller the call fails (slow)", async () => {
  using api = await recordingApi();
  const entries =
    toolTable("get", `http = { url = "${api.url}", headers = { X-User = "user:\${caller.id}" } }`) +
    toolTable("via", 'http = { api = "shop", path = "/" }') +
    toolTable("env", 'command = ["printenv", "WHO"]', 'env = { WHO = "${caller.id}" }') +
    `[apis.shop]\nurl = "${api.url}"\nheaders = { X-User = "\${caller.id}" }`;
  await using own = await serveShop(issuer, { entries, env: { TOOLKIT_CALLER_ID: "root" } });
  const as = async (id, name) => textOf((await call(await own.as(id), name, {}, own.url)).result);
  expect(await as("${HOME} {x} é", "env")).toBe("${HOME} {x} é\n");
  await as("ada", "get");
  await as("bob", "via");
  for (const id of ["ada\r\nX-Admin: 1", "ada "]) expect(await as(id, "via")).toContain("cannot put the caller's id");
  expect(api.requests.map(({ headers }) => [headers["x-user"], headers.authorization])).toEqual([
    ["user:ada", undefined],
    ["bob", undefined],
  ]);
  expect((await own.files.toolkit("call", "via", "--dry-run")).out).toContain("X-User: ***TOOLKIT_CALLER_ID***");
  for (const name of ["env", "get", "via"])
    expect((await own.files.toolkit("call", name)).all).toContain("no caller is signed in");
});

test("a reload cannot open a guard (slow)", async () => {
  const files = shop("", toolTable("a", 'handler = "h::done"'));
  const open = await startHttp(files.dir, ["--watch"]);
  files.edit("tools.toml", 'name = "a"', 'name = "a"\nroles = ["ops"]');
  await until(() => open.stderr.includes("reloaded"));
  expect(await listed({}, open.url)).toEqual([]);
  files.edit("tools.toml", "\n", `\n${AUTH}\n`);
  await until(() => open.stderr.includes("A change to [server.auth] needs a restart"));
  await open.stop();
});

test("a guarded prompt alone stops HTTP without [server.auth]", async () => {
  const { dir } = shop("", '[[prompt]]\nname = "p"\ntext = "x"\nroles = ["ops"]');
  expect((await run([TOOLKIT, "serve", "--http", "0"], { cwd: dir })).err).toContain("who is calling over HTTP: p.");
});

test.each([
  [toolTable("a", 'rate_limit = "10/day"'), '"10/day" is not a rate'],
  ['[categories.c]\nrate_limit = "0/second"', '"0/second" is not a rate'],
  [toolTable("a", 'scopes = ["read write"]'), '"read write" is not a scope'],
  [toolTable("a", "roles = []"), "roles"],
  [toolTable("a", 'category_roles = ["x"]'), "category_roles"],
  ['[fields.roles]\ntype = "array"', "would guard nothing beside [server.auth]"],
  ['[sources.s]\ncommand = ["x"]\nenv = { WHO = "${caller.id}" }', "all callers share one connection"],
  [toolTable("a", 'command = ["echo", "${caller.id}"]'), "${caller.id} cannot stand here"],
  ['[apis.a]\nurl = "https://example.com"\nquery = { u = "${caller.id}" }', "${caller.id} cannot stand here"],
])("the file is refused for %j", async (entries, message) => {
  const { code, all } = await shop(AUTH, entries).toolkit("list");
  expect([code, all]).toEqual([1, expect.stringContaining(message)]);
});

test("guards are errors for another language's server, wherever they are written", async () => {
  const entries = `[generate]\npython = "out"\n[lint.rules]\nunenforced-key = "off"\n[categories.c]\nroles = ["ops"]
${toolTable("a", 'category = "c"', 'scopes = ["write"]', 'handler = "h::done"')}`;
  const { all } = await shop(AUTH, entries).toolkit("check");
  for (const key of ["server.auth", "scopes", "roles"]) expect(all).toMatch(new RegExp(`error.*enforces ${key}[;,]`));
});
