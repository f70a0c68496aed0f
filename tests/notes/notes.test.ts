// `make test-notes` installs the example's packages into dist/notes, and compiles better-sqlite3 there.
import { expect, test } from "bun:test";
import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { exports, name, type, version } from "../../package.json";
import { BIN, project, REPO, run, TOOLKIT } from "../support/cli.ts";
import { startDev } from "../support/dev.ts";
import { followPage, readersFolder } from "../support/docs.ts";
import { connect, textOf } from "../support/servers.ts";

const PACKAGES = join(REPO, "dist/notes/node_modules");

function installedCopy() {
  const p = project();
  cpSync(join(REPO, "examples/notes"), p.path("notes"), {
    recursive: true,
    filter: (path) => !/node_modules$/.test(path),
  });
  symlinkSync(PACKAGES, p.path("notes/node_modules"));
  return { ...p, dir: p.path("notes"), run: (...command) => run(command, { cwd: p.path("notes") }) };
}

async function use(client) {
  const { id } = (await client.call("add_note", { title: "Tea", text: "Green." })).structuredContent;
  await client.call("edit_note", { id, text: "Black." });
  const { notes } = (await client.call("list_notes", { query: "BLACK" })).structuredContent;
  expect(notes).toEqual([{ id, title: "Tea", text: "Black." }]);
  expect((await client.request("resources/read", { uri: `notes://${id}` })).contents[0].text).toBe("# Tea\n\nBlack.");
  const { messages } = await client.request("prompts/get", { name: "review", arguments: { id: String(id) } });
  expect(messages).toHaveLength(2);
  expect(textOf(await client.call("delete_note", { id }))).toBe('Deleted "Tea".');
  return id;
}

const agree = () => ({ action: "accept", content: { confirm: true } });

test("its README's commands call it, and pass its examples, tsc and its own tests", async () => {
  const p = await readersFolder();
  // npm finds the addon compiled already.
  cpSync(PACKAGES, p.path("examples/notes/node_modules"), { recursive: true, verbatimSymlinks: true });
  const library = project({ "package.json": JSON.stringify({ name, version, type, exports }) });
  symlinkSync(join(REPO, "lib"), library.path("lib"));
  const env = { TOOLKIT_PACKAGE: library.dir, npm_config_build_from_source: "true" };
  await followPage("examples/notes/README.md", { p, env });
});

test("under dev, its notes outlast a save", async () => {
  const notes = installedCopy();
  await using dev = await startDev(notes.dir);
  await using client = await connect("2.x", { url: dev.url }, agree);
  expect(await use(client)).toBe(1);
  await dev.after(() => notes.edit("notes/handlers/resources.ts", "= 100", "= 50"), "reloaded");
  expect(await use(client)).toBe(2);
});

test("as a package and as a desktop bundle, it runs once its source is gone", async () => {
  const [notes, out, home] = [installedCopy(), project(), project().dir];
  for (const flags of [[], ["--mcpb"]])
    expect(await notes.run(TOOLKIT, "build", "--out", out.dir, ...flags)).toMatchObject({ code: 0 });
  rmSync(notes.dir, { recursive: true });
  expect(Object.keys(JSON.parse(out.read("notes/package.json")).dependencies)).toEqual(["better-sqlite3"]);
  // What npm install would compile again.
  symlinkSync(PACKAGES, out.path("notes/node_modules"));
  await run([join(BIN, "mcpb"), "unpack", out.path("notes.mcpb"), out.path("bundle")]);
  const inBundle = JSON.parse(out.read("bundle/manifest.json")).server.entry_point;
  const ids = [];
  for (const [sdk, file] of Object.entries({ "1.x": "notes/server.js", "2.x": `bundle/${inBundle}` })) {
    await using client = await connect(sdk, { command: "node", args: [out.path(file)], env: { HOME: home } }, agree);
    ids.push(await use(client));
  }
  // The second server, started in another folder, found the first one's data.
  expect(ids).toEqual([1, 2]);
});

test("without runtime = node, better-sqlite3 names that key, and an executable is refused", async () => {
  const notes = installedCopy();
  expect((await notes.run(TOOLKIT, "build", "--exe")).out).toContain("error[native-addon]");
  notes.edit("notes/tools.toml", 'runtime = "node"', "");
  expect((await notes.run(TOOLKIT, "call", "list_notes")).err).toContain('set runtime = "node" in [server]');
});

test("the SQLite recipe works as it is written", async () => {
  const recipe = readFileSync(join(REPO, "docs/guides/dev.md"), "utf8").split("## SQLite")[1];
  const files = [...recipe.matchAll(/```\w+\n(?:#|\/\/) (\S+)\n(.*?)```/gs)].map(([, ...file]) => file);
  const p = project(Object.fromEntries(files));
  symlinkSync(PACKAGES, p.path("node_modules"));
  await p.toolkit("gen", "--write");
  expect([(await p.toolkit("call", "count_visit")).all, (await p.toolkit("call", "count_visit")).all]).toEqual([
    "1\n",
    "2\n",
  ]);
  expect((await p.toolkit("test")).out).toEndWith("1 passed, 0 failed\n");
});
