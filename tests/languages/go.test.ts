import { beforeAll, describe, expect, test } from "bun:test";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { tryParseJson } from "../../lib/base/json.ts";
import { withTagsFirst } from "../../lib/generate/targets/go/tags-first.ts";
import { compileValidator } from "../../lib/schema/validator.ts";
import { has, project, REPO, run, SEED, TOOLKIT } from "../support/cli.ts";
import { CONTRACT, contractSuite } from "../support/contract.ts";
import { followPage } from "../support/docs.ts";
import { awkwardSamples, roundTripSamples } from "../support/language-samples.ts";
import { samples } from "../support/typed-schemas.ts";
import { expectVerdictsOfServe, VERDICT_TOOLS } from "../support/verdicts.ts";
import { DECODED, hazards, REFUSED } from "./go/cases.ts";

const EXAMPLE = join(REPO, "examples/go");
const SDK = "github.com/modelcontextprotocol/go-sdk";

test("checking tags first changes no verdict", async () => {
  const pairs = samples(SEED, 400).flatMap(({ schema, values }) =>
    [schema, { ...schema, $schema: "http://json-schema.org/draft-07/schema#" }].map((each) => [each, values]),
  );
  const changed = pairs.filter(([schema]) => withTagsFirst(schema));
  expect(changed.length).toBeGreaterThan(100);
  for (const [schema, values] of changed) {
    const verdicts = async (each) => values.map(await compileValidator(each)).map((faults) => faults.length === 0);
    expect([schema, await verdicts(withTagsFirst(schema))]).toEqual([schema, await verdicts(schema)]);
  }
});

