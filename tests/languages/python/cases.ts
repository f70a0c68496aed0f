import { stringify } from "smol-toml";

const object = (properties, more) => ({ type: "object", properties, ...more });
const [TEXT, INTEGER, BOOLEAN] = [{ type: "string" }, { type: "integer" }, { type: "boolean" }];
const PAGE = object({ size: { ...INTEGER, default: 10 } });
const NODE = { $ref: "#/properties/v/$defs/node" };
const asNode = (node) => ({ ...NODE, $defs: { node } });
const SELF = { $ref: "#/properties/v" };

/** The schema of an argument, its JSON text (empty for none), and what a method sees, where that differs. */
export const DECODED = [
  [INTEGER, "1.0", "1"],
  [INTEGER, "1e20", "100000000000000000000"],
  [INTEGER, "123456789012345678901234567890"],
  [{ type: "number" }, "9007199254740993"],
  [{ enum: [1, 2] }, "2.0", "2"],
  [{ anyOf: [{ const: 1 }, BOOLEAN] }, "true"],
  [{ anyOf: [object({ a: { const: true } }), object({ a: INTEGER })] }, '{"a": 1}'],
  [{ anyOf: [object({ a: INTEGER }), object({ a: TEXT })] }, '{"a": "1"}'],
  [{ anyOf: [object({ a: TEXT }), object({ a: { type: "null" } })] }, '{"a": null}'],
  [{ type: "array", prefixItems: [INTEGER, TEXT], items: false, minItems: 2 }, '[1.0, "1"]', '[1, "1"]'],
  [{ type: "array", prefixItems: [{ const: "a" }, { const: "b" }], items: false }, '["a"]'],
  [{ anyOf: [TEXT, { type: "array", items: SELF }] }, '["a", [["b"], []]]'],
  [object({ maxItems: INTEGER }), '{"max_items": "undeclared"}'],
  [object({ maxItems: INTEGER }), '{"maxItems": 1, "max_items": "undeclared"}'],
  [object({ _id: TEXT, id: INTEGER }), '{"_id": "a", "id": 1, "model_dump": 2, "__class__": 3}'],
  [{ type: "array", items: TEXT, default: ["a"] }, "", '["a"]'],
  [{ type: ["string", "null"], default: null }, "", "null"],
  [{ type: ["string", "null"], default: "a" }, "null"],
  [{ ...PAGE, default: {} }, "", '{"size": 10}'],
  [{ anyOf: [PAGE, { type: "null" }] }, "{}", '{"size": 10}'],
  [{ type: "array", items: PAGE }, '[{}, {"size": 1}]', '[{"size": 10}, {"size": 1}]'],
  [asNode(object({ next: { ...NODE, default: {} } })), "{}", '{"next": {}}'],
  [asNode(object({ all: { type: "array", items: NODE, default: [{}] } })), "{}", '{"all": [{}]}'],
  [{ ...TEXT, nullable: true }, "null"],
  [{ type: "number", multipleOf: 0.01 }, "0.07"],
  [{ ...TEXT, pattern: "^\\p{L}+$" }, '"a"'],
  [{ ...TEXT, pattern: "^(?!b)" }, '"a"'],
];

export const REFUSED = [
  [INTEGER, "true"],
  [INTEGER, '"1"'],
  [BOOLEAN, "1"],
  [{ enum: [0, 1] }, "false"],
  [{ type: "number", multipleOf: 0.01 }, "0.075"],
  [{ ...TEXT, pattern: "^a$" }, '"a\\n"'],
  [{ ...TEXT, pattern: "^(a+)+$" }, `"${"a".repeat(100)}!"`],
  [{ ...TEXT, pattern: "^(?!b)" }, '"b"'],
  [{ ...TEXT, format: "date" }, '"2026-02-30"'],
];

export const NO_METHODS = stringify({
  schema_version: "v2",
  tool: [{ name: "list", command: ["ls"] }],
  prompt: [
    { name: "review", description: "Review a note.", text: "Review {id}.", arguments: { id: { required: true } } },
  ],
  resource: [{ name: "note", description: "A note.", uri: "notes://{id}", text: "Note {id}." }],
});

/** A file whose names take each kind of line across the width at which ruff breaks it. */
export function longNames() {
  const tool = Array.from({ length: 21 }, (_, index) => {
    const name = `n${"o".repeat(index * 3)}`;
    const item = object({ a: TEXT });
    const schema = object({
      [name]: item,
      [`${name}B`]: { type: ["array", "null"], items: { anyOf: [item, INTEGER] } },
      c: { type: "object", additionalProperties: item, default: { [name]: { a: name } } },
      d: { enum: [name, "日本語".repeat(index), 1, 0.5], default: name },
      e: { ...TEXT, default: `${name} ${name}`, description: `"${name}" `.repeat(index) },
      f: { type: "array", prefixItems: [item, { const: name }], items: false, minItems: 2 },
    });
    const outputs = [{ type: ["array", "null"], items: item }, { anyOf: [item, TEXT] }, { const: name + name }];
    return { name, category: name, input_schema: schema, output_schema: outputs[index % 3] };
  });
  return stringify({ tool });
}
