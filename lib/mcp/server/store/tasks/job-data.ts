import { deepFreeze } from "../../../../base/json.ts";
import { TASK_TIMEOUT_MS } from "../../../../base/limits.ts";
import { parseExactly, stringifyExactly } from "../../../../base/numbers.ts";
import { requireSecret, seal, unseal } from "../../../../system/seal.ts";
import { tokenOf, withToken } from "../../../../toolset/caller-token.ts";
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
  /** The caller's, if the tool needs it. It opens only beside this very job. */
  sealedToken?: string;
}

const NEEDS_SECRET = "This task keeps its caller's token in the store";

export function jobDataOf(job: Job, { info: { annotations }, policy, needsToken }: RunnableTool): JobData {
  const json = stringifyExactly(job);
  const token = needsToken ? tokenOf(job.context.caller) : undefined;
  return {
    id: job.head.id,
    owner: job.head.owner,
    isRepeatable: annotations?.readOnlyHint === true || annotations?.idempotentHint === true,
    openMs: (policy.timeoutMs ?? TASK_TIMEOUT_MS) + 2 * KEEP_MS,
    json,
    sealedToken: token && seal(token, requireSecret(NEEDS_SECRET), json),
  };
}

/** Its caller is frozen, as the request's was, so that no handler changes the rights of the calls that it makes. */
export function jobIn({ json }: JobData): Job {
  const job = parseExactly(json) as Job;
  deepFreeze(job.context.caller);
  return job;
}

/** The same, and its caller has their token. */
export function openJob(data: JobData): Job {
  const { json, sealedToken } = data;
  const job = jobIn(data);
  if (!sealedToken || !job.context.caller) return job;
  const token = unseal(sealedToken, requireSecret(NEEDS_SECRET), json);
  if (token === undefined) throw new Error("Its caller's token was sealed with another TOOLKIT_SECRET.");
  withToken(job.context.caller, token);
  return job;
}
