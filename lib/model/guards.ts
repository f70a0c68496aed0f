import { getOwn, type JsonObject, valueAt } from "../base/json.ts";

/** Who may use a tool, prompt or resource, with what its category asks. */
export interface GuardDef {
  /** A caller needs all of these. */
  scopes?: string[];
  /** A caller needs one of these. */
  roles?: string[];
  /** And one of these: the category's, where the entry has `roles` of its own. */
  category_roles?: string[];
}

/** `[server.auth]`: whose tokens an HTTP server takes, and how it reads them. */
export interface AuthDef {
  issuer: string;
  jwks_url?: string;
  url?: string;
  audience?: string | string[];
  audience_claim?: string;
  id_claim?: string;
  roles_claim?: string;
  implies?: Record<string, string[]>;
  scope_prefix?: string;
  scopes?: string[];
  roles?: string[];
}

/** RFC 6749's scope token, which can stand in a header's quotes as it is. */
export const SCOPE = /^[!#-[\]-~]+$/;
export const SCOPE_RULE = "printable ASCII, with no space, quote or backslash";

export interface Rate {
  calls: number;
  periodMs: number;
}

export const RATE_RULE = 'a count and a second, minute or hour, such as "10/minute"';
const PERIODS_MS: Record<string, number> = { second: 1000, minute: 60_000, hour: 3_600_000 };

export function parseRate(text: string): Rate | undefined {
  const [, calls, period = ""] = /^([1-9]\d{0,8})\/(second|minute|hour)$/.exec(text) ?? [];
  const periodMs = PERIODS_MS[period];
  return periodMs === undefined ? undefined : { calls: Number(calls), periodMs };
}

/** A claim's whole name goes first: namespaced ones, such as `https://example.com/roles`, have dots of their own. */
export function claimAt(claims: JsonObject, name: string): unknown {
  return getOwn(claims, name) ?? valueAt(claims, name.split("."));
}

/** A request's headers and a command's env may hold `${caller.id}` and `${caller.claims.NAME}`. It captures the name. */
export const CALLER_VALUE = /\$\{caller\.(?:id|claims\.([^{}\s]+))\}/g;
export const ONLY_CALLER_VALUES =
  "Of the caller, only ${caller.id} and ${caller.claims.NAME} can be sent. To call an API as them, set as_caller in its auth.";
export const NO_CALLER = "no caller is signed in. Serve it over HTTP with [server.auth], or try it with --as.";
