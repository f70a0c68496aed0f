import type { Project, ProjectOptions } from "../../../lib/project/open.ts";
import { ReloadableProvider } from "../../../lib/project/reload.ts";
import { areHandlersBundled } from "../../../lib/runners/handler/modules.ts";
import { claimStdout } from "../../../lib/system/stdout.ts";
import type { DevServer } from "../../dev/server.ts";
import { onReloads } from "../node/versions.ts";
import type { Running } from "./serving.ts";
import type { Loop, Replace } from "./watching.ts";

/** A server whose project is replaced on each save. */
export async function reloading(
  first: Project,
  options: ProjectOptions,
  loop: Loop,
  dev?: DevServer,
): Promise<Running> {
  const follow = areHandlersBundled()
    ? (replace: Replace) => onReloads(async () => replace(await loop.open(0)))
    : await (await import("./watching.ts")).watchHere(first, loop);
  const served = (version: Project): Project => dev?.adapt(version) ?? version;
  // Handlers may print as they load, and the server has not claimed stdout yet.
  const stdout = claimStdout();
  const provider = await ReloadableProvider.open(served(first), options).finally(stdout.release);
  return {
    provider,
    trial: dev?.trial,
    watch: (server) =>
      follow(async (version) => {
        await provider.replace(served(version));
        server.listsChanged();
      }),
  };
}
