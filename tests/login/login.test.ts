import { afterAll, expect, test } from "bun:test";
import { chmodSync, existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { serveShop } from "../auth/shop.ts";
import { project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { followPage } from "../support/docs.ts";
import { startIssuer } from "../support/issuer.ts";
import { recordingApi, session, startHttp, textOf } from "../support/servers.ts";
import { userOf } from "./user.ts";

const DESK = { client_id: "desk", client_secret: "desk-secret", application_type: "native" };
const issuer = await startIssuer({
  configure: (settings) => ({
    ...settings,
    clients: [
      { ...DESK, redirect_uris: ["http://127.0.0.1/callback"], grant_types: ["authorization_code", "refresh_token"] },
    ],
  }),
});
const shop = await serveShop(issuer);
afterAll(() => Promise.all([shop.stop(), issuer.close()]));

const fileWith = (url, more = "") =>
  `schema_version = "v2"\n[sources.shop]\nurl = "${url}"\n${more}${toolTable("whoami", 'source = "shop"')}${toolTable("refund", 'source = "shop"')}`;
const FILE = fileWith(shop.url);
const tokenRequests = () => issuer.requests.filter((request) => request === "POST /token").length;
const whoami = async (user) => {
  const { out, all } = await user.toolkit("call", "whoami");
  expect(out, all).not.toBe("");
  return JSON.parse(out);
};
async function signedIn(...flags) {
  const user = userOf(issuer, FILE);
  const { code, err } = await user.login("shop", ...flags);
  expect(code, err).toBe(0);
  return user;
}

test("a 401 names the command, and after it import, diff, test and the source all have the token", async () => {
  const user = userOf(issuer);
  for (const args of [["import"], ["diff", "tools.toml"], ["test"]]) {
    const { code, err } = await user.toolkit(...args, shop.url);
    expect([code, err]).toEqual([2, expect.stringContaining("HTTP 401")]);
    expect(err).toEndWith(`To sign in, run: toolkit login ${shop.url}\n`);
  }
  expect(user.kept()).toEqual([]);

  const { code, out, page } = await user.login(shop.url);
  expect([code, out]).toEqual([
    0,
    `Signed in at ${issuer.url}, asking for read.\nThe tokens are kept in ${user.home.path("toolkit/logins")}.\n`,
  ]);
  expect(Object.fromEntries(page.searchParams)).toMatchObject({ resource: shop.url, code_challenge_method: "S256" });

  expect(await user.toolkit("import", "--source", "shop", "--only", "whoami", shop.url)).toMatchObject({ code: 0 });
  expect(await user.toolkit("diff", "--source", "shop")).toMatchObject({ code: 0 });
  expect(await whoami(user)).toMatchObject({ id: "ada", scopes: ["read"] });
  user.write("tools.toml", `${user.read("tools.toml")}\n[[tool.example]]\narguments = {}\n`);
  expect((await user.toolkit("test", shop.url)).out).toContain("1 passed, 0 failed");
  expect(JSON.stringify(user.snapshot())).not.toContain(user.saved().tokens.access);
});

test("the guide's commands sign in through a browser, call a tool, and log out", async () => {
  using person = await recordingApi(async ({ body }, response) => {
    await fetch(await issuer.browse(body));
    response.end();
  });
  const browser = project({
    "open.mjs": `#!/usr/bin/env node\nawait fetch("${person.url}", { method: "POST", body: process.argv[2] });`,
  }).path("open.mjs");
  chmodSync(browser, 0o755);
  const user = userOf(issuer);
  await followPage("docs/guides/login.md", { env: { ...user.env, BROWSER: browser, SERVER_URL: shop.url } });
  expect(user.kept()).toEqual([]);
});

test("only the user can read what is kept, in a folder for the issuer", async () => {
  const [file, ...others] = (await signedIn()).kept();
  expect(others).toEqual([]);
  expect([file, dirname(file), dirname(dirname(file))].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o600, 0o700, 0o700,
  ]);
  expect(basename(dirname(file))).toStartWith(new URL(issuer.url).host.replace(":", "_"));
});

test("the folder is under XDG_CONFIG_HOME, or else ~/.config (slow)", async () => {
  const user = userOf(issuer, FILE);
  for (const [XDG_CONFIG_HOME, folder] of [
    [user.home.path("xdg"), "xdg"],
    ["", ".config"],
  ]) {
    Object.assign(user.env, { TOOLKIT_CONFIG_DIR: "", HOME: user.home.dir, XDG_CONFIG_HOME });
    await user.login("shop");
    expect(readdirSync(user.home.path(`${folder}/toolkit/logins`))).toHaveLength(1);
  }
});

test("a running server follows a login, a step-up and a logout (slow)", async () => {
  const user = userOf(issuer, FILE);
  const server = await session(user.dir, [], { env: { ...process.env, ...user.env } });
  const refund = async () => textOf(await server.call("refund", {}));
  expect(await refund()).toEndWith("To sign in, run: toolkit login shop");
  await user.login("shop");
  expect(await refund()).toEndWith(
    'Source "shop" answered with HTTP 403: the request needs the scopes read, write. To sign in with more scopes, run: toolkit login shop --scope write',
  );
  await user.login("shop", "--scope", "write");
  expect(await refund()).toBe("done");
  expect((await user.login("shop")).out).toContain("asking for read, write.");

  expect((await user.toolkit("login", "shop", "--logout")).out).toStartWith("Forgot the sign-in");
  expect(user.kept()).toEqual([]);
  expect(await refund()).toEndWith("To sign in, run: toolkit login shop");
  expect(await user.toolkit("login", "shop", "--logout")).toMatchObject({
    code: 0,
    out: expect.stringContaining("no sign-in"),
  });
  await server.stop();
});

test("processes that share a token which is due renew it once, so a rotated refresh token is never used again", async () => {
  const user = await signedIn();
  for (let round = 0; round < 2; round++) {
    const [before, { refresh }] = [tokenRequests(), user.saved().tokens];
    user.changeTokens({ renewAt: 0 });
    const callers = await Promise.all([1, 2, 3, 4].map(() => whoami(user)));
    expect(callers.map(({ id }) => id)).toEqual(["ada", "ada", "ada", "ada"]);
    expect(tokenRequests() - before).toBe(1);
    expect(user.saved().tokens.refresh).not.toBe(refresh);
  }
  expect(statSync(user.kept()[0]).mode & 0o777).toBe(0o600);
});

test("a refused token is renewed, also past the lock of a process that died", async () => {
  const user = await signedIn();
  user.changeTokens({ access: "revoked" });
  const [file] = user.kept();
  const { out: deadPid } = await run(["sh", "-c", "echo $$"]);
  writeFileSync(join(dirname(dirname(file)), basename(file).replace(/json$/, "lock")), deadPid);
  expect(await whoami(user)).toMatchObject({ id: "ada" });
  expect(user.kept()).toEqual([file]);
});

test("a refresh token that is refused ends the sign-in, and is not tried again", async () => {
  const user = await signedIn();
  user.changeTokens({ renewAt: 0, refresh: "revoked" });
  const before = tokenRequests();
  for (let attempt = 0; attempt < 2; attempt++)
    expect((await user.toolkit("call", "whoami")).err).toEndWith("To sign in again, run: toolkit login shop\n");
  expect(tokenRequests() - before).toBe(1);
});

test("while the issuer is down a token serves until it expires, and the sign-in is not lost (slow)", async () => {
  const user = await signedIn();
  await whoami(user);
  issuer.isDown = true;
  try {
    user.changeTokens({ renewAt: 0 });
    await whoami(user);
    user.changeTokens({ expiresAt: 0 });
    expect((await user.toolkit("call", "whoami")).err).toBe(`No token came from ${issuer.url}: it gave HTTP 502.\n`);
  } finally {
    issuer.isDown = false;
  }
  await whoami(user);
});

test("a token goes only to the URL that it is for, and not beside a source's own credentials (slow)", async () => {
  const user = await signedIn();
  user.write("tools.toml", fileWith(`${shop.url}/team`));
  expect((await user.toolkit("call", "whoami")).err).toEndWith("To sign in, run: toolkit login shop\n");
  for (const own of ['auth = { bearer = "bad" }', 'headers = { authorization = "Bearer wrong" }']) {
    user.write("tools.toml", fileWith(shop.url, own));
    expect((await user.toolkit("call", "whoami")).err).toEndWith("or remove them and run: toolkit login shop\n");
    expect(await user.toolkit("login", "shop")).toMatchObject({
      code: 2,
      err: expect.stringContaining("credentials of its own"),
    });
  }
});

test("a registered client is used, and remembered for the next sign-in (slow)", async () => {
  const user = userOf(issuer, FILE);
  const before = issuer.requests.length;
  user.env.TOOLKIT_CLIENT_SECRET = "not-the-secret";
  expect(await user.login("shop", "--client-id", "desk")).toMatchObject({
    code: 1,
    err: expect.stringContaining("invalid_client"),
  });
  user.env.TOOLKIT_CLIENT_SECRET = DESK.client_secret;
  expect(await user.login("shop", "--client-id", "desk", "--issuer", issuer.url)).toMatchObject({ code: 0 });
  user.env.TOOLKIT_CLIENT_SECRET = "";
  const { code, page } = await user.login("shop");
  expect([code, page.searchParams.get("client_id")]).toEqual([0, "desk"]);
  user.changeTokens({ renewAt: 0, expiresAt: 0 });
  await whoami(user);
  expect(issuer.requests.slice(before)).not.toContain("POST /reg");
});

test("a stray visit is ignored, and a refusal leaves the last sign-in as it was (slow)", async () => {
  const user = await signedIn();
  const before = user.saved();
  const { page, ended } = await user.begin("shop");
  const back = (query) => fetch(`${page.searchParams.get("redirect_uri")}?${new URLSearchParams(query)}`);
  expect((await back({ code: "stray", state: "another" })).status).toBe(400);
  await back({
    error: "access_denied",
    error_description: "No\x1b[2J",
    state: page.searchParams.get("state"),
    iss: issuer.url,
  });
  const { code, err } = await ended;
  expect([code, err]).toEqual([1, expect.stringContaining(`The sign-in at ${issuer.url} failed: access_denied: No`)]);
  expect(err).not.toContain("\x1b");
  expect(user.saved()).toEqual(before);
});

test("BROWSER gets the page as one word, unless --no-browser is given", async () => {
  const user = userOf(issuer, {
    "tools.toml": FILE,
    browser: '#!/bin/sh\nprintf %s "$1" > page.tmp && mv page.tmp page\n',
  });
  chmodSync(user.path("browser"), 0o755);
  user.env.BROWSER = user.path("browser");
  await user.login("shop", "--no-browser");
  expect(existsSync(user.path("page"))).toBe(false);
  const { page } = await user.login("shop");
  await until(() => existsSync(user.path("page")));
  expect(user.read("page")).toBe(page.href);
  user.env.BROWSER = user.path("missing");
  expect(await user.login("shop")).toMatchObject({ code: 0 });
});

test("a damaged file is no sign-in, and the next one replaces it", async () => {
  const user = await signedIn();
  writeFileSync(user.kept()[0], '{"issuer":');
  expect((await user.toolkit("call", "whoami")).err).toEndWith("To sign in, run: toolkit login shop\n");
  await user.login("shop");
  await whoami(user);
});

test("a source's URL may be a variable", async () => {
  const user = userOf(issuer, fileWith("${SHOP}"));
  expect((await user.toolkit("login", "shop")).err).toContain("SHOP is not set");
  user.env.SHOP = shop.url;
  await user.login("shop");
  await whoami(user);
});

test.each([
  [["shpo"], 'no source named "shpo"; did you mean "shop"?'],
  [["local"], 'Source "local" is a program'],
  [["http://"], "no valid http(s) URL"],
  [["shop", "--header", "A: b"], "--header is for a URL"],
  [["shop", "--port", "x"], "a whole number from 1 to 65535"],
  [["shop", "--port", () => new URL(issuer.url).port], "it is in use"],
  [["shop", "--scope", 'a"b'], "is not a scope"],
  [["shop", "--client-metadata", "http://127.0.0.1/c"], "an https URL with a path"],
  [["shop", "--logout", "--scope", "a"], "cannot be used with"],
  [["shop", "--issuer", "https://login.example.com"], "and not the one of --issuer"],
])("login %j is refused", async (args, message) => {
  const user = userOf(issuer, `${FILE}\n[sources.local]\ncommand = ["true"]\n`);
  const { code, err } = await user.toolkit("login", ...args.map((arg) => (typeof arg === "function" ? arg() : arg)));
  expect([code, err]).toEqual([2, expect.stringContaining(message)]);
  expect(user.kept()).toEqual([]);
});

test.each([
  [{}, "asks for no sign-in"],
  [{ TOOLKIT_TOKEN: "fixed" }, "names no issuer to sign in at"],
])("a server with %j and no issuer is explained", async (env, message) => {
  const user = userOf(issuer, FILE);
  const server = await startHttp(user.dir, [], env);
  expect(await run([TOOLKIT, "login", server.url], { env: user.env })).toMatchObject({
    code: 2,
    err: expect.stringContaining(message),
  });
  await server.stop();
});

test("an issuer without registration says what to register", async () => {
  using closed = await startIssuer({
    configure: (settings) => ({ ...settings, features: { ...settings.features, registration: { enabled: false } } }),
  });
  await using server = await serveShop(closed);
  const { code, err } = await userOf(closed).toolkit("login", server.url);
  expect([code, err]).toEqual([
    2,
    expect.stringContaining("http://127.0.0.1:PORT/callback, and give --client-id and --port."),
  ]);
});
