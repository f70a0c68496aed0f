import { InputError } from "../base/errors.ts";
import { getOwn, isObject, isSameJson } from "../base/json.ts";
import { listSome, quote } from "../base/wording.ts";
import { wireDifferences } from "../contract/exact.ts";
import { printKey, printTable, type Statement, statements, tableBody } from "../file/print-toml.ts";
import { byNameOrAlias, type Registry } from "../file/registry.ts";
import { INVALID_SCHEMA } from "../lint/lint.ts";
import { TOOL_NAME_RULE, type ToolInfo } from "../model/declaration.ts";
import { type SourceDef, type ToolDef, toWire } from "../model/definition.ts";
import type { Finding } from "../model/findings.ts";
import { ALL } from "../model/selection.ts";
import { schemaFaults } from "../schema/meta.ts";
import type { EntryPlan } from "./append-prompts-and-resources.ts";
import { caveatsOf, faultsToMend } from "./caveats.ts";
import { validNames } from "./names.ts";
import { proven, requireSame } from "./proof.ts";
import type { Current } from "./rewrite.ts";
import { ownCount, withBlocks } from "./toml/add.ts";
import { printTool, type WireKeys, wireKeysOf } from "./toml/wire-keys.ts";
import { lacksUi, uncheckedMetaCaveat, withUncheckedMeta } from "./ui.ts";

export interface AppendOptions {
  /** Which of the listed names to take. Default: all. */
  keeps?: (name: string) => boolean;
  prefix?: string;
  category?: string;
  profiles?: string[];
  /** Let the tools ask questions. */
  interactions?: boolean;
  /** The server that runs the tools. Without one, they are declarations. */
  source?: { name: string; table?: SourceDef };
}

export interface Appended {
  text: string;
  added: string[];
  /** The same tools, for what they cost a model. */
  costs: Pick<ToolDef, "name" | "estimated_tokens">[];
  /** Tools that the file already had, identical. */
  skipped: string[];
  /** How added tools now list otherwise than they were read, since MCP does not allow what was read. */
  adjustments: string[];
  /** What the user might not expect of the added tools. */
  caveats: string[];
  /** Faults that the added tools came with, and still have. */
  faults: Finding[];
}

/** A listed tool, and what the file will list for it. */
interface Candidate {
  listed: ToolInfo;
  wire: ToolInfo;
}

/** The file's text with the tools appended and the prompts and resources after them, proven to list as they were read. Nothing is written here. */
export async function appendTools(
  { text, registry }: Current,
  listed: readonly ToolInfo[],
  options: AppendOptions,
  promptsAndResources: Pick<EntryPlan, "added" | "tables"> = { added: [], tables: [] },
): Promise<Appended> {
  const { prefix = "", source } = options;
  const { fresh, skipped } = chooseTools(registry, listed, options);
  if (fresh.length + promptsAndResources.tables.length === 0)
    return { text, added: [], costs: [], skipped, adjustments: [], caveats: [], faults: [] };

  const isRenamed = ({ listed, wire }: Candidate): boolean => wire.name !== prefix + listed.name;
  const profiles = options.profiles ?? [];
  const newResources = promptsAndResources.added.flatMap(({ definition }) =>
    definition && "uri" in definition ? definition : [],
  );
  const resources = [...registry.resources, ...newResources];
  const unshown = fresh.map(({ wire }) => wire).filter((wire) => lacksUi(wire, { profiles }, resources));
  const keysOf = (wire: ToolInfo): WireKeys =>
    unshown.includes(wire) ? withUncheckedMeta(wireKeysOf(wire)) : wireKeysOf(wire);
  const tables = fresh.map((tool) =>
    printTool(tool.wire.name, keysOf(tool.wire), {
      category: options.category,
      profiles: profiles.length > 0 ? profiles : undefined,
      source: source?.name,
      remote_name: (source && prefix) || isRenamed(tool) ? tool.listed.name : undefined,
      interactions: options.interactions ? ["text", "form"] : undefined,
      allow: !source && hasFaultySchema(tool.wire) ? [INVALID_SCHEMA] : undefined,
    }),
  );
  const blocks = [...tablesNamedBy(options, registry), ...tables, ...promptsAndResources.tables];
  const appended = withBlocks(text, blocks);
  const whole = await proven(appended, registry.file);
  const first = ownCount(registry, "tool");
  const written = whole.registry.tools.slice(first, first + fresh.length);
  const wires = fresh.map((tool) => tool.wire);
  requireSame(wires, written.map(toWire));

  const renamed = fresh.filter(isRenamed).map((tool) => `${quote(tool.listed.name)} is ${tool.wire.name}`);
  const typed = fresh.filter((tool) => tool.wire.inputSchema !== tool.listed.inputSchema).map(({ wire }) => wire.name);
  return {
    text: appended,
    added: wires.map((tool) => tool.name),
    costs: written,
    skipped,
    adjustments: [
      ...(renamed.length > 0 ? [`Names that MCP does not allow were changed: ${listSome(renamed)}.`] : []),
      ...(typed.length > 0 ? [`type = "object" was added to the input schema of: ${listSome(typed)}.`] : []),
    ],
    caveats: [...caveatsOf(whole.registry, written), ...uncheckedMetaCaveat(unshown)],
    faults: await faultsToMend(whole, (index) => index >= first && index < first + fresh.length),
  };
}

