import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { formatCount, messageOf } from "../../base/wording.ts";
import type { Plugin, Surface } from "./types.ts";

export type Export = keyof Plugin;

/** What a plugin's exports returned, or how it failed. */
export type Outcome = { results: { [Name in Export]?: unknown } } | { failure: string };

export interface Job {
  file: string;
  dir: string;
  surface: Omit<Surface, "read">;
  exports: readonly Export[];
  timeoutMs: number;
}

// Text, because the executable has no file that a thread could start from.
const THREAD = String.raw`
(async () => {
  const { parentPort, workerData: { url, dir, surface, exports } } = await import("node:worker_threads");
  const { readFileSync } = await import("node:fs");
  const { resolve } = await import("node:path");
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const read = (path) => decoder.decode(readFileSync(resolve(dir, path))).replaceAll("\r\n", "\n");
  for (const level of ["log", "info", "debug"]) console[level] = console.error;
  let step = "could not be loaded";
  try {
    const plugin = await import(url);
    if (!(plugin.check || plugin.files || plugin.blocks)) throw new Error("it exports none of check, files and blocks");
    const results = {};
    for (const name of exports.filter((each) => each in plugin)) {
      step = "failed in " + name + "()";
      results[name] = await plugin[name]({ ...structuredClone(surface), read });
    }
    step = "returned something that is not data";
    parentPort.postMessage({ results });
  } catch (error) {
    const isTypeScript = error?.code === "ERR_UNKNOWN_FILE_EXTENSION" && /"\.[cm]?tsx?"/.test(error.message);
    const cause = isTypeScript
      ? "Node " + process.versions.node + " cannot run TypeScript. Write it in JavaScript, or install toolkit with Bun (--include=optional)"
      : (error?.message ?? error);
    parentPort.postMessage({ failure: step + ": " + cause });
  }
})();`;

/** In a thread of its own, so that a plugin which loops, exits or prints cannot take the command with it. */
export async function runInThread({ file, timeoutMs, ...job }: Job): Promise<Outcome> {
  const thread = new Worker(THREAD, {
    eval: true,
    stdout: true,
    workerData: { url: pathToFileURL(file).href, ...job },
  });
  thread.stdout.pipe(process.stderr, { end: false });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const outcome = await new Promise<Outcome>((resolve) => {
    timer = setTimeout(() => resolve({ failure: `did not finish within ${formatCount(timeoutMs)} ms` }), timeoutMs);
    thread.once("message", resolve);
    thread.on("error", (error) => resolve({ failure: `failed: ${messageOf(error)}` }));
    thread.once("exit", () => resolve({ failure: "ended without a result. It exits, or waits for what never comes" }));
  });
  clearTimeout(timer);
  void thread.terminate();
  return outcome;
}
