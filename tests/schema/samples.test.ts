import { expect, test } from "bun:test";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { z } from "zod";
import { argumentsFor } from "../../lib/project/generated-calls/arguments.ts";
import { STRING_FORMATS } from "../../lib/schema/formats.ts";
import { simplerThan } from "../../lib/schema/samples/shrink.ts";
import { SEED } from "../support/cli.ts";

const callsOf = (input_schema, more = {}, seed = SEED) =>
  argumentsFor({ name: "a", input_schema, ...more }, {}, 25, seed).calls;
const holding = (v, more = {}) => ({ type: "object", required: ["v"], properties: { v }, ...more });
const valuesOf = (v) => callsOf(holding(v)).map((call) => call.v);

const TEXT = { type: "string" };
const SCHEMAS = [
  ...Object.keys(STRING_FORMATS).map((format) => holding({ ...TEXT, format })),
  ...[z.email(), z.uuid(), z.iso.datetime(), z.ipv6()].map((v) => z.toJSONSchema(z.object({ v }))),
  holding({ ...TEXT, pattern: "^[A-Z]{3}-\\d{4}$" }),
  holding({ ...TEXT, pattern: "^(?!0)[\\u4e00-\\u9fff0]+$", minLength: 20 }),
  holding({ type: "number", exclusiveMinimum: 0.1, exclusiveMaximum: 0.2 }),
  holding({ type: "integer", minimum: 1000, multipleOf: 7 }),
  holding({ type: "array", items: { type: "integer" }, minItems: 3, uniqueItems: true }),
  holding({ type: "array", items: TEXT, minItems: 30, uniqueItems: true }),
  holding({ type: "array", prefixItems: [TEXT, { const: 2 }], items: false, minItems: 2 }),
  holding({ type: "array", contains: { const: "x" } }),
  holding({ type: "object", patternProperties: { "^x-": TEXT }, additionalProperties: false, minProperties: 1 }),
  holding({ allOf: [{ ...TEXT, minLength: 3 }, { maxLength: 4 }], not: { const: "aaa" } }),
  holding({ oneOf: [holding({ const: 1 }), holding({ const: 2 })] }),
  holding({ $ref: "#/$defs/tree" }, { $defs: { tree: holding({ type: "array", items: { $ref: "#/$defs/tree" } }) } }),
  { type: "object", properties: { a: TEXT, b: TEXT }, oneOf: [{ required: ["a"] }, { required: ["b"] }] },
  { type: "object", properties: { a: TEXT, b: TEXT }, required: ["a"], dependentRequired: { a: ["b"] } },
  { ...holding({ type: "boolean" }), if: holding({ const: true }), else: { required: ["why"] } },
];

test("each kind of schema gets calls, and ajv accepts every one", () => {
  const ajv = addFormats(new Ajv({ strict: false }));
  for (const schema of SCHEMAS) {
    const calls = callsOf(schema);
    const accepts = ajv.compile(schema);
    expect([schema, calls.length > 0, calls.filter((call) => !accepts(call))]).toEqual([schema, true, []]);
  }
});

test("edge values come first", () => {
  expect(valuesOf({ type: "integer", minimum: -5, exclusiveMaximum: 90 }).slice(0, 6)).toEqual([1, 0, -1, -5, -4, 89]);
  expect(valuesOf({ ...TEXT, maxLength: 30 })).toEqual(expect.arrayContaining(["", " ", "a".repeat(30)]));
  expect(valuesOf({ type: ["array", "null"], items: TEXT }).slice(0, 3)).toEqual([["a"], null, []]);
});

test("a tool with many arguments still sees each one's edges", () => {
  const names = Array.from({ length: 20 }, (_, index) => `p${index}`);
  const calls = callsOf({ type: "object", properties: Object.fromEntries(names.map((name) => [name, TEXT])) });
  for (const name of names)
    expect(calls.map((call) => call[name])).toEqual(expect.arrayContaining([undefined, "", "a".repeat(1000)]));
});

test("an example is varied, and helps where nothing else fits", () => {
  const schema = holding({ ...TEXT, pattern: "^(\\w{4})\\1$" });
  schema.properties.n = { type: "integer" };
  expect(callsOf(schema)).toEqual([]);
  expect(callsOf(schema, { examples: [{ arguments: { v: "abcdabcd" } }] })).toContainEqual({ v: "abcdabcd", n: 0 });
});

test("a schema without end gives no calls", () => {
  expect(callsOf(holding({ $ref: "#" }))).toEqual([]);
});

test("a seed stands for the same calls everywhere", () => {
  expect(callsOf(holding({ type: "integer" }), {}, 7).slice(-3)).toEqual([{ v: 8460 }, { v: 8060 }, { v: 7920 }]);
});

test("shrinking ends at the least value that still fails", () => {
  const fails = ({ list = [] }) => list.some(({ n, text }) => n > 1234 && text?.includes("%"));
  let value = { other: true, list: [{ n: 1 }, { n: 2 ** 53 - 1, text: "é 100% sure", more: [0.25] }] };
  for (let next = value; next; next = [...simplerThan(value)].find(fails)) value = next;
  expect(value).toEqual({ list: [{ n: 1235, text: "%" }] });
});
