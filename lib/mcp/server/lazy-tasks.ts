import type { Dispatcher } from "./dispatcher.ts";
import type { ServerOptions } from "./options.ts";
import type { Tasks } from "./tasks/tasks.ts";

/** Begins a `requestState` that names a task, whose questions the request answers. */
export const TASK_STATE = "task-";

/** The only way into `tasks/`, which a server without a task never loads. */
export class LazyTasks {
  loaded: Tasks | undefined;
  readonly #dispatcher: Dispatcher;
  readonly #options: ServerOptions;
  #loading: Promise<Tasks> | undefined;

  constructor(dispatcher: Dispatcher, options: ServerOptions) {
    this.#dispatcher = dispatcher;
    this.#options = options;
  }

  /** Tasks outlast a reload that removes their tools. */
  get areOffered(): boolean {
    return this.#loading !== undefined || this.#dispatcher.provider.current()?.hasTasks === true;
  }

  load(): Promise<Tasks> {
    this.#loading ??= import("./tasks/tasks.ts").then(async ({ openTasks }) => {
      this.loaded = await openTasks(this.#dispatcher.services, this.#options);
      return this.loaded;
    });
    return this.#loading;
  }

  /** A replica runs the jobs of the others too, so it cannot wait for a request. */
  async joinReplicas(): Promise<void> {
    if (this.#dispatcher.services.store && this.areOffered) await this.load();
  }

  /** Takes no more tasks, and resolves when those that run here have ended or been handed on. */
  async stop(graceMs: number): Promise<void> {
    await (await this.#loading?.catch(() => undefined))?.stop(graceMs);
  }
}
