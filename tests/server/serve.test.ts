import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { copyFileSync } from "node:fs";
import { SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/server";
import { KITCHEN, project, REPO, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { connect, initialize, MODERN, pipeTo, session, startHttp, textOf } from "../support/servers.ts";

const accept = (content) => ({ action: "accept", content });
const person = ({ message }) => accept(message.startsWith("Name") ? { text: "Ada" } : { age: 36 });

let http;
beforeAll(async () => {
  http = await startHttp(KITCHEN);
});
afterAll(() => http.stop());

describe.each([
  ["1.x", "stdio"],
  ["2.x", "stdio"],
  ["1.x", "HTTP"],
  ["2.x", "HTTP"],
])("the %s client over %s", (version, transport) => {
  const kitchen = (onAsk) =>
    connect(version, transport === "HTTP" ? { url: http.url } : { args: ["serve"], cwd: KITCHEN }, onAsk);
  const events = async (client) => JSON.parse(textOf(await client.call("events")));

  test("lists and calls, by name and by alias", async () => {
    await using client = await kitchen();
    const names = (await client.list()).map((tool) => tool.name);
    expect(names).toContain("echo");
    expect(names.filter((name) => ["repeat", "gated"].includes(name))).toEqual([]);
    expect((await client.call("add", { a: 1 })).structuredContent).toEqual({ sum: 11 });
    expect(textOf(await client.call("repeat", { a: 1 }))).toBe('{"a":1}');
    expect((await client.call("numbers")).structuredContent).toEqual(version === "1.x" ? { result: [1, 2] } : [1, 2]);
    expect(await client.call("gated").catch((error) => error.code)).toBe(-32602);
  });

  test("bad output, a timeout and a tool's own error are results that the client shows", async () => {
    await using client = await kitchen();
    await client.list();
    const errors = [
      await client.call("bad_output", { sum: "x" }),
      await client.call("hurried", { ms: 50_000 }),
      await client.call("structured_error"),
    ];
    expect(errors.map((result) => [result.isError, result.structuredContent])).toEqual(
      Array(3).fill([true, undefined]),
    );
    expect(errors.map(textOf)).toEqual([
      expect.stringContaining("- sum: must be an integer"),
      expect.stringContaining("timed out after 300 ms"),
      "No sum today.",
    ]);
  });

  test("gets progress, and can cancel", async () => {
    await using client = await kitchen();
    const seen = [];
    await client.call("progress", {}, { onprogress: (progress) => seen.push(progress) });
    expect(seen).toEqual([{ progress: 1, total: 2, message: "half" }]);
    await events(client);
    const cancel = new AbortController();
    const sleeping = client.call("sleep", { ms: 50_000 }, { signal: cancel.signal }).catch(() => "cancelled");
    await until(async () => (await events(client)).includes("sleeping"));
    cancel.abort();
    expect(await sleeping).toBe("cancelled");
    await until(async () => (await events(client)).includes("aborted"));
  });

  test("a tool that asks twice runs its opening line once", async () => {
    await using client = await kitchen(person);
    await events(client);
    expect(textOf(await client.call("interview"))).toBe("Ada is 36");
    expect(await events(client)).toEqual(["opened"]);
  });

  test("an invalid answer is asked for again, with the reason", async () => {
    const ages = [-1, 36];
    const messages = [];
    await using client = await kitchen((params) => {
      messages.push(params.message);
      return params.message.startsWith("Name") ? person(params) : accept({ age: ages.shift() });
    });
    expect(textOf(await client.call("interview"))).toBe("Ada is 36");
    expect(messages.at(-1)).toContain("age: must be >= 0");
  });

  test("confirm runs the tool on a yes and on nothing else", async () => {
    for (const answer of [
      undefined,
      { action: "decline" },
      { action: "cancel" },
      accept({ confirm: false }),
      accept({}),
    ]) {
      await using client = await kitchen(answer && (() => answer));
      const result = await client.call("dangerous");
      expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining("was not run")]);
      expect(await events(client)).not.toContain("ran dangerous");
    }
    await using client = await kitchen(() => accept({ confirm: true }));
    expect(textOf(await client.call("dangerous"))).toBe("did it");
  });

  test("a client that cannot ask is told so", async () => {
    await using client = await kitchen();
    expect(await client.call("interview").then(textOf, (error) => error.message)).toContain("elicitation capability");
  });

  test("a tool outside the profile can be neither listed nor called", async () => {
    const args = ["--profile", "minimal"];
    const server = transport === "HTTP" ? await startHttp(REPO, args) : undefined;
    {
      await using client = await connect(
        version,
        server ? { url: server.url } : { args: ["serve", ...args], cwd: REPO },
      );
      expect((await client.list()).map((tool) => tool.name)).toEqual([
        "ping",
        "read_file",
        "list_dir",
        "find_files",
        "search_text",
      ]);
      expect(textOf(await client.call("ping"))).toBe("pong");
      expect(await client.call("git_status").catch((error) => error.code)).toBe(-32602);
    }
    await server?.stop();
  });
});

