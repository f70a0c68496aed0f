import { setTimeout as delay } from "node:timers/promises";
import { type Job as BullJob, DelayedError, Worker, type WorkerOptions } from "bullmq";
import { within } from "../../../../base/deadline.ts";
import { ToolError } from "../../../../base/errors.ts";
import type { JsonObject } from "../../../../base/json.ts";
import { messageOf } from "../../../../base/wording.ts";
import { requireScopes } from "../../../../toolset/access.ts";
import type { Progress } from "../../../../toolset/backend.ts";
import type { Found } from "../../../../toolset/call.ts";
import type { Services } from "../../methods/method.ts";
import { type Reporter, TaskRun, type TaskServices, viewOfJob } from "../../tasks/run.ts";
import {
  boundsOf,
  cancelledEnding,
  type Ending,
  HEADROOM,
  type Job,
  LIMITS,
  NO_ROOM_FOR_QUESTION,
  NO_ROOM_FOR_RESULT,
} from "../../tasks/task.ts";
import type { Link } from "../link.ts";
import { Inbox } from "./inbox.ts";
import { type JobData, jobIn, openJob } from "./job-data.ts";
import { LOST, Records } from "./records.ts";
import { ASK, BEGIN, CLAIM, END, PROGRESS, RELEASE } from "./scripts.ts";

export const QUEUE_NAME = "tasks";

const RETRY_MS = 500;
const PROGRESS_MS = 250;
const GOODBYE_MS = 2000;
export const LOST_AFTER_MS = 15_000;
/** A task that takes its replica down with it must not take every replica. */
export const MOST_DEATHS = 3;
/** In a rolling upgrade, the replica that can run a job may be another one, or not be up yet. */
const MOST_OFFERS = 120;
const STOPPED = "its replica was stopped";

const SETTINGS = {
  // Every job is taken at once and waits here, where callers take turns. In the queue, one caller's would be ahead of all.
  concurrency: LIMITS.tasks,
  lockDuration: LOST_AFTER_MS,
  lockRenewTime: 3000,
  stalledInterval: 3000,
  // Whether a stalled job runs again depends on its tool, so CLAIM decides that.
  maxStalledCount: 1000,
  runRetryDelay: RETRY_MS,
} satisfies Partial<WorkerOptions>;

type Outcome = "ended" | "for another replica";
type Ready = { job: Job; found: Found };

/** Runs the jobs that BullMQ gives this replica. */
export class TaskWorker {
  readonly #worker: Worker<JobData>;
  readonly #records: Records;
  readonly #inbox: Inbox;
  readonly #running: TaskServices;
  readonly #findTool: Services["findTool"];
  readonly #outcomes = new Map<string, Promise<Outcome>>();
  readonly #stopped = new WeakSet<TaskRun>();
  #phase: "open" | "stopping" | "closed" = "open";

  constructor(link: Link, queue: WorkerOptions, running: TaskServices, findTool: Services["findTool"]) {
    this.#records = new Records(link);
    this.#inbox = new Inbox(link);
    this.#running = running;
    this.#findTool = findTool;
    this.#worker = new Worker(QUEUE_NAME, (job, token) => this.#process(job, token), { ...queue, ...SETTINGS });
    this.#worker.on("error", (error) => link.noteRefusal(error));
  }

