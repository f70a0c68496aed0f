import { canonicalJson, groupBy, isObject } from "../base/json.ts";
import { propertiesOf } from "../schema/structure.ts";
import type { ContractTool } from "./contract.ts";

export interface Pair {
  before: ContractTool;
  after: ContractTool;
  /** `alias`: the old name still calls the new tool. `likeness`: it looks like a rename, and the old name is gone. */
  by: "name" | "alias" | "likeness";
}

function argumentCount({ wire }: ContractTool): number {
  return isObject(wire.inputSchema) ? Object.keys(propertiesOf(wire.inputSchema)).length : 0;
}

/** From the strongest sign of a rename to the weakest. A sign counts only when just one tool on each side shows it. */
const LIKENESSES: ((tool: ContractTool) => string | undefined)[] = [
  ({ wire, definition }) =>
    canonicalJson([definition?.description ?? wire.description ?? null, wire.inputSchema ?? null]),
  ({ wire, definition }) => definition?.description || wire.description || undefined,
  ({ definition }) => definition?.handler,
  // Unrelated tools share a lone `id`.
  (tool) => (argumentCount(tool) > 1 ? canonicalJson(tool.wire.inputSchema) : undefined),
];

/** The pairs of an old and a new entry that alone show one sign. */
export function soleMatches<Entry>(
  removed: Iterable<Entry>,
  added: Iterable<Entry>,
  signOf: (entry: Entry) => string | undefined,
): [old: Entry, next: Entry][] {
  const group = (entries: Iterable<Entry>): Map<string, Entry[]> => groupBy(entries, (entry) => signOf(entry) ?? "");
  const candidates = group(added);
  return [...group(removed)].flatMap(([sign, [old, rival]]): [Entry, Entry][] => {
    const [next, other] = candidates.get(sign) ?? [];
    return sign !== "" && old && next && !rival && !other ? [[old, next]] : [];
  });
}

/** Finds each old tool's successor. */
export function pairTools(
  before: readonly ContractTool[],
  after: readonly ContractTool[],
): { pairs: Pair[]; removed: ContractTool[]; added: ContractTool[] } {
  const byName = new Map(after.map((tool) => [tool.wire.name, tool]));
  const byAlias = new Map(
    after.flatMap((tool) => (tool.definition?.aliases ?? []).map((alias) => [alias, tool] as const)),
  );
  const pairs: Pair[] = [];
  const removed = new Set(before);
  const added = new Set(after);
  const pair = (old: ContractTool, next: ContractTool, by: Pair["by"]): void => {
    pairs.push({ before: old, after: next, by });
    removed.delete(old);
    added.delete(next);
  };
  for (const tool of before) {
    const next = byName.get(tool.wire.name) ?? byAlias.get(tool.wire.name);
    if (next) pair(tool, next, next.wire.name === tool.wire.name ? "name" : "alias");
  }
  for (const likeness of LIKENESSES)
    for (const [old, next] of soleMatches(removed, added, likeness))
      if (old.wire.description || old.definition?.handler || argumentCount(old) > 0) pair(old, next, "likeness");
  return { pairs, removed: [...removed], added: [...added] };
}
