import { join } from "node:path";
import { groupBy, mapValues } from "../../../base/json.ts";
import type { Group, Registry } from "../../../file/registry.ts";
import { areInterleaved, categoriesOf, groupsOfKind, sortedByName, writtenSchemas } from "../../../file/views.ts";
import { isListed } from "../../../model/calls.ts";
import { SCHEMA_VERSION, type ToolDef } from "../../../model/definition.ts";
import { type Reference, referencesOf } from "../../../model/references.ts";
import { type GeneratedFile, sourceText } from "../../generated-file.ts";
import { camelCase, Identifiers, snakeCase } from "../../identifiers.ts";
import { SIGNATURES } from "../../signatures.ts";
import { clientBlocks } from "./client-file.ts";
import { type Importer, importer, loader } from "./references.ts";
import type { Rename } from "./server-types.ts";
import { Expression, isIdentifier, literal, objectKey, RESERVED_WORDS, stringLiteral } from "./syntax.ts";
import { typesFile } from "./types-file.ts";

interface Context {
  registry: Registry;
  /** The statement that ties a file to the format of types.ts. */
  version: string;
  importOf: Importer;
  rename: Rename;
  /** The end of an import statement for a sibling file. */
  from(module: string): string;
  schemaFunction(name: string): string;
}

export function generate(registry: Registry, dir: string): GeneratedFile[] {
  const schemaFunction = new Identifiers([...RESERVED_WORDS, "SCHEMA_VERSION", "JsonSchema", "SchemaVersion"]).claimAll(
    writtenSchemas(registry).map(([name]) => name),
    (name) => (isIdentifier(name) ? name : snakeCase(name)),
  );
  const from = (module: string): string => `from "./${module}.${registry.targets.importExtension}";`;
  const version = `export const SCHEMA_VERSION: SchemaVersion = "${SCHEMA_VERSION}";`;
  const importOf = importer(registry, dir);
  const { files: typeFiles, rename, signatures } = typesFile(registry, importOf, from);
  const target = { registry, version, importOf, rename, from, schemaFunction };
  const files = {
    "tools.ts": toolBlocks(target),
    "presets.ts": presetBlocks(target),
    "output_schemas.ts": schemaBlocks(target),
    ...typeFiles,
    "handlers.ts": handlerBlocks(target),
    "client.ts": [
      `import type * as types ${from("types")}`,
      ...clientBlocks(signatures.filter(({ tool }) => isListed(tool))),
    ],
  };
  return Object.entries(files).map(([name, blocks]) => ({ path: join(dir, name), text: sourceText(blocks) }));
}

function toolBlocks({ registry, from, version, rename, schemaFunction }: Context): string[] {
  const { tools, server, sources, metadata } = registry;
  const categories = categoriesOf(tools);
  const functionOf = new Identifiers(["allTools"]).claimAll(categories.keys(), (name) => `${camelCase(name)}Tools`);
  let usesSchemas = false;
  const withExpressions = (tool: ToolDef): object => {
    if (!tool.metadata && (tool.input_schema_name ?? tool.output_schema_name) === undefined) return tool;
    const shared = (["input_schema", "output_schema"] as const).flatMap((key) => {
      const name = tool[`${key}_name`];
      return name !== undefined && tool[key] ? [[key, new Expression(`schemas.${schemaFunction(name)}()`)]] : [];
    });
    usesSchemas ||= shared.length > 0;
    // A field's schema may leave its objects open, which a plain literal would not pass.
    const hasObjects = JSON.stringify(tool.metadata ?? {}).includes("{", 1);
    const cast = hasObjects && {
      metadata: new Expression(`${literal(tool.metadata, "      ")} as ToolDef["metadata"]`),
    };
    return { ...tool, ...Object.fromEntries(shared), ...cast };
  };
  const functions = [...categories].map(
    ([name, members]) =>
      `export function ${functionOf(name)}(): ToolDef[] {\n  return ${literal(members.map(withExpressions), "  ")};\n}`,
  );
  const all = literal(
    [...categories.keys()].map((name) => new Expression(`...${functionOf(name)}()`)),
    "  ",
  );
  const inFileOrder = areInterleaved(tools)
    ? `const order = new Map(${literal(
        tools.map((tool) => tool.name),
        "  ",
      )}.map((name, index) => [name, index]));
  return ${all}.sort((a, b) => (order.get(a.name) ?? 0) - (order.get(b.name) ?? 0));`
    : `return ${all};`;
  const types = ["PromptDef", "ResourceDef", "SettingDef", "SchemaVersion", "ServerDef", "SourceDef", "ToolDef"]
    .map(rename)
    .join(", ");
  return [
    `${usesSchemas ? `import * as schemas ${from("output_schemas")}\n` : ""}import type { ${types} } ${from("types")}`,
    version,
    `export const SERVER: ServerDef = ${literal(server)};`,
    `export const SOURCES: Record<string, SourceDef> = ${literal(sources)};`,
    `/** The custom keys at the top of the file. */\nexport const METADATA = ${literal(metadata)} as const;`,
    ...functions,
    `/** Every tool, gated ones too, in the file's order. */\nexport function allTools(): ToolDef[] {\n  ${inFileOrder}\n}`,
    ...otherDefinitionBlocks(registry, rename),
  ];
}

