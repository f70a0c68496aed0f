import { getOwn } from "../../base/json.ts";
import type { Contract } from "../../contract/contract.ts";
import {
  type ContractPromptOrResource,
  declaredPromptOrResource,
  LIST_NAMES,
  labelOf,
  listedPromptOrResource,
} from "../../contract/prompts-and-resources.ts";
import type { Registry } from "../../file/registry.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import { type ToolDef, toWire } from "../../model/definition.ts";
import type { PromptDef, ResourceDef } from "../../model/prompts-and-resources.ts";
import { withObjectInput } from "../append.ts";
import { withPlainArguments } from "../prompt-resource-keys.ts";
import type { Current } from "../rewrite.ts";
import type { LockedSource } from "./lock.ts";
import { lockOf, lockTextWith, sortedBy } from "./print.ts";

/** A tool, prompt or resource, as a server lists it. */
export type Item = { kind: "tool"; list: "tools"; id: string; wire: ToolInfo } | ContractPromptOrResource;

/** By what a message calls each. */
export type Items = Map<string, Item>;

export function nameOf(item: Item): string {
  return item.kind === "tool" ? item.id : labelOf(item);
}

function toolItem(wire: ToolInfo): Item {
  return { kind: "tool", list: "tools", id: wire.name, wire };
}

function byName(items: readonly Item[]): Items {
  return new Map(items.map((item) => [nameOf(item), item]));
}

export function listedItems({ tools, promptsAndResources = [] }: Contract): Items {
  return byName([
    ...tools.map(({ wire }) => toolItem(withObjectInput(wire))),
    ...promptsAndResources.map(withPlainArguments),
  ]);
}

export function lockedItems(record: LockedSource = {}): Items {
  return byName([
    ...(record.tools ?? []).map((wire) => toolItem(wire as ToolInfo)),
    ...LIST_NAMES.flatMap((list) => (record[list] ?? []).map((wire) => listedPromptOrResource(list, wire))),
  ]);
}

export interface Declared {
  index: number;
  definition: ToolDef | PromptDef | ResourceDef;
  /** Under the source's name for it, and without what the file adds. */
  item: Item;
}

export function declaredItems({ tools, prompts, resources }: Registry, source: string): Declared[] {
  const itemOf = (definition: Declared["definition"]): Item => {
    const name = ("uri" in definition ? undefined : definition.remote_name) ?? definition.name;
    if ("input_schema" in definition)
      return toolItem(
        toWire({ ...definition, name, deprecated: undefined, search_hint: undefined, always_load: undefined }),
      );
    const { kind, list, id, wire } = declaredPromptOrResource({ ...definition, name, deprecated: undefined });
    return { kind, list, id, wire };
  };
  return [...tools.entries(), ...prompts.entries(), ...resources.entries()]
    .filter(([, definition]) => definition.source === source)
    .map(([index, definition]) => ({ index, definition, item: itemOf(definition) }));
}

/** Sorted, since some servers list in another order on each start. */
export function recordOf(items: Items, unsettled: readonly string[]): LockedSource {
  const sorted = sortedBy(items.values(), ({ id }) => id);
  const lists = (["tools", ...LIST_NAMES] as const).map(
    (list) => [list, sorted.filter((item) => item.list === list).map(({ wire }) => wire)] as const,
  );
  const all = [...lists, ["unsettled", [...new Set(unsettled)].sort()] as const];
  return Object.fromEntries(all.filter(([, list]) => list.length > 0));
}

/** The lock after an import. The entries that the file had already keep their place in it, or their lack of one. */
export function lockAfterImport(current: Current, source: string, listing: Contract): string {
  const lock = lockOf(current);
  const record = getOwn(lock.sources, source);
  const had = new Set(declaredItems(current.registry, source).map(({ item }) => nameOf(item)));
  const fresh = [...listedItems(listing)].filter(([name]) => !had.has(name));
  const items = new Map([...lockedItems(record), ...fresh]);
  return lockTextWith(current, lock, "sources", source, recordOf(items, record ? (record.unsettled ?? []) : [...had]));
}
