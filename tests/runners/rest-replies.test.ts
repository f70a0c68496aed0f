import { expect, test } from "bun:test";
import { join } from "node:path";
import { project, TOOLKIT, toolTable, typeCheck } from "../support/cli.ts";
import { callIn, shop, shopTool } from "../support/rest.ts";
import { recordingApi, session, textOf } from "../support/servers.ts";

const BYTES = Buffer.from([0x89, 0, 0xff, 1]);
const IDS = 'output_schema = { type = "object", required = ["ids"], properties.ids.type = "array" }';

test("a reply is text, an image, audio or a resource, by its type and its bytes", async () => {
  const resource = (mimeType, bytes) => ({
    type: "resource",
    resource: { uri: expect.stringMatching(/^toolkit:/), mimeType, blob: Buffer.from(bytes).toString("base64") },
  });
  const cases = [
    ["Image/PNG; q=1", BYTES, { type: "image", mimeType: "image/png", data: BYTES.toString("base64") }],
    ["audio/wav", "RIFF", { type: "audio", mimeType: "audio/wav", data: btoa("RIFF") }],
    ["application/pdf", "%PDF-1.4", resource("application/pdf", "%PDF-1.4")],
    ["application/zip", "PK\x03\x04", resource("application/zip", "PK\x03\x04")],
    ["text/plain", BYTES, resource("text/plain", BYTES)],
    ["", BYTES, resource("application/octet-stream", BYTES)],
    ["application/octet-stream", "a,b\n", { type: "text", text: "a,b\n" }],
    ["image/svg+xml", "<svg/>", { type: "text", text: "<svg/>" }],
    ["text/plain", "\x1b[1m", { type: "text", text: "\x1b[1m" }],
    ["application/json", "", { type: "text", text: "HTTP 200 OK" }],
  ];
  using api = await recordingApi(({ url }, response) => {
    const [type, body] = cases[url.split("=")[1]] ?? ["image/png", Buffer.alloc(7 * 1024 * 1024)];
    response.writeHead(200, { "content-type": type }).end(body);
  });
  await using server = await session(shop(api.url, shopTool("t", 'path = "/", query.n = "{n}"', "n = {}")).dir);
  for (const [n, [, , block]] of cases.entries()) expect((await server.call("t", { n })).content).toEqual([block]);
  expect(textOf(await server.call("t", { n: "large" }))).toContain("over the limit of 8 MiB once it is in base64");
});

test("a reply that cannot meet the output schema says that the request succeeded (slow)", async () => {
  using api = await recordingApi(({ url }, response) =>
    url === "/empty" ? response.writeHead(204).end() : response.writeHead(200, { "content-type": "a/b" }).end(BYTES),
  );
  const p = shop(
    api.url,
    shopTool("empty", 'method = "DELETE", path = "/empty"', "", IDS),
    shopTool("picked", 'path = "/empty"', "", 'pick = "a"'),
    shopTool("bytes", 'path = "/bytes"', "", 'pick = "a"'),
  );
  expect((await callIn(p, "empty")).err).toContain("succeeded with HTTP 204 No Content, but gave no body");
  expect((await callIn(p, "picked")).out).toBe("HTTP 204 No Content\n");
  expect((await callIn(p, "bytes")).err).toContain("but gave bytes (a/b), and pick needs JSON.");
});

test("shown headers follow the body, are masked, outlast the size limit and are in errors", async () => {
  using api = await recordingApi(({ url }, response) =>
    response
      .writeHead(url.startsWith("/busy") ? 429 : 200, { link: `<${url}&page=2>`, "retry-after": "30", etag: "1" })
      .end(JSON.stringify({ ids: [1], pad: "x".repeat(1000) })),
  );
  const http = (path) => `path = "${path}", show_headers = ["Link", "X-Absent"]`;
  const p = shop(
    api.url,
    'query.key = "${KEY}"',
    shopTool("picked", http("/"), "", 'pick = "{ids: ids}"', "max_response_tokens = 50", IDS),
    shopTool("cut", http("/"), "", "max_response_tokens = 50"),
    shopTool("busy", http("/busy")),
  );
  await using server = await session(p.dir, [], { env: { KEY: "k-123" } });
  const link = "Link: </?key=***KEY***&page=2>";
  expect(await server.call("picked")).toMatchObject({
    structuredContent: { ids: [1] },
    content: [{ text: '{"ids":[1]}' }, { text: link }],
  });
  expect(textOf(await server.call("cut"))).toStartWith(`${link}\n{"ids"`);
  expect(textOf(await server.call("busy"))).toContain(
    "Requests.\nRetry-After: 30\nLink: </busy?key=***KEY***&page=2>\n{",
  );
});

