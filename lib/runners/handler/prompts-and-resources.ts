import type { PromptOrResourceDef } from "../../model/prompts-and-resources.ts";
import type { Call } from "../../toolset/runnable.ts";
import { entryPolicyOf } from "../policy.ts";
import type { OperationRunner, RunnerContext } from "../runner.ts";
import { invokerOf } from "./invoke.ts";

/** Calls a function of a prompt or resource: its handler, its `list`, or an argument's `complete`. */
export function invoke(
  reference: string,
  entry: PromptOrResourceDef,
  args: unknown[],
  call: Call,
  context: RunnerContext,
): Promise<unknown> {
  return invokerOf(reference, entry.name, entryPolicyOf(entry), context)(args, call);
}

export const getPrompt: OperationRunner["getPrompt"] = (prompt, args, call, context) =>
  invoke(prompt.handler ?? "", prompt, [args], call, context);

export const readResource: OperationRunner["readResource"] = (resource, _uri, variables, call, context) =>
  invoke(resource.handler ?? "", resource, [variables], call, context);
