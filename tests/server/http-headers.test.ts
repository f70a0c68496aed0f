import { afterAll, expect, test } from "bun:test";
import { once } from "node:events";
import { connect } from "node:net";
import { project } from "../support/cli.ts";
import { initialize, postLegacy, startHttp } from "../support/servers.ts";

const origins = ["chrome-extension://aaaa", "https://app.example.com/", "file://"];
const server = await startHttp(
  project('schema_version = "v2"\n').dir,
  origins.flatMap((origin) => ["--allow-origin", origin]),
);
afterAll(server.stop);

test.each([
  ["chrome-extension://aaaa", 200],
  ["chrome-extension://bbbb", 403],
  ["moz-extension://aaaa", 403],
  ["https://aaaa", 403],
  ["null", 403],
  ["file://", 403],
  ["https://app.example.com", 200],
  ["https://app.example.com:8443", 403],
  ["http://app.example.com", 403],
])("the origin %s gets %d", async (Origin, status) => {
  const response = await postLegacy(server.url, initialize(), { Origin });
  expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([
    status,
    status === 200 ? Origin : null,
  ]);
});

test.each([
  ["*/*", 200],
  ["application/*, TEXT/*;q=0.5", 200],
  ["application/json, */*;q=0.1", 200],
  ["application/json", 406],
  ["*/*, text/event-stream;q=0", 406],
  ["application/json-seq, text/event-stream", 406],
])("Accept: %s gets %d", async (Accept, status) => {
  expect((await postLegacy(server.url, initialize(), { Accept })).status).toBe(status);
});

test("an idle connection is kept for longer than a balancer keeps it", async () => {
  const socket = connect(new URL(server.url).port, "127.0.0.1");
  socket.write("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n");
  const [head] = await once(socket, "data");
  socket.destroy();
  expect(String(head)).toMatch(/^keep-alive: timeout=620\r$/im);
});
