import { hasCode, ToolError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import type { ModelAnswer, ModelRequest, Root } from "../model/handler-types.ts";
import type { Progress, ToolHandlerBackend } from "./backend.ts";
import { type Found, ToolCall } from "./call.ts";
import type { CallContext } from "./call-context.ts";
import type { InteractionAnswer, InteractionRequest } from "./interaction.ts";
import type { ToolResult } from "./result.ts";

/** Whoever wants a call's result: a program, a server's client, or a call that wraps a custom backend. */
interface Driver {
  callId: string;
  arguments: JsonObject | undefined;
  /** With a `refusal`, the last answer to this question was turned down. Throwing cancels the call. */
  answer(question: InteractionRequest, refusal?: ToolError): Promise<InteractionAnswer>;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

/** Steps a call to its result. The library, the server and custom backends all use this loop. */
export async function drive(call: ToolHandlerBackend, driver: Driver): Promise<ToolResult> {
  const { callId, answer, onProgress, signal } = driver;
  let isCancelled = false;
  let interrupt: ((error: unknown) => void) | undefined;
  const cancel = async (): Promise<void> => {
    if (isCancelled) return;
    isCancelled = true;
    try {
      await call.step({ type: "cancel" });
    } catch (error) {
      // Rejecting is how a call acknowledges a cancel step.
      interrupt?.(error);
    }
  };
  if (signal?.aborted) await call.step({ type: "cancel" });
  signal?.addEventListener("abort", cancel);
  try {
    let step = await call.step({ type: "invoke", callId, arguments: driver.arguments, onProgress });
    let refusal: ToolError | undefined;
    while (step?.type === "interaction") {
      const { request } = step;
      const reply = await new Promise<InteractionAnswer>((resolve, reject) => {
        interrupt = reject;
        answer(request, refusal).then(resolve, (error: unknown) => {
          reject(error);
          void cancel();
        });
      });
      try {
        step = await call.step({ ...reply, type: "resume", id: request.id });
        refusal = undefined;
      } catch (error) {
        if (!hasCode(error, "invalid_interaction")) throw error;
        refusal = error;
      }
    }
    if (step?.type === "completed" && step.result) return step.result;
    throw new ToolError("protocol", `A step must end as completed or interaction; the backend gave ${quote(step)}.`);
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

/** Options of `Toolset.call`, `getPrompt` and `readResource`. */
export interface CallOptions extends Omit<CallContext, "canAsk"> {
  /** Answers the tool's questions to a person. Without it, each is answered with cancel. */
  onInteraction?: (request: InteractionRequest) => InteractionAnswer | Promise<InteractionAnswer>;
  /** Answers `ctx.askModel`. */
  onSampling?: (request: ModelRequest) => ModelAnswer | Promise<ModelAnswer>;
  /** Answers `ctx.askRoots`. */
  onRoots?: () => Root[] | Promise<Root[]>;
  onProgress?: (progress: Progress) => void;
  /** Aborting it cancels the call. */
  signal?: AbortSignal;
}

const ANSWERED_BY = { text: "onInteraction", form: "onInteraction", sampling: "onSampling", roots: "onRoots" } as const;

let callsMade = 0;

/** Makes a call for a program, whose callbacks answer its questions. */
export function callWith(found: Found, args: JsonObject | undefined, options: CallOptions): Promise<ToolResult> {
  const { onInteraction, onSampling, onRoots, onProgress, signal } = options;
  const call = new ToolCall(found, { ...options, canAsk: (kind) => options[ANSWERED_BY[kind]] !== undefined });
  const answer: Driver["answer"] = async (question, refusal) => {
    if (refusal) throw refusal;
    if (!call.canAsk(question.kind)) return { action: "cancel" };
    if (question.kind === "sampling")
      return { action: "submit", content: await onSampling?.(question.params as ModelRequest) };
    if (question.kind === "roots") return { action: "submit", content: { roots: await onRoots?.() } };
    return onInteraction?.(question) as InteractionAnswer;
  };
  return drive(call, { callId: `call-${++callsMade}`, arguments: args, answer, onProgress, signal });
}
