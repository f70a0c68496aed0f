// Each trouble gets a fresh server, which must keep its memory flat and under a cap, and go on answering a bystander.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { startHttp } from "../http-server.ts";
import { megabytesOf, printTable, SOAK_SERVER, TOOLKIT } from "../measure.ts";
import type { BystanderReport } from "./bystander.ts";
import { FOR_ZOD, LARGE } from "./large.ts";
import { inQuarters, isFlat } from "./memory.ts";
import { TROUBLES, type Trouble } from "./troubles.ts";

/** Over fewer, the heap is still finding its size. */
const ROUNDS_TO_SEE_GROWTH = 8;
const SHORTEST_ROUND_MS = 1500;

interface Ordeal {
  troubles: Record<string, Trouble>;
  command: string[];
  rounds: number;
  capMegabytes: number;
  longestWaitMs: number;
}

const SERVE = [TOOLKIT, "serve", "--http", "0"];
const ZOD_SERVER = [process.execPath, join(import.meta.dirname, "zod-server.ts")];
const STRICT = { rounds: 4, capMegabytes: 500, longestWaitMs: 500 };

export const soakHttp = (): Promise<void> =>
  soak("HTTP under trouble", [
    { troubles: TROUBLES, command: SERVE, rounds: 8, capMegabytes: 768, longestWaitMs: 2000 },
  ]);

export const soakLarge = (): Promise<void> =>
  soak("Large values", [
    { troubles: LARGE, command: SERVE, ...STRICT },
    { troubles: FOR_ZOD, command: ZOD_SERVER, ...STRICT },
  ]);

async function endure(
  trouble: Trouble,
  { command, rounds, capMegabytes, longestWaitMs }: Ordeal,
  logFile: string,
): Promise<{ figures: number[]; faults: string[] }> {
  await using server = await startHttp(command, SOAK_SERVER, logFile);
  const bystander = spawn(
    process.execPath,
    [join(import.meta.dirname, "bystander.ts"), server.url, String(server.child.pid)],
    {
      stdio: ["pipe", "pipe", "inherit"],
    },
  );
  const faults: string[] = [];
  const megabytes: number[] = [];
  let peak = 0;
  const watch = setInterval(() => {
    peak = megabytesOf(server.child.pid, "VmHWM") || peak;
    megabytes.push(megabytesOf(server.child.pid, "VmRSS"));
    if (peak > capMegabytes) server.child.kill("SIGKILL");
  }, 50);

  const held: Socket[] = [];
  for (let round = 0; round < rounds && faults.length === 0 && !server.child.killed; round++) {
    const troubled = trouble(server.url, held).catch((error: Error) => faults.push(error.message.slice(0, 300)));
    await Promise.all([troubled, delay(SHORTEST_ROUND_MS)]);
  }
  clearInterval(watch);
  bystander.stdin.end();
  const { calls, worstMs, worstHeldMs, failures } = (await json(bystander.stdout)) as BystanderReport;
  for (const socket of held) socket.destroy();

  // Garbage from large messages comes and goes by hundreds of megabytes. What is held shows in the lowest samples.
  const quarters = inQuarters(megabytes.filter(Number.isFinite)).map((samples) => Math.min(...samples));
  const figures = [...quarters, peak, calls, worstMs, worstHeldMs];
  if (peak > capMegabytes) return { figures, faults: [`It passed the cap of ${capMegabytes} MB, and was ended.`] };
  const [, second = 0, third = 0, last = 0] = quarters;
  if (rounds >= ROUNDS_TO_SEE_GROWTH && !isFlat(quarters) && second < third && third < last)
    faults.push("Memory kept growing.");
  if (failures.length > 0)
    faults.push(`${failures.length} of the bystander's calls failed, the first with ${failures[0]}`);
  if (worstHeldMs > longestWaitMs) faults.push(`The bystander waited over ${longestWaitMs} ms.`);
  return { figures, faults };
}

async function soak(title: string, ordeals: Ordeal[]): Promise<void> {
  const dir = mkdtempSync(join(tmpdir(), "toolkit-soak-"));
  const rows = [];
  try {
    for (const ordeal of ordeals)
      for (const [name, trouble] of Object.entries(ordeal.troubles)) {
        const { figures, faults } = await endure(trouble, ordeal, join(dir, "server.log"));
        rows.push([name, ...figures]);
        for (const fault of faults) console.error(`${name}: ${fault}`);
        if (faults.length > 0) process.exitCode = 1;
      }
  } finally {
    rmSync(dir, { recursive: true });
  }
  printTable(
    title,
    [
      "Trouble",
      "Least MB, 1st quarter",
      "2nd",
      "3rd",
      "4th",
      "Peak",
      "Bystander's calls",
      "Its longest wait, ms",
      "In server CPU",
    ],
    rows,
  );
}
