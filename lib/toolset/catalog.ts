import { ToolError } from "../base/errors.ts";
import { quote, suggest } from "../base/wording.ts";
import type { ToolInfo } from "../model/declaration.ts";
import type { AuthDef } from "../model/guards.ts";
import type { Identity } from "../model/identity.ts";
import { needsCheckTask } from "../model/tasks.ts";
import { exists, shownTo } from "./access.ts";
import type { CallContext, Caller } from "./call-context.ts";
import type { CallPool } from "./call-pool.ts";
import { checkTask } from "./check-task.ts";
import type { PromptsAndResources } from "./prompts-and-resources/provider.ts";
import type { RunnableTool } from "./runnable.ts";

export interface Entry {
  tool: RunnableTool;
  /** The Toolsets that the tool was merged in from, outermost first. */
  via: readonly CallPool[];
}

/** Tools by name and alias. A tool that is not here cannot be listed or called, which is all that selection takes. */
export class Catalog {
  readonly entries: readonly Entry[];
  readonly infos: readonly ToolInfo[];
  readonly #tasks: readonly Entry[];
  /** Those that `check_task` is there for. It exists for a request if one of them does. */
  readonly #checked: readonly Entry[];
  readonly #byName = new Map<string, Entry>();

  static of(tools: readonly RunnableTool[]): Catalog {
    return new Catalog(tools.map((tool) => ({ tool, via: [] })));
  }

  constructor(given: readonly Entry[]) {
    const entries = given.filter(({ tool }) => tool !== checkTask);
    this.#tasks = entries.filter(({ tool }) => tool.policy.task);
    this.#checked = this.#tasks.filter(({ tool }) => needsCheckTask(tool.policy));
    if (this.#checked.length > 0) entries.push({ tool: checkTask, via: [] });
    this.entries = entries;
    this.infos = entries.map((entry) => entry.tool.info);
    for (const entry of entries) {
      for (const name of [entry.tool.info.name, ...(entry.tool.policy.aliases ?? [])]) {
        if (this.#byName.has(name))
          throw new ToolError("duplicate_name", `Two tools answer to the name ${quote(name)}.`);
        this.#byName.set(name, entry);
      }
    }
  }

  hasTasks(context: CallContext = {}): boolean {
    return this.#tasks.some(({ tool }) => exists(tool, context));
  }

  find(name: string, context: CallContext = {}): Entry | undefined {
    const entry = this.#byName.get(name);
    return entry && this.#exists(entry.tool, context) ? entry : undefined;
  }

  require(name: string, context: CallContext): Entry {
    const entry = this.find(name, context);
    if (entry) return entry;
    const names = this.list(context).map((info) => info.name);
    throw new ToolError("unknown_tool", `Unknown tool ${quote(name)}; ${suggest(String(name), names)}`);
  }

  list(context: CallContext): ToolInfo[] {
    if (!context.view && !context.caller) return [...this.infos];
    return this.entries
      .filter(({ tool }) => this.#exists(tool, context))
      .map(({ tool }) => shownTo(context, tool.info, tool));
  }

  #exists(tool: RunnableTool, context: CallContext): boolean {
    return tool === checkTask ? this.#checked.some((entry) => exists(entry.tool, context)) : exists(tool, context);
  }
}

/** Where a Toolset gets its tools. */
export interface ToolProvider {
  /** The tools as last seen; `undefined` until a provider that must ask has been asked. */
  current(): Catalog | undefined;
  /** Asks again, where the tools can change. */
  refresh(): Promise<Catalog> | Catalog;
  close(): Promise<void> | void;
  /** Runs `setup`, unless that has begun, and waits for it. */
  start?(): Promise<void>;
  readonly promptsAndResources?: PromptsAndResources;
  /** Its file's profiles and presets. */
  profileNames?(): readonly string[];
  /** The names of its prompts and resources that have scopes or roles. */
  guardedNames?(): readonly string[];
  /** From its file's `[server]`. A server's own options go first. */
  identity?(): Identity | undefined;
  /** Whether a name or URI is of an entry that the caller's roles hide. Without it, the catalog is asked. */
  hides?(name: string, caller: Caller): boolean;
  /** Its file's `[server.auth]`. The variables are read now, so only HTTP needs them. */
  auth?(): AuthDef | undefined;
  /** Hears that callers will sign in. It rejects if they would all act as one person at another server. */
  share?(): Promise<void>;
}

export function fixedProvider(tools: readonly RunnableTool[], close: ToolProvider["close"] = () => {}): ToolProvider {
  const catalog = Catalog.of(tools);
  return { current: () => catalog, refresh: () => catalog, close };
}

/** A provider that asks for its list, and keeps a tool's compiled checks for as long as its definition stays. */
export function listingProvider(
  list: () => Promise<readonly ToolInfo[]> | readonly ToolInfo[],
  toRunnable: (info: ToolInfo) => RunnableTool,
  close: ToolProvider["close"],
): ToolProvider {
  let catalog: Catalog | undefined;
  let known = new Map<string, RunnableTool>();
  return {
    current: () => catalog,
    async refresh() {
      const tools = (await list()).map((info): [string, RunnableTool] => {
        const definition = JSON.stringify(info);
        return [definition, known.get(definition) ?? toRunnable(info)];
      });
      known = new Map(tools);
      catalog = Catalog.of(tools.map(([, tool]) => tool));
      return catalog;
    },
    close,
  };
}
