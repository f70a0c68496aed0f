import type { Command } from "commander";
import { openProject, selectedResource } from "../lib/project/open.ts";
import type { ResourceContents } from "../lib/toolset/prompts-and-resources/answers.ts";
import { addRunFlags, type CallerFlags } from "./shared/flags/caller.ts";
import { type Format, projectOptionsOf, type SelectionFlags } from "./shared/flags/flags.ts";
import { isForNode, runOnNode } from "./shared/node/runtime.ts";
import { printData, printJson } from "./shared/output/output.ts";
import { describeBytes, onTerminal } from "./shared/running/one-request.ts";

export function define(command: Command): void {
  command.argument("<uri>", "a resource's URI, or one that matches a template");
  addRunFlags(command);
}

export async function run(
  flags: SelectionFlags & CallerFlags & { format: Format },
  [uri = ""]: string[],
): Promise<number> {
  const project = await openProject(projectOptionsOf(flags));
  const isOfSkill = project.declarations.skills?.some(({ frontmatter }) =>
    uri.startsWith(`skill://${frontmatter.name}/`),
  );
  const resources = isOfSkill ? [] : [selectedResource(project, uri)];
  if (isForNode(project)) return runOnNode("read", project, [flags, [uri], []]);
  return onTerminal(project, { resources }, resources[0]?.name ?? uri, flags, async (toolset, options) => {
    const result = await toolset.readResource(uri, options);
    await (flags.format === "json" ? printJson(result) : printData(result.contents.map(describe).join("\n")));
    return 0;
  });
}

function describe(contents: ResourceContents): string {
  if ("text" in contents) return contents.text.replace(/\n$/, "");
  return describeBytes(contents.mimeType ?? "binary", contents.blob);
}
