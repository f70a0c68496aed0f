import { Worker } from "node:worker_threads";
import { LONGEST_TIMER_MS } from "../base/limits.ts";

/** Time for the call's own timeout to end it, on a busy machine too. */
const SLACK_MS = 5000;

const WATCHER = `
let timer;
require("node:worker_threads").parentPort.on("message", (watch) => {
  clearTimeout(timer);
  if (watch) timer = setTimeout(() => {
    require("node:fs").writeSync(2, watch.message);
    process.kill(process.pid, "SIGKILL");
  }, watch.ms);
});`;

let watcher: Worker | undefined;

/** A handler that never yields keeps its own timeout from firing. Another thread then says so, and ends the process. */
export async function withWatchdog<T>(title: string, timeoutMs: number, work: () => Promise<T>): Promise<T> {
  watcher ??= new Worker(WATCHER, { eval: true, execArgv: [] });
  watcher.unref();
  const message = `FAIL  ${title}  did not yield within its timeout_ms, and may be in a loop that never ends.\n`;
  watcher.postMessage({ message, ms: Math.min(timeoutMs + SLACK_MS, LONGEST_TIMER_MS) });
  try {
    return await work();
  } finally {
    watcher.postMessage(undefined);
  }
}
