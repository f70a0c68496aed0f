import { expect, test } from "bun:test";
import { MAX_RUNNING_CALLS } from "../../lib/base/limits.ts";
import { mcpHandler } from "../../lib/index.ts";
import { openProject, providerOf } from "../../lib/project/open.ts";
import { asResult } from "../../lib/toolset/result.ts";
import { BaseToolset } from "../../lib/toolset/toolset.ts";
import { buildable, shipped } from "../support/built.ts";
import { toolTable, typeCheck, until } from "../support/cli.ts";
import { errorsOf, markedLines, V2, v2 } from "../support/files.ts";
import { connect, startHttp, textOf } from "../support/servers.ts";
import { taskClient } from "../support/tasks.ts";

const OPEN = 'input_schema = { type = "object" }';
const NUMBER = '{ type = "object", required = ["n"], properties = { n.type = "integer" } }';
const WRITES = "annotations = { read_only = false, destructive = false }";
const HANDLERS = `export const relay = ({ to, args }, ctx) => ctx.call(to, args);
export const double = ({ n }) => ({ n: n * 2 });
export const lend = (args, ctx) => ctx.state(args, ctx);
export const ask = (_args, ctx) => ctx.askText("Who?");`;

const table = (name, ...lines) => `\n[[tool]]\nname = "${name}"\ndescription = "Runs ${name}."\n${lines.join("\n")}\n`;
const relay = (calls, ...lines) =>
  table("relay", 'handler = "h::relay"', OPEN, `calls = ${JSON.stringify(calls)}`, ...lines);
const double = (...lines) =>
  table("double", 'handler = "h::double"', `input_schema = ${NUMBER}`, `output_schema = ${NUMBER}`, ...lines);
/** A tool whose function the test gives. */
const lent = (name, ...lines) => table(name, 'handler = "h::lend"', OPEN, ...lines);
const filesOf = (...tables) => ({ "tools.toml": tables.join(""), "handlers/h.js": HANDLERS });

async function toolsetOf(tables, state?, selection = {}) {
  const project = await openProject({ file: v2(filesOf(...tables)).path("tools.toml"), ...selection });
  return new BaseToolset(providerOf(project, {}, { state }));
}
const DOUBLE = { to: "double", args: { n: 2 } };
const outcome = async (toolset, args, options?) => textOf(await toolset.call("relay", args, options).catch(asResult));
const caller = (more = {}) => ({ caller: { id: "ann", roles: [], scopes: [], claims: {}, ...more } });

test("an unlisted tool is reached only through calls, and validates its arguments", async () => {
  await using toolset = await toolsetOf([
    relay(["double"]),
    double("listed = false", 'aliases = ["twice"]'),
    lent("other"),
  ]);
  expect((await toolset.listTools()).map(({ name }) => name)).toEqual(["relay", "other"]);
  for (const name of ["double", "twice", "doubl"])
    expect(textOf(await toolset.call(name).catch(asResult))).toMatch(/^Unknown tool "\w+"; (?!.*double)/);
  expect(await outcome(toolset, DOUBLE)).toBe('{"n":4}');
  expect(await outcome(toolset, { to: "double", args: { n: "x" } })).toContain("Invalid arguments for double");
  expect(await outcome(toolset, { to: "other" })).toContain("without declaring it");
});

test("arguments arrive as they were when the call was made, or it fails", async () => {
  const args = { pages: [] };
  const state = (given, ctx) => {
    if (given.pages) return given.pages.splice(0).join("+");
    const calls = [1, 2, 3].map((page) => args.pages.push(page) && ctx.call("inner", args));
    for (const value of [Number.NaN, new Map([[1, 2]]), 1n])
      calls.push(ctx.call("inner", { pages: [], value }).catch(({ code }) => code));
    return Promise.all(calls).then((results) => results.join(" "));
  };
  const toolset = await toolsetOf([lent("relay", 'calls = ["inner"]'), lent("inner")], state);
  expect(await outcome(toolset, {})).toBe(`1 1+2 1+2+3${" invalid_arguments".repeat(3)}`);
  expect(args.pages).toEqual([1, 2, 3]);
});

test("a selection brings what it calls, unlisted and whole", async () => {
  const tables = [relay(["double"]), double('feature_gate = "beta"', "max_response_tokens = 1")];
  await using toolset = await toolsetOf(tables, undefined, { only: ["relay"] });
  expect(await toolset.listTools()).toHaveLength(1);
  expect(await outcome(toolset, DOUBLE)).toBe('{"n":4}');
});

