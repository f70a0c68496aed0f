import type { Command } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { withoutUndefined } from "../lib/base/json.ts";
import { formatCount, plural } from "../lib/base/wording.ts";
import { LONG_NUMBER } from "../lib/file/long-numbers.ts";
import { indent } from "../lib/generate/generated-file.ts";
import { isListed } from "../lib/model/calls.ts";
import { listedDescription, type ToolDef, tokensIn, totalTokens, toWire } from "../lib/model/definition.ts";
import {
  isTemplate,
  type PromptDef,
  type PromptOrResourceDef,
  promptToWire,
  resourceToWire,
} from "../lib/model/prompts-and-resources.ts";
import { ALL, isInProfile } from "../lib/model/selection.ts";
import { type SkillDef, skillAsResource, skillToWire, skillUri } from "../lib/model/skills.ts";
import { type Project, selectedEntry } from "../lib/project/open.ts";
import { addFormat, addSelection, type Format, type SelectionFlags } from "./shared/flags/flags.ts";
import { coloursFor, print, printable, printError, printJson } from "./shared/output/output.ts";
import { bar, costTable, table } from "./shared/output/table.ts";
import { openProjectOrBuiltIn } from "./shared/running/project.ts";

type Entry = ToolDef | PromptOrResourceDef;
type Flags = SelectionFlags & { format: Format; search?: string };

export function define(command: Command): void {
  command
    .argument("[name]", "show this tool in full")
    .option("--search <text>", "rank the tools as a host's search would");
  addFormat(addSelection(command));
}

export async function run(flags: Flags, [name]: string[]): Promise<number> {
  const project = await openProjectOrBuiltIn(flags);
  if (flags.search !== undefined) {
    if (name !== undefined)
      throw new InputError(`--search takes one text. Put it in quotes: --search "${flags.search} ${name}"`);
    await (await import("./shared/output/search-report.ts")).printSearch(project.selected, flags.search, flags.format);
    return 0;
  }
  const shown = name === undefined ? project : namedOnly(project, name);
  for (const { code, message } of project.warnings)
    if (code === LONG_NUMBER) await printError(`toolkit: warning[${code}]: ${message}`);
  if (flags.format === "json") await printJson(listsOf(shown));
  else if (name === undefined) await print([overview(project, flags), ...otherTables(project)].join("\n\n"));
  else {
    const entries = [...shown.selected, ...shown.prompts, ...shown.resources].map(inFull);
    await print([...entries, ...(shown.declarations.skills ?? []).map(skillInFull)].join("\n\n"));
  }
  return 0;
}

/** A tool, a prompt, a resource and a skill may share a name. */
function namedOnly(project: Project, name: string): Project {
  const { tools, prompts, resources } = project.declarations;
  const isNamed = (entry: { name: string; aliases?: string[] }): boolean =>
    entry.name === name || entry.aliases?.includes(name) === true;
  const skills = project.declarations.skills?.filter(({ frontmatter }) => frontmatter.name === name);
  const noun = prompts.length + resources.length > 0 ? "entry" : "tool";
  if (!skills?.length)
    selectedEntry<Entry>(
      noun,
      name,
      [...project.selected, ...project.prompts, ...project.resources],
      [...tools, ...prompts, ...resources],
    );
  return {
    ...project,
    declarations: { ...project.declarations, skills },
    selected: project.selected.filter(isNamed),
    prompts: project.prompts.filter(isNamed),
    resources: project.resources.filter(isNamed),
  };
}

/** The results of MCP's list methods, as one object. Only `tools` is there when it is empty. */
function listsOf({ selected, prompts, resources, declarations: { skills = [] } }: Project): object {
  const others = {
    prompts: prompts.map(promptToWire),
    resources: [
      ...skills.map(skillAsResource),
      ...resources.filter((resource) => !isTemplate(resource)).map(resourceToWire),
    ],
    resourceTemplates: resources.filter(isTemplate).map(resourceToWire),
    skills: skills.map(skillToWire),
  };
  return {
    tools: selected.map(toWire),
    ...Object.fromEntries(Object.entries(others).filter(([, list]) => list.length > 0)),
  };
}

