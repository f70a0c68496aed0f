import { describe, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, watch } from "node:fs";
import fc from "fast-check";
import { cleanTool } from "../../lib/base/mcp-nulls.ts";
import { appendTools } from "../../lib/edit/append.ts";
import { proven } from "../../lib/edit/proof.ts";
import { NEW_FILE } from "../../lib/edit/rewrite.ts";
import { toWire } from "../../lib/model/definition.ts";
import { anyText } from "../support/awkward.ts";
import { KITCHEN, project, run, SEED, TOOLKIT, toolTable } from "../support/cli.ts";
import { session, startHttp } from "../support/servers.ts";
import { EVERYTHING, FILESYSTEM, ODD_SERVER } from "../support/upstreams.ts";

const OBJECT = { type: "object", properties: {} };
const listed = (name, more = {}) => ({ name, description: "A tool.", inputSchema: OBJECT, ...more });

describe("any JSON survives", () => {
  const text = fc.oneof(anyText, fc.constant("\ud800"));
  const { json, object } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        text,
        fc.boolean(),
        fc.integer(),
        fc.double({ noNaN: true, noDefaultInfinity: true }),
        fc.constant(null),
      ),
      fc.array(tie("json"), { maxLength: 3 }),
      tie("object"),
    ),
    object: fc.dictionary(text, tie("json"), { maxKeys: 3 }),
  }));
  const some = (model) => fc.record(model, { requiredKeys: [] });
  const schema = fc
    .dictionary(text, some({ description: text, default: json, const: json, "x-more": json }), { maxKeys: 3 })
    .map((properties) => ({ properties, type: "object" }));
  const hint = fc.oneof(fc.boolean(), json);
  const definition = fc
    .tuple(
      schema,
      some({
        title: fc.oneof(text, json),
        description: fc.oneof(text, json),
        outputSchema: fc.oneof(schema, fc.constant(null)),
        annotations: fc.oneof(some({ readOnlyHint: hint, openWorldHint: hint, title: text, other: json }), json),
        icons: fc.oneof(fc.array(fc.record({ src: text, sizes: json })), json),
        _meta: json,
      }),
      object,
    )
    .map(([inputSchema, known, unknown]) => ({ ...unknown, ...known, inputSchema }));
  const named = (tools) => JSON.parse(JSON.stringify(tools.map((tool, index) => ({ ...tool, name: `t${index}` }))));
  const expectSame = (got, tools) => {
    expect(got).toEqual(tools);
    expect(got.map((tool) => JSON.stringify(tool.inputSchema))).toEqual(
      tools.map((tool) => JSON.stringify(tool.inputSchema)),
    );
  };

  test("through the printer and the registry (slow)", async () => {
    const empty = { text: NEW_FILE, ...(await proven(NEW_FILE, "tools.toml")) };
    await fc.assert(
      fc.asyncProperty(fc.array(definition, { minLength: 1, maxLength: 2 }).map(named), async (saved) => {
        const tools = saved.map(cleanTool);
        const { text } = await appendTools(empty, tools, {});
        expectSame((await proven(text, "tools.toml")).registry.tools.map(toWire), tools);
      }),
      { seed: SEED, numRuns: 1000 },
    );
  });

  test("through import and list (slow)", async () => {
    const tools = named(fc.sample(definition, { seed: SEED, numRuns: 200 }));
    const p = project({ "list.json": JSON.stringify(tools) });
    expect(await p.toolkit("import", "list.json")).toMatchObject({ code: 0, err: "" });
    expectSame((await p.json("list")).tools, tools.map(cleanTool));
  });
});

test("the TOML reads as a person would write it", async () => {
  const inputSchema = { type: "object", required: ["q"], properties: { q: { type: "string", pattern: "^\\w+$" } } };
  const outputSchema = { type: "object", default: null };
  const tool = {
    name: "find",
    description: "Find.\nFast.",
    inputSchema,
    outputSchema,
    annotations: { readOnlyHint: true },
  };
  const p = project({ "list.json": JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools: [tool] } }) });
  await p.toolkit("import", "list.json", "--set-category", "search", "--set-profile", "minimal");
  expect(p.read("tools.toml")).toBe(`#:schema ./generated/tools.schema.json
schema_version = "v2"

[generate]
typescript = false

[[tool]]
name = "find"
description = """
Find.
Fast."""
category = "search"
profiles = ["minimal"]
annotations = { read_only = true }
output_schema = '''
{
  "type": "object",
  "default": null
}
'''

[tool.input_schema]
type = "object"
required = ["q"]
properties.q = { type = "string", pattern = '^\\w+$' }
`);
});

