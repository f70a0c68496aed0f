import { expect, test } from "bun:test";
import { project, toolTable, until } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { callIn, shop, shopTool } from "../support/rest.ts";
import { recordingApi, session, startHttp, textOf } from "../support/servers.ts";

/** The secret has the characters that Basic and a form must each encode. */
const CLIENT = { id: "robot", secret: "s3cret: a+b/c%d&e" };
const OAUTH = 'auth = { token_url = "${LOGIN}", client_id = "${ID}", client_secret = "${SECRET}", scopes = ["read"] }';
const TOOLS = [shopTool("a", 'path = "/a"'), shopTool("b", 'path = "/b", body = {}', "", "concurrency_safe = true")];
const envOf = (tokenUrl) => ({ LOGIN: tokenUrl, ID: CLIENT.id, SECRET: CLIENT.secret });
const hundred = (call) => Promise.all(Array.from({ length: 100 }, async (_item, index) => textOf(await call(index))));

/** An issuer of tokens that can be revoked. `issued` lists them, oldest first. */
async function listingIssuer(options) {
  const issued = [];
  const configure = (settings) => ({ ...settings, extraTokenClaims: (_context, token) => void issued.push(token.jti) });
  const clients = { [CLIENT.id]: CLIENT.secret };
  return Object.assign(await startIssuer({ clients, format: "opaque", configure, ...options }), { issued });
}

const isAccepted = (issuer, authorization = "") => issuer.isActive(authorization.replace("Bearer ", ""));

test("100 concurrent calls of two tools fetch one token, and a revoked token is renewed once", async () => {
  using issuer = await listingIssuer();
  using api = await recordingApi(async ({ headers }, response) =>
    response.writeHead((await isAccepted(issuer, headers.authorization)) ? 200 : 401).end("ok"),
  );
  await using server = await session(shop(api.url, OAUTH, ...TOOLS).dir, [], { env: envOf(issuer.tokenUrl) });
  const calls = () => hundred((index) => server.call(index % 2 ? "a" : "b"));
  expect(await calls()).toEqual(Array(100).fill("ok"));
  expect([issuer.requests, api.requests.length]).toEqual([["POST /token"], 100]);
  await issuer.revoke(issuer.issued[0]);
  expect(await calls()).toEqual(Array(100).fill("ok"));
  expect(issuer.requests).toHaveLength(2);
});

test("a token is renewed before it expires, with no 401 (slow)", async () => {
  using issuer = await listingIssuer({ lifetime: 1 });
  using api = await recordingApi();
  await using server = await session(shop(api.url, OAUTH, ...TOOLS).dir, [], { env: envOf(issuer.tokenUrl) });
  await server.call("a");
  await until(async () => (await server.call("a")) && issuer.issued.length > 1);
  expect(api.requests.at(-1).headers.authorization).toBe(`Bearer ${issuer.issued[1]}`);
});

test("a second 401 is the result, and no echo of a token shows in it, in invalid output or in the log (slow)", async () => {
  using issuer = await listingIssuer();
  using api = await recordingApi(({ url }, response) =>
    response.writeHead(url === "/b" ? 401 : 200).end(JSON.stringify(issuer.issued.at(-1))),
  );
  const typed = shopTool("typed", 'path = "/"', "", 'output_schema = { type = "object" }');
  const p = shop(api.url, OAUTH, "retries = 3", ...TOOLS, typed);
  const env = envOf(issuer.tokenUrl);
  expect((await callIn(p, "b", {}, { env })).err).toEndWith('gave HTTP 401 Unauthorized.\n"***token***"\n');
  expect([issuer.issued.length, api.requests.length]).toEqual([2, 2]);
  await using server = await session(p.dir, ["--log-calls"], { env });
  expect(textOf(await server.call("typed"))).toContain('got "***token***"');
  await server.call("b");
  await until(() => server.stderr.includes('"b"'));
  expect((await p.toolkit("gen", "--write", "--rust", "rs")).code).toBe(0);
  const written = [server.stderr, ...Object.values(p.snapshot())].join();
  expect([CLIENT.secret, ...issuer.issued].filter((secret) => written.includes(secret))).toEqual([]);
});

