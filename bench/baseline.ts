// This toolkit beside another, such as the last release. With only two in turns, there is time for more rounds.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { kilobytesIn } from "./built.ts";
import { callsASecond } from "./http.ts";
import type { Server } from "./line-up.ts";
import { inTurns, median, printTable, runQuietly, TOOLKIT, timeCommand } from "./measure.ts";
import { MEASURES } from "./ratios.ts";
import { medianOf, startUp, underLoad } from "./servers.ts";
import { toolsToml, writeWorkload } from "./workload.ts";

const STARTS = 61;
const LOADS = 7;

interface Version {
  program: string;
  /** A project of its own, since what two versions generate may differ. */
  dir: string;
}

/** A measure's name, and its figure for each version. */
type Row = [string, number[]];

function prepare(original: string, dir: string): Version {
  writeWorkload(dir, 100);
  writeFileSync(join(dir, "old.toml"), toolsToml(100, 100));
  // How much of an executable is resident depends on how its file was written.
  const program = `${dir}-toolkit`;
  copyFileSync(original, program);
  runQuietly([program, "gen", "--write"], dir);
  return { program, dir };
}

async function onStdio(versions: Version[], isModern: boolean): Promise<Row[]> {
  const serverOf = (program: string): Server => ({
    name: program,
    command: [program, "serve"],
    kind: "serve",
    isModern,
  });
  const starts = await inTurns(STARTS, versions, ({ program, dir }) => startUp(serverOf(program), dir));
  const loads = await inTurns(LOADS, versions, ({ program, dir }) => underLoad(serverOf(program), dir));
  const era = isModern ? ", 2026-07-28" : "";
  return [
    ...(["listMs", "megabytes", "firstCallMs"] as const).map(
      (key): Row => [MEASURES[key] + era, starts.map((samples) => medianOf(samples, key))],
    ),
    [MEASURES.rate + era, loads.map((samples) => medianOf(samples, "rate"))],
  ];
}

function packageKilobytes({ program, dir }: Version): number {
  runQuietly([program, "init", "starter"], dir);
  runQuietly([program, "build"], join(dir, "starter"));
  return kilobytesIn(join(dir, "starter/dist/starter"));
}

export async function compareWithBaseline(parent: string): Promise<void> {
  const { BASELINE } = process.env;
  if (!BASELINE) return console.log("\nNo other version was measured: BASELINE names none.");
  const versions = [prepare(TOOLKIT, join(parent, "ours")), prepare(BASELINE, join(parent, "baseline"))];
  const row = async (
    name: string,
    rounds: number,
    measure: (version: Version) => Promise<number> | number,
  ): Promise<Row> => [name, (await inTurns(rounds, versions, measure)).map(median)];
  const rows = [
    ...(await onStdio(versions, false)),
    ...(await onStdio(versions, true)),
    await row("Calls a second on HTTP", LOADS, ({ program, dir }) =>
      callsASecond({ name: program, command: [program, "serve", "--http", "0"], role: "ours" }, dir),
    ),
    await row("gen --write", STARTS, ({ program, dir }) => {
      rmSync(join(dir, "generated"), { recursive: true });
      return timeCommand([program, "gen", "--write"], dir);
    }),
    await row("check", STARTS, ({ program, dir }) => timeCommand([program, "check"], dir)),
    await row("diff", STARTS, ({ program, dir }) => timeCommand([program, "diff", "old.toml"], dir)),
    await row("The init project as a package", 1, packageKilobytes),
  ];
  printTable(
    "Beside the baseline, with 100 tools, in ms, MB and KB",
    ["Measure", "toolkit", "Baseline", "Ratio"],
    rows.map(([name, [ours = 0, theirs = 0]]) => [name, ours, theirs, ours / theirs]),
  );
}
