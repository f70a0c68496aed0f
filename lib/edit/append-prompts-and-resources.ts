import { sha256 } from "../base/hash.ts";
import { groupBy, isSameJson } from "../base/json.ts";
import { listSome, quote } from "../base/wording.ts";
import { promptOrResourceDifferences } from "../contract/prompt-resource-diff.ts";
import { type ContractPromptOrResource, declaredEntry, labelOf } from "../contract/prompts-and-resources.ts";
import { InvalidFile, parseRegistry } from "../file/load.ts";
import { fitsToml, printTable, statements, tableBody } from "../file/print-toml.ts";
import type { Registry } from "../file/registry.ts";
import { isError } from "../model/findings.ts";
import type { AppendOptions } from "./append.ts";
import { tablesNamedBy } from "./named-tables.ts";
import { entryKeysOf, withPlainArguments } from "./prompt-resource-keys.ts";
import type { Current } from "./rewrite.ts";
import { ownCount, withBlocks } from "./toml/add.ts";
import { printWireKey } from "./toml/wire-keys.ts";

export interface EntryPlan {
  /** As the file will list them. */
  added: ContractPromptOrResource[];
  /** Their tables, in the same order. */
  tables: string[];
  /** Those that the file already has. */
  skipped: ContractPromptOrResource[];
  adjustments: string[];
  /** What cannot be carried, each with the reason. */
  leftBehind: string[];
}

/** A listed prompt or resource, what the file will list for it, and its table. */
interface Candidate {
  listed: ContractPromptOrResource;
  wanted: ContractPromptOrResource;
  table: string;
}

/** The tables for the prompts and resources that a file can take, proven to list as they were read. */
export async function planPromptsAndResources(
  current: Current,
  listed: readonly ContractPromptOrResource[],
  options: AppendOptions,
): Promise<EntryPlan> {
  const { fresh, skipped, clashes } = choose(current.registry, listed, options);
  const { carried, refusals } = await tryOut(current, fresh, options);
  const renamed = carried.filter(
    ({ listed, wanted }) => wanted.wire.name !== (options.prefix ?? "") + listed.wire.name,
  );
  const trimmed = carried.filter(({ listed, wanted }) => !isSameJson(listed.wire.arguments, wanted.wire.arguments));
  const newNames = renamed.map(({ wanted }) => `${wanted.id} is ${quote(wanted.wire.name)}`);
  const trimmedNames = trimmed.map(({ listed }) => listed.id);
  return {
    added: carried.map(({ wanted }) => wanted),
    tables: carried.map(({ table }) => table),
    skipped,
    adjustments: [
      ...(renamed.length > 0 ? [`Resources that shared a name were given another: ${listSome(newNames)}.`] : []),
      ...(trimmed.length > 0
        ? [`Fields that MCP does not define were dropped from the arguments of: ${listSome(trimmedNames)}.`]
        : []),
    ],
    leftBehind: [...clashes, ...refusals],
  };
}

function choose(
  registry: Registry,
  listed: readonly ContractPromptOrResource[],
  options: AppendOptions,
): { fresh: Candidate[]; skipped: ContractPromptOrResource[]; clashes: string[] } {
  const { prefix = "", source } = options;
  const own = [...registry.prompts, ...registry.resources].map(declaredEntry);
  const existing = new Map(own.map((each) => [labelOf(each), each]));
  const remoteNames = new Set(
    registry.prompts.filter((prompt) => prompt.source === source?.name && !prefix).map((prompt) => prompt.remote_name),
  );
  const names = new Set(registry.resources.map(({ name }) => name));
  const [fresh, skipped, clashes]: [Candidate[], ContractPromptOrResource[], string[]] = [[], [], []];
  for (const item of listed) {
    const { kind, wire } = withPlainArguments(item);
    const id = kind === "prompt" ? prefix + item.id : item.id;
    const named = (name: string): ContractPromptOrResource => ({ kind, list: item.list, id, wire: { ...wire, name } });
    const present = existing.get(labelOf({ kind, id }));
    if (kind === "prompt" && remoteNames.has(item.id)) continue;
    if (present) {
      const isSame = promptOrResourceDifferences([present], [named(present.wire.name)]).length === 0;
      const advice = kind === "prompt" ? "--prefix imports it beside that, and --update" : "--update";
      if (isSame) skipped.push(present);
      else clashes.push(`${labelOf(present)}: the file has another. ${advice} takes a source's new definitions`);
      continue;
    }
    // MCP lets resources share a name, as files in two folders do. In a file, a name picks out one entry.
    const isTaken = kind === "resource" && names.has(prefix + wire.name);
    const suffix = isTaken ? `_${sha256(id).slice(0, 6)}` : "";
    const wanted = named(prefix + wire.name + suffix);
    if (kind === "resource") names.add(wanted.wire.name);
    fresh.push({ listed: item, wanted, table: printEntry(item, wanted, options) });
  }
  return { fresh, skipped, clashes };
}

