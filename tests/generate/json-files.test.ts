import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { parse } from "smol-toml";
import { FIXTURES, project, toolTable } from "../support/cli.ts";

const NOTES = readFileSync(join(FIXTURES, "typed-v2/tools.toml"), "utf8");

async function written(files, name) {
  const p = project(files);
  expect(await p.toolkit("gen", "--write")).toMatchObject({ code: 0 });
  return { p, json: JSON.parse(p.read(`generated/${name}.json`)) };
}

test("the manifest has prompts, resources and settings, and no value of a secret", async () => {
  const secret = '[config.KEY]\nsecret = true\ndefault = "hunter2"\nenum = ["hunter2"]\n';
  const { p, json } = await written(NOTES + secret, "surface-manifest");
  expect(json).toMatchObject({
    schema_version: "v2",
    counts: { tools: 3, prompts: 1, resources: 1, settings: 5, categories: 2 },
    profiles: { reader: { tools: ["list_notes"], prompts: ["review"], resources: [] } },
    categories: { notes: { description: "Reading and writing notes.", resources: ["note"] }, help: { count: 0 } },
    prompts: [{ name: "review", runs: "handler", metadata: { x_owner: "docs" } }],
    resources: [{ uri: "notes://{id}{?format}" }],
    settings: { NOTES_DB: { type: "path", default: "notes.db", required: false }, KEY: { secret: true } },
  });
  expect(p.read("generated/surface-manifest.json")).not.toContain("hunter2");
});

test("token totals and the workspace's size are printed, but not committed", async () => {
  const files = { "tools.toml": NOTES, "Cargo.toml": '[workspace]\nmembers = ["a"]\n', "a/Cargo.toml": "" };
  const { p } = await written(files, "surface-manifest");
  expect(p.read("generated/surface-manifest.json")).not.toMatch(/"tokens"|workspace_members/);
  expect(await p.json("manifest")).toMatchObject({
    counts: { tokens: expect.any(Number), workspace_members: 1 },
    profiles: { reader: { tokens: expect.any(Number) } },
  });

  p.write("README.md", "Workspace members: 5\n");
  await p.toolkit("gen", "--write");
  expect(p.read("README.md")).toBe("Workspace members: 1\n");

  p.write("Cargo.toml", "[workspace");
  expect((await p.toolkit("gen", "--check")).all).toContain("Cargo.toml");
  p.write("README.md", "");
  expect(await p.toolkit("gen", "--check")).toMatchObject({ code: 0 });
});

test("the editor schema completes schemas, knows fields everywhere, and fits an included file (slow)", async () => {
  const part = `${toolTable("t", "owner = { team = {} }", "[tool.input_schema]", 'type = "object"', "properties.a = true", 'properties.b = { "$ref" = "#/schemas/id" }')}
[[prompt]]
name = "p"
text = "Hello."
owner = {}
`;
  const main = `schema_version = "v2"
include = ["part.toml"]
config = 3
owner = {}
x_any = 1
[fields]
config = { type = "integer" }
text = { type = "integer" }
owner = { type = "object", properties.team = { "$ref" = "#" } }
[schemas]
id = { type = ["string", "null"] }
by_hand = "external"
`;
  const { json } = await written({ "tools.toml": main, "part.toml": part }, "tools.schema");
  const validate = new Ajv({ strict: false }).compile(json);
  const fits = (text) => validate(parse(text));
  expect([main, part].map(fits)).toEqual([true, true]);
  const wrong = [
    'config = "3"',
    "owner = 1",
    "unknown = 1",
    '[[resource]]\nname = "r"\nuri = "a://b"\nowner = { team = 1 }',
    "[categories.c]\nowner = 1",
    '[schemas.a]\nitems.type = "text"',
    toolTable("t", 'input_schema.properties.a.type = "text"'),
    toolTable("t", 'output_schema.required = "a"'),
  ];
  expect(wrong.filter(fits)).toEqual([]);
  expect(json.definitions.schema.properties.$ref.examples).toEqual(["#/schemas/id"]);
});
