import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { DISK, type Files } from "../file/includes.ts";
import { InvalidFile } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";
import { resolvePath } from "../system/paths.ts";
import type { Project } from "./open.ts";

const POLL_MS = 50;
/** A save has ended when its files have stayed the same for this long. */
const SETTLE_MS = 20;
/** An editor may be slow to fill a file that it has cut to nothing, and that is a valid file with no tools. */
const EMPTY_SETTLE_MS = 300;

/** Each file's times and size, by its path. */
type Stamps = Map<string, string>;

/** Tells when a file of a project is saved. Polling survives editors that save by renaming, and mounted folders. */
export class ProjectWatcher {
  /** Of the last version whose file was valid. */
  #registry: Registry | undefined;
  readonly #imported: () => Iterable<string>;
  #files: Files | undefined;
  #known: Stamps = new Map();
  #lastSaveAt = Date.now();

  /** `imported` gives the files that the handlers are known to be made of, which grow as they load. */
  static of({ registry }: Project, imported: () => Iterable<string>): Promise<ProjectWatcher> {
    return new ProjectWatcher(registry, registry?.files, imported).#begin();
  }

  /** For a file that has not been valid yet. */
  static ofInvalid({ loaded: { draft, files, file } }: InvalidFile): Promise<ProjectWatcher> {
    return new ProjectWatcher(draft, files, () => [file]).#begin();
  }

  private constructor(registry: Registry | undefined, files: Files | undefined, imported: () => Iterable<string>) {
    this.#registry = registry;
    this.#imported = imported;
    this.#files = files;
  }

  async #begin(): Promise<this> {
    this.#known = await this.#look();
    return this;
  }

  /** Opens a new version, and watches the files that it names. */
  async open(open: () => Promise<Project>): Promise<Project> {
    try {
      const project = await open();
      this.#registry = project.registry;
      this.#files = project.registry?.files;
      return project;
    } catch (error) {
      // The edit may have added a glob whose files are the ones at fault.
      if (error instanceof InvalidFile) this.#files = error.loaded.files;
      throw error;
    }
  }

  /** What these files hold now is no save. */
  accept(files: readonly string[]): void {
    for (const file of files) if (this.#known.has(file)) this.#known.set(file, stamp(file));
  }

  async nextSave(): Promise<void> {
    // Files that the last version brought count from here on. One that was saved while it loaded is a save.
    for (const [file, now] of await this.#look())
      if (!this.#known.has(file)) this.#known.set(file, Number.parseFloat(now) > this.#lastSaveAt ? "" : now);
    let previous = this.#known;
    for (let wait = POLL_MS; ; ) {
      await delay(wait);
      const lookedAt = Date.now();
      const now = await this.#look();
      const changed = changesBetween(this.#known, now);
      if (changed.length > 0 && changesBetween(previous, now).length === 0) {
        this.#known = now;
        this.#lastSaveAt = lookedAt;
        return;
      }
      previous = now;
      const isCut = changed.some((file) => now.get(file)?.endsWith(" 0"));
      wait = changed.length === 0 ? POLL_MS : isCut ? EMPTY_SETTLE_MS : SETTLE_MS;
    }
  }

  /** Globs and folders are read again each time, so that a new file is seen. */
  async #look(): Promise<Stamps> {
    const registry = this.#registry;
    const files = this.#files;
    const found = files?.globs.map((glob) => DISK.find(glob, dirname(files.main))) ?? [];
    if (registry?.server.skills) found.push(DISK.find("**", resolvePath(registry.dir, registry.server.skills)));
    const paths = [
      registry?.file ?? "",
      ...(await Promise.all(found)).flat(),
      ...(registry?.targets.plugins ?? []),
      ...(registry?.handlersDir ? modulesIn(registry.handlersDir) : []),
      ...[...this.#imported()].filter((file) => !file.includes("node_modules")),
    ];
    return new Map([...new Set(paths)].map((path) => [path, stamp(path)]));
  }
}

function changesBetween(a: Stamps, b: Stamps): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}

function stamp(path: string): string {
  try {
    const { mtimeMs, ctimeMs, size } = statSync(path);
    return `${ctimeMs} ${mtimeMs} ${size}`;
  } catch {
    return "gone";
  }
}

function modulesIn(dir: string): string[] {
  try {
    return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
      if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
      return entry.isDirectory()
        ? modulesIn(join(dir, entry.name))
        : /\.[cm]?[jt]sx?$/.test(entry.name)
          ? [join(dir, entry.name)]
          : [];
    });
  } catch {
    return [];
  }
}
