import { expect, test } from "bun:test";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { anyText } from "../support/awkward.ts";
import { SEED } from "../support/cli.ts";
import { callIn, shop, shopTool } from "../support/rest.ts";
import { recordingApi, session, textOf } from "../support/servers.ts";

const BASE64 = '{ type = "string", contentEncoding = "base64" }';
const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_item, index) => index));
const DRY = { flags: ["--dry-run"] };

/** Keeps each body as bytes. */
async function byteApi() {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ method: request.method, type: request.headers["content-type"], bytes: await buffer(request) });
    response.end("{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, requests, [Symbol.dispose]: () => server.close() };
}

const partsOf = ({ bytes, type }) => new Response(bytes, { headers: { "content-type": type } }).formData();

test("an API gives its address, headers and query, and a tool's own go first", async () => {
  using api = await recordingApi();
  const p = shop(
    "${SHOP}",
    'headers = { Accept = "application/json", X-Team = "a" }\nquery = { key = "${KEY}", v = 1 }\nauth.bearer = "${KEY}"',
    shopTool("plain", 'path = "/orders"'),
    shopTool("own", 'path = "/orders?v=2", headers = { x-team = "b", authorization = "Other ${KEY}" }'),
  );
  const env = { SHOP: `${api.url}/v1/`, KEY: "k-123" };
  for (const name of ["plain", "own"]) await callIn(p, name, {}, { env });
  expect(api.requests).toMatchObject([
    { url: "/v1/orders?key=k-123&v=1", headers: { "x-team": "a", authorization: "Bearer k-123" } },
    {
      url: "/v1/orders?v=2&key=k-123",
      headers: { accept: "application/json", "x-team": "b", authorization: "Other k-123" },
    },
  ]);
});

test("each style spells an array and an object as OpenAPI does, in a query and in a form", async () => {
  using api = await recordingApi();
  const [list, object] = [["blue", "black"], { R: 100, G: 200 }];
  const cases = [
    ["none", list, "color=blue&color=black"],
    ["none", { R: 1 }, "color=%7B%22R%22%3A1%7D"],
    ["repeat", list, "color=blue&color=black"],
    ["repeat", { ...object, B: [1, 2], A: null }, "R=100&G=200&B=1&B=2"],
    ["comma", ["a,b", null, "c&d"], "color=a%2Cb,c%26d"],
    ["comma", object, "color=R,100,G,200"],
    ["comma", undefined, ""],
    ["space", list, "color=blue%20black"],
    ["space", "one text", "color=one%20text"],
    ["space", object, "color=R%20100%20G%20200"],
    ["pipe", list, "color=blue%7Cblack"],
    ["deep", object, "color%5BR%5D=100&color%5BG%5D=200"],
    ["deep", { a: [{ b: true }], c: null }, "color%5Ba%5D%5B0%5D%5Bb%5D=true"],
    ["deep", undefined, ""],
  ];
  const tools = [...new Set(cases.map(([style]) => style))].map((style) => {
    const styles = style === "none" ? "" : `, styles.color = "${style}"`;
    return shopTool(style, `path = "/", query.color = "{c}", form.color = "{c}"${styles}`, "c = {}");
  });
  await using server = await session(shop(api.url, ...tools).dir);
  for (const [style, c] of cases) await server.call(style, { c });
  expect(api.requests.map(({ url, body }) => [url.replace(/^\/\??/, ""), body])).toEqual(
    cases.map(([, , text]) => [text, text]),
  );
  for (const [style, item] of [
    ["space", "a b"],
    ["pipe", "a|b"],
  ])
    expect(textOf(await server.call(style, { c: [item] }))).toContain(`with a ${style} between its items`);
});

