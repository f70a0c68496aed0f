import { expect, test } from "bun:test";
import { chmodSync, existsSync } from "node:fs";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { defaultEnvironment } from "../../lib/system/environment.ts";
import { isRunning, project, toolTable, until } from "../support/cli.ts";
import { session, textOf } from "../support/servers.ts";
import { ODD_SERVER } from "../support/upstreams.ts";

// With a socket for its input, bash would read the user's start-up file.
const shell = (script) => `command = ["bash", "--norc", "-c", '${script}']`;
const pidsOf = (p) => (existsSync(p.path("pids")) ? p.read("pids").trim().split("\n") : []);

test("a child's default environment is the MCP SDK's, and the settings of proxies and certificates", () => {
  const others = Object.entries(defaultEnvironment()).filter(([name]) => !/proxy|_CA|CERT/i.test(name));
  expect(Object.fromEntries(others)).toEqual(getDefaultEnvironment());
});

test.each([
  "sleep 50 &",
  "sleep 50 >/dev/null 2>&1 &",
  ...(process.platform === "linux" ? ["set -m; sleep 50 >/dev/null 2>&1 &", "timeout 50 sleep 50 &"] : []),
])("what `%s` leaves running ends with its command (slow)", async (script) => {
  const p = project(toolTable("t", shell(`${script} echo $! >> pids`)));
  await p.toolkit("call", "t");
  await using server = await session(p.dir);
  await server.call("t");
  expect(pidsOf(p)).toHaveLength(2);
  await until(() => !pidsOf(p).some(isRunning));
});

test("a backslash separates in the program and the cwd of a command and of a source", async () => {
  const p = project({
    "tools.toml": String.raw`[sources.s]
command = ['bin\serve']
cwd = 'work\here'
${toolTable("work", 'source = "s"')}${toolTable("where", String.raw`command = ['.\bin\where']`, String.raw`cwd = 'work\here'`)}`,
    "bin/serve": `#!/bin/sh\nexec node "${ODD_SERVER}" plain\n`,
    "bin/where": "#!/bin/sh\npwd\n",
    "work/here/.keep": "",
  });
  for (const name of ["bin/serve", "bin/where"]) chmodSync(p.path(name), 0o755);
  await using server = await session(p.dir);
  expect(textOf(await server.call("where"))).toBe(`${p.path("work/here")}\n`);
  expect(textOf(await server.call("work"))).toStartWith("worked");
  expect(existsSync(p.path("work/here/odd.log"))).toBe(true);
});
