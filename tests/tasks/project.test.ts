import { expect, test } from "bun:test";
import { Client } from "@modelcontextprotocol/client";
import { TasksClientExtension } from "@modelcontextprotocol/client/ext/tasks";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { mcpHandler, Toolset } from "../../lib/index.ts";
import { project, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { V2, v2 } from "../support/files.ts";
import { connect, recordingApi, startHttp, textOf } from "../support/servers.ts";
import { taskClient } from "../support/tasks.ts";

const toolsToml = (server = "") => `schema_version = "v2"
[server]
name = "jobs"
${server}

[[tool]]
name = "nap"
description = "Sleep for some milliseconds."
handler = "jobs::nap"
task = true
annotations = "ro"
profiles = ["slow"]
input_schema = { type = "object", properties = { ms = { type = "integer", description = "How long." } } }
output_schema = { type = "object", properties = { slept = { type = "integer" } }, required = ["slept"] }
example = [{ arguments = { ms = 300 }, output = { slept = 300 } }]

[[tool]]
name = "greet"
description = "Ask for a name."
handler = "jobs::greet"
task = true
annotations = "ro"
interactions = ["text"]

[[tool]]
name = "ping"
description = "Answer at once."
handler = "jobs::ping"
annotations = "ro"
profiles = ["quick"]
`;
const HANDLERS = `import { writeFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
export function nap({ ms }, ctx) {
  ctx.progress(0, ms, "asleep");
  ctx.signal.addEventListener("abort", () => writeFileSync(ctx.root + "/woken", "yes"));
  return delay(ms, { slept: ms }, { signal: ctx.signal });
}
export const greet = async (_args, ctx) => "Hello " + (await ctx.askText("Your name?"));
export const ping = () => "pong";`;
const jobs = (server) => project({ "tools.toml": toolsToml(server), "handlers/jobs.ts": HANDLERS, woken: "" });
const idIn = (result) => /"task_id": "([^"]+)"/.exec(textOf(result))[1];

test("the SDK's tasks client runs, answers and cancels a task", async () => {
  const p = jobs();
  const tasks = new TasksClientExtension();
  const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode: { pin: "2026-07-28" } } };
  const client = new Client({ name: "test", version: "1" }, { ...options, extensions: [tasks] });
  await client.connect(new StdioClientTransport({ command: TOOLKIT, args: ["serve"], cwd: p.dir }));
  await using _ = { [Symbol.asyncDispose]: () => client.close() };
  await client.listTools();
  const start = async (name, args) => (await tasks.callTool({ name, arguments: args })).task.taskId;

  expect((await tasks.waitFor(await start("nap", { ms: 5 }))).result.structuredContent).toEqual({ slept: 5 });
  const onUpdate = async ({ taskId, inputRequests = {} }) => {
    for (const key of Object.keys(inputRequests))
      await tasks.update(taskId, { [key]: { action: "accept", content: { text: "Ann" } } });
  };
  expect(textOf((await tasks.waitFor(await start("greet", {}), { onUpdate })).result)).toBe("Hello Ann");
  const long = await start("nap", { ms: 60_000 });
  await until(async () => (await tasks.get(long)).statusMessage === "asleep");
  await tasks.cancel(long);
  expect([(await tasks.waitFor(long)).status, p.read("woken")]).toEqual(["cancelled", "yes"]);
});

async function napThroughCheckTask(client, ms) {
  await client.list();
  let result = await client.call("nap", { ms });
  const task_id = idIn(result);
  while (!result.structuredContent) result = await client.call("check_task", { task_id });
  expect(result.structuredContent).toEqual({ slept: ms });
}

test.each(["1.x", "2.x"])("the %s client, without the extension, answers a task and waits for one", async (version) => {
  const answer = () => ({ action: "accept", content: { text: "Ann" } });
  await using client = await connect(version, { args: ["serve"], cwd: jobs("task_wait_ms = 200").dir }, answer);
  await napThroughCheckTask(client, 500);
  let result = await client.call("greet", {});
  while (textOf(result) !== "Hello Ann") result = await client.call("check_task", { task_id: idIn(result) });
});

