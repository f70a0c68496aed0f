import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { getMcpConfigForManifest, v0_3 } from "@anthropic-ai/mcpb";
import { unzipSync } from "fflate";
import { configChanges } from "../../lib/contract/config-changes.ts";
import { buildable, shipped } from "../support/built.ts";
import { run, TOOLKIT, toolTable, typeCheck } from "../support/cli.ts";
import { errorsOf, markedLines, v2 } from "../support/files.ts";
import { connect, textOf } from "../support/servers.ts";

const SHOW = toolTable("show", 'handler = "a::show"');
const HANDLERS = { "handlers/a.ts": "export const show = (_args, { config }) => config;" };

test("a path may be :memory:, as a default, a variable and a test value", async () => {
  const p = v2({
    "tools.toml": `[config.A]\ntype = "path"\ndefault = ":memory:"
      [config.B]\ntype = "path"\ndefault = "b.db"\ntest = ":memory:"
      ${SHOW}[[tool.example]]\ncontains = '{"A":":memory:","B":":memory:"}'`,
    ...HANDLERS,
  });
  const { out } = await run([TOOLKIT, "call", "show"], { cwd: p.dir, env: { B: ":memory:" } });
  expect(JSON.parse(out)).toEqual({ A: ":memory:", B: ":memory:" });
  expect(await p.toolkit("test", "--yes")).toMatchObject({ code: 0 });
});

const FILES = `
[config.MODE]
enum = ["read", "write"]
argument = true
[config.DIRS]
description = "The folders."
type = "path"
list = true
argument = true
test = ["\${TOOLKIT_TMP}/a", "b"]
[config.PORTS]
type = "integer"
list = true
default = [80]
[config.TAGS]
list = true
required = false
${SHOW}`;
const files = v2({ "tools.toml": FILES, ...HANDLERS });
const call = (p, env) => run([TOOLKIT, "call", "show"], { cwd: p.dir, env });

describe("a list", () => {
  const env = { MODE: "read", DIRS: "/a" };

  test.each([
    [{}, { DIRS: ["/a"], PORTS: [80] }],
    [
      { DIRS: "/a,b:c:", PORTS: "1, 2", TAGS: "x y,z" },
      { DIRS: ["/a,b", files.path("c")], PORTS: [1, 2], TAGS: ["x y", "z"] },
    ],
    [
      { DIRS: '["/a:b"]', PORTS: "[]", TAGS: '["x,y", " "]' },
      { DIRS: ["/a:b"], PORTS: [], TAGS: ["x,y", " "] },
    ],
  ])("reads the variables %j", async (more, config) => {
    expect(JSON.parse((await call(files, { ...env, ...more })).out)).toEqual({ MODE: "read", ...config });
  });

  test.each([
    [{ PORTS: "1,x" }, 'PORTS has an item that must be an integer; got "x".'],
    [{ TAGS: "[a, b]" }, "TAGS begins with ["],
    [{ TAGS: "[12345678901234567890]" }, "TAGS begins with ["],
    [{ DIRS: "[]" }, "DIRS is an empty list."],
    [{ DIRS: "" }, "DIRS is not set, and is not on the server's command line. The folders."],
  ])("refuses %j", async (more, message) => {
    expect(await call(files, { ...env, ...more })).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  });

  test("has each item masked if it is secret", async () => {
    const p = v2({
      "tools.toml": `[config.KEYS]\nlist = true\nsecret = true${SHOW}`,
      "handlers/a.ts": "export const show = (_args, { config }) => config.KEYS[1];",
    });
    expect((await call(p, { KEYS: "first-secret,second-secret" })).out).toBe("***KEYS***\n");
  });

  test("is typed, and has test values", async () => {
    const p = v2({ "tools.toml": `${FILES}[[tool.example]]\ncontains = '/a","'`, ...HANDLERS });
    await p.toolkit("gen", "--write");
    p.write(
      "use.ts",
      `import type { Config } from "./generated/types.js";
      export { CONFIG } from "./generated/tools.js";
      export const use = (c: Config): [readonly string[], number | undefined, number | undefined] => [c.DIRS, c.PORTS[0], c.TAGS?.length];`,
    );
    expect(await typeCheck(p.dir, "use.ts")).toMatchObject({ code: 0, out: "" });
    expect(await run([TOOLKIT, "test", "--yes"], { cwd: p.dir, env: { MODE: "read" } })).toMatchObject({ code: 0 });
  });
});

