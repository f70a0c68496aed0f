import { expect, test } from "bun:test";
import { createHash } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { MAX_MESSAGE_BYTES } from "../../lib/base/limits.ts";
import { TOOLKIT, toolTable, until } from "../support/cli.ts";
import { recordingApi, start, startHttp } from "../support/servers.ts";
import { userOf } from "./user.ts";

/** A server that is its own issuer. `answers` are the bodies of its paths, and `metadata` changes the issuer's. */
async function guardedServer(answers = {}, metadata = () => ({})) {
  const api = await recordingApi(({ url }, response) => {
    const { origin } = new URL(api.url);
    const body = {
      "/.well-known/oauth-protected-resource/mcp": { resource: `${origin}/mcp`, authorization_servers: [origin] },
      "/.well-known/oauth-authorization-server": {
        issuer: origin,
        authorization_endpoint: `${origin}/authorize`,
        token_endpoint: `${origin}/token`,
        registration_endpoint: `${origin}/register`,
        response_types_supported: ["code"],
        ...metadata(origin),
      },
      "/register": { client_id: "made", redirect_uris: ["http://127.0.0.1/callback"] },
      "/token": { access_token: "the-access-token", token_type: "Bearer" },
      ...answers,
    }[url];
    if (typeof body === "function") return body(api.requests.at(-1), response);
    if (body) response.end(typeof body === "string" ? body : JSON.stringify(body));
    else response.writeHead(401).end(`Not good: ${api.requests.at(-1).headers.authorization}`);
  });
  api.mcp = new URL("/mcp", api.url).href;
  return api;
}

const obliging = {
  browse: ({ searchParams: query }) => `${query.get("redirect_uri")}?code=c&state=${query.get("state")}`,
};

test.each([
  ["a page of another scheme", {}, () => ({ authorization_endpoint: "file:///page" }), "sign-in page is not on https"],
  ["another's metadata", {}, (origin) => ({ issuer: `${origin}/other` }), "names an issuer that cannot be used"],
  ["a page for an answer", { "/register": "<html>" }, undefined, "an answer is not what OAuth defines"],
  ["an answer without a client", { "/register": {} }, undefined, "not what OAuth defines, in redirect_uris"],
  ["too large an answer", { "/register": " ".repeat(MAX_MESSAGE_BYTES + 1) }, undefined, "over the limit of 8 MiB"],
  ["a refusal to register", { "/register": undefined }, undefined, "refused to register a client, with HTTP 401."],
])("an issuer with %s is refused before any page opens", async (_what, answers, metadata, message) => {
  using server = await guardedServer(answers, metadata);
  const { code, err } = await userOf(obliging).toolkit("login", server.mcp);
  expect([code, err]).toEqual([1, expect.stringContaining(message)]);
  expect(err).toStartWith("error: ");
});

test("null in an issuer's answers is read as absent", async () => {
  using server = await guardedServer(
    {
      "/register": { client_id: "made", redirect_uris: [], client_secret: null, logo_uri: null },
      "/token": { access_token: "a", token_type: "Bearer", refresh_token: null, scope: null, expires_in: null },
    },
    () => ({ scopes_supported: null, revocation_endpoint: null }),
  );
  const user = userOf(obliging);
  expect((await user.login(server.mcp)).code).toBe(0);
  expect(user.saved().tokens).toEqual({ access: "a" });
});

test("a client's secret goes to an issuer on another host only once the user has named it (slow)", async () => {
  using issuer = await guardedServer();
  const mcp = (port) => `http://localhost:${port}/mcp`;
  const describe = (_request, response) =>
    response.end(JSON.stringify({ resource: mcp(server.port), authorization_servers: [issuer.url] }));
  using server = await guardedServer({ "/.well-known/oauth-protected-resource/mcp": describe });
  const user = userOf(obliging);
  user.env.TOOLKIT_CLIENT_SECRET = "the-secret";
  const flags = [mcp(server.port), "--client-id", "mine"];
  expect(await user.toolkit("login", ...flags)).toMatchObject({ code: 2, err: expect.stringContaining("--issuer") });
  expect((await user.login(...flags, "--issuer", issuer.url)).code).toBe(0);
  expect((await user.login(...flags)).code).toBe(0);
});

test("an issuer may add the slash of an empty path to its name (slow)", async () => {
  using server = await guardedServer({}, (origin) => ({ issuer: `${origin}/` }));
  expect((await userOf(obliging).login(server.mcp)).code).toBe(0);
});

