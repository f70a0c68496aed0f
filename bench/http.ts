import { spawn } from "node:child_process";
import { once } from "node:events";
import { MODERN_ENVELOPE, type Reply } from "./line-client.ts";
import { median, printTable, TOOLKIT } from "./measure.ts";
import { requireEcho } from "./servers.ts";
import { CALL } from "./workload.ts";

const IN_FLIGHT = 32;
const ROUND_MS = 1500;

export async function measureHttp(dir: string): Promise<void> {
  const server = spawn(TOOLKIT, ["serve", "--http", "0"], { cwd: dir });
  const [greeting] = await once(server.stderr, "data");
  const url = /http:\S+/.exec(String(greeting))?.[0] ?? "";
  server.stderr.resume();
  const init = {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Accept: "application/json, text/event-stream",
      "MCP-Protocol-Version": "2026-07-28",
      "Mcp-Method": "tools/call",
      "Mcp-Name": CALL.name,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { ...CALL, _meta: MODERN_ENVELOPE } }),
  };
  const round = async (): Promise<number> => {
    const started = performance.now();
    let calls = 0;
    const lane = async (): Promise<void> => {
      for (; performance.now() - started < ROUND_MS; calls++)
        requireEcho((await (await fetch(url, init)).json()) as Reply);
    };
    await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
    return (calls * 1000) / (performance.now() - started);
  };
  try {
    await round();
    printTable(
      "HTTP on loopback, 2026-07-28, log on",
      ["Calls a second"],
      [[median([await round(), await round(), await round()])]],
    );
  } finally {
    server.kill();
  }
}
