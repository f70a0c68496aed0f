import { beforeAll, describe, expect, test } from "bun:test";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import { HOST_PLATFORM } from "../../lib/build/forms/exe/platforms.ts";
import { buildable } from "../support/built.ts";
import { BIN, project, REPO, run, TOOLKIT, toolTable } from "../support/cli.ts";
import { connect, recordingApi, textOf } from "../support/servers.ts";
import { ODD_SERVER } from "../support/upstreams.ts";

async function succeed(command, cwd) {
  const result = await run(command, { cwd });
  expect(result.code, result.all).toBe(0);
  return result.out;
}

/** Unpacks a bundle, and gives what a host would start. */
async function unpacked(bundle, userConfig) {
  const { dir, path, read } = project();
  await succeed([join(BIN, "mcpb"), "unpack", bundle, dir]);
  await succeed([join(BIN, "mcpb"), "validate", path("manifest.json")]);
  const manifest = JSON.parse(read("manifest.json"));
  return {
    manifest,
    host: await getMcpConfigForManifest({
      manifest,
      extensionPath: dir,
      systemDirs: {},
      userConfig,
      pathSeparator: "/",
    }),
  };
}

const PROJECTS = {
  hello: {
    create: (dir) => succeed([TOOLKIT, "init", dir]),
    async use(client) {
      expect(textOf(await client.call("greet", { name: "Ada" }))).toBe("Hello, Ada!");
      expect((await client.call("count_words", { text: "a b" })).structuredContent).toEqual({ words: 2 });
      expect(textOf(await client.call("greet", { name: 7 }))).toContain("must be a string");
    },
  },
};

describe.each(Object.entries(PROJECTS))("%s, once its source is gone", (name, { create, use }) => {
  const out = project();
  beforeAll(async () => {
    const source = project().path(name);
    await create(source);
    for (const flags of [[], ["--mcpb"], ["--exe"], ["--exe", "--aot", "--out", out.path("aot")]])
      await succeed([TOOLKIT, "build", ...(flags.includes("--out") ? [] : ["--out", out.dir]), ...flags], source);
    rmSync(source, { recursive: true });
  });

  test.each([
    [
      "through npm pack and npx",
      async () => {
        const tarball = (await succeed(["npm", "pack", out.path(name), "--loglevel=error"], out.dir)).trim();
        return {
          command: "npx",
          args: ["--yes", "--offline", `--cache=${project().dir}`, `file:${out.path(tarball)}`],
        };
      },
    ],
    ["as an executable", () => ({ command: out.path(`${name}-${HOST_PLATFORM}`) })],
    ["as an executable compiled ahead", () => ({ command: out.path(`aot/${name}-${HOST_PLATFORM}`) })],
    ["as an unpacked bundle", async () => (await unpacked(out.path(`${name}.mcpb`))).host],
  ])("serves both clients %s", async (_form, targetOf) => {
    const [target, home] = [await targetOf(), project().dir];
    for (const version of ["1.x", "2.x"]) {
      const env = { ...target.env, HOME: home };
      await using client = await connect(version, { ...target, env, cwd: project().dir });
      await use(client);
    }
  });
});

test("an executable runs Bun's modules and a native addon, and reads no .env or bunfig.toml", async () => {
  const { build, path } = await buildable({
    "tools.toml": toolTable("ask", 'handler = "h::ask"'),
    "handlers/h.ts": `import { Database } from "bun:sqlite";
      import { crc32 } from "@node-rs/crc32";
      import file from "./a.bin" with { type: "file" };
      export const ask = async () => [new Database().query("SELECT 7 AS n").get().n, await Bun.file(file).text(), crc32("a"), process.env.PLANTED].join();`,
    "handlers/a.bin": "bytes",
  });
  for (const flags of [[], ["--aot"]]) {
    cpSync(join(REPO, "node_modules/@node-rs"), path("node_modules/@node-rs"), { recursive: true });
    expect(await build("--exe", ...flags)).toMatchObject({ code: 0 });
    rmSync(path("node_modules"), { recursive: true });
    const cwd = project({ ".env": "PLANTED=yes", "bunfig.toml": 'preload = ["./gone.ts"]' }).dir;
    await using client = await connect("2.x", { command: path(`dist/demo-${HOST_PLATFORM}`), cwd });
    expect(textOf(await client.call("ask"))).toBe("7,bytes,3904355907,");
  }
});

test("an executable holds an ES module that a dependency requires, as those of axios do", async () => {
  const { build, path } = await buildable({
    "tools.toml": toolTable("ask", 'handler = "h::ask"'),
    "handlers/h.ts": 'import word from "old"; export const ask = () => word;',
    "node_modules/old/package.json": '{ "name": "old" }',
    "node_modules/old/index.js": 'module.exports = require("./new.mjs").word;',
    "node_modules/old/new.mjs": 'export const word = "found";',
  });
  expect(await build("--exe")).toMatchObject({ code: 0 });
  await using client = await connect("2.x", { command: path(`dist/demo-${HOST_PLATFORM}`) });
  expect(textOf(await client.call("ask"))).toBe("found");
});

