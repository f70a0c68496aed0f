import { beforeAll, expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { HOST_PLATFORM } from "../../lib/build/forms/exe/platforms.ts";
import { projectFileFindings } from "../../lib/build/project-files.ts";
import { openProject } from "../../lib/project/open.ts";
import { buildable, HEAD } from "../support/built.ts";
import { project, toolTable } from "../support/cli.ts";

const PING = {
  "tools.toml": toolTable("ping", 'handler = "h::ping"'),
  "handlers/h.ts": 'import { word } from "./word.ts";\nexport const ping = () => word;',
  "handlers/word.ts": 'export const word = "pong";',
  "handlers/a.html": "<p>",
};

const lastBuild = project();
beforeAll(async () => (await buildable(PING)).build("--out", lastBuild.dir));

test.each([
  [
    "a missing package",
    '\nimport gone from "gone";\nexport const word = gone;',
    'handlers/word.ts:2:18: error[missing-import]: "gone" was not found.',
  ],
  ["a missing file", 'export { word } from "./gone.ts";', "handlers/word.ts:1:22: error[missing-import]"],
  ["a misspelt node: module", 'export { word } from "node:fss";', "handlers/word.ts:1:22: error[missing-import]"],
  ["a URL", 'export { word } from "https://a.invalid/b.js";', "handlers/word.ts:1:22: error[missing-import]"],
  ["a page imported as a module", 'export { default as word } from "./a.html";', 'imports "a.html" as a file'],
  ["a syntax error", "\n\nexport const word = (;", "handlers/word.ts:3:22: error[bundle]: Unexpected ;"],
  ["a missing export", "export const other = 1;", "handlers/h.ts:1:10: error[bundle]"],
  [
    "a bun: import",
    '\nexport { Database as word } from "bun:sqlite";',
    'handlers/word.ts:2:34: error[bun-only]: Only Bun has "bun:sqlite".',
  ],
  ["an import of bun", 'export const word = import("bun");', "handlers/word.ts:1:28: error[bun-only]"],
  [
    "an imported file",
    'import word from "../tools.toml" with { type: "file" };\nexport { word };',
    'error[unbundled-file]: A handler imports "tools.toml" as a file',
  ],
])("%s fails the build with its place, and leaves the last one whole (slow)", async (_fault, source, message) => {
  const { build, write, snapshot, path } = await buildable(PING);
  cpSync(lastBuild.dir, path("dist"), { recursive: true });
  write("handlers/word.ts", source);
  const before = snapshot();
  expect(Object.keys(before)).toContain("dist/demo/server.js");
  const { code, out, err } = await build();
  expect(out).toContain(message);
  expect(out).toEndWith("Nothing was written.\n");
  expect([code, err, snapshot()]).toEqual([1, "", before]);
});

test("a project that fails check is not built", async () => {
  const { build, edit } = await buildable(PING);
  edit("tools.toml", '"ping"', '"pinged"');
  expect(await build()).toMatchObject({ code: 1, out: expect.stringContaining("error[drift]") });
});

test.each([
  [toolTable("t", 'command = ["./scripts/run.sh"]'), '"./scripts/run.sh"'],
  [toolTable("t", 'command = ["sh", "scripts/run.sh"]'), '"scripts/run.sh"'],
  [toolTable("t", 'command = ["lint", "--config=rules.json"]'), '"rules.json"'],
  [toolTable("t", 'command = ["ls"]', 'cwd = "scripts"'), '"scripts"'],
  [toolTable("t", 'command = ["ls"]', 'env = { RULES = "rules.json" }'), '"rules.json"'],
  [
    `[sources.s]\ncommand = ["node", "rules.json"]\n${toolTable("t", 'source = "s"')}`,
    'The source s names "rules.json"',
  ],
])("a project's file is refused in %j", async (toml, named) => {
  expect(await projectFileErrors(toml)).toEqual([expect.stringContaining(named)]);
  expect(await projectFileErrors(toml, { exclude: ["t"] })).toEqual([]);
});

test("a word that only matches a folder is no project file", async () => {
  expect(await projectFileErrors(toolTable("t", 'command = ["npm", "scripts", "."]'))).toEqual([]);
});

test("a project's file fails the build at its line (slow)", async () => {
  const { build } = await buildable({ "tools.toml": toolTable("t", 'command = ["./run.sh"]'), "run.sh": "" });
  expect(await build()).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^tools\.toml:\d+:\d+: error\[unbundled-file\]/),
  });
});

