import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { printTable, runQuietly, TOOLKIT } from "./measure.ts";
import { verdictOn } from "./ratios.ts";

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

export function printInitSizes(parent: string): void {
  runQuietly([TOOLKIT, "init", "starter"], parent);
  const { executable, script } = buildBothForms(join(parent, "starter"));
  const folder = dirname(script);
  const packageBytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  runQuietly([TOOLKIT, "build", "--worker"], join(parent, "starter"));
  const workerBytes = statSync(join(parent, "starter/dist/starter-worker/worker.js")).size;
  const sizes: [string, number, number][] = [
    ["build, the whole package, KB", packageBytes / 1e3, 300],
    ["build, dependencies", Object.keys({ ...dependencies, ...optionalDependencies }).length, 0],
    ["build --worker, KB", workerBytes / 1e3, 400],
  ];
  printTable(
    "The init project, built",
    ["Measure", "Figure", "Goal"],
    [
      ["build --exe --aot, MB", statSync(executable).size / 1e6, ""],
      ...sizes.map(([measure, figure, atMost]) => [measure, figure, verdictOn(figure, { atMost })]),
    ],
  );
}
