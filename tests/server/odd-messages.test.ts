import { expect, test } from "bun:test";
import { KITCHEN, project, toolTable, until } from "../support/cli.ts";
import { callRequest, initialize, postLegacy, session, start, startHttp, textOf } from "../support/servers.ts";
import { LEGACY_SERVER, ODD_SERVER } from "../support/upstreams.ts";

const hasHappened = (server, event) => until(async () => textOf(await server.call("events")).includes(event));

test("tools/list is one page, with no nextCursor key", async () => {
  const toml = Array.from({ length: 500 }, (_, index) => toolTable(`t${index}`, 'command = ["true"]')).join("");
  await using server = await session(project(toml).dir);
  const { result } = await server.request("tools/list");
  expect([Object.keys(result), result.tools.length]).toEqual([["tools"], 500]);
});

test.each([
  ["pages with an empty and a repeating cursor", "pages", ["a", "b", "c"]],
  ["sends the same page again", "same-page", ["work"]],
  ["prints a banner and ignores server/discover", "banner", ["work"]],
  ["exits on server/discover", "exits-on-probe", ["work"]],
])(
  "an upstream that %s is listed whole",
  async (_what, fault, names) => {
    const p = project();
    expect((await p.toolkit("import", "--", "node", ODD_SERVER, fault)).code).toBe(0);
    expect((await p.json("list")).tools.map((tool) => tool.name)).toEqual(names);
  },
  30_000,
);

test("a cancelled call stops, and gets no reply", async () => {
  const server = await session(KITCHEN);
  server.send(callRequest(1, "sleep", { ms: 600_000 }));
  await hasHappened(server, "sleeping");
  server.send({ method: "notifications/cancelled", params: { requestId: 1 } });
  await hasHappened(server, "aborted");
  await server.end();
  expect(server.received.filter((message) => message.id === 1)).toEqual([]);
});

test.each([
  [{ progressToken: "p" }, [{ progressToken: "p", progress: 1, total: 2, message: "half" }]],
  [{}, []],
])("progress is sent only with a token, and never after the result: %j", async (_meta, expected) => {
  await using server = await session(KITCHEN);
  await server.call("progress", {}, { _meta });
  await hasHappened(server, "reported late");
  expect(server.received.filter((message) => message.method).map((message) => message.params)).toEqual(expected);
});

test("an unknown Mcp-Session-Id gets 404", async () => {
  const http = await startHttp(KITCHEN);
  const id = (await postLegacy(http.url, initialize())).headers.get("mcp-session-id");
  const statusWith = async (id) =>
    (await postLegacy(http.url, callRequest(1, "echo"), { "Mcp-Session-Id": id })).status;
  expect([await statusWith(id), await statusWith("unknown")]).toEqual([200, 404]);
  await http.stop();
});

test("a source that has forgotten our session is connected to again (slow)", async () => {
  const upstream = start(["node", LEGACY_SERVER, "--http"]);
  const url = await until(() => /http:\S+/.exec(upstream.stderr)?.[0]);
  await using server = await session(project(`[sources.s]\nurl = "${url}"${toolTable("events", 'source = "s"')}`).dir);
  await server.call("events");
  await fetch(url.replace("/mcp", "/forget"));
  expect(await server.call("events")).toEqual({ content: [{ type: "text", text: "[]" }] });
  await upstream.stop();
});