describe.skipIf(!has("go", "the tests of generated Go"))("generated Go", () => {
  // One module of projects, with the pinned requirements.
  const all = project();
  const awkward = awkwardSamples("go");
  const contract = readFileSync(join(CONTRACT, "tools.toml"), "utf8").replace("[server]", "$&\nhandlers = false");
  let roundTrip;

  const go = (args, options) => run(["go", ...args], { cwd: all.dir, ...options });
  const succeeds = ({ code, all: output }) => expect(code === 0 || output).toBe(true);

  async function generate(cwd, folder = "tools") {
    succeeds(await run([TOOLKIT, "gen", "--write", "--no-typescript", "--go", folder], { cwd }));
  }

  async function addPackage(name, toml, folder) {
    all.write(`${name}/tools.toml`, toml);
    await generate(all.path(name), folder);
  }

  /** A package, and a program whose every method returns its arguments. */
  async function addEcho(name, toml) {
    await addPackage(name, toml);
    const signatures = all
      .read(`${name}/tools/tools.go`)
      .matchAll(/^\t(\w+)\(ctx .* args (\w+)\) \(\S+, (\w+), error/gm);
    const methods = [...signatures].map(([, method, args, output]) => {
      const type = output === "any" ? output : `tools.${output}`;
      const head = `func (methods) ${method}(_ context.Context, _ *mcp.CallToolRequest, args tools.${args})`;
      return `\n${head} (*mcp.CallToolResult, ${type}, error) {\n\treturn echo[${type}](args)\n}\n`;
    });
    all.write(`${name}/main.go`, all.read("echo/main.go").replace("tests/echo", `tests/${name}`) + methods.join(""));
  }

  async function callEach(name, input) {
    const { out, err } = await go(["run", `./${name}`], { input });
    expect(err).toBe("");
    return JSON.parse(out);
  }

  /** A copy of the contract's module, to be changed. */
  function copyOfContract() {
    const copy = project();
    for (const name of ["go.mod", "go.sum", "contract"]) cpSync(all.path(name), copy.path(name), { recursive: true });
    return copy;
  }

  beforeAll(async () => {
    cpSync(join(import.meta.dirname, "go"), all.dir, { recursive: true });
    roundTrip = await roundTripSamples();
    const tool = [...DECODED, ...REFUSED].map(([v], index) => ({
      name: `t${index}`,
      input_schema: JSON.stringify({ type: "object", properties: { v } }),
      output_schema: "anything",
    }));
    await addPackage("contract", contract);
    await addPackage("hazards", hazards(), "type");
    // No tool of this file has a method, and neither has the program beside it.
    await addPackage("echo", '[[tool]]\nname = "list"\ncommand = ["ls"]\n');
    await addEcho("awkward", awkward.toml);
    await addEcho("round_trip", roundTrip.toml);
    await addEcho(
      "cases",
      stringify({
        schema_version: "v2",
        server: { unknown_arguments: "keep" },
        schemas: { anything: "external" },
        tool: [...tool, ...VERDICT_TOOLS],
      }),
    );
    succeeds(await go(["mod", "download"]));
    succeeds(await go(["build", "-o", "server", "./contract"]));
  }, 600_000);

  test("gofmt has nothing to change", async () => {
    const { code, all: output } = await run(["gofmt", "-s", "-d", all.dir, EXAMPLE]);
    expect([code, output]).toEqual([0, ""]);
  });

  test("go vet finds nothing", async () => {
    succeeds(await go(["vet", "./..."]));
    succeeds(await go(["vet", "./..."], { cwd: EXAMPLE }));
  });

  contractSuite("go-sdk", { command: [all.path("server")], clients: ["1.x", "2.x"] });

  test("registration, results and encoding/json", async () => {
    const { all: output } = await go(["test", "./contract"]);
    expect(output).toMatch(/^ok\s+example.com\/tests\/contract\s+[\d.]+s\n$/);
  });

  test.each([
    ["a removed method", "main.go", "methods) Picture(", "methods) Photo(", "missing method Picture"],
    ["a mistyped method", "main.go", "(result, int64, error)", "(result, any, error)", "wrong type for method Measure"],
    ["a renamed argument", "tools.toml", /dividend/g, "numerator", "args.Dividend undefined"],
  ])("%s fails go build", async (_, file, from, to, message) => {
    const copy = copyOfContract();
    copy.edit(`contract/${file}`, from, to);
    await generate(copy.path("contract"));
    const { code, err } = await go(["build", "-o", "server", "./contract"], { cwd: copy.dir });
    expect([code, err]).toEqual([1, expect.stringContaining(message)]);
  });

  test("a tool that the SDK refuses is an error at registration, not a panic", async () => {
    const copy = copyOfContract();
    copy.edit("contract/tools.toml", "minLength = 1,", '$& x-mcp-header = "not a name",');
    await generate(copy.path("contract"));
    const { err } = await go(["run", "./contract"], { cwd: copy.dir });
    expect(err).toMatch(/^\S+ \S+ AddTool "echo": invalid parameter header/);
  });

  test("the oldest supported SDK works, and an older one is an error at registration", async () => {
    const cwd = copyOfContract().dir;
    succeeds(await go(["get", `${SDK}/mcp@v1.8.0`], { cwd }));
    succeeds(await go(["test", "./contract"], { cwd }));
    succeeds(await go(["get", `${SDK}/mcp@v1.4.1`], { cwd }));
    expect((await go(["run", "./contract"], { cwd })).err).toContain(`need ${SDK} v1.8.0 or later, not v1.4.1`);
  });

  test("every valid value decodes, and encodes to the same JSON", async () => {
    const calls = roundTrip.cases.flatMap(({ name, values }) => values.map((value) => [name, value]));
    const { texts } = await callEach("round_trip", JSON.stringify(calls));
    expect(calls.length).toBeGreaterThan(200);
    expect(texts.filter((text) => !text.startsWith("{"))).toEqual([]);
    expect(calls.map(([name], index) => [name, JSON.parse(texts[index])])).toEqual(calls);
  });

  test("awkward names and texts stay as they are", async () => {
    const calls = awkward.samples.map(({ name, key, text }) => [name, { [key]: text }]);
    const { texts, listed } = await callEach("awkward", JSON.stringify(calls));
    expect(texts.map((text) => JSON.parse(text))).toEqual(
      awkward.samples.map(({ key, text }) => ({ [key]: text, [`${key}-`]: text })),
    );
    expect(listed.map(({ name, description }) => [name, description]).sort()).toEqual(
      awkward.samples.map(({ name, text }) => [name, text]).sort(),
    );
  });

  test("patterns, formats, bad defaults and deep unions go as they do under serve", () =>
    expectVerdictsOfServe(async (calls) =>
      (await callEach("cases", calls)).texts.map((text) => tryParseJson(text) ?? text),
    ));

  test("nothing is coerced, defaults are filled in, and keywords mean what they mean to serve", async () => {
    const calls = [...DECODED, ...REFUSED].map(([, json], index) => `["t${index}", {${json && `"v": ${json}`}}]`);
    // As text, since JavaScript would round large numbers and drop the point from 1.0.
    expect((await callEach("cases", `[${calls}]`)).texts).toEqual([
      ...DECODED.map(([, json, back = json]) => `{"v":${back}}`),
      ...REFUSED.map(() => expect.stringContaining("invalid arguments")),
    ]);
  });

  test("the guide builds and tests the example", () => followPage("docs/guides/go.md"));
});
