import { describe, expect, test } from "bun:test";
import { schemaChanges } from "../../lib/contract/schema-changes.ts";
import { toolTable } from "../support/cli.ts";
import { projectInProcess } from "../support/in-process.ts";

const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const STRING = { type: "string" };
const NUMBER = { type: "number" };
const LEVELS = ["breaking", "caution", "safe"];

function levelOf(side, before, after) {
  const changes = schemaChanges(side, before, after);
  return LEVELS.find((level) => changes.some((change) => change.level === level)) ?? "safe";
}

describe("narrowing breaks an input and is safe for an output, and widening is the reverse", () => {
  const tree = (leaf) => ({ anyOf: [leaf, { type: "array", items: { $ref: "#/properties/p" } }] });
  const variant = (kind) => object({ kind: { const: kind } }, { required: ["kind"] });

  test.each([
    ["a type", { type: ["string", "null"] }, STRING],
    ["integer", NUMBER, { type: "integer" }],
    ["an enum", { enum: ["a", "b"] }, { enum: ["a"] }],
    ["a new enum", STRING, { enum: ["a"] }],
    ["a bound", { ...NUMBER, minimum: 0 }, { ...NUMBER, exclusiveMinimum: 0 }],
    ["a length", STRING, { ...STRING, maxLength: 9 }],
    ["items", { type: "array" }, { type: "array", items: STRING }],
    ["required", object({ a: STRING }), object({ a: STRING }, { required: ["a"] })],
    ["a closed object", object({}), object({}, { additionalProperties: false })],
    ["a union's variant", { oneOf: ["a", "b"].map(variant) }, { oneOf: [variant("a")] }],
    ["a recursive $ref", tree({ type: ["string", "number"] }), tree(STRING)],
  ])("%s", (_what, wide, narrow) => {
    const [a, b] = [object({ p: wide }), object({ p: narrow })];
    expect([levelOf("input", a, b), levelOf("output", a, b)]).toEqual(["breaking", "safe"]);
    expect([levelOf("input", b, a), levelOf("output", b, a)]).toEqual(["safe", "breaking"]);
  });
});

test.each([
  [{ type: ["string", "null"] }, { anyOf: [{ type: "null" }, STRING] }],
  [{ type: ["string", "null"] }, { ...STRING, nullable: true }],
  [{ const: "a" }, { ...STRING, enum: ["a"] }],
  [{ enum: ["a", "b"] }, { oneOf: [{ const: "b" }, { const: "a" }] }],
  [{ type: "boolean" }, { enum: [true, false] }],
  [
    { type: "integer", minimum: 1 },
    { type: "integer", exclusiveMinimum: 0 },
  ],
  [{ ...STRING, minLength: 1 }, { allOf: [STRING, { minLength: 1 }] }],
  [STRING, { $ref: "#/$defs/text" }],
  [true, {}],
  [
    {
      anyOf: [
        { ...STRING, description: "A." },
        { ...NUMBER, description: "B." },
      ],
    },
    {
      anyOf: [
        { ...NUMBER, description: "B." },
        { ...STRING, description: "A." },
      ],
    },
  ],
  [{ type: "object" }, object({}, { required: [], additionalProperties: true })],
  [{ type: "array", items: { $ref: "#/properties/p" } }, { $ref: "#/$defs/list" }],
])("two spellings of one schema are safe: %j and %j", (first, second) => {
  const $defs = { text: STRING, list: { type: "array", items: { $ref: "#/$defs/list" } } };
  const [a, b] = [object({ p: first }), object({ p: second }, { $defs })];
  for (const side of ["input", "output"]) expect([levelOf(side, a, b), levelOf(side, b, a)]).toEqual(["safe", "safe"]);
});

test.each([
  [
    { ...STRING, pattern: "^a" },
    { ...STRING, pattern: "^[ab]" },
  ],
  [STRING, { ...STRING, not: { const: "a" } }],
  [
    { ...NUMBER, default: 1 },
    { ...NUMBER, default: 2 },
  ],
  [object({ a: { default: 1 } }), { anyOf: [object({ a: { default: 2 } }), { type: "null" }] }],
  [
    { $ref: "#/properties/p/$defs/A", $defs: { A: { description: "One." } } },
    { $ref: "#/properties/p/$defs/B", $defs: { B: { description: "Two." } } },
  ],
])("what cannot be decided is caution: %j to %j", (before, after) => {
  expect(levelOf("input", object({ p: before }), object({ p: after }))).toBe("caution");
});

const t = (...lines) => toolTable("t", ...lines);
const input = (properties) => `input_schema = '${JSON.stringify(object(properties))}'`;
const between = (old, next) => projectInProcess({ "old.toml": old, "tools.toml": next });

