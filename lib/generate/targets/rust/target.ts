import { join } from "node:path";
import type { Group, Registry } from "../../../file/registry.ts";
import {
  areInterleaved,
  categoriesOf,
  groupsOfKind,
  schemaOfValues,
  sortedByName,
  writtenSchemas,
} from "../../../file/views.ts";
import { isListed } from "../../../model/calls.ts";
import type { ToolDef } from "../../../model/definition.ts";
import { type GeneratedFile, sourceText } from "../../generated-file.ts";
import { constantCase, Identifiers, snakeCase } from "../../identifiers.ts";
import { type Field, fieldsOf, JSON_TEXT, kindOfSchema, structValue } from "./fields.ts";
import { modBlocks } from "./mod-file.ts";
import { otherDefinitionBlocks } from "./prompts-and-resources-file.ts";
import { fn, gateAttribute, jsonLiteral, KEEP_LAYOUT, KEYWORDS, slice, stringLiteral } from "./syntax.ts";

type NameOf = (name: string) => string;

export async function generate(registry: Registry, dir: string): Promise<GeneratedFile[]> {
  const fields = fieldsOf(registry);
  const schemaNames = writtenSchemas(registry).map(([name]) => name);
  const schemaFunction = new Identifiers([...KEYWORDS, "schema_by_name"]).claimAll(schemaNames, snakeCase);
  // mod.rs re-exports the constants of two modules, so they share one scope.
  const constants = new Identifiers(["SCHEMA_VERSION", "UNSET", "TOOLS", "ORDER", "PRESETS", "PROFILES"]);
  const typed =
    registry.targets.rustWith.length > 0 ? (await import("./typed/modules.ts")).typedModules(registry) : undefined;
  const files = {
    "mod.rs": [...modBlocks(fields, registry.migration.from), ...(typed?.declarations ?? [])],
    "presets_generated.rs": presetBlocks(registry, constants),
    "build_generated.rs": [
      ...toolBlocks(registry.tools.filter(isListed), fields, schemaFunction),
      ...metadataBlocks(registry, constants),
    ],
    "output_schemas_generated.rs": schemaBlocks(registry, schemaFunction),
    "offerings_generated.rs": otherDefinitionBlocks(registry),
    ...typed?.files,
  };
  return Object.entries(files).map(([name, blocks]) => ({ path: join(dir, name), text: sourceText(blocks) }));
}

function sharedGate(tools: readonly ToolDef[]): string | undefined {
  const gate = tools[0]?.feature_gate;
  return tools.every((tool) => tool.feature_gate === gate) ? gate : undefined;
}

function toolLiteral(tool: ToolDef, fields: readonly Field[], schemaFunction: NameOf): string {
  const call = (name: string): string => `schemas::${schemaFunction(name)}()`;
  const { input_schema_name: input, output_schema_name: output } = tool;
  return structValue("ToolDef", "UNSET", fields, tool, {
    input_schema: input === undefined ? undefined : call(input),
    output_schema: output === undefined ? undefined : `Some(${call(output)})`,
  });
}

