import { describe, expect, test } from "bun:test";
import { pathToFileURL } from "node:url";
import { Toolset } from "../../lib/index.ts";
import { project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { v2 } from "../support/files.ts";
import { start, textOf } from "../support/servers.ts";
import { EVERYTHING, FILESYSTEM, MEMORY, noted, OPEN_INPUT, WHOLE_SERVER } from "../support/upstreams.ts";

const ANSWER = { role: "assistant", model: "m", content: { type: "text", text: "Yes." } };
const asAda = { onInteraction: () => ({ action: "submit", content: { name: "Ada" } }) };
const codeOf = (promise) => promise.catch((error) => error.code);

async function overHttp(p, port = "0") {
  const server = start(["node", WHOLE_SERVER, "http", port], { cwd: p.dir });
  return Object.assign(server, { url: await until(() => /http:\S+/.exec(server.stderr)?.[0]) });
}

async function whole(transport, options) {
  const p = project({});
  const server = transport === "http" ? await overHttp(p) : undefined;
  const target = server ? { url: server.url } : { command: "node", args: [WHOLE_SERVER, transport], cwd: p.dir };
  const tools = await Toolset.mcp(target, options);
  const call = async (...args) => JSON.parse(textOf(await tools.call(...args)));
  return { p, server, tools, call, [Symbol.asyncDispose]: () => tools.shutdown().then(server?.stop) };
}

describe.each(["stdio", "http"])("Toolset.mcp on an initialize-era server over %s", (transport) => {
  test("lists, gets, reads and completes, and a refusal keeps its meaning", async () => {
    await using remote = await whole(transport, { namespace: "w" });
    const { tools } = remote;
    expect(await tools.listPrompts()).toEqual([
      { name: "w_greet", arguments: [{ name: "who" }], custom: 1 },
      { name: "w_ask" },
    ]);
    expect(await tools.listResources()).toEqual([{ name: "one", uri: "note://1" }]);
    expect(await tools.listResourceTemplates()).toEqual([]);
    expect(await tools.getPrompt("w_ask", {}, asAda)).toEqual({
      description: "A greeting.",
      messages: [{ role: "user", content: { type: "text", text: "Hi Ada" } }],
    });
    expect(await tools.readResource("note://ask", asAda)).toEqual({
      contents: [{ uri: "note://ask", text: "Ada" }],
      _meta: { n: 1 },
    });
    const ref = { type: "ref/prompt", name: "w_greet" };
    expect(await tools.complete(ref, { name: "who", value: "" })).toEqual({ values: ["greet"], total: 9 });
    expect(await codeOf(tools.getPrompt("w_greet"))).toBe("invalid_arguments");
    expect(await codeOf(tools.readResource("note://gone"))).toBe("unknown_resource");
    expect(await codeOf(tools.readResource("note://broken"))).toBe("protocol");
    expect(await codeOf(tools.subscribe("note://gone", () => {}))).toBe("unknown_resource");
  });

  test("subscribers share one subscription, which ends with the last of them (slow)", async () => {
    await using remote = await whole(transport);
    const heard = [];
    const stops = await Promise.all(["a", "b"].map((who) => remote.tools.subscribe("note://1", () => heard.push(who))));
    await until(async () => (await remote.call("touch", { uri: "note://1" })) && heard.length > 0);
    expect(heard.slice(0, 2).sort()).toEqual(["a", "b"]);
    stops[0]();
    expect(await remote.call("touch", { uri: "note://1" })).toBe(true);
    stops[1]();
    await until(() => noted(remote.p, "unsubscribe").length > 0);
    expect([noted(remote.p, "subscribe"), noted(remote.p, "unsubscribe")]).toEqual([["note://1"], ["note://1"]]);
  });

  test("sampling and roots are offered only on request, and each goes to its own caller (slow)", async () => {
    await using plain = await whole(transport);
    expect(await plain.call("offered")).toEqual(["elicitation"]);
    await using remote = await whole(transport, { interactions: ["sampling", "roots"], interactive: ["sample"] });
    const as = (model) => remote.call("sample", {}, { onSampling: () => ({ ...ANSWER, model }) });
    expect((await Promise.all([as("a"), as("b")])).map(({ model }) => model)).toEqual(["a", "b"]);
    const roots = [{ uri: "file:///work" }];
    expect(await remote.call("roots", {}, { onRoots: () => roots })).toEqual({ roots });
    expect(await remote.call("sample")).toContain("asked for sampling, which the caller does not offer");
  });

  test("a log reaches its own caller or none, and the trace goes on (slow)", async () => {
    await using remote = await whole(transport);
    const logs = [];
    const log = (text, calls) =>
      remote.call("log", { text, calls }, { onLog: (...entry) => logs.push([text, ...entry]) });
    await log("alone", 1);
    expect(logs.splice(0)).toEqual([["alone", "warning", { text: "alone" }, "db"]]);
    await Promise.all([log("a", 2), log("b", 2)]);
    const delivered = logs.map(([caller, , { text }]) => caller + text).sort();
    expect(delivered).toEqual(transport === "http" ? ["aa", "bb"] : []);
    const trace = { traceparent: `00-${"a".repeat(32)}-${"b".repeat(16)}-01`, tracestate: "k=v" };
    expect(await remote.call("meta", {}, { trace })).toMatchObject(trace);
  });
});

test("an initialize-era stdio server's logs reach no caller once it has served two (slow)", async () => {
  await using remote = await whole("stdio");
  const heardBy = [];
  for (const id of ["ada", "ada", "bo", "ada"])
    await remote.call("log", { text: id }, { caller: { id }, onLog: () => heardBy.push(id) });
  expect(heardBy).toEqual(["ada", "ada"]);
});

test("a server without tools is connected to (slow)", async () => {
  await using remote = await whole("no-tools");
  expect([await remote.tools.listTools(), (await remote.tools.listPrompts()).length]).toEqual([[], 2]);
});

test("a subscription is renewed before the call that restarts a server, and without any call (slow)", async () => {
  await using remote = await whole("stdio");
  let heard = 0;
  await remote.tools.subscribe("note://1", () => heard++);
  await codeOf(remote.tools.call("crash"));
  await remote.call("touch", { uri: "note://1" });
  // One notice is for the touch, and one for each outage, in which the resource may have changed.
  await until(() => heard === 2);
  await codeOf(remote.tools.call("crash"));
  await until(() => noted(remote.p, "subscribe").length === 3);
  await until(() => heard === 3);
});

test("a subscription is renewed when an HTTP server comes back without its sessions (slow)", async () => {
  await using remote = await whole("http");
  let heard = 0;
  await remote.tools.subscribe("note://1", () => heard++);
  await remote.server.stop();
  const again = await overHttp(remote.p, new URL(remote.server.url).port);
  await until(() => noted(remote.p, "subscribe").length === 2);
  await until(async () => (await remote.call("touch", { uri: "note://1" })) && heard > 0);
  await again.stop();
});

test("a server is watched for a limited number of URIs (slow)", async () => {
  await using remote = await whole("stdio");
  const subscribe = (id) => remote.tools.subscribe(`note://${id}`, () => {});
  const [stop] = await Promise.all(Array.from({ length: 1024 }, (_item, id) => subscribe(id)));
  await expect(subscribe("more")).rejects.toThrow("at most 1,024 URIs");
  stop();
  await subscribe("more");
});

test("the filesystem server has the first caller's roots before its first call, and only if it is offered them (slow)", async () => {
  const [given, root] = [project({}), project({})];
  const onRoots = () => [{ uri: pathToFileURL(root.dir).href }];
  for (const interactions of [[], ["roots"]]) {
    await using tools = await Toolset.mcp({ command: "node", args: [FILESYSTEM, given.dir] }, { interactions });
    const text = textOf(await tools.call("list_allowed_directories", {}, { onRoots }));
    expect(text.split("\n").slice(1)).toEqual([interactions.length > 0 ? root.dir : given.dir]);
  }
});

test("the memory server tells of a change to its graph (slow)", async () => {
  const env = { MEMORY_FILE_PATH: project({}).path("memory.jsonl") };
  await using tools = await Toolset.mcp({ command: "node", args: [MEMORY], env });
  const [{ uri }] = await tools.listResources();
  let heard = 0;
  await tools.subscribe(uri, () => heard++);
  await tools.call("create_entities", { entities: [{ name: "Ada", entityType: "person", observations: [] }] });
  await until(() => heard === 1);
  expect((await tools.readResource(uri)).contents[0].text).toContain("Ada");
});

describe("entries with a source", () => {
  const entry = (kind, name, ...lines) => `[[${kind}]]\nname = "${name}"\ndescription = "It."\n${lines.join("\n")}\n`;
  const everything = (way) =>
    entry(
      "prompt",
      "args-prompt",
      way,
      "arguments.city = { required = true }",
      'example = [{ arguments.city = "Oslo", contains = "Oslo" }, { is_error = true }]',
    ) +
    entry(
      "resource",
      "text",
      way,
      'uri = "demo://resource/dynamic/text/{resourceId}"',
      'example = [{ arguments.resourceId = "3", contains = "Resource 3" }]',
    ) +
    entry("resource", "other", way, 'uri = "demo://other"', "example = [{ is_error = true }]");

  test("prompt and read go through server-everything (slow)", async () => {
    const renamed = entry("prompt", "plain", 'source = "s"', 'remote_name = "simple-prompt"');
    const p = v2(`[sources.s]\ncommand = ["node", "${EVERYTHING}"]\n${everything('source = "s"')}${renamed}`);
    const [prompt, read, unknown] = await Promise.all([
      p.toolkit("prompt", "plain"),
      p.toolkit("read", "demo://resource/dynamic/text/3"),
      p.toolkit("read", "demo://other"),
    ]);
    expect(prompt).toMatchObject({ code: 0, out: expect.stringContaining("simple prompt") });
    expect(read).toMatchObject({ code: 0, out: expect.stringContaining("Resource 3") });
    expect(unknown.err).toMatch(/Source "s".*demo:\/\/other not found/);
  });

  test("a live test runs the examples of the prompts and resources that the server lists (slow)", async () => {
    const { examples } = await v2(everything('text = "Not this."')).json("test", "--", "node", EVERYTHING);
    expect(examples.map(({ status }) => status)).toEqual(["passed", "passed", "passed", "skipped"]);
  });

  test("a log that no caller takes goes to stderr, without secrets (slow)", async () => {
    const source = `[sources.s]\ncommand = ["node", "${WHOLE_SERVER}"]\nenv.KEY = "\${KEY}"\n`;
    const p = v2(source + toolTable("log", 'source = "s"', OPEN_INPUT));
    const { err } = await run([TOOLKIT, "call", "log", "text=hello"], { cwd: p.dir, env: { KEY: "hunter2" } });
    expect(err).toBe('[warning] Source "s" (db): {"text":"hello","key":"***KEY***"}\n');
  });
});
