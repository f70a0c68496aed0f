import { setTimeout as delay } from "node:timers/promises";
import { createNodeRedisClient, type IRedisClient, Queue } from "bullmq";
import { within } from "../../../../base/deadline.ts";
import { digest } from "../../../../base/hash.ts";
import type { JsonObject } from "../../../../base/json.ts";
import { stringifyExactly } from "../../../../base/numbers.ts";
import type { Found } from "../../../../toolset/call.ts";
import type { Services } from "../../methods/method.ts";
import type { TaskServices } from "../../tasks/run.ts";
import {
  boundsOf,
  cancelledEnding,
  type Job,
  LIMITS,
  noRoomError,
  orderOfBounds,
  type Task,
  type TaskKeeper,
} from "../../tasks/task.ts";
import { pollIntervalOf } from "../../tasks/wire.ts";
import type { Link } from "../link.ts";
import { type JobData, jobDataOf } from "./job-data.ts";
import { Records } from "./records.ts";
import { ADD, ANSWER, CANCEL, FORGET } from "./scripts.ts";
import { QUEUE_NAME, TaskWorker } from "./worker.ts";

const ENQUEUE_MS = 2000;
const MOST_ENQUEUE_ATTEMPTS = 30;

/** The link's own message says that nothing was run, which would be taken for a word on the task. */
function unreachable(cause: unknown): never {
  throw new Error("The store that has the task is unavailable. The task may be running: ask again later.", { cause });
}

/** Tasks as BullMQ jobs, each with a record beside it. Any replica reports on one, takes its answers and cancels it. */
export class SharedKeeper implements TaskKeeper {
  readonly isShared = true;
  readonly #records: Records;
  readonly #connection: IRedisClient;
  readonly #queue: Queue<JobData>;
  readonly #worker: TaskWorker;
  #isClosed = false;

  constructor(link: Link, running: TaskServices, findTool: Services["findTool"]) {
    this.#records = new Records(link);
    this.#connection = createNodeRedisClient(link.queueingClient());
    // The link says when the store is away.
    this.#connection.on("error", () => {});
    const options = { connection: this.#connection, prefix: `${link.prefix}jobs` };
    this.#queue = new Queue(QUEUE_NAME, { ...options, streams: { events: { maxLen: 100 } } });
    this.#queue.on("error", (error) => link.noteRefusal(error));
    this.#worker = new TaskWorker(link, options, running, findTool);
  }

  /** The record comes first. If that fails, there is no job, so it is true that nothing was run. */
  async add(job: Job, { tool }: Found): Promise<void> {
    const data = jobDataOf(job, tool);
    const caller = job.context.caller?.id;
    const bounds = boundsOf(LIMITS, caller);
    const { owner, ...head } = job.head;
    const args = { caller: digest(JSON.stringify([caller])), bytes: data.json.length, openMs: data.openMs };
    const limits = { bounds, order: orderOfBounds(caller) };
    const reached = await this.#records.run<number>(ADD, data, { ...args, ...limits }, JSON.stringify(head));
    if (reached >= 0) throw noRoomError(bounds, reached);
    // A job that the store has not acknowledged may still arrive, so the caller gets its id either way.
    await within(ENQUEUE_MS, this.#enqueue(head.tool, data, -reached));
  }

  get(id: string, owner: string): Promise<Task | undefined> {
    return this.#records.read({ id: id.slice(0, 128), owner }, this.#queue.toKey(id.slice(0, 128))).catch(unreachable);
  }

  async answer(task: Task, responses: JsonObject): Promise<void> {
    const keys = Object.keys(task.questions).filter((key) => Object.hasOwn(responses, key));
    const texts = keys.flatMap((key) => [key, stringifyExactly({ [key]: responses[key] })]);
    if (texts.length > 0) await this.#records.run(ANSWER, task, {}, ...texts).catch(unreachable);
  }

  async cancel(task: Task): Promise<void> {
    await this.#records
      .run(CANCEL, task, { beforeRunning: cancelledEnding(false), cancelled: cancelledEnding(true) })
      .catch(unreachable);
  }

  forget(task: Task): void {
    this.#records.run(FORGET, task).catch(() => {});
  }

  untilChanged(task: Task, signal: AbortSignal): Promise<void> {
    return delay(pollIntervalOf(task) / 8, undefined, { signal }).catch(() => {});
  }

  stop(graceMs: number): Promise<void> {
    return this.#worker.stop(graceMs);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await within(ENQUEUE_MS, this.#queue.close());
    this.#connection.disconnect();
  }

  /**
   * BullMQ ignores a second job with one id, and a job whose task has ended does nothing. The priority is the caller's
   * count of tasks, so that a flood of one caller's is not ahead of another's few.
   */
  async #enqueue(name: string, data: JobData, priority: number): Promise<void> {
    for (let attempt = 0; attempt < MOST_ENQUEUE_ATTEMPTS && !this.#isClosed; attempt++) {
      try {
        await this.#queue.add(name, data, { jobId: data.id, priority, removeOnComplete: true, removeOnFail: true });
        return;
      } catch {
        await delay(ENQUEUE_MS / 2, undefined, { ref: false });
      }
    }
  }
}
