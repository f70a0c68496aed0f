import { describe, expect, test } from "bun:test";
import { parseRegistry } from "../../lib/file/load.ts";
import { lint, RULES } from "../../lib/lint/lint.ts";
import { project, toolTable } from "../support/cli.ts";
import { V2 } from "../support/files.ts";

const t = (...lines) => toolTable("t", ...lines);
const input = (...lines) => t("[tool.input_schema]", 'type = "object"', ...lines);
const property = (schema) => input(`properties.p = ${schema}`);
const many = (count) => Array.from({ length: count }, (_, index) => toolTable(`t${index}`)).join("");
const described = (text, ...lines) => t(...lines).replace("A tool.", text);
const output = (name, ...lines) =>
  toolTable(name, 'allow = ["look-alike"]', "[tool.output_schema]", 'type = "object"', ...lines);
const PATCH = 'http = { method = "PATCH", url = "https://example.com/a", body = { p = "{p}" } }';
const patch = (schema) => property(schema).replace("[tool.", `${PATCH}\n[tool.`);
const prompt = (...lines) => `\n[[prompt]]\nname = "p"\ndescription = "A prompt."\n${lines.join("\n")}\n`;
const resource = (uri, ...lines) =>
  prompt(`uri = "${uri}"`, ...lines).replace('[[prompt]]\nname = "p"', `[[resource]]\nname = "${uri}"`);
const DRAFT_07 = '"$schema" = "http://json-schema.org/draft-07/schema#"';
const pair = (a, b) => `[[tool]]\nname = "a"\ndescription = "${a}"\n[[tool]]\nname = "b"\ndescription = "${b}"\n`;
const CLAUDE = '[lint]\nhosts = ["claude-directory"]\n';
const CHATGPT = '[lint]\nhosts = ["chatgpt-directory"]\n';
const LISTABLE = ['title = "T"', "annotations = { read_only = true }"];
const method = (values) =>
  CLAUDE + t(...LISTABLE, `input_schema = { type = "object", properties.method.enum = ${values} }`);

