import { afterAll, expect, setSystemTime, spyOn, test } from "bun:test";
import { generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { ExpiringMap } from "../../lib/base/expiring-map.ts";
import { TokenVerifier } from "../../lib/mcp/server/auth/tokens.ts";
import { run, TOOLKIT, until } from "../support/cli.ts";
import { startIssuer } from "../support/issuer.ts";
import { initialize, postLegacy, textOf } from "../support/servers.ts";
import { AUTH, ask, bearer, serveShop, shop } from "./shop.ts";

const issuer = await startIssuer();
const server = await serveShop(issuer);
afterAll(() => Promise.all([server.stop(), issuer.close()]));

const now = () => Math.floor(Date.now() / 1000);
const metadataUrl = server.url.replace("/mcp", "/.well-known/oauth-protected-resource/mcp");
const good = { sub: "ada", aud: server.url, scope: "read", iss: issuer.url, exp: now() + 600 };
const whoami = (url, headers) => ask(url, headers, "tools/call", { name: "whoami" });
const callerOf = async (url, headers) => JSON.parse(textOf((await whoami(url, headers)).result));

test("a request with no bearer token is told where to sign in, and of no error", async () => {
  const token = await issuer.sign(good);
  const responses = [
    await postLegacy(server.url, initialize()),
    await postLegacy(server.url, initialize(), { Authorization: "Basic YTpi" }),
    await postLegacy(`${server.url}?access_token=${token}`, initialize()),
    await fetch(server.url),
    await fetch(server.url, { method: "DELETE" }),
  ];
  for (const { status, headers } of responses)
    expect([status, headers.get("www-authenticate")]).toEqual([
      401,
      `Bearer scope="read", resource_metadata="${metadataUrl}"`,
    ]);
  expect(await (await fetch(metadataUrl)).json()).toEqual({
    resource: server.url,
    authorization_servers: [issuer.url],
    scopes_supported: ["read"],
    bearer_methods_supported: ["header"],
  });
  expect((await fetch(server.url.replace("/mcp", "/healthz"))).status).toBe(200);
});

const withForeignKey = async (header) =>
  new SignJWT(good).setProtectedHeader({ alg: "RS256", ...header }).sign((await generateKeyPair("RS256")).privateKey);
const publicKey = async () => (await (await fetch(`${issuer.url}/jwks`)).json()).keys[0];

test.each([
  ["another issuer", () => issuer.sign({ ...good, iss: "https://other.example.com" }), "it is from another issuer"],
  ["another audience", () => issuer.token("machine", { scope: "read" }), "it is for another audience"],
  ["no audience", () => issuer.sign({ ...good, aud: undefined }), "it is for another audience"],
  ["a profile's audience", () => issuer.sign({ ...good, aud: `${server.url}/team` }), "it is for another audience"],
  [
    "a wrong signature",
    async () => withForeignKey({ kid: (await publicKey()).kid }),
    "its signature is not the issuer's",
  ],
  ["an unknown key", () => withForeignKey({ kid: "unknown" }), "its signature is not the issuer's"],
  ["alg none", () => new UnsecuredJWT(good).encode(), "it is not signed with a public-key algorithm"],
  [
    "the public key as a secret",
    async () => new SignJWT(good).setProtectedHeader({ alg: "HS256" }).sign(Buffer.from((await publicKey()).n)),
    "it is not signed with a public-key algorithm",
  ],
  ["an expiry just past", () => issuer.sign({ ...good, exp: now() - 1 }), "it has expired"],
  ["an expiry long past", () => issuer.sign({ ...good, exp: now() - 3600 }), "it has expired"],
  ["no expiry", () => issuer.sign({ ...good, exp: undefined }), 'its "exp" claim is missing'],
  ["a later start", () => issuer.sign({ ...good, nbf: now() + 300 }), "it is not valid yet"],
  ["no subject", () => issuer.sign({ ...good, sub: undefined }), 'it has no "sub" claim to say who is calling'],
  ["a binding", () => issuer.sign({ ...good, cnf: { jkt: "x" } }), "it is bound to a key, so it is not a bearer token"],
  ["no structure", () => "opaque", "it is not a JWT"],
])("a token with %s is refused", async (_what, make, problem) => {
  const token = await make();
  // The second answer may come from memory.
  for (let round = 0; round < 2; round++) {
    expect(await whoami(server.url, bearer(token))).toMatchObject({
      status: 401,
      challenge: `Bearer error="invalid_token", scope="read", resource_metadata="${metadataUrl}"`,
      error: { message: `The token was refused: ${problem}.` },
    });
  }
  expect(server.stderr).not.toContain(token);
});

test("a token may have all of its 16 KiB beside the other headers, and a longer one is told so", async () => {
  const padded = (length) => issuer.sign({ ...good, groups: "g".repeat(length) });
  const spare = 16 * 1024 - (await padded(0)).length;
  const fitting = Math.floor((spare * 3) / 4) - 1;
  expect((await callerOf(server.url, bearer(await padded(fitting)))).id).toBe("ada");
  expect(await whoami(server.url, bearer(await padded(fitting + 4)))).toMatchObject({
    status: 401,
    error: { message: "The token was refused: it is over the limit of 16 KiB." },
  });
});

test("a remembered token ends at its expiry, and is good only for its audience (slow)", async () => {
  const exp = now() + 3;
  const headers = await server.as("ada", { exp, aud: `${server.url}/team` });
  expect((await whoami(`${server.url}/team`, headers)).status).toBe(200);
  expect((await whoami(server.url, headers)).status).toBe(401);
  await until(() => now() >= exp);
  expect((await whoami(`${server.url}/team`, headers)).error.message).toContain("expired");
});

test("tokens are remembered until a time, up to a count and a size", () => {
  const tokens = new ExpiringMap({ entries: 10_000, bytes: 16 * 1024 * 1024 });
  const verdict = { expiresAt: Number.POSITIVE_INFINITY };
  for (let count = 0; count <= 10_000; count++) tokens.set(`t${count}`, verdict, { until: 60_000, now: 0 });
  expect([tokens.get("t0", 1), tokens.get("t1", 59_999), tokens.get("t1", 60_000)]).toEqual([
    undefined,
    verdict,
    undefined,
  ]);
  const long = (count) => String(count).padEnd(16 * 1024, "x");
  for (let count = 0; count <= 1024; count++) tokens.set(long(count), verdict, { until: 60_000, now: 0 });
  expect([tokens.get(long(0), 1), tokens.get(long(1), 1)]).toEqual([undefined, verdict]);
});

test("scopes come from scope or scp, as a text or a list, with those that they imply", async () => {
  for (const claims of [
    { scope: "read admin" },
    { scope: ["read", "admin"] },
    { scope: undefined, scp: "read  admin" },
    { scope: undefined, scp: ["read", "admin"] },
  ])
    expect((await callerOf(server.url, await server.as("ada", claims))).scopes).toEqual([
      "read",
      "admin",
      "manage",
      "write",
    ]);
  expect(await whoami(server.url, await server.as("ada", { scope: "constructor" }))).toMatchObject({
    status: 403,
    challenge: `Bearer error="insufficient_scope", scope="read", resource_metadata="${metadataUrl}"`,
  });
});

test("the public address, audiences, claims, prefix and roles of the server are the file's", async () => {
  const auth = `${AUTH}
url = "https://tools.example.com/shop/mcp"
jwks_url = "\${ISSUER}/jwks"
audience = ["api://tools", "api://old"]
id_claim = "https://example.com/id"
roles_claim = "realm_access.roles"
scope_prefix = "api://tools/"
roles = ["staff"]`;
  await using own = await serveShop(issuer, { auth });
  const claims = { aud: ["other", "api://old"], "https://example.com/id": 7, realm_access: { roles: ["staff"] } };
  const headers = { ...(await own.as("ada", claims)), Host: "tools.example.com" };
  expect(await callerOf(own.url, headers)).toMatchObject({ id: "7", roles: ["staff"] });
  const path = "/.well-known/oauth-protected-resource/shop/mcp";
  expect((await ask(own.url, headers, "tools/call", { name: "refund" })).challenge).toBe(
    `Bearer error="insufficient_scope", scope="api://tools/read api://tools/write", resource_metadata="https://tools.example.com${path}"`,
  );
  expect(await (await fetch(new URL(`${path}/team`, own.url))).json()).toMatchObject({
    resource: "https://tools.example.com/shop/mcp/team",
    scopes_supported: ["api://tools/read"],
  });
  const outsider = await own.as("ada", { ...claims, realm_access: { roles: "not-staff" } });
  expect(await whoami(own.url, outsider)).toMatchObject({ status: 403, challenge: null });
});

test("a rotated key is taken up, and the one that it replaced is dropped (slow)", async () => {
  using rotating = await startIssuer();
  await using own = await serveShop(rotating);
  const token = async () => bearer(await rotating.token("machine", { scope: "read", resource: own.url }));
  const old = await token();
  expect((await whoami(own.url, old)).status).toBe(200);
  await rotating.rotate();
  const fresh = await token();
  rotating.requests.length = 0;
  const answers = await Promise.all(Array.from({ length: 20 }, () => whoami(own.url, fresh)));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  expect(rotating.requests).toEqual(["GET /jwks"]);
  expect((await whoami(own.url, old)).status).toBe(401);
});

test("a token that names no key is tried with each (slow)", async () => {
  using several = await startIssuer();
  await several.rotate({ keepOld: true });
  await using own = await serveShop(several);
  const token = await several.sign({ sub: "ada", aud: own.url, scope: "read" }, { kid: undefined });
  expect((await whoami(own.url, bearer(token))).status).toBe(200);
  expect((await whoami(own.url, bearer(await withForeignKey()))).error.message).toContain("signature");
});

test("while the issuer is down, a token whose key is not known gets 503 (slow)", async () => {
  using flaky = await startIssuer();
  flaky.isDown = true;
  await using own = await serveShop(flaky);
  const first = await own.as("ada");
  expect((await whoami(own.url, first)).status).toBe(503);
  await until(() => own.stderr.includes(`cannot get the keys of ${flaky.url}`));
  flaky.isDown = false;
  expect((await whoami(own.url, first)).status).toBe(200);

  const second = await own.as("bob");
  await flaky.rotate();
  flaky.close();
  expect((await whoami(own.url, await own.as("ada"))).status).toBe(503);
  expect((await whoami(own.url, second)).status).toBe(200);
});

test("keys are trusted for ten minutes without their issuer, and no longer (slow)", async () => {
  using flaky = await startIssuer({ lifetime: 3600 });
  using _stderr = spyOn(process.stderr, "write").mockImplementation(() => true);
  const verifier = new TokenVerifier({ issuer: flaky.url });
  const token = await flaky.token("machine");
  const start = Date.now();
  const verifyAfter = (minutes) => {
    setSystemTime(start + minutes * 60_000);
    return verifier.verify(token);
  };
  try {
    expect(await verifier.verify(token)).toMatchObject({ caller: { id: "machine" } });
    flaky.isDown = true;
    expect(await verifyAfter(9)).toMatchObject({ caller: { id: "machine" } });
    expect(await verifyAfter(11)).toMatchObject({ isUndecided: true });
  } finally {
    setSystemTime();
  }
});

test("metadata that names another issuer is not believed (slow)", async () => {
  await using own = await serveShop(issuer, { env: { ISSUER: issuer.url.replace("http", "HTTP") } });
  expect((await whoami(own.url, await own.as("ada"))).status).toBe(503);
  await until(() => own.stderr.includes(`its metadata names the issuer "${issuer.url}"`));
});

test.each([
  ["guards and no [server.auth]", "", {}, "nothing says who is calling over HTTP: refund, purge, invoice, erase"],
  ["guards and only a token", "", { TOOLKIT_TOKEN: "t" }, "Add [server.auth]"],
  [
    "[server.auth] and a token",
    AUTH,
    { ISSUER: issuer.url, TOOLKIT_TOKEN: "t" },
    "Both [server.auth] and TOOLKIT_TOKEN",
  ],
  ["a variable that is not set", AUTH, {}, "ISSUER is not set"],
  ["an issuer that is no URL", AUTH, { ISSUER: "login" }, "server.auth.issuer must be an http(s) URL"],
  [
    "a password in the public address",
    `${AUTH}\nurl = "\${PUBLIC}"`,
    { ISSUER: issuer.url, PUBLIC: "https://ada:secret@tools.example.com/mcp" },
    "server.auth.url is public, so it must have no user or password.\n",
  ],
  ["an empty audience", `${AUTH}\naudience = "\${NONE}"`, { ISSUER: issuer.url, NONE: "" }, "NONE is not set"],
])("HTTP does not start with %s", async (_what, auth, env, message) => {
  const { code, err } = await run([TOOLKIT, "serve", "--http", "0"], { cwd: shop(auth).dir, env });
  expect([code, err]).toEqual([2, expect.stringContaining(message)]);
});
