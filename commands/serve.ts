import type { Command } from "commander";
import { openProject, type Project, providerOf } from "../lib/project/open.ts";
import type { DevFlags } from "./dev/server.ts";
import { addEnvFile } from "./shared/flags/env-file.ts";
import { addRoot, addSelection, projectOptionsOf } from "./shared/flags/flags.ts";
import { isForNode, runOnNode } from "./shared/node/runtime.ts";
import { openProjectOrBuiltIn } from "./shared/running/project.ts";
import { addArguments, addServing, type Running, type ServingFlags, serve } from "./shared/running/serving.ts";
import type { Loop } from "./shared/running/watching.ts";

export interface Flags extends ServingFlags {
  watch?: boolean;
  /** No flag sets this: `dev` does. */
  dev?: DevFlags;
}

export function define(command: Command): void {
  addRoot(addSelection(command)).option("--watch", "reload when the file or its handlers change");
  addServing(addEnvFile(addArguments(command)));
}

export function run(flags: Flags, words: string[]): Promise<number> {
  const open = (reloads: number): Promise<Project> => openProject(projectOptionsOf(flags), reloads);
  return serveFile(flags, words, flags.watch ? { open } : undefined);
}

/** With a `loop`, each save is taken up. */
export async function serveFile(flags: Flags, words: string[], loop?: Loop): Promise<number> {
  const options = { ...projectOptionsOf(flags), arguments: words };
  const project = await (loop ? loop.open(0) : openProjectOrBuiltIn(flags));
  if (isForNode(project)) return runOnNode("serve", project, [flags, words, []], loop);
  const run = async (): Promise<Running> => {
    if (!loop) return { provider: providerOf(project, options) };
    const dev = flags.dev && (await (await import("./dev/server.ts")).startDev(flags.dev, project));
    return (await import("./shared/running/reloading.ts")).reloading(project, options, loop, dev);
  };
  await serve(flags, { open: () => project, run });
  return 0;
}
