import type { Registry } from "../../../file/registry.ts";
import { fieldSchemas } from "../../../file/views.ts";
import { Identifiers } from "../../identifiers.ts";
import { typesOfRegistry } from "../tool-types.ts";
import { resultWithoutType, type Signature } from "./client-file.ts";
import { RESERVED_TYPE_NAMES } from "./prelude.ts";
import type { Importer } from "./references.ts";
import { SchemaTypes } from "./schema-types.ts";
import { PRIVATE_NAMES, type Rename, serverTypes, YIELDING_NAMES } from "./server-types.ts";
import { body, docComment, memberName, toolComment } from "./syntax.ts";

/** The blocks of `types.ts` and of any module that it needs, and what the other files must know of its names. */
interface TypesFile {
  files: Record<string, string[]>;
  rename: Rename;
  signatures: Signature[];
}

export function typesFile(registry: Registry, importOf: Importer, from: (module: string) => string): TypesFile {
  const identifiers = new Identifiers(RESERVED_TYPE_NAMES);
  const types = new SchemaTypes(identifiers);
  const { model, schemas, tools } = typesOfRegistry(registry);
  for (const schema of schemas) types.declare(schema);
  const entries = tools.map(({ tool, ...declared }) => {
    const args = types.declare(declared.args);
    const described = declared.output ? types.declare(declared.output) : "unknown";
    // With pick, the schema says nothing of what the handler returns.
    const output = tool.handler !== undefined && tool.pick !== undefined ? "unknown" : described;
    return { tool, members: `args: ${args}; output: ${output}` };
  });
  const fields = fieldSchemas(registry).map(
    ([key, schema]) =>
      `${docComment(schema.description)}${memberName(key)}?: ${types.declare(model.declare(schema, [key, "Field"]))};`,
  );
  // Our own types are named last, so that the user's keep their names.
  const names = new Map(YIELDING_NAMES.map((name) => [name, identifiers.claim(name)]));
  const signatures = tools.map(({ tool, output }) => ({
    tool,
    input: types.declare(model.declare(tool.input_schema, [tool.name, "Input"])),
    output: output && types.declare(output),
  }));
  const byName = new Map(signatures.map((signature) => [signature.tool.name, signature]));
  const members = entries.map(({ tool, members }) => {
    const calls = [...new Set(tool.calls)].flatMap((name) => byName.get(name) ?? []).map(calledMember);
    return `${toolComment(tool)}${memberName(tool.name)}: { ${members}${calls.length > 0 ? `; calls: { ${calls.join("; ")} }` : ""} };`;
  });
  const tables = [
    `export interface ToolTypes ${body(members)}`,
    `/** The custom keys of a tool. */\nexport interface ToolMetadata ${body(fields)}`,
  ];
  const [theirs, ours] = [[...types.declarations, ...tables], serverTypes(registry, importOf)];
  const rename: Rename = (name) => names.get(name) ?? name;
  const taken = YIELDING_NAMES.filter((name) => rename(name) !== name);
  if (taken.length === 0) return { files: { "types.ts": [...theirs, ...ours] }, rename, signatures };

  // A module's own declarations hide those of its `export *`, so in a module of their own our types need no change.
  const aliases = taken.filter((name) => !PRIVATE_NAMES.includes(name)).map((name) => `${name} as ${rename(name)}`);
  const files = {
    "types.ts": [
      ...theirs,
      `export * ${from("server_types")}\nexport type { ${aliases.join(", ")} } ${from("server_types")}`,
    ],
    "server_types.ts": [`import type { ToolMetadata, ToolTypes } ${from("types")}`, ...ours],
  };
  return { files, rename, signatures };
}

function calledMember({ tool, input, output }: Signature): string {
  return `${memberName(tool.name)}: { input: ${input}; result: ${output ?? resultWithoutType(tool)} }`;
}
