import { expect, test } from "bun:test";
import { shop, shopTool } from "../support/rest.ts";
import { recordingApi, session, textOf } from "../support/servers.ts";

const METHODS = ["GET", "PUT", "DELETE", "POST", "PATCH"];

function fail(response, fault) {
  if (fault === "cut") response.socket.destroy();
  else if (fault === "half")
    response.writeHead(200, { "content-length": 9 }).write("1", () => response.socket.destroy());
  else response.writeHead(Number(fault)).end();
}

const toolsOf = (...lines) =>
  METHODS.map((method) => shopTool(method, `method = "${method}", path = "/", query.f = "{f}"`, "f = {}", ...lines));

test("a 429 is repeated for every method, and what may have run only for an idempotent one (slow)", async () => {
  const faults = ["429", "500", "502", "503", "504", "cut", "half"];
  // fetch itself sends an idempotent request again when a connection that it had kept alive is cut.
  using api = await recordingApi(({ url }, response) =>
    fail(response.setHeader("connection", "close"), url.split("=")[1]),
  );
  await using server = await session(shop(api.url, "retries = 2", ...toolsOf("concurrency_safe = true")).dir);
  const results = await Promise.all(
    METHODS.map((method) => Promise.all(faults.map((f) => server.call(method, { f })))),
  );
  const sent = (method) =>
    faults.map((f) => api.requests.filter((each) => each.method === method && each.url === `/?f=${f}`).length);
  const [repeated, once] = [
    [3, 1, 3, 3, 3, 3, 3],
    [3, 1, 1, 1, 1, 1, 1],
  ];
  expect(METHODS.map(sent)).toEqual([repeated, repeated, repeated, once, once]);
  expect(textOf(results[0][3])).toEndWith("503 Service Unavailable. It was tried 3 times.");
  expect(textOf(results[3][5])).toEndWith("the connection was cut. It may have run, so check before you repeat it.");
});

test.each(["POST", "PATCH"])("a %s is not repeated when a connection that was kept alive is cut", async (method) => {
  using api = await recordingApi(({ url }, response) => fail(response, url.split("=")[1]));
  await using server = await session(shop(api.url, "retries = 2", ...toolsOf()).dir);
  await server.call("GET", { f: 200 });
  expect((await server.call(method, { f: "cut" })).isError).toBe(true);
  expect(api.requests.map((request) => request.method)).toEqual(["GET", method]);
});

test("after a POST's redirect, only the GET is repeated", async () => {
  const statuses = [303, 429, 503, 200];
  using api = await recordingApi((_request, response) =>
    response.writeHead(statuses.shift(), { location: "/1" }).end(),
  );
  await using server = await session(shop(api.url, "retries = 2", ...toolsOf()).dir);
  expect(textOf(await server.call("POST"))).toBe("HTTP 200 OK");
  expect(api.requests.map(({ method }) => method)).toEqual(["POST", "GET", "GET", "GET"]);
});

test("Retry-After is waited for, unless that would outlast the timeout; and by default nothing is repeated (slow)", async () => {
  const arrivals = [];
  using api = await recordingApi(({ url }, response) => {
    const isFirst = arrivals.push(performance.now()) === 1;
    const wait = new URL(url, api.url).searchParams.get("f");
    response.writeHead(wait === "1" && !isFirst ? 200 : 429, { "retry-after": wait }).end();
  });
  const p = shop(api.url, "retries = 5", ...toolsOf(), shopTool("none", 'path = "/?f=0", retries = 0'));
  await using server = await session(p.dir);
  expect(textOf(await server.call("GET", { f: 1 }))).toBe("HTTP 200 OK");
  expect(arrivals[1] - arrivals[0]).toBeGreaterThan(990);
  for (const f of ["3600", "9".repeat(400), new Date(Date.now() + 3_600_000).toUTCString()])
    expect(textOf(await server.call("GET", { f }))).toEndWith(`Too Many Requests.\nRetry-After: ${f}`);
  await server.call("none");
  expect(api.requests).toHaveLength(6);
});

test("a POST that times out is not advised to be tried again", async () => {
  using api = await recordingApi(() => {});
  await using server = await session(shop(api.url, "retries = 2", ...toolsOf("timeout_ms = 500")).dir);
  expect(textOf(await server.call("POST"))).toEndWith("500 ms. It may have run, so check before you repeat it.");
});
