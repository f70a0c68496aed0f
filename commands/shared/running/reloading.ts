import { readArguments, readConfig } from "../../../lib/model/config.ts";
import { foldersOf, type Project, type ProjectOptions } from "../../../lib/project/open.ts";
import { ReloadableProvider } from "../../../lib/project/reload.ts";
import { areHandlersBundled } from "../../../lib/runners/handler/modules.ts";
import { claimStdout } from "../../../lib/system/stdout.ts";
import type { DevServer } from "../../dev/server.ts";
import { watchedByToolkit } from "../node/versions.ts";
import type { Running } from "./serving.ts";
import type { Loop } from "./watching.ts";

/** A server whose project is replaced on each save. */
export async function reloading(
  first: Project,
  options: ProjectOptions,
  loop: Loop,
  dev?: DevServer,
): Promise<Running> {
  // No save sets a variable or an argument, so these faults are no broken start.
  const { settings } = first.declarations;
  readConfig(settings, { base: foldersOf(first, options).base, given: readArguments(settings, options.arguments) });
  const watch = areHandlersBundled()
    ? watchedByToolkit(loop)
    : await (await import("./watching.ts")).watchHere(first, loop);
  const served = (version: Project): Project => dev?.adapt(version) ?? version;
  const open = async (): Promise<ReloadableProvider> => {
    const opened = await ReloadableProvider.open(served(first), options);
    // A setup that fails once the server listens would end it. A host on stdio must not wait for setup.
    if (dev && options.http !== undefined) await opened.start();
    return opened;
  };
  // Handlers may print as they load, and the server has not claimed stdout yet.
  const stdout = claimStdout();
  const provider = await open().finally(stdout.release).catch(watch.failedToStart);
  return {
    provider,
    trial: dev?.trial,
    watch: (server) =>
      watch.started(async (version) => {
        await provider.replace(served(version));
        server.listsChanged();
      }),
  };
}
