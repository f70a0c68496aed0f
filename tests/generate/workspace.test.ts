import { expect, test } from "bun:test";
import { run, toolTable } from "../support/cli.ts";
import { projectInProcess } from "../support/in-process.ts";

function workspace(files) {
  const packages = ["p/a", "p/b", "p/b/inner", "p/a/node_modules/dep", "cli"].map((dir, index) => [
    `${dir}/package.json`,
    JSON.stringify({ name: `package-${index}`, version: "1.0.0" }),
  ]);
  return projectInProcess({
    "tools.toml": toolTable("t"),
    "p/empty/notes.txt": "",
    ...Object.fromEntries(packages),
    ...files,
  });
}

const membersOf = async (p) => (await p.json("manifest")).counts.workspace_members;

test.each([
  [["p/*", "missing", "p/empty"]],
  [["p/a", "p/b", "!p/b"]],
  [["./p/**", "!p/b"]],
  [["p/*", "!p/*", "cli/", "p/a"]],
  [{ packages: ["p/{a,b}", "cli"] }],
])("the members of %j are those that npm finds", async (workspaces) => {
  const p = workspace({ "package.json": JSON.stringify({ workspaces }) });
  const { out } = await run(["npm", "pkg", "get", "name", "--workspaces", "--json"], { cwd: p.dir });
  expect(JSON.parse(out)).not.toHaveProperty("error");
  expect(await membersOf(p)).toBe(Object.keys(JSON.parse(out)).length);
});

test.each([
  [{ "package.json": "{}", "pnpm-workspace.yaml": "packages:\n  - 'p/**' # all\n  - \"!**/b/**\"\n  - cli\n" }, 3],
  [{ "package.json": "{}", "pnpm-workspace.yaml": "onlyBuiltDependencies: [esbuild]\n" }, null],
  [{ "deno.jsonc": '// ours\n{ "workspace": { "members": ["./p/*", "./cli",] } }' }, 3],
])("the members of %j", async (files, count) => {
  expect(await membersOf(workspace(files))).toBe(count);
});
