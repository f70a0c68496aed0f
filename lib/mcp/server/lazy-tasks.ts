import type { CallContext } from "../../toolset/call-context.ts";
import type { RequestContext } from "./context.ts";
import type { Dispatcher } from "./dispatcher.ts";
import type { ServerOptions } from "./options.ts";
import type { OpenKeeper, Tasks } from "./tasks/tasks.ts";

/** Begins a `requestState` that names a task, whose questions the request answers. */
export const TASK_STATE = "task-";

/** The only way into `tasks/`, which a server without a task never loads. */
export class LazyTasks {
  loaded: Tasks | undefined;
  /** Set before the first request, where replicas share their tasks. */
  openKeeper: OpenKeeper | undefined;
  readonly #dispatcher: Dispatcher;
  readonly #options: ServerOptions;
  #loading: Promise<Tasks> | undefined;

  constructor(dispatcher: Dispatcher, options: ServerOptions) {
    this.#dispatcher = dispatcher;
    this.#options = options;
  }

  /** Only where a task's tool exists for the request, or the offer would tell of a hidden one. */
  areOffered(origin?: CallContext): boolean {
    return this.#dispatcher.provider.current()?.hasTasks(origin) === true;
  }

  /** For a request about one task, which outlasts a reload that removes its tool. */
  async loadFor(id: unknown, request: RequestContext): Promise<Tasks | undefined> {
    if (this.areOffered(request.origin)) return this.load();
    return (await this.loaded?.find(String(id), request)) && this.loaded;
  }

  load(): Promise<Tasks> {
    this.#loading ??= import("./tasks/tasks.ts").then(async ({ openTasks }) => {
      this.loaded = await openTasks(this.#dispatcher.services, this.#options, this.openKeeper);
      return this.loaded;
    });
    return this.#loading;
  }

  /** A replica runs the jobs of the others too, so it cannot wait for a request. */
  async joinReplicas(): Promise<void> {
    if (this.openKeeper && this.areOffered()) await this.load();
  }

  /** Takes no more tasks, and resolves when those that run here have ended or been handed on. */
  async stop(graceMs: number): Promise<void> {
    await (await this.#loading?.catch(() => undefined))?.stop(graceMs);
  }
}
