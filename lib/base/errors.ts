/** One way in which a value fails its schema. `path` reads like `items[0].name`, and is empty for the value itself. */
export interface Issue {
  path: string;
  message: string;
}

/** Why a step, or the building of a Toolset, was rejected. */
export type ToolErrorCode =
  | "invalid_configuration"
  | "unknown_tool"
  | "unknown_prompt"
  | "unknown_resource"
  | "insufficient_scope"
  | "rate_limited"
  | "duplicate_name"
  | "invalid_arguments"
  | "invalid_output"
  | "invalid_step"
  | "invalid_interaction"
  | "undeclared_interaction"
  | "interaction_declined"
  | "cancelled"
  | "timeout"
  | "transport"
  | "protocol"
  | "unsupported"
  | "closed";

/** Every rejection of the library. Branch on `code`; the message is for people and models. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly code: ToolErrorCode;
  /** Each place that failed, when arguments, output or an answer did not fit a schema. */
  readonly issues: readonly Issue[];

  constructor(code: ToolErrorCode, message: string, options: { issues?: readonly Issue[]; cause?: unknown } = {}) {
    super(message, options);
    this.code = code;
    this.issues = options.issues ?? [];
  }
}

export function hasCode(error: unknown, code: ToolErrorCode): error is ToolError {
  return error instanceof ToolError && error.code === code;
}

/** An input that cannot be read or an output that cannot be written, or a request that makes no sense: exit code 2. */
export class InputError extends Error {}
