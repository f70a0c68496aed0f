import { describe, expect, test } from "bun:test";
import { chmodSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { Ajv } from "ajv";
import { parse } from "smol-toml";
import { project, run, TOOLKIT, toolTable, typeCheck } from "../support/cli.ts";
import { projectInProcess } from "../support/in-process.ts";

async function fresh() {
  const starter = projectInProcess();
  await starter.toolkit("init");
  starter.write("docs/architecture.md", "Tools: 2\n");
  return starter;
}

describe("check fails on drift, and gen --write mends it", () => {
  test.each([
    ["an edited generated file", (p) => p.edit("generated/tools.ts", "Greet someone", "Hail someone"), "- description"],
    ["an edited manifest", (p) => p.edit("generated/surface-manifest.json", '"tools": 2', '"tools": 3'), "differs"],
    ["an edited tools.toml", (p) => p.edit("tools.toml", "Count the words", "Count words"), "+ description"],
    ["a missing file", (p) => rmSync(p.path("generated/presets.ts")), "generated/presets.ts is missing"],
    [
      "targets that were turned off",
      (p) => p.edit("tools.toml", "[server]", "[generate]\ntypescript = false\nmanifest = false\n[server]"),
      "generated/types.ts is orphaned",
    ],
    ["a count in the README", (p) => p.edit("README.md", "-->2<!--", "-->3<!--"), "README.md:3:"],
    ["a count in the architecture page", (p) => p.edit("docs/architecture.md", "2", "9"), 'says "9", but it is 2'],
  ])("%s", async (_what, change, words) => {
    const p = await fresh();
    expect((await p.toolkit("check", "--strict")).code).toBe(0);
    change(p);
    const before = p.snapshot();
    const failed = await p.toolkit("check");
    expect(failed).toMatchObject({ code: 1, out: expect.stringContaining(words) });
    expect(failed.out).toEndWith("\nRun: toolkit gen --write\n");
    expect((await p.toolkit("gen", "--check")).code).toBe(1);
    expect(await p.toolkit("gen")).toMatchObject({ code: 0, out: expect.stringContaining("would ") });
    expect(p.snapshot()).toEqual(before);
    expect((await p.toolkit("gen", "--write")).code).toBe(0);
    expect((await p.toolkit("check", "--strict")).code).toBe(0);
  });
});

test("the line to run carries the run's flags", async () => {
  const p = projectInProcess({ "my dir/tools.toml": toolTable("t") });
  const { out } = await p.toolkit("check", "--file", "my dir/tools.toml", "--rust", "src/gen", "--no-typescript");
  expect(out).toEndWith("Run: toolkit gen --write --file 'my dir/tools.toml' --rust src/gen --no-typescript\n");
});

test("an invalid tools.toml changes no file", async () => {
  const p = await fresh();
  p.write("tools.toml", p.read("tools.toml") + toolTable("new") + toolTable("bad", "confrim = true"));
  const before = p.snapshot();
  expect(await p.toolkit("gen", "--write")).toMatchObject({ code: 1, out: expect.stringContaining("No file was") });
  expect(p.snapshot()).toEqual(before);
});

test("a file without the banner is neither overwritten nor deleted", async () => {
  const p = projectInProcess({
    "tools.toml": toolTable("t"),
    "generated/mine.ts": "// mine\n",
    "generated/types.ts": "// too\n",
  });
  const before = p.snapshot();
  expect(await p.toolkit("gen", "--write")).toMatchObject({ code: 1, out: expect.stringContaining("not-generated") });
  expect(p.snapshot()).toEqual(before);
  rmSync(p.path("generated/types.ts"));
  expect((await p.toolkit("gen", "--write")).code).toBe(0);
  expect(p.read("generated/mine.ts")).toBe("// mine\n");
});

describe("gen --write deletes only its own orphans", () => {
  const moveTo = (p, folder) =>
    p.edit("tools.toml", "[server]", `[generate]\ntypescript = "${folder}"\nmanifest = false\n[server]`);
  const copy = (from, to) => (p) => p.write(`generated/${to}`, p.read(`generated/${from}`));
  test.each([
    [
      "a quoted banner",
      (p) => p.write("generated/notes.ts", `// Ours begin with:\n\n${p.read("generated/presets.ts")}`),
    ],
    ["a saved manifest", copy("surface-manifest.json", "baseline.json")],
    ["a saved module", copy("tools.ts", "tools.old.ts")],
    ["a module saved under a longer name", copy("tools.ts", "tools_backup.ts")],
    ["a link to a generated file", (p) => symlinkSync("tools.ts", p.path("generated/index.ts"))],
    [
      "the configured folder, reached through a link",
      async (p) => {
        rmSync(p.path("generated"), { recursive: true });
        moveTo(p, "src/gen");
        await p.toolkit("gen", "--write");
        symlinkSync("src/gen", p.path("generated"));
      },
    ],
    [
      "the default folder, configured through a link",
      async (p) => {
        symlinkSync("generated", p.path("out"));
        moveTo(p, "out");
        for (const name of ["surface-manifest", "tools.schema"]) rmSync(p.path(`generated/${name}.json`));
      },
    ],
    ...["other.toml", "other/tools.toml"].map((file) => [
      `the files of ${file}`,
      async (p) => {
        const folder = file.includes("/") ? "../generated" : "generated";
        p.write(
          file,
          `[docs]\nfiles = []\n[generate]\ntypescript = false\nmanifest = false\nrust = "${folder}"\n${toolTable("t")}`,
        );
        const before = p.snapshot();
        await p.toolkit("gen", "--write", "--file", file);
        expect(p.snapshot()).toMatchObject({ ...before, "generated/mod.rs": expect.any(String) });
      },
    ]),
  ])("it keeps %s", async (_what, arrange) => {
    const p = await fresh();
    await arrange(p);
    const before = p.snapshot();
    expect(await p.json("gen", "--write")).toMatchObject({ ok: true, changes: [] });
    expect(p.snapshot()).toEqual(before);
  });
});

describe("a file with the banner that is no longer generated", () => {
  test("is kept and named if it is a copy, edited or not, and check passes", async () => {
    const p = await fresh();
    p.write("generated/old.ts", p.read("generated/presets.ts"));
    p.write("generated/helpers.ts", `${p.read("generated/types.ts")}export const mine = 1;\n`);
    const before = p.snapshot();
    expect((await p.toolkit("gen", "--write")).out).toMatch(/^kept generated\/helpers.ts.*\nkept generated\/old.ts/);
    expect(p.snapshot()).toEqual(before);
    expect((await p.toolkit("check", "--strict")).code).toBe(0);
  });

  test.each([
    ["typescript", [], ["--no-typescript"], "types.ts", "tools.ts"],
    ["python", ["--python", "generated"], [], "models.py", "codec.py"],
    ["go", ["--go", "generated"], [], "types.go", "tools.go"],
    ["rust_with", ["--rust", "generated", "--rust-with", "rmcp"], ["--rust", "generated"], "types.rs", "codec.rs"],
  ])("is deleted only if nobody changed it: %s", async (_target, on, off, edited, intact) => {
    const p = await fresh();
    await p.toolkit("gen", "--write", ...on);
    const mine = `${p.read(`generated/${edited}`)}\nmine\n`;
    p.write(`generated/${edited}`, mine);
    expect(await p.json("gen", "--write", ...off)).toMatchObject({ ok: true, kept: [`generated/${edited}`] });
    expect(p.snapshot()).not.toHaveProperty([`generated/${intact}`]);
    expect(p.read(`generated/${edited}`)).toBe(mine);
    expect((await p.json("check", ...off)).findings).toMatchObject([{ code: "stale-file" }]);
    expect((await p.toolkit("gen", "--check", ...off)).code).toBe(1);
  });
});

test("gen prints every missing signature, and those of a file work when pasted together (slow)", async () => {
  const names = Array.from({ length: 14 }, (_item, index) => `t${index}`);
  const p = projectInProcess(
    names.map((name, index) => toolTable(name, `handler = "m${index % 2}::${name}"`)).join(""),
  );
  const { out } = await p.toolkit("gen", "--write");
  for (const [, verb, file, code] of out.matchAll(/fix: (Create|Add this to) (\S+):\n((?: {4}.*\n|\n)+)/g))
    p.write(file, (verb === "Create" ? "" : p.read(file)) + code);
  expect((await p.toolkit("check", "--strict")).code).toBe(0);
  expect(await typeCheck(p.dir, "generated/handlers.ts")).toMatchObject({ code: 0 });
});

test("test loads every selected handler, also of a tool without examples", async () => {
  const p = projectInProcess({
    "tools.toml":
      toolTable("fine", 'handler = "good::run"', "[[tool.example]]") +
      toolTable("broken", 'handler = "bad::run"') +
      toolTable("value", 'handler = "good::count"') +
      toolTable("absent", 'handler = "none::run"', "[[tool.example]]"),
    "handlers/good.ts": 'export const run = () => "ok", count = 1;',
    "handlers/bad.ts": 'import "./gone.ts";\nexport const run = () => 1;',
  });
  expect(await p.json("test")).toMatchObject({
    ok: false,
    passed: 1,
    failed: 3,
    failed_handlers: [
      { name: "broken", problem: expect.stringContaining("gone.ts") },
      { name: "value", problem: expect.stringContaining("a function named count") },
      { name: "absent", problem: "handlers/none.ts does not exist." },
    ],
  });
  expect(await p.toolkit("test", "--only", "broken")).toMatchObject({ code: 1, out: expect.stringContaining("FAIL") });
  expect((await p.toolkit("test", "--only", "fine")).code).toBe(0);
});

test("a flag of one value that is given twice keeps the last, with a warning", async () => {
  const p = project({ "a.toml": toolTable("a"), "b.toml": toolTable("b", 'profiles = ["p"]') });
  const flags = "--file a.toml --file=b.toml --profile all --profile p --format text --format json --only b --only b*";
  const { out, err } = await p.toolkit("list", ...flags.split(" "));
  expect(JSON.parse(out).tools).toMatchObject([{ name: "b" }]);
  expect(err.match(/(?<=^warning: )--\w+/gm)).toEqual(["--file", "--profile", "--format"]);
});

test("unchanged files are left alone, and a changed one keeps its permissions", async () => {
  const p = await fresh();
  chmodSync(p.path("README.md"), 0o666);
  const { ino } = statSync(p.path("generated/presets.ts"));
  p.edit("tools.toml", "Count the words", "Count words");
  await p.toolkit("gen", "--write");
  expect(statSync(p.path("generated/presets.ts")).ino).toBe(ino);
  expect(p.read("README.md")).toContain("Count words");
  expect(statSync(p.path("README.md")).mode & 0o777).toBe(0o666);
});

test("the bytes do not depend on the folder, the locale or the time zone", async () => {
  const toml = `x_day = 2026-01-02T03:04:05Z\n${toolTable("b", 'presets = ["İ", "z"]')}${toolTable("A", 'presets = ["z"]')}`;
  const [here, there] = [projectInProcess(toml), projectInProcess(toml)];
  await here.toolkit("gen", "--write", "--rust", "rust");
  await run([TOOLKIT, "gen", "--write", "--file", there.path("tools.toml"), "--rust", there.path("rust")], {
    cwd: "/",
    env: { LC_ALL: "tr_TR.UTF-8", TZ: "Asia/Tokyo" },
  });
  expect(Object.keys(here.snapshot())).toHaveLength(14);
  expect(there.snapshot()).toEqual(here.snapshot());
});

test("a checkout with core.autocrlf=true has no drift, and a doc keeps its line ends", async () => {
  const p = await fresh();
  await p.git("init");
  await p.git("add", ".");
  await p.git("commit", "-m", "Start");
  await p.git("-c", "core.autocrlf=true", "clone", ".", "clone");
  const inClone = (...args) => p.toolkit(...args, "--file", "clone/tools.toml");
  expect(p.read("clone/generated/tools.ts")).toContain("\r\n");
  expect((await inClone("check", "--strict")).code).toBe(0);

  p.write("clone/README.md", `\uFEFF${p.read("clone/README.md")}`);
  p.edit("clone/tools.toml", "Count the words", "Count words");
  await inClone("gen", "--write");
  expect(p.read("clone/README.md")).toBe(
    `\uFEFF${p.read("README.md").replace("Count the words", "Count words").replaceAll("\n", "\r\n")}`,
  );
});

test("gen warns of a missing handler; check fails, with a signature that works when pasted", async () => {
  const p = projectInProcess(toolTable("read_note", 'handler = "notes::deep::read"'));
  expect(await p.toolkit("gen", "--write")).toMatchObject({
    code: 0,
    out: expect.stringContaining("warning[missing-"),
  });
  const [finding] = (await p.json("check")).findings;
  expect(finding).toMatchObject({ code: "missing-handler", severity: "error", line: 5 });
  p.write("handlers/notes/deep.ts", finding.detail);
  expect((await p.toolkit("check", "--strict")).code).toBe(0);
  expect((await p.toolkit("call", "read_note")).err).toContain("read_note is not written yet");
});

test("the signature for a handler that is named by a reserved word works when pasted", async () => {
  const p = projectInProcess(toolTable("t", 'handler = "notes::delete"'));
  await p.toolkit("gen", "--write");
  p.write("handlers/notes.ts", (await p.json("check")).findings[0].detail);
  expect((await p.toolkit("check", "--strict")).code).toBe(0);
  expect((await p.toolkit("call", "t")).err).toContain("t is not written yet");
});

test("a wrong export name is shown beside the exports that no entry names", async () => {
  const p = projectInProcess(toolTable("a", 'handler = "notes::add"') + toolTable("b", 'handler = "notes::find"'));
  p.write("handlers/notes.ts", "export const addNote = () => 1;\nexport const find = () => 1;");
  expect((await p.json("check")).findings[0].message).toEndWith("add. It exports addNote, which no entry names.");
});

test.each([
  ["const accept = `*/*`;\nexport async function run() {}\n/** More. */", true],
  ['const trim = (s) => s.replace(/\\/*$/, "");\nexport const run = trim;\n/** More. */', true],
  ["const url = (h) => `https://${h}`; export const other = 1, run = url;", true],
  ["const go = () => 1;\nexport {\n  go as run, // renamed\n};", true],
  ["export const a = (x, y) => [x, y], run = async () => 1;", true],
  ["export const a: Map<string, number> = new Map<string, number>(),\n  run: Handler<'t'> = () => 1;", true],
  ["export const { a, go: run } = make();", true],
  ['\uFEFFexport { go as run } from "./other.ts";\r\n', true],
  ['export * from "a-package";', true],
  ["exports.run = () => 1;", true],
  ["module.exports = { async other() {}, more: () => 1, async run() {} };", true],
  ["module.exports = make();", true],
  ["Object.assign(exports, make());", true],
  ["const a = 1; // TODO export const run", false],
  ["export const other = (args, run = false) => 1;", false],
  ['export const text = "export const run = 1";', false],
  ["export type run = 1;\nexport type { run as go };", false],
  ["exports.other = () => 1; // exports.run = 1; module.exports = make()", false],
  ["module.exports = { other() {} /* run() {} */ };", false],
  ["// export const run = 1;\n/*\nexport function run() {}\n*/\nexport const runs = 1;", false],
])("check sees whether a module exports its handler: %j", async (code, isExported) => {
  const p = projectInProcess({ "tools.toml": toolTable("t", 'handler = "h::run"'), "handlers/h.ts": code });
  expect((await p.json("gen")).findings).toHaveLength(isExported ? 0 : 1);
});

test("gen, check, manifest and list run no user code and start no server", async () => {
  const p = projectInProcess({
    "tools.toml": `[sources.s]\ncommand = ["touch", "ran"]\n${toolTable("a", 'handler = "h::a"')}${toolTable("b", 'source = "s"')}`,
    "handlers/h.ts": 'import { writeFileSync } from "node:fs";\nwriteFileSync("ran", "");\nexport const a = () => 1;',
  });
  for (const args of [["gen", "--write"], ["check"], ["manifest"], ["list"]])
    expect((await p.toolkit(...args)).code).toBe(0);
  expect(readdirSync(p.dir).sort()).toEqual(["generated", "handlers", "tools.toml"]);
});

test("the editor schema accepts the file, and knows its custom fields", async () => {
  const p = projectInProcess(
    `[fields.rank]\n"$ref" = "#/$defs/n"\n"$defs".n.type = "integer"\n${toolTable("t", 'rank = 1\nannotations = "ro"')}`,
  );
  await p.toolkit("gen", "--write");
  const validate = new Ajv({ strict: false }).compile(JSON.parse(p.read("generated/tools.schema.json")));
  expect(validate(parse(p.read("tools.toml")))).toBe(true);
  expect(validate({ tool: [{ name: "t", rank: "first" }] })).toBe(false);
  expect(validate({ tool: [{ name: "t", risk: "extreme" }] })).toBe(false);
});

test("the manifest counts gated tools, inverts memberships, and prices the wire", async () => {
  const p = projectInProcess(
    toolTable("b", 'category = "notes"\nprofiles = ["p"]\nfeature_gate = "g"\noutput_schema = { type = "object" }') +
      toolTable("a", 'profiles = ["p"]\ndeprecated = "Old."'),
  );
  await p.toolkit("gen", "--write");
  const { tools } = await p.json("list", "--features", "g");
  const [b, a] = tools.map(({ outputSchema, ...sent }) => Math.ceil(JSON.stringify(sent).length / 4));
  const manifest = await p.json("manifest");
  expect(manifest).toMatchObject(JSON.parse(p.read("generated/surface-manifest.json")));
  expect(manifest).toMatchObject({
    counts: {
      tools: 2,
      output_schemas: 1,
      categories: 2,
      deprecated: 1,
      tokens: a + b,
      workspace_members: null,
      prompts: 0,
      resources: 0,
      settings: 0,
    },
    profiles: { p: { tools: ["a", "b"], tokens: a + b } },
    categories: { notes: { tools: ["b"], tokens: b } },
    tools_without_output_schema: ["a"],
  });
});
