import { expect, spyOn, test } from "bun:test";
import { mcpHandler, Toolset, tool } from "../../lib/index.ts";
import { callRequest, initialize } from "../support/servers.ts";
import { taskClient } from "../support/tasks.ts";

const URL = "http://127.0.0.1/mcp";
const SIZE = 4_000_000;

test("many requests for one large result copy it only as often as there is room to send it", async () => {
  await using toolset = Toolset.local([tool({ name: "big", task: true }, () => "x".repeat(SIZE))]);
  const handler = mcpHandler(toolset, { authenticate: () => ({ id: "ann" }), log: false });
  const send = (url, init) => handler(new Request(url, init));
  const client = taskClient(URL, { send });
  const task_id = await client.start("big");
  await client.ended(task_id);

  const headers = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };
  const post = (message) => send(URL, { method: "POST", headers, body: JSON.stringify(message) });
  headers["Mcp-Session-Id"] = (await post(initialize(0, {}, "2025-03-26"))).headers.get("mcp-session-id");
  const parse = spyOn(JSON, "parse");
  const batch = Array.from({ length: 40 }, (_, id) => callRequest(id, "check_task", { task_id }));
  const replies = await (await post(batch)).text();
  const copies = parse.mock.calls.filter(([text]) => text.length > SIZE).length;
  parse.mockRestore();
  expect(copies).toBeGreaterThan(0);
  expect(copies).toBe(40 - replies.split("its result was dropped").length + 1);
});

test("a request for a large question that has no room is refused before the question is copied", async () => {
  const asking = tool({ name: "ask", task: true, interactions: ["text"] }, (_args, ctx) =>
    ctx.askText("x".repeat(SIZE)),
  );
  await using toolset = Toolset.local([asking]);
  const handler = mcpHandler(toolset, { authenticate: () => ({ id: "ann" }), log: false });
  const responses = [];
  // No reply is read until all have come.
  const send = (url, init) => handler(new Request(url, init));
  const hold = async (url, init) => ({ json: () => {}, at: responses.push(await send(url, init)) });
  const client = taskClient(URL, { send });
  const taskId = await client.start("ask");
  await client.asking(taskId);

  const stringify = spyOn(JSON, "stringify");
  await Promise.all(Array.from({ length: 40 }, () => taskClient(URL, { send: hold }).request("tasks/get", { taskId })));
  const copies = stringify.mock.results.filter(({ value }) => value?.length > SIZE).length;
  stringify.mockRestore();
  const replies = await Promise.all(responses.map((response) => response.json()));
  expect(copies).toBeGreaterThan(0);
  expect(copies).toBe(replies.filter(({ result }) => result).length);
});
