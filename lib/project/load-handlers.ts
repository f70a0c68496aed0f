import { within } from "../base/deadline.ts";
import { DEFAULT_TIMEOUT_MS } from "../base/limits.ts";
import { messageOf } from "../base/wording.ts";
import { referenceFinder } from "../file/handler-files.ts";
import { withCalled } from "../model/calls.ts";
import { type Reference, referencesOf } from "../model/references.ts";
import { displayPath } from "../system/files.ts";
import type { Project } from "./open.ts";

export interface LoadFailure extends Reference {
  problem: string;
}

/** Loads every function that the selection names. One that no example calls would otherwise fail only in use. */
export async function loadHandlers(project: Project): Promise<LoadFailure[]> {
  const { declarations, registry, selected, unlisted, prompts, resources } = project;
  const tools = withCalled([...selected, ...unlisted], declarations.tools);
  const find = registry && referenceFinder(registry);
  const load = async (reference: string): Promise<string | undefined> => {
    const handler = find?.(reference);
    if (handler?.exists === false) return `${displayPath(handler.file)} does not exist.`;
    let problem: string | undefined = `Its module was still loading after ${DEFAULT_TIMEOUT_MS} ms.`;
    const loading = Promise.resolve(declarations.loaderOf(reference)?.()).then(
      () => {
        problem = undefined;
      },
      (error) => {
        problem = messageOf(error);
      },
    );
    await within(DEFAULT_TIMEOUT_MS, loading);
    return problem;
  };
  const uses = referencesOf(declarations.server, { tools, prompts, resources });
  const problems = await Promise.all(uses.map(({ reference }) => load(reference)));
  return uses.flatMap((use, index) => {
    const problem = problems[index];
    return problem === undefined ? [] : { ...use, problem };
  });
}
