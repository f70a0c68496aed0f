import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inTurns, median, peakMegabytes, printTable, runQuietly, TOOLKIT, timeCommand } from "./measure.ts";
import { startAndList } from "./servers.ts";
import { toolsToml, writeWorkload } from "./workload.ts";

const SIZES = [100, 1000, 10_000];

type Measure = (dir: string, count: number) => Promise<{ ms: number; megabytes: number }>;

function command(args: string[], prepare: (dir: string) => void = () => {}): Measure {
  return async (dir) => {
    prepare(dir);
    const ms = timeCommand([TOOLKIT, ...args], dir);
    prepare(dir);
    return { ms, megabytes: await peakMegabytes([TOOLKIT, ...args], dir) };
  };
}

const MEASURES: Record<string, Measure> = {
  "gen --write": command(["gen", "--write"], (dir) => rmSync(join(dir, "generated"), { recursive: true, force: true })),
  check: command(["check"]),
  diff: command(["diff", "old.toml"]),
  "spawn to list": async (dir, count) => {
    const { client, ms } = await startAndList({ command: [TOOLKIT, "serve"], kind: "serve" }, dir, count);
    const megabytes = client.megabytes("VmHWM");
    await client.close();
    return { ms, megabytes };
  },
};

/** Makes sure that the time of `check` includes reading the README. */
function requireStaleCountFails([program = "", ...args]: readonly string[], dir: string): void {
  const file = join(dir, "README.md");
  const sound = readFileSync(file, "utf8");
  writeFileSync(file, sound.replace("Tools: 100", "Tools: 99"));
  const { status } = spawnSync(program, args, { cwd: dir });
  writeFileSync(file, sound);
  if (status !== 1) throw new Error(`check exited with ${status} on a stale count in the README.`);
}

export async function compareCheckWithNode(parent: string): Promise<void> {
  const dir = join(parent, "check");
  writeWorkload(dir, 100);
  runQuietly([TOOLKIT, "gen", "--write"], dir);
  requireStaleCountFails([TOOLKIT, "check"], dir);
  const commands = [
    [TOOLKIT, "check"],
    ["node", "-e", "0"],
  ];
  const [check = 0, node = 0] = (await inTurns(31, commands, (command) => timeCommand(command, dir))).map(median);
  printTable(
    "check on 100 tools and a README with counts",
    ["check, ms", "node -e 0, ms", "Ratio"],
    [[check, node, check / node]],
  );
}

export async function measureScaling(parent: string): Promise<void> {
  const dirOf = (count: number): string => join(parent, `scale-${count}`);
  for (const count of SIZES) {
    writeWorkload(dirOf(count), count);
    // A third of the tools differ from this older version, so diff has schemas to compare.
    writeFileSync(join(dirOf(count), "old.toml"), toolsToml(count, 100));
  }
  const rows = [];
  for (const [name, measure] of Object.entries(MEASURES)) {
    const samples = await inTurns(5, SIZES, (count) => measure(dirOf(count), count));
    const [ms, megabytes] = (["ms", "megabytes"] as const).map((key) =>
      samples.map((size) => median(size.map((sample) => sample[key]))),
    ) as [number[], number[]];
    const growth = ([, thousand = 0, tenThousand = 0]: number[]): number => tenThousand / thousand;
    rows.push([name, ...ms, growth(ms), ...megabytes, growth(megabytes)]);
  }
  printTable(
    "Growth with the number of tools",
    ["Command", "100, ms", "1,000, ms", "10,000, ms", "Times", "100, MB", "1,000, MB", "10,000, MB", "Times"],
    rows,
  );
}
