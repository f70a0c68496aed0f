// All callers share one connection to another server. These keep them apart where they sign in.
import { ToolError } from "../../base/errors.ts";
import { shellWord } from "../../base/shell.ts";
import { logToStderr } from "../../toolset/call-context.ts";

/** Its stderr and its errors may hold other callers' arguments, and the names of tools that this caller may not see. */
export function withheld(label: string, what: string, details: string, callId: string = crypto.randomUUID()): string {
  logToStderr(`call_id ${callId}`, "error", details);
  return `${label} ${what}. The server's log has the details, under call_id ${callId}.`;
}

export function sharedRootsError(label: string): ToolError {
  return new ToolError(
    "invalid_configuration",
    `${label} is offered roots, but callers sign in here, so all of them could act in one caller's folders. ` +
      'Remove "roots" from its interactions.',
  );
}

export function sharedLoginError(label: string, operand: string): ToolError {
  return new ToolError(
    "invalid_configuration",
    `${label} would use one person's login, but callers sign in here, so all of them would act as that person. ` +
      `Give it auth of its own, or run: toolkit login ${shellWord(operand)} --logout`,
  );
}
