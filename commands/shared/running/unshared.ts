import { listSome } from "../../../lib/base/wording.ts";
import type { Project } from "../../../lib/project/open.ts";

/** What the selection uses that a store does not share. */
export function unsharedWarnings({ declarations, selected, prompts, resources }: Project): string[] {
  const namesOf = (entries: readonly { name: string }[]): string =>
    listSome(
      entries.map(({ name }) => name),
      4,
    );
  const asking = [...selected.filter(({ task }) => !task), ...prompts, ...resources].filter(
    ({ interactions, source }) =>
      interactions?.length || (source !== undefined && declarations.sources[source]?.interactions?.length),
  );
  const confirming = selected.filter((tool) => tool.confirm);
  const unsafe = selected.filter((tool) => !tool.concurrency_safe);
  return [
    asking.length > 0 && `the questions of ${namesOf(asking)} wait in one process, so they need sticky routing.`,
    confirming.length > 0 &&
      `before revision 2026-07-28, the confirm of ${namesOf(confirming)} waits in one process, so it needs sticky routing.`,
    declarations.server.setup !== undefined && "each replica runs setup, and has its own ctx.state.",
    unsafe.length > 0 && `each replica has its own queue for ${namesOf(unsafe)}, so calls on two replicas can overlap.`,
  ].flatMap((warning) => (warning ? `warning: ${warning}` : []));
}