test("it appends a group at a time, keeps the file's text, and refuses a clash unless it is identical", async () => {
  const own = `\uFEFF# Mine.\r\n[profiles.old]${toolTable("b").replaceAll("\n", "\r\n")}# no line end`;
  const p = project({
    "tools.toml": own,
    "list.json": `\uFEFF${JSON.stringify(["a1", "a2", "b"].map((name) => listed(name)))}\r\n`,
  });
  expect(await p.toolkit("import", "list.json")).toMatchObject({ code: 2, err: expect.stringContaining("--prefix") });
  expect(p.read("tools.toml")).toBe(own);
  await p.toolkit("import", "list.json", "--only", "a1", "--set-profile", "new");
  expect((await p.toolkit("import", "list.json", "--only", "a*")).out).toContain("already has, identical: a1");
  await p.toolkit("import", "list.json", "--only", "b", "--prefix", "x_");
  expect((await p.json("list")).tools.map((tool) => tool.name)).toEqual(["b", "a1", "a2", "x_b"]);
  expect(p.read("tools.toml")).toStartWith(own);
  expect(p.read("tools.toml")).not.toMatch(/(?<!\r)\n/);
});

test.each([
  ["is not JSON", "{ tools", "not JSON"],
  ["is no list", '{"error":{}}', "not a saved tools/list"],
  ["is one page", '{"tools":[],"nextCursor":"2"}', "only one page"],
  ["names a tool twice", JSON.stringify([listed("a"), listed("a")]), '"a" twice'],
  [
    "has an invalid schema",
    JSON.stringify([listed("a"), listed("b", { inputSchema: { type: "text" } })]),
    "b: input_schema",
  ],
])("a list that %s changes nothing", async (_what, list, words) => {
  const p = project({ "list.json": list });
  const { code, err } = await p.toolkit("import", "list.json");
  expect([code > 0, err]).toEqual([true, expect.stringContaining(words)]);
  expect(p.snapshot()).toEqual({ "list.json": list });
});

test.each([
  [
    "server-everything",
    [EVERYTHING],
    { "get-sum": { a: 1, b: 2 }, "get-tiny-image": {}, "get-structured-content": { location: "Chicago" } },
  ],
  ["server-filesystem", [FILESYSTEM, "."], { read_text_file: { path: "a.txt" }, list_directory: { path: "gone" } }],
])("import, then serve, gives the list and the results of %s (slow)", async (_name, args, calls) => {
  const p = project({ "a.txt": "text" });
  expect((await p.toolkit("import", "--", "node", ...args)).code).toBe(0);
  await using original = await session(p.dir, [], { command: ["sh", "-c", `exec node ${args.join(" ")}`] });
  await using ours = await session(p.dir);
  const [theirs, served] = await Promise.all(
    [original, ours].map(async (server) => (await server.request("tools/list")).result),
  );
  expect(served.tools.length).toBeGreaterThan(10);
  expect(served).toEqual(theirs);
  for (const [name, args] of Object.entries(calls))
    expect(await ours.call(name, args)).toEqual(await original.call(name, args));
  for (const command of [
    ["node", ...args],
    [TOOLKIT, "serve"],
  ])
    expect((await p.toolkit("diff", "--exact", "tools.toml", "--", ...command)).code).toBe(0);
});

test("it keeps a schema's keyword that is also a tool's key, and says what may surprise", async () => {
  const list = '[{"name":"t","inputSchema":{"type":"object","strict":true,"maximum":9223372036854775807}}]';
  const p = project({ "tools.toml": '[server]\ndefault_profile = "p"\n[profiles.p]\n', "list.json": list });
  expect((await p.toolkit("import", "list.json")).out).toMatch(
    /nearest double, in: t.\nThey are not in the default profile, p./,
  );
  expect(await p.json("list", "--profile", "all")).toEqual({ tools: JSON.parse(list) });
});

test("a source's tool that the file has under a prefix is not imported again (slow)", async () => {
  const p = project();
  await p.toolkit("import", "--source", "up", "--prefix", "up_", "--only", "a", "--", "node", ODD_SERVER, "pages");
  await p.toolkit("import", "--source", "up");
  expect((await p.json("list")).tools.map((tool) => tool.name)).toEqual(["up_a", "b", "c"]);
});