describe("arguments", () => {
  const shown = async (client) => JSON.parse(textOf(await client.call("show", {})));

  test("go before variables, under serve and in a built server alike", async () => {
    const built = await shipped({ "tools.toml": FILES, ...HANDLERS });
    const [words, more] = [["write", "/a:b", "--", "-c"], { cwd: files.dir, env: { DIRS: "/other" } }];
    await using served = await connect("2.x", { args: ["serve", ...words], ...more });
    await using started = await built.connect(words, more);
    const config = { MODE: "write", DIRS: ["/a:b", files.path("-c")], PORTS: [80] };
    expect([await shown(served), await shown(started)]).toEqual([config, config]);
    expect((await run(["node", built.file, "--help"])).out).toContain("[MODE] [DIRS...]");
  });

  test.each([
    [FILES, ["read"], "DIRS is not set"],
    [FILES, ["read", "<DIRS>", "${user_config.DIRS}", ""], "DIRS is not set"],
    [FILES, ["/a"], 'MODE must be one of "read", "write"; got "/a"'],
    [`[config.A]\nargument = true${SHOW}`, ["a", "b"], 'The argument "b" is one too many. This server takes A.'],
    [SHOW, ["a"], "no setting has argument = true"],
  ])("that do not fit start nothing: %#", async (toml, words, message) => {
    const p = v2({ "tools.toml": toml, ...HANDLERS });
    expect(await p.toolkit("serve", ...words)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  });

  test("and lists are checked in the file", async () => {
    const p = v2(`
      [config.A]\nargument = true\nrequired = false
      [config.B]\nlist = true\nargument = true #!
      [config.C]\nargument = true #!
      [config.D]\nsecret = true\nargument = true #!
      [config.E]\nlist = true\ndefault = "a" #!
      [config.F]\ndefault = ["a"] #!
      [config.G]\nlist = true\ntype = "integer"\ntest = [1, "2"] #!
    `);
    expect(await errorsOf(p)).toEqual(markedLines(p).map((line) => `invalid-value ${line}`));
  });

  test("go into a host's entry as absolute paths, and are not replaced unasked", async () => {
    const p = v2({ "tools.toml": FILES, ...HANDLERS });
    const install = (...words) => p.toolkit("install", "cursor", "--write", "--name", "files", ...words);
    expect(await install("read", "a", "b")).toMatchObject({ code: 0 });
    const entry = JSON.parse(p.read(".cursor/mcp.json")).mcpServers.files;
    expect(Object.keys(entry.env)).toEqual(["PORTS", "TAGS"]);
    await using client = await connect("1.x", { ...entry, cwd: "/" });
    expect(await shown(client)).toEqual({ MODE: "read", DIRS: [p.path("a"), p.path("b")], PORTS: [80] });
    expect((await install("read", "a", "b")).out).toContain("is up to date");
    for (const words of [[], ["read", "/"]]) expect((await install(...words)).err).toContain("has other arguments");
  });

  test("are in the registry's entry and the README's", async () => {
    const head =
      '[server]\nversion = "1.0.0"\ndescription = "Files."\npackage = { npm = "files", registry = "io.github.me/files" }';
    const p = v2({
      "tools.toml": `${head}\n[generate]\nserver_json = "server.json"${FILES}`,
      "README.md": "<!-- toolkit:install:cursor -->\n<!-- /toolkit -->\n",
      ...HANDLERS,
    });
    await p.toolkit("gen", "--write");
    expect(JSON.parse(p.read("server.json")).packages[0]).toMatchObject({
      packageArguments: [
        { type: "positional", valueHint: "MODE", choices: ["read", "write"], isRequired: true },
        { type: "positional", valueHint: "DIRS", format: "filepath", isRepeated: true },
      ],
      environmentVariables: [{ name: "PORTS", format: "string", default: "[80]" }, { name: "TAGS" }],
    });
    expect(p.read("README.md")).toMatch(/"files",\s+"<MODE>",\s+"<DIRS>"/);
    expect(await p.toolkit("check", "--strict")).toMatchObject({ code: 0 });
  });

  test("get a folder picker in a desktop bundle", async () => {
    const p = await buildable({ "tools.toml": FILES.replace("argument = true", 'default = "read"'), ...HANDLERS });
    await p.build("--mcpb");
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(p.path("dist/demo.mcpb")))))
      p.write(`out/${name}`, bytes);
    const manifest = JSON.parse(p.read("out/manifest.json"));
    expect(v0_3.McpbManifestSchema.safeParse(manifest).error).toBeUndefined();
    const userConfig = { DIRS: ["/a:b", "/c"], TAGS: "x,y" };
    await using client = await connect(
      "2.x",
      await getMcpConfigForManifest({ manifest, userConfig, extensionPath: p.path("out") }),
    );
    expect(await shown(client)).toEqual({ MODE: "read", DIRS: ["/a:b", "/c"], PORTS: [80], TAGS: ["x", "y"] });
  });
});

const [ARGUMENT, LIST] = [{ argument: true }, { list: true }];
test.each([
  [{ A: { ...LIST, default: ["a"] } }, { A: { ...LIST, default: ["a"] } }, []],
  [{ A: { ...LIST, default: ["a,b"] } }, { A: { ...LIST, default: ["a", "b"] } }, ["caution A default"]],
  [{ A: {} }, { A: LIST }, ["caution A list"]],
  [{ A: LIST }, { A: {} }, ["breaking A list"]],
  [{ A: {} }, { A: ARGUMENT }, ["safe A argument"]],
  [{ A: ARGUMENT }, { A: {} }, ["breaking A argument"]],
  [{ A: ARGUMENT }, {}, ["caution A ", "breaking A argument"]],
  [{ A: ARGUMENT, B: ARGUMENT }, { B: ARGUMENT, A: ARGUMENT }, ["breaking A argument", "breaking B argument"]],
])("diff judges %j against %j", (before, after, changes) => {
  expect(configChanges(before, after).map(({ level, config, path }) => `${level} ${config} ${path}`)).toEqual(changes);
});

test.each(["bun", "node"])("dev passes its arguments on, with handlers on %s (slow)", async (runtime) => {
  const p = v2({ "tools.toml": `[server]\nruntime = "${runtime}"${FILES}`, ...HANDLERS });
  await using client = await connect("2.x", { args: ["dev", "--stdio", "read", "a", "--", "-b"], cwd: p.dir });
  expect(JSON.parse(textOf(await client.call("show", {}))).DIRS).toEqual([p.path("a"), p.path("-b")]);
});

test("a live server gets a list's test value", async () => {
  const p = v2({ "tools.toml": `${FILES}[[tool.example]]\ncontains = '/a","'`, ...HANDLERS });
  expect(await p.toolkit("test", "--yes", "--", TOOLKIT, "serve", "read")).toMatchObject({ code: 0 });
});
