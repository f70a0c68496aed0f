import { describe, expect, test } from "bun:test";
import { watch } from "node:fs";
import { KITCHEN, megabytesOf, project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import {
  callRequest,
  initialize,
  lines,
  MODERN,
  pipeTo,
  postLegacy,
  recordingApi,
  session,
  start,
  startHttp,
  textOf,
} from "../support/servers.ts";
import { ODD_SERVER, withSource } from "../support/upstreams.ts";

/** The executable under a cap of 2 GiB of data and 20 s of processor time. Past either, it dies without its message. */
const CAPPED = ["sh", "-c", 'ulimit -d 2097152; ulimit -t 20; exec "$0" "$@"', TOOLKIT];

const capped = (p, ...args) => run([...CAPPED, ...args], { cwd: p.dir });
const tools = (count) => Array.from({ length: count }, (_, index) => toolTable(`t${index}`)).join("");
const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;

describe("past a limit, a refusal names it", () => {
  test.each([
    ["a file over 32 MiB", () => `# ${"x".repeat(32 * 2 ** 20)}`, "limit of 32 MiB"],
    ["20,001 tools", () => tools(20_001), "the limit is 20,000"],
    ["arrays nested 100,000 deep", () => `x_deep = ${nested(100_000)}`, "limit of 64"],
    ["dotted keys nested 100,000 deep", () => `x_deep${".a".repeat(100_000)} = 1`, "limit of 64"],
    ["a table nested 100,000 deep", () => `[x_deep${".a".repeat(100_000)}]\nb = 1`, "limit of 64"],
    ["JSON nested 100,000 deep", () => toolTable("t", `meta = '{"a":${nested(100_000)}}'`), "limit of 64"],
  ])("%s", async (_what, toml, words) => {
    const { signal, code, all } = await capped(project(toml()), "check");
    expect([signal, code > 0, all.length < 2000]).toEqual([null, true, true]);
    expect(all).toContain(words);
  });

  test("20,000 tools are read", async () => {
    expect((await capped(project(tools(20_000)), "manifest")).out).toContain("Tools: 20000");
  });

  test("an endless line, and arguments nested 100,000 deep", async () => {
    await using server = await session(KITCHEN, [], { command: CAPPED });
    const chunk = Buffer.alloc(2 ** 20, "x");
    for (let sent = 0; sent < 600; sent++) await new Promise((done) => server.child.stdin.write(chunk, done));
    expect((await server.reply(undefined)).error.message).toContain("limit of 8 MiB");
    expect(megabytesOf(server.child.pid)).toBeLessThan(300);
    server.write(`\n${lines(callRequest(1, "echo", { deep: 0 })).replace('"deep":0', `"deep":${nested(100_000)}`)}`);
    expect(textOf((await server.reply(1)).result)).toContain("limit of 64");
  });

  test("a question over 8 MiB", async () => {
    await using server = await session(KITCHEN, [], { capabilities: { elicitation: {} } });
    expect(textOf(await server.call("dangerous", { text: '"'.repeat(3e6) }))).toContain("limit of 8 MiB");
  });

  test("an HTTP message over 8 MiB", async () => {
    const http = await startHttp(KITCHEN);
    const response = await postLegacy(http.url, callRequest(1, "echo", { text: "x".repeat(8 * 2 ** 20) }));
    expect([response.status, await response.text()]).toEqual([413, expect.stringContaining("limit of 8 MiB")]);
    await http.stop();
  });

  test("endless output of a command, of an HTTP reply, and of a source", async () => {
    const chunk = Buffer.alloc(2 ** 16, "x");
    using api = await recordingApi((_request, response) => {
      const write = () => response.write(chunk, (error) => error || response.destroyed || setImmediate(write));
      write();
    });
    const p = project(
      withSource(["node", ODD_SERVER, "plain"]) +
        toolTable("yes", 'command = ["yes"]') +
        toolTable("get", `http.url = "${api.url}"`),
    );
    for (const args of [["yes"], ["get"], ["work", "--args", '{"size":9000000}']])
      expect(await capped(p, "call", ...args)).toMatchObject({
        code: 1,
        err: expect.stringContaining("limit of 8 MiB"),
      });
  });

  test("an upstream's list that never ends", async () => {
    expect(await capped(project(), "import", "--", "node", ODD_SERVER, "endless")).toMatchObject({
      code: 2,
      err: expect.stringContaining("limit of 1,000 pages"),
    });
  });

  test("256 calls run, 4,096 queue, the rest are refused, and cancellations are still read", async () => {
    await using server = await session(KITCHEN, [], { command: CAPPED });
    const ids = Array.from({ length: 256 + 4096 + 10 }, (_, index) => `call-${index}`);
    server.write(lines(...ids.map((id) => callRequest(id, "sleep", { ms: 600_000 }))));
    expect(textOf((await server.reply(ids.at(-1))).result)).toContain("the limit is 256 running and 4,096 queued");
    expect(server.received.slice(1).map((reply) => reply.id)).toEqual(ids.slice(-10));
    for (const requestId of ids.toReversed()) server.send({ method: "notifications/cancelled", params: { requestId } });
    const events = JSON.parse(textOf(await server.call("events")));
    expect(events.filter((event) => event === "sleeping")).toHaveLength(256);
  });

  test("of 10,000 abandoned questions 1,024 wait, and memory stays bounded", async () => {
    await using server = pipeTo(KITCHEN, [], { command: CAPPED });
    const abandon = async (count) => {
      const results = [];
      while (results.length < count)
        results.push(
          ...(await Promise.all(Array.from({ length: 100 }, () => server.call("interview", {}, { _meta: MODERN })))),
        );
      return results;
    };
    const first = await abandon(2000);
    const before = megabytesOf(server.child.pid);
    const rest = await abandon(8000);
    expect([...first, ...rest].filter((result) => result.requestState)).toHaveLength(1024);
    expect(textOf(rest.at(-1))).toContain("the limit is 1,024");
    expect(megabytesOf(server.child.pid) - before).toBeLessThan(40);
    const answer = {
      requestState: first[0].requestState,
      inputResponses: { name: { action: "decline" } },
      _meta: MODERN,
    };
    expect(textOf(await server.call("interview", {}, answer))).toContain("declined");
  });

  test("the 1,025th HTTP session", async () => {
    const http = start([...CAPPED, "serve", "--http", "0"], { cwd: KITCHEN });
    const url = await until(() => /http:\S+/.exec(http.stderr)?.[0]);
    const open = async () => {
      const response = await postLegacy(url, initialize());
      return { status: response.status, text: await response.text(), id: response.headers.get("mcp-session-id") };
    };
    const sessions = [];
    while (sessions.length < 1024) sessions.push(await open());
    expect(new Set(sessions.map(({ status }) => status))).toEqual(new Set([200]));
    expect(await open()).toMatchObject({ status: 503, text: expect.stringContaining("the limit is 1,024") });
    await fetch(url, { method: "DELETE", headers: { "Mcp-Session-Id": sessions[0].id } });
    expect((await open()).status).toBe(200);
    await http.stop();
  });
});

test("uniqueItems over 120,000 objects, and a flood of progress, fit under the cap", async () => {
  const p = project({
    "tools.toml": toolTable(
      "t",
      'handler = "h::t"',
      'input_schema = { type = "object", properties.items.uniqueItems = true }',
    ),
    "handlers/h.ts":
      "export function t(_args, ctx) { for (let done = 0; done < 1e6; done++) ctx.progress(done); return 'done'; }",
  });
  await using server = await session(p.dir, [], { command: CAPPED });
  const items = Array.from({ length: 120_000 }, (_, id) => ({ id }));
  expect(textOf(await server.call("t", { items }, { _meta: { progressToken: 1 } }))).toBe("done");
  expect(server.received.length).toBeLessThan(100_000);
});

describe("a schema that blows up hangs nothing", () => {
  const doubling = (join, leaf) => ({
    type: "object",
    properties: { a: { $ref: "#/$defs/d0", default: {} } },
    $defs: Object.fromEntries(
      Array.from({ length: 61 }, (_, index) => {
        const next = { $ref: `#/$defs/d${index + 1}` };
        return [`d${index}`, index === 60 ? leaf : join(next, { ...next, title: "again" })];
      }),
    ),
  });
  const SHAPES = {
    allOf: (leaf) => doubling((a, b) => ({ allOf: [a, b] }), leaf),
    anyOf: (leaf) => doubling((a, b) => ({ anyOf: [a, b] }), leaf),
    properties: (leaf) => doubling((a, b) => ({ properties: { a: { ...a, default: {} }, b } }), leaf),
    "a loop": (leaf) => ({ type: "object", properties: { a: { allOf: [leaf, { $ref: "#/properties/a" }] } } }),
    "a product of unions": (leaf) => ({
      type: "object",
      allOf: Array.from({ length: 60 }, (_, n) => ({ oneOf: [{ required: [`a${n}`] }, { properties: { b: leaf } }] })),
    }),
  };

  test.each(Object.keys(SHAPES))("%s", async (shape) => {
    const toml = (type) =>
      toolTable("t", `input_schema = '${JSON.stringify(SHAPES[shape]({ type }))}'`, 'command = ["true"]');
    const p = project({ "tools.toml": toml("string"), "old.toml": toml("number") });
    // No value can be validated against a loop. The file opens, but check fails.
    const isLoop = shape === "a loop";
    const err = isLoop ? expect.any(String) : "";
    expect(await capped(p, "gen", "--write", "--rust", "rust")).toMatchObject({ code: 0, err });
    expect(await capped(p, "check")).toMatchObject({ code: isLoop ? 1 : 0, err });
    expect((await capped(p, "diff", "old.toml")).out).toMatch(/^(breaking|caution) /);
    expect((await capped(p, "call", "t", "a={}")).signal).toBeNull();
  });
});

describe.each([
  ["gen --write", ["gen", "--write"], "generated"],
  ["import", ["import", "list.json"], "."],
])("%s leaves every file whole", (_name, args, folder) => {
  async function prepared() {
    const listed = Array.from({ length: 1000 }, (_, index) => ({ name: `n${index}`, inputSchema: { type: "object" } }));
    const p = project({ "tools.toml": tools(3), "list.json": JSON.stringify(listed), "README.md": "Tools: 1\n" });
    await p.toolkit("gen", "--write");
    p.write("tools.toml", tools(1000));
    return p;
  }

  test("when it is killed as it writes, and the next run tidies up", async () => {
    const finished = await prepared();
    const before = finished.snapshot();
    await finished.toolkit(...args);
    const after = finished.snapshot();
    for (const killAt of [1, 2, 4, 8, 16]) {
      const p = await prepared();
      let changes = 0;
      const watcher = watch(p.path(folder), () => ++changes === killAt && writer.child.kill("SIGKILL"));
      const writer = start([TOOLKIT, ...args], { cwd: p.dir });
      await writer.exited;
      watcher.close();
      for (const name of Object.keys(after))
        expect([before[name], after[name]].includes(p.read(name)), name).toBe(true);
      await p.toolkit(...args);
      expect(p.snapshot()).toEqual(after);
    }
  });

  test("when a write fails half-way, as on a full disk", async () => {
    const p = await prepared();
    const before = p.snapshot();
    const result = await run(["sh", "-c", 'trap "" XFSZ; ulimit -f 64; exec "$0" "$@"', TOOLKIT, ...args], {
      cwd: p.dir,
    });
    expect(result).toMatchObject({ code: 2, err: expect.stringMatching(/^error: Cannot write .*\.\n$/) });
    expect(p.snapshot()).toEqual(before);
  });
});