test("from a URL, a secret is used and never written (slow)", async () => {
  const http = await startHttp(KITCHEN, ["--profile", "minimal"], { TOOLKIT_TOKEN: "s3cret" });
  const p = project();
  const withKey = (...args) => run([TOOLKIT, ...args], { cwd: p.dir, env: { KEY: "s3cret" } });
  expect((await withKey("import", http.url, "--header", "Authorization: Bearer s3cret")).code).toBe(2);
  expect((await withKey("import", `${http.url}?api_key=s3cret`)).err).toContain("seems to hold a secret");
  await withKey("import", http.url, "--header", "Authorization: Bearer ${KEY}", "--prefix", "k_");
  expect(p.read("tools.toml")).toContain(
    `[sources.kitchen]\nurl = "${http.url}"\nheaders = { Authorization = "Bearer \${KEY}" }`,
  );
  expect((await withKey("call", "k_echo", "a=b")).out).toBe('{"a":"b"}\n');
  await http.stop();
});

test("after an upgrade, diff --source shows the change, and --update takes it, keeping local keys and comments (slow)", async () => {
  const version = (description, properties) => ({ description, inputSchema: { type: "object", properties } });
  const p = project({
    "list.json": JSON.stringify({ tools: [listed("work", version("Old.", { a: {}, b: {} })), listed("gone")] }),
  });
  await p.toolkit("import", "--source", "up", "--", "node", ODD_SERVER, "plain", "list.json");
  p.edit("tools.toml", 'description = "Old."', '# Reviewed.\ndescription = "Old." # short\nconfirm = true');
  p.edit("tools.toml", "properties.a = {}", "properties.a = {} # the first");
  expect((await p.toolkit("diff", "--source", "up")).out).toContain("no change");

  const work = listed("work", { title: "Work", ...version("New.", { a: { type: "string" } }) });
  p.write("list.json", JSON.stringify({ tools: [work, listed("added")] }));
  const diff = await p.toolkit("diff", "--source", "up");
  expect(diff.code).toBe(1);
  for (const words of ["breaking gone was removed", 'changed from "Old." to "New."', "leaves out: added"])
    expect(diff.out).toContain(words);

  const update = await p.toolkit("import", "--source", "up", "--update");
  for (const words of ['changed from "Old." to "New."', "Updated 1 tool: work.", "no longer has gone"])
    expect(update.out).toContain(words);
  expect(p.read("tools.toml")).toContain('# Reviewed.\ndescription = "New." # short\nconfirm = true\n');
  expect(p.read("tools.toml")).toContain('properties.a = { type = "string" } # the first\n');
  expect((await p.json("list")).tools).toEqual([work]);
});

test("imports at once all land, past the lock of one that was killed", async () => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const { pid } = spawnSync("true");
  const p = project({
    "list.json": JSON.stringify(names.map((name) => listed(name))),
    [`.tools.toml.lock-${pid}`]: "",
  });
  const runs = await Promise.all(names.map((name) => p.toolkit("import", "list.json", "--only", name)));
  expect(runs.map(({ code }) => code)).toEqual(names.map(() => 0));
  expect((await p.json("list")).tools.map((tool) => tool.name).sort()).toEqual(names);
  expect(Object.keys(p.snapshot()).sort()).toEqual(["list.json", "tools.toml"]);
});

test("an import waits for the one that is writing, and adds to what that wrote", async () => {
  const lock = `.tools.toml.lock-${process.pid}`;
  const p = project({ "list.json": JSON.stringify([listed("b")]), [lock]: "" });
  const watcher = watch(p.dir);
  const waiting = p.toolkit("import", "list.json");
  await once(watcher, "change");
  watcher.close();
  p.write("tools.toml", toolTable("a"));
  rmSync(p.path(lock));
  await waiting;
  expect((await p.json("list")).tools.map((tool) => tool.name)).toEqual(["a", "b"]);
});

