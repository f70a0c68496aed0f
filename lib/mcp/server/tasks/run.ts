import { ToolError } from "../../../base/errors.ts";
import { getOwn, type JsonObject } from "../../../base/json.ts";
import { messageOf } from "../../../base/wording.ts";
import type { Progress } from "../../../toolset/backend.ts";
import { BY_CALLER, type Found, ToolCall } from "../../../toolset/call.ts";
import { drive } from "../../../toolset/drive.ts";
import type { InteractionAnswer, InteractionRequest } from "../../../toolset/interaction.ts";
import type { RateLimiter } from "../../../toolset/rate-limit.ts";
import type { RunnableTool } from "../../../toolset/runnable.ts";
import { canAnswer, lackFor, toAnswer } from "../../protocol/questions.ts";
import type { LoggedCall } from "../call-log.ts";
import { viewOf } from "../http/routes.ts";
import { MOST_WRONG_ANSWERS, NO_ANSWER, requireOneMessage, withNote } from "../replies.ts";
import type { Subject } from "../served-call.ts";
import type { CallEnding } from "../trial.ts";
import { cancelledEnding, type Ending, type Job, type Questions } from "./task.ts";

const LONGEST_MESSAGE = 1024;

/** How a running task reaches its keeper. */
export interface Reporter {
  /** Comes just before the tool runs, which it does not if this rejects. */
  begin(): Promise<void> | void;
  progress(progress: Progress): void;
  ask(questions: Questions): Promise<void> | void;
}

/** What the tasks of one server share. */
export interface TaskServices {
  answerTimeoutMs: number;
  /** For the tools that a task calls. */
  limiter: RateLimiter;
  log(call: LoggedCall, outcome: string, ending?: CallEnding): void;
}

const admitted = new WeakMap<RunnableTool, RunnableTool>();

/** The request that made the task has been counted and confirmed, so the task is not. */
function asAdmitted(tool: RunnableTool): RunnableTool {
  const known = admitted.get(tool) ?? {
    ...tool,
    policy: { ...tool.policy, confirm: false, rateLimit: undefined, task: tool.policy.task || true },
    run: (args, call) => (call as TaskRun).begin().then(() => tool.run(args, call)),
  };
  admitted.set(tool, known);
  return known;
}

/** A call that no request waits for. Its questions, progress and result go to a keeper. */
export class TaskRun extends ToolCall {
  readonly subject: Subject;
  readonly startedAt = performance.now();
  readonly confirmed: boolean | undefined;
  /** The tool's own code has been entered. */
  hasBegun = false;
  readonly #job: Job;
  readonly #reporter: Reporter;
  readonly #running: TaskServices;
  /** Keeps the keys of a task that runs again apart from those of its earlier runs. */
  readonly #keySuffix: string;
  #keys?: Map<string, string>;
  #usedKeys?: Set<string>;
  #responses?: Map<string, unknown>;
  #wake?: () => void;
  #wrongAnswers = 0;
  #isCancelledByCaller = false;
  #note: string | undefined;

  constructor(job: Job, found: Found, reporter: Reporter, running: TaskServices, attempt = 1) {
    super(
      { ...found, tool: asAdmitted(found.tool) },
      {
        ...job.context,
        ...viewOfJob(job),
        limiter: running.limiter,
        canAsk: (kind) => canAnswer(kind, job.capabilities),
      },
    );
    this.id = job.callId;
    this.subject = { kind: "tool", name: job.head.tool, args: job.args };
    this.confirmed = job.confirmed;
    this.#job = job;
    this.#reporter = reporter;
    this.#running = running;
    this.trail.logInner = running.log;
    this.#keySuffix = attempt > 1 ? `-run${attempt}` : "";
  }

  async begin(): Promise<void> {
    await this.#reporter.begin();
    this.throwIfEnded();
    this.hasBegun = true;
  }

