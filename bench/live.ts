import { join } from "node:path";
import { inTurns, median, peerFile, printTable, runQuietly, TOOLKIT, timeCommand } from "./measure.ts";
import { startAndList } from "./servers.ts";
import { writeWorkload } from "./workload.ts";

const SIZES = [100, 1000];

/** What `check --live` costs beyond a plain `check` and the start of the server, which is one on the official SDK. */
export async function measureLiveCheck(parent: string): Promise<void> {
  const server = ["node", peerFile("sdk-2.mjs")];
  const rows = [];
  for (const count of SIZES) {
    const dir = join(parent, `live-${count}`);
    writeWorkload(dir, count);
    const toolkit = (...args: string[]): string[] => [TOOLKIT, ...args, "--file", "mirror/tools.toml"];
    runQuietly([...toolkit("import", "--mirror"), "--", ...server], dir);
    const subjects = [
      () => timeCommand(toolkit("check"), dir),
      async () => {
        const { client, ms } = await startAndList({ command: server, kind: "typescript sdk" }, dir, count);
        await client.close();
        return ms;
      },
      () => timeCommand(toolkit("check", "--live"), dir),
    ];
    const [check = 0, start = 0, live = 0] = (await inTurns(11, subjects, (measure) => measure())).map(median);
    rows.push([count, check, start, live, live - check - start]);
  }
  printTable(
    "check --live on a mirror",
    ["Tools", "check, ms", "The server's start and list, ms", "check --live, ms", "The rest, ms"],
    rows,
  );
}
