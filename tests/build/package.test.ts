import { expect, test } from "bun:test";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { addServing } from "../../commands/shared/running/serving.ts";
import { PARTS } from "../../lib/build/parts.ts";
import { buildable, shipped, startBuiltHttp } from "../support/built.ts";
import { BIN, project, REPO, run, TOOLKIT, toolTable } from "../support/cli.ts";
import { connect, initialize, lines, post, recordingApi, textOf } from "../support/servers.ts";
import { ODD_SERVER } from "../support/upstreams.ts";

const namesOf = async (client) => (await client.list()).map(({ name }) => name);
const PING = {
  "tools.toml": toolTable("ping", 'handler = "h::ping"'),
  "handlers/h.ts": 'export const ping = (): string => "pong";',
};

test("the init project is one small file with no dependency, which lists what serve does on each runtime", async () => {
  const { toolkit, path, read } = project();
  await toolkit("init", "hello");
  expect((await toolkit("build", "--file", "hello/tools.toml")).out).toMatch(
    /^built hello\/dist\/hello: 2 tools, \d+ KB\.\n$/,
  );
  const files = readdirSync(path("hello/dist/hello")).sort();
  expect(files).toEqual(["README.md", "package.json", "server.js"]);
  expect(files.reduce((sum, name) => sum + statSync(path(`hello/dist/hello/${name}`)).size, 0)).toBeLessThan(300_000);
  expect(JSON.parse(read("hello/dist/hello/package.json"))).toEqual({
    name: "hello",
    version: "0.1.0",
    type: "module",
    bin: { hello: "server.js" },
    files: ["server.js"],
    engines: { node: ">=20" },
  });

  await using served = await connect("2.x", { args: ["serve"], cwd: path("hello") });
  const file = path("hello/dist/hello/server.js");
  for (const [command, ...args] of [[file], [join(BIN, "bun"), file], [join(BIN, "deno"), "run", "-A", file]]) {
    await using client = await connect("2.x", { command, args, cwd: "/" });
    expect(await client.request("tools/list", {})).toEqual(await served.request("tools/list", {}));
    for (const given of [{ name: "Ada" }, { name: 7 }, {}, { name: "Ada", greeting: null }])
      expect(await client.call("greet", given)).toEqual(await served.call("greet", given));
  }
});

test("the executable and the source build the same package (slow)", async () => {
  const { build, dir, read } = await buildable(PING);
  await build();
  await run([join(BIN, "bun"), join(REPO, "main.ts"), "build", "--out", "again"], { cwd: dir });
  expect(read("again/demo/server.js")).toBe(read("dist/demo/server.js"));
});

test("[server.package] fills package.json, and outputs take a slug of the name (slow)", async () => {
  const published =
    'npm = "@me/cafe"\nregistry = "io.github.me/cafe"\nauthor = "Me"\nlicense = "MIT"\nrepository = "https://example.com/r"';
  const p = await buildable({
    ...PING,
    LICENSE: "Free.",
    "tools.toml": `[server.package]\n${published}\n${PING["tools.toml"]}`,
  });
  p.edit("tools.toml", '"demo"', '"../Café Notes"');
  await p.toolkit("gen", "--write");
  await p.build();
  expect(JSON.parse(p.read("dist/cafe-notes/package.json"))).toMatchObject({
    name: "@me/cafe",
    version: "1.2.3",
    mcpName: "io.github.me/cafe",
    author: "Me",
    license: "MIT",
    repository: { url: "https://example.com/r" },
    bin: { "cafe-notes": "server.js" },
  });
  expect(p.read("dist/cafe-notes/LICENSE")).toBe("Free.");
});

test("a handler's npm dependency, path alias and text file are bundled, and no path of this machine is (slow)", async () => {
  const built = await shipped({
    "tools.toml": toolTable("ping", 'handler = "h::ping"'),
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    "src/late.ts": "export const late: number = await Promise.resolve(7); export class Named {}",
    "src/note.txt": "noted",
    "node_modules/shout/package.json": '{ "name": "shout", "version": "1.0.0" }',
    "node_modules/shout/index.js":
      'module.exports = (text) => text.toUpperCase() + require("path").sep; module.exports.at = __dirname;',
    "handlers/h.ts": `import shout from "shout";
      import { late, Named } from "@/late";
      import note from "../src/note.txt" with { type: "text" };
      const wrong: number = "types are not checked";
      export const ping = () => { console.log("noise"); return [shout(note), late, Named.name, process.env.NODE_ENV].join(); };`,
  });
  await using client = await built.connect([], { env: { NODE_ENV: "staging" } });
  expect(textOf(await client.call("ping"))).toBe("NOTED/,7,Named,staging");
  expect(built.manifest.dependencies).toBeUndefined();
  expect(built.code).not.toContain(built.sourceDir);
  expect(built.code).not.toContain("toolkit-build-");
});

