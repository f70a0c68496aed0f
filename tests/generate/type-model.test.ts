import { expect, test } from "bun:test";
import { isObject } from "../../lib/base/json.ts";
import { TypeModel } from "../../lib/schema/types/from-schema.ts";
import { NominalTypes } from "../../lib/schema/types/nominal.ts";
import { holds } from "../../lib/schema/types/reach.ts";
import { compileValidator } from "../../lib/schema/validator.ts";
import { SEED } from "../support/cli.ts";
import { samples } from "../support/typed-schemas.ts";

const text = { type: "string" };
const record = (properties, more = {}) => ({ type: "object", properties, ...more });

/** What a strict decoder of a nominal type would say. */
function takes(type, value) {
  switch (type.kind) {
    case "any":
    case "never":
      return type.kind === "any";
    case "null":
      return value === null;
    case "integer":
      return Number.isInteger(value) && !(value < type.minimum);
    case "constant":
      return value === type.value;
    case "enum":
      return type.values.includes(value);
    case "nullable":
      return value === null || takes(type.type, value);
    case "alias":
      return takes(type.type, value);
    case "named":
      return takes(type.target.definition, value);
    case "list":
      return Array.isArray(value) && value.every((item) => takes(type.item, item));
    case "tuple":
      return (
        Array.isArray(value) &&
        value.length >= type.minItems &&
        value.every((item, index) => takes(type.leading[index] ?? type.rest, item))
      );
    case "map":
      return isObject(value) && Object.values(value).every((item) => takes(type.value, item));
    case "union":
      return type.variants.some(
        (each) => (each.tags?.includes(value?.[type.discriminator]) ?? true) && takes(each.type, value),
      );
    case "record":
      return (
        isObject(value) &&
        type.fields.every((field) => field.isOptional || field.key in value) &&
        Object.entries(value).every(([key, item]) =>
          takes((type.fields.find((field) => field.key === key) ?? type.others).type, item),
        )
      );
    default:
      return typeof value === type.kind;
  }
}

function show(type) {
  if (type.kind === "named") return type.target.name.join(".");
  if (type.kind === "record")
    return `{${type.fields.map(({ key, isOptional, type }) => `${key}${isOptional ? "?" : ""}: ${show(type)}`).join(", ")}}`;
  if (type.kind === "union")
    return `${type.discriminator ?? "union"}(${type.variants.map((each) => show(each.type)).join(" | ")})`;
  if (type.kind === "enum" || type.kind === "constant") return JSON.stringify(type.values ?? type.value);
  const inner = type.type ?? type.item ?? type.value;
  return inner ? `${type.kind}<${show(inner)}>` : type.kind;
}

function nominal(schema) {
  const types = new NominalTypes();
  types.of(new TypeModel().declare(schema, ["T"]));
  return types;
}

const shown = ({ named }) => named.map((each) => `${each.name.join(".")} = ${show(each.definition)}`);

test("a nominal type takes every valid value, and refuses most others (slow)", async () => {
  const counts = { valid: 0, invalid: 0, refused: 0 };
  for (const { schema, values } of samples(SEED, Number(process.env.RUNS ?? 200))) {
    const validate = compileValidator(schema);
    const type = new NominalTypes().of(new TypeModel().declare(schema, ["T"]));
    for (const value of values) {
      const isValid = validate(value).length === 0;
      if (isValid && !takes(type, value)) throw new Error(`Refused: ${JSON.stringify({ value, schema })}`);
      counts[isValid ? "valid" : "invalid"]++;
      if (!takes(type, value)) counts.refused++;
    }
  }
  expect(counts.valid).toBeGreaterThan(200);
  expect(counts.refused).toBeGreaterThan(counts.invalid / 2);
});