test("the called tool's roles, scopes and rate limit hold for the caller", async () => {
  const guards = ['roles = ["admin"]', 'scopes = ["math"]', 'rate_limit = "2/hour"'];
  await using toolset = await toolsetOf([relay(["double"]), double(...guards)]);
  expect(await outcome(toolset, DOUBLE, caller())).toBe(
    "relay needs another tool, which the caller's roles do not allow.",
  );
  expect(await outcome(toolset, DOUBLE, caller({ roles: ["admin"] }))).toContain("lacks: math");
  const allowed = caller({ roles: ["admin"], scopes: ["math"] });
  await toolset.call("double", { n: 1 }, allowed);
  expect(await outcome(toolset, DOUBLE, allowed)).toBe('{"n":4}');
  expect(await outcome(toolset, DOUBLE, allowed)).toContain("its rate limit is 2/hour");
});

test("HTTP does not start where nobody would be held to a called tool's guards", async () => {
  const p = v2(filesOf(relay(["double"]), double("listed = false", 'roles = ["admin"]')));
  const { code, all } = await p.toolkit("serve", "--http", "0");
  expect(code).not.toBe(0);
  expect(all).toContain("nothing says who is calling over HTTP: relay");
});

test.each([
  ["holds the turn", "concurrency_safe = false"],
  ["does not hold it", "concurrency_safe = true"],
  ["is a task", "task = true"],
])("writes neither overlap nor wait for their own turn, when the outer call %s", async (_name, line) => {
  const seen = { now: 0, most: 0, all: 0 };
  const work = async ({ next = [] }, ctx) => {
    const [name, ...rest] = next;
    if (name) return void (await Promise.all([1, 2].map(() => ctx.call(name, { next: rest }))));
    seen.most = Math.max(seen.most, ++seen.now);
    await new Promise(setImmediate);
    seen.now--;
    seen.all++;
  };
  const tables = [
    lent("outer", line, 'calls = ["middle"]'),
    lent("middle", 'calls = ["write"]'),
    lent("write", WRITES),
  ];
  await using toolset = await toolsetOf(tables, work);
  // More than may run at once, so that an outer call which kept its place would starve the writers.
  const rounds = MAX_RUNNING_CALLS + 5;
  const outers = Array.from({ length: rounds }, () => toolset.call("outer", { next: ["middle", "write"] }));
  const results = await Promise.all([...outers, ...outers.map(() => toolset.call("write"))]);
  expect(results.filter(({ isError }) => isError)).toEqual([]);
  expect(seen).toEqual({ now: 0, most: 1, all: rounds * 5 });
});

test("the outer call's timeout and cancellation end the inner one, which has its caller and id", async () => {
  const inner = [];
  const wait = (_args, ctx) =>
    new Promise((resolve) => inner.push(ctx) && ctx.signal.addEventListener("abort", resolve));
  const hasty = table("hasty", 'handler = "h::relay"', OPEN, 'calls = ["wait"]', "timeout_ms = 300");
  await using toolset = await toolsetOf([relay(["wait"]), hasty, lent("wait")], wait);
  const abort = new AbortController();
  const cancelled = outcome(toolset, { to: "wait" }, { ...caller(), signal: abort.signal });
  await until(() => inner.length === 1);
  abort.abort();
  expect(await cancelled).toContain("cancelled");
  await expect(toolset.call("hasty", { to: "wait" })).rejects.toMatchObject({ code: "timeout" });
  expect(inner.map(({ signal }) => signal.aborted)).toEqual([true, true]);
  expect(inner[0]).toMatchObject({ caller: { id: "ann" }, callId: expect.stringMatching(/^call-/) });
});

test("a call that is not awaited finishes first, and none starts afterwards", async () => {
  let kept;
  let isWritten = false;
  const work = async ({ isInner }, ctx) => {
    kept ??= ctx;
    if (!isInner) return void ctx.call("write", { isInner: true });
    await new Promise(setImmediate);
    isWritten = true;
  };
  await using toolset = await toolsetOf([lent("outer", WRITES, 'calls = ["write"]'), lent("write", WRITES)], work);
  await toolset.call("outer");
  expect(isWritten).toBe(true);
  await expect(kept.call("write")).rejects.toThrow("outer has ended");
});