function otherDefinitionBlocks({ settings, prompts, resources }: Registry, rename: Rename): string[] {
  const list = (noun: string, definitions: readonly object[]): string =>
    `export function all${noun}s(): ${rename(`${noun}Def`)}[] {\n  return ${literal(definitions, "  ")};\n}`;
  // Only `toolkit test` reads a test value, and it may be a secret's.
  const config = mapValues(settings, ({ test, ...setting }) => setting);
  return [
    `export const CONFIG: Record<string, ${rename("SettingDef")}> = ${literal(config)};`,
    list("Prompt", prompts),
    list("Resource", resources),
  ];
}

function presetBlocks({ registry, from, version }: Context): string[] {
  const table = (name: string, kind: Group["kind"]): string => {
    const lists = groupsOfKind(registry, kind).map((group) => [
      group.name,
      sortedByName(group.tools).map((tool) => tool.name),
    ]);
    return `export const ${name} = ${literal(Object.fromEntries(lists))} as const satisfies Record<string, readonly ToolName[]>;`;
  };
  return [
    `import type { SchemaVersion, ToolName } ${from("types")}`,
    version,
    table("PRESETS", "preset"),
    table("PROFILES", "profile"),
  ];
}

function schemaBlocks({ registry, from, version, schemaFunction }: Context): string[] {
  const functions = writtenSchemas(registry).map(
    ([name, schema]) =>
      `export function ${schemaFunction(name)}(): JsonSchema {\n  return ${literal(schema, "  ")};\n}`,
  );
  return [
    `import type { ${functions.length > 0 ? "JsonSchema, " : ""}SchemaVersion } ${from("types")}`,
    version,
    ...functions,
  ];
}

function handlerBlocks({ registry, from, version, importOf, rename }: Context): string[] {
  const used = new Set<string>();
  const typeOf = ({ role, owner }: Pick<Reference, "role" | "owner">): string => {
    const { type, place } = SIGNATURES[role];
    const name = rename(type);
    used.add(name);
    if (place === "named") return `${name}<${stringLiteral(owner)}>`;
    return place === "parameter" ? `((context: ${name}) => unknown)` : name;
  };
  const entry = (key: string, reference: string | undefined, type: () => string): string[] => {
    const found = reference === undefined ? undefined : importOf(reference);
    return found ? [`  ${objectKey(key)}: ${loader(found, type())},\n`] : [];
  };
  const table = (entries: string[]): string => `{${entries.length > 0 ? "\n" : ""}${entries.join("")}}`;
  const handlers = registry.tools.flatMap(({ name, handler }) =>
    entry(name, handler, () => typeOf({ role: "tool", owner: name })),
  );
  const notOfTools = referencesOf(registry.server, registry).filter(({ role }) => role !== "tool");
  const others = groupBy(notOfTools, ({ reference }) => reference);
  const functions = [...others].flatMap(([reference, uses]) =>
    entry(reference, reference, () => [...new Set(uses.map(typeOf))].join(" & ")),
  );
  return [
    `import type { ${[...used, "SchemaVersion"].sort().join(", ")} } ${from("types")}`,
    `// With these, this module is all that Toolset.fromGenerated needs.
export { PRESETS, PROFILES } ${from("presets")}
export { allPrompts, allResources, allTools, CONFIG, SERVER, SOURCES } ${from("tools")}`,
    version,
    `/** Each tool's handler, loaded on its first call. */\nexport const handlers = ${table(handlers)};`,
    `/** The other functions that the file names. */\nexport const functions = ${table(functions)};`,
  ];
}