  /** What has not begun is handed on at once. What is still running after the grace is too, if it is repeatable. */
  async stop(graceMs: number): Promise<void> {
    this.#phase = "stopping";
    await this.#worker.pause(true);
    for (const run of this.#inbox.runs.values()) if (!run.hasBegun) this.#interrupt(run);
    await within(graceMs, Promise.allSettled(this.#outcomes.values()));
    for (const run of this.#inbox.runs.values()) this.#interrupt(run);
    await within(GOODBYE_MS, this.#worker.close());
    this.#phase = "closed";
    this.#inbox.close();
  }

  #interrupt(run: TaskRun): void {
    if (run.state === "finished") return;
    this.#stopped.add(run);
    run.cancel(STOPPED);
  }

  /** A job whose lock ran out while the store was away may come back to the replica that is still running it. */
  async #process(job: BullJob<JobData>, token: string | undefined): Promise<void> {
    const { id } = job.data;
    const outcome = this.#outcomes.get(id) ?? this.#run(job).finally(() => this.#outcomes.delete(id));
    this.#outcomes.set(id, outcome);
    if ((await outcome) === "ended") return;
    await job.moveToDelayed(Date.now() + (this.#phase === "open" ? RETRY_MS : 0), token);
    throw new DelayedError();
  }

  async #run({ data, attemptsStarted }: BullJob<JobData>): Promise<Outcome> {
    const ready = await this.#prepare(data).catch((error: unknown) => new Error(messageOf(error)));
    if (this.#phase !== "open" || (ready instanceof Error && attemptsStarted < MOST_OFFERS))
      return "for another replica";
    const { isRepeatable, openMs } = data;
    const runner = this.#inbox.key;
    const rules = { isRepeatable, mostDeaths: MOST_DEATHS, lost: LOST, cancelled: cancelledEnding(true) };
    const attempt = await this.#persist<number | Ending["status"]>(CLAIM, data, { runner, openMs, ...rules });
    if (typeof attempt === "string") this.#logWithoutRun(data, ready, attempt === "cancelled" ? attempt : "lost");
    if (typeof attempt === "string" || attempt === 0) return "ended";
    const caller = ready instanceof Error ? undefined : ready.job.context.caller?.id;
    const mine = { runner, attempt, openMs, bounds: boundsOf(LIMITS, caller).map((bound) => HEADROOM * bound) };
    const end = async ({ status, text }: Ending): Promise<Outcome> => {
      await this.#persist(END, data, { ...mine, status, noRoom: NO_ROOM_FOR_RESULT }, text);
      return "ended";
    };
    if (ready instanceof Error) {
      this.#logWithoutRun(data, ready, "error");
      return end({ status: "failed", text: `No replica can run the task. ${ready.message}` });
    }

    const run = new TaskRun(ready.job, ready.found, this.#reporterOf(data, mine), this.#running, attempt);
    this.#inbox.runs.set(`${data.id} ${attempt}`, run);
    const ending = run.toEnd();
    if (this.#phase !== "open") this.#interrupt(run);
    await ending;
    this.#inbox.runs.delete(`${data.id} ${attempt}`);
    if (!this.#stopped.has(run) || (run.hasBegun && !isRepeatable)) return end(await ending);
    await this.#persist(RELEASE, data, { ...mine, neverRan: !isRepeatable });
    return "for another replica";
  }

  /** A replica that was killed logged nothing, though its task may have changed something. */
  #logWithoutRun(data: JobData, ready: Ready | Error, outcome: string): void {
    const { callId: id, head, args, context, confirmed } = jobIn(data);
    const tool = ready instanceof Error ? undefined : ready.found.tool;
    this.#running.log({ id, subject: { kind: "tool", name: head.tool, args }, context, confirmed, tool }, outcome);
  }

  async #prepare(data: JobData): Promise<Ready> {
    const job = openJob(data);
    const found = await this.#findTool(job.head.tool, { ...job.context, ...viewOfJob(job) });
    requireScopes(found.tool, job.context.caller);
    return { job, found };
  }

  #reporterOf(data: JobData, mine: JsonObject): Reporter {
    let unsent: Progress | undefined;
    let isSending = false;
    let round = 0;
    const sendProgress = async (): Promise<void> => {
      isSending = true;
      while (unsent) {
        const json = JSON.stringify(unsent);
        unsent = undefined;
        await this.#records.run(PROGRESS, data, mine, json).catch(() => {});
        await delay(PROGRESS_MS, undefined, { ref: false });
      }
      isSending = false;
    };
    return {
      begin: async () => {
        if (!(await this.#persist(BEGIN, data, mine))) throw new ToolError("cancelled", "The task has ended.");
      },
      progress(progress) {
        unsent = progress;
        if (!isSending) void sendProgress();
      },
      ask: async (questions) => {
        const texts = Object.entries(questions).flatMap(([key, question]) => [key, JSON.stringify(question)]);
        const args = { ...mine, round: ++round, bytes: texts.join("").length };
        if (!(await this.#persist(ASK, data, args, ...texts))) throw new Error(NO_ROOM_FOR_QUESTION);
      },
    };
  }

  /** Waits out a store that is away, so that a result is not lost to it. */
  async #persist<Reply>(script: string, data: JobData, args: JsonObject, ...texts: string[]): Promise<Reply> {
    for (;;) {
      try {
        return await this.#records.run<Reply>(script, data, args, ...texts);
      } catch (error) {
        if (this.#phase === "closed") throw error;
        await delay(RETRY_MS);
      }
    }
  }
}
