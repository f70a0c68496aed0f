import { type ToolAnnotations, writes } from "../model/declaration.ts";
import { type Contract, type ContractTool, membersOf } from "./contract.ts";
import type { Pair } from "./pairing.ts";

export const NOW_WRITES = "Hosts that chose it because it only reads can now write.";

const isReadOnly = ({ wire }: ContractTool): boolean => writes(wire.annotations as ToolAnnotations) === false;

/**
 * The tools that may write and that a host gains, if its profile `old` held them all off. A server that had none to
 * hold off says nothing by its profiles.
 */
export function writersGained(
  [before, old]: [Contract, string],
  [after, next]: [Contract, string],
  pairs: readonly Pair[],
): ContractTool[] {
  const had = new Set(membersOf(before, old));
  if (had.size === 0 || ![...had].every(isReadOnly) || before.tools.every(isReadOnly)) return [];
  const kept = new Set(pairs.filter((pair) => had.has(pair.before)).map((pair) => pair.after));
  return membersOf(after, next).filter((tool) => !kept.has(tool) && !isReadOnly(tool));
}
