import { expect, test } from "bun:test";
import { contractOfRegistry } from "../../lib/contract/contract.ts";
import { diffContracts } from "../../lib/contract/diff.ts";
import { fails } from "../../lib/contract/review.ts";
import { parseRegistry } from "../../lib/file/load.ts";
import { project, toolTable } from "../support/cli.ts";
import { V2 } from "../support/files.ts";

const limited = (name, limit) =>
  toolTable(name, `input_schema = { type = "object", properties.limit = { type = "integer", ${limit} } }`);
const versioned = (version) => `[server]\nversion = "${version}"\n`;
const accepting = (...ids) => `[diff]\naccept = ${JSON.stringify(ids)}\n`;
const NAMES = Array.from({ length: 40 }, (_, index) => `tool_${index}`);
const all = (table) => NAMES.map(table).join("");

async function diffOf(...files) {
  const loaded = await Promise.all(files.map((toml) => parseRegistry(V2 + toml, "tools.toml")));
  return diffContracts(...loaded.map(({ registry }) => contractOfRegistry("file", registry)));
}

const both = (old, next) => project({ "old.toml": V2 + old, "tools.toml": V2 + next });

test.each([
  ["1.4.2", "2.0.0", true],
  ["v9.0", "v10.0", true],
  ["1.4.2", "2.0.0-rc.1", true],
  ["0.4.2", "0.5.0", true],
  ["0.9.0", "1.0.0", true],
  ["1.4.2", "1.5.0", false],
  ["0.4.2", "0.4.3", false],
  ["2.0.0", "1.9.0", false],
  ["1.0.0", "0.5.0", false],
  ["1.0.0", "1.0.0", false],
  ["nightly", "2.0.0", false],
])("from %s to %s, a break passes: %p", async (old, next, passes) => {
  const { changes } = await diffOf(versioned(old) + toolTable("a") + toolTable("b"), versioned(next) + toolTable("a"));
  expect(changes.map(fails)).toEqual([!passes]);
});

test.each([
  ["", "", false],
  ["", versioned("2.0.0"), false],
  [versioned("1.0.0"), versioned("1.0.0"), true],
])("a break is told to raise the version only if the old side has one (%#)", async (old, next, canRise) => {
  const p = both(old + toolTable("a") + toolTable("b"), next + toolTable("a"));
  for (const format of ["text", "github"]) {
    const { code, out } = await p.toolkit("diff", "old.toml", "--format", format);
    expect([code, /must rise|raise \[server\]/.test(out)]).toEqual([1, canRise]);
    expect(out).toContain("[diff] accept");
  }
  expect((await p.toolkit("diff", "old.toml", "--format", "markdown")).out.includes("must rise")).toBe(canRise);
});

test("an id accepts its own change, and no later one of the same place", async () => {
  const [{ id }] = (await diffOf(limited("a", "maximum = 100"), limited("a", "maximum = 10"))).changes;
  const failures = async (old, next) =>
    (await diffOf(limited("a", old), accepting(id) + limited("a", next))).changes.filter(fails).length;
  expect(await failures("maximum = 100", "maximum = 10")).toBe(0);
  expect(await failures("maximum = 10", "maximum = 5")).toBe(1);
});

test("breaks that differ only in punctuation have different ids", async () => {
  const values = ["c++", "c#", "<", "!=", "a b", "a-b", 1, "1"];
  const allowing = (list) =>
    toolTable("a", 'input_schema.type = "object"', `input_schema.properties.v.enum = ${JSON.stringify(list)}`);
  const ids = new Set();
  for (const lost of values)
    ids.add((await diffOf(allowing(values), allowing(values.filter((each) => each !== lost)))).changes[0].id);
  expect(ids.size).toBe(values.length);
});

const LETTERS = [..."abcdefghijk"];
const nullable = (list, item) => ({ v: { type: list, items: { type: item } } });
const bounded = (first, second) => ({ "ts<": { maximum: first }, "ts>": { maximum: second } });

test.each([
  [
    "a list and its items",
    nullable(["array", "null"], ["string", "null"]),
    [nullable("array", ["string", "null"]), nullable(["array", "null"], "string")],
  ],
  ["long lists of values", { v: { enum: LETTERS } }, [{ v: { enum: ["j", "k"] } }, { v: { enum: ["i", "k"] } }]],
  ["names that differ in punctuation", bounded(9, 9), [bounded(5, 9), bounded(9, 5)]],
])("breaks of %s have different ids", async (_name, before, afters) => {
  const taking = (properties) => toolTable("a", `input_schema = '${JSON.stringify({ type: "object", properties })}'`);
  const [first, second] = await Promise.all(afters.map((after) => diffOf(taking(before), taking(after))));
  expect(first.changes).toMatchObject([{ level: "breaking" }]);
  expect(first.changes[0].id).not.toBe(second.changes[0].id);
  const withMore = await diffOf(taking(before), taking({ ...afters[0], more: { description: "New." } }));
  expect(withMore.changes[0].id).toBe(first.changes[0].id);
});

