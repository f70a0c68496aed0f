import { stringify } from "smol-toml";

const object = (properties, more) => ({ type: "object", properties, ...more });
const [TEXT, INTEGER, BOOLEAN] = [{ type: "string" }, { type: "integer" }, { type: "boolean" }];
const PAGE = object({ size: { ...INTEGER, default: 10 } });
const SELF = { $ref: "#/properties/v" };
const NODE = { $ref: "#/properties/v/$defs/node" };
/** A validator that enters both branches at every level would never finish with `nested`. */
const EXPRESSION = { oneOf: ["and", "or"].map((op) => object({ op: { const: op }, of: SELF }, { required: ["op"] })) };
const LATE_TAGS = { anyOf: ["ab", "xy"].map((ops) => object({ of: SELF, op: { enum: [...ops] } })) };
const nested = (leaf) => '{"op":"or","of":'.repeat(50) + leaf + "}".repeat(50);
const tagged = (kind, size) => object({ kind: { const: kind }, size: { ...INTEGER, default: size } });

/** The schema of an argument, its JSON text (empty for none), and what a method sees, where that differs. */
export const DECODED = [
  [INTEGER, "1.0", "1"],
  [INTEGER, "1e3", "1000"],
  [INTEGER, "9223372036854775807"],
  [{}, "[9007199254740993]"],
  [object({ id: { const: 1e18 } }, { required: ["id"] }), '{"id":1000000000000000000}'],
  [{ enum: [-1, 1, 2] }, "2.0", "2"],
  [{ enum: [0.5, 1] }, "0.5"],
  [{ anyOf: [{ const: 1 }, BOOLEAN] }, "true"],
  [{ anyOf: [INTEGER, { type: "number" }, TEXT] }, "0.5"],
  [{ anyOf: [object({ a: TEXT }), object({ a: { type: "null" } })] }, '{"a":null}'],
  // The default shows which variant was chosen.
  [{ anyOf: [tagged("a", 1), tagged("b", 2)] }, '{"kind":"b"}', '{"kind":"b","size":2}'],
  [{ anyOf: [object({ a: TEXT }), object({ b: TEXT, ...PAGE.properties })] }, '{"b":""}', '{"b":"","size":10}'],
  [{ type: "array", prefixItems: [INTEGER, TEXT], items: false, minItems: 2 }, '[1,"1"]'],
  [{ anyOf: [TEXT, { type: "array", items: SELF }] }, '["a",[["b"],[]]]'],
  [{ type: "array", items: SELF }, "[[],[[]]]"],
  [object({ id: TEXT }), '{"ID":1}'],
  [object({ "": TEXT, "-": TEXT, "a,omitzero": TEXT, "`": TEXT }), '{"":"1","-":"2","`":"3"}'],
  [{ type: "array", items: TEXT, default: ["a"] }, "", '["a"]'],
  [{ type: ["array", "null"], items: TEXT }, "[]"],
  [{ type: ["string", "null"], default: null }, "", "null"],
  [{ type: ["string", "null"], default: "a" }, "null"],
  [{ ...INTEGER, default: 5 }, "0"],
  [{ const: "a", default: "a" }, "", '"a"'],
  [{ ...PAGE, default: {} }, "", '{"size":10}'],
  [{ anyOf: [PAGE, { type: "null" }] }, "{}", '{"size":10}'],
  [{ type: "array", items: PAGE }, '[{},{"size":1}]', '[{"size":10},{"size":1}]'],
  [{ ...NODE, $defs: { node: object({ next: { ...NODE, default: {} } }) } }, "{}", '{"next":{}}'],
  [EXPRESSION, nested('{"op":"or"}')],
  [LATE_TAGS, `${'{"of":'.repeat(50)}{}${',"op":"y"}'.repeat(50)}`],
  [{ ...TEXT, nullable: true }, "null"],
  [object({ enum: { ...TEXT, nullable: true } }), '{"enum":null}'],
  [{ type: "number", multipleOf: 0.01 }, "0.07"],
  [{ ...TEXT, pattern: "^\\p{L}+$" }, '"é"'],
  [{ ...TEXT, pattern: "^(?!b)" }, '"a"'],
  [{ ...TEXT, pattern: "^[\\u0061-\\u007a]+$" }, '"a"'],
];

export const REFUSED = [
  [INTEGER, "true"],
  [INTEGER, '"1"'],
  [INTEGER, "9223372036854775808"],
  [{ enum: [0, 1] }, "false"],
  [{ type: "number", multipleOf: 0.01 }, "0.075"],
  [{ ...TEXT, pattern: "^a$" }, '"a\\n"'],
  [{ ...TEXT, pattern: "^(a+)+$" }, `"${"a".repeat(100)}!"`],
  [{ ...TEXT, pattern: "^(?!b)" }, '"b"'],
  [{ ...TEXT, pattern: "^(?!b)a$" }, '"a\\n"'],
  [{ ...TEXT, pattern: "^(?!b)(a+)+$" }, `"${"a".repeat(100)}!"`],
  [{ ...TEXT, format: "date" }, '"2026-02-30"'],
  [EXPRESSION, nested('{"op":"xor"}')],
  [{}, "[".repeat(70) + "]".repeat(70)],
];

/** What gofmt rewrites in a comment, or `go vet` objects to. */
const COMMENTS = [
  "One.\n\nA Heading\n\nTwo.",
  "One.\n\n#   Marked\n\nTwo.",
  "A list:\n  - one\n  * two\n\n1. first\n2) second\n\n\tcode {\n}",
  "One.\n\n[link]: https://example.com\n\nSee [link].",
  "``quoted'' and ```fenced```",
  "One.\n+build linux\ngo:build linux\n//go:build linux\nline a.go:1",
  `${"word ".repeat(14)}+build linux`,
];

/** A file with those comments, and with names that Go's tools or the generated package have a use for. */
export function hazards() {
  const names = ["read_byte", "MarshalJSON", "unread_rune", "format", "seek", "user_id", "userID"];
  const long = "k".repeat(70);
  const tool = names.map((name, index) => {
    const description = COMMENTS[index];
    const properties = { additionalProperties: TEXT, [long]: { enum: [long, "", "<", ">", "1"], deprecated: true } };
    const input_schema = object(properties, { description, deprecated: true });
    return { name, description, category: description, aliases: [`${name}_old`], feature_gate: long, input_schema };
  });
  return stringify({
    schema_version: "v2",
    server: { handlers: false },
    categories: Object.fromEntries(COMMENTS.map((description) => [description, { description }])),
    schemas: Object.fromEntries(["options", "optional", "definition"].map((name) => [name, object({ a: TEXT })])),
    tool,
    prompt: [{ name: "greet", description: "Greet.", text: "Hello." }],
    resource: [{ name: "motto", uri: "text://motto", description: "The motto.", text: "Go on." }],
  });
}
