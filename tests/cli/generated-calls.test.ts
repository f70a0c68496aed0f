import { expect, test } from "bun:test";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES, project, REPO, run, TOOLKIT, toolTable } from "../support/cli.ts";
import { V2 } from "../support/files.ts";
import { EVERYTHING, FILESYSTEM, MEMORY } from "../support/upstreams.ts";

const READS = "annotations = { read_only = true }";
const TAKES_TEXT = 'input_schema = { type = "object", properties = { text = { type = "string" } } }';

const planted = () =>
  project(
    Object.fromEntries(
      ["tools.toml", "handlers/bugs.ts"].map((name) => [
        name,
        readFileSync(join(FIXTURES, "planted-bugs", name), "utf8"),
      ]),
    ),
  );

const failuresOf = ({ generated }) =>
  Object.fromEntries(
    generated.flatMap(({ tool, failure }) => (failure ? [[tool, [failure.kind, failure.arguments]]] : [])),
  );

const SHRUNK = {
  missing_optional: ["TypeError", { query: "" }],
  empty_list: ["TypeError", { numbers: [] }],
  null_value: ["TypeError", { owner: { name: null } }],
  negative_count: ["RangeError", { text: "", times: -1 }],
  unescaped_pattern: ["SyntaxError", { word: "\\" }],
  forgotten_choice: ["ReferenceError", { unit: "mi" }],
  zero_divisor: ["invalid output", { total: 0, people: 0 }],
  endless_loop: ["hang", { step: 0 }],
  early_exit: ["crash", { name: "a".repeat(33) }],
  lost_rejection: ["unhandled error", { notify: true }],
};

test("ten planted bugs are found and shrunk, and each example fails once it is pasted (slow)", async () => {
  const bugs = planted();
  const report = await bugs.json("test", "--generate");
  expect(failuresOf(report)).toEqual(SHRUNK);
  expect(report).toMatchObject({ ok: false, passed: 1, failed: 10, not_called: [], seed: 1 });

  for (const { tool, failure } of report.generated.filter((each) => each.failure))
    bugs.edit("tools.toml", new RegExp(`name = "${tool}"\n.*?\n\n`, "s"), (table) => `${table}${failure.example}\n\n`);
  const endsTheProcess = ["--exclude", "endless_loop", "--exclude", "early_exit"];
  expect(await bugs.json("test", ...endsTheProcess)).toMatchObject({ passed: 0, failed: 8 });
  const exited = await bugs.toolkit("test", "--only", "early_exit");
  expect([exited.code, exited.err]).toEqual([1, "error: A handler ended the process before the test was over.\n"]);
  const looped = await bugs.toolkit("test", "--only", "endless_loop");
  expect(looped.code).not.toBe(0);
  expect(looped.err).toContain("FAIL  endless_loop #1  did not yield");
});

test('the same bugs are found with runtime = "node" (slow)', async () => {
  const bugs = planted();
  bugs.edit("tools.toml", V2, `${V2}\n[server]\nruntime = "node"\n`);
  bugs.write(
    "handlers/bugs.ts",
    `if (process.versions.bun) throw new Error("Not Node.");\n${bugs.read("handlers/bugs.ts")}`,
  );
  expect(failuresOf(await bugs.json("test", "--generate"))).toEqual(SHRUNK);
});

test("a failure is printed as an example, and an error result is none", async () => {
  const { code, out } = await planted().toolkit("test", "--generate", "--only", "{negative_count,sound}");
  expect(out).toMatch(/^FAIL {2}negative_count {2}RangeError in generated call \d+\n/);
  expect(out).toContain('      [[tool.example]]\n      arguments = { text = "", times = -1 }\n');
  expect(out).toContain("pass  sound  25 generated calls, 24 answered with an error\n\n1 passed, 1 failed (--seed 1)");
  expect(code).toBe(1);
});

const NOTING = `import { appendFileSync } from "node:fs";
export const note = (args, ctx) => appendFileSync(ctx.root + "/calls", JSON.stringify(args) + "\\n");`;
const noting = (name, ...lines) => toolTable(name, 'handler = "noting::note"', TAKES_TEXT, ...lines);
const withNoting = (...tables) => project({ "tools.toml": V2 + tables.join(""), "handlers/noting.ts": NOTING });

test("a seed gives the same calls each time, and N says how many", async () => {
  const notes = withNoting(noting("read", READS));
  const callsWith = async (...flags) => {
    notes.write("calls", "");
    expect((await notes.toolkit("test", "--generate", "40", ...flags)).code).toBe(0);
    return notes.read("calls").trimEnd().split("\n");
  };
  const first = await callsWith();
  expect(new Set(first).size).toBe(40);
  expect(await callsWith("--seed", "1")).toEqual(first);
  expect(await callsWith("--seed", "2")).not.toEqual(first);
});

