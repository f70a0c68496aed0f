import { expect, test } from "bun:test";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json";
import { BIN, project, REPO, run } from "../support/cli.ts";

/** Stands in for `npm install`, which `make install-test` runs. */
function installTypes(p) {
  mkdirSync(p.path("node_modules/@types"), { recursive: true });
  symlinkSync(join(REPO, "node_modules/@types/node"), p.path("node_modules/@types/node"));
}

test.each([
  ["a new folder", {}],
  ["a package", { "package.json": "{}" }],
])("in %s, a handler with a node: import passes tsc", async (_where, files) => {
  const p = project(files);
  await p.toolkit("init");
  installTypes(p);
  p.write("handlers/more.ts", 'import { hostname } from "node:os";\nexport const size: number = hostname().length;');
  expect(await run([join(BIN, "tsc")], { cwd: p.dir })).toMatchObject({ code: 0, out: "" });
});

test("asks for the versions that it is tested with, ignores secrets and builds, and tells users how to install", async () => {
  const p = project();
  await p.toolkit("init");
  for (const [name, range] of Object.entries(JSON.parse(p.read("package.json")).devDependencies))
    expect(range).toBe(`^${manifest.devDependencies[name]}`);
  await p.git("init");
  const { out } = await p.git("check-ignore", ".env", ".env.example", "dist/a", "node_modules/a", "generated/tools.ts");
  expect(out).toBe(".env\ndist/a\nnode_modules/a\n");
  expect(p.read("README.md")).toContain('"command": "npx"');
});

test("leaves each of a project's own files as it is", async () => {
  const mine = { "package.json": "{}", ".gitignore": "mine", "tsconfig.json": "{}", "readme.md": "Mine." };
  const p = project(mine);
  expect(await p.toolkit("init")).toMatchObject({ code: 0, out: expect.stringContaining("--save-dev typescript") });
  expect(p.snapshot()).toMatchObject(mine);
  expect(p.snapshot()["README.md"]).toBeUndefined();
});

test("a handler in JavaScript is not hidden by a new one of its name", async () => {
  const p = project({ "handlers/text.js": "export const mine = () => 1;" });
  const before = p.snapshot();
  expect(await p.toolkit("init")).toMatchObject({ code: 2, err: expect.stringContaining("handlers/text.js exists") });
  expect(p.snapshot()).toEqual(before);
});
