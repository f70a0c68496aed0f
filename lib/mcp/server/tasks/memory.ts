import type { JsonObject } from "../../../base/json.ts";
import type { Found } from "../../../toolset/call.ts";
import { type Reporter, TaskRun, type TaskServices } from "./run.ts";
import {
  boundsOf,
  type Ending,
  HEADROOM,
  type Job,
  KEEP_MS,
  LIMITS,
  type Limits,
  NO_ROOM_FOR_QUESTION,
  NO_ROOM_FOR_RESULT,
  noRoomError,
  orderOfBounds,
  type Task,
  type TaskKeeper,
} from "./task.ts";

interface Kept {
  /** Replaced at each change. */
  task: Task;
  caller: string | undefined;
  bytes: number;
  run?: TaskRun;
  listeners?: Set<() => void>;
}

/** The tasks of one process. They end with it. */
export class MemoryKeeper implements TaskKeeper {
  readonly isShared = false;
  readonly #running: TaskServices;
  readonly #limits: Limits;
  readonly #now: () => number;
  readonly #kept = new Map<string, Kept>();
  /** In the order in which they expire. */
  readonly #ended = new Set<Kept>();
  readonly #all = { tasks: 0, bytes: 0 };
  readonly #byCaller = new Map<string | undefined, Limits>();

  constructor(running: TaskServices, limits = LIMITS, now = Date.now) {
    this.#running = running;
    this.#limits = limits;
    this.#now = now;
  }

  async add(job: Job, found: Found): Promise<void> {
    this.#dropExpired();
    const { head } = job;
    const caller = job.context.caller?.id;
    const bounds = boundsOf(this.#limits, caller);
    const usage = this.#usageOf(caller);
    const reached = orderOfBounds(caller).find((at) => (usage[at] ?? 0) >= (bounds[at] ?? 0));
    if (reached !== undefined) throw noRoomError(bounds, reached);
    const kept: Kept = { task: { ...head, updatedAt: head.createdAt, questions: {} }, caller, bytes: 0 };
    kept.run = new TaskRun(job, found, this.#reporterOf(kept), this.#running);
    this.#kept.set(head.id, kept);
    this.#count(kept, 1, JSON.stringify(job).length);
    void kept.run.toEnd().then((ending) => this.#end(kept, ending));
  }

  async get(id: string, owner: string): Promise<Task | undefined> {
    this.#dropExpired();
    const task = this.#kept.get(id)?.task;
    return task?.owner === owner ? task : undefined;
  }

  async answer({ id }: Task, responses: JsonObject): Promise<void> {
    const kept = this.#kept.get(id);
    const open = Object.entries(kept?.task.questions ?? {});
    const left = open.filter(([key]) => !Object.hasOwn(responses, key));
    if (!kept || left.length === open.length) return;
    const taken = Object.entries(responses).filter(([key]) => Object.hasOwn(kept.task.questions, key));
    this.#change(kept, { questions: Object.fromEntries(left) });
    kept.run?.take(Object.fromEntries(taken));
  }

  async cancel({ id }: Task): Promise<void> {
    this.#kept.get(id)?.run?.cancelByCaller();
  }

  forget({ id }: Task): void {
    const kept = this.#kept.get(id);
    if (!kept || !this.#ended.delete(kept)) return;
    this.#kept.delete(id);
    this.#count(kept, -1, -kept.bytes);
  }

  untilChanged(task: Task, signal: AbortSignal): Promise<void> {
    const kept = this.#kept.get(task.id);
    if (kept?.task !== task || signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const listener = (): void => {
        kept.listeners?.delete(listener);
        signal.removeEventListener("abort", listener);
        resolve();
      };
      kept.listeners = (kept.listeners ?? new Set()).add(listener);
      signal.addEventListener("abort", listener);
    });
  }

  /** Its tasks are calls of the server's Toolset, whose shutdown gives them their time. */
  async stop(): Promise<void> {}

  #reporterOf(kept: Kept): Reporter {
    return {
      begin() {},
      progress: (progress) => this.#change(kept, { progress }),
      ask: (questions) => {
        const bytes = JSON.stringify(questions).length;
        if (!this.#fits(kept, bytes)) throw new Error(NO_ROOM_FOR_QUESTION);
        this.#count(kept, 0, bytes);
        this.#change(kept, { questions: { ...kept.task.questions, ...questions } });
      },
    };
  }

  #end(kept: Kept, given: Ending): void {
    const isTooLarge = given.status === "completed" && !this.#fits(kept, given.text.length - kept.bytes);
    const ending = isTooLarge ? NO_ROOM_FOR_RESULT : given;
    kept.run = undefined;
    this.#count(kept, 0, ending.text.length - kept.bytes);
    this.#ended.add(kept);
    this.#change(kept, { ending, questions: {} });
  }

  #change(kept: Kept, change: Partial<Task>): void {
    kept.task = { ...kept.task, ...change, updatedAt: this.#now() };
    for (const listener of kept.listeners ?? []) listener();
  }

  #dropExpired(): void {
    for (const { task } of this.#ended) {
      if (task.updatedAt + KEEP_MS > this.#now()) return;
      this.forget(task);
    }
  }

  #usageOf(caller: string | undefined): number[] {
    const own = this.#byCaller.get(caller);
    return [this.#all.tasks, this.#all.bytes, own?.tasks ?? 0, own?.bytes ?? 0];
  }

  #fits({ caller }: Kept, more: number): boolean {
    const [bounds, usage] = [boundsOf(this.#limits, caller), this.#usageOf(caller)];
    return more <= 0 || [1, 3].every((at) => (usage[at] ?? 0) + more <= HEADROOM * (bounds[at] ?? 0));
  }

  #count(kept: Kept, tasks: number, bytes: number): void {
    const own = this.#byCaller.get(kept.caller) ?? { tasks: 0, bytes: 0 };
    for (const usage of [this.#all, own]) {
      usage.tasks += tasks;
      usage.bytes += bytes;
    }
    kept.bytes += bytes;
    if (own.tasks > 0) this.#byCaller.set(kept.caller, own);
    else this.#byCaller.delete(kept.caller);
  }
}
