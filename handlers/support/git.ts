import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { defaultEnvironment } from "../../lib/system/environment.ts";
import { findProgram } from "../../lib/system/paths.ts";

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const SETTINGS = [
  "core.fsmonitor=false",
  "core.hooksPath=/dev/null",
  "safe.bareRepository=explicit",
  "core.quotePath=false",
];

/** Where git looks for the user's own `config`, `ignore` and `attributes`. */
export function usersGitFolder(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git");
}

function startGit(dir: string, args: readonly string[], env: NodeJS.ProcessEnv, signal: AbortSignal) {
  const options = { env, signal, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true };
  return promisify(execFile)(findProgram("git"), ["-C", dir, "--no-optional-locks", ...args], options);
}

/** What git prints in a folder. Empty when git is not installed, or has no answer there. */
export async function askGit(dir: string, args: readonly string[], signal: AbortSignal): Promise<string> {
  // A server that a hook started has these, and they would name another repository than the folder's.
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, GIT_COMMON_DIR, ...env } = process.env;
  const guards = ["-c", "core.fsmonitor=false", "-c", "safe.bareRepository=explicit", "--literal-pathspecs"];
  const result = await startGit(dir, [...guards, ...args], env, signal).catch(() => undefined);
  signal.throwIfAborted();
  return result?.stdout.replace(/\n$/, "") ?? "";
}

/** What git prints in a folder. It throws if git fails, which an exit code of 1, for "none found", is not. */
export async function runGit(dir: string, args: readonly string[], signal: AbortSignal): Promise<string> {
  const settings = SETTINGS.flatMap((setting) => ["-c", setting]);
  try {
    return (await startGit(dir, [...settings, ...args], defaultEnvironment(), signal)).stdout;
  } catch (error) {
    const { code, stderr = "" } = error as { code?: number | string; stderr?: string };
    if (code === 1 && stderr === "") return "";
    if (code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER")
      throw new Error("git wrote more than 64 MiB. Narrow the request.");
    if (code === "ENOENT") throw new Error("git is not installed.");
    throw typeof code === "number"
      ? new Error(`git exited with code ${code}.\n${stderr.slice(0, 2000).trimEnd()}`)
      : error;
  }
}

export function isTopOfRepository(dir: string): boolean {
  const marker = join(dir, ".git");
  return existsSync(marker) && (statSync(marker).isFile() || existsSync(join(marker, "HEAD")));
}

/** A path, and then each folder above it. */
export function upwardsFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...upwardsFrom(dirname(path))];
}