test("an object's keys cannot overrule a parameter that the file sets", async () => {
  using api = await recordingApi();
  const http = 'path = "/?tenant=1", query.filter = "{filter}", styles.filter = "repeat"';
  await using server = await session(shop(api.url, 'query.key = "k"', shopTool("t", http, "filter = {}")).dir);
  for (const key of ["key", "tenant", "Tenant[]"])
    expect(textOf(await server.call("t", { filter: { [key]: "2" } }))).toContain("which is another parameter's");
  await server.call("t", { filter: { "a&tenant": "2" } });
  expect(api.requests.map(({ url }) => url)).toEqual(["/?tenant=1&key=k&a%26tenant=2"]);
});

test("a form and parts have their own type, though the API gives another", async () => {
  using api = await byteApi();
  const p = shop(
    api.url,
    'headers.content-type = "application/json"',
    shopTool("form", 'path = "/", form = { a = "{a}", absent = "{b}", n = 1 }', "a = {}, b = {}"),
    shopTool("parts", 'path = "/", multipart.a = 1'),
  );
  await callIn(p, "form", { a: "x y&${HOME}" });
  await callIn(p, "parts");
  const [form, parts] = api.requests;
  expect([form.method, form.type, String(form.bytes)]).toEqual([
    "POST",
    "application/x-www-form-urlencoded",
    "a=x%20y%26%24%7BHOME%7D&n=1",
  ]);
  expect([...(await partsOf(parts))]).toEqual([["a", "1"]]);
  expect((await callIn(p, "form", { a: 1 }, DRY)).out).toBe(
    `POST ${api.url}/\nContent-Type: application/x-www-form-urlencoded\n\na=1&n=1\n`,
  );
});

test("multipart sends fields, JSON and files, and a dry run counts the bytes", async () => {
  using api = await byteApi();
  const p = shop(
    api.url,
    shopTool(
      "t",
      `path = "/", multipart = { tag = "{tags}", meta = "{meta}", ids = { content = "{ids}", type = "application/json" }, ${[
        'file = { content = "{file}", filename = "{name}", type = "image/png" }',
        'more = { content = "{files}", filename = "{names}" }',
        'bare = "{bare}"',
      ].join(", ")} }`,
      `tags = {}, meta = {}, ids = {}, name = {}, names = {}, file = ${BASE64}, bare = ${BASE64}, files.items = ${BASE64}`,
    ),
  );
  const args = { tags: ["a", "b"], meta: { a: 1 }, ids: [1, 2], file: EVERY_BYTE.toString("base64"), name: "é.png" };
  await callIn(p, "t", { ...args, files: ["MQ==", "Mg"], names: ["1.txt", "2.txt"], bare: "Mw==" });
  const parts = await partsOf(api.requests[0]);
  expect([parts.getAll("tag"), parts.get("meta"), parts.get("ids")]).toEqual([["a", "b"], '{"a":1}', "[1,2]"]);
  const files = [parts.get("file"), ...parts.getAll("more"), parts.get("bare")];
  expect(await Promise.all(files.map(async (file) => [file.name, Buffer.from(await file.arrayBuffer())]))).toEqual([
    ["é.png", EVERY_BYTE],
    ["1.txt", Buffer.from("1")],
    ["2.txt", Buffer.from("2")],
    ["bare", Buffer.from("3")],
  ]);
  const { out } = await callIn(p, "t", { meta: args.meta, file: args.file }, DRY);
  expect(out.replaceAll(/toolkit-[\w-]{36}/g, "B").split("\n")).toEqual([
    `POST ${api.url}/`,
    "Content-Type: multipart/form-data; boundary=B",
    "",
    "--B",
    'Content-Disposition: form-data; name="meta"',
    "Content-Type: application/json",
    "",
    '{"a":1}',
    "--B",
    'Content-Disposition: form-data; name="file"; filename="file"',
    "Content-Type: image/png",
    "",
    "<256 bytes>",
    "--B--",
    "",
  ]);
});

