import { expect, test } from "bun:test";
import { withNamedKeysOnly } from "../../lib/generate/targets/named-keys.ts";
import { unnamedKeysFinder } from "../../lib/schema/unnamed-keys.ts";
import { compileValidator } from "../../lib/schema/validator.ts";
import { SEED } from "../support/cli.ts";
import { samples } from "../support/typed-schemas.ts";

/** The value with one more key, in each of its objects in turn. */
function strays(value) {
  if (typeof value !== "object" || value === null) return [];
  const within = Object.entries(value).flatMap(([key, item]) =>
    strays(item).map((other) => (Array.isArray(value) ? value.with(Number(key), other) : { ...value, [key]: other })),
  );
  return Array.isArray(value) ? within : [{ ...value, stray: 1 }, ...within];
}

test("the schema that other languages validate with refuses the keys that serve refuses, and no others", async () => {
  let refused = 0;
  for (const { schema, values } of samples(SEED, 200)) {
    const [validate, withNames] = await Promise.all(
      [schema, withNamedKeysOnly(schema)].map((each) => compileValidator(each)),
    );
    const findUnnamed = unnamedKeysFinder(schema);
    for (const value of [...values, ...values.flatMap(strays)].filter((each) => validate(each).length === 0)) {
      const isRefused = typeof value === "object" && value !== null && findUnnamed(value).length > 0;
      if (isRefused) refused++;
      expect([schema, value, withNames(value).length > 0]).toEqual([schema, value, isRefused]);
    }
  }
  expect(refused).toBeGreaterThan(100);
});

const keyed = (...names) => ({ properties: Object.fromEntries(names.map((name) => [name, {}])) });
const PATTERNS = { patternProperties: { "^a": keyed("x"), "^b": keyed("y"), "^c": true } };

test.each([
  [PATTERNS, { a1: { x: 1 }, b1: { y: 1 }, c1: { z: 1 }, d: { z: 1 } }],
  [
    { ...PATTERNS, additionalProperties: keyed("z") },
    { a1: { x: 1 }, d: { z: 1 } },
  ],
  [
    { ...PATTERNS, properties: { all: keyed("z") } },
    { a1: { x: 1 }, all: { z: 1 } },
  ],
  [{ patternProperties: { ".*": { items: keyed("x") } } }, { a: [{ x: 1 }] }],
])("and does so under patternProperties: %#", (schema, value) => {
  const [validate, findUnnamed] = [compileValidator(withNamedKeysOnly(schema)), unnamedKeysFinder(schema)];
  const values = [value, ...strays(value)];
  const refused = values.filter((each) => findUnnamed(each).length > 0);
  expect(refused).not.toBeEmpty();
  expect(values.filter((each) => validate(each).length > 0)).toEqual(refused);
});
