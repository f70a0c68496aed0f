import { listSome } from "../../../lib/base/wording.ts";
import { calledBy, withCalled } from "../../../lib/model/calls.ts";
import type { Project } from "../../../lib/project/open.ts";

/** What the selection uses that a store does not share. */
export function unsharedWarnings({ declarations, selected, prompts, resources }: Project): string[] {
  const namesOf = (entries: readonly { name: string }[]): string =>
    listSome(
      entries.map(({ name }) => name),
      4,
    );
  const inRequests = selected.filter(({ task }) => !task);
  // The confirm of a called tool comes when its caller has begun, so no store can hold it.
  const called = calledBy(inRequests, declarations.tools);
  const asking = [...new Set([...inRequests, ...called]), ...prompts, ...resources].filter(
    (entry) =>
      entry.interactions?.length ||
      (entry.source !== undefined && declarations.sources[entry.source]?.interactions?.length) ||
      called.some((tool) => tool === entry && tool.confirm),
  );
  const confirming = selected.filter((tool) => tool.confirm);
  const unsafe = withCalled(selected, declarations.tools).filter((tool) => !tool.concurrency_safe);
  return [
    asking.length > 0 && `the questions of ${namesOf(asking)} wait in one process, so they need sticky routing.`,
    confirming.length > 0 &&
      `before revision 2026-07-28, the confirm of ${namesOf(confirming)} waits in one process, so it needs sticky routing.`,
    declarations.server.setup !== undefined && "each replica runs setup, and has its own ctx.state.",
    unsafe.length > 0 && `each replica has its own queue for ${namesOf(unsafe)}, so calls on two replicas can overlap.`,
  ].flatMap((warning) => (warning ? `warning: ${warning}` : []));
}
