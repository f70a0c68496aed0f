import type { Command } from "commander";
import { openProject, selectedEntry } from "../lib/project/open.ts";
import { refuseServer, splitArguments } from "./shared/flags/arguments.ts";
import { addRunFlags, type CallerFlags } from "./shared/flags/caller.ts";
import { type Format, projectOptionsOf, type SelectionFlags } from "./shared/flags/flags.ts";
import { isForNode, runOnNode } from "./shared/node/runtime.ts";
import { printData, printJson } from "./shared/output/output.ts";
import { describeContent, onTerminal } from "./shared/running/one-request.ts";

export function define(command: Command): void {
  command.argument("<name>", "the prompt").argument("[key=value...]", "its arguments, which are always text");
  addRunFlags(command);
}

export async function run(
  flags: SelectionFlags & CallerFlags & { format: Format },
  [name = "", ...words]: string[],
  afterDashes: string[],
): Promise<number> {
  refuseServer("prompt", name, words, afterDashes);
  const project = await openProject(projectOptionsOf(flags));
  const prompt = selectedEntry("prompt", name, project.prompts, project.declarations.prompts);
  const args = Object.fromEntries(splitArguments(words));
  if (isForNode(project)) return runOnNode("prompt", project, [flags, [name, ...words], []]);
  return onTerminal(project, { prompts: [prompt] }, name, flags, async (toolset, options) => {
    const result = await toolset.getPrompt(name, args, options);
    // One message from the user is the usual case, and is printed bare so that it can be piped.
    const isBare = result.messages.length === 1 && result.messages[0]?.role === "user";
    const texts = result.messages.map(
      ({ role, content }) => `${isBare ? "" : `[${role}]\n`}${describeContent(content).replace(/\n$/, "")}`,
    );
    await (flags.format === "json" ? printJson(result) : printData(texts.join("\n\n")));
    return 0;
  });
}