test("a setting's long lists of values have different ids", async () => {
  const setting = (values) =>
    `[config.mode]\ndescription = "The mode."\n${values ? `enum = ${JSON.stringify(values)}` : ""}\n${toolTable("a")}`;
  const idOf = async (...sides) => (await diffOf(...sides.map(setting))).changes[0].id;
  const [most, others] = [LETTERS.slice(0, 10), [...LETTERS.slice(0, 9), "k"]];
  expect(await idOf(undefined, most)).not.toBe(await idOf(undefined, others));
  expect(await idOf(LETTERS, ["j", "k"])).not.toBe(await idOf(LETTERS, ["i", "k"]));
});

test("the id of a resource or of an item has no character of a glob", async () => {
  const template = '[[resource]]\nname = "n"\nuri = "notes://[a]/{id}"\n';
  const items = (type) =>
    toolTable("a", `input_schema.type = "object"`, `input_schema.properties."é(x)".items.type = "${type}"`);
  const old = items("string") + template;
  const ids = (await diffOf(old, items("integer"))).changes.filter(fails).map(({ id }) => id);
  expect(ids).toHaveLength(2);
  expect((await diffOf(old, accepting(...ids) + items("integer"))).changes.filter(fails)).toEqual([]);
});

test("one change to many tools is one entry, whose id accepts them all (slow)", async () => {
  const next = all((name) => limited(name, "maximum = 10"));
  const p = both(
    all((name) => limited(name, "maximum = 100")),
    next,
  );
  const { code, out } = await p.toolkit("diff", "old.toml");
  const id = "*:input.limit:maximum-changed-from-100-to-10";
  expect(code).toBe(1);
  expect(out.match(/^breaking.*/gm)).toEqual([
    `breaking 40 tools: input.limit maximum changed from 100 to 10: ${NAMES.join(", ")}. [${id}]`,
  ]);
  const breaks = async () =>
    (await p.json("check", "--against", "old.toml")).findings.filter(({ code }) => code === "breaking-change");
  expect(await breaks()).toMatchObject([{ fix: expect.stringContaining(id) }]);

  p.write("tools.toml", V2 + accepting(id) + next);
  expect(await p.toolkit("diff", "old.toml")).toMatchObject({
    code: 0,
    out: expect.stringContaining("40 breaking (40 accepted)"),
  });
  expect(await breaks()).toEqual([]);
  expect((await p.toolkit("diff", "old.toml", "--exact")).code).toBe(1);
});

test("a long report sums up what breaks nothing, and shows every break", async () => {
  const reworded = (name, index) => limited(name, `maximum = ${index}`).replace("A tool.", `Does ${name}.`);
  const p = both(
    all((name) => limited(name, "maximum = 100")),
    all(reworded),
  );
  const { out } = await p.toolkit("diff", "old.toml");
  expect(out.match(/^breaking/gm)).toHaveLength(40);
  expect(out.match(/^caution.*/gm)).toEqual([
    expect.stringContaining("40 changes: description of tool_0, tool_1, tool_2 and 37 more."),
  ]);
  expect((await p.toolkit("diff", "old.toml", "--format", "markdown")).out.match(/^- /gm)).toHaveLength(80);
});

test("a rename has an id in words, which release notes drop once it is accepted", async () => {
  const id = "search:seems-to-be-renamed-to-search_bookmarks";
  const p = both(toolTable("search"), accepting(id) + toolTable("search_bookmarks"));
  const { code, out } = await p.toolkit("diff", "old.toml", "--format", "markdown");
  expect(code).toBe(0);
  expect(out).toContain("- search seems to be renamed to search_bookmarks. Calls of that name now fail.\n");
});

test("release notes keep users' text as text, and name the part that must rise", async () => {
  const p = both(
    versioned("1.2.0") + toolTable("a") + limited("b", "maximum = 1"),
    versioned("1.3.0") + toolTable("a").replace("A tool.", "<b>[x](y)") + toolTable("c").replace("A tool.", "New."),
  );
  const { code, out } = await p.toolkit("diff", "old.toml", "--format", "markdown");
  expect(code).toBe(1);
  expect(out).toBe(`### Breaking changes

- b was removed. Calls of that name now fail. (\`b:was-removed\`)

### Added

- c is new.

### Changes to review

- a: description changed from "A tool." to "\\<b\\>\\[x\\](y)".

The major number of the version must rise, but it went from 1.2.0 to 1.3.0.
`);
});

test.each([
  ["1.0.0", toolTable("a") + toolTable("b"), "minor"],
  ["0.1.0", toolTable("a") + toolTable("b"), "patch"],
  ["1.0.0", toolTable("a").replace("A tool.", "Other."), "patch"],
  ["0.1.0", "", "minor"],
  ["1.0.0", toolTable("a"), undefined],
])("at %s, the part that must rise (%#)", async (version, next, part) => {
  expect((await diffOf(versioned(version) + toolTable("a"), next)).version.must_rise).toBe(part);
});

test("a required argument that becomes optional with a default is safe", async () => {
  const required = limited("a", "minimum = 1").replace('"object",', '"object", required = ["limit"],');
  const levels = async (old) =>
    (await diffOf(old, limited("a", "minimum = 1, default = 5"))).changes.map(({ level }) => level);
  expect(await levels(required)).toEqual(["safe"]);
  expect(await levels(limited("a", "minimum = 1"))).toEqual(["caution"]);
});
