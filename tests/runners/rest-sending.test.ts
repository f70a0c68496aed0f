import { describe, expect, test } from "bun:test";
import { errorsOf } from "../support/files.ts";
import { callIn, shop, shopTool } from "../support/rest.ts";
import { recordingApi, session, textOf } from "../support/servers.ts";

const TEXT = 'v.type = "string"';

test.each([301, 302])("a POST that a %d would turn into a GET is an error, which says where it led", async (status) => {
  using api = await recordingApi(({ url }, response) =>
    (url === "/home" ? response : response.writeHead(status, { location: "/home" })).end("Welcome"),
  );
  const { code, err } = await callIn(shop(api.url, shopTool("t", 'path = "/users", body.a = 1')), "t");
  expect([code, api.requests.length]).toEqual([1, 1]);
  expect(err).toMatch(/would turn it into a GET.*\nLocation: \/home/);
});

test.each(["PUT", "DELETE"])("a %s whose connection is cut is sent once", async (method) => {
  using api = await recordingApi(({ url }, response) =>
    url === "/read" ? response.end("{}") : response.socket.destroy(),
  );
  await using server = await session(
    shop(api.url, shopTool("read", 'path = "/read"'), shopTool("t", `path = "/", method = "${method}"`)).dir,
  );
  await server.call("read");
  expect(textOf(await server.call("t"))).toContain("the connection was cut");
  expect(api.requests.map((request) => request.method)).toEqual(["GET", method]);
});

test("the API's header and query entry are sent where the tool's slot for them is unfilled", async () => {
  using api = await recordingApi();
  const tool = shopTool("t", 'path = "/", headers.x-lang = "{v}", query.lang = "{v}"', TEXT);
  const p = shop(api.url, 'headers.X-Lang = "${LANGUAGE}"', 'query.lang = "en"', tool);
  await callIn(p, "t", {}, { env: { LANGUAGE: "nb" } });
  await callIn(p, "t", { v: "fr" });
  expect(api.requests.map(({ url, headers }) => [url, headers["x-lang"]])).toEqual([
    ["/?lang=en", "nb"],
    ["/?lang=fr", "fr"],
  ]);
});

test("a null among files or their names moves no other name", async () => {
  using api = await recordingApi();
  const tool = shopTool(
    "t",
    'path = "/", multipart.f = { content = "{files}", filename = "{names}" }',
    "files = {}, names = {}",
  );
  await callIn(shop(api.url, tool), "t", { files: ["A", null, "C", "D", "E"], names: [null, "b", "c", "d"] });
  const sent = [...api.requests[0].body.matchAll(/filename="(.*)"\r\n\r\n(.)/g)].map(
    ([, name, content]) => name + content,
  );
  expect(sent).toEqual(["fA", "cC", "dD", "fE"]);
});

test("what a request cannot say is refused by name", async () => {
  using api = await recordingApi();
  const tools = [
    shopTool("filter", 'path = "/", method = "DELETE", query.ids = "{v}"', "v = {}"),
    shopTool("deep", 'path = "/", form.v = "{v}", styles.v = "deep"', "v = {}"),
    shopTool(
      "two",
      'path = "/", query = { w = "{w}", v = "{v}" }, styles = { v = "repeat", w = "repeat" }',
      "v = {}, w.default = { city = 1 }",
    ),
    shopTool("header", 'path = "/", headers.X-V = "{v}"', TEXT),
  ];
  await using server = await session(shop(api.url, ...tools).dir);
  for (const [name, v] of [
    ["filter", []],
    ["filter", [null]],
    ["deep", { tags: [] }],
    ["deep", { "a][b": 1 }],
    ["two", { city: 2 }],
    ["header", "a "],
  ])
    expect(textOf(await server.call(name, { v }))).toContain("was refused:\n- v: ");
  expect(api.requests).toEqual([]);
});

test("slashes must name a slot of the path", async () => {
  const p = shop("${URL}", shopTool("t", 'path = "/", query.v = "{v}", styles.v = "slashes"', TEXT));
  expect(JSON.stringify(await errorsOf(p))).toContain("invalid-slot");
});

test("a tool has its API's max_response_tokens, unless it has its own", async () => {
  using api = await recordingApi((_request, response) => response.end("x".repeat(100)));
  const p = shop(
    api.url,
    "max_response_tokens = 2",
    shopTool("a", 'path = "/"'),
    shopTool("b", 'path = "/"', "", "max_response_tokens = 3"),
  );
  expect((await callIn(p, "a")).out).toStartWith(`${"x".repeat(8)}\n[Cut`);
  expect((await callIn(p, "b")).out).toStartWith(`${"x".repeat(12)}\n[Cut`);
});

describe("a body that does not end", () => {
  const open = (type, then) => (_request, response) =>
    response.writeHead(200, { "Content-Type": type }).write("data: one\n\n", () => then?.(response));
  const callWithin = (ms, api) => callIn(shop(api.url, shopTool("t", 'path = "/"', "", `timeout_ms = ${ms}`)), "t");

  /** On a busy machine, a short timeout may pass before the first event has come. */
  async function callUntilHeard(api) {
    for (const ms of [300, 1500]) {
      const result = await callWithin(ms, api);
      if (result.all.includes("data: one")) return result;
    }
    return callWithin(10_000, api);
  }

  test.each(["text/event-stream", "application/x-ndjson"])("gives the events of %s that came in time", async (type) => {
    using api = await recordingApi(open(type));
    expect(await callUntilHeard(api)).toMatchObject({
      code: 0,
      out: expect.stringMatching(/stream.*timeout_ms.*\ndata: one\n$/),
    });
  });

  test("gives those that came before the connection was cut", async () => {
    using api = await recordingApi(
      open("text/event-stream", (response) => setTimeout(() => response.socket.destroy(), 100)),
    );
    expect((await callWithin(30_000, api)).out).toMatch(/was cut off.*\ndata: one\n$/);
  });

  test("is an error that shows its start, where it is no stream", async () => {
    using api = await recordingApi(open("application/json"));
    expect(await callUntilHeard(api)).toMatchObject({ code: 1, err: expect.stringMatching(/still open.*\ndata: one/) });
  });
});
