import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTurns, median, printTable, TOOLKIT, timeCommand } from "./measure.ts";

const SIZES = [100, 1000];
const PHRASES_OF_A_TOOL = 10;
const VERBS = ["list", "create", "delete", "update", "merge", "export", "archive", "restore", "approve", "search"];

/** Every phrase shares words with all tools, which is the most that a search can cost. */
function toolsToml(count: number, hasFinds: boolean): string {
  const tables = Array.from({ length: count }, (_, index) => {
    const [verb, noun] = [VERBS[index % VERBS.length], `thing${Math.floor(index / VERBS.length)}`];
    const finds = Array.from({ length: PHRASES_OF_A_TOOL }, (_, at) => `${verb} the ${noun} records of account ${at}`);
    return `[[tool]]
name = "${verb}_${noun}"
description = "Will ${verb} each ${noun} record of an account, and gives what changed with its owner, its date and its labels."
${hasFinds ? `finds = ${JSON.stringify(finds)}` : ""}`;
  });
  return ['schema_version = "v2"\n[generate]\ntypescript = false\nmanifest = false', ...tables].join("\n\n");
}

export async function measureSearches(parent: string): Promise<void> {
  const rows = [];
  for (const count of SIZES) {
    const dirs = [false, true].map((hasFinds) => {
      const dir = join(parent, `search-${count}-${hasFinds}`);
      mkdirSync(dir);
      writeFileSync(join(dir, "tools.toml"), toolsToml(count, hasFinds));
      return dir;
    });
    const samples = await inTurns(5, dirs, (dir) => timeCommand([TOOLKIT, "check"], dir));
    rows.push([String(count), String(count * PHRASES_OF_A_TOOL), ...samples.map(median)]);
  }
  printTable(
    "check with look-alike, and with searches too",
    ["Tools", "Searches", "No finds, ms", "With finds, ms"],
    rows,
  );
}