test.each([
  ["a tool removed", t(), "", "breaking"],
  ["a deprecated tool removed", t('deprecated = "Old."'), "", "caution"],
  ["a tool added", "", t(), "safe"],
  ["a rename with an alias", t(), toolTable("u", 'aliases = ["t"]'), "safe"],
  ["an alias removed", t('aliases = ["u"]'), t(), "breaking"],
  ["a new optional property", t(input({})), t(input({ a: STRING })), "safe"],
  ["an output schema removed", t('output_schema = { type = "object" }'), t(), "breaking"],
  ["a read-only tool that now writes", t('annotations = "ro"'), t('annotations = "mutating"'), "breaking"],
  ["a class that now mutates", t('execution_class = "read"'), t('execution_class = "mutate"'), "breaking"],
  ["new questions", t(), t('interactions = ["text"]'), "caution"],
  ["a new feature gate", t(), t('feature_gate = "g"'), "breaking"],
  ["another description", t(), t().replace("A tool", "The tool"), "caution"],
])("%s", async (_what, old, next, level) => {
  const { code, out } = await between(old, next).toolkit("diff", "old.toml");
  expect([out.split(" ")[0], code]).toEqual([level, level === "breaking" ? 1 : 0]);
});

test("a report gives each change's path, its reason and fix, and each profile's verdict and tokens", async () => {
  const limit = (maximum) => input({ filter: object({ limit: { ...NUMBER, maximum } }) });
  const kept = toolTable("kept", 'profiles = ["calm"]').replace("A tool", "Kept");
  const p = between(
    toolTable("find", limit(100), 'profiles = ["small"]') + kept,
    toolTable("search_all", limit(10), 'profiles = ["small"]') + kept,
  );
  expect(
    (await p.toolkit("diff", "old.toml")).out,
  ).toBe(`breaking find seems to be renamed to search_all. [find:seems-to-be-renamed-to-search_all]
         Calls of that name now fail.
         fix: Add aliases = ["find"] to search_all.
breaking find: input.filter.limit maximum changed from 100 to 10. [find:input.filter.limit:maximum-changed-from-100-to-10]
         Calls that were valid are now refused.

PROFILE  VERDICT    TOOLS  TOKENS
all      breaking   2      71 → 73 (+2)
calm     unchanged  1      29
small    breaking   1      42 → 44 (+2)

From old.toml to tools.toml: 2 breaking, 0 caution, 0 safe.
Name each intended break in [diff] accept. A higher [server] version cannot accept it, since old.toml has none.
`);
  expect((await p.toolkit("diff", "old.toml", "--format", "github")).out).toStartWith("::error file=tools.toml,");
});

test("unrelated tools that share one argument are no rename", async () => {
  const p = between(
    t(input({ id: STRING })),
    toolTable("delete_user", input({ id: STRING })).replace("A tool", "Delete"),
  );
  expect((await p.toolkit("diff", "old.toml")).out).toStartWith("breaking t was removed.");
});

test("beside a saved list, diff says which tools are not served by default", async () => {
  const p = projectInProcess(t());
  p.write("old.json", (await p.toolkit("list", "--format", "json")).out);
  p.write("tools.toml", t('feature_gate = "g"'));
  expect((await p.toolkit("diff", "--exact", "old.json")).err).toContain("needs --profile or --features for: t.");
});

test("a tool dropped from a profile breaks that profile alone", async () => {
  const p = between(`[profiles.p]${t('profiles = ["p"]')}`, `[profiles.p]${t()}`);
  expect((await p.json("diff", "old.toml")).profiles).toMatchObject([
    { name: "all", level: "unchanged" },
    { name: "p", level: "breaking", tools: { before: 1, after: 0 } },
  ]);
});

test.each([
  ["only local keys", t('risk = "low"') + toolTable("u"), 0, "identical on the wire"],
  ["the order of tools", toolTable("u") + t(), 1, "another place"],
  [
    "the order of a schema's keys",
    t('input_schema = { properties = {}, type = "object", additionalProperties = false }') + toolTable("u"),
    1,
    "another order",
  ],
])("--exact on a change of %s", async (_what, next, code, words) => {
  const p = between(t() + toolTable("u"), next);
  expect((await p.toolkit("diff", "old.toml")).code).toBe(0);
  expect(await p.toolkit("diff", "old.toml", "--exact")).toMatchObject({ code, out: expect.stringContaining(words) });
});

test("check --against git:REF fails on a breaking change, at its line", async () => {
  const head = "[generate]\ntypescript = false\nmanifest = false\n";
  const p = projectInProcess({ "server/tools.toml": head + t(input({ a: NUMBER })) });
  await p.git("init");
  await p.git("add", ".");
  await p.git("commit", "-m", "Start");
  const against = (ref) => p.toolkit("check", "--file", "server/tools.toml", "--against", `git:${ref}`);
  expect((await against("HEAD")).code).toBe(0);
  p.write("server/tools.toml", head + t(input({ a: STRING })));
  expect(await against("HEAD")).toMatchObject({
    code: 1,
    out: expect.stringContaining("server/tools.toml:8:1: error[breaking-change]: t: input.a no longer allows numbers"),
  });
  expect(await against("nowhere")).toMatchObject({ code: 2, err: expect.stringContaining("git:nowhere") });
});

