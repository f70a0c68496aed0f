import type { Project } from "../../../lib/project/open.ts";
import { areHandlersBundled } from "../../../lib/runners/handler/modules.ts";
import type { Loop } from "../running/watching.ts";
import type { Start } from "./messages.ts";

/** Whether the file asks for Node, and this is not that process yet. */
export function isForNode({ declarations }: Project): boolean {
  return declarations.server.runtime === "node" && !areHandlersBundled();
}

/** Runs the command again from its start, on Node, and gives its exit code. */
export async function runOnNode(
  command: Start["command"],
  project: Project,
  parameters: Start["parameters"],
  loop?: Loop,
): Promise<number> {
  return (await import("./launch.ts")).launch(command, project, parameters, loop);
}