test("an issuer that takes only localhost gets that, unasked or by a flag that is remembered (slow)", async () => {
  const register = ({ body }, response) =>
    body.includes("//localhost:")
      ? response.end(JSON.stringify({ ...JSON.parse(body), client_id: "made" }))
      : response.writeHead(400).end('{"error":"invalid_redirect_uri"}');
  using server = await guardedServer({ "/register": register });
  const user = userOf(obliging);
  for (const flags of [[], ["--client-id", "mine", "--redirect-host", "localhost"], []]) {
    const { code, page } = await user.login(server.mcp, ...flags);
    expect([code, new URL(page.searchParams.get("redirect_uri")).hostname]).toEqual([0, "localhost"]);
  }
});

test.each([
  ["its call has timed out", ["call", "hi"], []],
  ["it is told to end, twice", ["call", "hi"], ["SIGTERM", "SIGINT"]],
  ["an import is interrupted", ["import", "--source", "crm", "--update"], ["SIGINT"]],
])("a rotated refresh token is saved though %s", async (_what, command, signals) => {
  let answerRenewal;
  const tokens = (count) =>
    JSON.stringify({ access_token: `a${count}`, refresh_token: `r${count}`, token_type: "Bearer" });
  const token = ({ body }, response) => {
    if (body.includes("refresh_token=r1")) answerRenewal = () => response.end(tokens(2));
    else response.end(tokens(answerRenewal ? 2 : 1));
  };
  using server = await guardedServer({ "/token": token });
  const tool = toolTable("hi", 'source = "crm"', `timeout_ms = ${signals.length > 0 ? 60_000 : 300}`);
  const user = userOf(obliging, `schema_version = "v2"\n[sources.crm]\nurl = "${server.mcp}"\n${tool}`);
  await user.login("crm");
  let running;
  for (;;) {
    running = start([TOOLKIT, ...command], { cwd: user.dir, env: { ...process.env, ...user.env } });
    await until(() => answerRenewal || running.child.exitCode !== null);
    if (answerRenewal) break;
    // On a busy machine, the call timed out before the renewal began.
    user.edit("tools.toml", /(?<=timeout_ms = )\d+/, (ms) => ms * 2);
  }
  for (const signal of signals) running.child.kill(signal);
  if (command[0] === "call") await until(() => /timed out|cancelled/.test(running.stderr));
  await delay(100);
  answerRenewal();
  await running.exited;
  expect(user.saved().tokens.refresh).toBe("r2");
});

test("a sign-in that 0.1.0 kept is used", async () => {
  using server = await guardedServer();
  const user = userOf(obliging);
  const nameOf = (url) => `127.0.0.1_${server.port}-${createHash("sha256").update(url).digest("hex").slice(0, 32)}`;
  const kept = { issuer: server.url, client: { client_id: "c" }, choice: {}, scopes: [], tokens: { access: "kept" } };
  user.home.write(`toolkit/logins/${nameOf(server.url)}/${nameOf(server.mcp)}.json`, JSON.stringify(kept));
  await user.toolkit("import", server.mcp);
  expect(server.requests[0].headers.authorization).toBe("Bearer kept");
});

test("a token that could not be sent is not kept", async () => {
  using server = await guardedServer({ "/token": { access_token: "a\r\nb: c", token_type: "Bearer" } });
  const user = userOf(obliging);
  expect(await user.login(server.mcp)).toMatchObject({
    code: 1,
    err: expect.stringContaining("cannot stand in a header"),
  });
  expect(user.kept()).toEqual([]);
});

test("a token that cannot be renewed is said to be so, and its echo is masked", async () => {
  using server = await guardedServer();
  const user = userOf(obliging);
  expect((await user.login(server.mcp)).out).toContain("The issuer gave no refresh token");
  const { err } = await user.toolkit("import", server.mcp);
  expect(err).toContain("Not good: Bearer ***token***");
  expect(err).toEndWith(`To sign in again, run: toolkit login ${server.mcp}\n`);
});

test("the advice does not repeat a query, which may hold a key", async () => {
  using server = await guardedServer();
  expect((await userOf(obliging).toolkit("diff", "tools.toml", `${server.mcp}?k=hush`)).err).toEndWith(
    "run: toolkit login URL\n",
  );
});

test("import names a tool that it has to leave out for its x-mcp-header", async () => {
  const marked = (name, type) =>
    toolTable(
      name,
      'command = ["true"]',
      `input_schema = { type = "object", properties = { a = { type = "${type}", x-mcp-header = "A" } } }`,
    );
  const server = await startHttp(
    userOf(obliging, `schema_version = "v2"\n${marked("sound", "string")}${marked("faulty", "number")}`).dir,
  );
  const { out } = await userOf(obliging).toolkit("import", server.url);
  expect(out).toContain("Imported 1 tool into tools.toml: sound.");
  expect(out).toContain('Left behind:\n  the tool "faulty": its x-mcp-header needs a property whose type is');
  await server.stop();
});