test("the 1.x client, with its default timeout, gets the result of a job that outlasts it (slow)", async () => {
  await using client = await connect("1.x", { args: ["serve"], cwd: jobs().dir });
  await napThroughCheckTask(client, 62_000);
}, 120_000);

test("check_task is declared, counted and served wherever a task = true tool is (slow)", async () => {
  const p = jobs();
  expect((await p.toolkit("gen", "--write")).code).toBe(0);
  const checked = await p.toolkit("check");
  expect(checked.code, checked.all).toBe(0);
  expect(checked.all).not.toContain("check_task");
  expect(p.read("generated/surface-manifest.json")).toContain('"check_task"');
  for (const [flags, names] of [
    [[], ["nap", "greet", "ping", "check_task"]],
    [
      ["--profile", "slow"],
      ["nap", "check_task"],
    ],
    [["--profile", "quick"], ["ping"]],
    [
      ["--only", "greet", "--read-only"],
      ["greet", "check_task"],
    ],
  ]) {
    await using client = await connect("2.x", { args: ["serve", ...flags], cwd: p.dir });
    expect((await client.list()).map(({ name }) => name)).toEqual(names);
    expect((await p.toolkit("list", ...flags)).out.includes("check_task")).toBe(names.includes("check_task"));
  }
  p.write("tools.toml", toolsToml().replace('name = "ping"', 'name = "check_task"'));
  expect((await p.toolkit("check")).all).toContain("The name check_task is taken");
});

test("check_task can be excluded only with the tools that need it", async () => {
  const p = jobs();
  for (const glob of ["check_task", "check_*"]) {
    const { code, all } = await p.toolkit("list", "--exclude", glob);
    expect([code, all]).toEqual([2, expect.stringContaining("nap from check_task, which is excluded")]);
  }
  const { code, out } = await p.toolkit("list", "--exclude", "{nap,greet,check_task}");
  expect([code, out.includes("ping"), out.includes("check_task")]).toEqual([0, true, false]);
});

test("a token without a called tool's rights can neither answer a task nor read it", async () => {
  const entry = (name, keys) =>
    `[[tool]]\nname = "${name}"\ndescription = "Work."\nhandler = "pay::${name}"\n${keys}\n`;
  const p = project({
    "tools.toml": [
      'schema_version = "v2"\n',
      entry("run", 'task = true\ncalls = ["relay", "audit"]'),
      entry("relay", 'calls = ["pay"]'),
      entry("pay", 'confirm = true\nscopes = ["pay"]\nroles = ["clerk"]'),
      entry("audit", 'scopes = ["audit"]'),
    ].join(""),
    "handlers/pay.ts": `export const run = (_args, ctx) => ctx.call("relay");
export const relay = (_args, ctx) => ctx.call("pay");
export const pay = () => "paid";
export const audit = () => "";`,
  });
  await p.toolkit("gen", "--write");
  await using toolset = Toolset.fromGenerated(await import(p.path("generated/handlers.ts")));
  const authenticate = (request) => JSON.parse(request.headers.get("x-caller"));
  await using handler = mcpHandler(toolset, { log: false, authenticate });
  const ann = (scopes, roles) =>
    taskClient("http://127.0.0.1/mcp", {
      headers: { "X-Caller": JSON.stringify({ id: "ann", scopes, roles }) },
      send: (url, init) => handler(new Request(url, init)),
    });
  // She never had the scope of audit, so the task does not ask for it.
  const full = ann(["pay"], ["clerk"]);
  const taskId = await full.start("run");
  const [key] = Object.keys((await full.asking(taskId)).inputRequests);
  const expectRefusals = async () => {
    for (const [weak, refusal] of [
      [ann([], ["clerk"]), "lacks: pay."],
      [ann(["pay"], []), "Unknown task"],
    ])
      for (const reply of [
        await weak.answer(taskId, key, { confirm: true }),
        await weak.request("tasks/get", { taskId }),
        await weak.request("tools/call", { name: "check_task", arguments: { task_id: taskId } }),
      ])
        expect(JSON.stringify(reply)).toContain(refusal);
  };
  await expectRefusals();
  expect((await full.get(taskId)).status).toBe("input_required");
  await full.answer(taskId, key, { confirm: true });
  expect(textOf((await full.ended(taskId)).result)).toBe("paid");
  await expectRefusals();
});

