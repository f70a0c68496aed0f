import { quote } from "../base/wording.ts";
import { CHECK_TASK } from "../model/tasks.ts";
import { errorResult } from "./result.ts";
import type { RunnableTool } from "./runnable.ts";

/** A server answers this tool itself. Anywhere else a task runs to its end within its call, so no id is known. */
export const checkTask: RunnableTool = {
  info: CHECK_TASK,
  policy: {},
  run: ({ task_id }) => errorResult(unknownTask(task_id)),
};

export function unknownTask(id: unknown): string {
  return `Unknown task ${quote(id)}: it is not yours, has expired, or ended with the server that ran it.`;
}