test("pick trims the result of a handler, a command and a source, before the size limit (slow)", async () => {
  const whole = { items: [1, 2].map((id) => ({ id, pad: "x".repeat(1000) })) };
  const lines = ['pick = "{ids: items[].id}"', "max_response_tokens = 50", IDS];
  const p = project({
    "whole.json": JSON.stringify(whole),
    "handlers/h.ts": `import type { Handler } from "../generated/types.ts";
      export const whole: Handler<"handler"> = () => (${JSON.stringify(whole)});`,
    "inner.toml": [
      toolTable("text", 'command = ["cat", "whole.json"]'),
      toolTable("structured", 'command = ["cat", "whole.json"]', 'output_schema = { type = "object" }'),
    ].join(""),
    "tools.toml": [
      `schema_version = "v2"\n[sources.inner]\ncommand = ["${TOOLKIT}", "serve", "--file", "inner.toml"]`,
      toolTable("handler", 'handler = "h::whole"', ...lines),
      toolTable("command", 'command = ["cat", "whole.json"]', ...lines),
      ...["text", "structured"].map((name) => toolTable(name, 'source = "inner"', ...lines)),
    ].join(""),
  });
  await using server = await session(p.dir);
  for (const name of ["handler", "command", "text", "structured"]) {
    const { content, structuredContent } = await server.call(name);
    expect([content, structuredContent]).toEqual([[{ type: "text", text: '{"ids":[1,2]}' }], { ids: [1, 2] }]);
  }
  await p.toolkit("gen", "--write");
  expect((await typeCheck(p.dir, "--allowImportingTsExtensions", join("handlers", "h.ts"))).all).toBe("");
  expect((await callIn(p, "command", {}, { flags: ["--dry-run"] })).out).toEndWith("\npick: {ids: items[].id}\n");
});

test.each([
  ["a.b", '{"a":{"b":"text"}}', "text\n"],
  ["missing", "{}", "null\n"],
  ["constructor", "{}", "null\n"],
  ["[].id", '[{"id":9007199254740993},{"id":1.25000000000000001}]', '["9007199254740993","1.25000000000000001"]\n'],
  ["a", '{"b":"\\\\","a":"\\" 9007199254740993"}', '" 9007199254740993\n'],
  ["a", "<html>k-123", "t ran, but pick needs JSON, and it gave: <html>***KEY***\n"],
  ["length(a)", '{"a":1}', expect.stringMatching(/^t ran, but its pick failed: .*length\(\)/)],
])("pick %s of %s", async (pick, body, expected) => {
  using api = await recordingApi((_request, response) => response.end(body));
  const p = shop(api.url, 'auth.bearer = "${KEY}"', shopTool("t", 'path = "/"', "", `pick = "${pick}"`));
  expect((await callIn(p, "t", {}, { env: { KEY: "k-123" } })).all).toEqual(expected);
});

test("what is picked is held to the output schema, and an error is not picked from", async () => {
  using api = await recordingApi(({ url }, response) => response.writeHead(Number(url.slice(1))).end('{"ids":1}'));
  const p = shop(
    api.url,
    ...[200, 404].map((code) => shopTool(`t${code}`, `path = "/${code}"`, "", 'pick = "@"', IDS)),
  );
  expect((await callIn(p, "t200")).err).toContain("gave invalid output");
  expect((await callIn(p, "t404")).err).toEndWith('404 Not Found.\n{"ids":1}\n');
});

test.each([
  [500, { "content-type": "image/png" }, BYTES, "Internal Server Error.\n<4 bytes of image/png>\n"],
  [400, { "content-type": "text/plain" }, Buffer.from("key", "utf16le"), "Bad Request.\n<6 bytes of text/plain>\n"],
  [400, { "content-type": "text/plain; charset=utf-16le" }, Buffer.from("key", "utf16le"), "Bad Request.\nkey\n"],
  [302, {}, "", "gave HTTP 302 Found.\n"],
])("an error of %d with %j says no more than it knows", async (status, headers, body, ending) => {
  using api = await recordingApi((_request, response) => response.writeHead(status, headers).end(body));
  expect((await callIn(shop(api.url, shopTool("a", 'path = "/"')), "a")).err).toEndWith(ending);
});

test("call says what a reply of bytes is, and how to get it", async () => {
  using api = await recordingApi((_request, response) =>
    response.setHeader("Content-Type", "application/zip").end(BYTES),
  );
  expect((await callIn(shop(api.url, shopTool("a", 'path = "/"')), "a")).out).toEndWith(
    ", application/zip, 4 bytes; --format json has the data]\n",
  );
});
