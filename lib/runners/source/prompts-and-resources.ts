import type { Upstream } from "../../mcp/client/upstream.ts";
import type { PromptDef, PromptOrResourceDef, ResourceDef } from "../../model/prompts-and-resources.ts";
import type { CompletionRef } from "../../toolset/backend.ts";
import type { OperationRunner, RunnerContext } from "../runner.ts";
import { askingOf } from "./pool.ts";

// There is no `list`: what is listed is what the file declares, so listing never waits for a source.

export const getPrompt: OperationRunner["getPrompt"] = (prompt, args, call, context) =>
  on(prompt, context, (upstream) => upstream.getPrompt(remoteNameOf(prompt), args, call, askingOf(prompt)));

export const readResource: OperationRunner["readResource"] = (resource, uri, _variables, call, context) =>
  on(resource, context, (upstream) => upstream.readResource(uri, call, askingOf(resource)));

export const complete: OperationRunner["complete"] = (entry, request, call, context) => {
  const ref: CompletionRef =
    "uri" in entry
      ? { type: "ref/resource", uri: (entry as ResourceDef).uri }
      : { type: "ref/prompt", name: remoteNameOf(entry) };
  return on(entry, context, (upstream) => upstream.complete(ref, request, call));
};

export const watch: OperationRunner["watch"] = ({ source = "" }, context, uri) =>
  context.sources.watch(source, context, uri);

export const diagnose: OperationRunner["diagnose"] = ({ source = "" }, context, call) =>
  context.sources.diagnose(source, call);

function on<T>(
  { source = "" }: PromptOrResourceDef,
  context: RunnerContext,
  work: (upstream: Upstream) => Promise<T>,
): Promise<T> {
  return context.sources.use(source, context, work);
}

function remoteNameOf(prompt: PromptDef): string {
  return prompt.remote_name ?? prompt.name;
}
