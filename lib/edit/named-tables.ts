import { InputError } from "../base/errors.ts";
import { getOwn, isSameJson } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { printKey, printTable, type Statement, statements, tableBody } from "../file/print-toml.ts";
import type { Registry } from "../file/registry.ts";
import type { SourceDef } from "../model/definition.ts";
import { ALL } from "../model/selection.ts";

/** What each imported entry names. */
export interface Naming {
  category?: string;
  profiles?: string[];
  /** The server that runs the entries. Without one, they are declarations. */
  source?: { name: string; table?: SourceDef };
}

/** The tables that imported entries name, and the file lacks. */
export function tablesNamedBy({ source, profiles = [], category }: Naming, registry: Registry): string[] {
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

function sourceTable({ sources }: Registry, source: Naming["source"]): string[] {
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
