import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { InputError } from "../base/errors.ts";
import { DISK } from "../file/includes.ts";
import { InvalidFile, parseRegistry } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";
import { displayPath, fileError, readText } from "../system/files.ts";
import { isRunning, writeFiles } from "../system/write-files.ts";

/** What a file begins as when `import` creates it. There are no handlers yet to generate types for. */
export const NEW_FILE = `#:schema ./generated/tools.schema.json
schema_version = "v2"

[server]
unknown_arguments = "drop"

[generate]
typescript = false
`;

const LONGEST_WAIT_MS = 10_000;

/** A project's TOML, with its BOMs and line ends. */
export interface Texts {
  text: string;
  /** Included files, by absolute path. Those that are not here are as on disk. */
  included?: ReadonlyMap<string, string>;
}

export interface Current extends Texts {
  registry: Registry;
}

function textOf(file: string): string {
  return existsSync(file) ? readText(file) : NEW_FILE;
}

export async function readCurrent(file: string): Promise<Current> {
  const text = textOf(file);
  const included = new Map<string, string>();
  const read = (path: string): string => {
    const own = DISK.read(path);
    included.set(path, own);
    return own;
  };
  const loaded = await parseRegistry(text, file, { ...DISK, read });
  if (!loaded.registry) throw new InvalidFile(loaded, 1);
  return { text, included, registry: loaded.registry };
}

/**
 * Writes what `edit` makes of the file. A server can take a minute to start, which is time enough for a person or
 * another import to change the file. The edit is then made again, on the new text.
 */
export async function rewrite<T extends Texts>(first: Current, edit: (current: Current) => Promise<T>): Promise<T> {
  const { file } = first.registry;
  for (let current = first; ; current = await readCurrent(file)) {
    const edited = await edit(current);
    const before = new Map([[file, current.text], ...(current.included ?? [])]);
    const changed = [[file, edited.text] as const, ...(edited.included ?? [])].filter(
      ([path, text]) => text !== before.get(path),
    );
    if (changed.length === 0) return edited;
    const lock = await takeLock(file);
    try {
      if ([...before].some(([path, text]) => textOf(path) !== text)) continue;
      writeFiles(changed.map(([path, text]) => ({ path, text })));
      return edited;
    } finally {
      rmSync(lock, { force: true });
    }
  }
}

/**
 * Each process leaves a mark beside the file, and goes on only if it then sees no other's. Unlike one shared lock file,
 * the mark of a killed process can be removed without a race.
 */
async function takeLock(file: string): Promise<string> {
  const target = existsSync(file) ? realpathSync(file) : file;
  const [folder, stem] = [dirname(target), `.${basename(target)}.lock-`];
  const markOf = (pid: number): string => join(folder, stem + pid);
  const rivals = (): number[] =>
    readdirSync(folder)
      .filter((name) => name.startsWith(stem))
      .map((name) => Number(name.slice(stem.length)))
      .filter((pid) => pid > 0 && pid !== process.pid);
  for (const end = Date.now() + LONGEST_WAIT_MS; ; await delay(Math.random() * 30)) {
    let rival: number | undefined;
    try {
      mkdirSync(folder, { recursive: true });
      for (const pid of rivals()) if (!isRunning(pid)) rmSync(markOf(pid), { force: true });
      writeFileSync(markOf(process.pid), "");
      [rival] = rivals();
    } catch (error) {
      throw fileError("write", file, error);
    }
    if (rival === undefined) return markOf(process.pid);
    rmSync(markOf(process.pid));
    if (Date.now() > end)
      throw new InputError(
        `Another import is writing ${displayPath(file)}, so nothing was written. If none is, remove ${displayPath(markOf(rival))}.`,
      );
  }
}