function toolBlocks(tools: readonly ToolDef[], fields: readonly Field[], schemaFunction: NameOf): string[] {
  const categories = categoriesOf(tools);
  const functionOf = new Identifiers(["all_tools"]).claimAll(categories.keys(), (name) => `${snakeCase(name)}_tools`);
  const functions = [...categories].map(([name, members]) => {
    const gate = sharedGate(members);
    const items = members.map(
      (tool) =>
        gateAttribute(gate === undefined ? tool.feature_gate : undefined) + toolLiteral(tool, fields, schemaFunction),
    );
    return (
      gateAttribute(gate) +
      fn(`fn ${functionOf(name)}() -> &'static [ToolDef]`, [`const TOOLS: &[ToolDef] = ${slice(items)};`, "TOOLS"])
    );
  });
  const calls = [...categories].map(([name, members]) => `${gateAttribute(sharedGate(members))}${functionOf(name)}()`);
  const collect = "categories.iter().flat_map(|tools| tools.iter()).collect()";
  const inFileOrder = [
    `const ORDER: &[&str] = ${slice(tools.map((tool) => stringLiteral(tool.name)))};`,
    "let places: std::collections::HashMap<&str, usize> = ORDER.iter().copied().zip(0..).collect();",
    `let mut tools: Vec<&ToolDef> = ${collect};`,
    "tools.sort_by_key(|tool| places[tool.name]);",
    "tools",
  ];
  return [
    "use super::output_schemas_generated as schemas;",
    `${KEEP_LAYOUT}use super::{Annotations, Deprecation, ToolDef, UNSET};`,
    ...functions,
    `/// Every tool whose feature is on, in the file's order.\n${fn("fn all_tools() -> Vec<&'static ToolDef>", [
      `let categories: &[&'static [ToolDef]] = ${slice(calls)};`,
      ...(areInterleaved(tools) ? inFileOrder : [collect]),
    ])}`,
    `/// A tool by its name or an alias.\n${fn("fn find_tool(name: &str) -> Option<&'static ToolDef>", [
      "static BY_NAME: std::sync::OnceLock<std::collections::HashMap<&str, &ToolDef>> = std::sync::OnceLock::new();",
      "let names = |tool: &'static ToolDef| tool.aliases.iter().chain([&tool.name]).map(move |name| (*name, tool));",
      "BY_NAME.get_or_init(|| all_tools().into_iter().flat_map(names).collect()).get(name).copied()",
    ])}`,
  ];
}

function metadataBlocks({ metadata }: Registry, constants: Identifiers): string[] {
  const nameOf = constants.claimAll(Object.keys(metadata), constantCase);
  return Object.entries(metadata).map(([key, value]) => {
    const kind = kindOfSchema(schemaOfValues([value]));
    const doc = `/// A custom key at the top of the file${kind === JSON_TEXT ? ", as JSON text" : ""}.`;
    const code = Array.isArray(value) && kind !== JSON_TEXT ? slice(value.map(stringLiteral)) : kind.write(value);
    return `${doc}\n${KEEP_LAYOUT}pub const ${nameOf(key)}: ${kind.type.replaceAll("'static ", "")} = ${code};`;
  });
}

function presetBlocks(registry: Registry, constants: Identifiers): string[] {
  const nameOf = constants.claimAll(
    registry.groups.map((group) => group.name),
    (name) => `${constantCase(name)}_TOOLS`,
  );
  const lists = registry.groups.map(({ name, tools }) => {
    const members = sortedByName(tools).map((tool) => gateAttribute(tool.feature_gate) + stringLiteral(tool.name));
    return `${KEEP_LAYOUT}pub const ${nameOf(name)}: &[&str] = ${slice(members)};`;
  });
  const table = (constant: string, kind: Group["kind"]): string => {
    const pairs = groupsOfKind(registry, kind).map(({ name }) => `(${stringLiteral(name)}, ${nameOf(name)})`);
    return `${KEEP_LAYOUT}pub const ${constant}: &[(&str, &[&str])] = ${slice(pairs)};`;
  };
  const lookup = fn("fn members_of(name: &str) -> Option<&'static [&'static str]>", [
    "PRESETS.iter().chain(PROFILES).find(|entry| entry.0 == name).map(|entry| entry.1)",
  ]);
  return [
    ...lists,
    table("PRESETS", "preset"),
    table("PROFILES", "profile"),
    `/// The sorted tool names of a preset or profile.\n${lookup}`,
  ];
}

function schemaBlocks(registry: Registry, schemaFunction: NameOf): string[] {
  const schemas = writtenSchemas(registry);
  const pairs = schemas.map(([name]) => `(${stringLiteral(name)}, ${schemaFunction(name)}())`);
  const lookup = fn("fn schema_by_name(name: &str) -> Option<&'static str>", [
    `const SCHEMAS: &[(&str, &str)] = ${slice(pairs)};`,
    "SCHEMAS.iter().find(|entry| entry.0 == name).map(|entry| entry.1)",
  ]);
  return [
    ...schemas.map(([name, schema]) => fn(`const fn ${schemaFunction(name)}() -> &'static str`, [jsonLiteral(schema)])),
    `/// A schema of the [schemas] table as JSON text. External ones are not here.\n${lookup}`,
  ];
}
