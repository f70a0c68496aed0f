import { ToolError, type ToolErrorCode } from "../base/errors.ts";
import { quote } from "../base/wording.ts";
import { type Fault, formatIssues, toIssues, withoutValue } from "../schema/issues.ts";
import type { Secrets } from "../system/secrets.ts";

/** A model's own instinct is to try again. */
export const MAY_HAVE_RUN = "It may have run, so check before you repeat it.";

const SHOWN_LENGTH = 200;
const READ_LENGTH = 4000;

export function closedError(): ToolError {
  return new ToolError("closed", "The toolset has been shut down.");
}

export function undeclaredCall(caller: string, name: string): ToolError {
  const message = `${caller} called ${quote(name)} without declaring it. Only a tool can, and it must be in its calls.`;
  return new ToolError("unknown_tool", message);
}

export function schemaError(code: ToolErrorCode, heading: string, faults: readonly Fault[]): ToolError {
  const issues = toIssues(faults);
  return new ToolError(code, `${heading}:\n${formatIssues(issues)}`, { issues });
}

export function invalidOutput(
  { info, secrets }: { info: { name: string }; secrets?: () => Secrets },
  faults: readonly Fault[],
): ToolError {
  const known = secrets?.();
  const shown = known ? faults.map((fault) => masked(fault, known)) : faults;
  return schemaError("invalid_output", `${info.name} gave invalid output`, shown);
}

/** The value is quoted anew: its message has cut it short, perhaps in the middle of a secret. */
function masked(fault: Fault, secrets: Secrets): Fault {
  const got = fault.got === undefined ? "" : `; got ${secrets.excerpt(quote(fault.got, READ_LENGTH), SHOWN_LENGTH)}`;
  return {
    path: fault.path.map((key) => (typeof key === "string" ? secrets.excerpt(key, READ_LENGTH) : key)),
    message: secrets.mask(withoutValue(fault).message) + got,
  };
}