test("an issuer's refusal is named, sends nothing to the API, and is not remembered (slow)", async () => {
  using issuer = await listingIssuer();
  using api = await recordingApi();
  const p = shop(api.url, OAUTH, ...TOOLS);
  const errorOf = async (env) => (await callIn(p, "a", {}, { env: { ...envOf(issuer.tokenUrl), ...env } })).err;
  expect(await errorOf({ SECRET: "wrong" })).toBe(
    "No token came from ${LOGIN}: it gave HTTP 401 (invalid_client: client authentication failed).\n",
  );
  expect(await errorOf({ LOGIN: "login" })).toContain("it is not an http(s) URL");
  issuer.close();
  expect(await errorOf({})).toBe("No token came from ${LOGIN}: the connection was refused.\n");

  const answers = [
    [500, { error: "down", error_description: `for ${CLIENT.secret}` }],
    [200, { token: "t-unknown" }],
    [200, { access_token: "a\r\nb" }],
    [200, { access_token: "t-good" }],
  ];
  using odd = await recordingApi((_request, response) => {
    const [status, body] = answers.shift();
    response.writeHead(status).end(JSON.stringify(body));
  });
  await using server = await session(p.dir, [], { env: envOf(odd.url) });
  for (const end of [
    "500 (down: for ***SECRET***).",
    "200 without an access_token.",
    "cannot stand in a header.",
    "{}",
  ])
    expect(textOf(await server.call("a"))).toEndWith(end);
  expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer t-good"]);
});

test("an issuer that takes the secret only in the form gets it there", async () => {
  using issuer = await recordingApi(({ body }, response) =>
    new URLSearchParams(body).get("client_secret") === CLIENT.secret
      ? response.end('{"access_token":"t-good","expires_in":"3600"}')
      : response.writeHead(400).end('{"error":"invalid_client"}'),
  );
  using api = await recordingApi();
  expect((await callIn(shop(api.url, OAUTH, ...TOOLS), "a", {}, { env: envOf(issuer.url) })).all).toBe("{}\n");
  expect(issuer.requests.map(({ headers }) => "authorization" in headers)).toEqual([true, false]);
  expect(issuer.requests[0].body).toBe("grant_type=client_credentials&scope=read");
});

test("a call that times out leaves the token's fetch to the others", async () => {
  const waiting = [];
  using issuer = await recordingApi((_request, response) => waiting.push(response));
  using api = await recordingApi();
  const p = shop(api.url, OAUTH, ...TOOLS, shopTool("hasty", 'path = "/"', "", "timeout_ms = 300"));
  await using server = await session(p.dir, [], { env: envOf(issuer.url) });
  const [hasty, patient] = [server.call("hasty"), server.call("a")];
  expect(textOf(await hasty)).toContain("timed out");
  (await until(() => waiting[0])).end('{"access_token":"t-good"}');
  expect(textOf(await patient)).toBe("{}");
  expect([issuer.requests.length, api.requests.map(({ url }) => url)]).toEqual([1, ["/a"]]);
});

test.each([
  ['auth.bearer = "${SECRET}"', `Bearer ${CLIENT.secret}`, "Bearer ***SECRET***"],
  ['auth.bearer = "v1.${ID}"', "Bearer v1.robot", "Bearer ***bearer***"],
  [
    'auth = { user = "zoë", password = "${SECRET}" }',
    `Basic ${Buffer.from(`zoë:${CLIENT.secret}`).toString("base64")}`,
    "Basic <base64 of zoë:***SECRET***>",
  ],
  ['auth = { user = "${ID}", password = "" }', `Basic ${btoa("robot:")}`, "Basic <base64 of ***ID***:>"],
])("%s is sent, and masked in an error and a dry run", async (auth, header, shown) => {
  using api = await recordingApi(({ headers }, response) => response.writeHead(401).end(headers.authorization));
  const [p, env] = [shop(api.url, auth, ...TOOLS), envOf("")];
  expect((await callIn(p, "a", {}, { env })).err).toMatch(/\n(Bearer|Basic) \*\*\*[\w:]+\*\*\*\n$/);
  expect((await callIn(p, "a", {}, { env, flags: ["--dry-run"] })).out).toEndWith(`\nAuthorization: ${shown}\n`);
  expect(api.requests.map(({ headers }) => headers.authorization)).toEqual([header]);
  expect((await p.toolkit("check")).all).not.toContain("literal-secret");
});

