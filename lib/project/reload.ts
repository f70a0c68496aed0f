import { within } from "../base/deadline.ts";
import { ToolError } from "../base/errors.ts";
import { canonicalJson } from "../base/json.ts";
import { DEFAULT_GRACE_MS } from "../base/limits.ts";
import { printable } from "../base/printable.ts";
import { messageOf } from "../base/wording.ts";
import { withCalled } from "../model/calls.ts";
import type { AuthDef } from "../model/guards.ts";
import { referencesOf } from "../model/references.ts";
import type { DeclaredProvider } from "../runners/runnable.ts";
import type { HandlerLoader } from "../runners/runner.ts";
import { SourcePool } from "../runners/source/pool.ts";
import type { Caller } from "../toolset/call-context.ts";
import type { Catalog, ToolProvider } from "../toolset/catalog.ts";
import { closedError } from "../toolset/errors.ts";
import type { ChangeListener, PromptsAndResources } from "../toolset/prompts-and-resources/provider.ts";
import { type Project, type ProjectOptions, providerOf } from "./open.ts";

const LOAD_DEADLINE_MS = 10_000;

/** A project that can be swapped for a newer version. A call keeps the version that it started on. */
export class ReloadableProvider implements ToolProvider {
  readonly #options: ProjectOptions;
  readonly #sources = new SourcePool();
  readonly #listeners = new Set<ChangeListener>();
  #project: Project;
  #provider: DeclaredProvider;
  #isClosed = false;

  readonly promptsAndResources: PromptsAndResources = {
    capabilities: (caller) => this.#provider.promptsAndResources.capabilities(caller),
    prompts: () => this.#provider.promptsAndResources.prompts(),
    templates: () => this.#provider.promptsAndResources.templates(),
    readers: () => this.#provider.promptsAndResources.readers(),
    listen: (listener) => this.#provider.promptsAndResources.listen(listener),
  };

  static async open(project: Project, options: ProjectOptions): Promise<ReloadableProvider> {
    return new ReloadableProvider(await preloaded(project), options);
  }

  private constructor(project: Project, options: ProjectOptions) {
    this.#options = options;
    this.#project = project;
    this.#provider = this.#providerOf(project, Promise.resolve());
  }

  current(): Catalog {
    return this.#provider.current();
  }

  refresh(): Catalog {
    return this.#provider.refresh();
  }

  profileNames(): readonly string[] {
    return this.#provider.profileNames();
  }

  guardedNames(): readonly string[] {
    return this.#provider.guardedNames();
  }

  hides(name: string, caller: Caller): boolean {
    return this.#provider.hides(name, caller);
  }

  auth(): AuthDef | undefined {
    return this.#provider.auth();
  }

  share(): Promise<void> {
    return this.#provider.share();
  }

  start(): Promise<void> {
    return this.#provider.start();
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#provider.close();
  }

  /** If the new version's setup fails, the old one is set up again, and this rejects. */
  async replace(project: Project): Promise<void> {
    const [before, after] = [this.#project, project].map(({ declarations }) => declarations.server.auth ?? null);
    if (canonicalJson(before) !== canonicalJson(after))
      throw new ToolError("invalid_configuration", "A change to [server.auth] needs a restart.");
    const next = await preloaded(project);
    const provider = this.#swap(next);
    try {
      await provider.start();
    } catch (error) {
      if (!this.#isClosed) await this.#swap(this.#project).start();
      throw error;
    }
    this.#project = next;
    void this.#sources.keepOnly(next.declarations.sources);
  }

  /** Two versions must never hold one store at once, so the new setup waits for the old teardown. */
  #swap(project: Project): DeclaredProvider {
    if (this.#isClosed) throw closedError();
    const old = this.#provider.context;
    const { setup, teardown } = old.declarations.server;
    // Deferred, so that a version which is refused for its config or its handlers ends nothing.
    const tornDown = Promise.resolve().then(async () => {
      if (this.#provider.context !== old && (setup ?? teardown) !== undefined)
        await old.state.stop(DEFAULT_GRACE_MS).catch(report);
    });
    this.#provider = this.#providerOf(project, tornDown);
    return this.#provider;
  }

  #providerOf(project: Project, tornDown: Promise<unknown>): DeclaredProvider {
    return providerOf(project, this.#options, {
      inherited: { sources: this.#sources, listeners: this.#listeners, tornDown },
    });
  }
}

function report(error: unknown): void {
  process.stderr.write(`toolkit: ${printable(messageOf(error))}\n`);
}

/** Every function is loaded now: that proves the version whole, and keeps it safe from the next edit. */
async function preloaded(project: Project): Promise<Project> {
  const { declarations, selected } = project;
  const tools = withCalled(selected, declarations.tools);
  const loaded = new Map<string, unknown>();
  for (const { reference } of referencesOf(declarations.server, { ...project, tools })) {
    const loading = loaded.has(reference) ? undefined : declarations.loaderOf(reference)?.();
    if (!loading) continue;
    await within(
      LOAD_DEADLINE_MS,
      loading.then((fn) => loaded.set(reference, fn)),
    );
    if (!loaded.has(reference))
      throw new Error(`The module of ${reference} was still loading after ${LOAD_DEADLINE_MS / 1000} s.`);
  }
  const loaderOf = (reference: string): HandlerLoader | undefined =>
    loaded.has(reference) ? async () => loaded.get(reference) : undefined;
  return { ...project, declarations: { ...declarations, loaderOf } };
}