test("a dependency in TypeScript's UMD form is bundled with the files that it requires (slow)", async () => {
  const built = await shipped({
    ...PING,
    "node_modules/umd/package.json": '{ "name": "umd" }',
    "node_modules/umd/index.js": `(function (factory) { module.exports = factory(require, exports); })(
      function (require, exports) { return require("./word"); });`,
    "node_modules/umd/word.js": 'module.exports = "found";',
    "handlers/h.ts": 'import word from "umd"; export const ping = () => word;',
  });
  await using client = await built.connect();
  expect(textOf(await client.call("ping"))).toBe("found");
});

test("a native addon stays a dependency, and a module that Node 20 lacks raises engines (slow)", async () => {
  const built = await shipped({
    ...PING,
    "node_modules/fast/package.json": '{ "name": "fast", "version": "4.5.6" }',
    "node_modules/fast/index.js": 'module.exports = require("./build/fast.node");',
    "node_modules/fast/build/fast.node": "",
    "node_modules/mac/package.json": '{ "name": "mac", "version": "1.0.0", "os": ["darwin"] }',
    "node_modules/mac/mac.node": "",
    "handlers/h.ts":
      'import fast from "fast"; import db from "node:sqlite"; export const ping = () => fast(db) ?? import("mac");',
  });
  expect(built.manifest).toMatchObject({
    dependencies: { fast: "4.5.6" },
    optionalDependencies: { mac: "1.0.0" },
    engines: { node: ">=22.13" },
  });
  expect(built.report).toEndWith(
    "It needs Node 22.13 or Bun, for node:sqlite.\nNative addons stay dependencies: fast, mac.\n",
  );
});

const SELECTABLE = {
  "tools.toml": [
    'default_profile = "most"',
    toolTable("look", 'handler = "h::ping"', 'annotations = "ro"', 'profiles = ["most", "least"]'),
    toolTable("touch", 'handler = "h::ping"', 'profiles = ["most"]'),
    toolTable("gated", 'handler = "h::ping"', 'profiles = ["most"]', 'feature_gate = "beta"'),
    toolTable("hidden_tool", 'handler = "hidden::run"', 'feature_gate = "admin"'),
  ].join(""),
  "handlers/h.ts": PING["handlers/h.ts"],
  "handlers/hidden.ts": 'export const run = () => "hidden code";',
};

test("a built server can narrow the selection, and holds nothing to widen it with (slow)", async () => {
  const built = await shipped(SELECTABLE, "--features", "beta");
  expect(built.code).not.toMatch(/hidden_tool|hidden code/);
  for (const [args, names] of [
    [[], ["look", "touch", "gated"]],
    [
      ["--profile", "all", "--features", "beta"],
      ["look", "touch", "gated"],
    ],
    [["--preset", "least"], ["look"]],
    [["--read-only"], ["look"]],
    [
      ["--exclude", "g*"],
      ["look", "touch"],
    ],
  ]) {
    await using client = await built.connect(args);
    expect(await namesOf(client)).toEqual(names);
  }
  expect(await run([built.file, "--features", "admin"])).toMatchObject({
    code: 2,
    err: expect.stringContaining('No feature gate is named "admin"'),
  });
});

test("it takes the flags of serve, but for --file, --env-file and --watch (slow)", async () => {
  const built = await shipped(PING);
  const flagsOf = async (...command) =>
    (await run([...command, "--help"])).out.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm).sort();
  const ofServe = (await flagsOf(TOOLKIT, "serve")).filter(
    (flag) => !["--file", "--env-file", "--watch"].includes(flag),
  );
  expect(await flagsOf(built.file)).toEqual([...ofServe, "--version"].sort());
  expect((await run([built.file, "--version"])).out).toBe("1.2.3\n");
  expect(await run([built.file, "--watch"])).toMatchObject({ code: 2, out: "" });
  await using server = await startBuiltHttp([built.file]);
  expect(await (await post(server.url, "tools/call", { name: "ping" })).text()).toContain("pong");
});

