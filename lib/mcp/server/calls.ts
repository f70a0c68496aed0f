import { hasCode, ToolError } from "../../base/errors.ts";
import { type Membership, Roster } from "../../base/roster.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import type { Found } from "../../toolset/call.ts";
import type { CallContext } from "../../toolset/call-context.ts";
import { MemoryLimiter, type RateLimiter, withoutCounting } from "../../toolset/rate-limit.ts";
import type { ToolResult } from "../../toolset/result.ts";
import { HEADER_MISMATCH, RpcError } from "../protocol/wire.ts";
import type { Budget } from "./budget.ts";
import { type LoggedCall, logEntry, refusalEntry } from "./call-log.ts";
import type { RequestContext } from "./context.ts";
import type { Refusal } from "./http/exchange.ts";
import type { ServerOptions } from "./options.ts";
import { requireOneMessage } from "./replies.ts";
import { ServedCall, type Subject } from "./served-call.ts";
import type { CallEnding } from "./trial.ts";
import { type ConfirmationKeeper, WaitingCalls } from "./waiting.ts";

/** Keeps the ids of replicas and restarts apart in one log. */
const ID_PREFIX = `call-${Math.random().toString(36).slice(2, 10)}-`;
let callsMade = 0;

/** The stages in which tools, prompts and resources differ. */
export interface Stages {
  find(origin: CallContext): Promise<Found>;
  /** Throws if the request does not fit what was found. */
  accept?(found: Found): void;
  /** What is called in place of a tool that is to go on as a task. */
  standIn?(found: Found): Promise<Found> | undefined;
  /** Gives the reply in place of `reply`, if the call goes on as a task. That is then logged when it ends. */
  handOver?(call: ServedCall, result: ToolResult): Promise<string> | undefined;
  /** Gives the method's result as JSON text. */
  reply(result: ToolResult, info: ToolInfo): string;
  /** The same for a failure, or it throws an `RpcError`. */
  fail(error: unknown, wasFound: boolean): string;
}

/** The calls of one server. */
export class Calls {
  readonly waiting: WaitingCalls;
  readonly #options: ServerOptions;
  readonly #active = new Roster<ServedCall>();
  #limiter: RateLimiter;
  #onIdle: (() => void) | undefined;

  constructor(options: ServerOptions, questions: Budget) {
    this.#options = options;
    this.#limiter = options.limiter ?? new MemoryLimiter();
    this.waiting = new WaitingCalls(questions, options.answerTimeoutMs, (call) => {
      this.log(call, "cancelled");
      if (this.isIdle) this.#onIdle?.();
    });
  }

  /** Counts calls and keeps confirmations outside this process. It comes before the first request. */
  share({ limiter, confirmations }: { limiter: RateLimiter; confirmations: ConfirmationKeeper }): void {
    this.#limiter = this.#options.limiter ?? limiter;
    this.waiting.keeper = confirmations;
  }

  get limiter(): RateLimiter {
    return this.#limiter;
  }

  /** What is running or queued, the latest first. */
  get activeNames(): string[] {
    const running = this.#active.list().filter(({ state }) => state === "running");
    return [...new Set(running.reverse().map(({ subject }) => `the ${subject.kind} ${subject.name}`))];
  }

  /** No call is running, or waiting in this process for an answer. */
  get isIdle(): boolean {
    return this.#active.isEmpty && this.waiting.isEmpty;
  }

  async untilIdle(): Promise<void> {
    if (this.isIdle) return;
    await new Promise<void>((resolve) => {
      this.#onIdle = resolve;
    });
  }

  /** Takes a request through lookup, the call's policy and runner, and reply. Gives its result as JSON text. */
  async run(subject: Subject, request: RequestContext, stages: Stages): Promise<string> {
    const { requestState, origin, span, channel } = request;
    const { waiting } = this;
    const isKept = waiting.keeper?.isState(requestState);
    let call = requestState === undefined || isKept ? undefined : waiting.claim(requestState, subject, channel.access);
    const id = call?.id ?? ID_PREFIX + ++callsMade;
    let found: Found | undefined;
    let active: Membership | undefined;
    let outcome: string | undefined;
    let ending: CallEnding | undefined;
    try {
      if (!call) {
        const logsToClient = this.#options.logging ?? false;
        found = await stages.find(origin);
        const limiter = isKept ? withoutCounting(this.#limiter, found.tool, origin) : this.#limiter;
        stages.accept?.(found);
        const standIn = stages.standIn?.(found);
        call = new ServedCall(standIn ? await standIn : found, subject, origin, { waiting, limiter, logsToClient });
        call.id = id;
        call.trail.logInner = this.log;
      }
      active = this.#active.add(call);
      // The guards have come first, so a caller who must step up still has their requestState.
      if (isKept) await waiting.restore(call, String(requestState), channel.access);
      span?.identify(call.id, subject.name);

      const reply = await call.serve(request);
      if (!("result" in reply)) return request.codec.result({ resultType: "input_required", ...reply });
      const handedOver = stages.handOver?.(call, reply.result);
      if (handedOver) return await handedOver;
      const json = requireOneMessage("result", stages.reply(reply.result, call.tool.info));
      outcome = reply.result.isError ? "error" : "ok";
      ending = reply;
      return json;
    } catch (error) {
      ending = { error };
      const lacksScope = hasCode(error, "insufficient_scope");
      if (!call) span?.identify(id, lacksScope ? subject.name : undefined);
      const isBadRequest = error instanceof RpcError && error.code === HEADER_MISMATCH;
      if (!isBadRequest) outcome = error instanceof ToolError ? error.code : "error";
      if (error instanceof RpcError || lacksScope) throw error;
      return stages.fail(error, call !== undefined);
    } finally {
      if (span) span.outcome = outcome;
      if (outcome) this.log(call ?? { id, subject, context: origin, tool: found?.tool }, outcome, ending);
      call?.detach();
      active?.end();
      if (this.#onIdle && this.isIdle) this.#onIdle();
    }
  }

  logRefusal(signIn: Refusal): void {
    if (this.#options.log) this.#options.log(refusalEntry(signIn));
  }

  readonly log = (call: LoggedCall, outcome: string, ending?: CallEnding): void => {
    const { id, subject, startedAt } = call;
    this.#options.trial?.onCallEnd({ id, subject, outcome, ending, startedAt });
    if (this.#options.log && call.subject.kind === "tool") this.#options.log(logEntry(call, outcome));
  };
}
