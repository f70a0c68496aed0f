import type { ToolError } from "../../base/errors.ts";
import { type JsonObject, valueAt } from "../../base/json.ts";
import { MAX_MESSAGE_BYTES } from "../../base/limits.ts";
import { messageOf } from "../../base/wording.ts";
import { hasRoles, requireScopes } from "../../toolset/access.ts";
import { BY_CALLER, type Found, ToolCall } from "../../toolset/call.ts";
import type { Caller } from "../../toolset/call-context.ts";
import { drive } from "../../toolset/drive.ts";
import { type InteractionAnswer, type InteractionRequest, isConfirmed } from "../../toolset/interaction.ts";
import type { RateLimiter } from "../../toolset/rate-limit.ts";
import type { ToolResult } from "../../toolset/result.ts";
import { canAnswer, lackFor, toAnswer, toRequest } from "../protocol/questions.ts";
import { MISSING_CAPABILITY, RpcError } from "../protocol/wire.ts";
import type { RequestContext } from "./context.ts";
import { MOST_WRONG_ANSWERS, NO_ANSWER, requireOneMessage, withNote } from "./replies.ts";
import type { KeptConfirmation, WaitingCalls } from "./waiting.ts";

/** What a request asks for. Each later request of the call must repeat it. */
export interface Subject {
  kind: "tool" | "prompt" | "resource";
  name: string;
  args: JsonObject;
}

export interface Serving {
  waiting: WaitingCalls;
  limiter: RateLimiter;
  logsToClient: boolean;
}

/** Where a request's share of a call ends: with the result or, on 2026-07-28, with questions for the next request. */
export type Reply = { result: ToolResult } | { inputRequests: JsonObject; requestState: string };

/** A call whose questions, progress and logs go to a client, through whichever request is serving it. */
export class ServedCall extends ToolCall {
  readonly subject: Subject;
  readonly startedAt = performance.now();
  /** Unset until the call comes to its `confirm` question. */
  confirmed: boolean | undefined;
  /** Set if the call was first made elsewhere, and got as far as `confirm`. */
  kept: KeptConfirmation | undefined;
  readonly #waiting: WaitingCalls;
  #request: RequestContext | undefined;
  #capabilities: JsonObject = {};
  #reply?: { resolve(reply: Reply): void; reject(error: unknown): void };
  /** Hands the next request's `inputResponses` to the question that waits for them. */
  #wake?: (responses: unknown) => void;
  /** Responses by the ids of their questions, until the call comes to each. */
  #responses?: Map<string, unknown>;
  #wrongAnswers = 0;
  #note: string | undefined;

  constructor(found: Found, subject: Subject, origin: RequestContext["origin"], serving: Serving) {
    const { caller, view, client, session, trace, span } = origin;
    super(found, {
      caller,
      view,
      client,
      session,
      trace,
      span,
      limiter: serving.limiter,
      canAsk: (kind) => canAnswer(kind, this.#capabilities),
      onLog: serving.logsToClient
        ? (level, data, logger) => this.#request?.log(level, data, logger ?? subject.name)
        : undefined,
    });
    this.subject = subject;
    this.#waiting = serving.waiting;
  }

  /**
   * For a call that goes on under a newer token: whether its roles still show the tool. Throws if it lacks a scope.
   * The call then acts with that token, since its first may have expired while it waited.
   */
  admits(caller: Caller | undefined): boolean {
    if (!hasRoles(this.tool.policy, caller)) return false;
    requireScopes(this.tool, caller);
    this.context.caller = caller;
    return true;
  }

  /** Starts the call, or gives it the answers that it waits for. Until `detach`, cancelling the request cancels it. */
  serve(request: RequestContext): Promise<Reply> {
    if (request.isCancelled) throw this.cancel(BY_CALLER);
    this.#request = request;
    this.#capabilities = request.capabilities;
    request.onCancel = () => this.cancel(BY_CALLER);
    const reply = new Promise<Reply>((resolve, reject) => {
      this.#reply = { resolve, reject };
    });
    if (this.#wake) this.#wake(request.params.inputResponses);
    else this.#start();
    return reply;
  }

  /** A waiting call must not keep a request's socket and body. */
  detach(): void {
    if (this.#request) this.#request.onCancel = undefined;
    this.#request = undefined;
  }

  protected override requireRoom(bytes: number): void {
    const refusal = this.#request?.refusalOfReply(Math.min(bytes, MAX_MESSAGE_BYTES));
    if (refusal) throw new Error(refusal);
  }

  #start(): void {
    drive(this, {
      callId: this.id,
      arguments: this.subject.args,
      answer: (question, refusal) => this.#answer(question, refusal),
      onProgress: (progress) => this.#request?.progress(progress),
    }).then(
      (result) => this.#reply?.resolve({ result: withNote(result, this.#note) }),
      (error: unknown) => this.#reply?.reject(error),
    );
  }

  /** A missing or invalid answer gets the question again, a few times. */
  async #answer(question: InteractionRequest, refusal: ToolError | undefined): Promise<InteractionAnswer> {
    this.throwIfEnded();
    if (question.confirmation) this.confirmed = false;
    if (!refusal) this.#recall(question);
    let problem = refusal?.message;
    const asked = refusal ? { ...question, message: `${question.message}\n\n${problem}` } : question;
    while (problem === undefined || ++this.#wrongAnswers < MOST_WRONG_ANSWERS) {
      const response = await this.#responseTo(asked, question.message);
      this.throwIfEnded();
      if (response instanceof Error) return this.#leaveUnanswered(messageOf(response));
      const answer = toAnswer(question, response);
      if (answer && question.confirmation) this.confirmed = isConfirmed(answer);
      if (answer) return answer;
      problem = NO_ANSWER;
    }
    return this.#leaveUnanswered(problem);
  }

  /** A newer file may fill in other defaults. Nobody has agreed to those, so then `confirm` is asked again. */
  #recall({ id, key = id, message }: InteractionRequest): void {
    const { kept } = this;
    this.kept = undefined;
    this.#wrongAnswers = kept?.wrongAnswers ?? 0;
    if (kept?.wasShown(message))
      this.#responses = new Map([[id, valueAt(this.#request?.params, ["inputResponses", key])]]);
  }

