import { ToolError } from "../base/errors.ts";
import { listSome } from "../base/wording.ts";
import { calledBy, isListed, withCalled } from "../model/calls.ts";
import { type Config, type ConfigSources, readConfig } from "../model/config.ts";
import type { ToolPolicy } from "../model/declaration.ts";
import type { ToolDef } from "../model/definition.ts";
import type { AuthDef } from "../model/guards.ts";
import { type Identity, identityOf } from "../model/identity.ts";
import type { PromptOrResourceDef } from "../model/prompts-and-resources.ts";
import { profilesOf, type Selected } from "../model/selection.ts";
import { isCheckTask } from "../model/tasks.ts";
import type { Secrets } from "../system/secrets.ts";
import { hasRoles, isGuarded } from "../toolset/access.ts";
import type { Caller } from "../toolset/call-context.ts";
import { Catalog, type ToolProvider } from "../toolset/catalog.ts";
import type { ChangeListener, PromptsAndResources, Reader } from "../toolset/prompts-and-resources/provider.ts";
import type { RunnableTool } from "../toolset/runnable.ts";
import { callerValuesFor, withCallerVariable } from "./caller-values.ts";
import type { Folders } from "./command/command-line.ts";
import { credentialsIn } from "./credentials.ts";
import type { Operations } from "./declared-prompts-and-resources.ts";
import { ServerState } from "./handler/state.ts";
import { describerOf, hides, hidesAllSkills, leftOutOf, servedByTemplates } from "./hidden.ts";
import { withMasking } from "./masking.ts";
import { checkedAs, guardsOf } from "./policy.ts";
import type { Declarations, Runner, RunnerContext } from "./runner.ts";
import { SourcePool } from "./source/pool.ts";
import { credentialsOf, PROMPT_AND_RESOURCE_WAYS, runnerOf, sentBy, waysToRun } from "./table.ts";

export interface ProviderOptions {
  /** Values for `[config]` that go before the environment's. */
  config?: ConfigSources["given"];
  /** Stands for what `setup` would return. Neither it nor `teardown` then runs. */
  state?: unknown;
  /** What a new version of a file takes over from the one before it. */
  inherited?: { sources: SourcePool; listeners: Set<ChangeListener>; tornDown: Promise<unknown> };
}

/** The selected entries of a file, running. It refuses a wrong config, and names the entries that have no way to run. */
export class DeclaredProvider implements ToolProvider {
  readonly context: RunnerContext;
  readonly promptsAndResources: PromptsAndResources;
  readonly #catalog: Catalog;
  readonly #selected: Selected;
  readonly #promptsAndResources: PromptOrResourceDef[];

  constructor(selected: Selected, declarations: Declarations, folders: Folders, options: ProviderOptions = {}) {
    const running = { ...selected, tools: withCalled(selected.tools, declarations.tools) };
    requireWaysToRun(running, declarations);
    const { sources = new SourcePool(), listeners = new Set<ChangeListener>(), tornDown } = options.inherited ?? {};
    const config: Config = readConfig(declarations.settings, { base: folders.base, given: options.config });
    const changed: ChangeListener = (uri) => {
      for (const listener of listeners) listener(uri);
    };
    const shared = { declarations, folders, config, sources, changed, ...credentialsIn(declarations, config) };
    this.context = { ...shared, state: new ServerState(shared, { given: options.state, after: tornDown }) };
    this.#catalog = Catalog.of(listedRunnables(running.tools, this.context));
    this.#selected = running;
    this.#promptsAndResources = [...selected.prompts, ...selected.resources];
    this.promptsAndResources = promptsAndResourcesOf(selected, this.context, listeners);
  }

  current(): Catalog {
    return this.#catalog;
  }

  refresh(): Catalog {
    return this.#catalog;
  }

  profileNames(): readonly string[] {
    return this.context.declarations.profileNames;
  }

