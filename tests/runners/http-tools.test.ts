import { expect, test } from "bun:test";
import fc from "fast-check";
import { anyText } from "../support/awkward.ts";
import { project, run, SEED, TOOLKIT, toolTable } from "../support/cli.ts";
import { recordingApi, session, textOf } from "../support/servers.ts";

const INPUT =
  'input_schema = { type = "object", required = ["id"], properties = { id = { type = "string" }, q = {}, h = {}, n = {} } }';

const tool = (http, ...lines) => project(toolTable("t", INPUT, ...lines, `[tool.http]\n${http}`));
const call = (p, env, args, ...flags) =>
  run([TOOLKIT, "call", "t", "--args", JSON.stringify(args), ...flags], { cwd: p.dir, env });

test("path, query, header and body slots, and the dry run that shows them", async () => {
  using api = await recordingApi((_request, response) => response.end('{"ok":true}'));
  const p = tool(
    `method = "PUT"\nurl = "\${BASE}/items/{id}"\nquery = { tag = "{q}", absent = "{h}", fixed = 1 }
    headers = { Authorization = "Bearer \${KEY}", X-Absent = "{h}" }\nbody = { n = "{n}", text = "n is {n}", absent = "{h}" }`,
    'output_schema = { type = "object" }',
  );
  const [env, args] = [
    { BASE: `${api.url}/v1/`, KEY: "s3cret" },
    { id: "a/b", q: ["x y", "${KEY}"], n: 2 },
  ];
  expect(JSON.parse((await call(p, env, args, "--format=json")).out).structuredContent).toEqual({ ok: true });
  const [path, body] = ["/items/a%2Fb?tag=x%20y&tag=%24%7BKEY%7D&fixed=1", '{"n":2,"text":"n is 2"}'];
  expect(api.requests).toMatchObject([
    { method: "PUT", url: `/v1${path}`, body, headers: { authorization: "Bearer s3cret" } },
  ]);
  expect(api.requests[0].headers).not.toHaveProperty("x-absent");
  expect((await call(p, env, args, "--dry-run")).out).toBe(
    `PUT ***BASE***${path}\nContent-Type: application/json\nAuthorization: Bearer ***KEY***\n\n${body}\n`,
  );
  expect(api.requests).toHaveLength(1);
});

test("no argument changes the origin, leaves its path segment, or adds a header or query key (slow)", async () => {
  using api = await recordingApi();
  const p = tool(`url = "${api.url}/a/{id}/z?inline={q}"\nquery.q = "{q}"\nheaders.X-Given = "<{h}>"\nbody.n = "{n}"`);
  await using server = await session(p.dir);
  await server.call("t", { id: "1", h: "" });
  const headerNames = Object.keys(api.requests.pop().headers).sort();
  const text = fc.oneof(
    anyText,
    fc.constantFrom("", ".", "..", "%2e%2e", "../..", "\\..", "//x", "@x", "a\r\nX-More: 1", "&b=1#"),
  );
  let sent = 0;
  await fc.assert(
    fc.asyncProperty(text, text, fc.oneof(text, fc.string()), async (id, q, h) => {
      const result = await server.call("t", { id, q, h, n: q });
      const requests = api.requests.splice(0);
      if (result.isError)
        return void expect([textOf(result), requests]).toEqual([expect.stringContaining("was refused"), []]);
      const [{ url, headers, body }] = requests;
      const { pathname, searchParams } = new URL(url, api.url);
      expect(pathname.split("/").map(decodeURIComponent)).toEqual(["", "a", id, "z"]);
      expect([...searchParams]).toEqual([
        ["inline", q],
        ["q", q],
      ]);
      expect([Object.keys(headers).sort(), headers["x-given"], JSON.parse(body)]).toEqual([
        headerNames,
        `<${h}>`,
        { n: q },
      ]);
      sent++;
    }),
    { seed: SEED, numRuns: 1000 },
  );
  expect(sent).toBeGreaterThan(300);
});

test("a redirect is followed within the origin, and no further", async () => {
  using other = await recordingApi();
  using api = await recordingApi(({ url }, response) => {
    const location = { "/near": "/end", "/far": other.url }[url];
    response.writeHead(location ? 302 : 200, location ? { location } : {}).end("arrived");
  });
  const p = tool(`url = "${api.url}/{id}"`);
  expect((await p.toolkit("call", "t", "id=near")).out).toBe("arrived\n");
  expect((await p.toolkit("call", "t", "id=far")).err).toContain("was not followed");
  expect(other.requests).toEqual([]);
});