test("call and test run a task to its end, here and on a live server (slow)", async () => {
  const p = jobs("task_wait_ms = 1");
  expect((await p.toolkit("call", "nap", "ms=20")).out).toContain("slept");
  for (const flags of [[], ["--", TOOLKIT, "serve"]]) {
    const tested = await p.toolkit("test", ...flags);
    expect([tested.code, tested.all], tested.all).toEqual([0, expect.stringContaining("1 passed")]);
  }
});

test("Toolset.mcp follows a task, passes its progress and questions on, and cancels it", async () => {
  const p = jobs("task_wait_ms = 1");
  const server = await startHttp(p.dir);
  await using _ = { [Symbol.asyncDispose]: server.stop };
  await using remote = await Toolset.mcp({ url: server.url });
  expect((await remote.call("nap", { ms: 50 })).structuredContent).toEqual({ slept: 50 });
  const onInteraction = () => ({ action: "submit", content: "Ann" });
  expect(textOf(await remote.call("greet", {}, { onInteraction }))).toBe("Hello Ann");
  const stop = new AbortController();
  const onProgress = ({ message }) => message === "asleep" && stop.abort();
  await expect(remote.call("nap", { ms: 60_000 }, { signal: stop.signal, onProgress })).rejects.toThrow("cancelled");
  await until(() => p.read("woken") === "yes");
});

test("a command, a request and a source's tool each run as a task (slow)", async () => {
  using api = await recordingApi((_request, response) => response.end("from the API"));
  const entry = (name, way) => `[[tool]]\nname = "${name}"\ndescription = "Work."\ntask = true\n${way}\n`;
  const source = `[sources.jobs]\ncommand = ${JSON.stringify([TOOLKIT, "serve", "--file", jobs().path("tools.toml")])}\n`;
  const p = project({
    "tools.toml": [
      `schema_version = "v2"\n${source}`,
      entry("run", 'command = ["echo", "from the command"]'),
      entry("fetch", `http = { url = "${api.url}" }`),
      entry("nap", 'source = "jobs"\ninput_schema = { type = "object" }'),
    ].join(""),
  });
  const server = await startHttp(p.dir);
  await using _ = { [Symbol.asyncDispose]: server.stop };
  const client = taskClient(server.url);
  const textAtEnd = async (name, args) => textOf((await client.ended(await client.start(name, args))).result);
  expect(await textAtEnd("run")).toContain("from the command");
  expect(await textAtEnd("fetch")).toBe("from the API");
  expect(await textAtEnd("nap", { ms: 5 })).toBe('{"slept":5}');
});

test.each([
  ["false", "true", "caution"],
  ["false", '"required"', "breaking"],
  ["true", '"required"', "breaking"],
  ['"required"', "true", "safe"],
  ['"required"', "false", "caution"],
])("diff calls task = %s to %s %s", async (before, after, level) => {
  const file = (task) => toolsToml().replace("task = true", `task = ${task}`);
  const p = project({ "old.toml": file(before), "new.toml": file(after) });
  const { changes } = JSON.parse((await p.toolkit("diff", "old.toml", "new.toml", "--format", "json")).out);
  expect(changes.filter(({ path }) => path === "task")).toMatchObject([{ level }]);
});

