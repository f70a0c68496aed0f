import { TASK_TIMEOUT_MS } from "../../../../base/limits.ts";
import { parseExactly, stringifyExactly } from "../../../../base/numbers.ts";
import type { RunnableTool } from "../../../../toolset/runnable.ts";
import { type Job, KEEP_MS } from "../../tasks/task.ts";
import type { TaskName } from "./records.ts";

/** A job as BullMQ holds it. */
export interface JobData extends TaskName {
  /** Running it twice does no harm. */
  isRepeatable: boolean;
  /** How long its record outlives its last sign of life. */
  openMs: number;
  json: string;
}

export async function jobDataOf(job: Job, { info: { annotations }, policy }: RunnableTool): Promise<JobData> {
  return {
    id: job.head.id,
    owner: job.head.owner,
    isRepeatable: annotations?.readOnlyHint === true || annotations?.idempotentHint === true,
    openMs: (policy.timeoutMs ?? TASK_TIMEOUT_MS) + 2 * KEEP_MS,
    json: stringifyExactly(job),
  };
}

export async function openJob({ json }: JobData): Promise<Job> {
  return parseExactly(json) as Job;
}
