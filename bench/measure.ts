import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";

export const TOOLKIT = resolve(import.meta.dirname, "../dist/toolkit");
export const SOAK_SERVER = resolve(import.meta.dirname, "soak/server");

export const peerFile = (name: string): string => resolve(import.meta.dirname, "peers", name);

/** The parts that the command line names, or all of them. */
export function chosenParts<Part>(parts: Record<string, Part>): Part[] {
  const names = process.argv.slice(2);
  if (names.length === 0) return Object.values(parts);
  return names.map((name) => {
    const part = parts[name];
    if (part) return part;
    console.error(`There is no part "${name}". ONLY takes: ${Object.keys(parts).join(", ")}.`);
    return process.exit(2);
  });
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/**
 * Measures every subject once a round, so that a slow spell of the machine falls on all of them alike. Every other round
 * goes backwards, so that none always starts in the wake of the same one.
 */
export async function inTurns<Subject, Sample>(
  rounds: number,
  subjects: readonly Subject[],
  measure: (subject: Subject) => Promise<Sample> | Sample,
): Promise<Sample[][]> {
  const samples = subjects.map((): Sample[] => []);
  for (let round = 0; round < rounds; round++) {
    const turns = [...subjects.entries()];
    for (const [index, subject] of round % 2 === 0 ? turns : turns.reverse())
      samples[index]?.push(await measure(subject));
  }
  return samples;
}

/** A step of preparation, which is silent unless it fails. */
export function runQuietly([program = "", ...args]: readonly string[], cwd: string): void {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${status}:\n${stdout}${stderr}`);
}

export function timeCommand([program = "", ...args]: readonly string[], cwd: string): number {
  const started = performance.now();
  const { status, stderr } = spawnSync(program, args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${status}:\n${stderr}`);
  return performance.now() - started;
}

/** Resident memory now (`VmRSS`) or at its peak (`VmHWM`). Linux only. NaN once the process has ended. */
export function megabytesOf(pid: number | undefined, field: "VmRSS" | "VmHWM"): number {
  try {
    return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  } catch {
    return Number.NaN;
  }
}

/** The time on a core that all of a process's threads have had, in Linux's ticks of 10 ms. */
export function cpuMsOf(pid: number | undefined): number {
  const afterName = readFileSync(`/proc/${pid}/stat`, "utf8")
    .replace(/^.*\) /, "")
    .split(" ");
  return (Number(afterName[11]) + Number(afterName[12])) * 10;
}

/** Polled, since the peak that a child's exit reports starts from its parent's size. */
export async function peakMegabytes([program = "", ...args]: readonly string[], cwd: string): Promise<number> {
  const child = spawn(program, args, { cwd, stdio: "ignore" });
  let peak = 0;
  while (child.exitCode === null) {
    await delay(1);
    peak = megabytesOf(child.pid, "VmHWM") || peak;
  }
  return peak;
}

export function nodeVersion(): string {
  return spawnSync("node", ["--version"], { encoding: "utf8" }).stdout.trim();
}

export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const show = (cell: string | number): string =>
    typeof cell === "string"
      ? cell
      : Number.isNaN(cell)
        ? ""
        : cell.toLocaleString("en-US", { maximumFractionDigits: cell < 10 ? 2 : cell < 100 ? 1 : 0 });
  const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(show).join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}
