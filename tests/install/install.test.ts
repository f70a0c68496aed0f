import { beforeAll, describe, expect, test } from "bun:test";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { BIN, isRunning, project, REPO, run, toolTable, until } from "../support/cli.ts";
import { connect, session, textOf } from "../support/servers.ts";
import { ODD_SERVER } from "../support/upstreams.ts";
import { TARBALL } from "./tarball.ts";

/** A PATH with Node, npm and the system's own programs, but not this checkout's Bun. */
const links = project().dir;
for (const program of ["node", "npm"]) symlinkSync(Bun.which(program), join(links, program));
const env = { PATH: `${links}:/usr/bin:/bin` };

async function npm(cwd, ...args) {
  const result = await run(["npm", ...args, "--no-audit", "--no-fund", "--prefer-offline"], { cwd, env });
  expect(result.code, result.all).toBe(0);
}

/** The working tree as a repository of its own, so that uncommitted work is tested too. */
async function gitUrl() {
  const copy = project();
  await run(["sh", "-c", 'git ls-files -coz --exclude-standard | tar -c --null -T - | tar -xC "$0"', copy.dir], {
    cwd: REPO,
  });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Copy"]]) await copy.git(...args);
  return `git+file://${copy.dir}`;
}

/** Every command, as a new user would run them. */
async function expectEveryCommandWorks(command) {
  const p = project({ ".env": "PLANTED=yes", "bunfig.toml": 'preload = ["./gone.ts"]' });
  const toolkit = (...args) => run([...command, ...args], { cwd: p.dir, env });
  const { out } = await toolkit("init");
  p.write("handlers/env.ts", "export const planted = (): string => String(process.env.PLANTED);");
  p.write("old.toml", p.read("tools.toml"));
  p.write("tools.toml", p.read("tools.toml") + toolTable("planted", 'handler = "env::planted"'));
  expect((await toolkit("import", "--", "node", ODD_SERVER, "plain")).code).toBe(0);
  expect((await toolkit("check")).code).toBe(1);
  for (const line of [
    "gen --write --rust rust",
    "check --strict",
    "manifest",
    "list",
    "test",
    "diff old.toml",
    "call work",
  ])
    expect(await toolkit(...line.split(" ")), line).toMatchObject({ code: 0, err: "" });
  expect((await toolkit("call", "planted")).out).toBe("undefined\n");
  expect((await toolkit("call", "unknown")).code).toBe(2);
  expect((await run([...command, "call", "ping"], { env })).out).toBe("pong\n");

  const [entry] = Object.values(JSON.parse(out.slice(out.indexOf("{"))).mcpServers);
  for (const version of ["1.x", "2.x"]) {
    await using client = await connect(version, { ...entry, cwd: "/" });
    expect(textOf(await client.call("greet", { name: "Ada" }))).toBe("Hello, Ada!");
  }
}

describe.each([
  ["the tarball", async () => TARBALL],
  ["a git URL", gitUrl],
])("npm install -g of %s", (_what, specOf) => {
  const prefix = project();
  const command = [prefix.path("bin/toolkit")];
  beforeAll(async () => npm(prefix.dir, "install", "--global", "--prefix", prefix.dir, await specOf()));

  test("runs every command", () => expectEveryCommandWorks(command));

  test("runs gen --write, check and serve --profile minimal, with tsc on the project's own packages", async () => {
    const p = project();
    const toolkit = (...args) => run([...command, ...args], { cwd: p.dir, env });
    await toolkit("init");
    p.edit("tools.toml", "Greet someone", "Greet anyone");
    p.write("handlers/more.ts", 'export { hostname } from "node:os";');
    for (const args of [["gen", "--write"], ["check"]]) expect(await toolkit(...args)).toMatchObject({ code: 0 });
    await using client = await connect("2.x", {
      command: command[0],
      args: ["serve", "--profile", "minimal"],
      cwd: p.dir,
      env,
    });
    expect((await client.list()).map(({ description }) => description)).toEqual(["Greet anyone by name."]);
    await npm(p.dir, "install");
    const tested = await run(["npm", "test"], { cwd: p.dir, env: { PATH: `${prefix.path("bin")}:${env.PATH}` } });
    expect(tested.code, tested.all).toBe(0);
  });

  test("builds a package and an executable", async () => {
    const p = project();
    const toolkit = (...args) => run([...command, ...args], { cwd: p.dir, env });
    await toolkit("init", "hello");
    for (const flags of [[], ["--exe"]])
      expect(await toolkit("build", "--file", "hello/tools.toml", ...flags)).toMatchObject({ code: 0, err: "" });
    const [executable] = globSync("hello/dist/hello-*", { cwd: p.dir, absolute: true });
    for (const built of [p.path("hello/dist/hello/server.js"), executable]) {
      await using client = await connect("2.x", { command: built });
      expect(textOf(await client.call("greet", { name: "Ada" }))).toBe("Hello, Ada!");
    }
  });

  test.each([
    ["SIGTERM", 0],
    ["SIGINT", 0],
    ["SIGKILL", "SIGKILL"],
  ])("passes %s on, or leaves nothing behind", async (signal, ending) => {
    const p = project({
      "tools.toml": toolTable("pid", 'handler = "h::pid"'),
      "handlers/h.ts": "export const pid = () => process.pid;",
    });
    const server = await session(p.dir, [], { command, env });
    const pid = textOf(await server.call("pid"));
    server.child.kill(signal);
    expect(await server.exited).toBe(ending);
    server.child.stdin.end();
    await until(() => !isRunning(pid));
  });
});

test("deno run -A main.ts runs every command", () =>
  expectEveryCommandWorks([join(BIN, "deno"), "run", "-A", join(REPO, "main.ts")]));

test.each(["check", "manifest"])("deno task %s", async (task) => {
  expect(await run([join(BIN, "deno"), "task", task], { cwd: REPO })).toMatchObject({ code: 0 });
});

describe("the library from the tarball", () => {
  const app = project({
    "package.json": '{ "type": "module" }',
    "main.ts": readFileSync(join(REPO, "tests/fixtures/library-user.ts")),
  });
  beforeAll(async () => {
    await npm(app.dir, "install", TARBALL, "@types/node@20");
    const compiled = await run(
      [
        join(BIN, "tsc"),
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "--types",
        "node",
        "--outDir",
        "out",
        "main.ts",
      ],
      { cwd: app.dir },
    );
    expect(compiled).toMatchObject({ code: 0, out: "" });
  });

  test.each([
    ["Node", ["node", "out/main.js"]],
    ["Bun", [join(BIN, "bun"), "main.ts"]],
    ["Deno", [join(BIN, "deno"), "run", "-A", "--check", "main.ts"]],
  ])("works with its types on %s", async (_runtime, command) => {
    expect(await run([...command, ODD_SERVER], { cwd: app.dir })).toMatchObject({
      code: 0,
      out: "Hello Ada\ninvalid_arguments\nwork\n0\n",
    });
  });

  test("installs no optional peer, and has the adapters", async () => {
    expect(globSync("node_modules/{ai,@modelcontextprotocol/server}/package.json", { cwd: app.dir })).toEqual([]);
    const script = 'console.log(typeof (await import("tools-toml/sdk")).register); await import("tools-toml/ai");';
    const { out, err } = await run(["node", "--input-type=module", "-e", script], { cwd: app.dir });
    expect([out, err]).toEqual(["function\n", expect.stringContaining("Cannot find package 'ai'")]);
  });
});
