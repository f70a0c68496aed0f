import { ExpiringMap } from "../../../base/expiring-map.ts";
import type { JsonObject } from "../../../base/json.ts";
import { MAX_MESSAGE_BYTES, MAX_TASKS } from "../../../base/limits.ts";
import { LARGE, roomAfter } from "../../../base/pacer.ts";
import type { Guards, ToolInfo, ToolPolicy } from "../../../model/declaration.ts";
import { hasRoles, missingScopes, requireScopes } from "../../../toolset/access.ts";
import type { Found } from "../../../toolset/call.ts";
import type { Caller } from "../../../toolset/call-context.ts";
import { checkTask, unknownTask } from "../../../toolset/check-task.ts";
import { errorResult, type ToolResult, textResult } from "../../../toolset/result.ts";
import type { RunnableTool } from "../../../toolset/runnable.ts";
import { declaresTasks, TASKS_CAPABILITY, TASKS_EXTENSION } from "../../protocol/tasks.ts";
import { INVALID_PARAMS, MISSING_CAPABILITY, RpcError, SERVER_ERROR } from "../../protocol/wire.ts";
import { ownerOf } from "../access.ts";
import type { RequestContext } from "../context.ts";
import { TASK_STATE } from "../lazy-tasks.ts";
import { invalidParam, objectParam, type Services, stringParam } from "../methods/method.ts";
import type { ServerOptions } from "../options.ts";
import type { ServedCall } from "../served-call.ts";
import { canAnswerAll, Followers } from "./follower.ts";
import { MemoryKeeper } from "./memory.ts";
import type { TaskServices } from "./run.ts";
import { type Job, KEEP_MS, type Task, type TaskKeeper } from "./task.ts";
import { detailsOf, hasQuestions, inputRequestsOf, resultOf, summaryOf, unfinishedResult } from "./wire.ts";

/** Under the 60 seconds after which the official clients give up. */
const DEFAULT_WAIT_MS = 45_000;
/** How long a `"required"` task that may ask has, to ask before its caller is given its id. */
const OPENING_MS = 250;

export type OpenKeeper = (running: TaskServices) => Promise<TaskKeeper>;

export async function openTasks(services: Services, options: ServerOptions, openKeeper?: OpenKeeper): Promise<Tasks> {
  const running: TaskServices = {
    answerTimeoutMs: options.answerTimeoutMs ?? KEEP_MS,
    limiter: services.calls.limiter,
    log: (run, outcome, ending) => services.calls.log(run, outcome, ending),
  };
  const keeper = (await openKeeper?.(running)) ?? new MemoryKeeper(running);
  return new Tasks(keeper, services, options.taskWaitMs ?? DEFAULT_WAIT_MS);
}

/** Makes tasks of calls, and answers for them: by MCP's extension, or for other clients by waiting and `check_task`. */
export class Tasks {
  readonly #keeper: TaskKeeper;
  readonly #followers: Followers;
  readonly #services: Services;
  readonly #waitMs: number;
  readonly #admissions = new WeakMap<RunnableTool, RunnableTool>();
  /** What each admission stands for. */
  readonly #admitted = new WeakMap<RunnableTool, Found>();
  /** The owners whom a reply has sent to `check_task`. */
  readonly #sentToCheck = new ExpiringMap<true>({ entries: MAX_TASKS, bytes: 16 * 1024 * 1024 });

  constructor(keeper: TaskKeeper, services: Services, waitMs: number) {
    this.#keeper = keeper;
    this.#followers = new Followers(keeper);
    this.#services = services;
    this.#waitMs = waitMs;
  }

