import { describe, expect, test } from "bun:test";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { isRunning, KITCHEN, megabytesOf, project, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { callRequest, initialize, lines, pipeTo, session, start, textOf } from "../support/servers.ts";
import { noted, ODD_SERVER, withSource } from "../support/upstreams.ts";

test("what a handler prints, at import and in a call, goes to stderr", async () => {
  await using server = await session(KITCHEN);
  expect(textOf(await server.call("noisy"))).toBe("quiet");
  await until(() => server.stderr.includes("write in a call"));
  for (const words of ["log at import", "write at import", "log in a call", "info in a call", "table"])
    expect(server.stderr).toContain(words);
  expect((await run([TOOLKIT, "call", "noisy"], { cwd: KITCHEN })).out).toBe("quiet\n");
});

test("stdin closes while handlers hold timers: one shutdown, with a deadline (slow)", async () => {
  const server = await session(KITCHEN);
  await server.call("stray_errors");
  const running = server.call("sleep", { ms: 600_000 });
  expect(await server.end()).toBe(0);
  expect(textOf(await running)).toContain("shutting down");
});

test("the host dies in mid-call: the server ends, and does not spin on EPIPE", async () => {
  const server = await session(KITCHEN);
  await server.call("stray_errors");
  server.send(callRequest(1, "sleep", { ms: 50 }));
  for (const stream of [server.child.stdout, server.child.stderr]) stream.destroy();
  expect(await server.exited).toBe(0);
});

test("requests piped in are answered and flushed, though stdin closes at once", async () => {
  const input = lines(initialize(), callRequest(1, "sleep", { ms: 200 }), callRequest(2, "big", { size: 1e6 }));
  const { code, out } = await run([TOOLKIT, "serve"], { cwd: KITCHEN, input });
  const [, big, slept] = out.trimEnd().split("\n").map(JSON.parse);
  expect([code, textOf(big.result).length, textOf(slept.result)]).toEqual([0, 1e6, "awake"]);
});

test("a stray rejection, and a throw from a timer, are logged and the server goes on", async () => {
  await using server = await session(KITCHEN);
  await server.call("stray_errors");
  await until(() => server.stderr.includes("a stray rejection") && server.stderr.includes("a stray throw"));
  expect(textOf(await server.call("echo", {}))).toBe("{}");
});

test("a BOM, CRLF, blank lines, U+2028 and a character split across chunks are read correctly", async () => {
  await using server = pipeTo(KITCHEN);
  const args = { text: "a\u2028b😀" };
  const bytes = Buffer.from(
    `\uFEFF${lines(initialize())}\n \n${lines(callRequest(1, "echo", args))}`.replaceAll("\n", "\r\n"),
  );
  const middle = bytes.indexOf("😀") + 2;
  server.write(bytes.subarray(0, middle));
  expect(await server.reply(0)).toHaveProperty("result");
  server.write(bytes.subarray(middle));
  expect(JSON.parse(textOf((await server.reply(1)).result))).toEqual(args);
  expect(server.received).toHaveLength(2);
});

test.each([
  ["is not JSON", "{nope", -32700, "not JSON"],
  ["is not JSON-RPC", "[1]", -32600, "JSON-RPC"],
  ["is over the limit", lines(callRequest(1, "echo", { text: "x".repeat(9 * 2 ** 20) })), -32600, "8 MiB"],
])("a line that %s gets an error, and the next is served", async (_what, line, code, words) => {
  await using server = await session(KITCHEN);
  server.write(`${line}\n`);
  expect((await server.reply(undefined)).error).toMatchObject({ code, message: expect.stringContaining(words) });
  expect(textOf(await server.call("echo", {}))).toBe("{}");
});

describe("1 MB of output (slow)", () => {
  const toml = Array.from({ length: 6000 }, (_, index) =>
    toolTable(`tool.${"n".repeat(100)}${index}`, 'command = ["seq", "200000"]', "[[tool.example]]\nis_error = true"),
  ).join("");
  const p = project({ "tools.toml": toml, "empty.json": "[]" });

  test.each([
    "list --format json",
    "manifest --format json",
    "check --format github",
    "diff empty.json --format json",
    `call tool.${"n".repeat(100)}0`,
  ])("all arrives through a slow pipe, and a closed one ends quietly: %s", async (command) => {
    const piped = (reader) => run(["sh", "-c", `"$0" ${command} | ${reader}`, TOOLKIT], { cwd: p.dir });
    const [fast, slow, closed] = await Promise.all(["cat", "(head -c 0; sleep 2; cat)", "head -c 1"].map(piped));
    expect(fast.out.length).toBeGreaterThan(1e6);
    expect(slow.out === fast.out && fast.out.endsWith("\n")).toBe(true);
    expect(closed).toMatchObject({ out: fast.out[0], err: "" });
  });
});

test("a client that stops reading leaves memory bounded, and loses no reply (slow)", async () => {
  const server = start([TOOLKIT, "serve"], { cwd: KITCHEN });
  const calls = Array.from({ length: 6000 }, (_, index) => callRequest(index + 1, "big", { size: 100_000 }));
  server.child.stdout.pause();
  server.child.stdin.write(lines(initialize(), ...calls));
  await delay(1500);
  // Unsent, the replies would take 600 MB.
  expect(megabytesOf(server.child.pid)).toBeLessThan(250);
  let replies = 0;
  server.child.stdout.on("data", (chunk) => {
    for (let at = chunk.indexOf(10); at !== -1; at = chunk.indexOf(10, at + 1)) replies++;
    if (replies === 6001) server.child.stdin.end();
  });
  server.child.stdout.resume();
  await once(server.child, "close");
  expect(replies).toBe(6001);
});

test("a child never shares our stdin or stdout, and its stderr is drained (slow)", async () => {
  const greedy = toolTable("greedy", `command = ["sh", "-c", "cat; head -c 1000000 /dev/zero >&2; echo done"]`);
  await using server = await session(project(withSource(["node", ODD_SERVER, "plain"]) + greedy).dir);
  const results = await Promise.all([
    server.call("greedy"),
    server.call("work", { flood: true }),
    server.call("other"),
  ]);
  expect(results.map(textOf)).toEqual(["done\n", expect.stringContaining("worked"), "still here\n"]);
});

test.each(["EOF", "SIGTERM", "SIGINT"])(
  "an upstream behind a shell wrapper ends with us on %s (slow)",
  async (ending) => {
    const p = project(withSource(["sh", "-c", 'node "$0" stubborn; true', ODD_SERVER]));
    const server = await session(p.dir);
    await server.call("work");
    const [pid] = noted(p, "start");
    expect(isRunning(pid)).toBe(true);
    if (ending === "EOF") server.child.stdin.end();
    else server.child.kill(ending);
    expect(await server.exited).toBe(0);
    expect(await until(() => !isRunning(pid))).toBe(true);
  },
);

test("npx as a command starts, with its arguments intact (slow)", async () => {
  const words = ["a b", '"q"', "%PATH%", "&|^"];
  const p = project({
    "package.json": '{ "name": "show", "bin": "show.js" }',
    "show.js": "#!/usr/bin/env node\nconsole.log(JSON.stringify(process.argv.slice(2)));",
    "tools.toml": toolTable("t", `command = ${JSON.stringify(["npx", "--offline", "--yes", "show", ...words])}`),
  });
  expect(JSON.parse((await run([TOOLKIT, "call", "t"], { cwd: p.dir, env: { HOME: p.dir } })).all)).toEqual(words);
});

test("started in / with no environment, --file is enough", async () => {
  const p = project({
    "tools.toml": toolTable("root", 'handler = "h::root"') + toolTable("script", 'command = ["./here.sh"]'),
    "handlers/h.ts": "export const root = (_args, ctx) => ctx.root;",
    "here.sh": "#!/bin/sh\npwd",
  });
  await run(["chmod", "+x", p.path("here.sh")]);
  const server = start([TOOLKIT, "serve", "--file", p.path("tools.toml")], { cwd: "/", env: {} });
  server.child.stdin.end(lines(initialize(), callRequest(1, "root"), callRequest(2, "script")));
  const replies = (await text(server.child.stdout)).trimEnd().split("\n").map(JSON.parse).slice(1);
  expect(replies.map(({ result }) => textOf(result).trim())).toEqual([p.dir, p.dir]);
});

test("a .env or bunfig.toml in the working directory is ignored", async () => {
  const p = project({
    "tools.toml": toolTable("t", 'handler = "h::t"'),
    "handlers/h.ts": "export const t = () => [process.env.PLANTED, globalThis.preloaded];",
    ".env": "PLANTED=yes",
    "bunfig.toml": 'preload = ["./preload.ts"]',
    "preload.ts": "globalThis.preloaded = true;",
  });
  expect((await p.toolkit("call", "t")).all).toBe("[null,null]\n");
});

test("a handler imports its project's packages, and a missing one is named and never downloaded", async () => {
  const p = project({
    "tools.toml": toolTable("has", 'handler = "has::t"') + toolTable("lacks", 'handler = "lacks::t"'),
    "handlers/has.ts":
      'import { word } from "words";\nimport { more } from "@/more";\nexport const t = () => word + more;',
    "handlers/lacks.ts": 'import isNumber from "is-number";\nexport const t = () => isNumber(1);',
    "node_modules/words/package.json": '{ "name": "words", "type": "module", "exports": "./out/main.js" }',
    "node_modules/words/out/main.js": 'export const word = "found";',
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    "src/more.ts": 'export const more = " it";',
  });
  expect((await p.toolkit("call", "has")).all).toBe("found it\n");
  await run(["rm", "-r", p.path("node_modules")]);
  expect(await p.toolkit("call", "lacks")).toMatchObject({ code: 1, err: expect.stringContaining("'is-number'") });
});
