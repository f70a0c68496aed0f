import { afterAll, expect, test } from "bun:test";
import { mcpHandler, Toolset, tool } from "../../lib/index.ts";
import { MemoryKeeper } from "../../lib/mcp/server/tasks/memory.ts";
import { KEEP_MS } from "../../lib/mcp/server/tasks/task.ts";
import { internalsOf } from "../../lib/toolset/toolset.ts";
import { until } from "../support/cli.ts";
import { textOf } from "../support/servers.ts";
import { taskClient, WITH_TASKS } from "../support/tasks.ts";

const gates = new Map();
const runs = [];
const NAMED = { type: "object", properties: { id: { type: "string" } }, required: ["id"] };
const WRITES = { readOnlyHint: false };

async function held({ id }, ctx) {
  runs.push(id);
  ctx.progress(1, 2, "halfway");
  await new Promise((resolve) => gates.set(id, resolve));
  return { id };
}
const open = async (id) => (await until(() => gates.get(id)))();

const toolset = Toolset.local([
  tool({ name: "job", task: true, inputSchema: NAMED, annotations: WRITES }, held),
  tool({ name: "typed", task: true, inputSchema: NAMED, outputSchema: NAMED }, held),
  tool({ name: "guarded", task: true, inputSchema: NAMED, scopes: ["w"], confirm: true, rateLimit: "1/hour" }, held),
  tool({ name: "late", task: true, inputSchema: NAMED, timeoutMs: 500, annotations: WRITES }, held),
  tool({ name: "strict", task: "required" }, () => "ran"),
  tool({ name: "ask", task: true, interactions: ["text"] }, async (_args, ctx) => {
    const first = await ctx.askText("One?", { key: "word" });
    return `${first} ${await ctx.askText("Two?", { key: "word" })}`;
  }),
  tool({ name: "write", annotations: WRITES }, () => "written"),
]);
const log = [];
const authenticate = (request) => JSON.parse(request.headers.get("x-caller"));
const serve = (tools, taskWaitMs) => mcpHandler(tools, { taskWaitMs, authenticate, log: (entry) => log.push(entry) });
const [handler, patient] = [serve(toolset, 30), serve(toolset, 30_000)];
afterAll(() => toolset.shutdown({ graceMs: 0 }));

const clientOf = (caller, capabilities = WITH_TASKS, to = handler) =>
  taskClient("http://127.0.0.1/mcp", {
    headers: { "X-Caller": JSON.stringify(caller) },
    capabilities,
    send: (url, init) => to(new Request(url, init)),
  });
const [ann, bob] = [clientOf({ id: "ann", scopes: ["w"] }), clientOf({ id: "bob" })];
const plainAnn = clientOf({ id: "ann" }, { elicitation: {} });
const idIn = (result) => /"task_id": "([^"]+)"/.exec(textOf(result))[1];

test("a task reports progress, holds up no write, keeps its result for a day, and is logged once", async () => {
  const id = await ann.start("job", { id: "a" });
  await ann.when(id, ({ statusMessage }) => statusMessage === "halfway");
  expect(textOf(await ann.call("write"))).toBe("written");
  await open("a");
  const task = await ann.ended(id);
  expect(textOf(task.result)).toBe('{"id":"a"}');
  expect(Date.parse(task.createdAt) + task.ttlMs).toBe(Date.parse(task.lastUpdatedAt) + 86_400_000);
  expect(log.filter((entry) => entry.tool === "job")).toMatchObject([{ outcome: "ok", caller: "ann" }]);
});

test("more tasks than can run leave room for calls, and for another caller's tasks", async () => {
  const flooder = clientOf({ id: "flooder" });
  const ids = await Promise.all(Array.from({ length: 300 }, (_, at) => flooder.start("job", { id: `flood${at}` })));
  expect(textOf(await flooder.call("write"))).toBe("written");
  expect((await bob.ended(await bob.start("strict"))).status).toBe("completed");
  expect(runs.filter((id) => id.startsWith("flood"))).toHaveLength(64);
  await flooder.cancel(ids.at(-1));
  expect((await flooder.ended(ids.at(-1))).statusMessage).toContain("before it ran");
});

test("validation, confirm and the rate limit come before the task, and once", async () => {
  expect(textOf(await ann.call("job", {}))).toContain("Invalid arguments");
  const { requestState } = await ann.call("guarded", { id: "g" });
  const inputResponses = { confirm: { action: "accept", content: { confirm: true } } };
  const { taskId } = await ann.call("guarded", { id: "g" }, { requestState, inputResponses });
  await open("g");
  expect((await ann.ended(taskId)).result.isError).toBeFalsy();
  expect(textOf(await ann.call("guarded", { id: "g" }))).toContain("rate limit");
  const { error } = await clientOf({ id: "ann" }).request("tasks/get", { taskId });
  expect(error.message).toContain("scope");
});

