import { estimateTokens, type ToolDef, toWire } from "../model/definition.ts";
import { errorAt } from "../model/findings.ts";
import { definitionMaker } from "../model/keys/key.ts";
import { TOOL_KEYS } from "../model/keys/tool.ts";
import { CHECK_TASK, CHECK_TASK_NAMESPACE, needsCheckTask } from "../model/tasks.ts";
import type { LoadContext } from "./context.ts";
import type { Group } from "./registry.ts";

/** Declares `check_task` after the file's own tools, and in each profile that has a tool which needs it. */
export function addCheckTask(tools: ToolDef[], groups: readonly Group[], { findings }: LoadContext): void {
  const tasks = tools.filter(needsCheckTask);
  const [first] = tasks;
  if (!first) return;
  const { name, title, description, inputSchema, annotations } = CHECK_TASK;
  const taken = tools.findIndex((tool) => tool.name === name || tool.aliases?.includes(name));
  if (taken >= 0) {
    const message = `The name ${name} is taken: toolkit adds that tool, because ${first.name} has task = true.`;
    findings.push(errorAt(["tool", taken, "name"], "duplicate-name", message, "Rename or remove yours."));
    return;
  }
  const tool = definitionMaker<ToolDef>(TOOL_KEYS)(
    { name, title, description },
    {
      title_declared: true,
      category: first.category,
      namespace: CHECK_TASK_NAMESPACE,
      input_schema: inputSchema,
      annotations: {
        read_only: annotations.readOnlyHint,
        destructive: annotations.destructiveHint,
        idempotent: annotations.idempotentHint,
        open_world: annotations.openWorldHint,
      },
      presets: [...new Set(tasks.flatMap(({ presets }) => presets))],
      profiles: [...new Set(tasks.flatMap(({ profiles }) => profiles))],
      feature_gate: tasks.every((each) => each.feature_gate === first.feature_gate) ? first.feature_gate : undefined,
      concurrency_safe: true,
    },
  );
  tool.estimated_tokens = estimateTokens(toWire(tool));
  tools.push(tool);
  for (const group of groups) if (group.tools.some(needsCheckTask)) group.tools.push(tool);
}