test.each([
  [
    "a plain handler",
    "",
    `console.log({ f() {} }, new Error("e")); console.table([1]); await (await import("node:fs/promises")).readdir(".");
    const got = await new Promise((done) => require("node:http").get(url, (reply) => done(reply.resume().statusCode)));
    return [got, new URL("http://bücher.example").host, "ß".toUpperCase(), /\\p{L}/u.test("é"), structuredClone(1), new Date(0).toISOString()].join();`,
    "200,xn--bcher-kva.example,SS,true,1,1970-01-01T00:00:00.000Z",
  ],
  [
    "a handler that names more",
    "",
    `return [(await fetch(url)).status, (1234.5).toLocaleString("de"), new Function("return 7")(), require("node:child_process").execSync("echo hi")].join();`,
    "200,1.234,5,7,hi\n",
  ],
  ["a command", 'command = ["echo", "said"]', "", "said"],
  ["a request", 'http = { url = "${API}" }', "", "{}"],
  ["a source", `source = "odd"\n[sources.odd]\ncommand = ${JSON.stringify(["node", ODD_SERVER, "plain"])}`, "", "work"],
])("compiled ahead, %s keeps the features of Bun that it needs", async (_what, way, body, expected) => {
  await using api = await recordingApi();
  const { build, path } = await buildable({
    "tools.toml": toolTable("work", way || 'handler = "h::work"'),
    "handlers/h.js": `const url = process.env.API;\nexport async function work() { ${body} }`,
  });
  expect(await build("--exe", "--aot")).toMatchObject({ code: 0 });
  await using client = await connect("2.x", { command: path(`dist/demo-${HOST_PLATFORM}`), env: { API: api.url } });
  const result = await client.call("work");
  expect([result.isError ?? false, textOf(result)]).toEqual([false, expect.stringContaining(expected)]);
});

test.if(HOST_PLATFORM === "linux-x64")(
  "--target attaches the server to the Bun that the project has installed",
  async () => {
    const bun = "node_modules/@oven/bun-linux-x64-musl";
    const { build, path } = await buildable({
      "tools.toml": toolTable("say", 'command = ["echo", "said"]'),
      [`${bun}/package.json`]: JSON.stringify({ version: Bun.version }),
    });
    // This machine's Bun stands in for the other's, so that the result can be run.
    mkdirSync(path(`${bun}/bin`));
    symlinkSync(process.execPath, path(`${bun}/bin/bun`));
    expect((await build("--exe", "--target", "linux-x64-musl")).out).toStartWith("built dist/demo-linux-x64-musl");
    await using client = await connect("2.x", { command: path("dist/demo-linux-x64-musl") });
    expect(textOf(await client.call("say"))).toContain("said");
  },
);

test("a bundle asks for [config], holds its addons, and has the same bytes each time", async () => {
  const manifestOf = (name, version, dependencies) => JSON.stringify({ name, version, dependencies });
  const { build, path } = await buildable({
    "tools.toml": `
      [server.package]
      author = "Ada <ada@example.com>"
      [config]
      TOKEN = { secret = true, description = "The key." }
      LIMIT = { type = "integer", default = 5 }
      LOUD = { type = "boolean", required = false }
      ${toolTable("show", 'handler = "h::show"')}`,
    "handlers/h.ts":
      'import fast from "fast"; export const show = (_args, { config }) => JSON.stringify({ ...config, fast });',
    "node_modules/fast/package.json": manifestOf("fast", "1.0.0", { a: "1", b: "1" }),
    "node_modules/fast/index.js": 'module.exports = [require("a"), require("b")].join();',
    "node_modules/fast/fast.node": "",
    "node_modules/a/package.json": manifestOf("a", "1.0.0", { b: "2", fast: "1" }),
    "node_modules/a/index.js": 'module.exports = require("b");',
    "node_modules/a/node_modules/b/package.json": manifestOf("b", "2.0.0"),
    "node_modules/a/node_modules/b/index.js": "module.exports = 2;",
    "node_modules/b/package.json": manifestOf("b", "1.0.0"),
    "node_modules/b/index.js": "module.exports = 1;",
  });
  await build("--mcpb");
  await build("--mcpb", "--out", "again");
  expect(readFileSync(path("again/demo.mcpb")).equals(readFileSync(path("dist/demo.mcpb")))).toBe(true);
  const { manifest, host } = await unpacked(path("dist/demo.mcpb"), { TOKEN: "given" });
  expect(manifest).toMatchObject({
    author: { name: "Ada" },
    compatibility: { platforms: [process.platform] },
    user_config: {
      TOKEN: { required: true, sensitive: true, description: "The key." },
      LIMIT: { type: "number", default: 5 },
    },
  });
  await using client = await connect("2.x", host);
  expect(JSON.parse(textOf(await client.call("show")))).toEqual({ TOKEN: "given", LIMIT: 5, fast: "2,1" });
  expect(await build("--exe")).toMatchObject({
    code: 1,
    out: expect.stringContaining("The native addon fast looks for its binary on disk"),
  });
});
