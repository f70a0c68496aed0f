import { expect, test } from "bun:test";
import { Toolset } from "../../lib/index.ts";
import { recordingApi, textOf } from "../support/servers.ts";

/** A server of the first revision, whose one tool gives this result. */
function serverGiving(result) {
  const results = {
    initialize: { protocolVersion: "2024-11-05", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: [{ name: "t", inputSchema: { type: "object" } }] },
    "tools/call": result,
  };
  return recordingApi(({ body }, response) => {
    const { id, method } = JSON.parse(body || "{}");
    if (id === undefined) return response.writeHead(body ? 202 : 405).end();
    const reply = results[method] ? { result: results[method] } : { error: { code: -32601, message: "No." } };
    response
      .writeHead(200, { "Content-Type": "application/json" })
      .end(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
  });
}

const text = (words) => [{ type: "text", text: words }];

test.each([
  [{ toolResult: "plain" }, "plain", false],
  [{ toolResult: 0 }, "0", false],
  [{ toolResult: { content: [1], next: null }, content: [] }, '{"content":[1],"next":null}', false],
  [{ toolResult: { content: text("wrapped"), isError: true } }, "wrapped", true],
  [{ toolResult: "old", content: text("new") }, "new", false],
])("the result %j gives its text", async (sent, expected, isError) => {
  using server = await serverGiving(sent);
  await using tools = await Toolset.mcp({ url: server.url });
  const result = await tools.call("t", {});
  expect([textOf(result), result.isError]).toEqual([expected, isError]);
});

test.each([404, 405])("a server of the HTTP+SSE transport that gives %d is named as one", async (status) => {
  using server = await recordingApi(({ method, url }, response) => {
    if (method !== "GET" || url !== "/events") return response.writeHead(status).end();
    response
      .writeHead(200, { "Content-Type": "text/event-stream" })
      .write("event: endpoint\r\ndata: /messages\r\n\r\n");
  });
  await expect(Toolset.mcp({ url: `${server.url}/events` })).rejects.toThrow("speaks the old HTTP+SSE transport");
  await expect(Toolset.mcp({ url: `${server.url}/other` })).rejects.toThrow(`answered with HTTP ${status}`);
});
