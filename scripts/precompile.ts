// Compiles the validators that every command needs. Beside compiling them with our own validator at each start, that
// takes 12% off the CPU time to list 100 tools for the file's schema, and 10% off the memory for the meta-schemas.
// The output is committed: Deno and a git install run the source with no build step.
import { _, Ajv, type CodeKeywordDefinition, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { mapValues } from "../lib/base/json.ts";
import { fileSchema } from "../lib/model/file-schema.ts";
import { type JsonSchema, mapSubschemas } from "../lib/schema/structure.ts";
import { writeOrCheck } from "./write-or-check.ts";

const options: Options = {
  allErrors: true,
  strict: false,
  validateFormats: false,
  code: { source: true, esm: true, lines: true },
};

/** ajv asks a value for each property that its schema names. A subschema or a tool has few of its sixty, so this asks the value. */
const PRESENT_PROPERTIES: CodeKeywordDefinition = {
  keyword: "properties",
  type: "object",
  schemaType: "object",
  before: "patternProperties",
  code(keyword) {
    const { gen, data, schema } = keyword;
    const isValid = gen.let("valid", true);
    gen.forIn("key", data, (key) => {
      gen.if(_`${data}[${key}] === undefined`);
      for (const name of Object.keys(schema)) {
        const holds = gen.name("valid");
        gen.elseIf(_`${key} === ${name}`);
        keyword.subschema({ keyword: "properties", schemaProp: name, dataProp: name }, holds);
        gen.assign(isValid, _`${isValid} && ${holds}`);
      }
      gen.endIf();
    });
    keyword.ok(isValid);
  },
};

function compiler(more?: Options): Ajv {
  return new Ajv({ ...options, ...more }).removeKeyword("properties").addKeyword(PRESENT_PROPERTIES);
}

function moduleOf(ajv: Ajv, validate: ValidateFunction | undefined): string {
  const imports = new Map<string, string>();
  // ajv writes require() for its helpers even in ES module output.
  const code = standalone
    .default(ajv, validate)
    .replace(/require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g, (_call, helper: string) => {
      imports.set(helper, `import ${helper}Module from "ajv/dist/runtime/${helper}.js";`);
      return `(${helper}Module.default ?? ${helper}Module)`;
    });
  const body = code
    .replace('"use strict";', "")
    .replace("export const validate =", "export const check =")
    .replace(/export default \w+;/, "");
  return ["// Written by scripts/precompile.ts. Do not edit; run `make gen`.", ...imports.values(), body].join("\n");
}

/**
 * The 2020-12 meta-schema is seven vocabularies joined by dynamic references, which makes eight calls for each
 * subschema. Their keywords do not overlap, so one schema with all of them accepts the same.
 */
function flat2020(): JsonSchema {
  const ajv = new Ajv2020();
  const partAt = (path: string): JsonSchema =>
    ajv.getSchema(`https://json-schema.org/draft/2020-12/${path}`)?.schema as JsonSchema;
  const root = partAt("schema");
  const parts = [root, ...(root.allOf as { $ref: string }[]).map(({ $ref }) => partAt($ref))];
  const joined = (keyword: string): object => Object.assign({}, ...parts.map((part) => part[keyword]));
  return mapSubschemas({ type: root.type, properties: joined("properties"), $defs: joined("$defs") }, (schema) => {
    if ("$dynamicRef" in schema) return { $ref: "#" };
    return typeof schema.$ref === "string" ? { ...schema, $ref: schema.$ref.replace(/^[^#]*/, "") } : schema;
  });
}

/** Each key at the top gets a function of its own, so that a start loads only the code for the keys that its file has. */
function inParts({ properties, ...rest }: JsonSchema): JsonSchema {
  const $defs = properties as JsonSchema;
  return { ...rest, $defs, properties: mapValues($defs, (_shape, key) => ({ $ref: `#/$defs/${key}` })) };
}

const ajv07 = compiler();
const ajvFile = compiler({ verbose: true, inlineRefs: false });
const modules = {
  "lib/precompiled/meta-2020-12.js": moduleOf(ajv07, ajv07.compile(flat2020())),
  "lib/precompiled/meta-draft-07.js": moduleOf(ajv07, ajv07.getSchema("http://json-schema.org/draft-07/schema")),
  "lib/precompiled/file-schema.js": moduleOf(ajvFile, ajvFile.compile(inParts(fileSchema()))),
};

for (const [file, code] of Object.entries(modules)) writeOrCheck(file, code);
