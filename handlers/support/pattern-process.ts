import { type ChildProcessByStdio, spawn } from "node:child_process";
import { parse } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { type Release, Semaphore } from "../../lib/base/semaphore.ts";

export const MOST_PROCESSES = 16;
export const BATCH_LIMIT_MS = 5000;
const slots = new Semaphore(MOST_PROCESSES);

/** A second thread ends the process if the server was killed, since the first may be deep in a match. */
const WATCHDOG = `setInterval(() => {
  try { process.kill(${process.pid}, 0); } catch { process.kill(process.pid, "SIGKILL"); }
}, 1000);`;

/** Reads `[pattern, required patterns, flags, texts]` from each line, and answers with a line of positions. */
const PROGRAM = `(async () => {
  const { Worker } = await import("node:worker_threads");
  const { createInterface } = await import("node:readline");
  new Worker(${JSON.stringify(WATCHDOG)}, { eval: true }).unref();
  for await (const line of createInterface({ input: process.stdin })) {
    const [source, required, flags, texts] = JSON.parse(line);
    const [pattern, ...parts] = [source, ...required].map((each) => new RegExp(each, flags));
    console.log(JSON.stringify(texts.map((text) => (parts.every((part) => part.test(text)) ? text.search(pattern) : -1))));
  }
})();`;

/**
 * Runs one call's regular expressions in a child process, which starts at first need. A thread would not do: Bun and
 * Deno cannot end one in the middle of a match.
 */
export class PatternProcess {
  readonly #signal: AbortSignal;
  #release?: Release;
  #child?: ChildProcessByStdio<Writable, Readable, null>;
  #answers?: AsyncIterator<string>;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
    signal.addEventListener("abort", this.close);
  }

  /** Where the pattern first matches in each text, or -1. `subject` names the texts in an error. */
  async search({ source, flags }: RegExp, texts: readonly string[], subject: string): Promise<number[]> {
    this.#signal.throwIfAborted();
    if (!this.#child) await this.#start();
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.close();
    }, BATCH_LIMIT_MS);
    const request = JSON.stringify([source, requiredParts(source), flags, texts]);
    // Some line readers also break at these two.
    this.#child?.stdin.write(`${request.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`);
    const answer = await this.#answers?.next().finally(() => clearTimeout(timer));
    this.#signal.throwIfAborted();
    if (answer?.done === false) return JSON.parse(answer.value);
    throw new Error(
      isLate
        ? `The pattern was stopped after ${BATCH_LIMIT_MS / 1000} seconds on ${subject}. Use fewer open-ended repeats in it, or search less.`
        : `The process that matches patterns ended unexpectedly on ${subject}.`,
    );
  }

  readonly close = (): void => {
    this.#signal.removeEventListener("abort", this.close);
    this.#child?.kill("SIGKILL");
    this.#release?.();
  };

  async #start(): Promise<void> {
    const { release, granted } = slots.acquire();
    await new Promise<void>((resolve) => {
      this.#release = () => {
        release();
        resolve();
      };
      void Promise.resolve(granted).then(resolve);
    });
    this.#signal.throwIfAborted();
    const child = spawn(process.execPath, [process.versions.deno ? "eval" : "-e", PROGRAM], {
      // Away from the root, where a bunfig.toml could name code to load.
      cwd: parse(process.execPath).root,
      env: { BUN_BE_BUN: "1", NO_COLOR: "1", LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
      stdio: ["pipe", "pipe", "ignore"],
      windowsHide: true,
    });
    const lines = createInterface({ input: child.stdout });
    child.on("error", () => lines.close());
    child.stdin.on("error", () => {});
    this.#child = child;
    this.#answers = lines[Symbol.asyncIterator]();
  }
}

/** `a.*b.*c` needs each of `a`, `b` and `c`. Looking for those first spares most long lines the backtracking. */
function requiredParts(source: string): string[] {
  const parts = [""];
  for (const [token] of source.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|\.[*+]\??|./gs)) {
    if (token === "(" || token === "|") return [];
    if (/^\.[*+]/.test(token)) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.length > 1 ? parts : [];
}
