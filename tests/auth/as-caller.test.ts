import { afterAll, beforeAll, expect, test } from "bun:test";
import { mcpHandler } from "../../lib/index.ts";
import { openProject, providerOf } from "../../lib/project/open.ts";
import { Grants } from "../../lib/runners/http/as-caller/grants.ts";
import { BaseToolset } from "../../lib/toolset/toolset.ts";
import { run, TOOLKIT, toolTable, typeCheck, until } from "../support/cli.ts";
import { startExchange } from "../support/exchange.ts";
import { errorsOf, markedLines, v2 } from "../support/files.ts";
import { startIssuer } from "../support/issuer.ts";
import { shopTool } from "../support/rest.ts";
import { recordingApi, start, startHttp, textOf } from "../support/servers.ts";
import { ask, bearer } from "./shop.ts";

let issuer;
beforeAll(async () => {
  issuer = await startIssuer();
});
afterAll(() => issuer.close());

const ENV = { SECRET: "the-clients-secret" };
const tokenFor = (sub, claims) => issuer.sign({ sub, aud: "mcp", ...claims });
const call = async (server, token, name = "orders", args = {}, more = {}) =>
  (await ask(server.url, bearer(token), "tools/call", { name, arguments: args, ...more })).result;
const sentBy = (api, header = "authorization") => api.requests.map(({ headers }) => headers[header]);

function shop(api, auth, files = {}, ...more) {
  const toml = `[server]
name = "shop"
${files["handlers/credentials.ts"]?.includes("open") ? 'setup = "credentials::open"' : ""}
[server.auth]
issuer = "${issuer.url}"
audience = "mcp"
[apis.shop]
url = "${api.url}"
auth = ${auth}
${shopTool("orders", 'path = "/orders", headers = { X-Key = "{key}" }', 'key = { type = "string" }')}
${shopTool("erase", 'path = "/orders", method = "DELETE"', "", "confirm = true")}
${more.join("")}`;
  return v2({ "tools.toml": toml, ...files });
}

async function serve({ dir }) {
  const server = await startHttp(dir, [], ENV);
  return Object.assign(server, { [Symbol.asyncDispose]: server.stop });
}

test("each token is exchanged once, and only its own caller's calls use the result", async () => {
  using exchange = await startExchange();
  using api = await recordingApi();
  await using server = await serve(shop(api, exchange.auth));
  const tokens = { ada: await tokenFor("ada"), bob: await tokenFor("bob") };
  const keys = Array.from({ length: 20 }, (_, index) => (index % 2 ? "ada" : "bob"));
  await Promise.all(keys.map((key) => call(server, tokens[key], "orders", { key })));
  expect(exchange.requests).toHaveLength(2);
  expect(api.requests).toHaveLength(20);
  for (const { headers } of api.requests) expect(headers.authorization).toStartWith(`Bearer for-${headers["x-key"]}-`);
  expect(exchange.requests.map(({ body }) => Object.fromEntries(new URLSearchParams(body)))).toContainEqual({
    grant_type: "urn:ietf:params:oauth:grant-type:token-exchange",
    subject_token: tokens.ada,
    subject_token_type: "urn:ietf:params:oauth:token-type:access_token",
    requested_token_type: "urn:ietf:params:oauth:token-type:access_token",
    audience: "shop",
  });

  await call(server, await tokenFor("ada", { scope: "less" }));
  expect(sentBy(api).at(-1)).toBe("Bearer for-ada-3-of-the-exchange");
});

