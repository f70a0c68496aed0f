import { expect, test } from "bun:test";
import { toolTable } from "../support/cli.ts";
import { projectInProcess } from "../support/in-process.ts";

const commentsOf = (text) => text.match(/#.*/g);

test.each([
  [
    "with a version",
    `#:schema ./x.json\nschema_version = 'v1' # old\n\n# About t.\n[[tool]]\nname = "t"\nrank = 1 # first\n`,
  ],
  ["without one", `# Our tools.\n[[tool]]\nname = "t"\nrank = 1`],
  ["as Windows saves it", `\uFEFF# Ours\r\nowner = "a"\r\n\r\n[[tool]]\r\nname = "t"\r\nscope = "x"\r\n`],
  ["with inline fields", `fields = { a = {} } # ours\n[[tool]]\nname = "t"\na = 1\nx_b = 2\n`],
  ["with inline tools", `# Ours\ntool = [{ name = "t", rank = 1 }]`],
  ["with a tool's key at its top", `description = "Ours." # why\n[[tool]]\nname = "t"\nconfig = { a = 1 }\n`],
  ["with only a comment", "# Nothing yet"],
])("a file %s moves whole", async (_name, toml) => {
  const { toolkit, json, read } = projectInProcess(toml);
  const [list, { tools, metadata }] = [(await toolkit("list", "--format", "json")).out, await json("manifest")];
  expect((await toolkit("upgrade")).out).toContain('+ schema_version = "v2"');
  expect(read("tools.toml")).toBe(toml);

  expect(await toolkit("upgrade", "--write")).toMatchObject({ code: 0, err: "" });
  expect(commentsOf(read("tools.toml"))).toEqual(commentsOf(toml));
  expect(/(?<!\r)\n/.test(read("tools.toml"))).toBe(!toml.includes("\r"));
  expect((await toolkit("list", "--format", "json")).out).toBe(list);
  expect(await json("manifest")).toMatchObject({ schema_version: "v2", tools, metadata });
  expect((await toolkit("upgrade")).out).toContain("already");
});

test("a key that v2 defines waits for a decision", async () => {
  const toml = `include = ["more.toml"]\n${toolTable("t")}`;
  const files = { "tools.toml": toml, "more.toml": toolTable("more") };
  const namesAfter = async (...flags) => {
    const { toolkit, json } = projectInProcess(files);
    expect((await toolkit("upgrade", "--write", ...flags)).code).toBe(0);
    return (await json("list")).tools.map((tool) => tool.name);
  };
  const undecided = projectInProcess(files);
  expect(await undecided.toolkit("upgrade", "--write")).toMatchObject({
    code: 1,
    out: expect.stringContaining("--adopt include"),
  });
  expect(undecided.read("tools.toml")).toBe(toml);
  expect((await undecided.toolkit("upgrade", "--keep", "includ")).err).toContain('did you mean "include"');
  expect(await namesAfter("--keep", "include")).toEqual(["t"]);
  expect(await namesAfter("--adopt", "include")).toEqual(["t", "more"]);
});

test.each([
  ["an adopted key that does not fit", 'prompt = "text"', ["--adopt", "prompt"], "invalid-value"],
  ["a source that is sent ${caller.id}", '[sources.s]\ncommand = ["s"]\nenv.A = "${caller.id}"', [], "invalid-value"],
])("%s stops the move", async (_name, toml, flags, code) => {
  const { toolkit, read } = projectInProcess(toml);
  expect(await toolkit("upgrade", "--write", ...flags)).toMatchObject({
    code: 1,
    out: expect.stringContaining(`[${code}]`),
  });
  expect(read("tools.toml")).toBe(toml);
});

test("what stops the move is shown at its line in the file as it stands", async () => {
  const { toolkit } = projectInProcess('rank = 1\n[sources.s]\ncommand = ["s"]\nenv.A = "${caller.id}"\n');
  expect((await toolkit("upgrade")).out).toMatch(/^tools\.toml:4:\d+: error.*\n +4 \| env\.A/);
});

test("a key at the top of the file does not become a field of every tool", async () => {
  const { toolkit, snapshot } = projectInProcess(
    `owner = "us"\n[generate]\nrust = "rs"\n${toolTable("t", "rank = 1")}`,
  );
  await toolkit("gen", "--write");
  const before = snapshot();
  await toolkit("upgrade", "--write");
  await toolkit("gen", "--write");
  expect(snapshot()["generated/types.ts"]).toBe(before["generated/types.ts"]);
  expect(snapshot()["rs/mod.rs"]).toBe(before["rs/mod.rs"].replace("VERSION: u32 = 1;", "VERSION: u32 = 2;"));
  expect(before["rs/mod.rs"]).not.toContain("owner");
});

test("an import moves the file only when what it adds needs v2", async () => {
  const tools = [{ name: "a", inputSchema: { type: "object" } }];
  const { toolkit, json, read } = projectInProcess({
    "tools.toml": toolTable("t", "rank = 1"),
    "tools.json": JSON.stringify({ tools }),
    "all.json": JSON.stringify({ tools, prompts: [{ name: "p" }] }),
  });
  await toolkit("import", "tools.json");
  expect(read("tools.toml")).not.toContain("schema_version");
  expect((await toolkit("import", "all.json")).all).toContain("tools.toml was upgraded to v2");
  expect(await json("manifest")).toMatchObject({ prompts: [{ name: "p" }], tools: [{ metadata: { rank: 1 } }, {}] });
});

test.each([
  [/EXPECTED_SCHEMA_VERSION/, `generate.rust = "src"\n${toolTable("t")}`, []],
  [/adds 1 prompt\./, '[[prompt]]\nname = "p"\ntext = "Hi."', ["--adopt", "prompt"]],
])("%s is said only of a file that it concerns", async (note, toml, flags) => {
  expect((await projectInProcess(toml).toolkit("upgrade", ...flags)).out).toMatch(note);
  expect((await projectInProcess(toolTable("t", 'command = ["true"]')).toolkit("upgrade")).out).not.toMatch(note);
});
