// A well-behaved client, in a process of its own so that its latency is the server's alone.
// It calls until its stdin ends, and then prints how it fared.
import { existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { callPost, replyTo } from "../http-server.ts";
import { cpuMsOf } from "../measure.ts";

export interface BystanderReport {
  calls: number;
  worstMs: number;
  /** The longest wait, but no more than the CPU time that the server spent meanwhile. Other load does not add to it. */
  worstHeldMs: number;
  failures: string[];
}

const [url = "", pid] = process.argv.slice(2);
// A server that passed its cap has been ended.
const serverCpuMs = (): number => (existsSync(`/proc/${pid}`) ? cpuMsOf(Number(pid)) : 0);
const report: BystanderReport = { calls: 0, worstMs: 0, worstHeldMs: 0, failures: [] };
process.stdin.resume();
while (!process.stdin.readableEnded) {
  const n = report.calls++;
  const [startedAt, cpuBefore] = [performance.now(), serverCpuMs()];
  const reply = await replyTo(url, callPost("echo", { n })).catch(String);
  const waitMs = performance.now() - startedAt;
  report.worstMs = Math.max(report.worstMs, waitMs);
  report.worstHeldMs = Math.max(report.worstHeldMs, Math.min(waitMs, serverCpuMs() - cpuBefore));
  if (typeof reply === "string" || reply.result?.content?.[0]?.text !== `n is ${n}`)
    report.failures.push(JSON.stringify(reply));
  await delay(10);
}
console.log(JSON.stringify(report));
