import { stringify } from "smol-toml";
import { VERDICT_TOOLS } from "../../support/verdicts.ts";

const object = (properties, more) => ({ type: "object", properties, ...more });
const closed = (properties, more) => object(properties, { additionalProperties: false, ...more });
const [TEXT, INTEGER, BOOLEAN] = [{ type: "string" }, { type: "integer" }, { type: "boolean" }];
const PAGE = object({ size: { ...INTEGER, default: 10 } });
const NODE = { $ref: "#/properties/v/$defs/node" };
const asNode = (node) => ({ ...NODE, $defs: { node } });
const SELF = { $ref: "#/properties/v" };
const LIST = { type: "array" };
const tagged = (kind, properties) => object({ kind, ...properties }, { required: ["kind"] });
const TAGGED_CHAIN = { oneOf: ["a", "b"].map((kind) => tagged({ const: kind }, { child: SELF })) };
const UNTAGGED_CHAIN = { anyOf: [TEXT, INTEGER].map((x) => object({ child: SELF, x }, { required: ["x"] })) };
/** Deep enough that a cost which doubles at each level would never end. */
const chain = (member, last) => `${'{"child":'.repeat(50)}{${last}}${`,${member}}`.repeat(50)}`;

/** The schema of an argument, its JSON text (empty for none), and what a method sees, where that differs. */
export const DECODED = [
  [INTEGER, "1.0", "1"],
  [INTEGER, "-9223372036854775808"],
  [{ ...INTEGER, minimum: 0 }, "18446744073709551615"],
  [{ enum: [1, 2] }, "2.0", "2"],
  [{ anyOf: [closed({ a: TEXT }), LIST] }, '["a"]'],
  [{ anyOf: [object({ a: closed({ b: TEXT }) }), object({ a: LIST })] }, '{"a":["b"]}'],
  [{ anyOf: [{ enum: ["a", "b"] }, { type: "object" }] }, '{"a":null}'],
  [{ anyOf: [object({ a: TEXT }), object({ a: { type: "null" } })] }, '{"a":null}'],
  [{ anyOf: [object({ a: { type: ["string", "null"] } }, { required: ["a"] }), object({ b: TEXT })] }, "{}"],
  [{ oneOf: [tagged({ const: "a" }), closed({ kind: { const: "b" } }, { required: ["kind"] })] }, '{"kind":"b"}'],
  [
    { oneOf: [tagged({ enum: ["a", "b"] }), tagged({ const: "c" }, { next: SELF })] },
    '{"kind":"c","next":{"kind":"b"}}',
  ],
  [{ oneOf: [tagged({ const: true }, { a: TEXT }), tagged({ const: false }, { a: INTEGER })] }, '{"a":1,"kind":false}'],
  [{ ...LIST, prefixItems: [INTEGER, TEXT], items: false, minItems: 2 }, '[1.0,"1"]', '[1,"1"]'],
  [{ ...LIST, prefixItems: [TEXT], items: false, minItems: 1 }, '["a"]'],
  [{ type: ["array", "null"], prefixItems: [SELF], items: false, minItems: 1 }, "[[null]]"],
  [{ ...LIST, items: SELF }, "[[],[[]]]"],
  [{ anyOf: [TEXT, { ...LIST, items: SELF }] }, '["a",[["b"],[]]]'],
  [object({ maxItems: INTEGER, extra: TEXT }), '{"extra":"a","maxItems":1,"max_items":"undeclared"}'],
  [{ ...LIST, items: TEXT, default: ["a"] }, "", '["a"]'],
  [{ type: ["string", "null"], default: null }, "", "null"],
  [{ type: ["string", "null"], default: "a" }, "null"],
  [{ type: "number", default: 1 }, "", "1"],
  [{ ...PAGE, default: {} }, "", '{"size":10}'],
  [{ anyOf: [PAGE, TEXT] }, "{}", '{"size":10}'],
  [{ anyOf: [PAGE, { type: "null" }] }, "{}", '{"size":10}'],
  [{ anyOf: [PAGE, closed({ a: TEXT })] }, "{}", '{"size":10}'],
  [{ anyOf: [object({ next: { ...SELF, default: {} } }), TEXT] }, '{"next":"a"}'],
  [{ ...LIST, items: PAGE }, '[{},{"size":1}]', '[{"size":10},{"size":1}]'],
  [asNode(object({ next: { ...NODE, default: {} } })), "{}", '{"next":{}}'],
  [asNode(object({ all: { type: "array", items: NODE, default: [{}] } })), "{}", '{"all":[{}]}'],
  [TAGGED_CHAIN, chain('"kind":"b"', '"kind":"a"')],
  [UNTAGGED_CHAIN, chain('"x":1', '"x":"a"')],
  [{ ...TEXT, nullable: true }, "null"],
  [{ type: "number", multipleOf: 0.01 }, "0.07"],
  [{ ...TEXT, pattern: "^\\p{L}+$" }, '"é"'],
  [{ ...TEXT, pattern: "^(?!b)" }, '"a"'],
];

export const REFUSED = [
  [INTEGER, "true"],
  [INTEGER, '"1"'],
  [INTEGER, "1e20"],
  [BOOLEAN, "1"],
  [TAGGED_CHAIN, chain('"kind":"b"', '"kind":"c"')],
  [UNTAGGED_CHAIN, chain('"x":1', '"x":null')],
  [{ enum: [0, 1] }, "false"],
  [{ type: "number", multipleOf: 0.01 }, "0.075"],
  [{ ...TEXT, pattern: "^a$" }, '"a\\n"'],
  [{ ...TEXT, pattern: "^(a+)+$" }, `"${"a".repeat(100)}!"`],
  [{ ...TEXT, pattern: "^(?!b)" }, '"b"'],
  [{ ...TEXT, format: "date" }, '"2026-02-30"'],
  [{ ...LIST, items: TEXT }, JSON.stringify(Array(1000).fill(0))],
  [closed({ a: TEXT }), JSON.stringify({ ["k".repeat(100_000)]: 0 })],
];

export function casesFile() {
  const tool = [...DECODED, ...REFUSED].map(([v], index) => ({
    name: `t${index}`,
    input_schema: JSON.stringify(object({ v })),
    output_schema: { type: "object" },
  }));
  const dialects = ["http://json-schema.org/draft-07/schema#", "https://example.com/dialect"].map(($schema, index) => ({
    name: `dialect${index}`,
    input_schema: { $schema, ...object({ v: TEXT }) },
    output_schema: { type: "object" },
  }));
  return stringify({
    schema_version: "v2",
    server: { unknown_arguments: "keep" },
    tool: [...tool, ...dialects, ...VERDICT_TOOLS],
  });
}

/** A file whose names take each kind of line across the width at which rustfmt breaks it. */
export function longNames() {
  const tool = Array.from({ length: 64 }, (_, index) => {
    const name = `n${"o".repeat(index)}`;
    const item = object({ a: TEXT });
    const schemas = [
      { [`${name}B`]: { type: ["array", "null"], items: { anyOf: [item, INTEGER] } } },
      { c: { type: "object", additionalProperties: item, default: { [name]: {} } } },
      { d: { enum: [name, "日本語".repeat(index / 4)], default: name } },
      { e: { ...TEXT, default: name } },
      { f: { ...LIST, prefixItems: [item, { const: name }], items: false, minItems: 2 } },
    ];
    const outputs = [{ type: ["array", "null"], items: item }, { anyOf: [item, TEXT] }, undefined];
    return { name, category: name, input_schema: object(Object.assign(...schemas)), output_schema: outputs[index % 3] };
  });
  return stringify({ schema_version: "v2", tool });
}
