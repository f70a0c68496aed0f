import { describe, expect, test } from "bun:test";
import { parseRegistry } from "../../lib/file/load.ts";
import { toolTable } from "../support/cli.ts";
import { projectInProcess } from "../support/in-process.ts";

const toolOf = async (...lines) => (await parseRegistry(toolTable("t", ...lines), "tools.toml")).registry.tools[0];
const t = (...lines) => toolTable("t", ...lines);
const withText = 'input_schema = { type = "object", properties = { text = { type = "string" } } }';

describe("defaults", () => {
  test("a bare tool", async () => {
    expect((await parseRegistry('[[tool]]\nname = "read_note"', "tools.toml")).registry.tools[0]).toEqual({
      name: "read_note",
      title: "Read Note",
      title_declared: false,
      category: "general",
      namespace: "general",
      input_schema: { type: "object", properties: {}, additionalProperties: false },
      presets: [],
      profiles: [],
      concurrency_safe: true,
      timeout_ms: 60000,
      estimated_tokens: 25,
    });
  });

  test.each([
    ["ro_p", { tier: "primitive", execution_class: "read", risk: "low", concurrency_safe: true }],
    ["mut_w", { tier: "workflow", execution_class: "mutate", risk: "medium", concurrency_safe: false }],
    ["dest_a", { tier: "analysis", execution_class: "mutate", risk: "high", concurrency_safe: false }],
  ])("the annotation set %s", async (set, expected) => {
    expect(await toolOf(`annotations = "${set}"`)).toMatchObject(expected);
  });

  test("a file's own set replaces a built-in one", async () => {
    const tool = await toolOf('annotations = "ro"', "[annotations.ro]\nread_only = true\nopen_world = false");
    expect(tool.annotations).toEqual({ read_only: true, open_world: false });
  });
});

test("the wire carries what the file declares, with schemas' keys in their order", async () => {
  const { out } = await projectInProcess(
    t(
      'title = "T"\nannotations = "ro"\nsearch_hint = "h"\nalways_load = true\nrisk = "low"\nx_owner = "us"',
      `meta = '{"a":null}'\nextra = { execution = { taskSupport = "forbidden" } }`,
      'deprecated = { since = "2", use = "t", remove_in = "3" }\noutput_schema = "kept_in_code"',
      `input_schema = '{"properties":{"z":{"default":null},"a":{}},"type":"object"}'`,
    ),
  ).toolkit("list", "--format", "json");
  const [tool] = JSON.parse(out).tools;
  expect(JSON.stringify(tool.inputSchema)).toBe('{"properties":{"z":{"default":null},"a":{}},"type":"object"}');
  expect(tool).toEqual({
    name: "t",
    title: "T",
    description: "Deprecated since 2. Use t instead. It will be removed in 3. A tool.",
    inputSchema: tool.inputSchema,
    annotations: { readOnlyHint: true, destructiveHint: false },
    _meta: { a: null, "anthropic/searchHint": "h", "anthropic/alwaysLoad": true },
    execution: { taskSupport: "forbidden" },
  });
});

