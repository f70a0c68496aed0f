import type { PromptOrResourceDef } from "../../model/prompts-and-resources.ts";
import type { Call } from "../../toolset/runnable.ts";
import { promptOrResourcePolicyOf } from "../policy.ts";
import type { PromptOrResourceRunner, Site } from "../runner.ts";
import { invokerOf } from "./invoke.ts";

/** Calls a function of a prompt or resource: its handler, its `list`, or an argument's `complete`. */
export function invoke(
  reference: string,
  entry: PromptOrResourceDef,
  args: unknown[],
  call: Call,
  site: Site,
): Promise<unknown> {
  return invokerOf(reference, entry.name, promptOrResourcePolicyOf(entry), site)(args, call);
}

export const getPrompt: PromptOrResourceRunner["getPrompt"] = (prompt, args, call, site) =>
  invoke(prompt.handler ?? "", prompt, [args], call, site);

export const readResource: PromptOrResourceRunner["readResource"] = (resource, _uri, variables, call, site) =>
  invoke(resource.handler ?? "", resource, [variables], call, site);