/** Compares two saved lists, each of one tool for each pair of fields, and gives the changes. */
async function changesBetween(pairs) {
  const side = (at) =>
    JSON.stringify(pairs.map((pair, index) => ({ name: `t${index}`, inputSchema: object({}), ...pair[at] })));
  return (await projectInProcess({ "old.json": side(0), "new.json": side(1) }).json("diff", "old.json", "new.json"))
    .changes;
}

const SAFE = Number.MAX_SAFE_INTEGER;
const INTEGER = { type: "integer" };
const inSchemas = (pair) => pair.map((p) => ({ inputSchema: object({ p }), outputSchema: object({ p }) }));

test("a change that no client can observe is safe, in either direction", async () => {
  const pairs = [
    ...[
      [INTEGER, { ...INTEGER, minimum: -SAFE, maximum: SAFE }],
      [{ type: ["integer", "null"] }, { anyOf: [{ ...INTEGER, minimum: -SAFE, maximum: SAFE }, { type: "null" }] }],
      [INTEGER, { ...INTEGER, format: "int64", maximum: 2 ** 63 }],
      [NUMBER, { ...NUMBER, format: "double" }],
      [STRING, { ...STRING, minLength: 0, pattern: ".*", format: "password", description: "" }],
      [{ type: "array" }, { type: "array", items: {}, minItems: 0, uniqueItems: false }],
    ].map(inSchemas),
    [{}, { annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true } }],
    [{ annotations: { readOnlyHint: true } }, { annotations: { readOnlyHint: true, destructiveHint: false } }],
    [{}, { execution: { taskSupport: "forbidden" }, _meta: {}, icons: [], annotations: {}, description: "" }],
  ];
  const changes = await changesBetween([...pairs, ...pairs.map((pair) => pair.toReversed())]);
  expect(changes.filter((change) => change.level !== "safe")).toEqual([]);
  expect(new Set(changes.map((change) => change.tool)).size).toBe(pairs.length * 2);
});

test("its near neighbours are not", async () => {
  const changes = await changesBetween([
    inSchemas([INTEGER, { ...INTEGER, maximum: SAFE - 1 }]),
    inSchemas([NUMBER, { ...NUMBER, maximum: SAFE }]),
    [{}, { execution: { taskSupport: "required" } }],
    [{}, { annotations: { destructiveHint: false } }],
  ]);
  expect(changes.filter((change) => change.level !== "safe").map(({ tool, level }) => `${tool} ${level}`)).toEqual([
    "t0 breaking",
    "t1 breaking",
    "t2 breaking",
    "t3 caution",
  ]);
});

test.each(["oneOf", "anyOf"])(
  "each change in a %s of 3,000 branches that a key tags is found (slow)",
  async (keyword) => {
    const version = (indexes, narrowed) => {
      const branchOf = (index) =>
        object(
          { id: STRING, [`k${index}`]: index === narrowed ? INTEGER : NUMBER },
          { required: ["id", `k${index}`], additionalProperties: false },
        );
      return { inputSchema: object({ p: { [keyword]: indexes.map(branchOf) } }) };
    };
    const all = [...Array(3000).keys()];
    const changes = await changesBetween([[version(all), version(all.slice(1).reverse(), 700)]]);
    expect(changes.map(({ level, path, message }) => `${level} ${path} ${message}`)).toEqual([
      "breaking input.p no longer allows the variant with id, k0",
      "breaking input.p.k700 type changed from number to integer",
    ]);
  },
);

test.each([
  ["oneOf", "inline"],
  ["anyOf", "recursive"],
])("each change in a tagged %s of 1,000 %s branches is found (slow)", async (keyword, form) => {
  const version = (indexes, narrowed) => {
    const branches = indexes.map((index) =>
      object(
        {
          kind: { const: `k${index}` },
          [`v${index}`]: index === narrowed ? INTEGER : NUMBER,
          [`next${index}`]: form === "inline" ? STRING : { type: "array", items: { $ref: "#/properties/p" } },
        },
        { required: ["kind"] },
      ),
    );
    const refs = indexes.map((index) => ({ $ref: `#/$defs/k${index}` }));
    const $defs = Object.fromEntries(indexes.map((index, at) => [`k${index}`, branches[at]]));
    return {
      inputSchema:
        form === "inline" ? object({ p: { [keyword]: branches } }) : object({ p: { [keyword]: refs } }, { $defs }),
    };
  };
  const all = [...Array(1000).keys()];
  const changes = await changesBetween([[version(all), version(all.slice(1).reverse(), 700)]]);
  expect(changes.map(({ level, path, message }) => `${level} ${path} ${message}`)).toEqual([
    'breaking input.p no longer allows the variant with kind = "k0"',
    "breaking input.p.v700 type changed from number to integer",
  ]);
});

test("in draft-07, a keyword that moves out from beside a $ref begins to count", () => {
  const more = { $schema: "http://json-schema.org/draft-07/schema#", definitions: { text: STRING } };
  const [ignored, enforced] = [{ $ref: "#/definitions/text" }, STRING].map((p) =>
    object({ p: { ...p, maxLength: 5 } }, more),
  );
  expect(levelOf("input", ignored, enforced)).toBe("breaking");
});
