// The names under .test exist only for the proxy that these tests open, which takes them to loopback.
import { afterAll, describe, expect, test } from "bun:test";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { proxyFor } from "../../lib/system/proxy/rules.ts";
import { shipped } from "../support/built.ts";
import { BIN, has, project, REPO, run, TOOLKIT, toolTable } from "../support/cli.ts";
import { connect as connectClient, textOf } from "../support/servers.ts";

const P = "http://proxy.test:3128/";

test.each([
  ["http://a.test", { HTTP_PROXY: P }, P],
  ["https://a.test", { HTTP_PROXY: P }, undefined],
  ["https://a.test", { HTTPS_PROXY: "proxy.test:3128" }, P],
  ["http://a.test", { http_proxy: P, HTTP_PROXY: "http://other.test" }, P],
  ["http://a.test", { http_proxy: "", HTTP_PROXY: P }, P],
  ["https://a.test", { ALL_PROXY: P }, P],
  ["https://a.test", { ALL_PROXY: "socks5://proxy.test" }, undefined],
  ...["localhost", "app.localhost", "127.8.0.1", "[::1]", "[::ffff:127.0.0.1]", "0.0.0.0"].map((host) => [
    `http://${host}:8080`,
    { HTTP_PROXY: P },
    undefined,
  ]),
  ["http://127.0.0.1.test", { HTTP_PROXY: P }, P],
  ["data:text/plain,a", { ALL_PROXY: P }, undefined],
])("%s with %j goes through %p", (url, env, proxy) => {
  expect(proxyFor(new URL(url), env)?.href).toBe(proxy);
});

test.each([
  ["*", "a.test", true],
  ["b.test, A.test", "api.a.test", true],
  [".a.test", "a.test", true],
  ["*.a.test", "api.a.test.", true],
  ["a.test", "nota.test", false],
  ["a.test:80", "a.test", true],
  ["a.test:8080", "a.test", false],
  [" , ", "a.test", false],
  ["192.0.2.0/24", "192.0.2.7", true],
  ["192.0.2.0/30 2.7 192.0.2.7/99", "192.0.2.7", false],
  ["2001:db8::/32", "[2001:db8::7]", true],
  ["[2001:db8::7]:80", "[2001:db8::7]", true],
  ["2001:db8::7", "[2001:db8:0::7]", true],
])("NO_PROXY=%s spares %s: %p", (NO_PROXY, host, isSpared) => {
  expect(proxyFor(new URL(`http://${host}`), { HTTP_PROXY: P, NO_PROXY }) === undefined).toBe(isSpared);
});

test("a proxy that cannot be used is named, and its password is not", () => {
  expect(() => proxyFor(new URL("https://a.test"), { HTTPS_PROXY: "socks5://me:word@proxy.test" })).toThrow(
    /^HTTPS_PROXY must be an http\(s\) URL, such as http:\/\/proxy:3128\.$/,
  );
});

