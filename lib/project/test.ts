import { DEFAULT_TIMEOUT_MS, TASK_TIMEOUT_MS } from "../base/limits.ts";
import { referenceFinder } from "../file/handler-files.ts";
import { namedCaller } from "../model/callers.ts";
import { calledBy } from "../model/calls.ts";
import type { Config } from "../model/config.ts";
import type { ToolDef } from "../model/definition.ts";
import { type Example, runExample, type Subject } from "../runners/examples.ts";
import type { Caller } from "../toolset/call-context.ts";
import { tokenOf, withToken } from "../toolset/caller-token.ts";
import type { ToolProvider } from "../toolset/catalog.ts";
import type { BaseToolset } from "../toolset/toolset.ts";
import { type LoadFailure, loadHandlers } from "./load-handlers.ts";
import { type Project, type ProjectOptions, providerOf } from "./open.ts";
import { unhandledDuring } from "./unhandled.ts";
import { withWatchdog } from "./watchdog.ts";

export interface Outcome {
  subject: Subject;
  example: Example;
  /** Counted from 1 within its entry. */
  number: number;
  status: "passed" | "failed" | "skipped";
  problems: string[];
  /** Why it was skipped. */
  reason?: string;
}

/** Where examples run: on the project's own runners, or on a live server. */
export interface TestTarget {
  provider: ToolProvider;
  /** Runs before the examples, and gives the functions that cannot be loaded. */
  prepare(): Promise<LoadFailure[]>;
  /** What keeps an entry's examples from running here, once that has been prepared. */
  obstacleOf?(subject: Subject): Pick<Outcome, "status" | "problems" | "reason"> | undefined;
  /** The names of the tools that a server lists as writing, whatever the file says. */
  writersAmong(tools: readonly ToolDef[]): Promise<Set<string>>;
  /** The tools that a live server lists and the file lacks. */
  undeclared?(): string[];
  /** Who makes an example's call. Without it, no example can choose its caller. */
  callerFor?(example: Example): Caller | undefined;
}

/** The selected entries that have examples. */
export function subjectsOf({ selected, unlisted, prompts, resources }: Project): Subject[] {
  const all: Subject[] = [
    ...[...selected, ...unlisted].map((entry) => ({ kind: "tool" as const, entry })),
    ...prompts.map((entry) => ({ kind: "prompt" as const, entry })),
    ...resources.map((entry) => ({ kind: "resource" as const, entry })),
  ];
  return all.filter(({ entry }) => entry.examples?.length);
}

/** Examples make real calls. */
export function needsConsent({ kind, entry }: Subject, { declarations }: Project): boolean {
  if (kind !== "tool") return false;
  return [entry, ...calledBy([entry], declarations.tools)].some(({ risk, confirm }) => risk === "high" || confirm);
}

/** The project narrowed to these entries, so that others need not be runnable. */
export function narrowedTo(project: Project, subjects: readonly Subject[]): Project {
  const kept = new Set<unknown>(subjects.map(({ entry }) => entry));
  const narrow = <Entry>(entries: readonly Entry[]): Entry[] => entries.filter((entry) => kept.has(entry));
  return {
    ...project,
    selected: narrow([...project.selected, ...project.unlisted]).map((tool) => ({ ...tool, listed: undefined })),
    prompts: narrow(project.prompts),
    resources: narrow(project.resources),
  };
}

export function localTarget(
  project: Project,
  subjects: readonly Subject[],
  options: ProjectOptions,
  config: Config,
  caller?: Caller,
): TestTarget {
  const find = project.registry && referenceFinder(project.registry);
  const runnable = subjects.filter(
    ({ entry: { handler } }) => handler === undefined || find?.(handler)?.exists !== false,
  );
  return {
    provider: providerOf(narrowedTo(project, runnable), options, { config }),
    prepare: () => loadHandlers(project),
    writersAmong: async (tools) =>
      (await import("./generated-calls/writers.ts")).writersAtSources(tools, project, options, config),
    callerFor({ caller: own }) {
      if (!own) return caller;
      // A token is one person's, and must not act for another.
      const token = own.id === caller?.id ? tokenOf(caller) : undefined;
      return withToken(namedCaller(own, project.declarations.server.auth), token);
    },
  };
}

export function timeoutOf({ timeout_ms, task }: Pick<ToolDef, "timeout_ms" | "task">): number {
  return timeout_ms ?? (task ? TASK_TIMEOUT_MS : DEFAULT_TIMEOUT_MS);
}

const HAS_CALLER: Pick<Outcome, "status" | "reason"> = {
  status: "skipped",
  reason: "it has a caller, which a live server takes only from a token",
};

/** Gives each outcome as it comes, and stops when `signal` aborts. */
export async function* runExamples(
  toolset: BaseToolset,
  subjects: readonly Subject[],
  { obstacleOf, callerFor }: TestTarget,
  signal: AbortSignal,
): AsyncGenerator<Outcome> {
  for (const subject of subjects) {
    for (const [index, example] of (subject.entry.examples ?? []).entries()) {
      const obstacle = obstacleOf?.(subject) ?? (example.caller && !callerFor ? HAS_CALLER : undefined);
      const run = (): Promise<[string[], string[]]> =>
        unhandledDuring(() => runExample(toolset, subject, example, { signal, caller: callerFor?.(example) }));
      const watched = (): ReturnType<typeof run> =>
        subject.entry.handler
          ? withWatchdog(`${subject.entry.name} #${index + 1}`, timeoutOf(subject.entry), run)
          : run();
      const problems = obstacle ? [] : (await watched()).flat();
      if (signal.aborted) return;
      yield {
        subject,
        example,
        number: index + 1,
        status: problems.length > 0 ? "failed" : "passed",
        problems,
        ...obstacle,
      };
    }
  }
}
