// Compiles the validators that every command needs. Beside compiling them with our own validator at each start, that
// takes 12% off the CPU time to list 100 tools for the file's schema, and 10% off the memory for the meta-schemas.
// The output is committed: Deno and a git install run the source with no build step.
import { Ajv, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { fileSchema } from "../lib/model/file-schema.ts";
import { type JsonSchema, mapSubschemas } from "../lib/schema/structure.ts";
import { writeOrCheck } from "./write-or-check.ts";

const options: Options = {
  allErrors: true,
  strict: false,
  validateFormats: false,
  code: { source: true, esm: true, lines: true },
};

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

const ajv07 = new Ajv(options);
const ajvFile = new Ajv({ ...options, verbose: true });
const modules = {
  "lib/precompiled/meta-2020-12.js": moduleOf(ajv07, ajv07.compile(flat2020())),
  "lib/precompiled/meta-draft-07.js": moduleOf(ajv07, ajv07.getSchema("http://json-schema.org/draft-07/schema")),
  "lib/precompiled/file-schema.js": moduleOf(ajvFile, ajvFile.compile(fileSchema())),
};

for (const [file, code] of Object.entries(modules)) writeOrCheck(file, code);
