import { setTimeout as delay } from "node:timers/promises";
import { plural } from "../../../lib/base/wording.ts";
import { ProjectModules } from "../../../lib/project/modules.ts";
import type { Project } from "../../../lib/project/open.ts";
import { ProjectWatcher } from "../../../lib/project/watch.ts";
import { failureExitCode } from "../output/failure.ts";
import { printError } from "../output/output.ts";

/** Clients that are told of a save list again at once, and a review on this thread would hold them up. */
const RELIST_MS = 50;

/** What `serve --watch` and `dev` each do with a save. */
export interface Loop {
  /** `reloads` is 0 at the start. `wrote` must be told of the files that this changes, which are then no save. */
  open(reloads: number, wrote?: (files: string[]) => void): Promise<Project>;
  /** Runs once the version that `open` gave is live, or has been refused. */
  review?(): Promise<void>;
}

/** Makes a version the one that is served, or rejects. */
export type Replace = (project: Project) => Promise<void>;

/** For handlers that run in this process. It comes before they load, and what it gives starts the watch. */
export async function watchHere(project: Project, loop: Loop): Promise<(replace: Replace) => void> {
  const modules = new ProjectModules();
  const watcher = await ProjectWatcher.of(project, () => modules.files());
  return (replace) =>
    void followEdits(watcher, loop, (version) => {
      modules.forget();
      return replace(version).catch((error: unknown) => {
        modules.noteFailure(error);
        throw error;
      });
    });
}

export async function followEdits(watcher: ProjectWatcher, loop: Loop, replace: Replace): Promise<never> {
  const { runtime = "bun" } = watcher.project.declarations.server;
  await loop.review?.();
  for (let reloads = 1; ; reloads++) {
    await watcher.nextSave();
    try {
      const project = await watcher.open(() => loop.open(reloads, (files) => watcher.accept(files)));
      if ((project.declarations.server.runtime ?? "bun") !== runtime)
        throw new Error("A change to [server] runtime needs a restart.");
      await replace(project);
      await printError(`toolkit: reloaded ${plural(project.selected.length, "tool")}.`);
      await delay(RELIST_MS);
      await loop.review?.();
    } catch (error) {
      await loop.review?.();
      await failureExitCode(error);
      await printError("toolkit: the edit was not taken up. The last good version goes on.");
    }
  }
}
