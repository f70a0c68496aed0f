import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import fc from "fast-check";
import { anyText } from "../support/awkward.ts";
import { isRunning, project, run, SEED, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { callRequest, connect, session, textOf } from "../support/servers.ts";

const INPUT = `[tool.input_schema]
type = "object"
properties = { text = { type = "string" }, n = { type = "integer" }, on = { type = "boolean" }, list = { type = "array", items = { type = "string" } } }`;

const tool = (...lines) => toolTable("t", ...lines, INPUT);

test.each([
  [{}, ["--", "{x}"]],
  [{ n: -5, on: false, list: [] }, ["-n", "-5", "--", "{x}"]],
  [{ on: true, text: "a b" }, ["--on", "--text=a b", "--", "{x}"]],
  [{ list: ["-a", ""] }, ["--tag=-a", "--tag=", "--", "-a", "", "{x}"]],
])("slots, groups, switches and arrays: %j", async (args, words) => {
  const p = project(
    tool(
      'command = ["printf", "<%s>", ["-n", "{n}"], ["--on", "{on?}"], "--text={text}", "--tag={list}", "--", "{list}", "{{x}}"]',
    ),
  );
  expect((await p.toolkit("call", "t", "--args", JSON.stringify(args))).out).toBe(
    `${words.map((word) => `<${word}>`).join("")}\n`,
  );
  expect((await p.json("call", "t", "--dry-run", "--args", JSON.stringify(args))).argv).toEqual([
    "printf",
    "<%s>",
    ...words,
  ]);
});

test("any string reaches the program as exactly one argument, byte for byte, or is refused (slow)", async () => {
  const script = `"sh", "-c", 'printf "%s\\0" "$@" | od -An -v -tx1', "sh"`;
  const p = project(
    toolTable("bare", `command = [${script}, "{text}"]`, INPUT) +
      toolTable("after", `command = [${script}, "--", "{text}"]`, INPUT),
  );
  await using server = await session(p.dir);
  const text = fc.oneof(anyText, fc.constantFrom("", "\0", "a\0b", "\ud800", "-rf", "--"));
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom("bare", "after"), async (text, name) => {
      const result = await server.call(name, { text });
      const isUnsafe = text.includes("\0") || !text.isWellFormed() || (name === "bare" && text.startsWith("-"));
      expect(textOf(result).replace(/\s/g, "")).toMatch(
        isUnsafe
          ? /^Anargumentwasrefused/
          : new RegExp(`^${Buffer.from(`${name === "after" ? "--\0" : ""}${text}\0`).toString("hex")}$`),
      );
    }),
    { seed: SEED, numRuns: 300 },
  );
});

test("stdin, cwd, and a small environment", async () => {
  const p = project({
    "tools.toml": tool(
      `command = ["sh", "-c", "cat; pwd; env"]\nstdin = "in: {text}{n}\\n"\ncwd = "sub"\nenv = { KEY = "\${MY_KEY}", ARG = "{text}" }`,
    ),
    "sub/file": "",
  });
  const { out } = await run([TOOLKIT, "call", "t", "text=${MY_KEY}"], { cwd: p.dir, env: { MY_KEY: "s3cret" } });
  expect(out).toStartWith(`in: \${MY_KEY}\n${p.path("sub")}\n`);
  expect(out.split("\n")).toEqual(expect.arrayContaining(["KEY=s3cret", "ARG=${MY_KEY}"]));
  expect(out).not.toContain("MY_KEY=");
});

test("exit codes, and JSON output", async () => {
  const exits = (code, ...lines) =>
    project(tool(`command = ["sh", "-c", "echo '[1]'; echo why >&2; exit ${code}"]`, ...lines));
  expect((await exits(3).toolkit("call", "t")).err).toBe("sh exited with code 3.\nstdout:\n[1]\nstderr:\nwhy\n");
  expect(await exits(3, 'ok_exit_codes = [3]\noutput_schema = { type = "array" }').json("call", "t")).toMatchObject({
    structuredContent: [1],
    isError: false,
  });
  expect((await exits(0, 'output_schema = { type = "object" }').toolkit("call", "t")).err).toContain(
    "must be an object",
  );
  expect((await project(tool('command = ["no-such"]')).toolkit("call", "t")).err).toContain('"no-such" was not found');
});

test.each(["timeout", "cancel"])(
  "the whole process tree ends on %s, though it ignores SIGTERM (slow)",
  async (ending) => {
    const p = project(
      tool(
        `command = ["sh", "-c", 'trap "" TERM; sleep 600 & a=$!; perl -e "setpgrp; sleep 600" & echo $$ $a $! > new; mv new pids; wait']`,
        ending === "timeout" ? "timeout_ms = 1500" : "",
      ),
    );
    await using server = await session(p.dir);
    server.send(callRequest(1, "t"));
    await until(() => existsSync(p.path("pids")));
    const pids = p.read("pids").trim().split(" ");
    if (ending === "cancel") server.send({ method: "notifications/cancelled", params: { requestId: 1 } });
    else expect(textOf((await server.reply(1)).result)).toContain("timed out after 1500 ms");
    expect(await until(() => !pids.some(isRunning))).toBe(true);
  },
);

test("a secret appears in no generated file, listing, log, dry run or error", async () => {
  const p = project(tool(`command = ["sh", "-c", 'echo "bad key $KEY" >&2; exit 1']\nenv.KEY = "\${MY_KEY}"`));
  const env = { ...process.env, MY_KEY: "s3cret" };
  const said = [];
  for (const args of ["gen --write --rust rust", "list t", "manifest", "call t --dry-run", "call t"])
    said.push((await run([TOOLKIT, ...args.split(" ")], { cwd: p.dir, env })).all);
  const server = await session(p.dir, ["--log-calls"], { env });
  said.push(textOf(await server.call("t")));
  await server.end();
  expect(said.slice(3)).toEqual(Array(3).fill(expect.stringContaining("***MY_KEY***")));
  expect(JSON.stringify([said, server.stderr, p.snapshot()])).not.toContain("s3cret");
  expect((await p.toolkit("call", "t")).err).toBe("The environment variable MY_KEY is not set.\n");
});

test("output that a child of the program writes last is kept", async () => {
  const p = project(tool(`command = ["sh", "-c", "(sleep 0.1; echo late) &"]`));
  expect((await p.toolkit("call", "t")).out).toBe("late\n");
});

test("JSON output is never silently rounded, and an error about it quotes no secret", async () => {
  const schema = 'output_schema = { type = "object", properties.n.type = "integer" }\nenv.JSON = "${JSON}"';
  const p = project(tool('command = ["printenv", "JSON"]', schema));
  const errorOf = async (text) => (await run([TOOLKIT, "call", "t"], { cwd: p.dir, env: { JSON: text } })).err;
  expect(await errorOf('{"n":1234567890123456789}')).toContain("- n: is beyond");
  expect(await errorOf('{"n":"s3cret"}')).toBe('t gave invalid output:\n- n: must be an integer; got "***JSON***"\n');
});

test.each(["1.x", "2.x"])("closing the %s client in mid-call leaves no program running (slow)", async (version) => {
  const p = project(tool(`command = ["sh", "-c", "echo $$ > new; mv new pid; exec sleep 600"]`));
  {
    await using client = await connect(version, { args: ["serve"], cwd: p.dir });
    client.call("t", {}).catch(() => {});
    await until(() => existsSync(p.path("pid")));
  }
  expect(await until(() => !isRunning(p.read("pid").trim()))).toBe(true);
});
