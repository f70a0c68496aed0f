import { InputError } from "../../lib/base/errors.ts";
import { LONGEST_TIMER_MS } from "../../lib/base/limits.ts";
import type { Trial } from "../../lib/mcp/server/trial.ts";
import type { Project } from "../../lib/project/open.ts";
import { type CallerFlags, callerOf } from "../shared/flags/caller.ts";
import { showCalls } from "./calls.ts";

// What `dev` adds to the process that runs the handlers.

export interface DevFlags extends CallerFlags {
  inspect?: number;
}

export interface DevServer {
  trial: Trial;
  /** A version as it is served. */
  adapt(project: Project): Project;
}

/** It comes before any handler loads. */
export async function startDev(flags: DevFlags, { declarations }: Project): Promise<DevServer> {
  const trial = { caller: callerOf(flags, declarations.server), onCallEnd: showCalls() };
  if (flags.inspect === undefined) return { trial, adapt: (project) => project };
  await openInspector(flags.inspect);
  return { trial, adapt: withoutTimeouts };
}

/** Both runtimes print its address. */
async function openInspector(port: number): Promise<void> {
  const inspector = await import("node:inspector");
  // A start that failed has opened it.
  if (inspector.url() !== undefined) return;
  inspector.open(port, "127.0.0.1");
  if (inspector.url() === undefined)
    throw new InputError(`The debugger cannot listen on port ${port}. Name another, as in --inspect 9230.`);
  // Node would wait at its exit until the debugger leaves.
  process.on("exit", () => inspector.close());
}

/** A call may stand at a breakpoint for as long as a person likes. */
function withoutTimeouts(project: Project): Project {
  const untimed = <Entry extends { handler?: string }>(entries: readonly Entry[]): Entry[] =>
    entries.map((entry) => (entry.handler === undefined ? entry : { ...entry, timeout_ms: LONGEST_TIMER_MS }));
  const { declarations, selected, prompts, resources } = project;
  return {
    ...project,
    declarations: { ...declarations, tools: untimed(declarations.tools) },
    selected: untimed(selected),
    prompts: untimed(prompts),
    resources: untimed(resources),
  };
}
