// Compiles the validators that every command needs, so that none of them loads ajv to start.
// The output is committed: Deno and a git install run the source with no build step.
import { readFileSync, writeFileSync } from "node:fs";
import { Ajv, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { fileSchema } from "../lib/registry/file-schema.ts";

const options: Options = {
  allErrors: true,
  strict: false,
  validateFormats: false,
  ownProperties: true,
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
  return ["// Written by scripts/precompile.ts. Do not edit; run `make precompile`.", ...imports.values(), body].join(
    "\n",
  );
}

const ajv2020 = new Ajv2020(options);
const ajv07 = new Ajv(options);
const ajvFile = new Ajv({ ...options, verbose: true });
const modules = {
  "lib/schema/meta-2020-12.precompiled.js": moduleOf(
    ajv2020,
    ajv2020.getSchema("https://json-schema.org/draft/2020-12/schema"),
  ),
  "lib/schema/meta-draft-07.precompiled.js": moduleOf(ajv07, ajv07.getSchema("http://json-schema.org/draft-07/schema")),
  "lib/registry/file-schema.precompiled.js": moduleOf(ajvFile, ajvFile.compile(fileSchema())),
};

for (const [file, code] of Object.entries(modules)) {
  if (!process.argv.includes("--check")) writeFileSync(file, code);
  else if (readFileSync(file, "utf8") !== code) {
    console.error(`${file} is stale. Run: make precompile`);
    process.exitCode = 1;
  }
}
