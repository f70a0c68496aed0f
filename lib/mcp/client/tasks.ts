import { setTimeout as delay } from "node:timers/promises";
import { ProtocolError } from "@modelcontextprotocol/client";
import { within } from "../../base/deadline.ts";
import { ToolError } from "../../base/errors.ts";
import { isObject, type JsonObject, valueAt } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { Call } from "../../toolset/runnable.ts";
import { INTERNAL_ERROR } from "../protocol/wire.ts";
import type { Connection } from "./connection.ts";
import { askRound, type InputKind } from "./input-requests.ts";

const REQUEST_MS = 30_000;
const CANCEL_MS = 1000;
const DEFAULT_POLL_MS = 1000;
const SHORTEST_POLL_MS = 50;
const LONGEST_POLL_MS = 30_000;
/** A task outlives a restart of the server that is asked about it, so a failed request is sent again. */
const MOST_FAILURES_IN_A_ROW = 60;
const MOST_QUESTIONS = 10_000;

export interface Following {
  connection: Connection;
  label: string;
  call: Call;
  offered: readonly InputKind[];
  /** What each request says of this client. */
  meta: JsonObject;
}

/** Polls another server's task to its result. A call that ends first cancels the task. */
export async function followTask(handle: JsonObject, following: Following): Promise<JsonObject> {
  const { connection, label, call, meta } = following;
  const { taskId } = handle;
  if (typeof taskId !== "string") throw new ToolError("protocol", `${label} started a task, and gave it no id.`);
  const send = (method: string, params: JsonObject, signal?: AbortSignal): Promise<JsonObject> =>
    connection.request(method, { taskId, ...params, _meta: meta }, { signal, timeout: REQUEST_MS });
  const persist = (method: string, params: JsonObject = {}): Promise<JsonObject> =>
    untilAnswered(() => send(method, params, call.signal()), following);
  const cancel = (): void => {
    void connection.beforeClosing(within(CANCEL_MS, send("tasks/cancel", {})).catch(() => {}));
  };
  call.signal().addEventListener("abort", cancel);
  let task: JsonObject;
  try {
    task = await untilEnded(persist, following);
  } catch (error) {
    if (!call.signal().aborted) cancel();
    throw error;
  } finally {
    call.signal().removeEventListener("abort", cancel);
  }
  const { status, result, error, statusMessage } = task;
  if (status === "completed" && isObject(result)) return result;
  if (status === "failed" && isObject(error)) throw new ProtocolError(Number(error.code), String(error.message));
  if (status === "cancelled")
    throw new ProtocolError(INTERNAL_ERROR, String(statusMessage ?? "The task was cancelled."));
  throw new ToolError("protocol", `${label} gave a task the status ${quote(status)}, with no result or error.`);
}

async function untilEnded(
  send: (method: string, params?: JsonObject) => Promise<JsonObject>,
  { label, call, offered }: Following,
): Promise<JsonObject> {
  const answered = new Set<string>();
  let [lastMessage, messages]: [unknown, number] = [undefined, 0];
  for (;;) {
    const task = await send("tasks/get");
    const { status, statusMessage: message, inputRequests, pollIntervalMs } = task;
    if (status !== "working" && status !== "input_required") return task;
    if (typeof message === "string" && message !== lastMessage) call.progress({ progress: ++messages, message });
    lastMessage = message;
    // A server may show a question for a while after it has taken the answer.
    const fresh = Object.entries(isObject(inputRequests) ? inputRequests : {}).filter(([key]) => !answered.has(key));
    for (const [key] of fresh) answered.add(key);
    if (answered.size > MOST_QUESTIONS)
      throw new ToolError("protocol", `${label} asked more than the limit of 10,000 questions in one task.`);
    if (fresh.length > 0)
      await send("tasks/update", { inputResponses: await askRound(label, call, Object.fromEntries(fresh), offered) });
    const wanted = typeof pollIntervalMs === "number" ? pollIntervalMs : DEFAULT_POLL_MS;
    await pause(fresh.length > 0 ? 0 : Math.min(Math.max(wanted, SHORTEST_POLL_MS), LONGEST_POLL_MS), call);
  }
}

async function untilAnswered(send: () => Promise<JsonObject>, { connection, call }: Following): Promise<JsonObject> {
  for (let failures = 1; ; failures++) {
    try {
      return await send();
    } catch (error) {
      const isRefusal = error instanceof ProtocolError && valueAt(error, ["code"]) !== INTERNAL_ERROR;
      if (isRefusal || connection.isClosed || failures >= MOST_FAILURES_IN_A_ROW) throw error;
      await pause(DEFAULT_POLL_MS, call);
    }
  }
}

async function pause(ms: number, call: Call): Promise<void> {
  await delay(ms, undefined, { signal: call.signal() }).catch(() => call.throwIfEnded());
}