test("a server in another language is told that it runs no tasks, and gets no check_task", async () => {
  const p = jobs('task_wait_ms = 5\n[generate]\ngo = "go"');
  await p.toolkit("gen", "--write");
  const { all } = await p.toolkit("check");
  expect(all).toContain("Only toolkit serve enforces task, which 2 tools have");
  expect(all).toContain("Only toolkit serve enforces server.task_wait_ms");
});

test("import adds to a file that has tasks", async () => {
  const p = jobs();
  const more = { name: "more", description: "Do more.", inputSchema: { type: "object" } };
  p.write("list.json", JSON.stringify({ tools: [more] }));
  const imported = await p.toolkit("import", "list.json");
  expect([imported.code, imported.all], imported.all).toEqual([0, expect.stringContaining("exactly as")]);
  expect((await p.toolkit("list")).out).toMatch(/more.*check_task/s);
});

test("import --update follows a spec in a file that has tasks", async () => {
  const p = jobs();
  const spec = (summary) => {
    const paths = { "/orders": { get: { operationId: "orders", summary, responses: {} } } };
    p.write("spec.json", JSON.stringify({ openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths }));
  };
  spec("List the orders.");
  await p.toolkit("import", "spec.json", "--api", "shop");
  spec("List all orders.");
  const updated = await p.toolkit("import", "--update");
  expect([updated.code, p.read("tools.toml")], updated.all).toEqual([0, expect.stringContaining("List all orders.")]);
});

test("under --watch, a task ends on its own version, and is still there when its tool has gone", async () => {
  const outer = toolTable("job", 'handler = "h::job"', "task = true", 'interactions = ["text"]', 'calls = ["part"]');
  const handlers = (version) => `export const job = async (_args, ctx) =>
  (await ctx.askText("Say?", { key: "word" })) + (await ctx.call("part"));
export const part = () => " from ${version}";`;
  const p = v2({
    "tools.toml": outer + toolTable("part", 'handler = "h::part"', "listed = false"),
    "handlers/h.ts": handlers("one"),
  });
  const server = await startHttp(p.dir, ["--watch"]);
  await using _ = { [Symbol.asyncDispose]: server.stop };
  const client = taskClient(server.url);
  const taskId = await client.start("job");
  await client.asking(taskId);
  p.write("handlers/h.ts", handlers("two"));
  p.write("tools.toml", V2 + toolTable("part", 'handler = "h::part"'));
  await until(async () => (await client.call("part"))?.content[0].text === " from two");
  await client.answer(taskId, "word", { text: "Hello" });
  expect(textOf((await client.ended(taskId)).result)).toBe("Hello from one");
});

test("under --watch, a client that was sent to check_task keeps it when the last task tool has gone", async () => {
  const plain = toolTable("release", 'handler = "h::release"');
  const p = v2({
    "tools.toml": `[server]\ntask_wait_ms = 1\n${plain}${toolTable("job", 'handler = "h::job"', "task = true")}`,
    "handlers/h.ts": `export const job = () => new Promise((end) => { globalThis.end = end; });
export const release = () => globalThis.end?.("the result") ?? typeof globalThis.end;`,
  });
  const server = await startHttp(p.dir, ["--watch"]);
  await using _ = { [Symbol.asyncDispose]: server.stop };
  const [client, other] = [server.url, `${server.url}/all`].map((url) => taskClient(url, { capabilities: {} }));
  const namesOf = async (each) => (await each.request("tools/list")).result.tools.map(({ name }) => name);
  const [, task_id] = /as task (\S+)\./.exec(textOf(await client.call("job")));
  p.write("tools.toml", V2 + plain);
  await until(async () => !(await namesOf(client)).includes("job"));
  expect([await namesOf(client), await namesOf(other)]).toEqual([["release", "check_task"], ["release"]]);
  expect(textOf(await client.call("check_task", { task_id }))).toContain("is still running");
  await until(async () => textOf(await client.call("release")) === "function");
  await until(async () => textOf(await client.call("check_task", { task_id })) === "the result");
  expect((await other.request("tools/call", { name: "check_task", arguments: { task_id } })).error.code).toBe(-32602);
});
