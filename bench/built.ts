import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { printTable, runQuietly, TOOLKIT } from "./measure.ts";

/** A project's `build --exe --aot`, and the script of its `build`. */
export function buildBothForms(dir: string): { executable: string; script: string } {
  const build = (out: string, ...flags: string[]): string => {
    runQuietly([TOOLKIT, "build", "--out", out, ...flags], dir);
    return join(out, String(readdirSync(out).find((name) => !name.startsWith("."))));
  };
  runQuietly([TOOLKIT, "gen", "--write"], dir);
  return {
    executable: build(join(dir, "dist/executable"), "--exe", "--aot"),
    script: join(build(join(dir, "dist/package")), "server.js"),
  };
}

export function kilobytesIn(folder: string): number {
  return readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e3;
}

export function printInitSizes(parent: string): void {
  runQuietly([TOOLKIT, "init", "starter"], parent);
  const { executable, script } = buildBothForms(join(parent, "starter"));
  runQuietly([TOOLKIT, "build", "--worker"], join(parent, "starter"));
  printTable(
    "The init project, built",
    ["Form", "Size"],
    [
      ["build --exe --aot, MB", statSync(executable).size / 1e6],
      ["build, the whole package, KB", kilobytesIn(dirname(script))],
      ["build --worker, KB", statSync(join(parent, "starter/dist/starter-worker/worker.js")).size / 1e3],
    ],
  );
}