/** For each rule, files on which it fires and files, as near as can be, on which it must not. */
const FIXTURES = {
  "hard-to-find": { fires: [V2 + t('finds = ["zebra"]')], quiet: [V2 + t('finds = ["tools"]')] },
  "look-alike": {
    fires: [
      pair("Fetches the data.", "fetch data"),
      pair("获取数据。", "获取数据。"),
      pair("Updates a `note`.", "Update note"),
    ],
    quiet: [
      pair("Turn it on.", "Turn it off."),
      pair("Get the user.", "Get the users."),
      pair("Copy A to B", "Copy B to A"),
      pair("Run C++", "Run C"),
      `${pair("Gets data.", "Gets data.")}deprecated = "Use a."`,
    ],
  },
  "directory-title": { fires: [CLAUDE + t(LISTABLE[1])], quiet: [CLAUDE + t(...LISTABLE), t()] },
  "directory-access-hint": {
    fires: [CLAUDE + t(LISTABLE[0]), CLAUDE + t(LISTABLE[0], "annotations = { read_only = false }")],
    quiet: [CLAUDE + t(LISTABLE[0], "annotations = { destructive = true }")],
  },
  "directory-mixed-methods": { fires: [method('["get", "DELETE"]')], quiet: [method('["GET", "HEAD"]')] },
  "directory-name-length": {
    fires: [CLAUDE + toolTable("n".repeat(65), ...LISTABLE)],
    quiet: [CLAUDE + toolTable("n".repeat(64), ...LISTABLE)],
  },
  "directory-all-hints": {
    fires: [CHATGPT + t(), CHATGPT + t("annotations = { read_only = true, open_world = false }")],
    quiet: [CHATGPT + t("annotations = { read_only = true, destructive = false, open_world = false }")],
  },
  "name-characters": { fires: [toolTable("a.b")], quiet: [toolTable("a-b_C1")] },
  "name-length": {
    fires: [toolTable("n".repeat(47)), `[server]\nname = "${"s".repeat(12)}"${toolTable("n".repeat(46))}`],
    quiet: [`[server]\nname = "${"s".repeat(11)}"${toolTable("n".repeat(46))}`],
  },
  "name-collision": { fires: [toolTable("a-b") + toolTable("a_b")], quiet: [toolTable("a-b") + toolTable("ab")] },
  "root-combinator": {
    fires: [input("properties = {}", "anyOf = [{}]"), input("properties = {}", "not = false")],
    quiet: [property("{ anyOf = [{}] }"), input("properties.enum = {}")],
  },
  "array-items": {
    fires: [property('{ type = "array" }'), property('{ anyOf = [{ type = ["array"] }] }')],
    quiet: [property('{ type = "array", items = {} }'), t('output_schema = { type = "array" }')],
  },
  "root-properties": { fires: [input()], quiet: [input("properties = {}"), t()] },
  "boolean-schema": { fires: [property("true")], quiet: [property("{ additionalProperties = true }")] },
  tuple: {
    fires: [property("{ prefixItems = [{}] }"), input(DRAFT_07, "properties.p.items = [{}]")],
    quiet: [property("{ default = { prefixItems = [1] } }")],
  },
  "property-name": {
    fires: [input('properties."a[]" = {}')],
    quiet: [input('properties."a.b" = { properties = { "$c" = {} } }')],
  },
  "output-dialect": { fires: [t("[tool.output_schema]", DRAFT_07)], quiet: [input(DRAFT_07, "properties = {}")] },
  "input-ref": { fires: [property('{ "$ref" = "#" }')], quiet: [property('{ properties = { "$ref" = {} } }')] },
  "pattern-syntax": {
    fires: [property("{ pattern = '^(?!-)' }"), property("{ pattern = '[\\p{L}]' }")],
    quiet: [property("{ pattern = '(?:a)(?<n>b)\\(?=[(?!]\\\\p{2}' }")],
  },
  "schema-size": {
    fires: [property(`{ description = "${"é".repeat(2500)}" }`)],
    quiet: [property(`{ description = "${"e".repeat(4900)}" }`)],
  },
  "description-missing": { fires: ['[[tool]]\nname = "t"', described(" ")], quiet: [t()] },
  "description-length": { fires: [described("x".repeat(4097))], quiet: [described("😀".repeat(4096))] },
  "tool-count": {
    fires: [many(129)],
    quiet: [many(128), `[server]\ndefault_profile = "p"${many(128)}${t('profiles = ["p"]')}`],
  },
  "gemini-keywords": {
    fires: ['{ type = ["string", "null"] }', "{ const = 1 }", "{ enum = [1] }"].map(
      (schema) => `[lint]\nhosts = ["gemini"]${property(schema)}`,
    ),
    quiet: [property("{ const = 1 }"), `[lint]\nhosts = ["gemini"]${property('{ enum = ["a"] }')}`],
  },
  "schema-keyword": {
    fires: [property('{ requried = ["a"] }'), property("{ maxlength = 1 }")],
    quiet: [property('{ example = 1, x-type = "a", properties = { requried = {} } }')],
  },
  "required-undefined": {
    fires: [input('required = ["q"]', "properties.p = {}")],
    quiet: [property('{ properties = { a = {} }, anyOf = [{ required = ["a"] }] }')],
  },
  "default-invalid": {
    fires: [property('{ type = "integer", default = "1" }'), property("{ items = { minimum = 1 }, default = [0] }")],
    quiet: [property('{ type = "string", format = "date", default = "2026-01-01" }')],
  },
  "policy-conflict": {
    fires: [t('annotations = "ro"\nexecution_class = "mutate"'), t('annotations = "destructive"\nrisk = "low"')],
    quiet: [t('annotations = "ro"\nexecution_class = "analyze"')],
  },
  "strict-schema": {
    fires: [property("{}").replace("[tool.", "strict = true\n[tool.")],
    quiet: [t("strict = true"), property("{}")],
  },
  "unused-argument": {
    fires: [property("{}").replace("[tool.", 'command = ["ls"]\n[tool.')],
    quiet: [property("{}").replace("[tool.", 'command = ["cat"]\nstdin = "{p}"\n[tool.')],
  },
  "patch-default": {
    fires: [
      patch('{ type = "string", default = "a" }'),
      patch('{ type = "object", properties.q.default = 1 }'),
      t(PATCH, `input_schema = '{"type":"object","properties":{"p":{"type":["string","null"],"default":null}}}'`),
    ],
    quiet: [
      patch('{ type = "string" }'),
      patch('{ default = "a" }').replace("PATCH", "POST"),
      patch('{ default = "a" }').replace("body", "query"),
      patch('{ default = "a" }\nrequired = ["p"]'),
    ],
  },
  "param-header": {
    fires: [
      property('{ type = "string", x-mcp-header = "My Region" }'),
      property('{ type = "string", x-mcp-header = "" }'),
      property('{ type = "string", x-mcp-header = 1 }'),
      property('{ type = "number", x-mcp-header = "A" }'),
      property('{ type = ["string", "null"], x-mcp-header = "A" }'),
      property('{ type = "string", x-mcp-header = "A" }\nproperties.q = { type = "string", x-mcp-header = "a" }'),
      property('{ items = { type = "string", x-mcp-header = "A" } }'),
      property('{ anyOf = [{ properties.q = { type = "string", x-mcp-header = "A" } }] }'),
      input("properties = {}", 'x-mcp-header = "A"'),
    ],
    quiet: [
      property('{ properties.items = { type = "integer", x-mcp-header = "My-Id" } }'),
      input("properties.x-mcp-header = {}"),
    ],
  },
  "wire-field": {
    fires: [
      t('extra = { annotations = { readOnlyHint = "yes" } }'),
      t("extra = { title = 1 }"),
      t('extra = { outputSchema = { type = "object" } }'),
      t('icons = [{ src = "https://example.com/a.png", sizes = "48x48" }]'),
    ],
    quiet: [t("extra = { annotations = { mine = 1 }, other = [] }", 'icons = [{ src = "a:b", sizes = ["any"] }]')],
  },
  "task-required": {
    fires: [t('extra.execution.taskSupport = "required"')],
    quiet: [t('extra.execution.taskSupport = "optional"')],
  },
  "output-compile": {
    fires: ["{ nullable = true }", '{ id = "a" }', "{ pattern = 'a\\_' }", '{ type = "null", nullable = false }'].map(
      (schema) => output("t", `properties.p = ${schema}`),
    ),
    quiet: [
      output("t", 'properties.id = { type = "string", nullable = true }', '"$id" = "urn:a:b"'),
      property("{ nullable = true }"),
    ],
  },
  "output-id": {
    fires: [output("a", '"$id" = "urn:a:b"') + output("b", '"$id" = "urn:a:b"', "properties.p = {}")],
    quiet: [output("a", '"$id" = "urn:a:b"') + output("b", '"$id" = "urn:a:b"')],
  },
  "output-misread": {
    fires: [
      "p = { prefixItems = [{}], items = false }",
      "p = { multipleOf = 0.01 }",
      'toString = { type = "string" }',
    ].map((line) => output("t", `properties.${line}`)),
    quiet: [output("t", "properties.p = { prefixItems = [{}], maxItems = 1, multipleOf = 0.25 }")],
  },
  "template-shadowed": {
    fires: [
      V2 + resource("a://{id}") + resource("a://{key}"),
      V2 + resource("a://{+path}") + resource("a://{id}/tags"),
    ],
    quiet: [
      V2 + resource("a://{id}/tags") + resource("a://{+path}"),
      V2 + resource("a://{dir}/{name}") + resource("a://{+path}"),
      V2 + resource("a://{dir}/{+rest}") + resource("a://{+path}"),
      V2 + resource("a://x{/part}") + resource("a://x{/parts*}"),
      V2 + resource("a://{id}") + resource("a://{+path}") + resource("a://x"),
      V2 + resource("a://{id}", 'feature_gate = "g"') + resource("a://{key}"),
    ],
  },
  "mime-type": {
    fires: [V2 + resource("a://x", 'mime_type = "markdown"')],
    quiet: [V2 + resource("a://x", 'mime_type = "text/html;profile=mcp-app"')],
  },
  "dangling-reference": {
    fires: [t('deprecated = { use = "gone" }'), described("See read_all.", 'presets = ["p"]') + toolTable("read_all")],
    quiet: [
      described("See read_all.", 'presets = ["p"]') + toolTable("read_all", 'presets = ["p"]'),
      described("Does a search.", 'presets = ["p"]') + toolTable("search"),
    ],
  },
  "unused-declaration": {
    fires: ["[schemas.s]", "[profiles.p]", '[sources.s]\ncommand = ["x"]', "[annotations.a]"].map(
      (table) => table + t(),
    ),
    quiet: [`[schemas.s]\n[profiles.p]${t('output_schema = "s"\nprofiles = ["p"]')}`],
  },
};

