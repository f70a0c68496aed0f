import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startCollector } from "./collector.ts";
import { callPost, type Post, replyTo, send, startHttp } from "./http-server.ts";
import { startIssuer } from "./issuer.ts";
import { inTurns, median, peerFile, printTable, TOOLKIT } from "./measure.ts";
import { requireEcho } from "./servers.ts";
import { startValkey } from "./valkey.ts";
import { CALL, toolsToml } from "./workload.ts";

interface Server {
  name: string;
  command: string[];
  role: "ours" | "sdk" | "floor";
  /** More for each request. */
  headers?: Record<string, string>;
}

const CONNECTIONS = 32;
const WARM_UP_SECONDS = 2;
const MEASURE_SECONDS = 3;
const ROUNDS = 7;

const SERVERS: Server[] = [
  { name: "toolkit, log on", command: [TOOLKIT, "serve", "--http", "0"], role: "ours" },
  { name: "SDK 2.x", command: [process.execPath, peerFile("sdk-2-http.mjs"), "100"], role: "sdk" },
  { name: "SDK 2.x, only the called tool", command: [process.execPath, peerFile("sdk-2-http.mjs"), "1"], role: "sdk" },
  { name: "floor", command: [process.execPath, peerFile("floor-http.mjs")], role: "floor" },
];

function runWrk(url: string, post: Post, expected: string, seconds: number): { calls: number; rate: number } {
  const headers = Object.entries(post.headers).flatMap(([name, value]) => ["-H", `${name}: ${value}`]);
  const load = ["-t1", `-c${CONNECTIONS}`, `-d${seconds}s`, "--timeout", "10s"];
  const script = ["-s", join(import.meta.dirname, "wrk.lua")];
  const out = execFileSync("wrk", [...load, ...headers, ...script, url, "--", post.body, expected], {
    encoding: "utf8",
  });
  const { calls, microseconds, failed } = JSON.parse(out.slice(out.lastIndexOf("{")));
  if (failed > 0 || calls === 0) throw new Error(`${failed} of ${calls} calls failed:\n${out}`);
  return { calls, rate: (calls * 1e6) / microseconds };
}

export async function callsASecond({ name, command, role, headers }: Server, dir: string): Promise<number> {
  const postOf = (args: object): Post => {
    const plain = callPost(CALL.name, args);
    return { ...plain, headers: { ...plain.headers, ...headers } };
  };
  const post = postOf(CALL.arguments);
  const logFile = join(dir, "http.log");
  await using server = await startHttp(command, dir, logFile);
  const refused = await replyTo(server.url, postOf({ path: "a", limit: 0 }));
  if (role !== "floor" && !refused.error && !refused.result?.isError) throw new Error(`${name} does not validate.`);
  if (headers?.Authorization && (await send(server.url, callPost(CALL.name))).status !== 401)
    throw new Error(`${name} needs no token.`);
  const expected = await (await send(server.url, post)).text();
  requireEcho(JSON.parse(expected));

  runWrk(server.url, post, expected, WARM_UP_SECONDS);
  const { calls, rate } = runWrk(server.url, post, expected, MEASURE_SECONDS);
  if (role === "ours" && readFileSync(logFile, "latin1").split("\n").length < calls)
    throw new Error(`${name} did not log every call.`);
  return rate;
}

export async function measureHttp(dir: string): Promise<void> {
  const missing = ["wrk", "valkey-server", "valkey-cli"].filter((program) => spawnSync(program, ["--version"]).error);
  if (missing.length > 0) {
    console.error(`\nHTTP was not measured: it needs ${missing.join(" and ")}. Homebrew has wrk and valkey.`);
    process.exitCode = 1;
    return;
  }
  using issuer = await startIssuer();
  writeFileSync(join(dir, "signed-in.toml"), `${toolsToml(100)}${issuer.table}`);
  const signedIn: Server = {
    name: "toolkit, with JWTs",
    command: [TOOLKIT, "serve", "--http", "0", "--file", "signed-in.toml"],
    role: "ours",
    headers: { Authorization: `Bearer ${issuer.token}` },
  };
  using collector = await startCollector();
  const traced: Server = {
    name: "toolkit, with tracing",
    command: ["env", `OTEL_EXPORTER_OTLP_ENDPOINT=${collector.url}`, TOOLKIT, "serve", "--http", "0"],
    role: "ours",
  };
  using valkey = await startValkey(dir);
  const withStore = [TOOLKIT, "serve", "--http", "0", "--store", valkey.url];
  const limited = toolsToml(100).replaceAll("[[tool]]", '[[tool]]\nrate_limit = "1000000/second"');
  writeFileSync(join(dir, "limited.toml"), limited);
  // A plain call does not touch the store, and one with a rate limit goes there once.
  const stored: Server[] = [
    { name: "toolkit, with the store", command: withStore, role: "ours" },
    {
      name: "toolkit, with the store and a rate limit",
      command: [...withStore, "--file", "limited.toml"],
      role: "ours",
    },
  ];
  const servers = SERVERS.toSpliced(1, 0, signedIn, ...stored, traced);
  const rates = (await inTurns(ROUNDS, servers, (server) => callsASecond(server, dir))).map(median);
  if ((await collector.bytesOfSpans()) === 0) throw new Error(`${traced.name} sent no span.`);
  if (valkey.scriptsRun() === 0) throw new Error("The store counted no call.");
  const [plain = Number.NaN] = rates;
  const floor = rates.at(-1) ?? Number.NaN;
  printTable(
    `100 tools on HTTP: loopback, 2026-07-28, ${CONNECTIONS} connections`,
    ["Server", "Calls a second", "Of the floor", "Of toolkit"],
    rates.map((rate, index) => [servers[index]?.name ?? "", rate, rate / floor, rate / plain]),
  );
}
