import { getOwn } from "../../base/json.ts";
import type { Contract } from "../../contract/contract.ts";
import { declaredEntry, LIST_NAMES, listedEntry } from "../../contract/prompts-and-resources.ts";
import type { Registry } from "../../file/registry.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import { type ToolDef, toWire } from "../../model/definition.ts";
import type { PromptDef, ResourceDef } from "../../model/prompts-and-resources.ts";
import { withObjectInput } from "../fit.ts";
import { type Entry, entryLabel, LISTS, toolEntry } from "../listed.ts";
import { withPlainArguments } from "../prompt-resource-keys.ts";
import type { Current } from "../rewrite.ts";
import type { LockedSource, StalePick } from "./lock.ts";
import { lockOf, lockTextWith, sortedBy } from "./print.ts";

/** By what a message calls each. */
export type Items = Map<string, Entry>;

function byName(items: readonly Entry[]): Items {
  return new Map(items.map((item) => [entryLabel(item), item]));
}

export function listedItems({ tools, promptsAndResources = [] }: Contract): Items {
  return byName([
    ...tools.map(({ wire }) => toolEntry(withObjectInput(wire))),
    ...promptsAndResources.map(withPlainArguments),
  ]);
}

export function lockedItems(record: LockedSource = {}): Items {
  return byName([
    ...(record.tools ?? []).map((wire) => toolEntry(wire as ToolInfo)),
    ...LIST_NAMES.flatMap((list) => (record[list] ?? []).map((wire) => listedEntry(list, wire))),
  ]);
}

export interface Declared {
  index: number;
  definition: ToolDef | PromptDef | ResourceDef;
  /** Under the source's name for it, and without what the file adds. */
  item: Entry;
}

export function declaredItems({ tools, prompts, resources }: Registry, source: string): Declared[] {
  const itemOf = (definition: Declared["definition"]): Entry => {
    const name = ("uri" in definition ? undefined : definition.remote_name) ?? definition.name;
    if ("input_schema" in definition)
      return toolEntry(
        toWire({ ...definition, name, deprecated: undefined, search_hint: undefined, always_load: undefined }),
      );
    const { kind, list, id, wire } = declaredEntry({ ...definition, name, deprecated: undefined });
    return { kind, list, id, wire };
  };
  return [...tools.entries(), ...prompts.entries(), ...resources.entries()]
    .filter(([, definition]) => definition.source === source)
    .map(([index, definition]) => ({ index, definition, item: itemOf(definition) }));
}

/** Sorted, since some servers list in another order on each start. */
export function recordOf(
  items: Items,
  unsettled: readonly string[],
  stalePicks: readonly StalePick[] = [],
): LockedSource {
  const sorted = sortedBy(items.values(), ({ id }) => id);
  const lists = LISTS.map(
    (list) => [list, sorted.filter((item) => item.list === list).map(({ wire }) => wire)] as const,
  );
  const picks = sortedBy(stalePicks, (each) => JSON.stringify(each));
  const all = [...lists, ["unsettled", [...new Set(unsettled)].sort()] as const, ["stalePicks", picks] as const];
  return Object.fromEntries(all.filter(([, list]) => list.length > 0));
}

/** The lock after an import. The entries that the file had already keep their place in it, or their lack of one. */
export function lockAfterImport(current: Current, source: string, listing: Contract): string {
  const lock = lockOf(current);
  const record = getOwn(lock.sources, source);
  const had = new Set(declaredItems(current.registry, source).map(({ item }) => entryLabel(item)));
  const fresh = [...listedItems(listing)].filter(([name]) => !had.has(name));
  const items = new Map([...lockedItems(record), ...fresh]);
  return lockTextWith(
    current,
    lock,
    "sources",
    source,
    recordOf(items, record ? (record.unsettled ?? []) : [...had], record?.stalePicks),
  );
}