describe("each fault is one finding, at its line", () => {
  // In each file, the line that should be reported ends in "#!".
  test.each([
    ["schema-version", 'schema_version = "v3" #!', "upgrade"],
    ["toml-syntax", t("title = “T” #!"), "straight quotes"],
    ["toml-syntax", t("title = null #!"), "no null"],
    ["toml-syntax", t('command = ["c:\\users\\x.exe"] #!'), "forward slashes"],
    ["invalid-path", t('command = ["ls"]\ncwd = "c:\\temp" #!'), "forward slashes"],
    ["not-json", t('input_schema = { type = "object", default = 2026-01-01 } #!'), 'in quotes: "2026-01-01"'],
    ["not-json", t('[tool.input_schema]\ntype = "object"\nproperties.n.maximum = inf #!'), "finite"],
    ["not-json", t('[tool.input_schema]\ntype = "object"\nproperties.n.maximum = nan #!'), "finite"],
    ["missing-key", '[[tool]] #!\ndescription = "No name."', "name"],
    ["invalid-name", '[[tool]]\nname = "two words" #!', "1 to 128"],
    ["duplicate-name", t() + toolTable("u", 'aliases = ["t"] #!'), "first used here"],
    ["invalid-value", t('risk = "extreme" #!'), '"low", "medium", "high"'],
    ["invalid-value", '[tool] #!\nname = "t"', "[[tool]]"],
    ["unknown-key", '[profiles.p]\ntools = ["t"] #!', "never lists its members"],
    ["misspelled-key", t("confrim = true #!"), "Write confirm"],
    ["misspelled-key", t("inputSchema = {} #!"), "Write input_schema"],
    ["misplaced-key", t('[tool.input_schema]\ntype = "object"\nconfirm = true #!'), "just below [[tool]]"],
    ["misplaced-key", t('[tool.output_schema.properties.a]\nfeature_gate = "g" #!'), "just below [[tool]]"],
    ["unknown-key", t("[[tool.example]]\nconfirm = true #!"), "just below [[tool]]"],
    ["unknown-key", `[fields]\n${t("timeout = 5 #!")}`, "timeout_ms may be what you want"],
    [
      "conflicting-keys",
      t('http = { url = "https://a.test", body = "a=1", headers.content-type = "text/plain" } #!'),
      "sent as JSON",
    ],
    ["unknown-annotations", t('annotations = "rw" #!'), '"mutating" if it adds'],
    ["unknown-annotations", `[annotations.mine]\n${t('annotations = "mien" #!')}`, "also defines mine"],
    ["unknown-key", "[profiles.p]\nread_only = true #!", "--read-only"],
    ["unknown-profile", `[profiles.minimal]\n${t('presets = ["minimall"] #!')}`, "Did you mean"],
    ["unknown-profile", '[server]\ndefault_profile = "none" #!', "all"],
    ["unknown-schema", `[schemas]\n${t('output_schema = "note" #!')}`, "schemas.note"],
    ["unknown-key", `[fields]\n${t('owner = "us" #!')}`, "fields.owner"],
    ["invalid-value", `[fields.rank]\ntype = "integer"\n${t('rank = "high" #!')}`, "must be an integer"],
    ["invalid-json", t(`input_schema = '{"type":' #!`), "not a JSON object"],
    ["invalid-schema", t('input_schema = { type = "string" } #!'), "by name"],
    ["invalid-schema", t('[tool.input_schema]\ntype = "object"\nproperties.a.type = "text" #!'), "2020-12"],
    ["invalid-schema", t('[tool.input_schema]\ntype = "object"\nproperties.a.items = [{}] #!'), "prefixItems"],
    [
      "invalid-schema",
      t('[tool.output_schema]\n"$schema" = "http://json-schema.org/draft-07/schema#"\nminimum = "1" #!'),
      "draft-07",
    ],
    ["invalid-schema", t('[tool.output_schema]\n"$ref" = "https://example.com/s" #!'), "inside this schema"],
    ["invalid-schema", t('[tool.output_schema]\npattern = "(" #!'), "regular expression"],
    ["invalid-handler", t('handler = "..::secret::f" #!'), "module and an export"],
    ["conflicting-keys", t('handler = "a::b"\ncommand = ["ls"] #!'), "Keep one"],
    ["unknown-source", t('source = "files" #!'), "sources.files"],
    ["unknown-slot", t(withText, 'command = ["echo", "{text}", "{txet}"] #!'), "{txet}"],
    ["unsafe-slot", t(withText, 'command = ["{text}"] #!'), "fixed name"],
    ["unsafe-slot", t(withText, 'command = ["bash", "-lc", "echo {text}"] #!'), "script of bash"],
    ["unsafe-slot", t(withText, 'command = ["env", "python3", "-c", "print({text})"] #!'), "script of python3"],
    ["unsafe-slot", t(withText, 'command = ["sh"]\nstdin = "echo {text}" #!'), "script of sh"],
    ["unsafe-slot", t(withText, 'http = { url = "https://{text}.example.com/" } #!'), "origin"],
    ["unsafe-slot", t(withText, 'http = { url = "https://example.com{text}" } #!'), "origin"],
    ["unsafe-slot", t(withText, 'http = { url = "${BASE}{text}" } #!'), "origin"],
    ["invalid-slot", t(withText, 'http = { url = "https://example.com/{text}" } #!'), "may be absent"],
    ["invalid-example", t(withText, "[[tool.example]]\narguments = { text = 1 } #!"), "must be a string"],
    ["unknown-rule", t('allow = ["tupel"] #!'), "Did you mean"],
  ])("%s, case %#", async (code, toml, words) => {
    const { findings } = await projectInProcess(toml).json("check");
    const errors = findings.filter((finding) => finding.severity === "error" && finding.code !== "drift");
    const line = toml.split("\n").findIndex((each) => each.endsWith("#!")) + 1;
    expect(errors).toMatchObject([{ code, file: "tools.toml", line, source: toml.split("\n")[line - 1] }]);
    expect([errors[0].message, errors[0].fix, errors[0].related?.message].join(" ")).toContain(words);
  });
});

