import { setTimeout as delay } from "node:timers/promises";
import { canonicalJson } from "../../../lib/base/json.ts";
import { plural } from "../../../lib/base/wording.ts";
import type { Plugin } from "../../../lib/build/bundler.ts";
import type { ServerDef } from "../../../lib/model/definition.ts";
import { ProjectModules } from "../../../lib/project/modules.ts";
import type { Project } from "../../../lib/project/open.ts";
import { ProjectWatcher } from "../../../lib/project/watch.ts";
import { failureExitCode } from "../output/failure.ts";
import { printError } from "../output/output.ts";

declare const Bun: { plugin(plugin: Plugin): void } | undefined;

/** Clients that are told of a save list again at once, and a review on this thread would hold them up. */
const RELIST_MS = 50;

/** What `serve --watch` and `dev` each do with a save. */
export interface Loop {
  /** `reloads` is 0 at the start. `wrote` must be told of the files that this changes, which are then no save. */
  open(reloads: number, wrote?: (files: string[]) => void): Promise<Project>;
  /** Runs once the version that `open` gave is live, or has been refused. */
  review?(): Promise<void>;
  /** Hears that the first version is about to fail, for a fault that a save may mend. */
  onBrokenStart?(watcher: ProjectWatcher): void;
}

/** Makes a version the one that is served, or rejects. */
export type Replace = (project: Project) => Promise<void>;

/** What a server tells whoever watches its files. */
export interface Watch {
  started(replace: Replace): void;
  failedToStart(error: unknown): Promise<never>;
}

/** What a server is given once, at its start. */
const SET_AT_START = [
  "name",
  "version",
  "title",
  "description",
  "website",
  "icons",
  "instructions",
  "logging",
  "task_wait_ms",
] as const;

/** One for the process, since a start that failed leaves its modules loaded. */
let loadedModules: ProjectModules | undefined;

function trackedModules(): ProjectModules {
  const modules = new ProjectModules();
  const setup: Plugin["setup"] = (build) =>
    build.onResolve({ filter: /./ }, ({ importer }) => void modules.noteImporter(importer));
  if (typeof Bun !== "undefined") Bun.plugin({ name: "note importers", setup });
  return modules;
}

/** For handlers that run in this process. It comes before they load. */
export async function watchHere(project: Project, loop: Loop): Promise<Watch> {
  loadedModules?.forget();
  loadedModules ??= trackedModules();
  const modules = loadedModules;
  const watcher = await ProjectWatcher.of(project, () => modules.files());
  const fail = (error: unknown): never => {
    modules.noteFailure(error);
    throw error;
  };
  return {
    started: (replace) =>
      void followEdits(project, watcher, loop, (version) => {
        modules.forget();
        return replace(version).catch(fail);
      }),
    async failedToStart(error) {
      loop.onBrokenStart?.(watcher);
      return fail(error);
    },
  };
}

export async function followEdits(
  first: Project,
  watcher: ProjectWatcher,
  loop: Loop,
  replace: Replace,
): Promise<never> {
  const { server } = first.declarations;
  const { runtime = "bun" } = server;
  await loop.review?.();
  for (let reloads = 1; ; reloads++) {
    await watcher.nextSave();
    try {
      const project = await watcher.open(() => loop.open(reloads, (files) => watcher.accept(files)));
      if ((project.declarations.server.runtime ?? "bun") !== runtime)
        throw new Error("A change to [server] runtime needs a restart.");
      await replace(project);
      await printError(
        `toolkit: reloaded ${plural(project.selected.length, "tool")}.${restartNote(server, project.declarations.server)}`,
      );
      await delay(RELIST_MS);
      await loop.review?.();
    } catch (error) {
      await loop.review?.();
      await failureExitCode(error);
      await printError("toolkit: the edit was not taken up. The last good version goes on.");
    }
  }
}

function restartNote(running: ServerDef, saved: ServerDef): string {
  const stale = SET_AT_START.filter((key) => canonicalJson(running[key] ?? null) !== canonicalJson(saved[key] ?? null));
  return stale.length === 0 ? "" : ` The change to [server] ${stale.join(", ")} needs a restart.`;
}