  /**
   * A stand-in that has the tool's guards, validation, rate limit and `confirm`, and whose result is the final
   * arguments. So a call that is refused never becomes a task.
   */
  admissionOf(found: Found, request: RequestContext): Found {
    const { tool } = found;
    if (tool.policy.task === "required") requireExtension(request, `${tool.info.name} runs only as a task`);
    const admission = this.#admissions.get(tool) ?? {
      ...tool,
      info: { ...tool.info, outputSchema: undefined },
      policy: {
        ...tool.policy,
        task: false,
        timeoutMs: undefined,
        concurrencySafe: true,
        maxResponseTokens: undefined,
      },
      run: (args) => ({ content: [], structuredContent: args, isError: false }),
    };
    this.#admissions.set(tool, admission);
    this.#admitted.set(admission, found);
    return { ...found, tool: admission };
  }

  /** Whoever was told to call `check_task` keeps it, though a reload has removed the last tool that it was there for. */
  owesCheckTo({ channel: { access } }: RequestContext): boolean {
    return this.#sentToCheck.get(ownerOf(access)) === true;
  }

  /** The reply to a call that has been admitted; `undefined` for any other call. */
  takeOver(call: ServedCall, result: ToolResult, request: RequestContext): Promise<string> | undefined {
    const found = this.#admitted.get(call.tool);
    if (!found || result.isError) return undefined;
    const args = result.structuredContent as JsonObject;
    return found.tool === checkTask ? this.#check(call, args, request) : this.#start(found, call, args, request);
  }

  /** Takes the answers that a repeated `tools/call` brings. Its state is the task's id, so any replica can. */
  async resume({ info }: RunnableTool, request: RequestContext): Promise<string> {
    const id = String(request.requestState).slice(TASK_STATE.length);
    const task = await this.find(id, request);
    if (!task || (task.tool !== info.name && info !== checkTask.info))
      throw new RpcError(INVALID_PARAMS, unknownTask(id));
    await this.#keeper.answer(task, objectParam("inputResponses", request.params.inputResponses));
    const answered = (await this.find(id, request)) ?? task;
    if (hasExtension(request) && info !== checkTask.info) return handleOf(answered, request);
    return this.#reply(await this.#wait(answered, request), info, request);
  }

  async get(request: RequestContext): Promise<string> {
    const task = await this.#require(request);
    const refusal = await this.#refusalOfReply(task, request);
    if (refusal) throw new RpcError(SERVER_ERROR, refusal);
    return request.codec.result(detailsOf(task));
  }

  async update(request: RequestContext): Promise<string> {
    const task = await this.#require(request);
    const { inputResponses } = request.params;
    if ((inputResponses ?? undefined) === undefined) throw invalidParam("inputResponses", "an object", undefined);
    await this.#keeper.answer(task, objectParam("inputResponses", inputResponses));
    return request.codec.result({});
  }

  async cancel(request: RequestContext): Promise<string> {
    await this.#keeper.cancel(await this.#require(request));
    return request.codec.result({});
  }

  stop(graceMs: number): Promise<void> {
    if (this.#keeper.isShared) this.#followers.release();
    return this.#keeper.stop(graceMs);
  }

  async #start(found: Found, call: ServedCall, args: JsonObject, request: RequestContext): Promise<string> {
    const { info, policy } = found.tool;
    const job = jobOf(found.tool, call, args, request);
    await this.#keeper.add(job, found);
    let task: Task = { ...job.head, updatedAt: job.head.createdAt, questions: {} };
    const opensWithQuestion = policy.task === "required" && policy.interactions?.length && !this.#keeper.isShared;
    if (!hasExtension(request)) task = await this.#wait(task, request);
    else if (opensWithQuestion)
      task = await this.#followers.follow(task, request, OPENING_MS, (now) => hasQuestions(now) || !!now.progress);
    // Nobody knows its id, so nobody else could stop it.
    if (request.isCancelled) await this.#keeper.cancel(task).catch(() => {});
    if (hasExtension(request) && !hasQuestions(task)) return handleOf(task, request);
    if (task.ending) this.#keeper.forget(task);
    return this.#reply(task, info, request);
  }

  async #check(call: ServedCall, { task_id: id, cancel }: JsonObject, request: RequestContext): Promise<string> {
    let task = await this.find(String(id), request);
    if (task && cancel) {
      await this.#keeper.cancel(task);
      task = await this.#followers.follow({ ...task, questions: {} }, request, this.#waitMs, () => false);
    } else if (task) task = await this.#wait(task, request);
    this.#services.calls.log(call, task ? "ok" : "error");
    if (!task) return request.codec.toolResult(errorResult(unknownTask(id)), undefined);
    if (cancel && task.ending?.status === "cancelled")
      return request.codec.toolResult(textResult(task.ending.text), undefined);
    return this.#reply(task, checkTask.info, request);
  }

  #wait(task: Task, request: RequestContext): Promise<Task> {
    return this.#followers.follow(task, request, this.#waitMs, (now) => asksByReply(now, request));
  }

  /** Comes before a result or question is copied, since many small requests can ask for one large one. */
  async #refusalOfReply({ ending, questions }: Task, request: RequestContext): Promise<string | undefined> {
    const size = MAX_MESSAGE_BYTES - roomAfter(ending?.text ?? questions, MAX_MESSAGE_BYTES, 0, 1);
    if (size <= LARGE) return undefined;
    // The store gives a caller only a few at once. Each is a copy, so they must not wait here.
    if (!this.#keeper.isShared) await this.#services.pacer.turn(request.channel.access?.caller?.id);
    return request.refusalOfReply(size);
  }

  async #reply(task: Task, called: ToolInfo, request: RequestContext): Promise<string> {
    const { codec } = request;
    if (!task.ending && !asksByReply(task, request)) {
      this.#sentToCheck.set(task.owner, true);
      return codec.toolResult(unfinishedResult(task, called), undefined);
    }
    const refusal = await this.#refusalOfReply(task, request);
    if (refusal) return codec.toolResult(errorResult(refusal), undefined);
    if (task.ending) return codec.toolResult(resultOf(task.ending), called);
    const [inputRequests, requestState] = [inputRequestsOf(task), TASK_STATE + task.id];
    return codec.result({ resultType: "input_required", inputRequests, requestState });
  }

  async #require(request: RequestContext): Promise<Task> {
    requireExtension(request, "This method is part of an extension");
    const id = stringParam("taskId", request.params.taskId);
    const task = await this.find(id, request);
    if (task) return task;
    throw new RpcError(INVALID_PARAMS, unknownTask(id));
  }

  /** Another caller's task is one that does not exist, and so is one whose tool the caller's roles no longer show. */
  async find(id: string, { channel: { access } }: RequestContext): Promise<Task | undefined> {
    const task = await this.#keeper.get(id, ownerOf(access));
    if (!task?.guards.every((guards) => hasRoles(guards, access?.caller))) return undefined;
    const scopes = [...new Set(task.guards.flatMap((guards) => guards.scopes ?? []))];
    requireScopes({ info: { name: task.tool }, policy: { scopes } }, access?.caller);
    return task;
  }
}

