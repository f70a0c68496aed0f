import { beforeAll, describe, expect, test } from "bun:test";
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { stringify } from "smol-toml";
import { globSync } from "tinyglobby";
import { FORMAT_PATTERNS } from "../../lib/generate/targets/python/formats.ts";
import { STRING_FORMATS } from "../../lib/schema/formats.ts";
import { project, REPO, run, SEED, TOOLKIT, toolTable } from "../support/cli.ts";
import { CONTRACT, contractSuite } from "../support/contract.ts";
import { followPage } from "../support/docs.ts";
import { awkwardSamples, roundTripSamples } from "../support/language-samples.ts";
import { expectVerdictsOfServe, VERDICT_TOOLS } from "../support/verdicts.ts";
import { DECODED, longNames, NO_METHODS, REFUSED } from "./python/cases.ts";
import { hasPython, installPackages, mypy, PYTHON, pyright, ruff } from "./python/environment.ts";

const EXAMPLE = join(REPO, "examples/python");
const script = (name) => readFileSync(join(import.meta.dirname, "python", name), "utf8");

describe.skipIf(!hasPython)("generated Python", () => {
  // One folder of projects, so that pyright and ruff start once.
  const all = project();
  const awkward = awkwardSamples("python");
  let roundTrip;

  async function generate(name, toml, files = {}) {
    for (const [file, text] of Object.entries({ "tools.toml": toml, ...files })) all.write(`${name}/${file}`, text);
    const gen = await run([TOOLKIT, "gen", "--write", "--no-typescript", "--python", "generated"], {
      cwd: all.path(name),
    });
    expect(gen.code === 0 || gen.all).toBe(true);
  }

  async function callEach(name, input) {
    const { out, err } = await run([PYTHON, "call_each.py"], { cwd: all.path(name), input });
    expect(err).toBe("");
    return JSON.parse(out);
  }

  beforeAll(async () => {
    await installPackages();
    roundTrip = await roundTripSamples();
    const contract = readFileSync(join(CONTRACT, "tools.toml"), "utf8").replace("[server]", "$&\nhandlers = false");
    const server = script("contract_server.py");
    const caller = { "call_each.py": script("call_each.py") };
    const tool = [...DECODED, ...REFUSED].map(([v], index) => {
      const schema = JSON.stringify({ type: "object", properties: { v } });
      return { name: `t${index}`, input_schema: schema, output_schema: { type: "object" } };
    });
    await generate("contract", contract, {
      "contract_server.py": server,
      "registration.py": script("registration.py"),
    });
    await generate("awkward", awkward.toml, caller);
    await generate("round_trip", roundTrip.toml, caller);
    await generate(
      "cases",
      stringify({ schema_version: "v2", server: { unknown_arguments: "keep" }, tool: [...tool, ...VERDICT_TOOLS] }),
      caller,
    );
    await generate("long_names", longNames());
    await generate("no_methods", NO_METHODS);
    await generate("renamed", contract.replaceAll("dividend", "numerator"), { "server.py": server });
    await generate("mistakes", contract, {
      "removed.py": server.replace("async def picture", "async def photo"),
      "mistyped.py": server.replace("-> int:\n        return len(args.text)", "-> str:\n        return args.text"),
      "wrong_context.py": server.replace("FailArgs, ctx: object", "FailArgs, ctx: int"),
    });
    cpSync(EXAMPLE, all.path("example"), { recursive: true });
    const official = readFileSync(join(EXAMPLE, "server.py"), "utf8");
    const fast = official
      .replace(
        /from mcp.*\nfrom mcp.*/,
        "from fastmcp import Context, FastMCP\nfrom fastmcp.exceptions import ToolError",
      )
      .replace("MCPServer(", "FastMCP(");
    all.write("example/fast_server.py", fast);
    await generate("mixed", readFileSync(join(EXAMPLE, "tools.toml"), "utf8"), {
      "server.py": official
        .replace("Context, MCPServer", "Context")
        .replace("from mcp", "from fastmcp import FastMCP\n$&")
        .replace("MCPServer(", "FastMCP("),
    });
  }, 600_000);

  test("ruff finds nothing to mend or to format", async () => {
    const [check, format] = [await ruff(all.dir, "check"), await ruff(all.dir, "format", "--diff")];
    expect(check.code === 0 || check.all).toBe(true);
    expect(format.code === 0 || format.all).toBe(true);
  });

  test("strict mypy accepts all that is generated", async () => {
    const folders = ["contract", "awkward", "round_trip", "cases", "long_names", "no_methods", "example"];
    const { out } = await mypy(all.dir, ["--explicit-package-bases", ...folders.map((name) => `${name}/generated`)]);
    expect(out).toStartWith("Success");
  }, 600_000);

  test("FastMCP keeps the tags that a tool was imported with", async () => {
    const tagged = (name, key) => toolTable(name, `meta.${key}.tags = ["write"]`);
    await generate(
      "tags",
      `schema_version = "v2"\n${tagged("a", "fastmcp")}${tagged("b", "_fastmcp")}${toolTable("c")}`,
    );
    const program = `import asyncio, fastmcp, generated
class Tools:
    def __getattr__(self, name): return None
server = fastmcp.FastMCP()
generated.register(server, Tools())
server.disable(tags={"write"})
print([tool.name for tool in asyncio.run(server.list_tools())])`;
    expect((await run([PYTHON, "-c", program], { cwd: all.path("tags") })).all).toBe("['c']\n");
  });

  describe("strict pyright", () => {
    let findings;
    const about = (start) => findings.filter((finding) => finding.startsWith(start)).join("\n");
    beforeAll(async () => {
      findings = await pyright(all.dir);
    }, 600_000);

    test("accepts all that is generated, and the servers that use it", () => {
      expect(findings.filter((finding) => !/^(renamed|mistakes|mixed)\/\w+\.py/.test(finding))).toEqual([]);
    });

    test("refuses a renamed argument, and a missing or mistyped method", () => {
      expect(about("renamed/server.py")).toContain('Cannot access attribute "dividend"');
      expect(about("mistakes/removed.py")).toContain('"picture" is not present');
      expect(about("mistakes/mistyped.py")).toContain('"measure" is an incompatible type');
      expect(about("mistakes/wrong_context.py")).toContain('"fail" is an incompatible type');
    });

    test("refuses the context of the other SDK", () => {
      expect(about("mixed/server.py")).toContain('"find_books" is an incompatible type');
    });

    test("accepts the example where FastMCP is not installed", async () => {
      const [venv, example] = [project(), project()];
      await run([PYTHON, "-m", "venv", "--without-pip", venv.dir]);
      const [from, to] = [join(PYTHON, "../.."), venv.dir].map((cwd) =>
        globSync("lib/*/site-packages", {
          cwd,
          absolute: true,
          onlyDirectories: true,
          expandDirectories: false,
        }).join(),
      );
      for (const name of readdirSync(from))
        if (!name.startsWith("fastmcp")) symlinkSync(join(from, name), join(to, name));
      cpSync(EXAMPLE, example.dir, { recursive: true });
      expect(await pyright(example.dir, venv.path("bin/python"))).toEqual([]);
      expect((await mypy(example.dir, ["."], venv.path("bin/python"))).out).toStartWith("Success");
    }, 600_000);
  });

  for (const sdk of ["mcp", "fastmcp"])
    contractSuite(sdk, { command: [PYTHON, all.path("contract/contract_server.py"), sdk], clients: ["1.x", "2.x"] });

  test("registration", async () => {
    const { code, all: output } = await run([PYTHON, "registration.py"], { cwd: all.path("contract") });
    expect(code === 0 || output).toBe(true);
    expect(output).toMatch(/Ran [1-9]\d* tests/);
  });

  test("every valid value decodes, and encodes to the same JSON", async () => {
    const calls = roundTrip.cases.flatMap(({ name, values }) => values.map((value) => [name, value]));
    const { results } = await callEach("round_trip", JSON.stringify(calls));
    expect(calls.length).toBeGreaterThan(200);
    expect(calls.map(([name], index) => [name, results[index]])).toEqual(calls);
  });

  test("awkward names and texts stay as they are", async () => {
    const calls = awkward.samples.map(({ name, key, text }) => [name, { [key]: text }]);
    const { results, listed } = await callEach("awkward", JSON.stringify(calls));
    expect(results).toEqual(awkward.samples.map(({ key, text }) => ({ [key]: text, [`${key}-`]: text })));
    expect(Object.entries(listed).sort()).toEqual(awkward.samples.map(({ name, text }) => [name, text]).sort());
  });

  test("patterns, formats, bad defaults and deep unions go as they do under serve", () =>
    expectVerdictsOfServe(async (calls) => (await callEach("cases", calls)).results));

  test("each format's pattern gives the verdicts of serve, on pydantic's engine", async () => {
    const cases = Object.entries(FORMAT_PATTERNS).flatMap(([name, pattern]) =>
      fc
        .sample(fc.stringMatching(new RegExp(pattern)), { seed: SEED, numRuns: 40 })
        .flatMap((text, at) => [text, `${text}\n`, text.slice(1), text.slice(0, -1), text.replace(/\d/, "٣9"[at % 2])])
        // Python takes a leap second in any minute, and a host name of any length.
        .filter((text) => !text.includes(":60") && text.length < 254 && text.isWellFormed())
        .map((text) => [name, text, STRING_FORMATS[name](text, { patternSteps: 0 })]),
    );
    const program = `import json, sys
from generated._validation import _FORMATS, _matcher, fault_finder
assert all(_matcher(each).__name__ == "isinstance_python" for each in _FORMATS.values())
print(json.dumps([[name, text, not fault_finder({"format": name})(text)] for name, text, _ in json.load(sys.stdin)]))`;
    const { out, err } = await run([PYTHON, "-c", program], { cwd: all.path("cases"), input: JSON.stringify(cases) });
    expect(err).toBe("");
    expect(cases.length).toBeGreaterThan(1000);
    expect(JSON.parse(out)).toEqual(cases);
  });

  test("nothing is coerced, defaults are filled in, and keywords mean what they mean to serve", async () => {
    const cases = [...DECODED, ...REFUSED];
    const calls = cases.map(([, json], index) => `["t${index}", {${json && `"v": ${json}`}}]`);
    const { out, err } = await run([PYTHON, "call_each.py"], { cwd: all.path("cases"), input: `[${calls}]` });
    expect(err).toBe("");
    // As text, since JavaScript would round large numbers and drop the point from 1.0.
    expect(out).toStartWith(`{"results": [${DECODED.map(([, json, back = json]) => `{"v": ${back}}`).join(", ")}`);
    const refusals = JSON.parse(out).results.slice(DECODED.length);
    expect(refusals).toEqual(REFUSED.map(() => expect.stringContaining("Invalid arguments")));
  });

  test("prompts and resources are definitions, and a command tool is not", async () => {
    const program = `import json; from generated.definitions import *
print(json.dumps([TOOLS, PROMPTS["review"].listed, RESOURCES["note"].listed]))`;
    const { out, err } = await run([PYTHON, "-c", program], { cwd: all.path("no_methods") });
    expect(err).toBe("");
    expect(JSON.parse(out)).toEqual([
      {},
      { name: "review", description: "Review a note.", arguments: [{ name: "id", required: true }] },
      expect.objectContaining({ name: "note", uriTemplate: "notes://{id}" }),
    ]);
  });

  test("the example pins the versions that are tested", () => {
    const pins = readFileSync(join(EXAMPLE, "requirements.txt"), "utf8").split("\n");
    expect(script("requirements.txt").split("\n")).toEqual(expect.arrayContaining(pins));
  });

  test("the guide installs, checks and tests the example", () => {
    const env = {
      // pip splits this at spaces, which a URL has none of.
      PIP_CONSTRAINT: new URL("python/constraints.txt", import.meta.url).href,
      PIP_COMPILE: "false",
      PIP_DISABLE_PIP_VERSION_CHECK: "true",
      // Or its launcher looks for updates.
      PYRIGHT_PYTHON_IGNORE_WARNINGS: "true",
    };
    return followPage("docs/guides/python.md", { env });
  });

  test("the example passes its examples on FastMCP", async () => {
    const { out, err } = await run([TOOLKIT, "test", "--", PYTHON, "fast_server.py"], { cwd: all.path("example") });
    expect(out || err).toEndWith("4 passed, 0 failed\n");
  });
});
