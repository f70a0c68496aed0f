import { InputError } from "../base/errors.ts";
import { isObject } from "../base/json.ts";
import { lineAbout, listSome, quote } from "../base/wording.ts";
import { wireDifferences } from "../contract/exact.ts";
import { byNameOrAlias, type Registry } from "../file/registry.ts";
import { INVALID_SCHEMA } from "../lint/lint.ts";
import type { ToolInfo } from "../model/declaration.ts";
import { type ToolDef, toWire } from "../model/definition.ts";
import type { Finding } from "../model/findings.ts";
import { schemaFaults } from "../schema/meta.ts";
import type { EntryPlan } from "./append-prompts-and-resources.ts";
import { caveatsOf, faultsToMend } from "./caveats.ts";
import { type Candidate, validNames, withObjectInput } from "./fit.ts";
import { type Naming, tablesNamedBy } from "./named-tables.ts";
import { proven, requireSame } from "./proof.ts";
import type { Current } from "./rewrite.ts";
import { ownCount, withBlocks } from "./toml/add.ts";
import { printTool, type WireKeys, wireKeysOf } from "./toml/wire-keys.ts";
import { lacksUi, uncheckedMetaCaveat, withUncheckedMeta } from "./ui.ts";

export interface AppendOptions extends Naming {
  /** Which of the listed names to take. Default: all. */
  keeps?: (name: string) => boolean;
  prefix?: string;
  /** Let the tools ask questions. */
  interactions?: boolean;
}

export interface Appended {
  text: string;
  added: ToolDef[];
  /** Tools that the file already had, identical. */
  skipped: string[];
  /** How added tools now list otherwise than they were read, since MCP does not allow what was read. */
  adjustments: string[];
  /** What the user might not expect of the added tools. */
  caveats: string[];
  /** Faults that the added tools came with, and still have. */
  faults: Finding[];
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
    return { text, added: [], skipped, adjustments: [], caveats: [], faults: [] };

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
  requireSame(
    fresh.map((tool) => tool.wire),
    written.map(toWire),
  );

  const renamed = fresh.filter(isRenamed).map((tool) => `${quote(tool.listed.name)} is ${tool.wire.name}`);
  const typed = fresh.filter((tool) => tool.wire.inputSchema !== tool.listed.inputSchema).map(({ wire }) => wire.name);
  return {
    text: appended,
    added: written,
    skipped,
    adjustments: [
      ...lineAbout(renamed, (list) => `Names that MCP does not allow were changed: ${list}.`),
      ...lineAbout(typed, (list) => `type = "object" was added to the input schema of: ${list}.`),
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
