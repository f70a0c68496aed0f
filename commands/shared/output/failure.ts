import { messageOf } from "../../../lib/base/wording.ts";
import { coloursFor, printable, printError } from "./output.ts";

export function reportError(error: unknown): Promise<void> {
  return printError(`${coloursFor(process.stderr).red("error:")} ${printable(messageOf(error))}`);
}

/** Reports what stopped a command, without a stack trace. `TOOLKIT_DEBUG=1` adds one, for a bug report. */
export async function failureExitCode(error: unknown): Promise<number> {
  const { InvalidFile } = await import("../../../lib/file/load.ts");
  if (error instanceof InvalidFile) await (await import("./findings.ts")).reportToStderr(error.loaded);
  if (!(error instanceof InvalidFile) || error.message) await reportError(error);
  if (process.env.TOOLKIT_DEBUG && error instanceof Error) await printError(String(error.stack));
  return error instanceof InvalidFile ? error.exitCode : 2;
}
