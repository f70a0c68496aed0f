import { describe, expect, test } from "bun:test";
import { rmSync, symlinkSync } from "node:fs";
import { project, toolTable } from "../support/cli.ts";

const needs = (...required) => ({ type: "object", properties: { a: {}, b: {} }, required });
const listed = (name, more = {}) => ({ name, description: "A tool.", inputSchema: needs("a"), ...more });
const saved = (files) =>
  project(Object.fromEntries(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)])));

describe("git:REF", () => {
  const HEAD = "[generate]\ntypescript = false\nmanifest = false\n";
  const [TWO, ONE] = [HEAD + toolTable("a") + toolTable("b"), HEAD + toolTable("a")];
  const commit = async (p) => {
    for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) await p.git(...args);
  };

  test("every tool of a new file is added, and a wrong revision or path is still an error (slow)", async () => {
    const p = project({ "a.txt": "" });
    await commit(p);
    p.write("new/tools.toml", TWO);
    const file = ["--file", "new/tools.toml"];
    const { code, out } = await p.toolkit("check", "--strict", "--against", "git:HEAD", ...file);
    expect([code, out]).toEqual([0, expect.stringMatching(/no new\/tools.toml at git:HEAD.*\n.*0 caution, 2 safe/)]);
    expect((await p.toolkit("diff", "git:HEAD", ...file)).out).toStartWith("safe     a is new.");
    expect(await p.toolkit("diff", "git:gone", ...file)).toMatchObject({
      code: 2,
      err: expect.stringContaining("no such revision"),
    });
    expect((await p.toolkit("diff", "git:HEAD", "git:HEAD", "--file", "typo/tools.toml")).code).toBe(2);
    expect((await project(TWO).toolkit("diff", "git:HEAD")).code).toBe(2);
  });

  test.each([
    ["a committed link", "tools.toml", () => "real/tools.toml", true],
    ["a committed absolute link", "tools.toml", (p) => p.path("real/tools.toml"), true],
    ["a link made since", "tools.toml", () => "real/tools.toml", false],
    ["a linked folder", "linked", () => "real", true],
  ])("follows %s", async (_what, link, target, isCommitted) => {
    const p = project({ "real/tools.toml": TWO });
    if (!isCommitted) await commit(p);
    symlinkSync(target(p), p.path(link));
    if (isCommitted) await commit(p);
    p.write("real/tools.toml", ONE);
    const diff = await p.toolkit("diff", "git:HEAD", "--file", link === "linked" ? "linked/tools.toml" : link);
    expect(diff).toMatchObject({ code: 1, out: expect.stringContaining("b was removed") });
  });

  test("follows a link as it was then, and one from outside the repository", async () => {
    const p = project({ "old.toml": TWO, "new.toml": ONE });
    symlinkSync("old.toml", p.path("tools.toml"));
    await commit(p);
    rmSync(p.path("tools.toml"));
    symlinkSync("new.toml", p.path("tools.toml"));
    expect((await p.toolkit("diff", "git:HEAD")).out).toContain("b was removed");
    const outside = project();
    symlinkSync(p.path("old.toml"), outside.path("tools.toml"));
    expect((await outside.toolkit("diff", "git:HEAD")).out).toContain("no change");
  });
});

test("a list saved in snake case is read as the wire", async () => {
  const snake = (input_schema) => [
    { name: "t", input_schema, output_schema: needs(), annotations: { read_only_hint: true }, meta: { a_b: 1 } },
  ];
  const p = saved({ "old.json": snake(needs("a")), "new.json": snake(needs("a", "b")) });
  expect((await p.toolkit("diff", "old.json", "new.json")).out).toStartWith("breaking t: input.b is now required.");
  await p.toolkit("import", "old.json");
  expect((await p.json("list")).tools).toEqual([
    {
      name: "t",
      inputSchema: needs("a"),
      outputSchema: needs(),
      annotations: { readOnlyHint: true },
      _meta: { a_b: 1 },
    },
  ]);
});

test.each([
  ["parameters", {}],
  ["input_schema", { inputSchema: null }],
])("a schema saved as %s, beside %j, is the input schema", async (key, more) => {
  const list = (schema) => [{ name: "t", [key]: schema, ...more }];
  const p = saved({ "old.json": list(needs("a")), "new.json": list(needs("a", "b")) });
  expect((await p.toolkit("diff", "old.json", "new.json")).out).toStartWith("breaking t: input.b is now required.");
  await p.toolkit("import", "old.json");
  expect((await p.json("list")).tools).toEqual([{ name: "t", inputSchema: needs("a") }]);
});

test.each([
  [{ nextCursor: "" }, 2],
  [{ next_cursor: "2" }, 2],
  [{ nextCursor: null }, 0],
])("a saved list with %j exits %d", async (cursor, code) => {
  const p = saved({ "list.json": { tools: [listed("a")], ...cursor } });
  expect((await p.toolkit("import", "list.json")).code).toBe(code);
  expect((await p.toolkit("diff", "list.json", "list.json")).code).toBe(code);
});

test("a folder of one-tool snapshots is a list, in no order", async () => {
  const p = saved({
    "snaps/a.snap": listed("a"),
    "snaps/a_flagged.snap": listed("a", { title: "A" }),
    "snaps/b.json": listed("b"),
    "snaps/README.md": "",
    "list.json": [listed("b"), listed("a")],
  });
  expect((await p.toolkit("import", "snaps")).out).toMatch(/2 tools into tools.toml: a, b.\nLeft out.*a_flagged.snap/);
  expect((await p.toolkit("diff", "--exact", "snaps", "list.json")).code).toBe(0);
  p.write("snaps/b.json", JSON.stringify(listed("b", { inputSchema: needs("a", "b") })));
  expect((await p.toolkit("diff", "tools.toml", "snaps/")).out).toStartWith("breaking b: input.b is now required.");
  expect((await p.toolkit("diff", ".")).err).toContain("list.json is not one tool");
  expect((await project({ "d/a.txt": "" }).toolkit("import", "d")).err).toContain("holds no .json or .snap file");
});
