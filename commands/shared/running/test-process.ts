// Generated calls run in a second `toolkit test`, since nothing else outlives a handler that exits or never yields.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { within } from "../../../lib/base/deadline.ts";
import type { JsonObject } from "../../../lib/base/json.ts";
import { DEFAULT_TIMEOUT_MS } from "../../../lib/base/limits.ts";
import { messageOf } from "../../../lib/base/wording.ts";
import type { Config } from "../../../lib/model/config.ts";
import type { ToolDef } from "../../../lib/model/definition.ts";
import type { Send } from "../../../lib/project/generated-calls/run.ts";
import { CRASH, failed, HANG, type Verdict, verdictOn } from "../../../lib/project/generated-calls/verdict.ts";
import { type Project, selectedTool } from "../../../lib/project/open.ts";
import type { TestTarget } from "../../../lib/project/test.ts";
import type { Subject } from "../../../lib/runners/examples.ts";
import { ownCommand } from "./own-command.ts";
import { withToolset } from "./toolset.ts";

/** Time for a call's own timeout, which knows more, to arrive. */
const SLACK_MS = 1000;

interface Start {
  config: Config;
  tools: string[];
}

type Request = Start | { tool: string; args: JsonObject } | "stop";

/** The parent's end. It starts the process on first use, and anew after a crash or a hang. */
export class TestProcess {
  readonly #start: Start;
  readonly #marker: string;
  readonly #signal: AbortSignal;
  #child?: ChildProcess;
  #ended: Promise<string> = Promise.resolve("");
  /** Why it could not be started the last time. */
  startFailure?: string;

  /** `marker` is the variable by which the process knows its job. */
  constructor(start: Start, marker: string, signal: AbortSignal) {
    this.#start = start;
    this.#marker = marker;
    this.#signal = signal;
  }

  readonly send: Send = async (tool, args, limitMs) => {
    if (!this.#child && !this.#signal.aborted) this.startFailure ??= await this.#begin();
    if (this.startFailure || this.#signal.aborted) return { status: "refused", reason: "the server did not start" };
    const verdict = await this.#ask({ tool: tool.name, args }, limitMs + SLACK_MS);
    if (verdict.status === "failed" && [CRASH, HANG].includes(verdict.kind)) await this.stop();
    return verdict;
  };

  /** One that still answers is given time to run its teardown, and to end the servers that it started. */
  async stop(): Promise<void> {
    const child = this.#child;
    if (!child) return;
    if ((await this.#ask("stop", SLACK_MS)).status === "answered") await within(DEFAULT_TIMEOUT_MS, this.#ended);
    child.kill("SIGKILL");
    await this.#ended;
    this.#child = undefined;
  }

  async #begin(): Promise<string | undefined> {
    const [program, ...words] = ownCommand();
    const child = spawn(program, [...words, ...process.argv.slice(2)], {
      stdio: ["ignore", 2, 2, "ipc"],
      env: { ...process.env, [this.#marker]: "1" },
    });
    const kill = (): unknown => child.kill("SIGKILL");
    process.on("exit", kill);
    this.#child = child;
    this.#ended = once(child, "exit")
      .then(([code, signal]) => (signal ? `was ended by ${signal}` : `exited with code ${code}`), messageOf)
      .finally(() => process.off("exit", kill));
    const listening = await this.#ask(undefined, DEFAULT_TIMEOUT_MS);
    const verdict = listening.status === "answered" ? await this.#ask(this.#start, 2 * DEFAULT_TIMEOUT_MS) : listening;
    if (verdict.status !== "failed") return undefined;
    await this.stop();
    return verdict.problem;
  }

  async #ask(request: Request | undefined, limitMs: number): Promise<Verdict> {
    const child = this.#child as ChildProcess;
    const done = new AbortController();
    const { signal } = done;
    let verdict = failed(HANG, "It did not answer within its timeout_ms, and may be in a loop that never ends.");
    const outcomes = [
      once(child, "message", { signal }).then(([reply]) => reply as Verdict),
      this.#ended.then((how) => failed(CRASH, `The process ${how}.`)),
      ...(request === "stop"
        ? []
        : [
            once(this.#signal, "abort", { signal }).then((): Verdict => ({ status: "refused", reason: "interrupted" })),
          ]),
    ];
    // If it cannot be sent, the process has ended, and that is the verdict.
    if (request && child.connected) child.send(request, () => {});
    await within(
      limitMs,
      Promise.race(outcomes).then((first) => {
        verdict = first;
      }),
    );
    done.abort();
    return verdict;
  }
}

/** The child's end. */
export async function answerCalls(
  project: Project,
  targetOf: (config: Config, subjects: Subject[]) => Promise<TestTarget>,
): Promise<number> {
  const reply = (verdict: Verdict = { status: "answered", isError: false }): Promise<unknown> =>
    new Promise((resolve) => process.send?.(verdict, resolve));
  const stopped = new Promise((resolve) => {
    process.on("disconnect", () => resolve(undefined));
    process.on("message", (request) => request === "stop" && resolve(reply()));
  });
  const starting = once(process, "message");
  await reply();
  const [{ config, tools }] = (await starting) as [Start];
  const toolOf = (name: string): ToolDef => selectedTool(project, name);
  try {
    const target = await targetOf(
      config,
      tools.map((name) => ({ kind: "tool", entry: toolOf(name) })),
    );
    await withToolset(target.provider, async (toolset, signal) => {
      const ready = target.prepare().then(() => toolset.start());
      process.on("message", async (request: Request) => {
        if (request === "stop" || !("tool" in request)) return;
        const sender = { signal, caller: target.callerFor?.({}) };
        await reply(await verdictOn(toolset, toolOf(request.tool), request.args, sender));
      });
      await Promise.race([ready.then(() => reply()), stopped]);
      await stopped;
    });
  } catch (error) {
    await reply(failed(CRASH, messageOf(error)));
  }
  return 0;
}
