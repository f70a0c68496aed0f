import { isObject } from "../../../base/json.ts";
import { SCHEMA_VERSION } from "../../../model/definition.ts";
import { type Field, fieldsOf, type Keys } from "../../../model/keys/key.ts";
import { PROMPT_KEYS, RESOURCE_KEYS } from "../../../model/keys/prompts-and-resources.ts";
import { TOOL_KEYS } from "../../../model/keys/tool.ts";
import { TOP_KEYS } from "../../../model/keys/top.ts";
import { type JsonSchema, listOf, propertiesOf, requiredOf } from "../../../schema/structure.ts";

// Generated code imports no package, so it gets the types of the definitions from the key table.
// `Toolset.fromGenerated` takes this repository's generated code, so tsc fails if they part from the library's.

const KINDS: Record<Field["kind"], string> = {
  text: "string",
  flag: "boolean",
  count: "number",
  list: "string[]",
  json: "unknown",
  annotations:
    "{ title?: string; read_only?: boolean; destructive?: boolean; idempotent?: boolean; open_world?: boolean }",
  deprecation: "{ message?: string; since?: string; use?: string; remove_in?: string }",
};

function entryType(name: string, table: string, keys: Keys): string {
  const members = fieldsOf(keys).map(([key, { kind, isAlways, typescript = KINDS[kind], comment }]) => {
    return `${comment ? `  /** ${comment} */\n` : ""}  ${key}${isAlways ? "" : "?"}: ${typescript};\n`;
  });
  const metadata = table === "tool" ? "ToolMetadata" : "JsonObject";
  return `/** One [[${table}]] table with its defaults applied. */\nexport interface ${name} {\n${members.join("")}  metadata?: ${metadata};\n}`;
}

function membersOf(shape: JsonSchema): string[] {
  return Object.entries(propertiesOf(shape)).map(
    ([key, member]) => `${key}${requiredOf(shape).includes(key) ? "" : "?"}: ${typeOf(member)}`,
  );
}

function typeOf(shape: unknown): string {
  if (!isObject(shape)) return "unknown";
  const { type, items, additionalProperties: rest } = shape;
  if (shape.enum)
    return listOf(shape.enum)
      .map((value) => JSON.stringify(value))
      .join(" | ");
  if (shape.anyOf) return listOf(shape.anyOf).map(typeOf).join(" | ");
  if (Array.isArray(type)) return type.map((each) => typeOf({ ...shape, type: each })).join(" | ");
  if (type === "array") return typeOf(items).includes(" | ") ? `(${typeOf(items)})[]` : `${typeOf(items)}[]`;
  if (type !== "object") return type === "integer" ? "number" : String(type ?? "unknown");
  if (rest === false) return `{ ${membersOf(shape).join("; ")} }`;
  return rest ? `Record<string, ${typeOf(rest)}>` : "JsonObject";
}

/** The type of a table at the top of the file, or of each of its entries. */
function tableType(name: string, key: string, omitted?: string): string {
  const whole = TOP_KEYS[key] ?? {};
  const members = membersOf(isObject(whole.additionalProperties) ? whole.additionalProperties : whole);
  return `export interface ${name} {\n${members.map((member) => (member.startsWith(`${omitted}?`) ? "" : `  ${member};\n`)).join("")}}`;
}

export function definitionTypes(): string {
  return [
    `/** Each generated file asserts this version, so files of two formats cannot be mixed. */\nexport type SchemaVersion = "${SCHEMA_VERSION}";`,
    "export type JsonObject = { [key: string]: unknown };",
    "export type JsonSchema = JsonObject;",
    entryType("ToolDef", "tool", TOOL_KEYS),
    tableType("ServerDef", "server", "handlers"),
    tableType("SourceDef", "sources"),
    entryType("PromptDef", "prompt", PROMPT_KEYS),
    entryType("ResourceDef", "resource", RESOURCE_KEYS),
    tableType("SettingDef", "config"),
  ].join("\n\n");
}