async function projectFileErrors(toml, selection = {}) {
  const { path } = project({ "tools.toml": HEAD + toml, "scripts/run.sh": "", "rules.json": "" });
  const { registry, selected: tools, ...others } = await openProject({ file: path("tools.toml"), ...selection });
  return projectFileFindings(registry, { ...others, tools }).map(({ message }) => message);
}

test("what may fail later gets a warning (slow)", async () => {
  const { build } = await buildable({
    ...PING,
    "tools.toml": `[config.WORDS]\ntype = "path"\ndefault = "words.txt"\n${PING["tools.toml"]}${toolTable("t", 'command = ["ls"]', 'env = { A = "${TOKEN}" }')}`,
    "words.txt": "",
    "handlers/word.ts": "export const word = Bun.file(import.meta.dirname);",
  });
  const { code, out } = await build("--mcpb");
  expect(code).toBe(0);
  for (const warning of [
    "Node has no global Bun",
    "beside this module",
    '"words.txt" is not built in',
    "no way to set TOKEN",
  ])
    expect(out).toContain(warning);
});

test.each(['createRequire(import.meta.url)("./a.json")', "fileURLToPath(import.meta.url)", "import.meta.filename"])(
  "a module that finds a file through %s gets a warning (slow)",
  async (code) => {
    const { build } = await buildable({ ...PING, "handlers/word.ts": `export const word = ${code};` });
    expect((await build()).out).toContain("handlers/word.ts:1:21: warning[unbundled-file]");
  },
);

test("a dependency's package.json may have a BOM, and one that does not parse is named (slow)", async () => {
  const { build, write } = await buildable({
    ...PING,
    "handlers/word.ts": 'export { word } from "dep";',
    "node_modules/dep/index.js": "exports.word = 1;",
    "node_modules/dep/package.json": '\uFEFF{ "name": "dep" }',
  });
  expect((await build()).out).toStartWith("built");
  write("node_modules/dep/package.json", "{");
  expect((await build()).out).toStartWith("node_modules/dep/package.json:1:");
});

test("an entry with no way to run is refused, as is a version that npm would not take (slow)", async () => {
  const { build, edit, toolkit } = await buildable({ ...PING, "tools.toml": PING["tools.toml"] + toolTable("bare") });
  expect(await build()).toMatchObject({
    code: 2,
    err: expect.stringContaining("have no handler, command, http or source: bare"),
  });
  edit("tools.toml", "1.2.3", "1.2");
  await toolkit("gen", "--write");
  expect((await build("--only", "ping")).out).toContain("tools.toml:5:1: error[invalid-value]");
});

const OTHER = HOST_PLATFORM === "windows-x64" ? "linux-x64" : "windows-x64";

test.each([
  ["--aot", "need --exe"],
  ["--exe --mcpb", "cannot be used with"],
  ["--exe --target amiga", "Allowed choices are linux-x64"],
  [`--exe --aot --target ${OTHER}`, "--aot builds only for this platform"],
  [`--exe --target ${OTHER}`, `npm install --no-save --force @oven/bun-${OTHER}@${Bun.version}`],
  ["--with stor", 'did you mean "store"?'],
])("build %s says what is wrong", async (flags, message) => {
  const { build } = await buildable(PING);
  expect(await build(...flags.split(" "))).toMatchObject({ code: 2, err: expect.stringContaining(message) });
});
