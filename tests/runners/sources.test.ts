import { expect, test } from "bun:test";
import { Toolset } from "../../lib/index.ts";
import { isRunning, KITCHEN, project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { connect, recordingApi, session, textOf } from "../support/servers.ts";
import { EVERYTHING, LEGACY_SERVER, noted, ODD_SERVER, OPEN_INPUT, withSource } from "../support/upstreams.ts";

const odd = (fault, ...lines) => project(withSource(["node", ODD_SERVER, fault], ...lines));

test("an upstream starts on its first call, and once", async () => {
  const p = odd("plain");
  await using server = await session(p.dir);
  expect((await server.request("tools/list")).result.tools).toHaveLength(2);
  await server.call("other");
  expect(noted(p, "start")).toEqual([]);
  await Promise.all([server.call("work"), server.call("work")]);
  expect([noted(p, "start").length, noted(p, "call").length]).toEqual([1, 2]);
});

test.each([
  ["is missing", () => project(withSource(["no-such-program"])), {}, ['"no-such-program" was not found']],
  ["dies at its start", () => odd("dies"), {}, ["exited with code 3", "dies is starting"]],
  ["crashes in a call", () => odd("plain"), { crash: true }, ["exited with code 7", "plain is starting"]],
  ["hangs", () => odd("stubborn", "timeout_ms = 2500"), { hang: true }, ["timed out", "stubborn is starting"]],
  ["prints only junk", () => odd("junk", "timeout_ms = 2500"), {}, ["junk is starting", "Welcome to the server!"]],
])(
  "an upstream that %s is named, other tools go on, and no process is left (slow)",
  async (_what, make, args, words) => {
    const p = make();
    const server = await session(p.dir);
    const result = await server.call("work", args);
    expect(result.isError).toBe(true);
    for (const part of ['Source "odd"', ...words]) expect(textOf(result)).toContain(part);
    expect(textOf(await server.call("other"))).toBe("still here\n");
    expect(await server.end()).toBe(0);
    await until(() => !noted(p, "start").some(isRunning));
  },
);

test("a call cut off by a crash is never retried, and the next one restarts the upstream", async () => {
  const p = odd("plain");
  await using server = await session(p.dir);
  await server.call("work", { crash: true });
  expect(noted(p, "call")).toHaveLength(1);
  expect(textOf(await server.call("work"))).toBe(`worked as ${noted(p, "start")[1]}`);
});

test("confirm, remote_name and the response limit apply as to any tool", async () => {
  const p = odd("plain", 'confirm = true\nremote_name = "theirs"\nmax_response_tokens = 5');
  expect((await p.toolkit("call", "work")).err).toContain("was not run");
  expect(noted(p, "start")).toEqual([]);
  expect((await p.toolkit("call", "work", "--yes", "--args", '{"size":1000}')).out).toStartWith(
    `${"x".repeat(20)}\n[Cut`,
  );
  expect(noted(p, "call")).toEqual(["theirs"]);
});

test("a source's secret is read when it starts, and masked in its stderr and its errors (slow)", async () => {
  const p = odd("dies");
  p.edit("tools.toml", "\n\n", '\nenv.KEY = "${MY_KEY}"\n\n');
  expect((await p.toolkit("call", "work")).err).toContain("MY_KEY is not set");
  expect((await run([TOOLKIT, "call", "work"], { cwd: p.dir, env: { MY_KEY: "s3cret" } })).err).toContain(
    "starting with ***MY_KEY***",
  );
  p.edit("tools.toml", "dies", "plain");
  const { out } = await run([TOOLKIT, "call", "work", "leak=1", "--format=json"], {
    cwd: p.dir,
    env: { MY_KEY: "s3cret" },
  });
  expect(JSON.parse(out).structuredContent).toEqual({ key: "***MY_KEY***" });
});

test("sources of both eras and a local handler mix, and pass on questions, progress and cancellation", async () => {
  const remote = (source) =>
    ["interview", "progress", "sleep", "events"].map((name) =>
      toolTable(
        `${source}_${name}`,
        `source = "${source}"\nremote_name = "${name}"`,
        OPEN_INPUT,
        name === "interview" ? 'interactions = ["form"]' : "",
      ),
    );
  const p = project({
    "tools.toml": [
      `[sources.old]\ncommand = ["node", "${LEGACY_SERVER}"]`,
      `[sources.new]\ncommand = ["${TOOLKIT}", "serve"]\ncwd = "${KITCHEN}"`,
      ...remote("old"),
      ...remote("new"),
      toolTable("local", 'handler = "h::local"'),
    ].join("\n"),
    "handlers/h.ts": 'export const local = () => "here";',
  });
  const onAsk = ({ message }) => ({
    action: "accept",
    content: message.startsWith("Age") ? { age: 3 } : { text: message },
  });
  await using client = await connect("2.x", { args: ["serve"], cwd: p.dir }, onAsk);
  expect(textOf(await client.call("local", {}))).toBe("here");
  for (const source of ["old", "new"]) {
    const answers = await Promise.all(["A", "B"].map((topic) => client.call(`${source}_interview`, { topic })));
    expect(answers.map(textOf)).toEqual(["NameA? is 3", "NameB? is 3"]);

    const progress = [];
    await client.call(`${source}_progress`, {}, { onprogress: ({ message }) => progress.push(message) });
    expect(progress).toEqual(["half"]);

    const abort = new AbortController();
    const sleeping = client.call(`${source}_sleep`, { ms: 600_000 }, { signal: abort.signal }).catch(() => {});
    await until(async () => textOf(await client.call(`${source}_events`, {})).includes("sleeping"));
    abort.abort();
    await sleeping;
    await until(async () => textOf(await client.call(`${source}_events`, {})).includes("aborted"));
  }
});

test("an older stdio upstream cannot ask through a tool that declares no interactions (slow)", async () => {
  const p = project(`[sources.s]\ncommand = ["node", "${LEGACY_SERVER}"]${toolTable("interview", 'source = "s"')}`);
  await using server = await session(p.dir, [], { capabilities: { elicitation: {} } });
  expect(textOf(await server.call("interview"))).toContain("Declare interactions");
  expect(server.received.filter((message) => message.method)).toEqual([]);
});

test("after a call was abandoned, its question reaches no other caller", async () => {
  const p = project();
  await using tools = await Toolset.mcp({ command: "node", args: [ODD_SERVER, "plain"], cwd: p.dir });
  const [first, second] = [await tools.toolHandler("work"), await tools.toolHandler("work")];
  const abandoned = first.step({ type: "invoke", callId: "1", arguments: { hang: true } }).catch(() => {});
  await until(() => noted(p, "call").length);
  await Promise.all([abandoned, first.step({ type: "cancel" }).catch(() => {})]);
  second.step({ type: "invoke", callId: "2", arguments: { hang: true, haunt: true } }).catch(() => {});
  await until(() => noted(p, "answer").length || second.state === "waiting");
  expect(noted(p, "answer")).toEqual(["refused"]);
  await second.step({ type: "cancel" }).catch(() => {});
});

test("a tool that asks gets a fresh upstream after any call was abandoned (slow)", async () => {
  const p = odd("plain", "timeout_ms = 1500");
  p.write("tools.toml", p.read("tools.toml") + toolTable("asks", 'source = "odd"\ninteractions = ["form"]'));
  await using server = await session(p.dir);
  await server.call("work", { hang: true });
  expect(textOf(await server.call("asks"))).toBe(`worked as ${noted(p, "start")[1]}`);
});

test("an unsafe call that waits for an asking one does not keep it from going on (slow)", async () => {
  const unsafe = 'source = "s"\nannotations = "mutating"\ntimeout_ms = 20000';
  const p = project(
    `[sources.s]\ncommand = ["node", "${LEGACY_SERVER}"]${toolTable("interview", unsafe, 'interactions = ["form"]')}${toolTable("events", unsafe)}`,
  );
  let other;
  await using client = await connect("1.x", { args: ["serve"], cwd: p.dir }, async () => {
    other ??= client.call("events", {});
    await client.list();
    return { action: "accept", content: { text: "Ada", age: 3 } };
  });
  expect([textOf(await client.call("interview", {})), textOf(await other)]).toEqual(["Ada is 3", '["opened"]']);
});

test("an HTTP source that cuts a call off fails it, and one that has restarted is connected to again", async () => {
  let current = 1;
  using api = await recordingApi(({ method: verb, headers, body }, response) => {
    const { id, method, params } = JSON.parse(body || "{}");
    const reply = (result) =>
      response
        .writeHead(200, { "Content-Type": "application/json", "Mcp-Session-Id": current })
        .end(JSON.stringify({ jsonrpc: "2.0", id, result }));
    if (method === "initialize")
      return reply({
        protocolVersion: "2025-11-25",
        capabilities: { tools: {} },
        serverInfo: { name: "s", version: "1" },
      });
    if (headers["mcp-session-id"] !== String(current))
      return response.writeHead(400).end("No valid session ID provided");
    if (id === undefined) return response.writeHead(verb === "GET" ? 405 : 202).end();
    const { stream } = params.arguments;
    if (stream === undefined) return reply({ content: [{ type: "text", text: `session ${current}` }] });
    response.writeHead(200, { "Content-Type": "text/event-stream" }).end(`: ${"x".repeat(stream)}`);
  });
  await using server = await session(
    project(`[sources.s]\nurl = "${api.url}"${toolTable("t", 'source = "s"', OPEN_INPUT)}`).dir,
  );
  expect(textOf(await server.call("t", { stream: 0 }))).toBe('Source "s" ended its response without a reply.');
  current++;
  expect(textOf(await server.call("t"))).toBe("session 2");
  expect(textOf(await server.call("t", { stream: 9e6 }))).toContain("over the limit of 8 MiB");
  expect(textOf(await server.call("t"))).toBe("session 2");
});

test("Toolset.mcp lists and calls server-everything, and leaves no process behind (slow)", async () => {
  const p = project();
  const wrapper = 'exec 3<&0; node "$0" <&3 & echo $$ $! > pids; wait';
  const target = { command: "sh", args: ["-c", wrapper, EVERYTHING], cwd: p.dir };
  const tools = await Toolset.mcp(target, { namespace: "all" });
  expect((await tools.listTools()).map((tool) => tool.name)).toContain("all_echo");
  expect(textOf(await tools.call("all_get-sum", { a: 2, b: 3 }))).toContain("5");
  const pids = p.read("pids").trim().split(" ");
  expect(pids.map(isRunning)).toEqual([true, true]);
  await tools.shutdown();
  await until(() => !pids.some(isRunning));
});
