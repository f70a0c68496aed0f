import { MAX_QUEUED_CALLS } from "../../../base/limits.ts";
import { Quota } from "../../../base/quota.ts";
import { lackFor, toRequest } from "../../protocol/questions.ts";
import type { RequestContext } from "../context.ts";
import type { Task, TaskKeeper } from "./task.ts";
import { hasQuestions } from "./wire.ts";

export function canAnswerAll(task: Task, { capabilities }: RequestContext): boolean {
  return hasQuestions(task) && Object.values(task.questions).every((question) => !lackFor(question, capabilities));
}

/** Holds requests open while their tasks run, and passes progress and an older client's questions on meanwhile. */
export class Followers {
  readonly #keeper: TaskKeeper;
  readonly #count = new Quota(MAX_QUEUED_CALLS);
  readonly #open = new Set<AbortController>();
  #isReleased = false;

  constructor(keeper: TaskKeeper) {
    this.#keeper = keeper;
  }

  /** Gives the task once it has ended, `isEnough` holds or the time is up. Past the limit on waiting requests, at once. */
  async follow(first: Task, request: RequestContext, waitMs: number, isEnough: (task: Task) => boolean): Promise<Task> {
    const caller = request.channel.access?.caller?.id;
    if (this.#isReleased || request.isCancelled || this.#count.refusalFor(caller, "requests")) return first;
    const waiting = new AbortController();
    const { signal } = waiting;
    const stop = (): void => waiting.abort("The wait is over.");
    const timer = setTimeout(stop, waitMs);
    request.onCancel = stop;
    this.#count.hold(caller);
    this.#open.add(waiting);
    let task = first;
    try {
      while (!task.ending && !isEnough(task) && !signal.aborted) {
        if (task.progress) request.progress(task.progress);
        const asksHere = request.codec.era === "legacy" && canAnswerAll(task, request);
        // The caller must get the task's id even if the store is away, so a fault here only leaves the last state.
        await (asksHere ? this.#ask(task, request, signal) : this.#keeper.untilChanged(task, signal)).catch(() =>
          this.#keeper.untilChanged(task, signal),
        );
        task = (await this.#keeper.get(task.id, task.owner).catch(() => undefined)) ?? task;
      }
      return task;
    } finally {
      clearTimeout(timer);
      request.onCancel = undefined;
      this.#count.release(caller);
      this.#open.delete(waiting);
    }
  }

  /** Ends every wait, now and from now on. */
  release(): void {
    this.#isReleased = true;
    for (const waiting of this.#open) waiting.abort("The server is stopping.");
  }

  /** A question that is withdrawn at the end of the wait stays open, and the next `check_task` asks it again. */
  async #ask(task: Task, request: RequestContext, signal: AbortSignal): Promise<void> {
    const [key, question] = Object.entries(task.questions)[0] ?? [];
    if (key === undefined || !question) return;
    const { method, params } = toRequest(question, request.codec.revision);
    const response = await request.request(method, params, signal).catch(() => null);
    if (!signal.aborted) await this.#keeper.answer(task, { [key]: response ?? null });
  }
}
