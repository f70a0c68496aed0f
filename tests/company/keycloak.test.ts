import { expect, test } from "bun:test";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRemoteJWKSet, jwtVerify } from "jose";
import { ask, bearer } from "../auth/shop.ts";
import { REPO, until } from "../support/cli.ts";
import { collector } from "../support/collector.ts";
import { v2 } from "../support/files.ts";
import { shopTool } from "../support/rest.ts";
import { recordingApi, startHttp, textOf } from "../support/servers.ts";
import { freePorts, startValkey } from "../support/valkey.ts";
import { startService } from "./service.ts";

const HOME = join(REPO, "dist/keycloak");
const SECRET = "the-clients-secret";
const PEOPLE = ["ada", "bob"];

const audience = (client) => ({
  name: client,
  protocol: "openid-connect",
  protocolMapper: "oidc-audience-mapper",
  config: { "included.client.audience": client, "access.token.claim": "true" },
});

/** People sign in to `host`, whose tokens are for `toolkit`, which may exchange them for tokens for `shop`. */
const REALM = {
  realm: "acme",
  enabled: true,
  accessTokenLifespan: 1800,
  clients: [
    { clientId: "host", publicClient: true, directAccessGrantsEnabled: true, protocolMappers: [audience("toolkit")] },
    {
      clientId: "toolkit",
      secret: SECRET,
      attributes: { "standard.token.exchange.enabled": "true" },
      protocolMappers: [audience("shop")],
    },
    { clientId: "shop" },
    { clientId: "payroll" },
  ],
  users: PEOPLE.map((name) => ({
    username: name,
    firstName: name,
    lastName: name,
    email: `${name}@example.com`,
    enabled: true,
    credentials: [{ type: "password", value: `${name}-password` }],
  })),
};

async function startKeycloak() {
  const [port] = await freePorts(1);
  const origin = `http://127.0.0.1:${port}`;
  mkdirSync(join(HOME, "data/import"), { recursive: true });
  writeFileSync(join(HOME, "data/import/acme-realm.json"), JSON.stringify(REALM));
  // Without health and metrics, it opens no management port.
  const flags = `--http-host 127.0.0.1 --http-port ${port} --hostname ${origin} --cache local --db dev-mem --health-enabled false --metrics-enabled false --import-realm`;
  const url = `${origin}/realms/acme`;
  const env = { ...process.env, JAVA_OPTS_APPEND: "-XX:TieredStopAtLevel=1" };
  return Object.assign(await startService([join(HOME, "bin/kc.sh"), "start-dev", ...flags.split(" ")], url, { env }), {
    url,
    tokenUrl: `${url}/protocol/openid-connect/token`,
  });
}

async function signIn({ tokenUrl }, username) {
  const form = { grant_type: "password", client_id: "host", username, password: `${username}-password` };
  return (await (await fetch(tokenUrl, { method: "POST", body: new URLSearchParams(form) })).json()).access_token;
}

test("two people reach an API with tokens of their own, each from one exchange, and no token shows", async () => {
  await using valkey = await startValkey("--rdbcompression", "no");
  await using keycloak = await startKeycloak();
  using exchanges = await recordingApi(async ({ headers: { authorization }, body }, response) => {
    const request = { method: "POST", headers: { authorization }, body: new URLSearchParams(body) };
    const answer = await fetch(keycloak.tokenUrl, request);
    response.writeHead(answer.status).end(await answer.text());
  });
  const keys = createRemoteJWKSet(new URL(`${keycloak.url}/protocol/openid-connect/certs`));
  const stored = [];
  using api = await recordingApi(async ({ url, headers }, response) => {
    // A job leaves the store when it ends.
    if (url === "/job") for (const key of valkey.cli("KEYS", "*").split("\n")) stored.push(valkey.cli("DUMP", key));
    const token = headers.authorization.slice("Bearer ".length);
    const { payload } = await jwtVerify(token, keys, { issuer: keycloak.url, audience: "shop" });
    response.end(
      JSON.stringify({ user: payload.preferred_username, via: payload.azp, mail: headers["x-mail"], token }),
    );
  });
  const auth = (name) =>
    `auth = { token_url = "${exchanges.url}", client_id = "toolkit", client_secret = "\${SECRET}", audience = "${name}", as_caller = true }`;
  const { dir } = v2(`[server]
name = "shop"
[server.auth]
issuer = "${keycloak.url}"
audience = "toolkit"
id_claim = "preferred_username"
[apis.shop]
url = "${api.url}"
headers = { X-Mail = "\${caller.claims.email}" }
${auth("shop")}
${shopTool("me", 'path = "/me"')}
${shopTool("job", 'path = "/job"', "", "task = true")}
${shopTool("salary", `path = "/salary", ${auth("payroll")}`)}`);
  using telemetry = await collector();
  const server = await startHttp(dir, ["--store", valkey.url], {
    SECRET,
    TOOLKIT_SECRET: "a long secret that seals the tokens of jobs",
    ...telemetry.env,
  });
  await until(async () => (await fetch(new URL("/readyz", server.url))).ok);
  const tokens = { ada: await signIn(keycloak, "ada"), bob: await signIn(keycloak, "bob") };
  const call = async (user, name) =>
    textOf((await ask(server.url, bearer(tokens[user]), "tools/call", { name })).result);
  const answerTo = (user) =>
    JSON.stringify({ user, via: "toolkit", mail: `${user}@example.com`, token: "***token***" });

  const callers = PEOPLE.flatMap((user) => Array(100).fill(user));
  expect(await Promise.all(callers.map((user) => call(user, "me")))).toEqual(callers.map(answerTo));
  expect(exchanges.requests).toHaveLength(2);
  expect(await call("bob", "job")).toBe(answerTo("bob"));

  const refusal = await call("ada", "salary");
  expect(refusal).toMatch(/^No token came from .* HTTP 400/);
  expect(api.requests).toHaveLength(201);

  const exchanged = new Set(api.requests.map(({ headers }) => headers.authorization.slice("Bearer ".length)));
  expect(exchanged.size).toBe(2);
  expect(exchanged.isDisjointFrom(new Set(Object.values(tokens)))).toBe(true);
  await server.stop();
  const spans = telemetry.requests.map(({ body }) => body);
  const written = [refusal, server.stderr, ...spans, ...stored].join("\n");
  for (const sign of ['"api_status":200', "tools/call"]) expect(written).toContain(sign);
  expect(stored.join()).toContain("sealedToken");
  for (const token of [...exchanged, ...Object.values(tokens)]) expect(written).not.toContain(token.split(".")[2]);
});