test("a dry run fetches no token", async () => {
  using issuer = await recordingApi();
  const options = { env: envOf(issuer.url), flags: ["--dry-run"] };
  expect((await callIn(shop(issuer.url, OAUTH, ...TOOLS), "a", {}, options)).out).toEndWith(
    "\nAuthorization: Bearer <a token from ***LOGIN*** for read>\n",
  );
  expect(issuer.requests).toEqual([]);
});

const sourceAt = (url, auth) =>
  project(`schema_version = "v2"\n[sources.s]\nurl = "${url}"\n${auth}\n${toolTable("a", 'source = "s"')}`);

test.each([302, 307])("no credential follows a %d to another origin (slow)", async (status) => {
  using issuer = await listingIssuer();
  using other = await recordingApi();
  using moved = await recordingApi((_request, response) => response.writeHead(status, { location: other.url }).end());
  const kinds = [OAUTH, 'auth.bearer = "${SECRET}"', 'auth = { user = "a", password = "${SECRET}" }'];
  for (const p of kinds.flatMap((auth) => [shop(moved.url, auth, ...TOOLS), sourceAt(moved.url, auth)])) {
    expect((await callIn(p, "a", {}, { env: envOf(issuer.tokenUrl) })).code).toBe(1);
    expect(moved.requests.splice(0)[0].headers).toHaveProperty("authorization");
  }
  expect((await callIn(shop(other.url, OAUTH, ...TOOLS), "a", {}, { env: envOf(moved.url) })).err).toContain(
    "a redirect, which is not followed",
  );
  expect(other.requests).toEqual([]);
});

test("a source takes the same auth: one token for 100 calls, renewed once, and masked (slow)", async () => {
  using issuer = await listingIssuer();
  const inner = await startHttp(project(toolTable("a", 'command = ["printf", "hello"]')).dir);
  let isBroken = false;
  using gateway = await recordingApi(
    async ({ method, headers: { host, authorization, ...headers }, body }, response) => {
      if (isBroken) return response.writeHead(500).end(authorization);
      if (!(await isAccepted(issuer, authorization))) return response.writeHead(401).end();
      const reply = await fetch(inner.url, { method, headers, body: body || undefined });
      response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") }).end(await reply.text());
    },
  );
  const [p, env] = [sourceAt(gateway.url, OAUTH), envOf(issuer.tokenUrl)];
  await using server = await session(p.dir, [], { env });
  for (const tokens of [1, 2]) {
    expect(await hundred(() => server.call("a"))).toEqual(Array(100).fill("hello"));
    expect(issuer.issued).toHaveLength(tokens);
    await issuer.revoke(issuer.issued.at(-1));
  }
  isBroken = true;
  expect(textOf(await server.call("a"))).toContain("Bearer ***token***");
  expect((await callIn(p, "a", {}, { env: { ...env, SECRET: "wrong" } })).err).toStartWith(
    "No token came from ${LOGIN}",
  );
  await inner.stop();
});

test("a secret that is written into the file reaches no generated file and no report", async () => {
  const p = shop("https://shop.invalid", 'auth.bearer = "hunter2"', ...TOOLS);
  const before = p.snapshot();
  for (const command of [["gen", "--write"], ["check", "--format", "json"], ["serve"]]) {
    const { code, all } = await p.toolkit(...command);
    expect([code === 0, all.includes("literal-secret"), all.includes("hunter2")]).toEqual([false, true, false]);
  }
  expect(p.snapshot()).toEqual(before);
});