function otherTables({ prompts, resources, declarations: { skills = [] } }: Project): string[] {
  const colours = coloursFor(process.stdout);
  const argumentsOf = (prompt: PromptDef): string =>
    (prompt.arguments ?? []).map(({ name, required }) => (required ? name : `[${name}]`)).join(" ");
  const promptRows = prompts.map((prompt) => [prompt.name, argumentsOf(prompt), listedDescription(prompt) ?? ""]);
  const resourceRows = resources.map((resource) => [resource.name, resource.uri, listedDescription(resource) ?? ""]);
  const skillRows = skills.map((skill) => [skill.frontmatter.name, skillUri(skill), skill.frontmatter.description]);
  return [
    ...(prompts.length > 0 ? [table(["PROMPT", "ARGUMENTS", "DESCRIPTION"], promptRows, colours)] : []),
    ...(resources.length > 0 ? [table(["RESOURCE", "URI", "DESCRIPTION"], resourceRows, colours)] : []),
    ...(skills.length > 0 ? [table(["SKILL", "URI", "DESCRIPTION"], skillRows, colours)] : []),
  ];
}

function overview({ selected, declarations, registry }: Project, flags: Flags): string {
  const colours = coloursFor(process.stdout);
  const largest = selected.reduce((most, tool) => Math.max(most, tool.estimated_tokens), 1);
  const rows = selected.map((tool) => [
    tool.name,
    tool.estimated_tokens,
    bar(tool.estimated_tokens, largest),
    toWire(tool).description ?? "",
  ]);
  const listed = declarations.tools.filter(isListed);
  const profiles = [...new Set([...declarations.profileNames, ALL])].map((name) => {
    const members = listed.filter((tool) => isInProfile(tool, name));
    return {
      name,
      count: members.length,
      tokens: totalTokens(members),
      max_tokens: registry?.groups.find((group) => group.name === name)?.max_tokens,
    };
  });
  const profile = flags.profile ?? flags.preset ?? declarations.server.default_profile ?? ALL;
  const gated = listed.filter(
    (tool) =>
      isInProfile(tool, profile) && tool.feature_gate !== undefined && !flags.features?.includes(tool.feature_gate),
  );
  const gates = [...new Set(gated.map((tool) => tool.feature_gate))].join(",");
  const total = `${plural(selected.length, "tool")} selected from ${profile}, about ${formatCount(totalTokens(selected))} tokens.`;
  return [
    table(["TOOL", "TOKENS", "", "DESCRIPTION"], rows, colours),
    ...(profiles.length > 1 ? [costTable("PROFILE", profiles, colours)] : []),
    printable(gated.length > 0 ? `${total} ${gated.length} more with --features ${gates}.` : total),
  ].join("\n\n");
}

function costOf(tool: ToolDef): string {
  const { name, description, inputSchema, ...rest } = toWire(tool);
  const apart = Object.entries(rest).map(
    ([field, value]) => `${printable(field)} ${formatCount(tokensIn({ [field]: value }))}`,
  );
  return `About ${plural(tool.estimated_tokens, "token")} for the model.${apart.length > 0 ? ` Hosts keep the rest: ${apart.join(", ")}.` : ""}`;
}

function skillInFull(skill: SkillDef): string {
  const colours = coloursFor(process.stdout);
  const { name, description } = skill.frontmatter;
  const files = skill.files.map(({ path, size }) => [skillUri(skill, path), size]);
  return `${colours.bold(name)}\n${printable(description)}\n\n${table(["URI", "BYTES"], files, colours)}`;
}

function inFull(entry: Entry): string {
  const { bold, dim } = coloursFor(process.stdout);
  const {
    name,
    description,
    title_declared,
    input_schema,
    output_schema,
    examples,
    metadata,
    estimated_tokens,
    ...keys
  } = entry as ToolDef;
  const facts = Object.entries({ ...keys, ...metadata })
    .filter(([, value]) => !Array.isArray(value) || value.length > 0)
    .map(
      ([key, value]) =>
        `  ${dim(printable(key).padEnd(20))} ${printable(typeof value === "string" ? value : JSON.stringify(value))}`,
    );
  const blocks = Object.entries(withoutUndefined({ input_schema, output_schema, examples })).map(
    ([key, value]) => `${dim(key)}\n${indent(printable(JSON.stringify(value, null, 2)))}`,
  );
  return [
    `${bold(name)}\n${printable(listedDescription(entry) ?? "")}`.trimEnd(),
    facts.join("\n"),
    ...blocks,
    ...("estimated_tokens" in entry ? [costOf(entry)] : []),
  ].join("\n\n");
}
