import { expect, test } from "bun:test";
import { rmSync, statSync } from "node:fs";
import { writeProduct } from "../../lib/build/output.ts";
import { buildable } from "../support/built.ts";
import { project, toolTable } from "../support/cli.ts";

const productOf = (name, files) => ({
  name,
  files: new Map(Object.entries(files).map(([file, content]) => [file, { content, isExecutable: true }])),
});
const folder = (files) =>
  productOf("a", Object.fromEntries(Object.entries(files).map(([name, text]) => [`a/${name}`, text])));

test.each([
  ["a package with the same names", { "a/server.js": "mine", "a/LICENSE": "mine" }, folder({ "server.js": "new" })],
  ["a folder with other names", { "a/src/index.js": "mine" }, folder({ "server.js": "new" })],
  ["a file where a folder goes", { a: "mine" }, folder({ "server.js": "new" })],
  ["a file", { a: "mine" }, productOf("a", { a: Buffer.from("new") })],
  ["a folder where a file goes", { "a/b": "mine" }, productOf("a", { a: "new" })],
])("%s of the user's own is refused, and kept", async (_what, files, product) => {
  const { dir, snapshot } = project(files);
  await expect(writeProduct(dir, product)).rejects.toThrow("name another folder with --out");
  expect(snapshot()).toEqual(files);
});

test("a build replaces and deletes its own files, and no others", async () => {
  const { dir, write, snapshot, path } = project();
  await writeProduct(dir, folder({ "server.js": "1", LICENSE: "1", README: "1", gone: "1" }));
  write("a/README", "edited");
  write("a/package-lock.json", "added");
  rmSync(path("a/gone"));
  await writeProduct(dir, folder({ "server.js": "2" }));
  const after = snapshot();
  const { ".a.built.json": _record, ...files } = after;
  expect(files).toEqual({ "a/server.js": "2", "a/README": "edited", "a/package-lock.json": "added" });
  expect(statSync(path("a/server.js")).mode & 0o100).toBe(0o100);
  await writeProduct(dir, folder({ "server.js": "2" }));
  expect(snapshot()).toEqual(after);
});

test("a built file that was edited since is named, and nothing is written", async () => {
  const { dir, write, snapshot } = project();
  await writeProduct(dir, folder({ "server.js": "1", "package.json": "1" }));
  write("a/package.json", "edited");
  const before = snapshot();
  await expect(writeProduct(dir, folder({ "server.js": "2", "package.json": "1" }))).rejects.toThrow("a/package.json");
  expect(snapshot()).toEqual(before);
});

test.each([
  [[], "out/demo/server.js"],
  [["--mcpb"], "out/demo.mcpb"],
])("build %j --out refuses the user's %s (slow)", async (flags, file) => {
  const { build, snapshot } = await buildable({ "tools.toml": toolTable("t", 'command = ["ls"]'), [file]: "mine" });
  const before = snapshot();
  expect(await build(...flags, "--out", "out")).toMatchObject({ code: 2, err: expect.stringContaining("out/demo") });
  expect(snapshot()).toEqual(before);
});