test("a refused exchange fails the call, sends nothing, shows no token and is not kept", async () => {
  let isRefusing = true;
  using exchange = await startExchange(({ subject_token }) =>
    isRefusing ? { status: 400, error: "invalid_request", error_description: `${ENV.SECRET} ${subject_token}` } : {},
  );
  using api = await recordingApi();
  await using server = await serve(shop(api, exchange.auth));
  const token = await tokenFor("ada");
  const refused = await call(server, token);
  expect(refused.isError).toBe(true);
  expect(textOf(refused)).toMatch(/HTTP 400 \(invalid_request: \*\*\*\w+\*\*\* \*\*\*caller's token\*\*\*/);
  expect([exchange.requests.length, api.requests.length]).toEqual([1, 0]);
  isRefusing = false;
  expect((await call(server, token)).isError).toBeFalsy();
});

test("an API that echoes a token does not show it, and a 401 gets one new exchange", async () => {
  using exchange = await startExchange();
  let status = 200;
  using api = await recordingApi(({ headers }, response) =>
    response.writeHead(status).end(JSON.stringify({ got: headers.authorization, key: headers["x-key"] })),
  );
  await using server = await serve(shop(api, exchange.auth));
  const token = await tokenFor("ada");
  expect(textOf(await call(server, token))).toBe('{"got":"Bearer ***token***"}');
  // Masking it here would tell bob that he has guessed ada's token.
  const key = "for-ada-1-of-the-exchange";
  expect(textOf(await call(server, await tokenFor("bob"), "orders", { key }))).toContain(key);
  status = 401;
  expect(textOf(await call(server, token))).toContain('401 Unauthorized.\n{"got":"Bearer ***token***"}');
  expect(sentBy(api).slice(2)).toEqual([`Bearer ${key}`, "Bearer for-ada-3-of-the-exchange"]);
  await until(() => server.stderr.includes('"api_status":401'));
  expect(server.stderr).not.toMatch(/of-the-exchange|eyJ/);
});

test("a call that waited for its confirmation exchanges the token that came with the answer", async () => {
  using exchange = await startExchange();
  using api = await recordingApi();
  await using server = await serve(shop(api, exchange.auth));
  const { inputRequests, requestState } = await call(server, await tokenFor("ada"), "erase");
  const inputResponses = { [Object.keys(inputRequests)[0]]: { action: "accept", content: { confirm: true } } };
  const newer = await tokenFor("ada", { jti: "2" });
  expect((await call(server, newer, "erase", {}, { requestState, inputResponses })).isError).toBeFalsy();
  expect(exchange.requests[0].body).toContain(newer);
});

test("without a caller or a token nothing is sent, and --as takes one from the environment", async () => {
  using exchange = await startExchange();
  using api = await recordingApi();
  const { dir } = shop(api, exchange.auth);
  const attempt = (env, ...flags) => run([TOOLKIT, "call", "orders", ...flags], { cwd: dir, env: { ...ENV, ...env } });
  const TOOLKIT_CALLER_TOKEN = await tokenFor("ada");
  expect((await attempt({ TOOLKIT_CALLER_TOKEN })).err).toContain("no caller is signed in");
  expect((await attempt({}, "--as", "ada")).err).toContain("TOOLKIT_CALLER_TOKEN");
  expect((await attempt({}, "--dry-run")).out).toContain("Bearer <the caller's token from");
  expect([exchange.requests, api.requests]).toEqual([[], []]);
  expect((await attempt({ TOOLKIT_CALLER_TOKEN }, "--as", "ada")).code).toBe(0);
  expect(sentBy(api)).toEqual(["Bearer for-ada-1-of-the-exchange"]);
});

test("a program's own authenticate can give the token to exchange", async () => {
  using exchange = await startExchange();
  using api = await recordingApi();
  const project = await openProject({ file: shop(api, exchange.auth.replace("${SECRET}", "x")).path("tools.toml") });
  const token = await tokenFor("ada");
  await using handler = mcpHandler(new BaseToolset(providerOf(project, {})), {
    auth: { issuer: issuer.url, url: api.url },
    authenticate: () => ({ id: "ada", token }),
    log: false,
  });
  using server = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: handler });
  await call({ url: `${server.url}mcp` }, "a session's key");
  expect(sentBy(api)).toEqual(["Bearer for-ada-1-of-the-exchange"]);
});

const HANDLER = `import type { CredentialsHandler } from "../generated/types.js";
export const open = () => ({ asked: 0 });
export const of: CredentialsHandler = async ({ id }, { state, signal }) => {
  signal.throwIfAborted();
  if (id === "eve") throw new Error("eve has no account");
  const key = id === "mal" ? "secret\\r\\nX-More: 1" : \`key-of-\${id}-\${++state.asked}\`;
  return { headers: { "X-Key": key, "X-Tenant": "acme-corporation" }, expiresIn: id === "bob" ? undefined : 600 };
};
`;
const withHandler = (api) => shop(api, '{ handler = "credentials::of" }', { "handlers/credentials.ts": HANDLER });

test("a handler's headers are kept for as long as it says, go before an argument's, and are masked", async () => {
  using api = await recordingApi(({ headers }, response) => response.end(`${headers["x-key"]} ${headers["x-tenant"]}`));
  await using server = await serve(withHandler(api));
  const [ada, bob] = [await tokenFor("ada"), await tokenFor("bob")];
  for (const token of [ada, bob, ada, bob])
    expect(textOf(await call(server, token, "orders", { key: "forged" }))).toBe("***X-Key*** acme-corporation");
  expect(sentBy(api, "x-key")).toEqual(["key-of-ada-1", "key-of-bob-2", "key-of-ada-1", "key-of-bob-3"]);
  expect(textOf(await call(server, await tokenFor("eve")))).toBe(
    "No credentials came from credentials::of: eve has no account.",
  );
  const broken = textOf(await call(server, await tokenFor("mal")));
  expect(broken).toContain('the header "X-Key" must be printable ASCII');
  expect(broken).not.toContain("secret");
  expect(api.requests).toHaveLength(4);
});

test("nothing is kept past the caller's own token", async () => {
  using api = await recordingApi();
  const files = withHandler(api);
  files.write("tools.toml", files.read("tools.toml") + shopTool("mine", 'path = "/"'));
  for (const exp of [1, 1, 4e9, 4e9])
    files.write(
      "tools.toml",
      `${files.read("tools.toml")}[[tool.example]]\ncaller = { id = "ada", claims.exp = ${exp} }\n`,
    );
  expect((await files.toolkit("test")).out).toContain("4 passed");
  expect(sentBy(api, "x-key")).toEqual(["key-of-ada-1", "key-of-ada-2", "key-of-ada-3", "key-of-ada-3"]);
});

