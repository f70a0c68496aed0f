import { isObject, type JsonObject } from "../../../../base/json.ts";
import type { Method, Methods } from "../../methods.ts";
import { jsonLiteral, quoted, sliceLiteral } from "../syntax.ts";
import { block, kept } from "./layout.ts";
import { rulesOf } from "./rules.ts";

const HEAD = `//! What tools.toml says of each tool that has a method.

pub struct Definition {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// Its profiles and presets, apart from \`all\`.
    pub profiles: &'static [&'static str],
    pub feature_gate: Option<&'static str>,
    pub output: Output,
    /// Its entry of \`tools/list\`, as JSON text.
    pub listed: &'static str,
    /// Its schemas as the validator needs them, where that differs from \`listed\`.
    pub rules: Option<&'static str>,
}

/// How a method's output is sent.
pub enum Output {
    Text,
    Object,
    /// As \`{ "result": output }\`.
    Wrapped,
    /// By the schema that is handed in under this name.
    External(&'static str),
}`;

function differingRules({ objectWire: { inputSchema, outputSchema }, accepted }: Method): JsonObject | undefined {
  const rules = {
    inputSchema: rulesOf(accepted),
    outputSchema: isObject(outputSchema) ? rulesOf(outputSchema) : undefined,
  };
  return JSON.stringify(rules) === JSON.stringify({ inputSchema, outputSchema }) ? undefined : rules;
}

function outputOf({ output }: Method): string {
  if (output.kind === "external") return `External(${quoted(output.name)})`;
  return { none: "Text", object: "Object", wrapped: "Wrapped", "non-object": "Wrapped" }[output.kind];
}

function definition(method: Method, constant: string): string {
  const rules = differingRules(method);
  const fields = [
    `name: ${quoted(method.tool.name)},`,
    `aliases: ${sliceLiteral(method.aliases)},`,
    `profiles: ${sliceLiteral(method.profiles)},`,
    `feature_gate: ${method.gate === undefined ? "None" : `Some(${quoted(method.gate)})`},`,
    `output: Output::${outputOf(method)},`,
    `listed: ${jsonLiteral(method.objectWire)},`,
    `rules: ${rules ? `Some(${jsonLiteral(rules)})` : "None"},`,
  ];
  return `${block(`pub const ${constant}: Definition = Definition`, fields)};`;
}

export const TAKEN_CONSTANTS = ["PROFILES", "DEFAULT_PROFILE", "FEATURES", "EXTERNAL_SCHEMAS"];

/** The blocks of `definitions.rs`. Unlike `all_tools()`, it has the gated tools whatever Cargo's features are. */
export function definitionBlocks(facts: Methods, constantOf: (tool: string) => string): string[] {
  const external = new Set(facts.methods.flatMap(({ output }) => (output.kind === "external" ? [output.name] : [])));
  const items = [
    `pub const PROFILES: &[&str] = ${sliceLiteral(facts.profiles)};`,
    `pub const DEFAULT_PROFILE: &str = ${quoted(facts.defaultProfile)};`,
    `pub const FEATURES: &[&str] = ${sliceLiteral(facts.features)};`,
    `pub const EXTERNAL_SCHEMAS: &[&str] = ${sliceLiteral([...external])};`,
    ...facts.methods.map((method) => definition(method, constantOf(method.tool.name))),
  ];
  return [HEAD, ...items.map(kept)];
}