test("a copy of the executable serves the built-in tools and a project's TypeScript, with nothing on the PATH (slow)", async () => {
  const empty = project({ "a.txt": "hello" });
  copyFileSync(TOOLKIT, empty.path("toolkit"));
  const options = { command: [empty.path("toolkit")], env: { PATH: "" } };
  await using builtIn = await session(empty.dir, ["--profile", "minimal"], options);
  expect(textOf(await builtIn.call("read_file", { relative_path: "a.txt" }))).toBe("hello");
  expect(builtIn.stderr).toContain("built-in tools");
  await empty.toolkit("init", "fresh");
  await using fresh = await session(empty.path("fresh"), ["--profile", "minimal"], options);
  expect(textOf(await fresh.call("greet", { name: "Ada" }))).toBe("Hello, Ada!");
});

test("serve refuses, by name, tools that cannot run, unless they are left out", async () => {
  const { toolkit } = project(
    toolTable("declared") + toolTable("lost", 'handler = "no::where"') + toolTable("fine", 'command = ["true"]'),
  );
  const refused = await toolkit("serve");
  expect([refused.code, refused.out]).toEqual([2, ""]);
  expect(refused.err).toMatch(/no handler.*declared.*\n.*not found: lost \(no::where\)/);
  expect((await toolkit("serve", "--only", "fine")).code).toBe(0);
});

describe("requestState", () => {
  const ask = (server, args, more) =>
    server.request("tools/call", { name: "interview", arguments: args, _meta: MODERN, ...more });
  const answer = (requestState) => ({ requestState, inputResponses: { name: accept({ text: "Ada" }) } });

  test("a forged, misplaced or reused one runs nothing, and answers without one start afresh", async () => {
    await using server = pipeTo(KITCHEN);
    const { requestState } = (await ask(server, {})).result;
    const refusals = [
      await ask(server, {}, answer(`${requestState}x`)),
      await ask(server, { topic: "!" }, answer(requestState)),
    ];
    refusals.push(await ask(server, {}, { ...answer(requestState), name: "dangerous" }));
    expect(Object.keys((await ask(server, {}, answer(requestState))).result.inputRequests)).toEqual(["age"]);
    refusals.push(await ask(server, {}, answer(requestState)));
    expect(refusals.map((reply) => reply.error.code)).toEqual([-32602, -32602, -32602, -32602]);
    expect(textOf(await server.call("events", {}, { _meta: MODERN }))).toBe('["opened"]');

    const afresh = await server.call(
      "dangerous",
      {},
      { _meta: MODERN, inputResponses: { confirm: accept({ confirm: true }) } },
    );
    expect(afresh.resultType).toBe("input_required");
  });
});

describe("a first request for an unknown method changes no later answer", () => {
  const REQUESTS = [
    ["tools/list", {}],
    ["ping", {}],
    ["prompts/list", {}],
    ["server/discover", {}],
    ...["echo", "add", "numbers", "fail", "structured_error", "nope", "interview", "dangerous", 5].map((name) => [
      "tools/call",
      { name },
    ]),
    ["tools/call", { name: "add", arguments: { a: 1 } }],
    ["tools/call", { name: "add", arguments: [1] }],
    ["tools/call", { name: "progress", _meta: { progressToken: "p" } }],
  ];

  async function transcript(args, opening, meta, opensOddly) {
    await using server = pipeTo(KITCHEN, args);
    await (opensOddly ? server.request("unknown/method", { _meta: meta }) : undefined);
    server.received.length = 0;
    for (const [method, params] of [opening, ...REQUESTS])
      await server.request(method, { ...params, _meta: { ...params._meta, ...meta } });
    const withoutRandomParts = (key, value) => (key === "id" || key === "requestState" ? typeof value : value);
    return JSON.parse(JSON.stringify(server.received, withoutRandomParts));
  }

  const legacy = [...SUPPORTED_PROTOCOL_VERSIONS, "1999-01-01"].map((version) => [
    version,
    ["initialize", initialize(0, {}, version).params],
    {},
  ]);
  const modern = [MODERN, { ...MODERN, "io.modelcontextprotocol/clientCapabilities": {} }].map((meta) => [
    "2026-07-28",
    ["server/discover", {}],
    meta,
  ]);
  test.each([...legacy, ...modern])("on %s", async (_version, opening, meta) => {
    for (const args of [[], ["--exclude", "numbers"]]) {
      const [plain, odd] = await Promise.all(
        [false, true].map((opensOddly) => transcript(args, opening, meta, opensOddly)),
      );
      expect(plain).toEqual(odd);
      expect(plain.length).toBe(REQUESTS.length + 2);
    }
  });
});