test.each(["1.x", "2.x"])("the called tool's confirm and questions reach a %s client", async (version) => {
  const ask = table("ask", 'handler = "h::ask"', 'interactions = ["text"]', "confirm = true", "listed = false");
  const { dir } = v2(filesOf(relay(["ask"], WRITES), ask));
  let confirm = false;
  await using client = await connect(version, { args: ["serve"], cwd: dir }, ({ message, requestedSchema }) => ({
    action: "accept",
    content: message.startsWith("Run ask") ? { confirm } : { [Object.keys(requestedSchema.properties)[0]]: "Ann" },
  }));
  expect(textOf(await client.call("relay", { to: "ask" }))).toContain("ask was not run");
  confirm = true;
  expect(textOf(await client.call("relay", { to: "ask" }))).toBe("Ann");
});

test("a called tool's confirm is logged, and the token that answers it must pass that tool's guards", async () => {
  const guarded = double("confirm = true", 'audit = ["n"]', 'roles = ["r"]', 'scopes = ["s"]');
  const logged = [];
  const handler = mcpHandler(await toolsetOf([relay(["double"]), guarded]), {
    authenticate: ({ headers }) => JSON.parse(headers.get("x-caller")),
    log: ({ tool, outcome, confirmed }) => tool === "double" && logged.push([outcome, confirmed]),
  });
  const clientWith = (less = {}) =>
    taskClient("http://127.0.0.1/mcp", {
      headers: { "X-Caller": JSON.stringify({ id: "ann", roles: ["r"], scopes: ["s"], ...less }) },
      send: (url, init) => handler(new Request(url, init)),
    });
  const answeredWith = async (less, confirm = true) => {
    const { requestState } = await clientWith().call("relay", DOUBLE);
    const inputResponses = { confirm: { action: "accept", content: { confirm } } };
    return textOf(await clientWith(less).call("relay", DOUBLE, { requestState, inputResponses }));
  };
  expect(await answeredWith({})).toBe('{"n":4}');
  expect(await answeredWith({}, false)).toContain("was not run");
  expect(await answeredWith({ roles: [] })).toContain("the caller's roles do not allow");
  expect(await answeredWith({ scopes: [] })).toContain("that the caller lacks: s");
  expect(logged).toEqual([
    ["ok", true],
    ["error", false],
    ["unknown_tool", false],
    ["insufficient_scope", false],
  ]);
});

test("inside a task, the called tool is confirmed and counted", async () => {
  const { dir } = v2(filesOf(relay(["double"], "task = true"), double("confirm = true", 'rate_limit = "1/hour"')));
  const server = await startHttp(dir);
  try {
    const client = taskClient(server.url);
    const id = await client.start("relay", DOUBLE);
    await client.answer(id, Object.keys((await client.asking(id)).inputRequests)[0], { confirm: true });
    expect(textOf((await client.ended(id)).result)).toBe('{"n":4}');
    expect(textOf((await client.ended(await client.start("relay", DOUBLE))).result)).toContain("rate limit");
  } finally {
    await server.stop();
  }
});

test("check places a cycle, an unknown name and a read-only tool that writes", async () => {
  const p = v2(
    filesOf(
      lent("a", 'calls = ["b"] #!'),
      lent("b", 'calls = ["a"]'),
      lent("c", 'calls = ["nobody"] #!'),
      lent("d", 'annotations = "ro"', 'calls = ["c"] #!'),
      table("e", 'command = ["true"]', 'calls = ["c"] #!'),
    ),
  );
  const codes = ["call-cycle", "unknown-tool", "read-only-calls-write", "conflicting-keys"];
  expect((await errorsOf(p)).sort()).toEqual(
    markedLines(p)
      .map((line, at) => `${codes[at]} ${line}`)
      .sort(),
  );
});