describe.if(has("openssl", "the tests of a real proxy"))("a real proxy", async () => {
  const keys = project();
  await run(
    [
      ...["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"],
      ...[
        "-keyout",
        "key.pem",
        "-out",
        "cert.pem",
        "-subj",
        "/CN=shop.test",
        "-addext",
        "subjectAltName=DNS:shop.test",
      ],
    ],
    { cwd: keys.dir },
  );
  const LOGIN = `Basic ${btoa("me:p@ss")}`;
  const answerAs = (route) => async (request, response) => {
    const { pathname } = new URL(request.url, "http://shop.test");
    const body = await text(request);
    const isLoginRight = request.headers["proxy-authorization"] === (route === "proxy" ? LOGIN : undefined);
    if (!isLoginRight) response.writeHead(407).end();
    else if (pathname === "/moved") response.writeHead(303, { Location: "https://shop.test/end" }).end();
    else if (pathname === "/token") response.end(`{"access_token":"by-${route}"}`);
    else if (pathname !== "/silent") {
      const said = [route, request.method, pathname, body, request.headers.authorization?.length];
      response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipSync(said.filter(Boolean).join(" ")));
    }
  };
  const near = createServer(answerAs("direct"));
  const far = createTlsServer({ key: keys.read("key.pem"), cert: keys.read("cert.pem") }, answerAs("tunnel"));
  const proxy = createServer(answerAs("proxy")).on("connect", ({ url, headers }, socket) => {
    socket.on("error", () => {});
    if (url === "barred.test:443" || headers["proxy-authorization"] !== LOGIN)
      return socket.end("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
    const onward = connect(far.address().port, "127.0.0.1").on("error", () => socket.destroy());
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(onward).pipe(socket);
  });
  for (const server of [near, far, proxy]) await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => {
    for (const server of [near, far, proxy]) server.close().closeAllConnections();
  });

  const address = `http://me:p%40ss@127.0.0.1:${proxy.address().port}`;
  const env = {
    ...{ http_proxy: address, https_proxy: address, no_proxy: "spared.test" },
    ...{ PATH: process.env.PATH, NODE_EXTRA_CA_CERTS: keys.path("cert.pem"), SECRET: "a-secret" },
  };
  const oauth = 'auth = { token_url = "https://shop.test/token", client_id = "id", client_secret = "${SECRET}" }';
  const rows = [
    ["plain", 'http = { url = "http://shop.test/a", body = { n = 1 } }', 'proxy POST /a {"n":1}'],
    ["secure", `http = { url = "https://shop.test/b", ${oauth} }`, `tunnel GET /b ${"Bearer by-tunnel".length}`],
    ["near", `http = { url = "http://127.0.0.1:${near.address().port}/c" }`, "direct GET /c"],
    ["forged", 'http = { url = "https://other.test/" }', "its TLS certificate was not accepted"],
    ["barred", 'http = { url = "https://barred.test/" }', "the proxy opened no tunnel to it"],
    ["silent", 'http = { url = "https://shop.test/silent" }\ntimeout_ms = 300', "timed out"],
    ["own", 'handler = "h::own"', "tunnel GET /end, direct GET /d"],
    [
      "child",
      'command = ["printenv", "https_proxy", "NO_PROXY", "NODE_EXTRA_CA_CERTS"]',
      `:${proxy.address().port}\nspared.test,localhost,127.0.0.1,::1\n${keys.path("cert.pem")}`,
    ],
  ];
  const files = {
    "tools.toml": rows.map(([name, way]) => toolTable(name, way)).join(""),
    "handlers/h.ts": `const get = async (url, init) => (await fetch(url, init)).text();
export const own = async () =>
  [await get("http://shop.test/moved", { method: "POST", body: "x" }), await get("http://localhost:${near.address().port}/d")].join(", ");`,
  };
  const source = project({ ...files, "tools.toml": `schema_version = "v2"\n${files["tools.toml"]}` });

  async function expectEveryRoute(target, skipped) {
    await using client = await connectClient("2.x", { cwd: source.dir, env, ...target });
    for (const [name, , expected] of rows.filter(([name]) => name !== skipped))
      expect(textOf(await client.call(name, {})), name).toContain(expected);
  }

  test("is used by serve", () => expectEveryRoute({ command: TOOLKIT, args: ["serve"] }));

  test("is used alike by a built server, on Node and on Bun (slow)", async () => {
    const { file } = await shipped(files);
    for (const command of ["node", `${BIN}/bun`]) await expectEveryRoute({ command, args: [file] });
  });

  test("is used alike by the library on Node, which leaves a handler's own fetch alone (slow)", async () => {
    await source.toolkit("gen", "--write");
    source.write(
      "main.ts",
      `import { serveMcp, Toolset } from "${REPO}/lib/index.ts";
import * as generated from "./generated/handlers.ts";
await serveMcp(Toolset.fromGenerated(generated), { stdio: true });`,
    );
    await run([`${BIN}/bun`, "build", "main.ts", "--target=node", "--outfile=main.mjs"], { cwd: source.dir });
    await expectEveryRoute({ command: "node", args: ["main.mjs"] }, "own");
  });
});
