import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";

/** A path of the file as an absolute one. Backslashes separate on every system, so a Windows author's file works in CI. */
export function resolvePath(dir: string, path: string): string {
  return resolve(dir, path.replaceAll("\\", "/"));
}

/** A program with a separator in its name is a path. Any other is looked up on the PATH. */
export function programPath(program: string, dir: string): string {
  return /[/\\]/.test(program) ? resolvePath(dir, program) : program;
}

/** What to start for a program's name. Windows would look in the working directory first, which may be anyone's files. */
export function findProgram(
  program: string,
  env: NodeJS.ProcessEnv = process.env,
  platform = process.platform,
): string {
  if (platform !== "win32" || /[/\\]/.test(program)) return program;
  const variable = (name: string): string | undefined =>
    Object.entries(env).findLast(([key]) => key.toUpperCase() === name)?.[1];
  const folders = (variable("PATH") ?? "").replaceAll('"', "").split(";").filter(isAbsolute);
  const endings = (variable("PATHEXT") || ".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean);
  const names = endings.some((ending) => program.toLowerCase().endsWith(ending))
    ? [program]
    : endings.map((ending) => program + ending);
  const found = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  // A path, so that a program which is not installed is not found in the working directory either.
  return found ?? join(variable("SYSTEMROOT") || "C:\\Windows", "System32", program);
}