test("no count, search or generated server has an unlisted tool, but its examples run", async () => {
  const p = await buildable({
    ...filesOf(
      '[generate]\nrust = "rs"\npython = "py"\ngo = "go"\n[profiles.small]\n',
      relay(["double"], 'profiles = ["small"]', `example = [{ arguments = '${JSON.stringify(DOUBLE)}' }]`),
      double(
        "listed = false",
        'profiles = ["small"]',
        'risk = "high"',
        "example = [{ arguments.n = 1, output.n = 2 }]",
      ),
    ),
    "README.md": "<!-- toolkit:tools -->0<!-- /toolkit -->\n\n<!-- toolkit:table -->\n<!-- /toolkit -->\n",
  });
  const { counts, profiles, tools } = await p.json("manifest");
  expect([counts.tools, counts.tokens, profiles.small.tools]).toEqual([1, tools[0].estimated_tokens, ["relay"]]);
  for (const [file, text] of Object.entries(p.snapshot()))
    if (/^(README|rs\/|py\/|go\/|generated\/(client|presets))/.test(file))
      expect(text, file).not.toContain("Runs double");
  expect((await p.toolkit("list", "--search", "double")).out).not.toContain("Runs double");
  expect((await p.toolkit("call", "double", "n=1")).all).toContain("listed = false");
  expect(await p.json("test")).toMatchObject({ passed: 0, skipped: 2 });
  expect(await p.json("test", "--yes")).toMatchObject({ passed: 2, failed: 0 });
});

test("diff sees a tool become unlisted, and a called tool's narrower guards", async () => {
  const p = await buildable(filesOf(relay(["double"], 'scopes = ["a"]'), double()));
  const changesTo = async (...lines) => {
    p.write(
      "new.toml",
      `schema_version = "v2"\n${relay(["double"], 'scopes = ["a"]')}${double("listed = false", ...lines)}`,
    );
    const { changes } = await p.json("diff", "tools.toml", "new.toml");
    return changes.map(({ level, tool, path, message }) => `${level} ${tool} ${path} ${message}`);
  };
  expect(await changesTo('scopes = ["a"]')).toEqual(["breaking double  is no longer listed"]);
  expect(await changesTo('roles = ["admin"]', "confirm = true")).toEqual([
    "breaking double  is no longer listed",
    'breaking relay calls.double.roles changed from anyone to "admin"',
    "caution relay calls.double.confirm is now on",
  ]);
});

test("diff sees an API stop acting as the caller and an audit shrink, also in a called tool", async () => {
  const file = (auth, audit) => `[apis.shop]\nurl = "https://shop.example.com"\nauth = ${auth}\n${relay(["erase"])}
${table("erase", 'http = { api = "shop", path = "/{n}" }', `input_schema = ${NUMBER}`, `audit = ${audit}`)}`;
  const p = v2(filesOf(file('{ handler = "h::lend" }', '["n"]')));
  p.write("new.toml", V2 + file('{ bearer = "${TOKEN}" }', "[]"));
  const changesOf = async (...files) =>
    (await p.json("diff", ...files)).changes.flatMap(({ level, tool, path }) =>
      tool ? `${level} ${tool} ${path}` : [],
    );
  expect((await changesOf("tools.toml", "new.toml")).sort()).toEqual([
    "caution erase audit",
    "caution erase auth",
    "caution relay calls.erase.audit",
    "caution relay calls.erase.auth",
  ]);
  expect(await changesOf("new.toml", "tools.toml")).toContain("caution erase auth");
});

test("a build brings what its tools call (slow)", async () => {
  const built = await shipped(filesOf(relay(["double"]), double()), "--only", "relay");
  expect(built.report).toContain("1 tool,");
  await using client = await built.connect();
  expect(await client.list()).toHaveLength(1);
  expect(textOf(await client.call("relay", DOUBLE))).toBe('{"n":4}');
  await expect(client.call("double", { n: 1 })).rejects.toThrow("Unknown tool");
});

test("ctx.call is typed (slow)", async () => {
  const p = await buildable({
    ...filesOf(
      toolTable("sum", 'handler = "sum::sum"', 'calls = ["double", "plain"]'),
      toolTable("plain", 'handler = "sum::plain"'),
      double("listed = false", 'annotations = "ro"'),
    ),
    "handlers/sum.ts": `import type { Handler } from "../generated/types.js";
export const sum: Handler<"sum"> = async (_args, { call }) => {
  // @ts-expect-error: not in calls
  await call("sum");
  // @ts-expect-error: no arguments
  await call("double");
  // @ts-expect-error: not a number
  await call("double", { n: "1" });
  return (await call("double", { n: 1 })).n.toFixed() + (await call("plain")).trim();
};
// @ts-expect-error: it has no calls
export const plain: Handler<"plain"> = (_args, ctx) => ctx.call("double", { n: 1 });`,
  });
  const { code, all } = await typeCheck(p.dir, "handlers/sum.ts");
  expect(code, all).toBe(0);
});