  #leaveUnanswered(reason: string): InteractionAnswer {
    this.#note = reason;
    return { action: "cancel" };
  }

  /** What the client sends for a question, or an Error that says why it will send nothing. */
  async #responseTo(question: InteractionRequest, shown: string): Promise<unknown> {
    if (!this.#responses?.has(question.id)) {
      const lack = lackFor(question, this.#capabilities);
      const isLegacy = this.#serving.codec.era === "legacy";
      // An unconfirmed call is simply not run, on any revision.
      if (lack && (isLegacy || question.confirmation)) return new Error(lack.reason);
      if (isLegacy) return this.#askWithinRequest(question);
      await this.#askByReply(question, shown);
    }
    const response = this.#responses?.get(question.id);
    this.#responses?.delete(question.id);
    return response;
  }

  async #askWithinRequest(question: InteractionRequest): Promise<unknown> {
    const request = this.#serving;
    const { method, params } = toRequest(question, request.codec.revision);
    const asking = new AbortController();
    const bytes = request.bytes + sizeOfQuestion(params);
    const stopWaiting = this.#waiting.wait(this, bytes, () => asking.abort("No answer came in time."));
    const withdraw = (): void => asking.abort("The call was cancelled.");
    this.signal().addEventListener("abort", withdraw);
    const response = await request.request(method, params, asking.signal).catch((error: Error) => error);
    this.signal().removeEventListener("abort", withdraw);
    stopWaiting();
    // An answer is its session's latest request, and that token may have fewer rights than the call's own had.
    if (!this.admits(request.connection.access?.caller)) this.cancel("the caller may no longer use it");
    return response;
  }

  /** Replies with this question and those asked together with it, and waits for the request that answers them. */
  async #askByReply(first: InteractionRequest, shown: string): Promise<void> {
    const responses = this.#responses ?? new Map<string, unknown>();
    const others = (await this.openRequests()).filter(({ id }) => id !== first.id && !responses.has(id));
    this.throwIfEnded();
    const sent = byKey([first, ...others], this.#capabilities);
    const { revision } = this.#serving.codec;
    const inputRequests = Object.fromEntries([...sent].map(([key, each]) => [key, toRequest(each, revision)]));
    const bytes = this.#serving.bytes + sizeOfQuestion(inputRequests) + JSON.stringify([...responses]).length;
    const confirmation = this.hasStarted ? undefined : { callId: this.id, shown, wrongAnswers: this.#wrongAnswers };
    const requestState = await this.#waiting.park(this, this.#serving.channel.access, bytes, confirmation);
    const given = await new Promise((wake) => {
      this.#wake = wake;
      this.#reply?.resolve({ inputRequests, requestState });
    });
    // Only what was sent is taken: a client cannot answer a question before it is asked.
    for (const [key, { id }] of sent) {
      const response = valueAt(given, [key]) ?? undefined;
      if (response !== undefined) responses.set(id, response);
    }
    this.#responses = responses;
  }

  /** The call runs, and so asks, only while a request is serving it. */
  get #serving(): RequestContext {
    return this.#request as RequestContext;
  }
}

/** Questions by the keys that they get on the wire. Throws unless the client can answer them all. */
function byKey(questions: InteractionRequest[], capabilities: JsonObject): Map<string, InteractionRequest> {
  const lacks = questions.flatMap((question) => lackFor(question, capabilities) ?? []);
  if (lacks.length > 0) {
    const requiredCapabilities = Object.assign({}, ...lacks.map(({ required }) => required));
    const reasons = new Set(lacks.map(({ reason }) => reason));
    throw new RpcError(MISSING_CAPABILITY, [...reasons].join(" "), { requiredCapabilities });
  }
  const sent = new Map<string, InteractionRequest>();
  for (const question of questions) {
    const wanted = question.key ?? question.id;
    let key = wanted;
    for (let count = sent.size + 1; sent.has(key); count++) key = `${wanted}-${count}`;
    sent.set(key, question);
  }
  return sent;
}

function sizeOfQuestion(value: unknown): number {
  return requireOneMessage("question", JSON.stringify(value)).length;
}