test("a name that MCP does not allow is changed, and the source is still called by its own (slow)", async () => {
  const names = ["Pump Status", "a/b", "a_b", "Größe", "查询"];
  const p = project({ "list.json": JSON.stringify({ tools: names.map((name) => listed(name)) }) });
  const { out } = await p.toolkit("import", "--source", "up", "--", "node", ODD_SERVER, "plain", "list.json");
  expect(out).toContain('"Pump Status" is Pump_Status');
  expect((await p.json("list")).tools.map((tool) => tool.name).join(" ")).toMatch(
    /^Pump_Status a_b_\w{6} a_b Gro_e tool_\w{6}$/,
  );
  expect(p.read("tools.toml")).toContain('remote_name = "Pump Status"');
  expect((await p.toolkit("call", "Pump_Status")).code).toBe(0);
  expect((await p.toolkit("import", "--source", "up")).out).toStartWith("Imported 0 tools");
  expect((await p.toolkit("diff", "--source", "up")).out).toContain("no change");
  await p.toolkit("import", "list.json", "--file", "other.toml");
  expect(p.read("other.toml")).toContain('remote_name = "Pump Status"');
});

test("it says what to mend in tools that a client cannot use", async () => {
  const tools = [
    listed("task", { execution: { taskSupport: "required" } }),
    listed("loose", { outputSchema: { type: "object", properties: { a: { nullable: true } } } }),
    listed("bare", { inputSchema: {} }),
  ];
  const { code, out } = await project({ "list.json": JSON.stringify(tools) }).toolkit("import", "list.json");
  expect(code).toBe(0);
  for (const words of ['taskSupport is "required"', "a.nullable stands without a type", "input schema of: bare"])
    expect(out).toContain(words);
});

test("a schema that holds null is JSON with a line for each property", async () => {
  const limit = { anyOf: [{ type: "integer" }, { type: "null" }], default: null, title: "Limit" };
  const inputSchema = { properties: { q: { type: "string" }, limit }, required: ["q"], type: "object" };
  const p = project({ "list.json": JSON.stringify([listed("t", { inputSchema })]) });
  await p.toolkit("import", "list.json");
  expect(p.read("tools.toml")).toEndWith(`input_schema = '''
{
  "properties": {
    "q": { "type": "string" },
    "limit": { "anyOf": [{ "type": "integer" }, { "type": "null" }], "default": null, "title": "Limit" }
  },
  "required": ["q"],
  "type": "object"
}
'''
`);
});

test.each([
  ["LF", "\n", "\r\n"],
  ["CRLF", "\r\n", "\n"],
])("--update and import write the line ends that a file mostly has: %s", async (_what, usual, stray) => {
  const own = `[sources.up]\ncommand = ["x"]${toolTable("a", 'source = "up"')}`.replaceAll("\n", usual);
  const p = project({
    "tools.toml": `# Pasted.${stray}${own}`,
    "list.json": JSON.stringify([listed("a"), listed("b")]),
  });
  expect((await p.toolkit("import", "list.json", "--source", "up", "--update", "--theirs")).out).toContain(
    "Updated 1 tool",
  );
  expect((await p.toolkit("import", "list.json", "--source", "up")).out).toContain("Imported 1 tool");
  expect(
    p
      .read("tools.toml")
      .match(/\r?\n/g)
      .filter((end) => end !== usual),
  ).toEqual([stray]);
});

test("null in a saved list is absence, but for the data in a schema", async () => {
  const inputSchema = { type: "object", properties: { a: { default: null } } };
  const annotations = { readOnlyHint: true, destructiveHint: null };
  const tool = listed("t", {
    title: null,
    outputSchema: null,
    annotations,
    inputSchema: { ...inputSchema, required: null },
  });
  const p = project({ "list.json": JSON.stringify({ tools: [tool] }) });
  await p.toolkit("import", "list.json");
  expect((await p.json("list")).tools).toEqual([listed("t", { annotations: { readOnlyHint: true }, inputSchema })]);
  expect((await p.toolkit("diff", "--exact", "list.json")).code).toBe(0);
});

test.each([
  ["a saved list", ["list.json"]],
  ["a server", ["--", "node", ODD_SERVER, "plain", "list.json"]],
])("a faulty schema from %s is imported as it came, with what to mend", async (_what, from) => {
  const tools = [{ type: "number", minimum: 0, exclusiveMinimum: true }, { $ref: "#/$defs/gone" }].map((p, index) =>
    listed(`t${index}`, { inputSchema: { type: "object", properties: { p } } }),
  );
  const p = project({ "list.json": JSON.stringify({ tools }) });
  const { code, out } = await p.toolkit("import", ...from);
  expect([code, out]).toEqual([0, expect.stringMatching(/to mend.*exclusiveMinimum.*gone/s)]);
  expect((await p.json("list")).tools).toEqual(tools);
  await p.toolkit("gen", "--write");
  expect([(await p.toolkit("check")).code, (await p.toolkit("check", "--strict")).code]).toEqual([0, 1]);
});
