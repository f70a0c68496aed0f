import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { InputError } from "../base/errors.ts";
import { groupBy } from "../base/json.ts";
import { displayPath, fileError, plainText, readText } from "./files.ts";
import { isRunning, targetOf, writeFiles } from "./write-files.ts";

const LONGEST_WAIT_MS = 10_000;
const MOST_ATTEMPTS = 100;
const MARK = /^\.(.+)\.lock-([1-9]\d*)$/;

/** A file as it was read, and as it is to be. `undefined` is no file. */
export interface FileEdit {
  path: string;
  before: string | undefined;
  after: string | undefined;
  /** The permissions of a file that is new. */
  mode?: number;
}

export function readIfPresent(path: string): string | undefined {
  return existsSync(path) ? readText(path) : undefined;
}

/** Files that a plan only rests on, by their paths. They are not written, but must still be as they were read. */
export function unchanged(texts: Iterable<readonly [string, string | undefined]> = []): FileEdit[] {
  return [...texts].map(([path, text]) => ({ path, before: text, after: text }));
}

/**
 * The one way in which a command changes a user's files. `plan` reads them and writes nothing. Its edits are made
 * together, under a lock, and only if every file is still as it was read. If a person or another command came
 * between, `plan` runs again, so whatever is slow or must happen once belongs before it.
 */
export async function editFiles<Planned extends { edits: readonly FileEdit[] }>(
  plan: () => Planned | Promise<Planned>,
): Promise<Planned> {
  for (let attempt = 1; ; attempt++) {
    const planned = await plan();
    const changes = planned.edits.filter(({ before, after }) => before !== after);
    if (changes.length === 0) return planned;
    const outdated = await whileLocked(changes, () => {
      let found: FileEdit | undefined;
      const isCurrent = (): boolean => {
        found = planned.edits.find(isOutdated);
        return !found;
      };
      // An editor takes no lock, and may save while the new texts are being flushed to the disk.
      if (isCurrent()) apply(changes, isCurrent);
      return found;
    });
    if (!outdated) return planned;
    if (attempt === MOST_ATTEMPTS)
      throw new InputError(`${displayPath(outdated.path)} keeps changing, so nothing was written. Try again.`);
  }
}

function isOutdated({ path, before }: FileEdit): boolean {
  if (!existsSync(path)) return before !== undefined;
  try {
    return before === undefined || plainText(readFileSync(path, "utf8")) !== plainText(before);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

function apply(changes: readonly FileEdit[], isCurrent: () => boolean): void {
  writeFiles(
    changes.flatMap(({ path, after, mode }) => (after === undefined ? [] : [{ path, text: after, mode }])),
    changes.filter(({ after }) => after === undefined).map(({ path }) => path),
    isCurrent,
  );
}

/**
 * Each process leaves a mark beside each file, and goes on only if it then sees no other's. Unlike a shared lock file,
 * the mark of a killed process can be removed without a race. `work` is synchronous, so one process has no rival in itself.
 */
export async function whileLocked<Result>(changes: readonly { path: string }[], work: () => Result): Promise<Result> {
  const files = changes.map(({ path }) => targetOf(path));
  for (const end = Date.now() + LONGEST_WAIT_MS; ; await delay(Math.random() * 30)) {
    const marks: string[] = [];
    try {
      for (const file of files) marks.push(mark(file));
      const [rival] = [...groupBy(files, dirname)].flatMap(([folder, inside]) => rivalsIn(folder, inside));
      if (!rival) return work();
      if (Date.now() > end)
        throw new InputError(
          `Another command is writing ${displayPath(rival.file)}, so nothing was written. If none is, remove ${displayPath(rival.mark)}.`,
        );
    } finally {
      for (const own of marks) rmSync(own, { force: true });
    }
  }
}

function mark(file: string): string {
  const path = join(dirname(file), `.${basename(file)}.lock-${process.pid}`);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(path, "");
    return path;
  } catch (error) {
    throw fileError("write", file, error);
  }
}

/** The marks of other running processes on these files. Those of dead ones are removed. */
function rivalsIn(folder: string, files: readonly string[]): { file: string; mark: string }[] {
  return readdirSync(folder).flatMap((name) => {
    const [, marked = "", pid] = MARK.exec(name) ?? [];
    const rival = { file: join(folder, marked), mark: join(folder, name) };
    if (pid === undefined || Number(pid) === process.pid || !files.includes(rival.file)) return [];
    if (isRunning(Number(pid))) return [rival];
    rmSync(rival.mark, { force: true });
    return [];
  });
}