function hasFaultySchema({ inputSchema, outputSchema }: ToolInfo): boolean {
  return [inputSchema, outputSchema].some((schema) => isObject(schema) && schemaFaults(schema).length > 0);
}

function chooseTools(
  registry: Registry,
  all: readonly ToolInfo[],
  { keeps = () => true, prefix = "", source }: AppendOptions,
): { fresh: Candidate[]; skipped: string[] } {
  const existing = byNameOrAlias(registry.tools);
  const names = validNames(all.map((tool) => tool.name));
  // A tool that the file has from this source under another name is not wanted twice.
  const renamed = new Set(
    registry.tools.filter((tool) => tool.source === source?.name && !prefix).map((tool) => tool.remote_name),
  );
  const wanted = all
    .filter(({ name }) => keeps(name) && !renamed.has(name))
    .map((listed) => ({ listed, wire: { ...withObjectInput(listed), name: prefix + names.get(listed.name) } }));
  const fresh = wanted.filter(({ wire }) => !existing.has(wire.name));
  const present = wanted.map(({ wire }) => wire).filter((tool) => existing.has(tool.name));
  const clashes = present.flatMap((tool) => {
    const own = existing.get(tool.name);
    return own && wireDifferences([toWire(own)], [tool]).length > 0 ? tool.name : [];
  });
  if (clashes.length > 0) {
    throw new InputError(
      `The file already has other tools named ${listSome(clashes)}. Use --prefix to import these beside them, ` +
        "--exclude to leave them out, or --source NAME --update to take an upstream's new definitions.",
    );
  }
  const withoutSchema = fresh.filter(({ wire }) => !isObject(wire.inputSchema)).map(({ listed }) => listed.name);
  if (withoutSchema.length > 0)
    throw new InputError(
      `MCP requires an inputSchema, and ${listSome(withoutSchema)} has none. Leave it out with --exclude.`,
    );
  return { fresh, skipped: present.map((tool) => tool.name) };
}

/** Each tool as a file can list it, and where the list breaks MCP's rules so that this is not as it was read. */
export function fittedTools(all: readonly ToolInfo[]): { fitted: Candidate[]; faults: Finding[] } {
  const names = validNames(all.map((tool) => tool.name));
  const faults: Finding[] = [];
  const fitted = all.map((listed) => {
    const report = (code: string, problem: string, fix: string): void =>
      void faults.push({ code, severity: "error", message: `${listed.name}: ${problem}.`, fix });
    const { inputSchema } = withObjectInput(listed);
    const isSound = isObject(inputSchema) && inputSchema.type === "object";
    const name = names.get(listed.name) ?? listed.name;
    if (name !== listed.name) report("invalid-name", "MCP does not allow this name", `Use ${TOOL_NAME_RULE}`);
    if (!isSound || inputSchema !== listed.inputSchema)
      report("invalid-schema", 'MCP requires an inputSchema with type "object"', "Give it one in the server.");
    return { listed, wire: { ...listed, name, inputSchema: isSound ? inputSchema : { type: "object" } } };
  });
  return { fitted, faults };
}

/** Some servers list `{}` for no arguments. Arguments are always an object, so saying so refuses no call. */
export function withObjectInput(tool: ToolInfo): ToolInfo {
  const { inputSchema } = tool;
  return isObject(inputSchema) && !("type" in inputSchema)
    ? { ...tool, inputSchema: { type: "object", ...inputSchema } }
    : tool;
}

/** The tables that imported entries name, and the file lacks. */
export function tablesNamedBy({ source, profiles = [], category }: AppendOptions, registry: Registry): string[] {
  // Once a file declares one category, it must declare them all.
  const declared = Object.keys(registry.categories);
  const isUndeclared = category !== undefined && declared.length > 0 && !declared.includes(category);
  return [
    ...sourceTable(registry, source),
    ...profileTables(registry, profiles),
    ...(isUndeclared ? [`[${printKey(["categories", category])}]`] : []),
  ];
}

/** Each variant has its own line, since TOML lets nobody add a line to an inline table. */
export function sourceBody({ variants = {}, ...own }: SourceDef): Statement[] {
  return [
    ...tableBody(own),
    ...Object.entries(variants).flatMap(([name, each]) => statements(["variants", name], each)),
  ];
}

function sourceTable({ sources }: Registry, source: AppendOptions["source"]): string[] {
  if (!source?.table) return [];
  const declared = getOwn(sources, source.name);
  if (!declared) return [printTable(`[${printKey(["sources", source.name])}]`, sourceBody(source.table))];
  if (isSameJson(declared, source.table)) return [];
  throw new InputError(`The file already has another source named ${quote(source.name)}. Choose a name with --source.`);
}

/** Once a file declares one profile, it must declare them all. */
function profileTables({ groups }: Registry, names: readonly string[]): string[] {
  const undeclared = names.filter((name) => name !== ALL && !groups.some((group) => group.name === name));
  return groups.some((group) => group.isDeclared)
    ? [...new Set(undeclared)].map((name) => `[${printKey(["profiles", name])}]`)
    : [];
}

/** The name that the file already has for this server, or one made from what the server calls itself. */
export function sourceNameFor(table: SourceDef, serverName: string | undefined, { sources }: Registry): string {
  const known = Object.entries(sources).find(([, source]) => isSameJson(source, table));
  const words = serverName
    ?.split("/")
    .at(-1)
    ?.toLowerCase()
    .match(/[a-z0-9]+/g);
  return known?.[0] ?? words?.join("-") ?? "upstream";
}
