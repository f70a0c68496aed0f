import { expect } from "bun:test";
import { toolTable, until } from "./cli.ts";
import { session, textOf } from "./servers.ts";

/** Handlers whose children would read the server's input and print to its output. */
export const GREEDY_CHILDREN = {
  "tools.toml": ["spawned", "numbered", "blocking", "forked", "piped"]
    .map((name) => toolTable(name, `handler = "children::${name}"`, 'annotations = "ro"'))
    .join(""),
  "handlers/children.js": `import children, { execSync, spawn } from "node:child_process";
    const SCRIPT = "cat; printf 'not JSON'";
    const ended = (child) => new Promise((done) => child.on("close", () => done("ended")));
    export const spawned = () => ended(spawn("sh", ["-c", SCRIPT], { stdio: "inherit" }));
    export const numbered = () => ended(require("child_process").spawn(SCRIPT, { shell: true, stdio: [0, process.stdout, 1] }));
    export const blocking = () => (execSync(SCRIPT, { stdio: "inherit" }), "ended");
    export const forked = () => ended(children.fork("-c", [SCRIPT], { execPath: "/bin/sh", execArgv: [] }));
    export const piped = () => children.execFileSync("cat", { input: "ended", encoding: "utf8" });`,
};

/** A child that shared the input would never end, and one that shared the output would spoil a reply. */
export async function expectChildrenApart(cwd, builtCommand) {
  const command = builtCommand && ["sh", "-c", `exec '${builtCommand.join("' '")}'`];
  await using server = await session(cwd, [], { command });
  for (const name of ["spawned", "numbered", "blocking", "forked", "piped"])
    expect([name, textOf(await server.call(name))]).toEqual([name, "ended"]);
  // Deno forks only Deno, so there one child prints nothing.
  await until(() => server.stderr.split("not JSON").length > 3);
}
