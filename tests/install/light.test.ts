import { beforeAll, expect, test } from "bun:test";
import { readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import { examplePath } from "../openapi/examples.ts";
import { BIN, project, REPO, run, TOOLKIT } from "../support/cli.ts";
import { blocksOf, followPage, readersFolder } from "../support/docs.ts";
import { v2 } from "../support/files.ts";
import { recordingApi } from "../support/servers.ts";
import { ODD_SERVER } from "../support/upstreams.ts";
import { TARBALL } from "./tarball.ts";

const app = await readersFolder({
  [basename(TARBALL)]: readFileSync(TARBALL),
  "package.json": '{ "type": "module" }',
  "main.ts": readFileSync(join(REPO, "tests/fixtures/library-user.ts")),
});

async function succeeds(...command) {
  const { code, out, all } = await run(command, { cwd: app.dir });
  expect(code, all).toBe(0);
  return out;
}

const npm = (...args) => succeeds("npm", ...args, "--no-audit", "--no-fund", "--prefer-offline");
const LIGHT = app.path("node_modules/.bin/toolkit");
const toolkit = () => run([LIGHT, "call", "ping"], { cwd: app.dir });

beforeAll(async () => {
  app.write("tools.toml", 'schema_version = "v2"\n');
  await run([TOOLKIT, "gen", "--write"], { cwd: app.dir });
  const env = { npm_config_offline: "false", npm_config_prefer_offline: "true" };
  await followPage("docs/start/install.md", { p: app, env });
  rmSync(app.path("tools.toml"));
});

test("--omit=optional installs no Bun, and the library works on Node", async () => {
  expect(globSync("node_modules/{bun,@oven/*}/package.json", { cwd: app.dir })).toEqual([]);
  await succeeds(join(BIN, "bun"), "build", "--no-bundle", "main.ts", "--outfile", "main.js");
  expect(await succeeds("node", "main.js", ODD_SERVER)).toBe("Hello Ada\ninvalid_arguments\nwork\n0\n");
});

test("it takes under 15 MB, and names no folder of the machine that packed it", async () => {
  const files = globSync("node_modules/**", { cwd: app.dir, absolute: true, dot: true });
  const onDisk = Number.parseInt(await succeeds("du", "-sk", "node_modules"), 10) * 1024;
  console.log(`${files.reduce((sum, file) => sum + statSync(file).size, 0)} bytes, and ${onDisk} on disk`);
  expect(onDisk).toBeLessThan(15e6);
  // npm's own record says where the tarball lay.
  const packed = files.filter((file) => !file.endsWith("node_modules/.package-lock.json"));
  expect(packed.filter((file) => readFileSync(file, "utf8").includes(REPO))).toEqual([]);
});

test("each bundled dependency loads on Node, and each export's types need no other package", async () => {
  const modules = globSync("node_modules/tools-toml/vendor/*.js", { cwd: app.dir });
  expect(modules.length).toBeGreaterThan(20);
  await succeeds("node", "--input-type=module", "-e", modules.map((file) => `import "./${file}";`).join(""));
  const declarations = globSync("node_modules/tools-toml/**/*.d.ts", { cwd: app.dir });
  const imported = declarations.flatMap(
    (file) => app.read(file).match(/(?<=from "|import\(")(?!node:|\.)[^"]+/g) ?? [],
  );
  expect([...new Set(imported)]).toEqual(["ai"]);
});

const SPEC = examplePath("3.0/yaml/petstore.yaml");

test("the checking commands answer and write on Node as the executable does", async () => {
  const lines = [
    ["import", SPEC, "--dry-run"],
    ["import", "--source", "odd", "--", "node", ODD_SERVER, "plain"],
    ["check"],
    ["gen", "--write", "--rust", "rust", "--python", "python", "--go", "go"],
    ["check", "--live"],
    ["import", "--update"],
    ["import", "petstore.yaml"],
    ["manifest"],
    ["list"],
    ["list", "--search", "greet"],
    ["diff", "git:HEAD"],
    ["check", SPEC],
    ["--version"],
  ];
  const [onNode, compiled] = await Promise.all(
    [LIGHT, TOOLKIT].map(async (program) => {
      const p = project({ "app/petstore.yaml": readFileSync(SPEC) });
      await p.toolkit("init", "app");
      const cwd = p.path("app");
      for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) await p.git("-C", "app", ...args);
      const answers = [];
      for (const args of lines) answers.push({ args, ...(await run([program, ...args], { cwd })) });
      return {
        answers,
        files: Object.entries(p.snapshot())
          .filter(([name]) => !/\.git\/|\.log$/.test(name))
          .sort(),
      };
    }),
  );
  expect(onNode).toEqual(compiled);
  expect(onNode.answers.filter(({ code }) => code === 2)).toEqual([]);
});

test("a plugin in JavaScript runs, and one in TypeScript runs or names the cause", async () => {
  const plugin = 'export const check = () => [{ code: "mine", message: "The plugin ran." }];';
  const check = (name) =>
    run([LIGHT, "check"], { cwd: v2({ "tools.toml": `generate.plugins = ["${name}"]`, [name]: plugin }).dir });
  expect((await check("a.mjs")).all).toContain("The plugin ran.");
  expect(await check("a.mts")).toMatchObject({
    code: 1,
    all: expect.stringMatching(/The plugin ran|a\.mts could not be loaded: Node \S+ cannot run TypeScript/),
  });
});

/** Commits a project, and runs a job's steps in it as GitHub would, up to the first that fails. */
async function runSteps(steps, p, variables) {
  const runner = project({ path: "" });
  await succeeds("npm", "install", "--package-lock-only", "--prefix", p.dir, "--no-audit");
  for (const line of ["init", "add .", "commit -m Start", "update-ref refs/remotes/origin/main HEAD"])
    await p.git(...line.split(" "));
  const env = {
    TOOLKIT_PACKAGE: TARBALL,
    RUNNER_TEMP: runner.dir,
    GITHUB_PATH: runner.path("path"),
    GITHUB_BASE_REF: "main",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
    ...variables,
  };
  let result;
  for (const step of steps.filter(({ run }) => run)) {
    const PATH = [runner.read("path").trim(), process.env.PATH].filter(Boolean).join(":");
    result = await run(["sh", "-ec", step.run], { cwd: p.dir, env: { ...env, ...step.env, PATH } });
    if (result.code !== 0) break;
  }
  expect(globSync("toolkit/node_modules/*/package.json", { cwd: runner.dir }), result.all).toHaveLength(1);
  return result;
}

const [{ jobs }, forAMirror] = blocksOf("docs/guides/ci.md", "yaml").map((text) => parse(text));

test("the CI page's steps pass for a project from init", async () => {
  const p = project();
  await p.toolkit("init");
  const { code, all } = await runSteps(jobs.check.steps, p);
  expect(code, all).toBe(0);
});

test("the CI page's steps pass for a mirror", async () => {
  const p = project({ "package.json": "{}" });
  await p.toolkit("import", "--mirror", "--", "node", ODD_SERVER, "plain");
  const { code, all } = await runSteps(forAMirror.jobs.check.steps, p);
  expect(code, all).toBe(0);
});

test("the workflow that watches a spec fails on a breaking change of the published one", async () => {
  const [spec, newParameter, workflow] = blocksOf("docs/guides/follow-a-spec.md", "yaml");
  const p = project({ "openapi.yaml": spec, "package.json": "{}" });
  await p.toolkit("import", "openapi.yaml");
  using published = await recordingApi((_request, response) => response.end(spec + newParameter));
  const variables = { SPEC_URL: published.url, no_proxy: "127.0.0.1" };
  expect(await runSteps(parse(workflow).jobs.spec.steps, p, variables)).toMatchObject({
    code: 1,
    all: expect.stringContaining("input.store is new, and required."),
  });
});

test("any other command says that it needs Bun, and its advice works", async () => {
  expect(await toolkit()).toMatchObject({
    code: 2,
    err: expect.stringMatching(/^error: toolkit call needs Bun.*--include=optional\.\n$/),
  });
  await npm("install", "--include=optional");
  expect(await toolkit()).toMatchObject({ code: 0, out: "pong\n" });
});

test("with Bun, it builds a Worker that loads, and runs handlers on Node", async () => {
  const p = project();
  await p.toolkit("init", "demo");
  const cwd = p.path("demo");
  const built = await run([LIGHT, "build", "--worker", "--public"], { cwd });
  expect(built.code, built.all).toBe(0);
  p.write("demo/ask.mjs", `import worker from "./dist/demo-worker/worker.js"; console.log(typeof worker.fetch);`);
  expect((await run(["node", "ask.mjs"], { cwd })).all).toBe("function\n");
  p.edit("demo/tools.toml", "[server]", '[server]\nruntime = "node"');
  expect((await run([LIGHT, "call", "greet", "name=Ada"], { cwd })).all).toBe("Hello, Ada!\n");
});