test("a tool that may write is called only when --only names it and --yes is given", async () => {
  const notes = withNoting(
    noting("write", "annotations = { read_only = false }"),
    noting("unmarked"),
    noting("asks", READS, "confirm = true"),
  );
  for (const flags of [[], ["--only", "write"], ["--yes", "--exclude", "asks"], ["--yes", "--only", "w*"]]) {
    const { out } = await notes.toolkit("test", "--generate", ...flags);
    expect(out).toContain("skip  write  not called: it is not marked read-only, so it needs --only write --yes");
    expect(existsSync(notes.path("calls"))).toBe(false);
  }
  const told = await notes.json("test", "--generate", "3", "--yes", "--only", "write", "--only", "asks");
  expect(told).toMatchObject({
    passed: 2,
    generated: [
      { calls: 3, errors: 0 },
      { calls: 3, errors: 0 },
    ],
  });
});

test("a live server's word that a tool writes goes before the file's, and a run of nothing fails", async () => {
  const server = withNoting(noting("write", "annotations = { read_only = false }"));
  const live = ["--", TOOLKIT, "serve", "--file", server.path("tools.toml")];
  const file = project(V2 + toolTable("write", READS, TAKES_TEXT));
  const { code, out } = await file.toolkit("test", "--generate", ...live);
  expect(out).toContain("not called: the server says that it writes");
  expect(out).toContain(
    "Not called: 1 of 1 tool (write)\n0 passed, 0 failed, 1 skipped (--seed 1)\nNothing ran against the live server",
  );
  expect([code, existsSync(server.path("calls"))]).toEqual([1, false]);
  expect((await file.toolkit("test", ...live)).code).toBe(1);
});

test("a tool that cannot be called is named, with the reason", async () => {
  const impossible =
    '{ type = "object", required = ["n"], properties = { n = { type = "integer", minimum = 2, maximum = 1 } } }';
  const notes = withNoting(
    toolTable("impossible", 'handler = "noting::note"', READS, `input_schema = ${impossible}`),
    toolTable("declared", READS),
    toolTable("missing", 'handler = "nowhere::missing"', READS),
    noting("limited", READS, 'rate_limit = "2/hour"'),
  );
  const { generated, not_called } = await notes.json("test", "--generate", "--as", "ann");
  expect(not_called).toEqual(["impossible", "declared", "missing"]);
  expect(generated).toMatchObject([
    { reason: expect.stringContaining("no arguments that fit its schema") },
    { reason: expect.stringContaining("it has no handler") },
    { reason: "its handler cannot be loaded" },
    { status: "passed", calls: 2, reason: expect.stringContaining("limit") },
  ]);
});

test("a setup that fails is a failure, and not 25 error results", async () => {
  const notes = withNoting('[server]\nsetup = "start::setup"\n', noting("read", READS));
  notes.write("handlers/start.ts", 'export function setup() { throw new Error("No database."); }');
  const { code, out } = await notes.toolkit("test", "--generate");
  expect(out).toMatch(/FAIL {2}the server {2}did not start\n.*No database/);
  expect(code).toBe(1);
});

test("wrong flags are refused", async () => {
  for (const flags of [
    ["--generate", "0"],
    ["--generate", "x"],
    ["--generate", "--seed", "1.5"],
    ["--seed", "1"],
  ])
    expect(await planted().toolkit("test", ...flags)).toMatchObject({ code: 2, out: "" });
});

const FAULTY_SERVER = `
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const inputSchema = { type: "object", required: ["n"], properties: { n: { type: "integer" } } };
const tools = ["crashes", "refuses", "misreports", "complains"].map((name) => ({
  name, description: "It " + name + ".", inputSchema, annotations: { readOnlyHint: true },
  outputSchema: { type: "object", required: ["n"], properties: { n: { type: "integer", minimum: 0 } } },
}));
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  if (method === "initialize")
    return send({ id, result: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "faulty", version: "1" } } });
  if (method === "tools/list") return send({ id, result: { tools } });
  if (method !== "tools/call") return send({ id, error: { code: -32601, message: "Unknown." } });
  const { name, arguments: { n } } = params;
  if (name === "crashes" && n < 0) process.exit(3);
  if (name === "refuses" && n >= 500) return send({ id, error: { code: -32603, message: "Overflow." } });
  if (name === "complains") return send({ id, result: { content: [], isError: true } });
  send({ id, result: { content: [], structuredContent: { n: name === "misreports" ? n : 0 } } });
});`;

test("a mirror and a live server are held to the same failures (slow)", async () => {
  const mirror = project({ "server.cjs": FAULTY_SERVER });
  expect((await mirror.toolkit("import", "--mirror", "--", "node", "server.cjs")).code).toBe(0);
  const empty = project();
  const live = ["--", "node", mirror.path("server.cjs")];
  for (const [folder, flags] of [
    [mirror, []],
    [mirror, live],
    [empty, live],
  ])
    expect(failuresOf(await folder.json("test", "--generate", ...flags))).toEqual({
      crashes: ["crash", { n: -1 }],
      refuses: ["protocol error", { n: 500 }],
      misreports: ["invalid output", { n: -1 }],
    });
  expect(readdirSync(empty.dir)).toEqual([]);
});

