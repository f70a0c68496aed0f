import { DISK } from "../file/includes.ts";
import { InvalidFile, parseRegistry } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";
import { editFiles, type FileEdit, readIfPresent } from "../system/edit-files.ts";
import { lockPathOf } from "./lock/lock.ts";

/** What a file begins as when `import` creates it. There are no handlers yet to generate types for. */
export const NEW_FILE = `#:schema ./generated/tools.schema.json
schema_version = "v2"

[generate]
typescript = false
`;

/** A project's TOML, with its BOMs and line ends. */
export interface Texts {
  text: string;
  /** Included files, by absolute path. Those that are not here are as on disk. */
  included?: ReadonlyMap<string, string>;
  /** `tools.lock`. Absent where there is none, or where an edit leaves it alone. */
  lock?: string;
}

export interface Current extends Texts {
  registry: Registry;
  /** Whether there is no file yet, so that `text` is what it begins as. */
  isNew?: boolean;
}

export function readCurrent(file: string): Promise<Current> {
  return currentOf(file, readIfPresent(file));
}

/** The file as if there were none yet. */
export function blankProject(file: string): Promise<Current> {
  return currentOf(file, undefined);
}

async function currentOf(file: string, saved: string | undefined): Promise<Current> {
  const text = saved ?? NEW_FILE;
  const included = new Map<string, string>();
  const read = (path: string): string => {
    const own = DISK.read(path);
    included.set(path, own);
    return own;
  };
  const loaded = await parseRegistry(text, file, { ...DISK, read });
  if (!loaded.registry) throw new InvalidFile(loaded, 1);
  return {
    text,
    included,
    lock: readIfPresent(lockPathOf(loaded.file)),
    registry: loaded.registry,
    isNew: saved === undefined,
  };
}

/**
 * Writes what `edit` makes of the file. A server can take a minute to start, which is time enough for a person or
 * another import to change the file. The edit is then made again, on the new text.
 */
export async function rewrite<T extends Texts>(
  first: Current,
  edit: (current: Current) => Promise<T>,
  isDryRun = false,
): Promise<T> {
  if (isDryRun) return edit(first);
  let unused: Current | undefined = first;
  const { edited } = await editFiles(async () => {
    const current = unused ?? (await readCurrent(first.registry.file));
    unused = undefined;
    const edited = await edit(current);
    return { edited, edits: editsOf(current, edited) };
  });
  return edited;
}

function editsOf({ registry, text, included = new Map(), lock, isNew }: Current, edited: Texts): FileEdit[] {
  const [before, after] = [included, new Map([...included, ...(edited.included ?? [])])];
  const unlessNew = isNew ? undefined : text;
  return [
    { path: registry.file, before: unlessNew, after: edited.text === text ? unlessNew : edited.text },
    ...[...after].map(([path, own]) => ({ path, before: before.get(path), after: own })),
    { path: lockPathOf(registry.file), before: lock, after: edited.lock ?? lock },
  ];
}
