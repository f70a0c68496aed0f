import { expect, test } from "bun:test";
import { Toolset, tool, validate } from "../../lib/index.ts";

// Nothing here is timed: done the exponential or quadratic way, none of these would ever end.
const SELF = { $ref: "#/$defs/x" };
const nested = (depth, leaf, wrap) => Array.from({ length: depth }).reduce(wrap, leaf);
const call = (x, value, $defs = {}) => {
  const inputSchema = { type: "object", properties: { x: SELF }, $defs: { x, ...$defs } };
  return Toolset.local([tool({ name: "t", inputSchema }, () => "ran")]).call("t", { x: value });
};
const issuesOf = (...given) =>
  call(...given).then(
    () => [],
    (error) => error.issues ?? Promise.reject(error),
  );

test.each(["anyOf", "oneOf"])("a recursive %s is decided and explained 60 deep", async (union) => {
  const tagged = (op) => ({ type: "object", properties: { arg: SELF, op: { const: op } }, required: ["op", "arg"] });
  const untagged = (op) => ({ type: "object", properties: { arg: SELF, op: { pattern: op }, n: { default: 1 } } });
  for (const branch of [tagged, untagged]) {
    const schema = { [union]: [...["neg", "abs", "sqrt"].map(branch), { type: "number" }] };
    const around = (leaf) => nested(60, leaf, (arg) => ({ op: "sqrt", arg }));
    expect(await issuesOf(schema, around(1))).toEqual([]);
    expect(await issuesOf(schema, around("x"))).toEqual([
      { path: `x${".arg".repeat(60)}`, message: 'must be an object, or a number; got "x"' },
    ]);
  }
});

test("defaults, repair and unevaluatedProperties stay quick under a recursive allOf", async () => {
  const part = () => ({ properties: { next: { ...SELF }, n: { type: "integer", default: 1 } } });
  const schema = { allOf: [part(), part(), part()], unevaluatedProperties: false };
  expect(
    await issuesOf(
      schema,
      nested(60, { n: "2" }, (next) => ({ next })),
    ),
  ).toEqual([]);
});

test("definitions that each use the next one twice cost no more than their number", async () => {
  const next = (at) => ({ $ref: `#/$defs/${at + 1}` });
  const $defs = { ...Array.from({ length: 40 }, (_, at) => ({ anyOf: [next(at), next(at)] })), 40: { type: "string" } };
  expect(await issuesOf(next(-1), 1, $defs)).toEqual([{ path: "x", message: "must be a string; got 1" }]);
});

test("a million wrong items are refused with the first few faults", async () => {
  const issues = await issuesOf({ maxItems: 10, items: { type: "string" } }, Array(1e6).fill(0));
  expect(issues).toHaveLength(100);
  expect(issues[0].message).toStartWith("must not have more than 10 items; got [0,0,");
  expect(issues[1]).toEqual({ path: "x[0]", message: "must be a string; got 0" });
});

test("uniqueItems at every level reads each item once", async () => {
  const many = Array.from({ length: 50_000 }, (_, n) => ({ n }));
  expect(
    await issuesOf(
      { uniqueItems: true, items: SELF },
      nested(60, many, (inner) => [inner, 0]),
    ),
  ).toEqual([]);
});

test("JSON in a string is held to the limit on depth", async () => {
  const issues = await issuesOf({ type: "array", items: SELF }, `${"[".repeat(2000)}${"]".repeat(2000)}`);
  expect(issues).toEqual([{ path: "x", message: "is nested deeper than the limit of 64 levels" }]);
});

test("a huge key is cut short in each path", async () => {
  const issues = await validate({ additionalProperties: { items: false } }, { ["k".repeat(1e6)]: Array(200).fill(0) });
  expect(JSON.stringify(issues).length).toBeLessThan(50_000);
});

test("an enum of many objects costs no more for each item than one of strings (slow)", async () => {
  const member = (id) => ({ id, tags: [`${id}`.repeat(id % 40)] });
  const schema = { items: { enum: [null, "7", ...Array.from({ length: 20_000 }, (_, id) => member(id))] } };
  const reordered = (id) => ({ tags: member(id).tags, id });
  const items = Array.from({ length: 100_000 }, (_, at) => reordered(19_999 - (at % 40)));
  expect(await validate(schema, [...items, null, "7"])).toEqual([]);
  const wrong = [{ id: 7 }, { ...member(39), id: "39" }, { ...member(7), more: 1 }, [member(7)], 7];
  expect((await validate(schema, wrong)).map(({ path }) => path)).toEqual(["[0]", "[1]", "[2]", "[3]", "[4]"]);
});
