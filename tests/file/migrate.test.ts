import { expect, test } from "bun:test";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { FIXTURES, project, toolTable } from "../support/cli.ts";
import { V2 } from "../support/files.ts";

// Each folder has a file as it was released, and what that release listed and wrote for it. They are never updated.
const RELEASED = join(FIXTURES, "released");

test.each(readdirSync(RELEASED))("the released file %s opens whole, and lists the same bytes", async (name) => {
  const read = (file) => readFileSync(join(RELEASED, name, file), "utf8");
  const { toolkit, json } = project({
    "tools.toml": read("tools.toml"),
    "old.json": read("manifest.json"),
    "README.md": "",
    "docs/architecture.md": "",
    "docs/built-in-tools.md": "",
  });
  const listed = async () => (await toolkit("list", "--profile", "all", "--format", "json")).out;
  const old = JSON.parse(read("manifest.json"));
  const kept = ({ metadata, tools }) => [metadata, tools.map((tool) => [tool.metadata, tool.presets, tool.profiles])];
  expect(await listed()).toBe(read("listed.json"));
  expect(kept(await json("manifest"))).toEqual(kept(old));
  expect(await json("diff", "old.json")).toMatchObject({ ok: true, changes: [] });

  const keys = new Set([old, ...old.tools].flatMap(({ metadata = {} }) => Object.keys(metadata)));
  const flags = [...keys].filter((key) => !key.startsWith("x_")).flatMap((key) => ["--keep", key]);
  expect(await toolkit("upgrade", "--write", ...flags)).toMatchObject({ code: 0 });
  expect(await listed()).toBe(read("listed.json"));
  expect(kept(await json("manifest"))).toEqual(kept(old));
});

test("a manifest shows what was removed since, and says what it cannot show", async () => {
  const old = readFileSync(join(RELEASED, "git/manifest.json"), "utf8");
  const { toolkit } = project({ "tools.toml": V2 + toolTable("t"), "old.json": old });
  expect(await toolkit("diff", "old.json")).toMatchObject({
    code: 1,
    out: expect.stringContaining("3 breaking"),
    err: expect.stringContaining("schemas, titles, settings and sign-in were not compared"),
  });
  for (const args of [
    ["diff", "old.json", "--exact"],
    ["import", "old.json"],
  ])
    expect(await toolkit(...args)).toMatchObject({ code: 2, err: expect.stringContaining("has no schemas") });
});

const CALLER_ARGUMENT = 'input_schema = { type = "object", properties."caller.id".type = "string" }';

test.each([
  [
    "a slot named as the caller is",
    toolTable("t", 'command = ["sh", "-c", "echo $A"]', 'env.A = "${caller.id}"', CALLER_ARGUMENT),
    ["caller.id=7"],
    "$7",
  ],
  [
    "text that names a claim",
    toolTable("t", 'command = ["sh", "-c", "echo $A"]', 'env.A = "${caller.claims.a/b}"'),
    [],
    "${caller.claims.a/b}",
  ],
  [
    "a $ref to the schema's own schemas",
    `[schemas.a]\ntype = "integer"\n${toolTable("t", 'command = ["echo", "{x}"]', 'input_schema = { type = "object", schemas.a.type = "string", properties.x."$ref" = "#/schemas/a" }')}`,
    ["x=text"],
    "text",
  ],
  [
    "a schema with a keyword named as a guard is",
    toolTable("t", 'command = ["echo", "ok"]', '[tool.input_schema]\ntype = "object"\nroles = ["a"]'),
    [],
    "ok",
  ],
  [
    "a UI that other code serves",
    toolTable("t", 'command = ["echo", "ok"]', 'meta.ui.resourceUri = "ui://x"'),
    [],
    "ok",
  ],
])("%s means in v1 what it did, and after an upgrade too", async (_name, toml, args, answer) => {
  const { toolkit, json } = project(toml);
  const listed = await json("list");
  expect((await toolkit("call", "t", ...args)).all.trim()).toBe(answer);
  expect(await toolkit("upgrade", "--write")).toMatchObject({ code: 0 });
  expect((await toolkit("call", "t", ...args)).all.trim()).toBe(answer);
  expect(JSON.stringify(await json("list"))).toBe(JSON.stringify(listed));
});

test("a v1 file and its v2 twin give the same code and manifest, but for Rust's number", async () => {
  const toml = `[generate]\nrust = "rs"\n${toolTable("t", 'command = ["true"]')}`;
  const [old, twin] = [project(toml), project(V2 + toml)];
  for (const each of [old, twin]) await each.toolkit("gen", "--write");
  old.edit("rs/mod.rs", "SCHEMA_VERSION: u32 = 1;", "SCHEMA_VERSION: u32 = 2;");
  expect({ ...old.snapshot(), "tools.toml": V2 + toml }).toEqual(twin.snapshot());
});

const withKeys = (...lines) => toolTable("t", 'command = ["echo", "ran"]', ...lines);

test.each([
  withKeys('roles = ["admin"]'),
  withKeys('scopes = ["notes:write"]'),
  withKeys('rate_limit = "1/minute"'),
  `[categories.general]\nroles = ["admin"]\n${withKeys()}`,
])("an undeclared key that looks like a guard fails check, and HTTP does not start (case %#)", async (toml) => {
  const { toolkit } = project(toml);
  expect((await toolkit("gen", "--write")).code).toBe(0);
  expect(await toolkit("check")).toMatchObject({ code: 1, out: expect.stringContaining("error[inactive-guard]") });
  for (const flags of [[], ["--watch"]])
    expect(await toolkit("serve", "--http", "0", ...flags)).toMatchObject({
      code: 1,
      all: expect.stringContaining("guards nothing"),
    });
  expect((await toolkit("call", "t")).out.trim()).toBe("ran");
});

test.each([withKeys("roles = 3", "rate_limit = 5"), `[fields.roles]\n${withKeys('roles = ["admin"]')}`])(
  "one of another shape, or that is declared, is the user's own (case %#)",
  async (toml) => {
    const { toolkit } = project(toml);
    await toolkit("gen", "--write");
    expect((await toolkit("check")).code).toBe(0);
  },
);

test("the editors' schema is written, but is no drift", async () => {
  const { toolkit, read, edit, path } = project(V2 + withKeys());
  const file = "generated/tools.schema.json";
  await toolkit("gen", "--write");
  const written = read(file);
  for (const spoil of [() => edit(file, "One table", "A table"), () => rmSync(path(file))]) {
    spoil();
    expect([(await toolkit("check", "--strict")).code, (await toolkit("gen", "--check")).code]).toEqual([0, 0]);
    await toolkit("gen", "--write");
    expect(read(file)).toBe(written);
  }
});
