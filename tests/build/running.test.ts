import { beforeAll, expect, test } from "bun:test";
import { join } from "node:path";
import { mcpHandler, Toolset } from "../../lib/index.ts";
import { buildable, shipped } from "../support/built.ts";
import { expectChildrenApart, GREEDY_CHILDREN } from "../support/children.ts";
import { BIN, project, REPO, run, toolTable } from "../support/cli.ts";
import { callRequest, initialize, lines, textOf } from "../support/servers.ts";

const FILES = {
  ...GREEDY_CHILDREN,
  "tools.toml": [
    'setup = "h::open"\ninstructions = "Be brief."\n[config.DB]\ntype = "path"\ndefault = "~/notes/a.db"\n',
    ...["root", "db", "fail"].map((name) => toolTable(name, `handler = "h::${name}"`)),
    toolTable("pwd", 'command = ["pwd"]'),
    GREEDY_CHILDREN["tools.toml"],
  ].join(""),
  "handlers/h.ts": `export const open = () => 1;
    export const root = (_args, ctx) => ctx.root;
    export const db = (_args, ctx) => ctx.config.DB;
    export const fail = () => { throw new RangeError("No."); };`,
};

let built;
beforeAll(async () => {
  built = await shipped(FILES);
});

async function answers(names, { args = [], cwd, env }) {
  const input = lines(initialize(), ...names.map((name, index) => callRequest(index + 1, name, {})));
  const ran = await run(["node", built.file, ...args], { cwd, input, env: { HOME: project().dir, ...env } });
  const replies = ran.out.split("\n").filter(Boolean).map(JSON.parse);
  const inOrder = replies.sort((a, b) => a.id - b.id).slice(1);
  return { ...ran, texts: inOrder.map(({ result }) => textOf(result).trim()) };
}

test("started in / or the home folder, it serves, but has no root until one is named (slow)", async () => {
  const home = project().dir;
  for (const cwd of ["/", home]) {
    const options = { cwd, env: { HOME: home } };
    const refusal = expect.stringContaining("--root");
    expect((await answers(["root", "pwd", "db"], options)).texts).toEqual([refusal, refusal, join(home, "notes/a.db")]);
    expect((await answers(["root", "pwd"], { ...options, args: ["--root", cwd] })).texts).toEqual([cwd, cwd]);
  }
  expect((await answers(["root"], { cwd: "/", env: { TOOLKIT_ROOT: home } })).texts).toEqual([home]);
});

test.if(process.platform === "linux")(
  "data under a folder named ~ stops it, until that is settled (slow)",
  async () => {
    const home = project({ "data/demo/~/notes/a.db": "kept" });
    const env = { HOME: home.dir, XDG_DATA_HOME: home.path("data") };
    const { code, err } = await answers([], { env });
    expect([code, home.snapshot()]).toEqual([2, { "data/demo/~/notes/a.db": "kept" }]);
    for (const path of ["data/demo/~/notes/a.db", "notes/a.db"]) expect(err).toContain(home.path(path));
    expect((await answers(["db"], { env: { ...env, DB: "/a.db" } })).texts).toEqual(["/a.db"]);
  },
);

test("TOOLKIT_DEBUG=1 shows the stack of a handler's error, and of a failed start (slow)", async () => {
  const STACK = /^\s+at /m;
  expect((await answers(["fail"], {})).err).not.toMatch(STACK);
  expect((await answers(["fail"], { env: { TOOLKIT_DEBUG: "1" } })).err).toMatch(/RangeError: No\.\n\s+at /);
  expect((await answers([], { args: ["--only", "none"], env: { TOOLKIT_DEBUG: "1" } })).err).toMatch(STACK);
});

test("the library shows such stacks too, and its server has the file's name unless it is given one", async () => {
  const { dir, path, write } = await buildable(FILES);
  write(
    "main.ts",
    `import { tool, Toolset } from ${JSON.stringify(join(REPO, "lib/index.ts"))};
    import * as generated from "./generated/handlers.ts";
    await Toolset.fromGenerated(generated).call("fail");
    await Toolset.local([tool({ name: "a" }, () => { throw new TypeError("Local."); })]).call("a");`,
  );
  const { err } = await run([join(BIN, "bun"), "main.ts"], { cwd: dir, env: { TOOLKIT_DEBUG: "1" } });
  expect(err).toMatch(/RangeError: No\.\n\s+at .*TypeError: Local\.\n\s+at /s);

  await using toolset = Toolset.fromGenerated(await import(path("generated/handlers.ts")));
  for (const [options, name] of [
    [{ name: undefined }, "demo"],
    [{ name: "given" }, "given"],
  ]) {
    await using handler = mcpHandler(toolset, options);
    const headers = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };
    const request = new Request("http://localhost/mcp", { method: "POST", headers, body: lines(initialize()) });
    expect(JSON.parse(/\{.*/.exec(await (await handler(request)).text())[0]).result).toMatchObject({
      serverInfo: { name, version: "1.2.3" },
      instructions: "Be brief.",
    });
  }
});

test("a child shares neither of the protocol's streams under serve", async () => {
  await expectChildrenApart((await buildable(GREEDY_CHILDREN)).dir);
});

test.each([
  ["Node", ["node"]],
  ["Bun (slow)", [join(BIN, "bun")]],
  ["Deno (slow)", ["DENO_NO_UPDATE_CHECK=1", join(BIN, "deno"), "run", "-A"]],
])("nor in the package on %s", async (_name, runtime) => {
  await expectChildrenApart(built.dir, ["env", `HOME=${project().dir}`, ...runtime, built.file]);
});
