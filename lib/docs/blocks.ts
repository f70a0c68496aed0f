import { isObject } from "../base/json.ts";
import { formatCount } from "../base/wording.ts";
import type { Manifest, Members } from "../file/manifest.ts";
import { mustBeSet, type SettingDef } from "../model/config.ts";
import { type ExampleDef, type ToolDef, toWire } from "../model/definition.ts";
import { defaultOf } from "../schema/defaults.ts";
import { itemsOf, type JsonSchema, listOf, propertiesOf, requiredOf, typesOf } from "../schema/structure.ts";
import { escapeText, jsonBlock, nameText, table } from "./markdown.ts";

export function summaryBlock({ counts, presets, profiles, categories }: Manifest): string {
  const sets = (members: Record<string, Members>): string =>
    Object.entries(members)
      .map(([name, { count }]) => `${nameText(name)} (${count})`)
      .join(", ");
  const lines = {
    Tools: String(counts.tools),
    "Tool output schemas": `${counts.output_schemas} / ${counts.tools}`,
    Prompts: String(counts.prompts || ""),
    Resources: String(counts.resources || ""),
    Skills: String(counts.skills || ""),
    Categories: sets(categories),
    Presets: sets(presets),
    Profiles: sets(profiles),
    "Estimated tokens": formatCount(counts.tokens),
    "Workspace members": String(counts.workspace_members ?? ""),
  };
  return Object.entries(lines)
    .flatMap(([label, value]) => (value ? `- ${label}: ${value}` : []))
    .join("\n");
}

export function tableBlock(tools: readonly ToolDef[]): string {
  const rows = tools.map((tool) => [
    nameText(tool.name),
    escapeText(`${tool.deprecated ? "Deprecated. " : ""}${firstSentence(tool.description ?? "")}`.trim()),
    [...tool.presets, ...tool.profiles].map(nameText).join(", "),
  ]);
  const isUsed = (_cell: string, column: number): boolean => column === 0 || rows.some((row) => row[column] !== "");
  return table(
    ["Tool", "Description", "In"].filter(isUsed),
    rows.map((row) => row.filter(isUsed)),
  );
}

/** A docstring wraps its sentences, so a line's end stops one only before a blank line, a list or a label such as `Args:`. */
function firstSentence(text: string): string {
  const [paragraph = ""] = text.trim().split(/\n\s*(?:\n|[-*] |[A-Z]\w*:\s)/, 1);
  const line = paragraph.replace(/\s+/g, " ").trim();
  const end = line.search(/(?<!\b(?:e\.g|i\.e|vs|cf|[A-Z]))[.!?](?= \P{Ll})|[。！？]/u);
  return end === -1 ? line : line.slice(0, end + 1);
}

export function configBlock(settings: Readonly<Record<string, SettingDef>>): string {
  const rows = Object.entries(settings).map(([name, setting]) => {
    const { type = "string", description = "", secret } = setting;
    const notes = [
      setting.enum && !secret ? typeInWords({ enum: setting.enum }) : type,
      setting.list && "list",
      setting.argument && "or as an argument",
      mustBeSet(setting) && "required",
      secret ? "secret" : setting.default !== undefined && `default ${JSON.stringify(setting.default)}`,
    ];
    return [nameText(name), escapeText(notes.filter(Boolean).join(", ")), escapeText(description)];
  });
  return table(["Variable", "Type", "Description"], rows);
}

export function referenceBlock(tools: readonly ToolDef[]): string {
  const sections = tools.flatMap((tool) => [
    `### ${nameText(tool.name)}`,
    escapeText(toWire(tool).description ?? ""),
    factsOf(tool),
    propertyTable("Argument", tool.input_schema) || "No arguments.",
    tool.output_schema ? propertyTable("Result", tool.output_schema) : "",
    ...(tool.examples ?? []).flatMap(exampleOf),
  ]);
  return sections.filter(Boolean).join("\n\n");
}

function factsOf(tool: ToolDef): string {
  const sets = [...tool.presets, ...tool.profiles];
  const facts = [
    tool.annotations?.read_only && "Read-only.",
    tool.annotations?.destructive && "Destructive.",
    tool.confirm && "Asks for confirmation.",
    sets.length > 0 && `In ${sets.map(nameText).join(", ")}.`,
    tool.feature_gate !== undefined && `Needs the feature ${nameText(tool.feature_gate)}.`,
    tool.aliases?.length && `Also answers to ${tool.aliases.map(nameText).join(", ")}.`,
  ];
  return facts.filter(Boolean).join(" ");
}

function propertyTable(heading: string, schema: JsonSchema): string {
  const required = requiredOf(schema);
  const rows = Object.entries(propertiesOf(schema)).map(([name, property]) => {
    const fallback = defaultOf(schema, property);
    const notes = [
      required.includes(name) && "required",
      fallback !== undefined && `default ${JSON.stringify(fallback)}`,
    ];
    const description = isObject(property) && typeof property.description === "string" ? property.description : "";
    return [
      nameText(name),
      escapeText([typeInWords(property), ...notes].filter(Boolean).join(", ")),
      escapeText(description),
    ];
  });
  return rows.length === 0 ? "" : table([heading, "Type", "Description"], rows);
}

function typeInWords(schema: unknown): string {
  if (!isObject(schema)) return schema === false ? "nothing" : "any";
  const values = "const" in schema ? [schema.const] : listOf(schema.enum);
  if (values.length > 0) return values.map((value) => JSON.stringify(value)).join(" or ");
  if (typeof schema.$ref === "string") return schema.$ref.split(/[/#]/).at(-1) || "object";
  const { rest } = itemsOf(schema);
  const types = typesOf(schema)?.map((type) =>
    type === "array" && isObject(rest) ? `array of ${typeInWords(rest)}` : type,
  );
  return (types ?? listOf(schema.anyOf ?? schema.oneOf).map(typeInWords)).join(" or ") || "any";
}

function exampleOf({ arguments: args = {}, contains, output, is_error }: ExampleDef): string[] {
  const texts = [contains ?? []].flat().map((text) => escapeText(JSON.stringify(text)));
  const label = [is_error && "fails", texts.length > 0 && `the result holds ${texts.join(" and ")}`]
    .filter(Boolean)
    .join("; ");
  return [
    `Example${label && ` (${label})`}:`,
    jsonBlock(args),
    ...(output === undefined ? [] : ["gives:", jsonBlock(output)]),
  ];
}
