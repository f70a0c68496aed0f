import { printInitSizes } from "./built.ts";
import { LineClient, MODERN_ENVELOPE, type Reply } from "./line-client.ts";
import { lineUp, type Server } from "./line-up.ts";
import { inTurns, median, printTable } from "./measure.ts";
import { printRatios, type Result } from "./ratios.ts";
import { CALL, INVALID_ARGUMENTS, toolsOf } from "./workload.ts";

const IN_FLIGHT = 32;
const WARM_UP_MS = 1000;
const MEASURE_MS = 1500;

export async function startAndList(
  server: Omit<Server, "name">,
  dir: string,
  count: number,
): Promise<{ client: LineClient; ms: number; meta: object }> {
  const meta = server.isModern ? { _meta: MODERN_ENVELOPE } : {};
  const started = performance.now();
  const client = new LineClient(server.command, dir);
  await (server.isModern ? client.request("server/discover", meta) : client.initialize());
  const reply = await client.request("tools/list", meta);
  const ms = performance.now() - started;
  if (!server.kind.endsWith("floor") && reply.result?.tools?.length !== count)
    throw new Error(`Not ${count} tools: ${JSON.stringify(reply).slice(0, 300)}`);
  return { client, ms, meta };
}

export function requireEcho(reply: Reply): void {
  if (reply.result?.isError || !reply.result?.content?.[0]?.text.includes(CALL.arguments.path))
    throw new Error(`Not an echo: ${JSON.stringify(reply)}`);
}

/** It lists the workload's tools with their parameters, and refuses what their schemas forbid. */
async function requireSameWork(server: Server, dir: string): Promise<void> {
  if (server.kind.endsWith("floor")) return;
  const { client, meta } = await startAndList(server, dir, 100);
  try {
    const listed = (await client.request("tools/list", meta)).result?.tools ?? [];
    for (const { name, parameters } of toolsOf(100)) {
      const properties = listed.find((tool) => tool.name === name)?.inputSchema.properties ?? {};
      if (String(Object.keys(properties).sort()) !== String(parameters.map((each) => each.name).sort()))
        throw new Error(`${server.name} does not list ${name} with its parameters.`);
    }
    if (server.kind === "listing only") return;
    for (const invalid of INVALID_ARGUMENTS) {
      const reply = await client.request("tools/call", { name: CALL.name, arguments: invalid, ...meta });
      if (!reply.error && !reply.result?.isError) throw new Error(`${server.name} accepts ${JSON.stringify(invalid)}.`);
    }
  } finally {
    await client.close();
  }
}

export async function startUp(
  server: Server,
  dir: string,
): Promise<{ listMs: number; megabytes: number; firstCallMs: number }> {
  const { client, ms, meta } = await startAndList(server, dir, 100);
  const megabytes = client.megabytes();
  const started = performance.now();
  if (server.kind !== "listing only") requireEcho(await client.request("tools/call", { ...CALL, ...meta }));
  const firstCallMs = server.kind === "listing only" ? Number.NaN : performance.now() - started;
  await client.close();
  return { listMs: ms, megabytes, firstCallMs };
}

export async function underLoad(server: Server, dir: string): Promise<{ rate: number; cpuMicros: number }> {
  if (server.kind === "listing only") return { rate: Number.NaN, cpuMicros: Number.NaN };
  const { client, meta } = await startAndList(server, dir, 100);
  const params = JSON.stringify({ ...CALL, ...meta });
  const runFor = async (ms: number): Promise<{ rate: number; cpuMicros: number }> => {
    const [cpuBefore, started] = [client.cpuMs(), performance.now()];
    let calls = 0;
    const lane = (done: (value?: unknown) => void): void =>
      void client.send("tools/call", params, (reply) => {
        requireEcho(reply);
        calls++;
        if (performance.now() - started < ms) lane(done);
        else done();
      });
    await Promise.all(Array.from({ length: IN_FLIGHT }, () => new Promise(lane)));
    const rate = (calls * 1000) / (performance.now() - started);
    return { rate, cpuMicros: ((client.cpuMs() - cpuBefore) * 1000) / calls };
  };
  await runFor(WARM_UP_MS);
  const measured = await runFor(MEASURE_MS);
  await client.close();
  return measured;
}

export async function compareServers(dir: string): Promise<void> {
  const servers = lineUp(dir);
  for (const server of servers) await requireSameWork(server, dir);
  const starts = await inTurns(15, servers, (server) => startUp(server, dir));
  const runs = await inTurns(3, servers, (server) => underLoad(server, dir));
  const results = servers.map(
    (server, index): Result => ({
      ...server,
      listMs: medianOf(starts[index], "listMs"),
      megabytes: medianOf(starts[index], "megabytes"),
      firstCallMs: medianOf(starts[index], "firstCallMs"),
      rate: medianOf(runs[index], "rate"),
      cpuMicros: medianOf(runs[index], "cpuMicros"),
    }),
  );
  printTable(
    "100 tools on stdio",
    ["Server", "Spawn to list, ms", "Memory once listed, MB", "First call, ms", "Calls a second", "CPU a call, µs"],
    results.map((each) => [each.name, each.listMs, each.megabytes, each.firstCallMs, each.rate, each.cpuMicros]),
  );
  printRatios(results);
  printInitSizes(dir);
}

export function medianOf<Key extends string>(samples: readonly Record<Key, number>[] | undefined, key: Key): number {
  return median((samples ?? []).map((sample) => sample[key]));
}
