import { type ToolAnnotations, writes } from "../model/declaration.ts";
import { type Contract, type ContractTool, membersOf } from "./contract.ts";
import type { Pair } from "./pairing.ts";

export const NOW_WRITES = "Hosts that name it could only read, and can now write.";

const isReadOnly = ({ wire }: ContractTool): boolean => writes(wire.annotations as ToolAnnotations) === false;

/** The tools that may write and that a host gains, if its profile `old` had none. One that holds nothing off promises nothing. */
export function writersGained(
  [before, old]: [Contract, string],
  [after, next]: [Contract, string],
  pairs: readonly Pair[],
): ContractTool[] {
  const had = new Set(membersOf(before, old));
  if (had.size === 0 || ![...had].every(isReadOnly)) return [];
  const has = membersOf(after, next);
  if (had.size === before.tools.length && has.length === after.tools.length) return [];
  const kept = new Set(pairs.filter((pair) => had.has(pair.before)).map((pair) => pair.after));
  return has.filter((tool) => !kept.has(tool) && !isReadOnly(tool));
}
