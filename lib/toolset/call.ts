import { Countdown } from "../base/deadline.ts";
import { ToolError } from "../base/errors.ts";
import { DEFAULT_TIMEOUT_MS, TASK_TIMEOUT_MS } from "../base/limits.ts";
import { isLarge } from "../base/pacer.ts";
import type { Membership } from "../base/roster.ts";
import { messageOf, quote } from "../base/wording.ts";
import type { Config } from "../model/config.ts";
import { writes } from "../model/declaration.ts";
import { requireScopes } from "./access.ts";
import type { Progress, Step, StepInput } from "./backend.ts";
import { type CallContext, logToStderr } from "./call-context.ts";
import { type CallPool, SHUTTING_DOWN } from "./call-pool.ts";
import { checksOf } from "./checks.ts";
import { ExplicitResult } from "./context.ts";
import { closedError, MAY_HAVE_RUN } from "./errors.ts";
import { confirmationOf, type InteractionAnswer, type InteractionRequest, isConfirmed } from "./interaction.ts";
import { type OpenQuestion, openQuestion } from "./question.ts";
import { requireRate } from "./rate-limit.ts";
import { errorResult, type ToolResult } from "./result.ts";
import type { Call, RunnableTool, Trail } from "./runnable.ts";
import { Turn } from "./turn.ts";

/** The life of a call. It goes between `running` and `waiting` once for each question. */
export type HandlerState = "ready" | "running" | "waiting" | "finished";

/** What a lookup gives: a tool, or an operation on a prompt or resource, and the Toolsets that count its calls. */
export interface Found {
  tool: RunnableTool;
  /** Outermost first. */
  pools: readonly CallPool[];
  /** For `ctx.call`: the call that makes it, and whether it must queue for a turn of its own. */
  within?: { outer: Call; queues: boolean };
}

export const BY_CALLER = "the caller cancelled it";

/**
 * One call, on any backend and transport. Its caller moves it on with `step`, and its runner sees it as a `Call`, whose
 * members can be passed on alone. It holds no request, so it may outlive one.
 */
export class ToolCall implements Call {
  id = "";
  readonly tool: RunnableTool;
  readonly context: CallContext;
  readonly config: Config | undefined;
  readonly trail: Trail = {};
  readonly pools: readonly CallPool[];
  readonly memberships: Membership[] = [];
  /** Resolves when the runner has returned, which may be after a timeout. */
  settled: Promise<void> | undefined;
  /** Those, and for a task the pool of tasks. */
  readonly #countedIn: readonly CallPool[];
  readonly #outer: Call | undefined;
  readonly #turn: Turn;
  readonly #clock: Countdown;
  #state: HandlerState = "ready";
  #step?: { resolve(step: Step): void; reject(error: ToolError): void };
  #onProgress?: (progress: Progress) => void;
  #question?: OpenQuestion;
  #lastAsked?: Promise<unknown>;
  /** The questions that have no answer yet, in the order in which they were asked. */
  #unanswered?: Set<Promise<OpenQuestion>>;
  #runner: "not started" | "running" | "returned" = "not started";
  #isPaced = false;
  #abort?: AbortController;
  #failure?: ToolError;

  constructor({ tool, pools, within }: Found, context: CallContext) {
    requireScopes(tool, context.caller);
    const { task, timeoutMs = task ? TASK_TIMEOUT_MS : DEFAULT_TIMEOUT_MS, concurrencySafe = true } = tool.policy;
    const taskPool = task && !within ? pools[0]?.tasks : undefined;
    this.tool = tool;
    this.context = context;
    this.config = tool.config;
    this.#countedIn = taskPool ? [...pools, taskPool] : pools;
    this.pools = pools;
    this.#outer = within?.outer;
    const queuesIn = within?.queues === false ? [] : pools;
    this.#turn = new Turn(taskPool ? [taskPool] : queuesIn, !concurrencySafe, context.caller?.id);
    this.#clock = new Countdown(timeoutMs, () => this.#timeOut(timeoutMs));
  }

  get state(): HandlerState {
    return this.#state;
  }

  get hasStarted(): boolean {
    return this.#runner !== "not started";
  }

