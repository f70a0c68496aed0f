export { ToolError, type ToolErrorCode } from "../base/errors.ts";
export type {
  CompletionRef,
  Progress,
  Step,
  StepInput,
  ToolHandlerBackend,
  ToolsetBackend,
} from "../toolset/backend.ts";
export type { HandlerState } from "../toolset/call.ts";
export type { CallContext, Caller, ClientInfo, LogLevel, Trace, View } from "../toolset/call-context.ts";
export type { CallOptions } from "../toolset/drive.ts";
export { ToolHandler } from "../toolset/handler.ts";
export type {
  Completion,
  PromptMessage,
  PromptResult,
  ResourceContents,
  ResourceResult,
} from "../toolset/prompts-and-resources/answers.ts";
export type { Content, ToolResult } from "../toolset/result.ts";
