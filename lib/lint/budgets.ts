import { formatCount, plural, quote } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import { type ToolDef, totalTokens } from "../model/definition.ts";
import { errorAt, type Finding } from "../model/findings.ts";

export function costliestFirst(tools: readonly ToolDef[]): ToolDef[] {
  return tools.toSorted((a, b) => b.estimated_tokens - a.estimated_tokens);
}

/** Gated tools count: the budget must hold with every feature on. */
export function checkBudgets({ groups }: Registry): Finding[] {
  return groups.flatMap(({ name, kind, max_tokens, tools }) => {
    const tokens = totalTokens(tools);
    if (max_tokens === undefined || tokens <= max_tokens) return [];
    const costliest = costliestFirst(tools)
      .slice(0, 5)
      .map((tool) => `${tool.name} (${formatCount(tool.estimated_tokens)})`);
    const message =
      `The ${kind} ${quote(name)} costs ${plural(tokens, "token")}, ${formatCount(tokens - max_tokens)} over its budget of ` +
      `${formatCount(max_tokens)}. Costliest: ${costliest.join(", ")}.`;
    const fix = "Trim descriptions or schemas, take a tool out, or raise max_tokens.";
    return errorAt([`${kind}s`, name, "max_tokens"], "token-budget", message, fix);
  });
}