test("another caller's task is one that does not exist", async () => {
  const taskId = await ann.start("ask");
  await ann.asking(taskId);
  const unknown = (await bob.request("tasks/get", { taskId: "none" })).error;
  for (const reply of [
    await bob.request("tasks/get", { taskId }),
    await bob.answer(taskId, "word", { text: "x" }),
    await bob.cancel(taskId),
    await bob.request("tools/call", { name: "ask", requestState: `task-${taskId}`, inputResponses: {} }),
  ])
    expect(reply.error).toEqual({ ...unknown, message: unknown.message.replace("none", taskId) });
  expect(textOf(await bob.call("check_task", { task_id: taskId, cancel: true }))).toContain("Unknown task");
  expect((await ann.get(taskId)).status).toBe("input_required");
});

test("no key names two questions, a stale answer is ignored, and a wrong one is asked again", async () => {
  const id = await ann.start("ask");
  const keys = [];
  for (const text of [7, "one", "two"]) {
    const [key] = Object.keys((await ann.asking(id)).inputRequests);
    if (keys.length > 0) await ann.answer(id, keys[0], { text: "stale" });
    await ann.answer(id, key, { text });
    keys.push(key);
  }
  expect(new Set(keys).size).toBe(3);
  expect(textOf((await ann.ended(id)).result)).toBe("one two");
});

test("a task that times out fails, and says that it may have run", async () => {
  const { status, error } = await ann.ended(await ann.start("late", { id: "l" }));
  expect([status, error.message]).toEqual(["failed", expect.stringContaining("may have run")]);
});

test("without the extension, a result that comes in time is a plain one", async () => {
  const client = clientOf({ id: "ann" }, {}, patient);
  const [result] = await Promise.all([client.call("typed", { id: "quick" }), open("quick")]);
  expect(result.structuredContent).toEqual({ id: "quick" });
  expect((await client.request("tools/call", { name: "strict" })).error.code).toBe(-32021);
});

test("a late one is fetched with check_task, and only a tool with an output schema calls the wait an error", async () => {
  const [plain, typed] = [await plainAnn.call("job", { id: "p" }), await plainAnn.call("typed", { id: "t" })];
  expect([Boolean(plain.isError), typed.isError]).toEqual([false, true]);
  expect(textOf(await plainAnn.call("check_task", { task_id: idIn(typed) }))).toContain("still running (halfway)");
  await open("t");
  expect((await plainAnn.call("check_task", { task_id: idIn(typed) })).structuredContent).toEqual({ id: "t" });
  expect(textOf(await plainAnn.call("check_task", { task_id: idIn(plain), cancel: true }))).toContain("cancelled");
});

test("without the extension, questions come as rounds of the call", async () => {
  const client = clientOf({ id: "ann" }, { elicitation: {} }, patient);
  let reply = await client.call("ask");
  for (const text of ["one", "two"]) {
    const inputResponses = { [Object.keys(reply.inputRequests)[0]]: { action: "accept", content: { text } } };
    reply = await client.call("ask", {}, { requestState: reply.requestState, inputResponses });
  }
  expect(textOf(reply)).toBe("one two");
});

test("check_task is listed once, and only to those who see a task", async () => {
  const member = (name) => Toolset.local([tool({ name, task: true, roles: ["admin"] }, () => "")]);
  await using merged = Toolset.merge(member("a"), member("b"));
  const names = async (roles) =>
    (await merged.listTools({ caller: { id: "x", roles, scopes: [], claims: {} } })).map(({ name }) => name);
  expect([await names(["admin"]), await names([])]).toEqual([["a", "b", "check_task"], []]);
});

test("the limits hold for each caller and for all, and expiry frees them", async () => {
  await using tools = Toolset.local([
    tool({ name: "big", task: true, inputSchema: { type: "object" } }, ({ size }) => "x".repeat(size)),
  ]);
  const found = await internalsOf(tools).findTool("big", {});
  let [now, made] = [0, 0];
  const keeper = new MemoryKeeper({ answerTimeoutMs: 1000, log() {} }, { tasks: 8, bytes: 40_000 }, () => now);
  const run = async (owner, size = 1) => {
    const head = { id: `${++made}`, owner, tool: "big", guards: [], createdAt: now };
    const caller = { id: owner, roles: [], scopes: [], claims: {} };
    await keeper.add({ head, callId: head.id, args: { size }, capabilities: {}, context: { caller } }, found);
    return until(async () => (await keeper.get(head.id, owner)).ending);
  };
  await run("a");
  await run("a");
  await expect(run("a")).rejects.toThrow("the limit is 2 for each caller");
  expect((await run("b", 15_000)).status).toBe("completed");
  await expect(run("b")).rejects.toThrow("MiB for each caller");
  expect((await run("c", 25_000)).text).toContain("The task ran, but");
  for (const owner of "defg") await run(owner);
  await expect(run("h")).rejects.toThrow("the limit is 8,");
  now = KEEP_MS - 1;
  expect(await keeper.get("1", "a")).toBeDefined();
  now = KEEP_MS;
  expect(await keeper.get("1", "a")).toBeUndefined();
  expect((await run("a")).status).toBe("completed");
});
