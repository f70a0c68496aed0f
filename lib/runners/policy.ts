import type { ToolPolicy } from "../model/declaration.ts";
import { type ServerDef, type ToolDef, toWire } from "../model/definition.ts";
import type { GuardDef } from "../model/guards.ts";
import type { PromptOrResourceDef } from "../model/prompts-and-resources.ts";
import type { RunnableTool } from "../toolset/runnable.ts";
import { runnerOf } from "./table.ts";

export function guardsOf({ scopes, roles, category_roles }: GuardDef): ToolPolicy {
  return { scopes, roles, categoryRoles: category_roles };
}

export function entryPolicyOf(entry: PromptOrResourceDef | ToolDef): ToolPolicy {
  return {
    interactions: entry.interactions,
    timeoutMs: entry.timeout_ms,
    ...guardsOf(entry),
  };
}

/** A tool without the code that runs it: all that its arguments and results are checked by. */
export function checkedAs(tool: ToolDef, server: ServerDef): Omit<RunnableTool, "run"> {
  const { isRemote, slots } = runnerOf(tool) ?? {};
  const usesOnlyNamed = slots !== undefined;
  const unknownArguments = isRemote || usesOnlyNamed ? undefined : server.unknown_arguments;
  const policy = { ...policyOf(tool, server), unknownArguments };
  const fault =
    tool.rounded_number &&
    `${tool.name} cannot run: ${tool.rounded_number} in its definition would be rounded. Write that number as a string.`;
  return { info: toWire(tool), policy, isRemote, usesOnlyNamed, fault };
}

export function policyOf(tool: ToolDef, server: ServerDef): ToolPolicy {
  return {
    ...entryPolicyOf(tool),
    aliases: tool.aliases,
    confirm: tool.confirm,
    task: tool.task,
    rateLimit: tool.rate_limit,
    audit: tool.audit,
    concurrencySafe: tool.concurrency_safe,
    maxResponseTokens: tool.max_response_tokens,
    repairArguments: server.repair_arguments,
  };
}
