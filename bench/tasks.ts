// What 10,000 waiting tasks cost the server, and someone else's calls to it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { callPost, type HttpServer, replyTo, startHttp } from "./http-server.ts";
import { cpuMsOf, inTurns, median, megabytesOf, printTable, TOOLKIT } from "./measure.ts";
import { startValkey } from "./valkey.ts";

const TASKS = 10_000;
const SENDERS = 16;
/** Enough for the rounds to span several renewals of every job's lock. */
const CALLS = 1000;
const ROUNDS = 9;
const QUIET_CPU_MS = 50;

const TOOLS = `schema_version = "v2"
[server]
name = "NAME"

[[tool]]
name = "write"
handler = "jobs::write"
annotations = { read_only = false }

[[tool]]
name = "ask"
handler = "jobs::ask"
task = true
interactions = ["text"]

[[tool]]
name = "hang"
handler = "jobs::hang"
task = true
annotations = { read_only = false }
`;
const HANDLERS = `export const write = () => "written";
export const ask = (_args, ctx) => ctx.askText("Go on?");
export const hang = () => new Promise(() => {});`;

const WITH_TASKS = {
  "io.modelcontextprotocol/clientCapabilities": {
    elicitation: {},
    extensions: { "io.modelcontextprotocol/tasks": {} },
  },
};

/** Half of them wait for an answer. The others fill every place, and queue. */
async function startTasks({ url }: HttpServer): Promise<void> {
  for (const name of ["ask", "hang"]) {
    let left = TASKS / 2;
    const send = async (): Promise<void> => {
      while (left-- > 0) {
        const reply = JSON.stringify(await replyTo(url, callPost(name, {}, WITH_TASKS)));
        if (!reply.includes('"taskId"')) throw new Error(`No task was started: ${reply}`);
      }
    };
    await Promise.all(Array.from({ length: SENDERS }, send));
  }
}

/** The last tasks have then come to their wait. */
async function untilQuiet({ child }: HttpServer): Promise<void> {
  for (let before = 0; cpuMsOf(child.pid) - before > QUIET_CPU_MS; await delay(2000)) before = cpuMsOf(child.pid);
}

/** `held` is the wait, but no more than the CPU time that the server spent meanwhile. Other load does not add to it. */
async function timeCalls({ url, child }: HttpServer): Promise<{ wait: number; held: number }[]> {
  const times = [];
  for (let count = 0; count < CALLS; count++) {
    const [cpuBefore, startedAt] = [cpuMsOf(child.pid), performance.now()];
    const reply = await replyTo(url, callPost("write"));
    const wait = performance.now() - startedAt;
    times.push({ wait, held: Math.min(wait, cpuMsOf(child.pid) - cpuBefore) });
    if (reply.result?.content?.[0]?.text !== "written") throw new Error(`A call failed: ${JSON.stringify(reply)}`);
  }
  return times;
}

function startServer(dir: string, name: string, flags: string[]): Promise<HttpServer> {
  const folder = join(dir, name);
  mkdirSync(join(folder, "handlers"), { recursive: true });
  writeFileSync(join(folder, "tools.toml"), TOOLS.replace("NAME", name));
  writeFileSync(join(folder, "handlers/jobs.ts"), HANDLERS);
  return startHttp([TOOLKIT, "serve", "--http", "0", ...flags], folder, join(folder, "log"));
}

async function compare(dir: string, kept: string, flags: string[]): Promise<(string | number)[]> {
  await using idle = await startServer(dir, `idle-${flags.length}`, flags);
  await using busy = await startServer(dir, `busy-${flags.length}`, flags);
  const startedAt = performance.now();
  await startTasks(busy);
  const rate = (TASKS * 1000) / (performance.now() - startedAt);
  await untilQuiet(busy);
  const servers = [idle, busy];
  const samples = (await inTurns(ROUNDS, servers, timeCalls)).map((rounds) => rounds.flat());
  const [without = 0, beside = 0] = samples.map((times) => median(times.map(({ wait }) => wait)));
  const pair = (values: number[], digits: number): string => values.map((value) => value.toFixed(digits)).join(" / ");
  return [
    kept,
    rate,
    pair([without, beside], 2),
    pair(
      samples.map((times) => Math.max(...times.map(({ held }) => held))),
      0,
    ),
    pair(
      servers.map(({ child }) => megabytesOf(child.pid, "VmRSS")),
      0,
    ),
    beside / without,
  ];
}

export async function measureTasks(dir: string): Promise<void> {
  using valkey = await startValkey(dir);
  printTable(
    "A bystander's writes, without / beside 10,000 waiting tasks",
    ["Tasks are kept", "Started a second", "Median, ms", "Longest hold-up, ms", "Memory, MB", "Ratio of the medians"],
    [await compare(dir, "in memory", []), await compare(dir, "in Valkey", ["--store", valkey.url])],
  );
}
