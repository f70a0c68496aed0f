import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { LineClient } from "./line-client.ts";
import { median, printTable, TOOLKIT, timeCommand } from "./measure.ts";
import { CALL, writeWorkload } from "./workload.ts";

const SAVES = 11;
/** Long enough for the last save's findings, and uneven, so that saves fall anywhere between two polls. */
const pauseMs = (save: number): number => 500 + save * 7;

/** The time from a save until a client has an answer from the new version. */
export async function measureDev(parent: string): Promise<void> {
  const rows = [];
  for (const runtime of ["bun", "node"]) {
    const dir = join(parent, `dev-${runtime}`);
    writeWorkload(dir, 100);
    const toml = readFileSync(join(dir, "tools.toml"), "utf8").replace("[server]", `[server]\nruntime = "${runtime}"`);
    writeFileSync(join(dir, "tools.toml"), toml);
    const callMs = median([1, 2, 3].map(() => timeCommand([TOOLKIT, "call", CALL.name, "path=a"], dir)));
    const client = new LineClient([TOOLKIT, "dev", "--stdio"], dir);
    await client.initialize();

    const timeSaves = async (file: string, textWith: (mark: string) => string, method: string): Promise<number[]> => {
      const times = [];
      for (let save = 0; save < SAVES; save++) {
        await delay(pauseMs(save));
        const [mark, notices, start] = [`save-${save}`, client.strays.length, performance.now()];
        writeFileSync(join(dir, file), textWith(mark));
        while (client.strays.length === notices) await delay(1);
        const reply = JSON.stringify(await client.request(method, method === "tools/call" ? CALL : {}));
        times.push(performance.now() - start);
        if (!reply.includes(mark)) throw new Error(`The save of ${file} is not live: ${reply.slice(0, 200)}`);
      }
      return [median(times), Math.max(...times)];
    };
    const ofFile = await timeSaves("tools.toml", (mark) => toml.replace('description = "', `$&${mark} `), "tools/list");
    const ofHandler = await timeSaves(
      "handlers/echo.ts",
      (mark) => `export const echo = () => "${mark}";`,
      "tools/call",
    );
    await client.close();
    rows.push([runtime, ...ofFile, ...ofHandler, callMs]);
  }
  printTable(
    "dev with 100 tools: from a save to the new version's answer",
    ["Runtime", "tools.toml, ms", "slowest", "A handler, ms", "slowest", "toolkit call, ms"],
    rows,
  );
}
