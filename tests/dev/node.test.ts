import { expect, test } from "bun:test";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isRunning, project, REPO, run, TOOLKIT, toolTable, until } from "../support/cli.ts";
import { V2 } from "../support/files.ts";
import { session, textOf } from "../support/servers.ts";

const ON_NODE = `${V2}\n[server]\nruntime = "node"\nteardown = "h::close"\n`;

function onNode() {
  const p = project({
    "tools.toml": `${ON_NODE}${toolTable("where", 'handler = "h::where"', "[[tool.example]]", 'contains = "node 1"')}
${toolTable("noisy", 'handler = "h::noisy"')}
[[prompt]]\nname = "ask"\ndescription = "Asks."\nhandler = "h::where"
[[resource]]\nname = "place"\ndescription = "A place."\nuri = "at://place"\nhandler = "h::where"\n`,
    "handlers/h.ts": `import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { crc32 } from "@node-rs/crc32";
export const where = (): string => \`\${process.versions.bun ? "bun" : "node"} \${process.env.N} \${crc32("a")}\`;
export function noisy() {
  console.log("printed");
  execSync("echo inherited", { stdio: "inherit" });
  return process.pid;
}
export const close = () => writeFileSync("closed", "");`,
    vars: "N=1",
  });
  symlinkSync(join(REPO, "node_modules"), p.path("node_modules"));
  return p;
}

test.each(["call where", "prompt ask", "read at://place", "test"])("%s runs on Node, with an addon", async (words) => {
  const temporary = project().dir;
  const command = [TOOLKIT, ...words.split(" "), "--env-file", "vars"];
  expect(await run(command, { cwd: onNode().dir, env: { TMPDIR: temporary } })).toMatchObject({
    code: 0,
    out: words === "test" ? expect.stringContaining("1 passed, 0 failed") : "node 1 3904355907\n",
    err: "",
  });
  expect(readdirSync(temporary)).toEqual([]);
});

test("generated calls run on Node too (slow)", async () => {
  const p = project({
    "tools.toml": `${V2}\n[server]\nruntime = "node"\n${toolTable("where", 'handler = "h::where"', 'annotations = "ro"')}`,
    "handlers/h.ts":
      'export const where = () => { throw new TypeError(process.versions.bun ? "on Bun" : "on Node"); };',
  });
  expect(await p.toolkit("test", "--generate", "2")).toMatchObject({
    code: 1,
    out: expect.stringContaining("on Node"),
  });
});

test("serve keeps prints off the protocol, and Node tears down and ends when toolkit is killed", async () => {
  const [p, temporary] = [onNode(), project().dir];
  const server = await session(p.dir, [], { env: { ...process.env, TMPDIR: temporary } });
  const pid = Number(textOf(await server.call("noisy", {})));
  await until(() => server.stderr === "printed\ninherited\n");
  server.child.kill("SIGKILL");
  await until(() => !isRunning(pid));
  expect([existsSync(p.path("closed")), readdirSync(temporary)]).toEqual([true, []]);
});

test("what Node could not run is a finding, and a Node that is missing is named", async () => {
  const p = onNode();
  expect(await run([TOOLKIT, "call", "where"], { cwd: p.dir, env: { PATH: p.dir } })).toMatchObject({
    code: 2,
    err: expect.stringContaining('has runtime = "node", but node could not be started'),
  });
  p.edit("handlers/h.ts", /^/, 'import "bun:sqlite";\n');
  expect(await p.toolkit("test")).toMatchObject({
    code: 1,
    err: expect.stringContaining("handlers/h.ts:1:8: error[bun-only]"),
  });
});

test("an addon that Bun cannot load names the key", async () => {
  const p = project({
    "tools.toml": V2 + toolTable("early", 'handler = "early::run"') + toolTable("late", 'handler = "late::run"'),
    "handlers/early.ts": 'require("./better_sqlite3.node");\nexport const run = () => 1;',
    "handlers/late.ts": 'export const run = () => require("./better_sqlite3.node");',
    "handlers/better_sqlite3.node": "",
  });
  for (const name of ["early", "late"])
    expect((await p.toolkit("call", name)).err).toContain('set runtime = "node" in [server]');
});
