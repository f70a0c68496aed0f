import { spawnSync } from "node:child_process";
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileError } from "./files.ts";

const STAGED = /^\..*\.toolkit-(\d+)\.tmp$/;
const MOST_LINKS = 40;

/**
 * Replaces files so that each is whole, old or new, whenever the process dies. All are written beside their targets
 * before any is renamed, so a full disk changes nothing. `mode` is for a file that is new. A user's files go through `editFiles`.
 * `isStillWanted` is asked after that slow part, and a no leaves every file as it is.
 */
export function writeFiles(
  files: readonly { path: string; text: string | Uint8Array; mode?: number }[],
  deletions: readonly string[] = [],
  isStillWanted = (): boolean => true,
): void {
  // A link keeps pointing where it did, and a file keeps its permissions.
  const targeted = files.map((file) => ({ ...file, target: targetOf(file.path) }));
  const staged = new Map<string, string>();
  const discard = (): void => {
    for (const temporary of staged.keys()) rmSync(temporary, { force: true });
  };
  let current = "";
  try {
    for (const { path, target, text, mode } of targeted) {
      current = path;
      const temporary = join(dirname(target), `.${basename(target)}.toolkit-${process.pid}.tmp`);
      const existing = checkReplaceable(target, text);
      mkdirSync(dirname(target), { recursive: true });
      removeLeftovers(dirname(target));
      staged.set(temporary, target);
      if (existing) copyAttributes(target, temporary);
      writeFileSync(temporary, text, { flush: true, mode: existing?.mode ?? mode });
      if (existing) keepOwnerAndMode(temporary, existing);
    }
    if (!isStillWanted()) {
      discard();
      return;
    }
    for (current of deletions) checkWritable(current, statSync(current));
    for (const [temporary, target] of staged) {
      current = target;
      renameSync(temporary, target);
    }
    for (current of deletions) rmSync(current);
  } catch (error) {
    discard();
    throw fileError("write", current, error);
  }
}

/** The file that a path leads to, also through a link to one that is not made yet. */
export function targetOf(path: string): string {
  try {
    let target = resolve(path);
    for (let links = 0; links < MOST_LINKS; links++) {
      if (existsSync(target)) return realpathSync(target);
      if (!existsSync(dirname(target)) || !lstatSync(target, { throwIfNoEntry: false })) return target;
      target = resolve(realpathSync(dirname(target)), readlinkSync(target));
    }
    throw new Error("its links form a loop");
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** What is at `path` now. It throws where putting a new file there would lose something, or override a protection. */
export function checkReplaceable(path: string, text: string | Uint8Array): Stats | undefined {
  if (typeof text === "string" && !text.isWellFormed())
    throw new Error("its text holds half of a surrogate pair, which has no UTF-8 form");
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return undefined;
  if (!existing.isFile()) throw new Error(existing.isDirectory() ? "it is a folder" : "it is not a regular file");
  checkWritable(path, existing);
  // Writing in place would not do either: it would change a file elsewhere, and not all at once.
  if (existing.nlink > 1) throw new Error("it has other hard links, which would keep the old text");
  return existing;
}

/** A rename asks only for the folder's permission, and root has them all. */
function checkWritable(path: string, { mode }: Stats): void {
  if ((mode & 0o222) === 0) throw new Error("it is read-only");
  accessSync(path, constants.W_OK);
}

/**
 * Starts a replacement with a file's ACL and extended attributes, for which Node has no call. A failure is no error, since
 * `cp` also fails on file systems that have neither.
 */
export function copyAttributes(original: string, replacement: string): void {
  if (process.platform === "win32") return;
  const flags = process.platform === "linux" ? ["-a", "--attributes-only"] : ["-a"];
  // In full, since PATH may lead to a folder that the write tools can reach.
  spawnSync("/bin/cp", [...flags, original, replacement], { stdio: "ignore" });
}

export function keepOwnerAndMode(replacement: string, { uid, gid, mode }: Stats): void {
  const made = statSync(replacement);
  try {
    if (made.uid !== uid || made.gid !== gid) chownSync(replacement, uid, gid);
  } catch {
    throw new Error("it belongs to another user or group, which a new file could not keep");
  }
  chmodSync(replacement, mode); // the umask and chown take bits away
}

/** A run that was killed could not clean up after itself. */
function removeLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = STAGED.exec(name)?.[1];
    if (pid !== undefined && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
