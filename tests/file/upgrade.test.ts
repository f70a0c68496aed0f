import { expect, test } from "bun:test";
import { project, toolTable } from "../support/cli.ts";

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
  const { toolkit, json, read } = project(toml);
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
    const { toolkit, json } = project(files);
    expect((await toolkit("upgrade", "--write", ...flags)).code).toBe(0);
    return (await json("list")).tools.map((tool) => tool.name);
  };
  const undecided = project(files);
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
  ["a UI without its resource", toolTable("t", 'meta.ui.resourceUri = "ui://x"'), [], "unknown-resource"],
  [
    "a $ref that would lead elsewhere",
    `[schemas.a]\ntype = "integer"\n${toolTable("t", 'input_schema = { type = "object", schemas.a.type = "string", properties.x."$ref" = "#/schemas/a" }')}`,
    [],
    "changed-meaning",
  ],
  ...[
    'command = ["env"]\nenv.A = "${caller.id}"',
    'http = { url = "http://127.0.0.1/", headers.A = "${caller.id}" }',
  ].map((keys) => [
    `a slot that would become the caller, in ${keys.split(" ")[0]}`,
    toolTable("t", `${keys}\ninput_schema = { type = "object", properties."caller.id".type = "string" }`),
    [],
    "changed-meaning",
  ]),
])("%s stops the move", async (_name, toml, flags, code) => {
  const { toolkit, read } = project(toml);
  expect(await toolkit("upgrade", "--write", ...flags)).toMatchObject({
    code: 1,
    out: expect.stringContaining(`[${code}]`),
  });
  expect(read("tools.toml")).toBe(toml);
});

test("what stops the move is shown at its line in the file as it stands", async () => {
  const { toolkit } = project('[[tool]]\nname = "t"\nrank = 1\nmeta.ui.resourceUri = "ui://x"\n');
  expect((await toolkit("upgrade")).out).toMatch(/^tools\.toml:4:\d+: error.*\n +4 \| meta\.ui/);
});

test("a doc's own count of prompts is not left for gen to write over", async () => {
  const withReadme = (text) => project({ "tools.toml": toolTable("t"), "README.md": text }).toolkit("upgrade");
  expect(await withReadme("Tools: 9\n\nPrompts: 12\n")).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^README\.md:3:10: error\[changed-meaning\].* 12 to 0/),
  });
  expect((await withReadme("Tools: 9\n\nPrompts: 12 <!-- toolkit:ignore -->\n")).code).toBe(0);
});

test.each([
  [/replies to http tools \(t\)/, toolTable("t", 'http.url = "http://127.0.0.1/"'), []],
  [/bare \{ content \}/, toolTable("t", 'handler = "a::b"'), []],
  [/EXPECTED_SCHEMA_VERSION/, `generate.rust = "src"\n${toolTable("t")}`, []],
  [/adds 1 prompt\./, '[[prompt]]\nname = "p"\ntext = "Hi."', ["--adopt", "prompt"]],
])("%s is said only of a file that it concerns", async (note, toml, flags) => {
  expect((await project(toml).toolkit("upgrade", ...flags)).out).toMatch(note);
  expect((await project(toolTable("t", 'command = ["true"]')).toolkit("upgrade")).out).not.toMatch(note);
});
