import { expect, test } from "bun:test";
import { join } from "node:path";
import { defaultsFiller } from "../../lib/schema/fill-defaults.ts";
import { mapSubschemas } from "../../lib/schema/structure.ts";
import { compileValidator } from "../../lib/schema/validator.ts";
import { project, REPO, SEED, toolTable, typeCheck } from "../support/cli.ts";
import { samples } from "../support/typed-schemas.ts";

const RUNS = Number(process.env.RUNS ?? 40);
const json = JSON.stringify;

/** Generates a tool for each schema, and compiles one line for each claim in one run of tsc. Gives the false claims. */
async function falseClaims(inputs, claims) {
  const p = project(
    inputs.map((input, index) => toolTable(`t${index}`, `input_schema = '''${json(input)}'''`)).join(""),
  );
  expect(await p.toolkit("gen", "--write")).toMatchObject({ code: 0 });
  const head = `import type { ToolArgs } from "./generated/types.js"; import type { InferArguments, InferResult } from ${json(join(REPO, "lib/schema/infer.ts"))};`;
  const lines = claims.map(({ type, value, isLiteral }, index) => {
    const code = isLiteral ? json(value) : `null! as ${json(value)}`;
    return `export const v${index}: ${type} = ${code};`;
  });
  p.write("claims.mts", [`${head} export type Used = [InferArguments<0>, InferResult<0>];`, ...lines].join("\n"));
  const flags = ["--allowImportingTsExtensions", "--skipLibCheck", "--target", "esnext", "--types", "node"];
  const { out } = await typeCheck(p.dir, ...flags, "--typeRoots", join(REPO, "node_modules/@types"), "claims.mts");
  const errors = out.split("\n").filter((line) => /^\S/.test(line));
  expect(errors.filter((line) => !/^claims\.mts\((?!1,).*TS2(322|353|559|739|740|741|820)/.test(line))).toEqual([]);
  const refused = new Set(errors.map((line) => Number(line.match(/\((\d+),/)[1]) - 2));
  return claims.filter((claim, index) => refused.has(index) === claim.isValid).map(json);
}

/** Gives each string and number a default, which a valid value then gets. */
function withDefaults(root) {
  const defaults = { string: "a", number: 1 };
  return mapSubschemas(root, (schema) =>
    schema.type in defaults && !schema.enum ? { ...schema, default: defaults[schema.type] } : schema,
  );
}

test("a type takes every valid value, and refuses a missing key or a wrong type (slow)", async () => {
  const inputs = [];
  const claims = [];
  for (const isExact of [false, true]) {
    for (const { schema, values } of samples(SEED, RUNS, { isExact })) {
      const input = isExact ? schema : withDefaults(schema);
      const validate = compileValidator(input);
      const fill = defaultsFiller(input);
      const type = `ToolArgs<"t${inputs.push(input) - 1}">`;
      for (const value of values) {
        const isValid = validate(value).length === 0;
        const filled = fill(value);
        if (isValid) claims.push({ type: `InferResult<${json(input)}>`, value, isValid });
        // A default may break a rule of another part, such as a closed object.
        if (isValid && validate(filled).length > 0) continue;
        if (isValid) claims.push({ type: `InferArguments<${json(input)}>`, value: filled, isValid });
        if (isValid || isExact) claims.push({ type, value: filled, isValid, input });
      }
    }
  }
  expect(claims.filter((claim) => claim.isValid).length).toBeGreaterThan(RUNS * 10);
  expect(claims.filter((claim) => !claim.isValid).length).toBeGreaterThan(RUNS);
  expect((await falseClaims(inputs, claims)).sort((a, b) => a.length - b.length).slice(0, 3)).toEqual([]);
});

const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const text = { type: "string" };
const named = { properties: { name: text }, required: ["name"] };

/** A schema, literals that its types take, and literals that they refuse. */
const CASES = [
  [
    { $schema: DRAFT_07, properties: { a: text, b: { $ref: "#/properties/a", type: "number" } } },
    [{ b: "" }],
    [{ b: 1 }],
  ],
  [
    { properties: { a: { type: ["array", "null"], items: text }, b: { $ref: "#/properties/a", items: {} } } },
    [{ b: null }, { b: ["x"] }],
    [{ b: [1] }, { b: "x" }],
  ],
  [
    { properties: { a: { type: "object", allOf: [named, { patternProperties: { "^x": {} } }] } } },
    [{ a: { name: "n", x1: 1 } }],
    [{ a: { x1: 1 } }],
  ],
  [
    { properties: { a: text, b: text }, anyOf: [{ required: ["a"] }, { required: ["b"] }] },
    [{ a: "" }, { b: "" }],
    [{}, { a: "", typo: 1 }],
  ],
  [{ properties: { a: text }, required: ["b"] }, [{ b: 1 }], [{ a: "" }]],
  [{ properties: { a: text }, unevaluatedProperties: text }, [{ a: "", more: "" }], [{ a: 1 }]],
  [{ properties: { a: { type: "string", nullable: true } } }, [{ a: null }], [{ a: 1 }]],
  [
    { properties: { a: { type: "array", prefixItems: [{ type: "number" }], items: text } } },
    [{ a: [1, "x"] }],
    [{ a: 1 }],
  ],
  [{ properties: { a: { $ref: "#/$defs/named/properties/name" } }, $defs: { named } }, [{ a: "" }], [{ a: 1 }]],
  [{ properties: { a: { $ref: "#" }, b: text } }, [{ a: { a: { b: "" } } }], [{ a: { a: { b: 1 } } }]],
];

/** `tool()` infers no more than `unknown` for these. */
const GENERATED_CASES = [
  [
    {
      properties: {
        a: { type: ["array", "null"], prefixItems: [{ type: "array", items: { $ref: "#/properties/a" } }] },
      },
    },
    [{ a: [[[[null]]]] }],
    [{ a: [[1]] }],
  ],
  [
    { properties: { a: named } },
    [{ a: "text" }, { a: null }, { a: [1] }, { a: { name: "" } }],
    [{ a: {} }, { a: { name: 1 } }],
  ],
  [
    { properties: { a: text }, if: { required: ["a"] }, else: { properties: { b: text } } },
    [{ b: "" }],
    [{ typo: "" }],
  ],
  [{ properties: { a: text }, dependentRequired: { a: ["b"] } }, [{ a: "", b: 1 }], [{ typo: "" }]],
  [{ $schema: DRAFT_07, properties: { a: { type: "array", prefixItems: [text] } } }, [{ a: [1] }], [{ a: 1 }]],
];

test("literals pass with the keys that any part of a schema declares, and with no others", async () => {
  const cases = [...CASES, ...GENERATED_CASES];
  const inputs = cases.map(([schema]) => ({ type: "object", ...schema }));
  const claims = cases.flatMap(([, taken, refused], index) => {
    const inferred = index < CASES.length ? ["InferArguments", "InferResult"] : [];
    return [`ToolArgs<"t${index}">`, ...inferred.map((name) => `${name}<${json(inputs[index])}>`)].flatMap((type) =>
      [...taken, ...refused].map((value) => ({ type, value, isValid: taken.includes(value), isLiteral: true })),
    );
  });
  expect(await falseClaims(inputs, claims)).toEqual([]);
});

test("a property that another member requires is never undefined (slow)", async () => {
  const [has, needs, notes] = [
    { properties: { a: text } },
    { required: ["a"] },
    { properties: { a: {} }, required: ["a"] },
  ];
  const ref = (name) => ({ $ref: `#/$defs/${name}` });
  const splits = [
    { allOf: [has, needs] },
    { allOf: [needs, has] },
    { ...has, allOf: [needs] },
    { ...needs, allOf: [has] },
    { allOf: [has, notes] },
    { allOf: [{ allOf: [has] }, { allOf: [needs] }] },
    { allOf: [ref("has"), ref("needs")] },
    { allOf: [ref("has"), ref("notes")] },
    { ...ref("has"), ...needs },
    { ...has, anyOf: [needs, { required: ["a", "b"] }] },
  ];
  const inputs = splits.map((split) => ({ type: "object", ...split, $defs: { has, needs, notes } }));
  const nested = {
    type: "object",
    allOf: [has, needs].map((x) => ({ properties: { x: { type: "object", ...x } }, required: ["x"] })),
  };
  const types = [
    ...inputs.map((_input, index) => `ToolArgs<"t${index}">["a"]`),
    `ToolArgs<"t${inputs.length}">["x"]["a"]`,
    `InferArguments<${json(inputs[0])}>["a"]`,
  ];
  const claims = types.map((type) => ({
    type: `([${type}] extends [string] ? ${type} : never)`,
    value: "a",
    isValid: true,
    isLiteral: true,
  }));
  expect(await falseClaims([...inputs, nested], claims)).toEqual([]);
});
