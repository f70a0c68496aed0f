import { type Command, Option } from "commander";
import { InvalidFile, type Loaded } from "../lib/file/load.ts";
import { describeChange } from "../lib/generate/drift.ts";
import { asInCheck, type Finding, isError } from "../lib/model/findings.ts";
import { projectFindings } from "../lib/project/check.ts";
import { generate } from "../lib/project/generate.ts";
import { openProject } from "../lib/project/open.ts";
import { ProjectWatcher } from "../lib/project/watch.ts";
import type { DevFlags } from "./dev/server.ts";
import { type Flags as ServeFlags, serveFile } from "./serve.ts";
import { addCaller } from "./shared/flags/caller.ts";
import { addEnvFile } from "./shared/flags/env-file.ts";
import { addRoot, addSelection, genCommand, projectOptionsOf, wholeNumber } from "./shared/flags/flags.ts";
import { failureExitCode } from "./shared/output/failure.ts";
import { findingsAsText } from "./shared/output/findings.ts";
import { coloursFor, printError, protectStdout } from "./shared/output/output.ts";
import { addArguments, addServing } from "./shared/running/serving.ts";
import type { Loop } from "./shared/running/watching.ts";

type Flags = ServeFlags & DevFlags & { stdio?: boolean };

const USUAL_INSPECTOR_PORT = "9229";

export function define(command: Command): void {
  command
    .addOption(new Option("--stdio", "serve stdio instead of a free port on loopback").conflicts("http"))
    .addOption(
      new Option("--inspect [port]", "let a debugger attach, on loopback")
        .preset(USUAL_INSPECTOR_PORT)
        .argParser(wholeNumber(0, 65535, " It takes a port, or 0 for a free one.")),
    )
    // It always watches, and a line that was written for serve works as it is.
    .addOption(new Option("--watch").hideHelp());
  addServing(addEnvFile(addRoot(addSelection(addCaller(addArguments(command))))));
}

export async function run(given: Flags, operands: string[]): Promise<number> {
  // A plugin may print before the server has claimed stdout.
  if (given.stdio) protectStdout();
  const flags = { ...given, http: given.stdio ? undefined : (given.http ?? "0"), watch: true, dev: given };
  const loop = regenerating(flags);
  for (;;) {
    const { code, watcher } = await serveOnce(flags, operands, loop);
    // A host would wait for its answer in silence, where an exit makes it show the fault.
    if (!watcher || given.stdio) return code;
    await printError("toolkit: nothing is served yet. Waiting for a save.");
    await watcher.nextSave();
  }
}

/** There is a `watcher` if it did not start, for a fault that a save may mend. */
async function serveOnce(
  flags: Flags,
  operands: string[],
  loop: Loop,
): Promise<{ code: number; watcher?: ProjectWatcher }> {
  let watcher: ProjectWatcher | undefined;
  const onBrokenStart = (given: ProjectWatcher): void => {
    watcher = given;
  };
  const code = await serveFile(flags, operands, { ...loop, onBrokenStart })
    // The findings of a file that did not start say how to mend it.
    .finally(loop.review)
    .catch(async (error: unknown) => {
      if (error instanceof InvalidFile) watcher = await ProjectWatcher.ofInvalid(error);
      return failureExitCode(error);
    });
  return { code, watcher };
}

/** Types are written before the handlers load. The findings of `check` come after, and hold no version up. */
function regenerating(flags: Flags): Loop {
  let unreviewed: Loaded | undefined;
  // Starts that failed count too.
  let versions = 0;
  return {
    async open(_reloads, wrote) {
      const { loaded, plan, findings } = await generate({ file: flags.file, write: true });
      const written = findings.some(isError) ? [] : (plan?.changes ?? []);
      wrote?.(written.map(({ path }) => path));
      if (written.length > 0) await printError(written.map((change) => describeChange(change, true)).join("\n"));
      unreviewed = loaded;
      return openProject(projectOptionsOf(flags), versions++);
    },
    async review() {
      const loaded = unreviewed;
      unreviewed = undefined;
      // The errors of an invalid file are shown as its failure.
      if (!loaded?.registry) return;
      const show = async (findings: Finding[]): Promise<void> => {
        const texts = findingsAsText(
          loaded,
          [...loaded.findings.map(asInCheck), ...findings],
          coloursFor(process.stderr),
        );
        if (texts.length > 0) await printError(`\n${texts.join("\n\n")}\n`);
      };
      await projectFindings(loaded.registry, genCommand({ file: flags.file })).then(show, failureExitCode);
    },
  };
}
