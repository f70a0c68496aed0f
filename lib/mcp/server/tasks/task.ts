import type { JsonObject } from "../../../base/json.ts";
import { MAX_TASKS } from "../../../base/limits.ts";
import { shareOf } from "../../../base/quota.ts";
import { formatCount } from "../../../base/wording.ts";
import type { Guards } from "../../../model/declaration.ts";
import type { Progress } from "../../../toolset/backend.ts";
import type { Found } from "../../../toolset/call.ts";
import type { CallContext } from "../../../toolset/call-context.ts";
import type { InteractionRequest } from "../../../toolset/interaction.ts";

const MIB = 1024 * 1024;

/** How long a result is kept, and a question waits. */
export const KEEP_MS = 24 * 60 * 60_000;

/** What is fixed when a task is accepted. */
export interface TaskHead {
  id: string;
  /** As `ownerOf` gives it. */
  owner: string;
  tool: string;
  /** Of its tool, and of those that it may call. A token without these rights can neither read nor answer it. */
  guards: readonly Guards[];
  createdAt: number;
}

/** What a task is to do. */
export interface Job {
  head: TaskHead;
  callId: string;
  args: JsonObject;
  confirmed?: boolean;
  /** The address that it was called at. */
  profile?: string;
  /** The client's, which say what it can be asked. */
  capabilities: JsonObject;
  /** Who asked, as plain data. */
  context: Omit<CallContext, "view" | "span">;
}

/** `text` is the result as JSON if it is `completed`, and otherwise the reason. */
export interface Ending {
  status: "completed" | "failed" | "cancelled";
  text: string;
}

export type Questions = Record<string, InteractionRequest>;

/** A task as it stands. */
export interface Task extends TaskHead {
  updatedAt: number;
  progress?: Progress;
  /** Those that have no answer yet, by their keys on the wire. */
  questions: Questions;
  ending?: Ending;
}

/** Holds tasks and has them run: in this process, or on whichever replica is there. */
export interface TaskKeeper {
  /** Whether a task outlives this process. */
  readonly isShared: boolean;
  /** Once this resolves, `get` finds the task. It rejects if there is no room, and then nothing runs. */
  add(job: Job, found: Found): Promise<void>;
  get(id: string, owner: string): Promise<Task | undefined>;
  /** Each open question takes the first response that it is given. Other keys are ignored. */
  answer(task: Task, responses: JsonObject): Promise<void>;
  cancel(task: Task): Promise<void>;
  /** Frees the room of an ended task whose id nobody was told. */
  forget(task: Task): void;
  /** Resolves when the task may have changed, or `signal` aborts. */
  untilChanged(task: Task, signal: AbortSignal): Promise<void>;
  stop(graceMs: number): Promise<void>;
}

/** Tasks count from their start until their result expires. Bytes are those of arguments, questions and results. */
export const LIMITS = { tasks: MAX_TASKS, bytes: 256 * MIB };

export type Limits = typeof LIMITS;

/** The limits for all callers and for one, in the order in which keepers count: tasks, bytes, own tasks, own bytes. */
export function boundsOf({ tasks, bytes }: Limits, caller: string | undefined): number[] {
  return caller === undefined ? [tasks, bytes, tasks, bytes] : [tasks, bytes, shareOf(tasks), shareOf(bytes)];
}

/** The places in `boundsOf` to look at. A caller's own limit is named first, since that is the one they can act on. */
export function orderOfBounds(caller: string | undefined): number[] {
  return caller === undefined ? [0, 1] : [2, 3, 0, 1];
}

/** `at` is the place in `bounds` of the one that has been reached. */
export function noRoomError(bounds: readonly number[], at: number): Error {
  const bound = bounds[at] ?? 0;
  const amount = at % 2 === 0 ? formatCount(bound) : `${formatCount(Math.ceil(bound / MIB))} MiB`;
  const limit = `the limit is ${amount}${at > 1 ? " for each caller" : ""}, and results count for a day`;
  return new Error(`There is no room for another task: ${limit}. Nothing was run.`);
}

/** Work that has been accepted should not be lost, so it may fill this many times the limit on bytes. */
export const HEADROOM = 2;

export const NO_ROOM_FOR_RESULT: Ending = {
  status: "failed",
  text: "The task ran, but the server has no room to keep its result.",
};
export const NO_ROOM_FOR_QUESTION = "The server has no room to keep the task's question.";

export function cancelledEnding(hasStarted: boolean): Ending {
  const text = hasStarted ? "after it had started, so part of its work may be done" : "before it ran";
  return { status: "cancelled", text: `The task was cancelled ${text}.` };
}