export function printEntry(
  listed: ContractPromptOrResource,
  wanted: ContractPromptOrResource,
  options: AppendOptions,
): string {
  const { kind, id, wire } = wanted;
  const { title, description, mime_type, arguments: declared, ...rest } = entryKeysOf(wanted);
  const { category, profiles, source, interactions } = options;
  return printTable(`[[${kind}]]`, [
    ...statements(["name"], wire.name),
    ...tableBody({ uri: kind === "resource" ? id : undefined, title, description, mime_type }),
    ...tableBody({
      category,
      profiles: profiles?.length ? profiles : undefined,
      source: source?.name,
      remote_name: source && listed.id !== id ? listed.id : undefined,
      interactions: interactions ? ["text", "form"] : undefined,
    }),
    ...Object.entries({ arguments: declared, ...rest }).flatMap(([key, value]) => printWireKey(key, value).body),
  ]);
}

/** Loads the candidates. One that a file cannot hold is no reason to refuse a whole server. */
async function tryOut(
  { text, registry }: Current,
  fresh: readonly Candidate[],
  options: AppendOptions,
): Promise<{ carried: Candidate[]; refusals: string[] }> {
  if (fresh.length === 0) return { carried: [], refusals: [] };
  const reasons = new Map<Candidate, string>();
  for (const candidate of fresh) {
    const { id, wire } = candidate.wanted;
    if (!fitsToml([id, wire.name, wire.arguments ?? []])) reasons.set(candidate, "it holds text that TOML cannot");
  }
  const tried = fresh.filter((candidate) => !reasons.has(candidate));
  const blocks = [...tablesNamedBy(options, registry), ...tried.map(({ table }) => table)];
  const loaded = await parseRegistry(withBlocks(text, blocks), registry.file);
  const whole = loaded.registry ?? loaded.draft;
  if (!whole) throw new InvalidFile(loaded, 1, "The import would give the errors above, so nothing was written.");

  const errors = groupBy(loaded.findings.filter(isError), ({ path }) => path?.slice(0, 2).join(" ") ?? "");
  for (const kind of ["prompt", "resource"] as const) {
    const first = ownCount(registry, kind);
    for (const [offset, candidate] of tried.filter(({ wanted }) => wanted.kind === kind).entries()) {
      const [error] = errors.get(`${kind} ${first + offset}`) ?? [];
      const written = whole[`${kind}s`].slice(first + offset, first + offset + 1).map(declaredEntry);
      candidate.wanted.definition = written[0]?.definition;
      const [difference] = promptOrResourceDifferences([candidate.wanted], written);
      if (error)
        reasons.set(candidate, error.message.replace(`${candidate.wanted.wire.name}: `, "").replace(/\.$/, ""));
      else if (difference) reasons.set(candidate, `it would not list as it was read (${difference.path || "its uri"})`);
    }
  }
  return {
    carried: fresh.filter((candidate) => !reasons.has(candidate)),
    refusals: [...reasons].map(([{ listed }, reason]) => `${labelOf(listed)}: ${reason}`),
  };
}