test("at most 10,000 grants are kept", async () => {
  const grants = new Grants();
  let obtained = 0;
  const get = (key) => grants.get(key, async () => ({ headers: {}, hidden: [], until: Date.now() + 6e4 + obtained++ }));
  for (let count = 0; count <= 10_000; count++) await get(`${count}`);
  await get("1");
  expect(obtained).toBe(10_001);
  await get("0");
  expect(obtained).toBe(10_002);
});

test("check finds a missing handler, and generated code types it (slow)", async () => {
  using api = await recordingApi();
  const files = withHandler(api);
  await files.toolkit("gen", "--write");
  expect((await typeCheck(files.dir, "generated/handlers.ts")).all).toBe("");
  files.write("handlers/credentials.ts", "export const open = () => 1;\nexport const of = () => ({ token: 1 });\n");
  expect((await typeCheck(files.dir, "generated/handlers.ts")).all).toContain("CredentialsHandler");
  files.write("handlers/credentials.ts", "export const open = () => 1;\n");
  const missing = (await files.json("check")).findings.filter(({ code }) => code === "missing-handler");
  expect(missing).toMatchObject([
    { line: 10, detail: expect.stringContaining("of: CredentialsHandler = async (caller") },
  ]);
});

test("check refuses a caller's credentials where they cannot work", async () => {
  const files = v2(`[apis.a]
url = "\${URL}"
auth = { as_caller = true } #!
[apis.b]
url = "\${URL}"
auth = { handler = "c::of", bearer = "\${TOKEN}" } #!
[apis.c]
url = "\${URL}"
auth = { handler = "nowhere" } #!
query = { user = "\${caller.claims.email}" } #!
[sources.d]
url = "\${URL}"
auth = { handler = "c::of" } #!
headers = { X-User = "\${caller.claims.email}" } #!
[sources.e]
url = "\${URL}"
auth = { token_url = "\${URL}", client_id = "a", client_secret = "\${SECRET}", as_caller = true } #!
`);
  const lines = (await errorsOf(files)).map((error) => error.split(" ")[1]);
  expect(new Set(lines)).toEqual(new Set(markedLines(files)));
});

test("claims go into headers and a command's env exactly, or the call fails", async () => {
  using api = await recordingApi();
  const headers =
    'X-Mail = "<${caller.claims.email}>", X-Org = "${caller.claims.org.id}", X-Teams = "${caller.claims.https://a.example/teams}"';
  const files = v2(`[apis.shop]\nurl = "${api.url}"\nheaders = { ${headers} }
${shopTool("orders", 'path = "/"')}
${toolTable("mail", 'command = ["printenv", "MAIL"]', 'env = { MAIL = "${caller.claims.email}" }')}`);
  const attempt = (name, ...claims) =>
    files.toolkit("call", name, "--as", "ada", ...claims.flatMap((claim) => ["--claim", claim]));
  const others = ['org={"id":7}', 'https://a.example/teams=["a","b"]'];
  expect((await attempt("orders", "email=${HOME}", ...others)).all).toBe("{}\n");
  expect(api.requests[0].headers).toMatchObject({ "x-mail": "<${HOME}>", "x-org": "7", "x-teams": "a,b" });
  expect((await attempt("mail", "email=zoë")).out).toBe("zoë\n");
  expect((await attempt("orders", ...others)).err).toContain("sends ${caller.claims.email}, which the caller lacks");
  for (const wrong of ["email=zoë", "email=a\nb", 'email=["a,b"]', 'email={"a":1}'])
    expect((await attempt("orders", wrong, ...others)).err).toContain("cannot put the caller's email");
  expect(api.requests).toHaveLength(1);
});

test("a built server exchanges tokens and has its credentials handler (slow)", async () => {
  using exchange = await startExchange();
  using api = await recordingApi();
  const own = toolTable("own", `http = { url = "${api.url}", auth = { handler = "credentials::of" } }`);
  const files = shop(api, exchange.auth, { "handlers/credentials.ts": HANDLER }, own);
  await files.toolkit("gen", "--write");
  expect((await files.toolkit("build")).code).toBe(0);
  files.write("handlers/credentials.ts", "");
  const [bin] = Object.values(JSON.parse(files.read("dist/shop/package.json")).bin);
  const server = start(["node", files.path(`dist/shop/${bin}`), "--http", "0"], { env: { ...process.env, ...ENV } });
  server.url = await until(() => /serving .* on (\S+)/.exec(server.stderr)?.[1]);
  for (const name of ["orders", "own"]) await call(server, await tokenFor("ada"), name);
  await server.stop();
  expect(api.requests).toMatchObject([
    { headers: { authorization: "Bearer for-ada-1-of-the-exchange" } },
    { headers: { "x-key": "key-of-ada-1" } },
  ]);
});
