import { quote } from "../base/wording.ts";
import type { ToolDef } from "../model/definition.ts";
import { type AuthDef, type GuardDef, parseRate, type Rate } from "../model/guards.ts";
import { type EntryChange, found } from "./change.ts";

// A guard that turns more callers away breaks them. One that lets more in breaks nobody, but wants a second look.

const listed = (names: readonly string[]): string => names.map((name) => quote(name)).join(", ");
const without = (names: readonly string[] = [], others: readonly string[] = []): string[] =>
  names.filter((name) => !others.includes(name));

export function guardChanges(noun: string, old: GuardDef, next: GuardDef): EntryChange[] {
  const changes: EntryChange[] = [];
  const [gained, lost] = [without(next.scopes, old.scopes), without(old.scopes, next.scopes)];
  if (gained.length > 0)
    changes.push(found("breaking", "scopes", `gained ${listed(gained)}`, "Tokens without that now get 403."));
  if (lost.length > 0)
    changes.push(found("caution", "scopes", `lost ${listed(lost)}`, `More callers can use the ${noun}.`));

  const [was, is] = [roleLists(old), roleLists(next)];
  const message = `changed from ${describeRoles(was)} to ${describeRoles(is)}`;
  if (!admitsAllOf(is, was)) changes.push(found("breaking", "roles", message, `Some callers lose the ${noun}.`));
  else if (!admitsAllOf(was, is)) changes.push(found("caution", "roles", message, `More callers can use the ${noun}.`));
  return changes;
}

/** A caller needs one role of each list. */
function roleLists({ roles, category_roles }: GuardDef): string[][] {
  return [category_roles, roles].filter((list) => list !== undefined);
}

/** Whoever has one of `a, b` has one of `a, b, c`. So each list of the wider guard must hold a whole list of the other. */
function admitsAllOf(wider: string[][], other: string[][]): boolean {
  return wider.every((list) => other.some((each) => without(each, list).length === 0));
}

function describeRoles(lists: string[][]): string {
  return lists.map((list) => (list.length === 1 ? listed(list) : `one of ${listed(list)}`)).join(" with ") || "anyone";
}

export function rateChanges(old: string | undefined, next: string | undefined): EntryChange[] {
  if (old === next) return [];
  const message =
    old === undefined ? `is now ${next}` : next === undefined ? "was removed" : `changed from ${old} to ${next}`;
  return allowsAllOf(parseRate(next ?? ""), parseRate(old ?? ""))
    ? [found("caution", "rate_limit", message, "Each caller can make more calls.")]
    : [found("breaking", "rate_limit", message, "Some calls that ran are now refused.")];
}

/** Both at once and over time: 1/second allows as many calls as 60/minute, but not in one burst. */
function allowsAllOf(wider: Rate | undefined, other: Rate | undefined): boolean {
  if (!wider || !other) return !wider;
  return wider.calls >= other.calls && wider.calls * other.periodMs >= other.calls * wider.periodMs;
}

/** Changes of `[server.auth]`, which concern every entry. Values are compared as written, with their variables. */
export function authChanges(old: AuthDef | undefined, next: AuthDef | undefined): EntryChange[] {
  if (!old || !next) {
    if (next) return [found("breaking", "", "[server.auth] is new", "Clients on HTTP must now sign in.")];
    return old ? [found("caution", "", "[server.auth] was removed", "Clients on HTTP no longer sign in.")] : [];
  }
  const changed = (key: keyof AuthDef, level: EntryChange["level"], why: string, fallback?: string): EntryChange[] => {
    const [was, is] = [old[key] ?? fallback, next[key] ?? fallback].map((value) =>
      value === undefined ? "nothing" : quote(value, 200),
    );
    return (old[key] ?? fallback) === (next[key] ?? fallback)
      ? []
      : [found(level, key, `changed from ${was} to ${is}`, why)];
  };
  const allowed = (key: string, of: (auth: AuthDef) => string[]): EntryChange[] => {
    const [lost, gained] = [without(of(old), of(next)), without(of(next), of(old))];
    if (lost.length > 0)
      return [found("breaking", key, `lost ${listed(lost)}`, "Tokens that count on that are now refused.")];
    return gained.length > 0 ? [found("caution", key, `gained ${listed(gained)}`, "More tokens now pass.")] : [];
  };
  return [
    ...changed("issuer", "breaking", "Tokens of the old issuer are refused."),
    ...changed("url", "breaking", "Clients must be given the new address."),
    ...changed("jwks_url", "caution", "Other keys may now be trusted."),
    ...changed("audience_claim", "breaking", "Tokens that name the audience in the old claim are refused.", "aud"),
    ...changed("id_claim", "caution", "Callers may get other ids.", "sub"),
    ...changed("roles_claim", "caution", "Callers may get other roles.", "roles"),
    ...changed("scope_prefix", "caution", "Clients ask the issuer for other scopes.", ""),
    ...((old.audience ?? next.audience)
      ? allowed("audience", ({ audience, url = "url" }) => [audience ?? url].flat())
      : []),
    ...allowed("implies", ({ implies = {} }) =>
      Object.entries(implies).flatMap(([scope, implied]) => implied.map((each) => `${scope} implies ${each}`)),
    ),
    ...guardChanges("server", old, next),
  ].map((change) => ({ ...change, path: "", message: `server.auth.${change.path} ${change.message}` }));
}

/** Neither shows in a list, but they say whose rights an API applies, and what the log keeps. */
export function accountChanges(old: Partial<ToolDef>, next: ToolDef): EntryChange[] {
  const isAsCaller = ({ http }: Partial<ToolDef>): boolean => Boolean(http?.auth?.as_caller || http?.auth?.handler);
  const changes: EntryChange[] = [];
  if (isAsCaller(old) && !isAsCaller(next) && next.http)
    changes.push(found("caution", "auth", "is no longer the caller's", "All callers have the same rights at the API."));
  if (!isAsCaller(old) && isAsCaller(next) && old.http)
    changes.push(found("caution", "auth", "is now the caller's", "Calls that have no caller now fail."));
  const lost = without(old.audit, next.audit);
  if (lost.length > 0) changes.push(found("caution", "audit", `lost ${listed(lost)}`, "The call log keeps less."));
  return changes;
}
