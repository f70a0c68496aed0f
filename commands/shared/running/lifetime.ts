import { messageOf } from "../../../lib/base/wording.ts";
import { printError } from "../output/output.ts";

export { onSignals } from "../../../lib/system/signals.ts";

let isSurviving = false;

/** A handler's stray rejection, or a throw from its timer, is its own fault and no reason to stop. */
export function surviveStrayErrors(): void {
  if (isSurviving) return;
  isSurviving = true;
  const report = (error: unknown): void => {
    // Reporting a broken stderr on stderr would never end.
    if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") return;
    void printError(
      `toolkit: a handler left an error unhandled: ${(error instanceof Error && error.stack) || messageOf(error)}`,
    );
  };
  // Not chained: `build --aot` could not tell which members of process are used, and would keep them all.
  process.on("uncaughtException", report);
  process.on("unhandledRejection", report);
}