  /** Never rejects. What a tool reports as an error is a result; a task fails only if its tool gave none. */
  async toEnd(): Promise<Ending> {
    try {
      const result = await drive(this, {
        callId: this.id,
        arguments: this.#job.args,
        answer: (question, refusal) => this.#answer(question, refusal),
        onProgress: (progress) => this.#reporter.progress(bounded(progress)),
      });
      const text = requireOneMessage("result", JSON.stringify(withNote(result, this.#note)));
      this.#running.log(this, result.isError ? "error" : "ok", { result });
      return { status: "completed", text };
    } catch (error) {
      this.#running.log(this, error instanceof ToolError ? error.code : "error", { error });
      return this.#isCancelledByCaller ? cancelledEnding(this.hasBegun) : { status: "failed", text: messageOf(error) };
    }
  }

  cancelByCaller(): void {
    if (this.state === "finished") return;
    this.#isCancelledByCaller = true;
    this.cancel(BY_CALLER);
  }

  /** The keeper passes on only responses to questions that are open. */
  take(responses: JsonObject): void {
    for (const [id, key] of this.#keys ?? []) {
      const response = getOwn(responses, key);
      if (response !== undefined) this.#responses = (this.#responses ?? new Map()).set(id, response);
    }
    this.#wake?.();
  }

  /** An invalid answer gets the question again, a few times. */
  async #answer(question: InteractionRequest, refusal: ToolError | undefined): Promise<InteractionAnswer> {
    let problem = refusal?.message;
    if (!refusal) this.#wrongAnswers = 0;
    const lack = lackFor(question, this.#job.capabilities);
    while (!lack && (problem === undefined || ++this.#wrongAnswers < MOST_WRONG_ANSWERS)) {
      await this.#put(problem ? { ...question, message: `${question.message}\n\n${problem}` } : question);
      const answer = toAnswer(question, await this.#responseTo(question.id));
      if (answer) return answer;
      problem = NO_ANSWER;
    }
    this.#note = lack?.reason ?? problem;
    return { action: "cancel" };
  }

  /** Shows the client this question, and those asked together with it. */
  async #put(first: InteractionRequest): Promise<void> {
    const others = (await this.openRequests()).filter(({ id }) => id !== first.id);
    const fresh = [first, ...others].filter(
      (question) => !this.#keys?.has(question.id) && !lackFor(question, this.#job.capabilities),
    );
    this.throwIfEnded();
    if (fresh.length === 0) return;
    const questions = Object.fromEntries(fresh.map((question) => [this.#newKey(question), question]));
    requireOneMessage("question", JSON.stringify(questions));
    await this.#reporter.ask(questions);
  }

  /** MCP has each key stand for one request in the life of a task. */
  #newKey({ id, key: wanted = id }: InteractionRequest): string {
    this.#usedKeys ??= new Set();
    let key = wanted + this.#keySuffix;
    for (let count = this.#usedKeys.size + 1; this.#usedKeys.has(key); count++)
      key = `${wanted}-${count}${this.#keySuffix}`;
    this.#usedKeys.add(key);
    this.#keys = (this.#keys ?? new Map()).set(id, key);
    return key;
  }

  async #responseTo(id: string): Promise<unknown> {
    const timer = setTimeout(() => this.cancel("no answer came"), this.#running.answerTimeoutMs).unref();
    const wake = (): void => this.#wake?.();
    this.signal().addEventListener("abort", wake);
    while (this.state !== "finished" && !this.#responses?.has(id)) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    this.signal().removeEventListener("abort", wake);
    clearTimeout(timer);
    this.throwIfEnded();
    const response = this.#responses?.get(id);
    this.#responses?.delete(id);
    this.#keys?.delete(id);
    return response;
  }
}

export function viewOfJob({ profile, context }: Job): Pick<ToolCall["context"], "view"> {
  return { view: viewOf({ profile }, context.caller !== undefined) };
}

function bounded({ progress, total, message }: Progress): Progress {
  return {
    progress: Number.isFinite(progress) ? progress : 0,
    total: Number.isFinite(total) ? total : undefined,
    message: typeof message === "string" ? message.slice(0, LONGEST_MESSAGE) : undefined,
  };
}
