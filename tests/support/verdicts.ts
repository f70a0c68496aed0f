import { expect } from "bun:test";
import { compileValidator } from "../../lib/schema/validator.ts";

// Schemas that validators of other languages read in their own ways. Generated code must give the verdicts of `serve`.

const object = (properties, more) => ({ type: "object", properties, ...more });
const [TEXT, INTEGER] = [{ type: "string" }, { type: "integer" }];
const SELF = { $ref: "#/properties/v" };

/** A pattern, and texts to try it on. */
const PATTERNS = [
  ["^\\d+$", "12", "١٢"],
  ["^\\w+$", "a_", "é"],
  ["^\\s$", " ", "\u00a0", "\ufeff", "\u0085", "\v"],
  ["^\\S$", "\u00a0", "a", "😀"],
  ["^.$", "\r", "\u2028", "😀", "\n"],
  ["\\bé", "aé", "é"],
  ["a\\B", "ab", "aé"],
  ["^(?!b)a\\b", "aé", "ab"],
  ["^[^]$", "\n"],
  ["[]", "a"],
  ["^[\\w-.]+$", "a-.", ","],
  ["^[^\\W_]$", "a", "_"],
  ["^[[a]$", "["],
  ["^[a&&b~~]$", "&", "~", "c"],
  ["^a{]$", "a{]"],
  ["^\\<\\_\\-\\/\\>.+$", "<_-/>😀"],
  ["^(x)?(?<n>a)\\k<n>0$", "aa0", "ab0"],
  ["^(?=.*\\p{Lu}).+$", "É", "é"],
  ["^[\\p{L}\\d^-]+$", "é1^-", "١"],
  ["^[^\\p{L}\\s]$", "1", "é", "\ufeff"],
  ["^\\p{L}{1,300}$", "é", "é\n"],
  ["^\\p{Script=Greek}\\p{Emoji_Presentation}$", "α😀", "a😀"],
  ["^\\u{1F600}\\uD83D\\uDE00$", "😀😀"],
  ["^[^\\uD800-\\uDFFF]+$", "a😀"],
  ["^(?!b)a$", "a", "a\n"],
  ["^\\cJ\\0[\\b]$", "\n\0\b"],
  ["^([a-z]{1,63}\\.){1,127}$", "a.b.", "a"],
];

const keyed = (pattern) => ({ type: "object", patternProperties: { [pattern]: INTEGER }, additionalProperties: false });
/** Deep enough that a cost which doubles at each level would never end. */
const chain = (member, last) => Array.from({ length: 40 }).reduce((child) => ({ child, ...member }), last);
const recursive = (...members) => ({ anyOf: members.map((x) => object({ child: SELF, x }, { required: ["x"] })) });

const FORMATS = [
  ["date-time", "2024-02-29T10:00:00Z", "2026-01-31T23:59:59.5+01:00", "2026-02-29T10:00:00Z", "2026-01-31T10:00:00"],
  ["date-time", "tomorrow", "2026-04-31T10:00:00Z", "2026-01-31T10:00:00Z\n"],
  ["time", "10:00:00Z", "24:00:00Z", "noon"],
  ["duration", "P1Y2M3DT4H", "PT5M", "P2W", "P", "PT", "an hour"],
  ["uri", "https://example.com/a?b=c#d", "http://[::1]:80/", "no scheme", "/a/path"],
  ["email", "ada@example.com", "@", "ada at example.com"],
  ["hostname", "a.example.com", "a b", "-a.example.com"],
  ["json-pointer", "/a/~0", "a", "/~2"],
];

const CASES = [
  ...FORMATS.map(([format, ...texts]) => [{ ...TEXT, format }, ...texts]),
  ...PATTERNS.map(([pattern, ...texts]) => [{ ...TEXT, pattern }, ...texts]),
  [keyed("^\\p{L}+$"), { é: 1 }, { é: "a" }, { 1: 1 }],
  [keyed("^\\d+$"), { 1: 1 }, { "١": 1 }, { "1\n": 1 }],
  ...["iri", "idn-email", "period", "semver"].map((format) => [{ ...TEXT, format }, "no such thing"]),
  [{ ...TEXT, format: "regex" }, "\\p{L}", "(?<n>a)(?=b)"],
  [object({ a: TEXT }, { dependencies: { a: ["b"] } }), { a: "x" }, { a: "x", b: 1 }],
  [recursive({ const: "a" }, { const: "b" }), chain({ x: "b" }, { x: "a" }), chain({ x: "b" }, { x: "c" })],
  [recursive(TEXT, INTEGER), chain({ x: 1 }, { x: "a" }), chain({ x: 1 }, { x: null })],
  [recursive(...[TEXT, INTEGER].map((items) => ({ type: "array", items }))), chain({ x: [1] }, { x: [] })],
];

/** Defaults that break their schemas, which is only a warning. */
const BAD_DEFAULTS = [
  { ...INTEGER, default: "10" },
  { enum: ["a", "b"], default: "" },
  { type: "array", items: TEXT, default: [1] },
  { ...object({ a: TEXT }, { required: ["a"] }), default: {} },
];

const schemas = [...BAD_DEFAULTS, ...CASES.map(([schema]) => schema)];

/** Tools whose methods are to return their arguments. */
export const VERDICT_TOOLS = schemas.map((v, index) => ({
  name: `verdict${index}`,
  input_schema: JSON.stringify(object({ v })),
  output_schema: object({ v: {} }),
}));

/** `callEach` takes `[name, arguments]` pairs as JSON, and gives each call's output, or else the text of its error. */
export async function expectVerdictsOfServe(callEach) {
  const rows = BAD_DEFAULTS.map((schema) => ({ schema, args: {}, outcome: { v: schema.default } }));
  for (const [schema, ...values] of CASES) {
    const validate = compileValidator(object({ v: schema }));
    const outcomeOf = (args) => (validate(args).length === 0 ? args : "refused");
    rows.push(...values.map((v) => ({ schema, args: { v }, outcome: outcomeOf({ v }) })));
  }
  const calls = rows.map(({ schema, args }) => [`verdict${schemas.indexOf(schema)}`, args]);
  const outcomes = (await callEach(JSON.stringify(calls))).map((each) =>
    /invalid arguments for/i.test(each) ? "refused" : each,
  );
  expect(rows.map((row, index) => ({ ...row, outcome: outcomes[index] }))).toEqual(rows);
}
