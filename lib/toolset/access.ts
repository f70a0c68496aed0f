import { ToolError } from "../base/errors.ts";
import { plural } from "../base/wording.ts";
import type { ToolPolicy } from "../model/declaration.ts";
import type { CallContext, Caller, View } from "./call-context.ts";
import type { RunnableTool } from "./runnable.ts";

// What a caller may see and use. Without a caller, whoever started the process has every right.

type Judged = Parameters<View>[0] & Pick<RunnableTool, "mentions">;

/** A guard turned the call away, and nothing was run. */
export class Refused extends ToolError {
  readonly reason: "insufficient_scope" | "rate_limited";
  /** All the scopes that the call needs, if the caller lacks one. */
  readonly scopes: readonly string[];

  constructor(reason: Refused["reason"], message: string, scopes: readonly string[] = []) {
    super(reason, message);
    this.reason = reason;
    this.scopes = scopes;
  }
}

export function isGuarded({ scopes, roles, categoryRoles, calledGuards }: ToolPolicy): boolean {
  return Boolean(scopes?.length || roles || categoryRoles || calledGuards);
}

export function hasRoles({ roles, categoryRoles }: ToolPolicy, caller: Caller | undefined): boolean {
  if (!caller) return true;
  const hasOneOf = (wanted: readonly string[] | undefined): boolean =>
    !wanted || wanted.some((role) => caller.roles.includes(role));
  return hasOneOf(roles) && hasOneOf(categoryRoles);
}

/** Whether an entry exists for a request. One that does not can be neither listed nor used, nor named in an error. */
export function exists(entry: Judged, context: CallContext): boolean {
  const { view, caller } = context;
  if ((view && !view(entry)) || !hasRoles(entry.policy, caller)) return false;
  return (
    entry.mentions?.every((named) => named.some((policy) => exists({ ...entry, policy, mentions: [] }, context))) ??
    true
  );
}

/** An entry as a request is to see it in a list. */
export function shownTo<Info extends { description?: string }>(
  { caller }: CallContext,
  info: Info,
  { descriptionFor }: Pick<RunnableTool, "descriptionFor">,
): Info {
  return caller && descriptionFor ? { ...info, description: descriptionFor(caller) } : info;
}

export function missingScopes({ scopes }: ToolPolicy, caller: Caller | undefined): string[] {
  return caller && scopes ? scopes.filter((scope) => !caller.scopes.includes(scope)) : [];
}

export function requireScopes({ info, policy }: Judged, caller: Caller | undefined): void {
  const missing = missingScopes(policy, caller);
  if (missing.length === 0) return;
  const message = `${info.name} needs ${plural(missing.length, "scope")} that the caller lacks: ${missing.join(", ")}.`;
  throw new Refused("insufficient_scope", message, policy.scopes);
}