  /** The open question and those asked together with it. `step` hands them out one at a time, in this order. */
  async openRequests(): Promise<InteractionRequest[]> {
    const opened = await Promise.allSettled(this.#unanswered ?? []);
    return opened.flatMap((each) => (each.status === "fulfilled" ? each.value.request : []));
  }

  /** Runs the call up to its result or its next question. A step out of turn rejects, and changes nothing. */
  step(input: StepInput): Promise<Step> {
    return new Promise((resolve, reject) => {
      if (input?.type === "cancel" && this.#state !== "finished") throw this.cancel(BY_CALLER);
      if (this.#state !== "running" && this.#isClosed()) throw closedError();
      if (input?.type === "invoke" && this.#state === "ready") {
        this.id = input.callId;
        this.#onProgress = input.onProgress;
        for (const pool of this.#countedIn) pool.enter(this);
        this.#goOn(resolve, reject);
        this.settled = this.#run(input.arguments ?? {}).then(
          (result) => this.#complete(result),
          (error: unknown) =>
            error instanceof ToolError ? this.#fail(error) : this.#complete(errorResult(messageOf(error))),
        );
      } else if (input?.type === "resume" && this.#state === "waiting" && this.#question) {
        this.#question.check(input);
        this.#goOn(resolve, reject);
        void this.#resume(this.#question, { action: input.action, content: input.content });
      } else {
        const message = `A handler that is ${this.#state} cannot take a ${quote(input?.type)} step.`;
        throw new ToolError("invalid_step", message);
      }
    });
  }

  /** Selection, aliases, roles and scopes were settled when the tool was found. The rest of the policy follows, in order. */
  async #run(given: unknown): Promise<ToolResult> {
    const { info, policy } = this.tool;
    const checks = await checksOf(this.tool);
    const pause = isLarge(given) ? () => this.#pacerTurn({ hasBegun: true }) : undefined;
    const args = await checks.input(given, pause);
    if (pause) await pause();
    // A copy, since the tool may change what it is given.
    if (policy.audit) this.trail.arguments = { ...args };
    if (policy.rateLimit !== undefined) await requireRate(this.tool, this.context);
    if (policy.confirm && !isConfirmed(await this.ask(confirmationOf(info.name, args)))) {
      return errorResult(`${info.name} was not run: it needs a person's confirmation, and did not get it.`);
    }
    this.throwIfEnded();
    const { refusal } = this.#turn;
    if (refusal) return errorResult(refusal);
    await this.#takeTurn();
    this.throwIfEnded();
    this.#runner = "running";
    try {
      const result = await this.tool.run(args, this);
      if (!this.#isPaced) await this.pace(result);
      return checks.output(result, this.#outer === undefined);
    } finally {
      this.#runner = "returned";
      // A question that the tool did not wait for is still open: the result is for the step that answers it.
      if (this.#question) await this.#question.answer.catch(() => {});
      this.#turn.release();
    }
  }

  /** Made on demand, since most tools never look. */
  readonly signal = (): AbortSignal => {
    this.#abort ??= new AbortController();
    if (this.#failure) this.#abort.abort(this.#failure);
    return this.#abort.signal;
  };

  readonly throwIfEnded = (): void => {
    if (this.#failure) throw this.#failure;
  };

  readonly timeLeftMs = (): number => Math.min(this.#clock.leftMs, this.#outer?.timeLeftMs() ?? Infinity);

  readonly progress: Call["progress"] = (progress) => {
    if (this.#state === "running") this.#onProgress?.(progress);
  };

  readonly log: Call["log"] = (level, data, logger) => {
    if (this.context.onLog) this.context.onLog(level, data, logger);
    else logToStderr(logger ?? this.tool.info.name, level, data);
  };

  readonly canAsk: Call["canAsk"] = (kind) => this.context.canAsk?.(kind) ?? true;

  /** Questions asked at the same time are put one after the other. */
  readonly ask: Call["ask"] = (question, refusal) => {
    const opening = openQuestion(question);
    opening.catch(() => {});
    this.#unanswered = (this.#unanswered ?? new Set()).add(opening);
    const answer = (this.#lastAsked ?? Promise.resolve()).then(async () => {
      const open = await opening;
      if (this.#state === "running" && this.#isClosed()) this.cancel(SHUTTING_DOWN);
      if (this.#state !== "running" || this.#runner === "returned")
        throw this.#failure ?? new ToolError("cancelled", "The call has ended.");
      this.#state = "waiting";
      this.#question = open;
      this.#clock.pause();
      this.#turn.release();
      if (refusal) this.#step?.reject(refusal);
      else this.#step?.resolve({ type: "interaction", request: open.request });
      return open.answer;
    });
    const forget = (): unknown => this.#unanswered?.delete(opening);
    this.#lastAsked = answer.then(forget, forget);
    return answer;
  };

  readonly releaseTurnUntil: Call["releaseTurnUntil"] = async (until) => {
    this.#turn.release();
    await until;
    if (this.#state === "running") await this.#takeTurn();
  };

  readonly pace: Call["pace"] = (output) => {
    this.#isPaced = true;
    const value = output instanceof ExplicitResult ? output.parts : output;
    if (!isLarge(value)) return undefined;
    return this.#pacerTurn({ hasBegun: false }).then(() => (bytes) => this.requireRoom(bytes));
  };

  /** Only a call that a request serves has a reply. */
  protected requireRoom(_bytes: number): void {}

  readonly cancel = (reason: string): ToolError => {
    const { name, annotations } = this.tool.info;
    const caution = this.hasStarted && reason !== BY_CALLER && writes(annotations) !== false ? ` ${MAY_HAVE_RUN}` : "";
    const error = new ToolError("cancelled", `The call of ${name} was cancelled: ${reason}.${caution}`);
    this.#fail(error);
    return error;
  };

  #goOn(resolve: (step: Step) => void, reject: (error: ToolError) => void): void {
    this.#state = "running";
    this.#step = { resolve, reject };
    this.#clock.run();
  }

  async #pacerTurn(work: { hasBegun: boolean }): Promise<void> {
    await this.#countedIn[0]?.pacer.turn(this.context.caller?.id, work);
    this.throwIfEnded();
  }

  #takeTurn(): Promise<void> | undefined {
    return this.#turn.take(() => this.#state === "running");
  }

  async #resume(question: OpenQuestion, answer: InteractionAnswer): Promise<void> {
    if (this.#runner === "running") await this.#takeTurn();
    this.#question = undefined;
    question.settle(answer);
  }

  #complete(result: ToolResult): void {
    if (this.#finish()) this.#step?.resolve({ type: "completed", result });
  }

  #timeOut(timeoutMs: number): void {
    const heading = `${this.tool.info.name} reached its timeout_ms, and timed out after ${timeoutMs} ms.`;
    this.#fail(new ToolError("timeout", `${heading} ${this.#whyTimedOut()}`));
  }

  #whyTimedOut(): string {
    const { info, policy } = this.tool;
    if (this.hasStarted)
      return this.tool.diagnose?.(this) || (writes(info.annotations) ? MAY_HAVE_RUN : "Ask for less, or try again.");
    const cause = policy.concurrencySafe === false ? " With concurrency_safe = false, it waits for other writes." : "";
    return `It was still queued, and did not run.${cause}`;
  }

  #fail(error: ToolError): void {
    if (!this.#finish()) return;
    this.#failure = error;
    this.#step?.reject(error);
    if (this.#question) void this.#abandon(this.#question, error);
    this.#abort?.abort(error);
  }

  /** The function goes on in its `catch` or `finally`, which must not overlap another unsafe call. */
  async #abandon(question: OpenQuestion, error: ToolError): Promise<void> {
    if (this.#runner === "running" && this.tool.policy.concurrencySafe === false) {
      await this.#turn.take(() => true);
      this.#turn.releaseRunning();
    }
    question.fail(error);
  }

  #finish(): boolean {
    if (this.#state === "finished") return false;
    const wasInvoked = this.#state !== "ready";
    this.#state = "finished";
    this.#clock.pause();
    if (this.#runner === "running" && !this.#question) this.#turn.releaseRunning();
    else this.#turn.release();
    for (const membership of this.memberships) membership.end();
    if (wasInvoked) for (const pool of this.#countedIn) pool.leave(this);
    return true;
  }

  /** A call that is given time to finish may still make its own calls. */
  #isClosed(): boolean {
    return !this.#outer && this.#countedIn.some((pool) => pool.isClosed);
  }
}
