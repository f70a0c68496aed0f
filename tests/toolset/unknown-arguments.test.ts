import { expect, test } from "bun:test";
import { z } from "zod";
import { Toolset, tool } from "../../lib/index.ts";
import { v2 } from "../support/files.ts";

const filter = { type: "object", properties: { tagName: { type: "string" } } };
const SCHEMA = {
  type: "object",
  properties: { dryRun: { type: "boolean" }, filters: { type: "array", items: filter } },
};

function outcomeOf(declaration, args) {
  const tools = Toolset.local([tool({ name: "t", ...declaration }, (given) => given)]);
  return tools.call("t", args).then(
    (result) => JSON.parse(result.content[0].text),
    (error) => error.issues.map(({ path, message }) => `${path} ${message}`),
  );
}

test.each([
  ["a JSON Schema", SCHEMA],
  ["a closed one", { ...SCHEMA, additionalProperties: false }],
  ["Zod's", z.object({ dryRun: z.boolean().optional(), filters: z.array(z.object({ tagName: z.string() })) })],
])("under %s, a misspelled key is refused once, at any depth, with the nearest name", async (_name, inputSchema) => {
  expect(await outcomeOf({ inputSchema }, { dry_run: true, filters: [{ tagName: "a" }, { tagNme: "b" }] })).toEqual([
    'dry_run is unknown; did you mean "dryRun"?',
    'filters[1].tagNme is unknown; did you mean "tagName"?',
  ]);
});

test("a key is found inside JSON that came as a string, and beside a missing one", async () => {
  expect(await outcomeOf({ inputSchema: SCHEMA }, { filters: '[{"tag_name":"a"}]' })).toEqual([
    'filters[0].tag_name is unknown; did you mean "tagName"?',
  ]);
  expect(await outcomeOf({ inputSchema: { ...SCHEMA, required: ["dryRun"] } }, { dryrun: true })).toEqual([
    "dryRun is required (a boolean)",
    'dryrun is unknown; did you mean "dryRun"?',
  ]);
});

test("a schema or a tool can ask for more, and the list stays as it was written", async () => {
  const args = { other: 1, filters: [{ tagName: "a" }] };
  for (const open of [{ additionalProperties: true }, { patternProperties: { "^o": {} } }, { properties: undefined }])
    expect(await outcomeOf({ inputSchema: { ...SCHEMA, ...open } }, args)).toEqual(args);
  expect(await outcomeOf({ inputSchema: SCHEMA, unknownArguments: "keep" }, args)).toEqual(args);
  expect(await outcomeOf({ inputSchema: SCHEMA, unknownArguments: "drop" }, args)).toEqual({ filters: args.filters });
  const [listed] = await Toolset.local([tool({ name: "t", inputSchema: SCHEMA }, () => "")]).listTools();
  expect(listed.inputSchema).not.toHaveProperty("additionalProperties");
});

test("commands and requests refuse what they would not send, whatever handlers do, and a source judges its own", async () => {
  const schema = (more = "") => `input_schema = { type = "object", properties.tag = { type = "string" }${more} }`;
  const p = v2(`[server]
unknown_arguments = "keep"
[sources.s]
command = ["unused"]
[[tool]]
name = "run"
command = ["echo", "{tag}"]
${schema(', additionalProperties = { type = "string" }')}
[[tool]]
name = "send"
http = { method = "DELETE", url = "\${API}/jobs", query.tag = "{tag}" }
${schema()}
[[tool]]
name = "open"
command = ["echo", "{tag}"]
${schema(", additionalProperties = true")}
[[tool]]
name = "remote"
source = "s"
${schema()}
`);
  const refuses = async (name) => (await p.toolkit("call", name, "tags=old", "--dry-run")).all.includes('mean "tag"?');
  expect(await Promise.all(["run", "send", "open", "remote"].map(refuses))).toEqual([true, true, false, false]);
});

test("check finds an example that would be refused", async () => {
  const p = v2(`[[tool]]
name = "run"
command = ["echo", "{tag}"]
input_schema = { type = "object", properties.tag = { type = "string" } }
[[tool.example]]
arguments = { tags = "a" }
`);
  expect((await p.toolkit("check")).all).toContain('arguments.tags is unknown; did you mean "tag"?');
});
