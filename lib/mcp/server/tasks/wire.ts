import { type JsonObject, mapValues } from "../../../base/json.ts";
import type { ToolInfo } from "../../../model/declaration.ts";
import { CHECK_TASK } from "../../../model/tasks.ts";
import { errorResult, type ToolResult, textResult } from "../../../toolset/result.ts";
import { MODERN_REVISION } from "../../protocol/codec.ts";
import { resultFields } from "../../protocol/content.ts";
import { toRequest } from "../../protocol/questions.ts";
import { INTERNAL_ERROR } from "../../protocol/wire.ts";
import { type Ending, KEEP_MS, type Task } from "./task.ts";

const SHORTEST_POLL_MS = 200;
const LONGEST_POLL_MS = 5000;

/** A short task is seen to end soon, and a long one is not asked about often. */
export function pollIntervalOf({ createdAt }: Task): number {
  return Math.round(Math.min(Math.max((Date.now() - createdAt) / 10, SHORTEST_POLL_MS), LONGEST_POLL_MS));
}

export function hasQuestions({ questions }: Task): boolean {
  return Object.keys(questions).length > 0;
}

function statusMessageOf({ ending, progress }: Task): string | undefined {
  if (ending) return ending.status === "completed" ? undefined : ending.text;
  if (!progress) return undefined;
  return progress.message ?? [progress.progress, progress.total].filter((each) => each !== undefined).join(" of ");
}

/** MCP's `Task`. Its time to live counts from its creation, so it grows until the task ends. */
export function summaryOf(task: Task): JsonObject {
  const { id, ending, createdAt, updatedAt } = task;
  return {
    taskId: id,
    status: ending?.status ?? (hasQuestions(task) ? "input_required" : "working"),
    statusMessage: statusMessageOf(task),
    createdAt: new Date(createdAt).toISOString(),
    lastUpdatedAt: new Date(updatedAt).toISOString(),
    ttlMs: Math.max(0, updatedAt - createdAt) + KEEP_MS,
    pollIntervalMs: pollIntervalOf(task),
  };
}

/** MCP's `DetailedTask`. */
export function detailsOf(task: Task): JsonObject {
  const { ending } = task;
  const summary = summaryOf(task);
  if (ending?.status === "completed")
    return { ...summary, result: { ...resultFields(resultOf(ending)), resultType: "complete" } };
  if (ending?.status === "failed") return { ...summary, error: { code: INTERNAL_ERROR, message: ending.text } };
  return !ending && hasQuestions(task) ? { ...summary, inputRequests: inputRequestsOf(task) } : summary;
}

export function inputRequestsOf({ questions }: Task): JsonObject {
  return mapValues(questions, (question) => toRequest(question, MODERN_REVISION));
}

/** What a plain call would have given. */
export function resultOf({ status, text }: Ending): ToolResult {
  return status === "completed" ? (JSON.parse(text) as ToolResult) : errorResult(text);
}

/** A tool with an output schema may give a result without data only as an error, so there the text is marked as one. */
export function unfinishedResult(task: Task, called: ToolInfo): ToolResult {
  const message = statusMessageOf(task);
  const state = hasQuestions(task) ? "is waiting for an answer" : `is still running${message ? ` (${message})` : ""}`;
  const text =
    `${task.tool} ${state}, as task ${task.id}. It has not failed, so do not call it again. ` +
    `To wait for its result, call ${CHECK_TASK.name} with {"task_id": "${task.id}"}.`;
  return called.outputSchema ? errorResult(text) : textResult(text);
}