test("one run reports every fault, with its place, source line, cause and fix", async () => {
  const { code, out } = await projectInProcess(
    t("confrim = true", "timeout_ms = -1") + t('annotations = "nope"'),
  ).toolkit("check");
  expect(code).toBe(1);
  expect(out).toContain(
    'tools.toml:5:1: error[misspelled-key]: Unknown key "confrim"; did you mean "confirm"?\n' +
      "  5 | confrim = true\n  fix: Write confirm.",
  );
  for (const found of ["6:1: error[invalid-value]", "10:1: error[duplicate-name]", "12:1: error[unknown-annotations]"])
    expect(out).toContain(`tools.toml:${found}`);
  expect(out).toEndWith("check failed: 4 errors, 0 warnings.\n");
});

test("an error does not hide lint findings and missing handlers, nor echo in them", async () => {
  const damaged = '\n[[tool]]\nname = "c"\ndescription = 1';
  const { findings } = await projectInProcess(t('confrim = true\nhandler = "h::t"') + toolTable("b.c") + damaged).json(
    "check",
  );
  expect(findings.map(({ code }) => code).sort()).toEqual([
    "invalid-value",
    "missing-handler",
    "misspelled-key",
    "name-characters",
  ]);
});

test("a variable in a shell's spelling is a warning", async () => {
  const p = projectInProcess(
    t(
      '[tool.http]\nurl = "https://a.test?$top=1"\nheaders = { A = "Bearer $TOKEN", B = "${KEY:-none}", C = "${KEY}" }',
    ),
  );
  expect((await p.json("gen")).findings).toMatchObject([
    { fix: expect.stringContaining("${TOKEN}") },
    { fix: expect.stringContaining("${KEY}") },
  ]);
});

test("many findings of one kind fold into one entry", async () => {
  const { out } = await projectInProcess(
    Array.from({ length: 50 }, (_, index) => `[[tool]]\nname = "t${index}"\n`).join(""),
  ).toolkit("check");
  expect(out.match(/warning\[description-missing\]/g)).toHaveLength(1);
  expect(out).toContain("and 45 more");
});

test("names are open until declared, and an unknown key warns once", async () => {
  const open = projectInProcess(
    `owner = "us"\n${t('team = "a"\nx_mine = 1\npreset_tags = ["p"]\noutput_schema = "by_hand"')}${toolTable("u", 'team = "b"')}`,
  );
  const { findings } = await open.json("gen");
  expect(findings.map((finding) => finding.message)).toEqual([
    'Unknown key "owner" at the top is kept as metadata.',
    'Unknown key "team" on 2 tools is kept as metadata.',
  ]);
  expect(await open.json("manifest")).toMatchObject({
    counts: { output_schemas: 1 },
    presets: { p: { tools: ["t"] } },
    metadata: { owner: "us" },
    tools: [{ metadata: { team: "a", x_mine: 1 } }, { metadata: { team: "b" } }],
  });
});

describe("a file as people save it", () => {
  const clean = t('title = """\nДва\n行"""', withText);
  const listOf = async (content) => projectInProcess({ "tools.toml": content }).toolkit("list", "--format", "json");

  test.each([
    ["a BOM", `\uFEFF${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["no last newline", clean.trimEnd()],
  ])("with %s lists the same", async (_form, content) => {
    expect(await listOf(content)).toEqual(await listOf(clean));
  });

  test.each([
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
    ["Latin-1", Buffer.from(t('title = "Café"'), "latin1")],
  ])("in %s is refused by its cause", async (_form, content) => {
    expect(await listOf(content)).toMatchObject({ code: 2, err: expect.stringContaining("Save it as UTF-8") });
  });
});