async function codesOf(toml) {
  const { registry, findings } = await parseRegistry(toml, "tools.toml");
  expect(findings).toEqual([]);
  return [...new Set((await lint(registry)).map((finding) => finding.code))];
}

describe.each(RULES.map((rule) => rule.id))("%s", (id) => {
  test("fires, and alone", async () => {
    for (const toml of FIXTURES[id].fires) expect(await codesOf(toml), toml).toEqual([id]);
  });
  test("is quiet on sound tools", async () => {
    for (const toml of FIXTURES[id].quiet) expect(await codesOf(toml), toml).toEqual([]);
  });
});

test.each([
  [["description-missing"], '[[prompt]]\nname = "p"'],
  [["description-missing"], '[[resource]]\nname = "r"\nuri = "a://x"'],
  [[], '[[prompt]]\nname = "p"\nallow = ["description-missing"]'],
  [["unknown-rule"], resource("a://x", 'allow = ["mime-typo"]')],
  [["unused-argument"], prompt('text = "{{a}}"', "arguments.a = {}")],
  [[], prompt('text = "{a}"', "arguments.a = {}")],
  [["dangling-reference"], prompt('deprecated.use = "gone"')],
  [[], prompt('deprecated.use = "a://1"') + resource("a://{id}")],
  [["dangling-reference"], prompt('text = "Call read_all."', 'profiles = ["p"]') + toolTable("read_all")],
  [["wire-field"], prompt("extra.arguments = 1")],
  [["wire-field"], resource("a://x", "extra.annotations.priority = 2")],
  [["wire-field"], resource("a://x", 'extra.annotations.lastModified = "2026-01-31"')],
  [
    [],
    resource(
      "a://x",
      'extra = { size = 1, annotations = { audience = ["user"], lastModified = "2026-01-31T12:00:00Z" } }',
    ),
  ],
])("prompts and resources: %j for %j", async (codes, toml) => {
  expect(await codesOf(V2 + toml)).toEqual(codes);
});

