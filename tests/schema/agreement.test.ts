import { expect, test } from "bun:test";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { ACCEPTOR_PRELUDE, acceptorSource } from "../../lib/build/acceptors.ts";
import { schemaFaults } from "../../lib/schema/meta.ts";
import { compileValidator } from "../../lib/schema/validator.ts";
import { SEED } from "../support/cli.ts";

// Where ajv departs from the spec, the right verdicts are in verdicts.test.ts, and no schema here goes: unevaluated*,
// $dynamicRef, keywords beside $ref in draft-07, a fractional multipleOf, and `contains` beside a tuple.
const RUNS = Number(process.env.RUNS ?? 150);
const key = fc.constantFrom("a", "b", "c");
const count = fc.nat(3);
const scalar = fc.constantFrom(null, true, false, 0, 1, 2, -1, 1.5, "", "a", "ab", "b", "😀", "2024-02-29");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { noNullPrototype: true }),
  ),
}));
const VALUES = JSON.parse(JSON.stringify(fc.sample(value, { seed: SEED, numRuns: 150 })));
const type = fc.constantFrom("null", "boolean", "integer", "number", "string", "array", "object");

function schemas(isDraft07) {
  const { schema } = fc.letrec((tie) => {
    const some = fc.array(tie("schema"), { minLength: 1, maxLength: 3 });
    const inner = fc.oneof(
      { weight: 4, arbitrary: tie("schema") },
      { weight: 1, arbitrary: fc.constant({ $ref: "#" }) },
    );
    const names = fc.uniqueArray(key, { maxLength: 2 });
    const one = (settings) =>
      Object.entries(settings).map(([name, setting]) => setting.map((each) => ({ [name]: each })));
    const plain = one({
      type: fc.oneof(type, fc.uniqueArray(type, { minLength: 1, maxLength: 3 })),
      const: value,
      enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 }),
      ...Object.fromEntries(
        ["Length", "Items", "Properties"].flatMap((noun) => [
          [`min${noun}`, count],
          [`max${noun}`, count],
        ]),
      ),
      ...{ minimum: count, maximum: count, exclusiveMinimum: count, exclusiveMaximum: count },
      multipleOf: fc.constantFrom(1, 2),
      pattern: fc.constantFrom("^a", "b$", "^.$"),
      format: fc.constantFrom("date", "int32", "unheard-of"),
      uniqueItems: fc.boolean(),
      required: names,
      [isDraft07 ? "dependencies" : "dependentRequired"]: fc.dictionary(key, names),
    });
    const tagged = fc.record({ properties: fc.record({ a: fc.record({ const: scalar }), b: inner }) });
    const nested = one({
      properties: fc.dictionary(key, inner),
      patternProperties: fc.dictionary(fc.constantFrom("^a", "[bc]"), inner),
      additionalProperties: inner,
      propertyNames: tie("schema"),
      [isDraft07 ? "dependencies" : "dependentSchemas"]: fc.dictionary(key, tie("schema")),
      items: inner,
      allOf: some,
      anyOf: fc.oneof(some, fc.array(tagged, { minLength: 1, maxLength: 3 })),
      oneOf: fc.oneof(some, fc.array(tagged, { minLength: 1, maxLength: 3 })),
      not: tie("schema"),
    });
    const grouped = [
      // biome-ignore lint/suspicious/noThenProperty: it is the keyword
      fc.record({ if: tie("schema"), then: tie("schema"), else: tie("schema") }),
      fc.record(isDraft07 ? { items: some, additionalItems: inner } : { prefixItems: some, items: inner }),
    ];
    const contains = fc.record({ type: fc.constant("array"), contains: tie("schema"), minItems: fc.constant(1) });
    const merged = (parts) =>
      fc.array(fc.oneof(...parts), { minLength: 1, maxLength: 3 }).map((all) => Object.assign({}, ...all));
    return {
      schema: fc.oneof(
        { maxDepth: 3 },
        merged(plain),
        fc.boolean(),
        merged([...nested, ...grouped]),
        merged([...plain, ...nested]),
        contains,
      ),
    };
  });
  const dialect = isDraft07 ? { $schema: "http://json-schema.org/draft-07/schema#" } : {};
  return schema.map((root) => JSON.parse(JSON.stringify({ ...dialect, allOf: [root] })));
}

test.each([
  ["2020-12", Ajv2020],
  ["draft-07", Ajv],
])("in %s the verdict is ajv's, and a refusal always names a keyword", async (dialect, Reference) => {
  const ajv = new Reference({
    strict: false,
    logger: false,
    validateSchema: false,
    unicodeRegExp: true,
    allErrors: true,
  });
  // Its tracking of evaluated properties throws on some of these schemas.
  ajv.opts.unevaluated = false;
  ajv.addFormat("date", /^\d{4}-\d\d-\d\d$/).addFormat("int32", { type: "number", validate: Number.isInteger });
  const property = fc.asyncProperty(schemas(dialect === "draft-07"), async (schema) => {
    expect(schemaFaults(schema)).toEqual([]);
    const [ours, theirs] = [compileValidator(schema), ajv.compile(schema)];
    const wrong = VALUES.filter((each) => {
      const faults = ours(each);
      return (faults.length === 0) !== theirs(each) || faults.some((fault) => !fault.keyword || !fault.expected);
    });
    expect(wrong).toEqual([]);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test.each(["2020-12", "draft-07"])("in %s, what a schema compiled ahead accepts is valid (slow)", async (dialect) => {
  let accepted = 0;
  const property = fc.asyncProperty(schemas(dialect === "draft-07"), async (schema) => {
    const accepts = new Function(`${ACCEPTOR_PRELUDE} return ${acceptorSource(schema) ?? "() => false"}`)();
    const [validate, values] = [compileValidator(schema), VALUES.filter(accepts)];
    accepted += values.length;
    expect(values.filter((each) => validate(each).length > 0)).toEqual([]);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS * 10 });
  expect(accepted).toBeGreaterThan(RUNS * 100);
});
