import type { ToolPolicy } from "../model/declaration.ts";
import type { ServerDef, ToolDef } from "../model/definition.ts";
import type { PromptOrResourceDef } from "../model/prompts-and-resources.ts";

export function promptOrResourcePolicyOf(entry: PromptOrResourceDef | ToolDef): ToolPolicy {
  return {
    interactions: entry.interactions,
    timeoutMs: entry.timeout_ms,
    scopes: entry.scopes,
    roles: entry.roles,
    categoryRoles: entry.category_roles,
  };
}

export function policyOf(tool: ToolDef, server: ServerDef): ToolPolicy {
  return {
    ...promptOrResourcePolicyOf(tool),
    aliases: tool.aliases,
    confirm: tool.confirm,
    rateLimit: tool.rate_limit,
    concurrencySafe: tool.concurrency_safe,
    maxResponseTokens: tool.max_response_tokens,
    repairArguments: server.repair_arguments,
  };
}
