import type { JsonObject } from "../base/json.ts";
import type { ToolInfo } from "../model/declaration.ts";
import type { PromptInfo, ResourceInfo, ResourceTemplateInfo } from "../model/prompts-and-resources.ts";
import type { CallContext } from "./call-context.ts";
import type { InteractionAnswer, InteractionRequest } from "./interaction.ts";
import type { ToolResult } from "./result.ts";

/** How far a running call has come. */
export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

/** What moves a handler on: start it, answer its question, or stop it. */
export type StepInput =
  | { type: "invoke"; callId: string; arguments?: JsonObject | null; onProgress?: (progress: Progress) => void }
  | ({ type: "resume"; id: string } & InteractionAnswer)
  | { type: "cancel" };

/** Where a step ended: with the result, or at a question. */
export type Step = { type: "completed"; result: ToolResult } | { type: "interaction"; request: InteractionRequest };

/** The prompt or resource template whose argument is to be completed. */
export type CompletionRef = { type: "ref/prompt"; name: string } | { type: "ref/resource"; uri: string };

/** One invocation of a tool. */
export interface ToolHandlerBackend {
  step(input: StepInput): Promise<Step>;
}

/** Anything that holds tools. `serveMcp` serves one as it is, and `Toolset.fromBackend` wraps one. */
export interface ToolsetBackend<Handler extends ToolHandlerBackend = ToolHandlerBackend> {
  listTools(): Promise<readonly ToolInfo[]> | readonly ToolInfo[];
  toolHandler(name: string, context?: CallContext): Promise<Handler> | Handler;
  shutdown(): Promise<void> | void;
  listPrompts?(): Promise<readonly PromptInfo[]> | readonly PromptInfo[];
  /** Gives a text, messages, or `{ messages }`. */
  getPrompt?(name: string, args: Record<string, string>, options: { signal: AbortSignal }): unknown;
  listResources?(): Promise<readonly ResourceInfo[]> | readonly ResourceInfo[];
  listResourceTemplates?(): Promise<readonly ResourceTemplateInfo[]> | readonly ResourceTemplateInfo[];
  /** Gives a text, bytes, contents or `{ contents }`, and nothing for an unknown URI. */
  readResource?(uri: string, options: { signal: AbortSignal }): unknown;
  /** Gives a list of texts, or `{ values }`. */
  complete?(
    ref: CompletionRef,
    argument: { name: string; value: string },
    otherArguments: Record<string, string>,
  ): unknown;
}
