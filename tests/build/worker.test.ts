import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { buildable } from "../support/built.ts";
import { toolTable } from "../support/cli.ts";

// What a Worker does is tested in workerd, in tests/recipes.

const HANDLER = 'handler = "h::run"';

test("build names all that needs a process, and builds a selection without it", async () => {
  const p = await buildable({
    "tools.toml": [
      '[sources.local]\ncommand = ["server"]\n[sources.far]\nurl = "${FAR}"\ninteractions = ["sampling"]\n',
      toolTable("plain", HANDLER),
      toolTable("say", 'command = ["true"]'),
      toolTable("near", 'source = "local"'),
      toolTable("far", 'source = "far"'),
      toolTable("ask", HANDLER, 'interactions = ["text"]'),
      toolTable("long", HANDLER, "task = true"),
      toolTable("rare", HANDLER, 'rate_limit = "1/minute"'),
      toolTable("outer", HANDLER, 'calls = ["inner"]'),
      toolTable("inner", HANDLER, "confirm = true", "listed = false"),
      toolTable("tell", 'handler = "tell::run"'),
      '[[prompt]]\nname = "wizard"\ndescription = "Asks."\nhandler = "h::run"\ninteractions = ["form"]\n',
    ].join(""),
    "handlers/h.js": "export const run = () => 'done';",
    "handlers/tell.js": `import { execSync } from "node:child_process";
import { readFileSync } from "fs";
export const run = () => execSync(readFileSync("a"));`,
  });
  const { code, all } = await p.build("--worker");
  expect([code, existsSync(p.path("dist"))]).toEqual([1, false]);
  const messages = [...all.matchAll(/(?:(\w+)\[needs-process\]|also \S+): (.*?)(, which a Worker cannot do)?\.$/gm)];
  expect(messages.map(([, severity = "error", message]) => `${severity}: ${message}`).sort()).toEqual([
    'error: A Worker has no "node:child_process"',
    "error: The source far waits for answers (sampling)",
    "error: The source local starts a server on stdio",
    "error: ask waits for answers (text)",
    "error: long runs as a task",
    "error: outer waits in mid-call for the confirmation of inner",
    "error: rare counts calls for a rate limit",
    "error: say starts a command",
    "error: wizard waits for answers (form)",
    "warning: A Worker's files last for one request",
  ]);
  expect((await p.build("--worker", "--only", "plain")).out).toContain("built dist/demo-worker: 1 tool");
});

test("build refuses a path setting, sign-in with no address, and flags that cannot be followed", async () => {
  const p = await buildable({
    "tools.toml": `[server.auth]\nissuer = "http://127.0.0.1:1"\n[config.DB]\ntype = "path"\ndefault = "a.db"\n${toolTable("plain", HANDLER)}`,
    "handlers/h.js": "export const run = () => 'done';",
  });
  const { all } = await p.build("--worker");
  expect(all).toContain("DB is a path");
  expect(all).toContain("no-public-url");
  expect((await p.build("--worker", "--public")).all).toContain("--public lets anyone in");
  expect((await p.build("--worker", "--with", "store")).all).toContain("--with needs a process");
  expect((await p.build("--public")).all).toContain("need --worker");
});
