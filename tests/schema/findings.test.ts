import { expect, test } from "bun:test";
import { project, toolTable } from "../support/cli.ts";
import { session, textOf } from "../support/servers.ts";

const HEAD = 'schema_version = "v2"\n';
const SOURCE = '[sources.other]\ncommand = ["never-started"]\n';
const inputOf = (x, more) =>
  `input_schema = '''${JSON.stringify({ type: "object", properties: { x: { description: "X.", ...x } }, ...more })}'''`;
const findingsOf = async (toml) => {
  const { findings } = await project(toml).json("check");
  return findings.filter(({ code }) => /schema|pattern/.test(code)).map(({ severity, code }) => `${severity} ${code}`);
};

test.each([
  ["warning schema-dialect", {}, { $schema: "http://json-schema.org/draft-04/schema#" }],
  ["warning schema-dialect", {}, { $schema: "https://example.com/draft-07/mine" }],
  ["warning schema-dialect", { $ref: "#", maxLength: 1 }, { $schema: "http://json-schema.org/draft-07/schema#" }],
  ["warning pattern-dialect", { pattern: "\\A[a-z]+\\z" }, {}],
  ["warning pattern-dialect", { patternProperties: { "[[:alpha:]]": {} } }, {}],
  ["warning pattern-cost", { pattern: "^(a+)+\\1$" }, {}],
  ["error invalid-schema", { pattern: "a++" }, {}],
  ["error invalid-schema", { $dynamicRef: "#nowhere" }, {}],
  ["error invalid-schema", {}, { dependentSchemas: { x: { $ref: "#" } } }],
  ["error invalid-schema", { $ref: "#/components/a" }, { components: { a: { minimum: "1" } } }],
])("%s for %j in %j", async (finding, x, more) => {
  expect(await findingsOf(HEAD + toolTable("t", inputOf(x, more)))).toEqual([finding]);
});

test("a loop of references fails check, and does not keep a v1 file's other tools from running", async () => {
  const tools = toolTable("t", inputOf({ $ref: "#/properties/x" })) + toolTable("other", 'command = ["echo", "here"]');
  expect(await findingsOf(HEAD + tools)).toEqual(["error invalid-schema"]);
  expect(await findingsOf(tools)).toEqual(["error invalid-schema"]);
  expect((await project(tools).toolkit("call", "other")).out).toBe("here\n");
});

test.each([
  { minimum: 0, exclusiveMinimum: true },
  { $ref: "#/nowhere" },
  { pattern: "(?i)a" },
  { enum: 5, default: 1 },
])("in a source's tool, %j is only a warning", async (x) => {
  const toml = HEAD + SOURCE + toolTable("t", 'source = "other"', inputOf(x));
  expect(await findingsOf(toml)).toEqual(["warning invalid-schema"]);
  const { out } = await project(toml).toolkit("call", "t", "x=1", "--dry-run");
  expect(out).toContain("other");
});

test("a served tool holds its output to a root union, and a backtracking pattern stalls nothing", async () => {
  const p = project({
    "tools.toml":
      HEAD +
      toolTable(
        "echo",
        'handler = "main::echo"',
        inputOf({ pattern: "^(\\w+\\s?)*$" }),
        'output_schema = { type = "object", anyOf = [{ properties.x.type = "string" }, { properties.x.type = "null" }] }',
      ),
    "handlers/main.ts": "export const echo = (args) => args;",
  });
  await using server = await session(p.dir);
  const sentence = "one word after another ".repeat(2000);
  expect(textOf(await server.call("echo", { x: `${sentence}!` }))).toContain("x: must match pattern");
  expect((await server.call("echo", { x: sentence })).isError).toBeFalsy();
  expect(textOf(await server.call("echo", { x: 123 }))).toContain("x: must be a string");
});