test.each([
  [["wire-field"], 'sizes = "48x48"'],
  [["wire-field"], 'theme = "blue"'],
  [[], 'sizes = ["48x48"], theme = "dark"'],
])("the server's icons: %j for %j", async (codes, fields) => {
  expect(await codesOf(`${V2}server.icons = [{ src = "https://example.com/a.png", ${fields} }]`)).toEqual(codes);
});

const NO_FILES = "[generate]\ntypescript = false\nmanifest = false\n";

test.each([
  ["a warning", "", "", [0, 1]],
  ["raised to an error", '[lint.rules]\nname-characters = "error"', "", [1, 1]],
  ["turned off", '[lint.rules]\nname-characters = "off"', "", [0, 0]],
  ["for another host", '[lint]\nhosts = ["cursor"]', "", [0, 0]],
  ["allowed on the tool", "", 'allow = ["name-characters"]', [0, 0]],
])("exit codes, plain and strict: %s", async (_what, settings, line, codes) => {
  const p = project(`${NO_FILES}${settings}${toolTable("a.b", line)}`);
  expect([(await p.toolkit("check")).code, (await p.toolkit("check", "--strict")).code]).toEqual(codes);
});

test("--format github gives one annotation a finding, whatever its text holds", async () => {
  const p = project({ "a,b/tools.toml": NO_FILES + input('properties."%\\n::error::" = {}') });
  const { out } = await p.toolkit("check", "--format", "github", "--file", "a,b/tools.toml");
  expect(out.split("\n")).toEqual([
    expect.stringMatching(/^::warning file=a%2Cb\/tools.toml,line=10,col=12,title=property-name::t: .*%25.*%0A/),
    "check passed: 1 tool, 1 warning.",
    "",
  ]);
});

test("a broken budget names the costliest tools, and list shows where the tokens go", async () => {
  const p = project(
    `${NO_FILES}[profiles.p]\nmax_tokens = 100${toolTable("small", 'profiles = ["p"]')}${described("x".repeat(400), 'profiles = ["p"]')}`,
  );
  expect(await p.json("check")).toMatchObject({
    ok: false,
    findings: [{ code: "token-budget", line: 5, message: expect.stringContaining("Costliest: t (127), small (30).") }],
  });
  for (const command of ["list", "manifest"]) {
    const { out } = await p.toolkit(command);
    expect(out).toMatch(/\nsmall +30 +█{5}(?!█)/);
    expect(out).toMatch(/\np +2 +157 +█{20} +157% of 100, over budget/);
  }
  p.edit("tools.toml", "max_tokens = 100", "max_tokens = 157");
  expect((await p.toolkit("check")).code).toBe(0);
});

test.each([
  ["param-header", "error"],
  ["patch-default", "warning"],
  ["task-required", "warning"],
  ["wire-field", "warning"],
  ["output-compile", "warning"],
])("check reports each form of %s, and gen goes on", async (code, severity) => {
  const { fires } = FIXTURES[code];
  const p = project(
    NO_FILES +
      fires.map((toml, index) => toml.replace('"t"', `"t${index}"`).replace("A tool.", `Tool ${index}.`)).join(""),
  );
  expect((await p.json("check")).findings).toMatchObject(fires.map(() => ({ code, severity })));
  expect((await p.toolkit("gen", "--write")).code).toBe(0);
});
