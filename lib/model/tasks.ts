import type { ToolInfo } from "./declaration.ts";
import type { ToolDef } from "./definition.ts";

/** Added wherever a `task = true` tool is, for clients that lack MCP's Tasks extension. */
export const CHECK_TASK = {
  name: "check_task",
  title: "Check a task",
  description:
    "Wait for the result of a task that another tool has started, or cancel it. " +
    "If the task is still running after the wait, call this again.",
  inputSchema: {
    type: "object",
    properties: {
      task_id: { type: "string", description: "The id that the other tool gave." },
      cancel: { type: "boolean", description: "True stops the task." },
    },
    required: ["task_id"],
    additionalProperties: false,
  },
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false },
} satisfies ToolInfo;

/** Tells our `check_task` from a user's tool of that name. */
export const CHECK_TASK_NAMESPACE = "toolkit_tasks";

export function isCheckTask({ name, namespace }: { name?: unknown; namespace?: unknown }): boolean {
  return name === CHECK_TASK.name && namespace === CHECK_TASK_NAMESPACE;
}

/** A `"required"` task is for clients with the extension only, and an unlisted one for `ctx.call`. */
export function needsCheckTask({ task, listed }: { task?: boolean | "required"; listed?: boolean }): boolean {
  return task === true && listed !== false;
}

/** These tools, with the `check_task` of `declared` if one of them needs it, and otherwise without it. */
export function withCheckTask(tools: readonly ToolDef[], declared: readonly ToolDef[]): ToolDef[] {
  const others = tools.filter((tool) => !isCheckTask(tool));
  return others.some(needsCheckTask) ? [...others, ...declared.filter(isCheckTask)] : others;
}
