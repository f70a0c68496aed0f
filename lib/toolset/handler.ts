import type { Step, StepInput } from "./backend.ts";
import type { HandlerState, ToolCall } from "./call.ts";
import type { InteractionRequest } from "./interaction.ts";

/** One invocation of a tool, for a program to drive step by step. */
export class ToolHandler {
  readonly #call: ToolCall;

  /** Handlers come from `Toolset.toolHandler`. */
  constructor(call: ToolCall) {
    this.#call = call;
  }

  get state(): HandlerState {
    return this.#call.state;
  }

  /** Runs the call up to its result or its next question. A step out of turn rejects, and changes nothing. */
  step(input: StepInput): Promise<Step> {
    return this.#call.step(input);
  }

  /** The open question and those asked together with it. `step` hands them out one at a time, in this order. */
  async openRequests(): Promise<{ type: "interaction"; request: InteractionRequest }[]> {
    return (await this.#call.openRequests()).map((request) => ({ type: "interaction", request }));
  }
}
