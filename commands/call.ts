import type { Command } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { isCheckTask } from "../lib/model/tasks.ts";
import { foldersOf, selectedTool } from "../lib/project/open.ts";
import { withCallerVariable } from "../lib/runners/caller-values.ts";
import { dryRun } from "../lib/runners/dry-run.ts";
import { asResult, type ToolResult, textOf } from "../lib/toolset/result.ts";
import { parseArguments, refuseServer } from "./shared/flags/arguments.ts";
import { addRunFlags, type CallerFlags } from "./shared/flags/caller.ts";
import type { Format, SelectionFlags } from "./shared/flags/flags.ts";
import { isForNode, runOnNode } from "./shared/node/runtime.ts";
import { print, printable, printData, printError, printJson } from "./shared/output/output.ts";
import { describeContent, onTerminal } from "./shared/running/one-request.ts";
import { openProjectOrBuiltIn } from "./shared/running/project.ts";

interface Flags extends SelectionFlags, CallerFlags {
  args?: string;
  yes?: boolean;
  dryRun?: boolean;
  format: Format;
}

export function define(command: Command): void {
  command
    .argument("<name>", "the tool")
    .argument("[key=value...]", "its arguments; a value is read as JSON where the schema allows no string")
    .option("--args <json>", "the arguments as a JSON object")
    .option("--yes", "confirm a tool that asks for confirmation")
    .option("--dry-run", "print the command or request, with secrets masked, and run nothing");
  addRunFlags(command);
}

export async function run(flags: Flags, [name = "", ...words]: string[], afterDashes: string[]): Promise<number> {
  refuseServer("call", name, words, afterDashes);
  const project = await openProjectOrBuiltIn(flags);
  const tool = selectedTool(project, name);
  if (isCheckTask(tool))
    throw new InputError(
      `${name} follows a task of a running server. Call the task's own tool, and toolkit call waits for its result.`,
    );
  const args = parseArguments(words, flags.args, tool.input_schema);
  if (flags.dryRun) {
    const { server } = project.declarations;
    const plan = await dryRun(withCallerVariable(tool), server, args, foldersOf(project, flags)).catch(asResult);
    if (!("data" in plan)) return printResult(plan, flags.format);
    await (flags.format === "json" ? printJson(plan.data) : print(printable(plan.text)));
    return 0;
  }

  if (isForNode(project)) return runOnNode("call", project, [flags, [name, ...words], []]);
  return onTerminal(project, { selected: [tool] }, name, flags, async (toolset, options) =>
    printResult(await toolset.call(name, args, options).catch(asResult), flags.format),
  );
}

async function printResult(result: ToolResult, format: Format): Promise<number> {
  const { structuredContent, content, isError } = result;
  const isMirror =
    structuredContent !== undefined && (content.length === 0 || textOf(result) === JSON.stringify(structuredContent));
  const text = isMirror
    ? JSON.stringify(structuredContent, null, 2)
    : content.map(describeContent).join("\n").replace(/\n$/, "");
  if (format === "json") await printJson(result);
  else if (isError) await printError(printable(text));
  else if (text !== "") await printData(text);
  return isError ? 1 : 0;
}
