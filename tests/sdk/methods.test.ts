import { expect, test } from "bun:test";
import { join } from "node:path";
import { loadRegistry, parseRegistry } from "../../lib/file/load.ts";
import { methodsOf } from "../../lib/generate/targets/methods.ts";
import { unenforcedKeys } from "../../lib/generate/targets/unenforced.ts";
import { project, toolTable } from "../support/cli.ts";
import { CONTRACT } from "../support/contract.ts";
import { awkwardSamples, KEYWORDS, roundTripSamples } from "../support/language-samples.ts";

test("each tool that needs code has a method, and its output a kind", async () => {
  const { registry } = await loadRegistry(join(CONTRACT, "tools.toml"));
  const { methods, categories, profiles, features } = methodsOf(registry);
  const outputs = Object.fromEntries(methods.map(({ tool, output }) => [tool.name, output]));
  expect(outputs).not.toHaveProperty("shell_greeting");
  expect(outputs).toMatchObject({
    echo: { kind: "none" },
    divide: { kind: "object" },
    count_to: { kind: "non-object", type: { type: { kind: "array" } } },
    measure: { kind: "wrapped", type: { type: { kind: "integer" } } },
    health: { kind: "external", name: "health" },
  });
  expect([categories.map(({ name }) => name), profiles, features]).toEqual([
    ["text", "shapes"],
    ["all", "basic"],
    ["beta"],
  ]);
});

test.each([
  ['title = "addOutput", required = ["result"]', "wrapped"],
  ['required = ["result"]', "wrapped"],
  ['required = ["result"], "$defs".Item = {}', "wrapped"],
  ['required = ["result"], title = "Verdict"', "object"],
  ['required = ["result"], description = "A verdict."', "object"],
  ['title = "addOutput"', "object"],
  ['title = "addOutput", required = ["result"], properties.more = {}', "object"],
])("an output with a result and %s is %s", async (keys, kind) => {
  const schema = `output_schema = { type = "object", properties.result = { type = "string" }, ${keys} }`;
  const { registry } = await parseRegistry(toolTable("add", schema), "tools.toml");
  expect(methodsOf(registry).methods[0].output.kind).toBe(kind);
});

async function unenforced(files) {
  const { registry } = await loadRegistry(project(files).path("tools.toml"));
  return unenforcedKeys(registry, "Go").map(({ severity, path }) => `${severity} ${path.join(".")}`);
}

test("a key that only serve enforces is reported once, where it is first written", async () => {
  const main = `schema_version = "v2"
include = ["more.toml"]
server = { unknown_arguments = "drop", logging = false }
config.DB = { default = "a" }
categories.slow = { timeout_ms = 60000 }
${toolTable("a", 'category = "slow"', "confirm = false", "concurrency_safe = true")}
${toolTable("b", 'command = ["true"]', "confirm = true", "max_response_tokens = 9")}`;
  const more = toolTable("c", "confirm = true", "timeout_ms = 5");
  expect(await unenforced({ "tools.toml": main, "more.toml": more })).toEqual([
    "warning config",
    "warning server.unknown_arguments",
    "warning categories.slow.timeout_ms",
    "error tool.2.confirm",
  ]);
});

test.each([
  ["off", ["error tool.0.confirm"]],
  ["error", ["error tool.0.timeout_ms", "error tool.0.confirm"]],
])("the level %s changes the warnings, and no guard's error", async (level, expected) => {
  const tool = toolTable("a", "timeout_ms = 5", "confirm = true");
  expect(await unenforced(`lint.rules.unenforced-key = "${level}"\n${tool}`)).toEqual(expected);
});

test("a tool's empty scopes do not hide its category's", async () => {
  const tool = toolTable("a", 'category = "paid"', "scopes = []");
  const main = `schema_version = "v2"\ncategories.paid.scopes = ["pay"]\n${tool}`;
  expect(await unenforced(main)).toEqual(["error categories.paid.scopes"]);
});

test("defaults and custom keys are not reported", async () => {
  const tool = toolTable("a", 'annotations = "destructive"', 'scopes = ["x"]');
  expect(await unenforced(`config = { mine = 1 }\n${tool}`)).toEqual([]);
});

test("the files that the languages are tested with are valid (slow)", async () => {
  const roundTrip = await roundTripSamples();
  expect(roundTrip.cases.flatMap(({ values }) => values).length).toBeGreaterThan(200);
  for (const { toml } of [roundTrip, ...Object.keys(KEYWORDS).map((language) => awkwardSamples(language))]) {
    const { findings } = await parseRegistry(toml, "tools.toml");
    expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
  }
});