  guardedNames(): readonly string[] {
    const leftOut = servedByTemplates(leftOutOf(this.context.declarations, this.#selected), this.#selected);
    return [...this.#promptsAndResources, ...leftOut]
      .filter((entry) => isGuarded(guardsOf(entry)))
      .map(({ name }) => name);
  }

  hides(name: string, caller: Caller): boolean {
    return hides(this.context.declarations, name, caller);
  }

  identity(): Identity {
    return identityOf(this.context.declarations.server);
  }

  auth(): AuthDef | undefined {
    const { declarations } = this.context;
    const secrets = this.context.secrets.child();
    const expand = (_key: string, value: unknown): unknown =>
      typeof value === "string" ? secrets.expand(value) : value;
    return declarations.server.auth && JSON.parse(JSON.stringify(declarations.server.auth), expand);
  }

  share(): Promise<void> {
    return this.context.sources.share([...this.#selected.tools, ...this.#promptsAndResources], this.context);
  }

  start(): Promise<void> {
    return this.context.state.start();
  }

  async close(): Promise<void> {
    await this.context.state.stop().finally(() => this.context.sources.close());
  }
}

function requireWaysToRun({ tools, prompts, resources }: Selected, { loaderOf }: Declarations): void {
  const promptsAndResources: PromptOrResourceDef[] = [...prompts, ...resources];
  const namesOf = (entries: { name: string }[]): string => listSome(entries.map(({ name }) => name));
  const declared = tools.filter((tool) => !runnerOf(tool) && !isCheckTask(tool));
  const empty = promptsAndResources.filter(
    (entry) => !PROMPT_AND_RESOURCE_WAYS.some((way) => entry[way] !== undefined),
  );
  const missing = [
    ...tools.filter((tool) => tool.handler !== undefined && !loaderOf(tool.handler, tool)),
    ...promptsAndResources.filter(({ handler }) => handler !== undefined && !loaderOf(handler)),
    ...tools.flatMap((tool) => {
      const handler = credentialsOf(tool)?.handler;
      return handler === undefined || loaderOf(handler) ? [] : { name: tool.name, handler };
    }),
  ].map(({ name, handler }) => `${name} (${handler})`);
  const problems = [
    declared.length > 0 && `These tools have no ${waysToRun()}: ${namesOf(declared)}.`,
    empty.length > 0 && `These prompts and resources have no text, file, handler or source: ${namesOf(empty)}.`,
    missing.length > 0 &&
      `The handler file of these ${promptsAndResources.length > 0 ? "entries" : "tools"} was not found: ${listSome(missing)}. toolkit check shows what to write.`,
  ].filter(Boolean);
  if (problems.length === 0) return;
  throw new ToolError(
    "invalid_configuration",
    [...problems, "Give each a way to run, or leave it out of the selection."].join("\n"),
  );
}

/** The unlisted ones are in no catalog. Only the tools that call them hold them. */
function listedRunnables(tools: readonly ToolDef[], context: RunnerContext): RunnableTool[] {
  const own = tools.filter((tool) => !isCheckTask(tool));
  const byName = new Map<string, RunnableTool>();
  const withCalls = (runnable: RunnableTool, calls: readonly string[]): RunnableTool => {
    const find = (name: string): RunnableTool | undefined => (calls.includes(name) ? byName.get(name) : undefined);
    return {
      ...runnable,
      run: async (args, call) => (await import("../toolset/inner-calls.ts")).runCalling(runnable, find, args, call),
    };
  };
  return own.flatMap((tool) => {
    const plain = toRunnable(tool, context);
    const runnable = tool.calls?.length ? withCalls(plain, tool.calls) : plain;
    byName.set(tool.name, runnable);
    return isListed(tool) ? runnable : [];
  });
}

/** A runner's code is imported by the first call that needs it. */
function toRunnable(tool: ToolDef, context: RunnerContext): RunnableTool {
  const runner = runnerOf(tool) as Runner;
  const checked = checkedAs(tool, context.declarations.server);
  const { info, policy } = checked;
  const called = tool.calls ? calledBy([tool], context.declarations.tools) : [];
  const calledGuards = called.map(guardsOf).filter(isGuarded);
  const bindable = withCallerVariable(tool);
  let bound: Pick<RunnableTool, "run" | "diagnose" | "secrets"> | undefined;
  const secrets = (): Secrets => bound?.secrets?.() ?? context.secrets.namedIn([sentBy(tool).env]);
  const bindAndRun: RunnableTool["run"] = async (args, call) => {
    const { bind } = await runner.load();
    const picks = tool.pick === undefined || runner.picksItself ? undefined : await import("./pick/pick.ts");
    bound ??= picks ? picks.bindWithPick(bind, bindable, info, context, secrets) : bind(bindable, info, context);
    call.throwIfEnded();
    return bound.run(args, call);
  };
  const run: RunnableTool["run"] = (args, call) => (bound ? bound.run(args, call) : bindAndRun(args, call));
  const withCaller = bindable === tool ? undefined : callerValuesFor(tool);
  return {
    ...checked,
    policy: calledGuards.length > 0 ? { ...policy, calledGuards } : policy,
    profiles: profilesOf(tool),
    descriptionFor: describerOf(tool, context.declarations),
    config: context.config,
    needsToken: [tool, ...called].some((each) => credentialsOf(each)?.as_caller),
    secrets,
    diagnose: (call) => bound?.diagnose?.(call) ?? "",
    run: withMasking(withCaller ? (args, call) => run(args, withCaller(call)) : run, context),
  };
}

function promptsAndResourcesOf(
  selected: Selected,
  context: RunnerContext,
  listeners: Set<ChangeListener>,
): PromptsAndResources {
  const { prompts, resources } = selected;
  const mayComplete = ({ source, arguments: declared = [] }: PromptOrResourceDef): boolean =>
    source !== undefined || declared.some(({ values, complete }) => values ?? complete);
  // Many entries have the same roles, and one of them speaks for all.
  const distinct = (entries: readonly PromptOrResourceDef[]): ToolPolicy[] => [
    ...new Map(entries.map((entry) => [JSON.stringify([entry.roles, entry.category_roles]), guardsOf(entry)])).values(),
  ];
  const guards = {
    prompts: distinct(prompts),
    resources: distinct(resources),
    completions: distinct([...prompts, ...resources].filter(mayComplete)),
  };
  const isEmpty = prompts.length + resources.length === 0;
  let loading: Promise<Operations> | undefined = isEmpty
    ? Promise.resolve({ prompts: [], templates: [], readers: [] })
    : undefined;
  const load = (): Promise<Operations> => {
    loading ??= import("./declared-prompts-and-resources.ts").then((module) =>
      module.bindOperations(selected, context),
    );
    return loading;
  };
  const skills = Boolean(context.declarations.server.skills);
  let withSkills: Promise<readonly Reader[]> | undefined;
  const loadWithSkills = async (): Promise<readonly Reader[]> => [
    ...(await (await import("./skills.ts")).skillReaders(context)),
    ...(await load()).readers,
  ];
  return {
    capabilities(caller) {
      const has = (kind: keyof typeof guards): boolean => guards[kind].some((policy) => hasRoles(policy, caller));
      const seesSkills = skills && !(caller && hidesAllSkills(context.declarations, caller));
      return {
        prompts: has("prompts"),
        resources: seesSkills || has("resources"),
        completions: has("completions"),
        skills: seesSkills,
      };
    },
    prompts: async () => (await load()).prompts,
    templates: async () => (await load()).templates,
    async readers() {
      if (skills) withSkills ??= loadWithSkills();
      return withSkills ?? (await load()).readers;
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