test("without a flag it loads neither the parser nor HTTP, which no flag's default needs (slow)", async () => {
  expect(addServing(new Command()).options.filter((option) => option.envVar ?? option.defaultValue)).toEqual([]);
  const built = await shipped(PING);
  built.write("list.cjs", 'process.on("exit", () => console.error(process.moduleLoadList.join("\\n")));');
  const { err } = await run(["node", "-r", built.path("list.cjs"), built.file], { input: lines(initialize()) });
  expect(err).toMatch(/^NativeModule net$/m);
  expect(err).not.toMatch(/^NativeModule (child_process|http|crypto)$/m);
});

test("files are built in and secrets are not; data goes to the user's folder, and no .env is read (slow)", async () => {
  const picture = Buffer.from([0x89, 0x50, 0xff, 0x00]);
  const built = await shipped({
    "tools.toml": `
      [config.DB]
      type = "path"
      default = "state/notes.db"
      [config.TOKEN]
      secret = true
      default = "default-secret"
      test = "test-secret"
      [[prompt]]
      name = "review"
      description = "A prompt."
      file = "review.md"
      arguments.id = { required = true }
      [[resource]]
      name = "logo"
      description = "A picture."
      uri = "demo://logo"
      mime_type = "image/png"
      file = "logo.png"
      ${toolTable("where", 'handler = "h::where"')}`,
    "review.md": "\uFEFFReview {id}: `${{x}}` </script> é\r\n",
    "logo.png": picture,
    ".env": "TOKEN=dotenv-secret",
    "handlers/h.ts": "export const where = (_args, { config, root }) => JSON.stringify({ ...config, root });",
  });
  expect(built.code).not.toContain("-secret");
  const [home, cwd] = [project().dir, project({ ".env": "TOKEN=planted" }).dir];
  const env = { HOME: home, XDG_DATA_HOME: "" };
  expect(await run([built.file], { cwd, env })).toMatchObject({
    code: 2,
    err: expect.stringContaining("TOKEN is not set"),
  });

  await using client = await built.connect([], { cwd, env: { ...env, TOKEN: "given" } });
  const data = join(home, process.platform === "darwin" ? "Library/Application Support" : ".local/share", "demo");
  expect(JSON.parse(textOf(await client.call("where")))).toEqual({
    DB: join(data, "state/notes.db"),
    TOKEN: "given",
    root: cwd,
  });
  expect(existsSync(join(data, "state"))).toBe(true);
  const { messages } = await client.request("prompts/get", { name: "review", arguments: { id: "7" } });
  expect(messages[0].content.text).toBe("Review 7: `${x}` </script> é\n");
  const { contents } = await client.request("resources/read", { uri: "demo://logo" });
  expect(contents[0].blob).toBe(picture.toString("base64"));
});

test("commands, requests, picks and sources run when built, and are left out of a server that has none (slow)", async () => {
  await using api = await recordingApi((_request, response) =>
    response.setHeader("Content-Type", "application/json").end('{"a":[1,2]}'),
  );
  const all = await shipped({
    "tools.toml": [
      `[sources.odd]\ncommand = ${JSON.stringify(["node", ODD_SERVER, "plain"])}\n`,
      toolTable("say", 'command = ["echo", "said"]'),
      toolTable("get", `http = { url = "${api.url}" }`, 'pick = "a[1]"'),
      toolTable("work", 'source = "odd"'),
    ].join(""),
  });
  await using client = await all.connect();
  expect(textOf(await client.call("say"))).toContain("said");
  expect(textOf(await client.call("get"))).toBe("2");
  expect((await client.call("work")).isError).toBeFalsy();

  const plain = await shipped(PING);
  for (const [mark, isInAll] of [
    ["ZodError", true],
    ["MultiSelectHash", true],
    ["ERR_JWT_EXPIRED", false],
    ["Invalid TOML document", false],
    ["ajv/dist", undefined],
  ]) {
    expect(plain.code.includes(mark), mark).toBe(false);
    if (isInAll !== undefined) expect(all.code.includes(mark), mark).toBe(isInAll);
  }
});

test("every part names modules that exist", () => {
  const modules = Object.values(PARTS).flatMap((part) => part.modules);
  expect(modules.filter((module) => !existsSync(join(REPO, `${module}.ts`)))).toEqual([]);
});
