import { expect, test } from "bun:test";
import { validate } from "../../lib/index.ts";
import { withoutValue } from "../../lib/schema/issues.ts";
import { compileValidator } from "../../lib/schema/validator.ts";

const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const TEXT = { type: "string" };
const NULL = { type: "null" };
const object = (properties, more) => ({ type: "object", properties, required: Object.keys(properties), ...more });
const said = async (schema, value) => (await validate(schema, value)).map(({ path, message }) => `${path}: ${message}`);

test.each([
  ["a union at the root", { anyOf: [TEXT, NULL] }, null, 123],
  ["a large multiple of a fraction", { multipleOf: 0.01 }, 20000000.01, 20000000.011],
  ["a near multiple", { multipleOf: 1 }, 1e300, 1.00000001],
  ["a tiny step", { multipleOf: 1e-30 }, 3e-30, 3.5e-30],
  [
    "a keyword beside $ref in draft-07",
    { $schema: DRAFT_07, $ref: "#/definitions/a", maxLength: 1, definitions: { a: TEXT } },
    "ab",
    1,
  ],
  ["a keyword beside $ref in 2020-12", { $ref: "#/$defs/a", maxLength: 1, $defs: { a: TEXT } }, "a", "ab"],
  [
    "$dynamicRef",
    {
      $id: "https://example.com/words",
      $ref: "list",
      $defs: {
        word: { $dynamicAnchor: "item", ...TEXT },
        list: { $id: "list", items: { $dynamicRef: "#item" }, $defs: { any: { $dynamicAnchor: "item" } } },
      },
    },
    ["a"],
    [1],
  ],
  [
    "unevaluatedProperties with else",
    { if: object({ a: { const: 1 } }), else: { properties: { b: TEXT } }, unevaluatedProperties: false },
    { b: "x" },
    { a: 2, b: "x" },
  ],
  ["unevaluatedItems with contains", { contains: TEXT, unevaluatedItems: NULL }, [null, "a"], [1, "a"]],
  ["contains beside a tuple", { prefixItems: [true], contains: TEXT, maxContains: 1 }, [1, "a"], []],
  [
    "a relative $id",
    {
      $ref: "a/b.json",
      $defs: { x: NULL, b: { $id: "a/b.json", $ref: "c.json#/$defs/x" }, c: { $id: "a/c.json", $defs: { x: TEXT } } },
    },
    "a",
    null,
  ],
  ["a name that objects inherit", { required: ["constructor"] }, { constructor: 1 }, {}],
  ["an object with a key named toString", { enum: [{ toString: 1 }] }, { toString: 1 }, { toString: 2 }],
  ["nullable", { ...TEXT, nullable: true }, null, 1],
  [
    "long items that differ deep inside",
    { uniqueItems: true },
    [[["a".repeat(99)]], [["b".repeat(99)]]],
    [[["a".repeat(99)]], [["a".repeat(99)]]],
  ],
])("%s gets the right verdicts", async (_name, schema, good, bad) => {
  expect(await validate(schema, good)).toEqual([]);
  expect(await validate(schema, bad)).not.toEqual([]);
});

const shape = (kind, more) => object({ kind: { const: kind }, ...more });
const SHAPES = {
  oneOf: [shape("circle", { r: { type: "number" } }), shape("box", { size: object({ w: { type: "number" } }) })],
};

test.each([
  [{ anyOf: [TEXT, NULL] }, 123, ["x: must be a string, or null; got 123"]],
  [{ anyOf: [object({ a: object({ b: TEXT }) }), NULL] }, { a: { b: 1 } }, ["x.a.b: must be a string; got 1"]],
  [
    { anyOf: [{ anyOf: [{ items: { items: TEXT }, type: "array" }, TEXT] }, NULL] },
    [[1]],
    ["x[0][0]: must be a string; got 1"],
  ],
  [SHAPES, { kind: "box", size: { w: "2" } }, ['x.size.w: must be a number; got "2"']],
  [SHAPES, { kind: "line" }, ['x.kind: must be "circle", or "box"; got "line"']],
  [SHAPES, { r: 1 }, ["x.kind: is required"]],
  [
    { anyOf: [object({ a: TEXT }), object({ b: object({ c: TEXT }) })] },
    { b: { c: 1 } },
    ["x.b.c: must be a string; got 1"],
  ],
  [{ anyOf: [{ required: ["a"] }, { required: ["b"] }] }, {}, ["x: a is required, or b is required; got {}"]],
  [{ oneOf: [TEXT, { minLength: 1 }] }, "a", ["x: matches several oneOf branches; it must match one"]],
  [{ allOf: [object({ a: TEXT })], unevaluatedProperties: false }, { a: 1 }, ["x.a: must be a string; got 1"]],
])("a refusal names the path and cause in the nearest branch: %#", async (schema, x, lines) => {
  expect(await said({ properties: { x: schema } }, { x })).toEqual(lines);
});

test("a fault has its keyword, and can be worded without the value", async () => {
  const [fault] = compileValidator({ anyOf: [{ maxLength: 2 }, { pattern: "^a" }] })("secret");
  expect(fault).toMatchObject({ keyword: "anyOf", got: "secret" });
  expect(JSON.stringify(withoutValue(fault))).not.toContain("secret");
});

test("what is not understood of a source's schema refuses nothing, and the rest is still enforced", async () => {
  const dangling = { $ref: "#/nowhere" };
  const properties = {
    a: { type: "number", minimum: 0, exclusiveMinimum: true },
    b: { not: dangling },
    c: { oneOf: [dangling, TEXT] },
    d: { pattern: "\\A[a-z]+\\z" },
    e: { pattern: "(?i)a" },
    f: { $ref: "#/properties/f" },
    g: { pattern: "^a$" },
  };
  const check = compileValidator({ properties }, { isRemote: true });
  expect(check({ a: 1, b: 1, c: "c", d: "abc", e: "A", f: 1, g: "a" })).toEqual([]);
  expect(check({ a: -1, g: "b" }).map(({ keyword }) => keyword)).toEqual(["minimum", "pattern"]);
  expect(() => compileValidator({ properties })).toThrow();
});
