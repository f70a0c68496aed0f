import { ToolError } from "../../../lib/base/errors.ts";
import { messageOf } from "../../../lib/base/wording.ts";
import { type Project, providerOf } from "../../../lib/project/open.ts";
import type { Progress } from "../../../lib/toolset/backend.ts";
import type { CallOptions } from "../../../lib/toolset/drive.ts";
import { confirmAnswer, type InteractionAnswer, type InteractionRequest } from "../../../lib/toolset/interaction.ts";
import { FunctionError } from "../../../lib/toolset/prompts-and-resources/lookup.ts";
import type { Content } from "../../../lib/toolset/result.ts";
import type { BaseToolset } from "../../../lib/toolset/toolset.ts";
import { type CallerFlags, callerOf } from "../flags/caller.ts";
import type { SelectionFlags } from "../flags/flags.ts";
import { printable, printError } from "../output/output.ts";
import { TerminalQuestions } from "../output/terminal-questions.ts";
import { INTERRUPTED, withToolset } from "./toolset.ts";

// What `call`, `prompt` and `read` share.

/** Makes one request, with its questions and progress on the terminal. Gives the exit code, which is 1 if the request fails. */
export function onTerminal(
  project: Project,
  entries: Partial<Pick<Project, "selected" | "prompts" | "resources">>,
  name: string,
  flags: SelectionFlags & CallerFlags & { yes?: boolean },
  work: (toolset: BaseToolset, options: CallOptions) => Promise<number>,
): Promise<number> {
  const caller = callerOf(flags, project.declarations.server);
  const questions = new TerminalQuestions();
  const onInteraction = async (request: InteractionRequest): Promise<InteractionAnswer> => {
    if (request.confirmation && flags.yes) return confirmAnswer(true);
    if (process.stdin.isTTY) return questions.ask(request);
    await printError(
      `toolkit: ${name} has a question, but stdin is not a terminal.${request.confirmation ? " --yes confirms." : ""}`,
    );
    return { action: "cancel" };
  };
  // Only these entries need a way to run.
  const provider = providerOf({ ...project, selected: [], prompts: [], resources: [], ...entries }, flags);
  return withToolset(provider, async (toolset, signal) => {
    if (caller && provider.hides(name, caller))
      await printError(printable(`toolkit: ${caller.id} lacks a role that ${name} needs. --role gives one.`));
    const exitCode = await work(toolset, { onInteraction, onProgress: showProgress, signal, caller }).catch(
      async (error: unknown) => {
        if (!(error instanceof ToolError || error instanceof FunctionError)) throw error;
        await printError(printable(messageOf(error)));
        return 1;
      },
    );
    questions.close();
    return signal.aborted ? INTERRUPTED : exitCode;
  });
}

function showProgress({ progress, total, message = "" }: Progress): void {
  if (process.stderr.isTTY)
    void printError(printable(`[${progress}${total === undefined ? "" : `/${total}`}] ${message}`));
}

export function describeContent(block: Content): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `[link: ${block.uri}]`;
  if (block.type !== "resource") return describeBytes(`${block.type}: ${block.mimeType}`, block.data);
  const { resource } = block;
  if ("text" in resource) return resource.text;
  return describeBytes(`resource: ${[resource.uri, resource.mimeType ?? []].flat().join(", ")}`, resource.blob);
}

export function describeBytes(what: string, base64: string): string {
  return `[${what}, ${Buffer.byteLength(base64, "base64")} bytes; --format json has the data]`;
}
