import { expect, test } from "bun:test";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { BIN, project, REPO, run, TOOLKIT } from "../support/cli.ts";

const inRepo = (...command) => run(command, { cwd: REPO });
const bun = (...args) => inRepo(join(BIN, "bun"), ...args);

const PRINTS = {
  "ping.ts": '{"type":"completed","result":{"content":[{"type":"text","text":"pong"}],"isError":false}}\n',
  "question.ts": 'A new name for a.txt?\n[{"type":"text","text":"a.txt is now b.txt"}]\n',
  "custom-backend.ts": '1\n[{"type":"text","text":"2"}]\nstopped at 2\n',
  "mcp-client.ts":
    'files_ping files_read_file files_list_dir files_find_files files_search_text now\n[{"type":"text","text":"pong"}]\n',
  "generated-server.ts": '[{"type":"text","text":"pong"}]\n',
};

test.each(globSync("*.ts", { cwd: join(REPO, "examples/library") }))("examples/library/%s", async (name) => {
  expect(await bun(`examples/library/${name}`)).toMatchObject({ code: 0, out: PRINTS[name] });
});

test.each(globSync("examples/*/tools.toml", { cwd: REPO }))("%s passes check --strict", async (file) => {
  expect(await inRepo(TOOLKIT, "check", "--strict", "--file", file)).toMatchObject({ code: 0 });
});

test("the git and REST examples pass their own tests", async () => {
  expect((await inRepo(TOOLKIT, "test", "--file", "examples/git/tools.toml")).out).toEndWith("3 passed, 0 failed\n");
  expect((await bun("examples/rest/run.ts", "test")).out).toEndWith("4 passed, 0 failed\n");
});

test("a new project passes tsc, until a handler parts from the file (slow)", async () => {
  const { dir, toolkit, edit } = project();
  await toolkit("init");
  expect(await run([join(BIN, "tsc")], { cwd: dir })).toMatchObject({ code: 0, out: "" });
  edit("tools.toml", "properties.greeting", "properties.opening");
  await toolkit("gen", "--write");
  expect((await run([join(BIN, "tsc")], { cwd: dir })).out).toContain("greeting");
});