test("no argument adds a part, a part's header or a form's key (slow)", async () => {
  using api = await byteApi();
  const p = shop(
    api.url,
    shopTool("parts", 'path = "/", multipart.f = { content = "{a}", filename = "{b}" }', "a = {}, b = {}"),
    shopTool("typed", 'path = "/", multipart.f = { content = "x", type = "{a}" }', "a = {}"),
    shopTool("form", 'path = "/", form.f = "{a}"', "a = {}"),
  );
  await using server = await session(p.dir);
  const text = fc
    .oneof(anyText, fc.constantFrom('"; name="g', "a\r\nX: 1\r\n\r\n", "a\nb", "\\", "&g=1", "/etc/hostname"))
    .filter((each) => each.isWellFormed());
  await fc.assert(
    fc.asyncProperty(text, text, async (a, b) => {
      await server.call("parts", { a, b });
      await server.call("form", { a });
      const [parts, form] = api.requests.splice(0);
      const [[name, file], ...others] = await partsOf(parts);
      expect([name, Buffer.from(await file.arrayBuffer()), others]).toEqual(["f", Buffer.from(a), []]);
      expect(String(parts.bytes)).toMatch(
        /^--.*\r\nContent-Disposition: form-data; name="f"; filename="[^"\r\n]+"\r\n\r\n/,
      );
      expect([...new URLSearchParams(String(form.bytes))]).toEqual([["f", a]]);
    }),
    { seed: SEED, numRuns: 150 },
  );
  expect(textOf(await server.call("typed", { a: "a/b\r\nX: 1" }))).toContain("was refused");
});

test("a raw body is sent as it stands, and base64 as its bytes", async () => {
  using api = await byteApi();
  const p = shop(
    api.url,
    '[schemas.file]\ntype = "string"\ncontentEncoding = "base64"',
    shopTool("text", 'path = "/", raw = "a,b\\n{row}{gap}", headers.Content-Type = "text/csv"', "row = {}, gap = {}"),
    shopTool(
      "bytes",
      'method = "PUT", path = "/", raw = "{file}", headers.Content-Type = "image/png"',
      'file = { "$ref" = "#/schemas/file" }',
    ),
    shopTool("form", 'path = "/", form.file = "{file}"', `file = ${BASE64}`),
    shopTool("json", 'path = "/", body.file = "{file}"', `file = ${BASE64}`),
  );
  await using server = await session(p.dir);
  await server.call("text", { row: "é,{gap}" });
  const spellings = [EVERY_BYTE.toString("base64").replace(/.{76}/g, "$&\r\n"), EVERY_BYTE.toString("base64url")];
  for (const file of [...spellings, undefined]) await server.call("bytes", { file });
  await server.call("form", { file: "AP9hJg==" });
  await server.call("json", { file: "MQ==" });
  for (const file of ["data:image/png;base64,MQ==", "not base64!", "M"])
    expect(textOf(await server.call("bytes", { file }))).toContain("must be base64");
  expect(api.requests.map(({ method, type, bytes }) => [method, type, bytes])).toEqual([
    ["POST", "text/csv", Buffer.from("a,b\né,{gap}")],
    ["PUT", "image/png", EVERY_BYTE],
    ["PUT", "image/png", EVERY_BYTE],
    ["PUT", "image/png", Buffer.alloc(0)],
    ["POST", "application/x-www-form-urlencoded", Buffer.from("file=%00%FFa%26")],
    ["POST", "application/json", Buffer.from('{"file":"MQ=="}')],
  ]);
  expect((await callIn(p, "bytes", { file: "MQ==" }, DRY)).out).toEndWith("Content-Type: image/png\n\n<1 byte>\n");
});

test("check warns of a default that a PATCH would send in a form", async () => {
  const http = 'method = "PATCH", path = "/", form.a = "{a}"';
  const p = shop("${SHOP}", shopTool("t", http, 'a = { type = "string", default = "x" }'));
  expect((await p.toolkit("check")).all).toContain("patch-default");
});