/** A task runs with the rights that it began with, so it can call just the tools whose guards those pass. */
function guardsPassed({ scopes, roles, categoryRoles, calledGuards = [] }: ToolPolicy, caller?: Caller): Guards[] {
  const passed = calledGuards.filter(
    (guards) => hasRoles(guards, caller) && missingScopes(guards, caller).length === 0,
  );
  return [{ scopes, roles, categoryRoles }, ...passed];
}

function jobOf(tool: RunnableTool, call: ServedCall, args: JsonObject, request: RequestContext): Job {
  const { access } = request.channel;
  const { view, span, ...context } = request.origin;
  const { elicitation, sampling, roots: listsRoots } = request.capabilities;
  return {
    head: {
      id: crypto.randomUUID(),
      owner: ownerOf(access),
      tool: tool.info.name,
      guards: guardsPassed(tool.policy, access?.caller),
      createdAt: Date.now(),
    },
    callId: call.id,
    // The task checks them again, so it gets them as they came. But what a person confirmed holds, whatever defaults a
    // newer replica has, unless a schema library has made it into values that it would not take back.
    args: call.confirmed && !tool.standardInput ? args : call.subject.args,
    confirmed: call.confirmed,
    profile: access?.profile,
    capabilities: { elicitation, sampling, roots: listsRoots },
    context,
  };
}

function handleOf(task: Task, { codec }: RequestContext): string {
  return codec.result({ resultType: "task", ...summaryOf(task) });
}

function asksByReply(task: Task, request: RequestContext): boolean {
  return request.codec.era === "modern" && canAnswerAll(task, request);
}

function hasExtension({ codec, capabilities }: RequestContext): boolean {
  return codec.era === "modern" && declaresTasks(capabilities);
}

function requireExtension(request: RequestContext, what: string): void {
  if (hasExtension(request)) return;
  const message = `${what}, so the client must declare ${TASKS_EXTENSION}, on revision 2026-07-28 or later.`;
  throw new RpcError(MISSING_CAPABILITY, message, { requiredCapabilities: TASKS_CAPABILITY });
}