test("a mirror that is out of date calls no tool that now writes, and a live run names what it lacks (slow)", async () => {
  const mirror = project({ "server.cjs": FAULTY_SERVER.replace(/\["crashes".*?\]/, '["get it", "complains"]') });
  await mirror.toolkit("import", "--mirror", "--", "node", "server.cjs");
  mirror.edit("server.cjs", '"complains"]', '"complains", "added"]');
  mirror.edit("server.cjs", "readOnlyHint: true", 'readOnlyHint: name !== "complains"');
  const known = [
    { tool: "get_it", calls: 1 },
    { tool: "complains", calls: 0, reason: expect.stringContaining("the server says that it writes") },
  ];
  expect((await mirror.json("test", "--generate", "1")).generated).toMatchObject(known);
  expect(await mirror.json("test", "--generate", "1", "--", "node", "server.cjs")).toMatchObject({
    generated: [...known, { tool: "added", reason: "the file does not have it" }],
    not_called: ["complains", "added"],
  });
});

test("with no file, a live server's tool that writes is called only when it is named (slow)", async () => {
  const server = withNoting(noting("write", "annotations = { read_only = false }"), noting("unmarked"));
  const live = ["--", TOOLKIT, "serve", "--file", server.path("tools.toml")];
  expect(await project().json("test", "--generate", "--yes", ...live)).toMatchObject({ ok: false, skipped: 2 });
  expect(existsSync(server.path("calls"))).toBe(false);
  const told = await project().json("test", "--generate", "2", "--yes", "--only", "write", ...live);
  expect(told).toMatchObject({ ok: true, generated: [{ tool: "write", calls: 2 }] });
});

test("a live toolkit server's mistakes, invalid output and timeouts are failures (slow)", async () => {
  const bugs = planted();
  bugs.write("handlers/more.ts", "export const never = () => new Promise(() => {});");
  bugs.write(
    "tools.toml",
    bugs.read("tools.toml") + toolTable("never", 'handler = "more::never"', READS, "timeout_ms = 50"),
  );
  const { endless_loop, early_exit, lost_rejection, ...reported } = SHRUNK;
  const flags = ["--exclude", "{endless_loop,early_exit,lost_rejection}"];
  const live = ["--", TOOLKIT, "serve", "--file", bugs.path("tools.toml")];
  const report = await project().json("test", "--generate", ...flags, ...live);
  expect(failuresOf(report)).toEqual({ ...reported, never: ["hang", {}] });
  expect(report.passed).toBe(1);
});

test("the official SDK's invalid output and missing property are failures (slow)", async () => {
  const from = (name) => JSON.stringify(Bun.resolveSync(name, REPO));
  const server = project({
    "server.mjs": `import { McpServer } from ${from("@modelcontextprotocol/sdk/server/mcp.js")};
import { StdioServerTransport } from ${from("@modelcontextprotocol/sdk/server/stdio.js")};
import { z } from ${from("zod")};
const server = new McpServer({ name: "sdk", version: "1" });
const annotations = { readOnlyHint: true };
server.registerTool("misreports", { annotations, outputSchema: { n: z.number() } }, () => ({ content: [], structuredContent: {} }));
server.registerTool("slips", { annotations }, () => undefined.length);
server.registerTool("refuses", { annotations }, () => { throw new Error("No."); });
await server.connect(new StdioServerTransport());`,
  });
  expect(failuresOf(await server.json("test", "--generate", "--", "node", "server.mjs"))).toEqual({
    misreports: ["invalid output", {}],
    slips: ["TypeError", {}],
  });
});

test("check_task is for a running server, so test passes over it and call says why", async () => {
  const notes = withNoting(noting("slow", READS, "task = true"));
  expect(await notes.json("test", "--generate", "1")).toMatchObject({ passed: 1, skipped: 0, not_called: [] });
  const { code, err } = await notes.toolkit("call", "check_task", "task_id=1");
  expect([code, err]).toEqual([2, expect.stringContaining("Call the task's own tool")]);
});

test("nothing is reported of the reference servers (slow)", async () => {
  const servers = [
    [[MEMORY], [], 3],
    [[FILESYSTEM, "."], [], 10],
    // These would reach the network, or wait as long as they are told to.
    [[EVERYTHING], ["--exclude", "gzip-*", "--exclude", "trigger-*", "--exclude", "simulate-*"], 8],
  ];
  for (const [command, flags, readers] of servers) {
    const mirror = project({ a: "A file.\n" });
    expect((await mirror.toolkit("import", "--mirror", "--", "node", ...command)).code).toBe(0);
    const report = await mirror.json("test", "--generate", ...flags);
    expect(failuresOf(report)).toEqual({});
    expect(report).toMatchObject({ ok: true, passed: readers });
  }
});

test("nothing is reported of the built-in tools (slow)", async () => {
  const root = project({ a: "A file.\n", "b/c.md": "More.\n" });
  await root.git("init");
  await root.git("add", ".");
  await root.git("commit", "-m", "First");
  const flags = ["--profile", "full", "--root", root.dir, "--format", "json"];
  const report = JSON.parse((await run([TOOLKIT, "test", "--generate", "100", ...flags], { cwd: REPO })).out);
  expect(failuresOf(report)).toEqual({});
  expect(report.generated.filter(({ status }) => status === "passed")).toHaveLength(8);
});
