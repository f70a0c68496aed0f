import { type Fault, formatIssues, type Issue, toIssues } from "../schema/issues.ts";

/** Why a step, or the building of a Toolset, was rejected. */
export type ToolErrorCode =
  | "invalid_configuration"
  | "unknown_tool"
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

export function schemaError(code: ToolErrorCode, heading: string, faults: readonly Fault[]): ToolError {
  const issues = toIssues(faults);
  return new ToolError(code, `${heading}:\n${formatIssues(issues)}`, { issues });
}

export function invalidOutput(
  { info, readsSecrets }: { info: { name: string }; readsSecrets?: boolean },
  faults: readonly Fault[],
): ToolError {
  const shown = readsSecrets
    ? faults.map((fault) => ({ ...fault, message: fault.message.replace(/; got .*/s, "") }))
    : faults;
  return schemaError("invalid_output", `${info.name} gave invalid output`, shown);
}

export function hasCode(error: unknown, code: ToolErrorCode): error is ToolError {
  return error instanceof ToolError && error.code === code;
}
