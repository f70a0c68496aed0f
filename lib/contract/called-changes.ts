import type { ToolDef } from "../model/definition.ts";
import type { EntryChange } from "./change.ts";
import { accountChanges, guardChanges, rateChanges } from "./guard-changes.ts";
import type { Pair } from "./pairing.ts";
import { confirmChanges, interactionChanges } from "./tool-changes.ts";

/** A tool's callers also meet the guards of each tool that it reaches with `ctx.call`. */
export function calledChanges({ before, after }: Pair): EntryChange[] {
  const outer = before.definition;
  if (!outer) return [];
  return (after.called ?? []).flatMap((next) => {
    const old = before.called?.find(({ name }) => name === next.name || next.aliases?.includes(name));
    return changesOf(outer, old ?? {}, next).map((change) => ({
      ...change,
      path: `calls.${next.name}.${change.path}`,
    }));
  });
}

function changesOf(outer: ToolDef, old: Partial<ToolDef>, next: ToolDef): EntryChange[] {
  // A guard that the outer tool had already turns nobody else away.
  const stricter = guardChanges("tool", outer, next).filter(({ level }) => level === "breaking");
  const guards = guardChanges("tool", old, next)
    .filter(({ level, path }) => level !== "breaking" || stricter.some((change) => change.path === path))
    .map((change) =>
      change.level === "breaking" ? { ...change, why: "Calls that reach it now fail for some callers." } : change,
    );
  return [
    ...guards,
    ...rateChanges(old.rate_limit, next.rate_limit),
    ...accountChanges(old, next),
    ...interactionChanges(old, next, "finish a call"),
    ...confirmChanges(old, next, "finish a call"),
  ];
}
