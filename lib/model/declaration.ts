import type { JsonObject } from "../base/json.ts";
import type { JsonSchema } from "../schema/structure.ts";

/** What a tool may ask for: a person answers text and forms, and the client itself sampling and roots. */
export type InteractionKind = "text" | "form" | "sampling" | "roots";

export function isForClient(kind: InteractionKind): kind is "sampling" | "roots" {
  return kind === "sampling" || kind === "roots";
}

/** Hints about a tool's behaviour, as MCP sends them. */
export interface ToolAnnotations {
  title?: string;
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
}

/** A tool as `tools/list` shows it. Fields that MCP adds later pass through. */
export interface ToolInfo {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JsonSchema;
  outputSchema?: JsonSchema;
  annotations?: ToolAnnotations;
  icons?: readonly JsonObject[];
  _meta?: JsonObject;
  [field: string]: unknown;
}

export type Guards = Pick<ToolPolicy, "scopes" | "roles" | "categoryRoles">;

/** What is enforced around a tool. None of it is listed. */
export interface ToolPolicy {
  /** Old names: callable, never listed. */
  aliases?: readonly string[];
  /** The kinds of question that the tool may ask. */
  interactions?: readonly InteractionKind[];
  /** Show a person the final arguments, and run only on a yes. */
  confirm?: boolean;
  /** A caller needs all of these. Without them the tool is still listed. */
  scopes?: readonly string[];
  /** A caller needs one of these. For anyone else the tool does not exist. */
  roles?: readonly string[];
  /** A caller needs one of these too. */
  categoryRoles?: readonly string[];
  /** The scopes and roles of the tools that it reaches with `ctx.call`. With any, it too needs a caller to be known. */
  calledGuards?: readonly Guards[];
  /** The most calls that one caller may make, such as `10/minute`. */
  rateLimit?: string;
  /** A server runs it as a task: for every client, or with `"required"` only for those with MCP's Tasks extension. */
  task?: boolean | "required";
  /** The arguments that the call log keeps. */
  audit?: readonly string[];
  /** When false, the call waits for the Toolset's other unsafe calls. */
  concurrencySafe?: boolean;
  /** Default 60,000, or an hour for a task. Time in the queue counts; time waiting for a person does not. */
  timeoutMs?: number;
  /** Longer text is cut, and a longer structured result becomes an error. */
  maxResponseTokens?: number;
  /** Default true: mend a stray `null`, or JSON inside a string, in arguments that failed validation. */
  repairArguments?: boolean;
  /** What becomes of an argument, or a key within one, that the schema does not name. Default: `refuse`. */
  unknownArguments?: "refuse" | "keep" | "drop";
}

export const TOOL_NAME = /^[A-Za-z0-9_.-]{1,128}$/;
export const TOOL_NAME_RULE = "1 to 128 of A-Z, a-z, 0-9, _, . and -";

export function noArguments(): JsonSchema {
  return { type: "object", properties: {}, additionalProperties: false };
}

/** Whether the hints say that a tool writes; `undefined` when they do not say. */
export function writes(hints: ToolAnnotations | undefined): boolean | undefined {
  if (typeof hints?.readOnlyHint === "boolean") return !hints.readOnlyHint;
  // MCP gives these two a meaning only for a tool that writes.
  return (hints?.destructiveHint ?? hints?.idempotentHint) === undefined ? undefined : true;
}