test("records, enums and unions are named after their place, and optional is not nullable", () => {
  const tagged = (kind, more) => record({ kind: { const: kind }, ...more }, { required: ["kind"] });
  const schema = record(
    {
      order: { anyOf: [{ const: "new" }, { enum: ["old", null] }] },
      since: { type: ["string", "null"] },
      rows: { type: "array", items: record({ id: text }) },
      labels: { type: "object", additionalProperties: text },
      target: { oneOf: [tagged("note", { id: text }), tagged("all")] },
      untyped: { properties: { id: text } },
    },
    { required: ["since"] },
  );
  expect(shown(nominal(schema))).toEqual([
    "T = {order?: nullable<T.order>, since: nullable<string>, rows?: list<T.rows.item>, labels?: map<string>, target?: T.target, untyped?: any}",
    'T.order = ["new","old"]',
    "T.rows.item = {id?: string}",
    "T.target = kind(T.target.note | T.target.all)",
    'T.target.note = {kind: "note", id?: string}',
    'T.target.all = {kind: "all"}',
  ]);
});

test("intersections become records", () => {
  const $defs = { base: record({ id: { type: "number" } }, { required: ["id"] }) };
  const schema = { $ref: "#/$defs/base", $defs, properties: { id: { type: "integer" }, a: text, b: text } };
  const either = { anyOf: [{ required: ["a"] }, { required: ["b"] }] };
  expect(shown(nominal({ ...schema, ...either }))).toEqual(["T = {id: integer, a?: string, b?: string}"]);
});

test("a long tagged union stays a union, and unions that multiply become one record", () => {
  const times = (length, make) => Array.from({ length }, (_, index) => make(index));
  const oneOf = times(2500, (tag) => record({ tag: { const: tag } }, { required: ["tag"] }));
  expect(nominal({ type: "object", oneOf }).named[0].definition.discriminator).toBe("tag");
  const allOf = times(20, (index) => ({ anyOf: [{ required: [`a${index}`] }, { required: [`b${index}`] }] }));
  expect(nominal({ type: "object", allOf }).named[0].definition.fields).toHaveLength(40);
});

test("an integer has an inclusive minimum", () => {
  const { type } = new TypeModel().declare({ type: "integer", exclusiveMinimum: 0 }, ["T"]);
  expect(type).toEqual({ kind: "integer", minimum: 1 });
});

test("only a member that holds its owner by value needs a box", () => {
  const [node] = nominal(
    record({ next: { $ref: "#" }, children: { type: "array", items: { $ref: "#" } }, id: text }),
  ).named;
  const holding = (options) => node.definition.fields.map((field) => holds(field.type, node, options));
  expect(holding({ byValue: true })).toEqual([true, false, false]);
  expect(holding()).toEqual([true, true, false]);
});

test("copies of a shared schema are one type, with a second only where defaults make a key present", () => {
  const names = new Map();
  const shared = (name, schema) => names.set(schema, name) && schema;
  const note = () => shared("note", record({ text: { ...text, default: "" } }, { required: ["text"] }));
  const page = () => shared("page", record({ size: { type: "integer", default: 5 } }));
  const tree = () => shared("tree", record({ parent: { $ref: "#/$defs/tree" } }));
  const user = () =>
    record({ note: note(), page: page(), tree: { $ref: "#/$defs/tree" } }, { $defs: { tree: tree() } });
  const model = new TypeModel((schema) => names.get(schema));
  const types = new NominalTypes();
  types.of(model.declare(shared("tree", { $ref: "#/$defs/tree", $defs: { tree: tree() } }), ["tree"]));
  types.of(model.declare(user(), ["Output"]));
  types.of(model.declare(user(), ["Args"], { fillsDefaults: true }));
  expect(shown(types)).toEqual([
    "tree = {parent?: tree}",
    "Output = {note?: note, page?: page, tree?: tree}",
    "note = {text: string}",
    "page = {size?: integer}",
    "Args = {note?: note, page?: page.with defaults, tree?: tree}",
    "page.with defaults = {size: integer}",
  ]);
});
