import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { DISK, type Files } from "../file/includes.ts";
import { InvalidFile } from "../file/load.ts";
import { resolvePath } from "../system/paths.ts";
import { claimStdout } from "../system/stdout.ts";
import { ProjectModules } from "./modules.ts";
import { openProject, type Project, type ProjectOptions } from "./open.ts";
import { ReloadableProvider } from "./reload.ts";

const POLL_MS = 150;

export interface Watcher {
  provider: ReloadableProvider;
  start(events: WatchEvents): void;
}

export interface WatchEvents {
  onReload(project: Project): Promise<void>;
  /** The edit was not taken up, and the last good version goes on. */
  onFailure(error: unknown): Promise<void>;
}

export async function watchProject(first: Project, options: ProjectOptions): Promise<Watcher> {
  const modules = new ProjectModules();
  let project = first;
  let files = project.registry?.files;
  let included = await includedBy(files, project);
  const look = (): Map<string, string> =>
    modules.fingerprint([project.registry?.file ?? "", ...included], project.registry?.handlersDir);
  let known = look();
  /** Loading shows which other files the handlers import. Those count from here on. */
  const remember = (): void => {
    known = new Map([...look(), ...known]);
  };

  // Handlers may print as they load, and the server has not claimed stdout yet.
  const stdout = claimStdout();
  const provider = await ReloadableProvider.open(project, options).finally(stdout.release);
  remember();

  async function watch({ onReload, onFailure }: WatchEvents): Promise<never> {
    let previous = known;
    for (let reloads = 1; ; ) {
      await delay(POLL_MS);
      included = await includedBy(files, project);
      const now = look();
      // A save in progress must settle first: a file cut to nothing is a valid file with no tools.
      const isDue = differs(now, known) && !differs(now, previous);
      previous = now;
      if (!isDue) continue;
      known = now;
      try {
        modules.forget();
        project = await openProject(options, reloads++);
        files = project.registry?.files;
        included = await includedBy(files, project);
        await provider.replace(project);
        remember();
        await onReload(project);
      } catch (error) {
        modules.noteFailure(error);
        // The edit may have added a glob whose files are the ones at fault.
        if (error instanceof InvalidFile) files = error.loaded.files;
        remember();
        await onFailure(error);
      }
    }
  }
  return { provider, start: (events) => void watch(events) };
}

function differs(a: Map<string, string>, b: Map<string, string>): boolean {
  return [...a].some(([path, stamp]) => b.get(path) !== stamp) || [...b.keys()].some((path) => !a.has(path));
}

/** The globs are matched again each time, so that a new file is seen. */
async function includedBy(files: Files | undefined, { registry }: Project): Promise<string[]> {
  const found = files?.globs.map((glob) => DISK.find(glob, dirname(files.main))) ?? [];
  if (registry?.server.skills) found.push(DISK.find("**", resolvePath(registry.dir, registry.server.skills)));
  return (await Promise.all(found)).flat();
}
