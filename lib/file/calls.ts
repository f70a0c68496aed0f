import { quote, sentence, suggest } from "../base/wording.ts";
import { callersOf, isListed, toolNamed } from "../model/calls.ts";
import type { ToolDef } from "../model/definition.ts";
import type { LoadContext } from "./context.ts";
import { reporterAt } from "./ways-to-run.ts";

export function checkCalls(declared: readonly ToolDef[], context: LoadContext): void {
  if (declared.every((tool) => !tool.calls && isListed(tool))) return;
  // Lookups by name are kept for each list, and the file's own list is still growing.
  const tools = [...declared];
  const inReportedCycles = new Set<ToolDef>();
  for (const [index, tool] of tools.entries()) {
    const report = reporterAt(["tool", index], tool.name, context);
    if (!isListed(tool) && tool.finds?.length)
      report(["finds"], "conflicting-keys", "no search finds a tool with listed = false.", "Remove one of the two.");
    for (const [position, name] of (tool.calls ?? []).entries()) {
      const called = toolNamed(name, tools);
      if (!called) {
        const current = tools.find(({ aliases }) => aliases?.includes(name));
        const names = tools.map((each) => each.name);
        const fix = current ? `It is an alias. Write ${quote(current.name)}.` : sentence(suggest(name, names));
        report(["calls", position], "unknown-tool", `it calls ${quote(name)}, but no tool has that name.`, fix);
      } else if (isReadOnly(tool) && !isReadOnly(called)) {
        const fix = `If ${name} only reads, give it annotations = "ro". Otherwise ${tool.name} writes too.`;
        report(["calls", position], "read-only-calls-write", `it is read-only, but calls ${name}, which is not.`, fix);
      }
    }
    const cycle = tool.calls && !inReportedCycles.has(tool) ? cycleThrough(tool, tools) : undefined;
    if (!cycle) continue;
    for (const member of cycle) inReportedCycles.add(member);
    const path = cycle.map(({ name }) => name).join(" → ");
    report(["calls"], "call-cycle", `its calls lead back to it: ${path}.`, "Move what they share into a function.");
  }
}

/** A tool that says nothing may write, as MCP has it. */
function isReadOnly({ annotations, execution_class = "mutate" }: ToolDef): boolean {
  return annotations?.read_only ?? execution_class !== "mutate";
}

function cycleThrough(tool: ToolDef, tools: readonly ToolDef[]): ToolDef[] | undefined {
  const callers = callersOf([tool], tools);
  if (!callers.has(tool)) return undefined;
  const between: ToolDef[] = [];
  for (let at = callers.get(tool); at && at !== tool; at = callers.get(at)) between.push(at);
  return [tool, ...between.reverse(), tool];
}