test("a failure gives the status and the body's start, a silence times out, and neither shows a secret (slow)", async () => {
  const api = await recordingApi(
    ({ url }, response) => url.includes("silent") || response.writeHead(403).end(`No: ${url}${".".repeat(9000)}`),
  );
  const p = tool(`url = "${api.url}/{id}?key=\${KEY}"`, "timeout_ms = 1500");
  const errorOf = async (id) => (await call(p, { KEY: "s3 cre't/" }, { id })).err;
  const refused = await errorOf("a");
  expect(refused).toContain("gave HTTP 403 Forbidden.\nNo: /a?key=***KEY***..");
  expect(refused.length).toBeLessThan(2200);
  expect(await errorOf("silent")).toContain("timed out after 1500 ms");
  api.close();
  expect(await errorOf("a")).toBe(`GET ${api.url}/a failed: the connection was refused.\n`);
});

test("a response is read in the charset that it declares, and an image stays an image", async () => {
  using api = await recordingApi(({ url }, response) =>
    response
      .writeHead(200, { "Content-Type": url === "/text" ? "text/plain; charset=ISO-8859-1" : "image/png" })
      .end(Buffer.from("café", "latin1")),
  );
  const p = tool(`url = "${api.url}/{id}"`);
  expect((await p.toolkit("call", "t", "id=text")).out).toBe("café\n");
  expect((await p.json("call", "t", "id=image")).content).toMatchObject([{ type: "image", mimeType: "image/png" }]);
});

test("a body's table that lost all its entries is dropped, and one written empty is sent", async () => {
  using api = await recordingApi();
  const p = tool(
    `url = "${api.url}/{id}"\nbody = { a = { b = { c = "{q}" } }, list = [{ h = "{h}" }], empty = {}, n.n = "{n}" }`,
  );
  await call(p, {}, { id: "1", n: null });
  await call(tool(`url = "${api.url}/{id}"\nbody.a.b = "{q}"`), {}, { id: "1" });
  expect(api.requests.map(({ body }) => body)).toEqual(['{"list":[],"empty":{},"n":{"n":null}}', "{}"]);
});

test("an array in a path or a header is joined with commas (slow)", async () => {
  using api = await recordingApi();
  const input = 'input_schema = { type = "object", required = ["ids"], properties.ids.type = "array" }';
  const p = project(toolTable("t", input, `http = { url = "${api.url}/{ids}/z", headers.X-Ids = "{ids}" }`));
  await call(p, {}, { ids: [1, "a;b", "c/d"] });
  for (const ids of [["a,b"], ["a", " b"], [], [".."], ["."], [null], ["a", "b\r\nX: 1"]])
    expect((await call(p, {}, { ids })).err).toContain("was refused");
  expect(api.requests).toMatchObject([{ url: "/1,a%3Bb,c%2Fd/z", headers: { "x-ids": "1,a;b,c/d" } }]);
});

test.each([
  [200, "utf8mb4", "utf8"],
  [200, '"UTF-16LE"', "utf16le"],
  [500, "iso-8859-1", "latin1"],
  [500, "binary", "utf8"],
])("a %d in charset=%s is read", async (status, charset, encoding) => {
  using api = await recordingApi((_request, response) =>
    response.writeHead(status, { "Content-Type": `text/plain; charset=${charset}` }).end(Buffer.from("café", encoding)),
  );
  expect((await call(tool(`url = "${api.url}/{id}"`), {}, { id: "1" })).all).toEndWith("café\n");
});

test("a redirect changes the method, body and headers as it does in Node's fetch (slow)", async () => {
  using api = await recordingApi(({ url }, response) =>
    (url === "/end" ? response : response.writeHead(Number(url.slice(1)), { location: "/end" })).end(),
  );
  const headers = { "content-type": "application/json", "content-language": "en", "x-kept": "1" };
  const cases = ["POST", "PUT", "HEAD"].flatMap((method) =>
    (method === "POST" ? [303, 307, 308] : [301, 302, 303, 307, 308]).map((status) => [method, status]),
  );
  const arrived = () =>
    api.requests
      .splice(0)
      .map((sent) => [sent.method, sent.url, sent.body, Object.keys(headers).map((name) => sent.headers[name])]);
  const script = `for (const [method, status] of ${JSON.stringify(cases)})
    await fetch("${api.url}/" + status, { method, headers: ${JSON.stringify(headers)}, body: method === "HEAD" ? null : '{"a":1}' })`;
  await run(["node", "--input-type=module", "-e", script]);
  const expected = arrived();
  const table = Object.entries(headers).map(([name, value]) => `headers.${name} = "${value}"`);
  const http = (method) => [
    `[tool.http]\nmethod = "${method}"\nurl = "${api.url}/{id}"`,
    ...table,
    method === "HEAD" ? "" : "body.a = 1",
  ];
  await using server = await session(
    project(["POST", "PUT", "HEAD"].map((method) => toolTable(method, INPUT, ...http(method))).join("")).dir,
  );
  for (const [method, status] of cases) await server.call(method, { id: String(status) });
  expect([arrived(), expected.length]).toEqual([expected, 26]);
});
