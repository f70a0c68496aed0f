import type { Command } from "commander";
import { plural } from "../lib/base/wording.ts";
import { openProject, type Project, type ProjectOptions, providerOf } from "../lib/project/open.ts";
import { addRoot, addSelection, projectOptionsOf } from "./shared/flags/flags.ts";
import { failureExitCode } from "./shared/output/failure.ts";
import { printError } from "./shared/output/output.ts";
import { openProjectOrBuiltIn } from "./shared/running/project.ts";
import { addArguments, addServing, type Running, type ServingFlags, serve } from "./shared/running/serving.ts";

interface Flags extends ServingFlags {
  watch?: boolean;
}

export function define(command: Command): void {
  addRoot(addSelection(command)).option("--watch", "take up changes to the file and its handlers without a restart");
  addServing(addArguments(command));
}

export async function run(flags: Flags, words: string[]): Promise<number> {
  const options = { ...projectOptionsOf(flags), arguments: words };
  await serve(flags, {
    open: () => (flags.watch ? openProject(options) : openProjectOrBuiltIn(flags)),
    run: (project) => (flags.watch ? watching(project, options) : { provider: providerOf(project, options) }),
  });
  return 0;
}

async function watching(project: Project, options: ProjectOptions): Promise<Running> {
  const watcher = await (await import("../lib/project/watch.ts")).watchProject(project, options);
  return {
    provider: watcher.provider,
    watch: (server) =>
      watcher.start({
        async onReload({ selected }) {
          server.listsChanged();
          await printError(`toolkit: reloaded ${plural(selected.length, "tool")}.`);
        },
        async onFailure(error) {
          await failureExitCode(error);
          await printError("toolkit: the edit was not taken up. The last good version goes on.");
        },
      }),
  };
}
