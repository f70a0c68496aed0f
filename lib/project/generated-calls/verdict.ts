import { ToolError, type ToolErrorCode } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { clip } from "../../base/wording.ts";
import type { ToolDef } from "../../model/definition.ts";
import { isConfirmation } from "../../runners/examples.ts";
import { watchThrows } from "../../system/debug.ts";
import { MISTAKE_MARK, mistakeIn } from "../../system/mistakes.ts";
import type { CallOptions } from "../../toolset/drive.ts";
import { confirmAnswer } from "../../toolset/interaction.ts";
import { type ToolResult, textOf } from "../../toolset/result.ts";
import type { BaseToolset } from "../../toolset/toolset.ts";
import { unhandledDuring } from "../unhandled.ts";

/** What came of one call. Two failures of one `kind` are taken for the same fault. */
export type Verdict =
  | { status: "answered"; isError: boolean }
  | { status: "failed"; kind: string; problem: string }
  | { status: "refused"; reason: string };

export const HANG = "hang";
export const CRASH = "crash";

const TEXT_SHOWN = 2000;

const INVALID_OUTPUT = "invalid output";

/** Another process reports these as error results. They are in the words of toolkit, the official SDKs, and Node. */
const REPORTED: [kind: string, words: RegExp][] = [
  [INVALID_OUTPUT, /^\S+ gave invalid output:\n|^(?:MCP error -32602: )?Output validation error: /],
  [HANG, /^\S+ reached its timeout_ms, and timed out /],
  ["TypeError", /^Cannot (?:read|set) properties of (?:undefined|null) \(/],
];

const KINDS: Partial<Record<ToolErrorCode, string>> = {
  timeout: HANG,
  transport: CRASH,
  protocol: "protocol error",
  invalid_output: INVALID_OUTPUT,
  invalid_configuration: "invalid configuration",
};

/** These would meet every further call too. */
const REFUSALS: readonly ToolErrorCode[] = ["rate_limited", "insufficient_scope", "unknown_tool"];

/** Makes one call as an example would. It confirms, and cancels any other question. */
export async function verdictOn(
  toolset: BaseToolset,
  tool: ToolDef,
  args: JsonObject,
  sender: Pick<CallOptions, "signal" | "caller">,
): Promise<Verdict> {
  let thrown: unknown;
  const stopWatching = watchThrows((error) => {
    thrown = error;
  });
  const onInteraction: CallOptions["onInteraction"] = (request) =>
    isConfirmation(request, { kind: "tool", entry: tool }) ? confirmAnswer(true) : { action: "cancel" };
  const judge = async (): Promise<Verdict> => {
    const result = await toolset.call(tool.name, args, { ...sender, onInteraction });
    // What was thrown here may be from a tool that this one calls.
    const kind = result.isError && (mistakeIn(thrown) ?? faultReportedIn(result));
    return kind ? failed(kind, textOf(result)) : { status: "answered", isError: result.isError };
  };
  const [verdict, [unhandled]] = await unhandledDuring(() => judge().catch(verdictOfRejection).finally(stopWatching));
  return unhandled !== undefined && verdict.status !== "failed" ? failed("unhandled error", unhandled) : verdict;
}

export function failed(kind: string, problem: string): Verdict {
  return { status: "failed", kind, problem: clip(problem, TEXT_SHOWN) };
}

function faultReportedIn(result: ToolResult): string | undefined {
  const mistake = result._meta?.[MISTAKE_MARK];
  return typeof mistake === "string" ? mistake : REPORTED.find(([, words]) => words.test(textOf(result)))?.[0];
}

function verdictOfRejection(error: unknown): Verdict {
  if (!(error instanceof ToolError)) throw error;
  if (REFUSALS.includes(error.code)) return { status: "refused", reason: error.message };
  const kind = KINDS[error.code];
  return kind ? failed(kind, error.message) : { status: "answered", isError: true };
}
