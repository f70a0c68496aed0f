import type { Secrets } from "../../../system/secrets.ts";
import type { Caller } from "../../../toolset/call-context.ts";
import type { Call } from "../../../toolset/runnable.ts";
import type { Grant } from "./grants.ts";

/** One way to get a caller's own credentials. Both functions fail with a `ToolError`. */
export interface Way {
  /** Calls with the same key may share a grant. */
  keyOf(caller: Caller): string;
  obtain(caller: Caller, call: Call, secrets: Secrets): Promise<Grant>;
}

/** When the caller's own token ends, as `Date.now()` counts. */
export function expiryOf({ claims }: Caller): number {
  const exp = claims?.exp;
  return typeof exp === "number" ? exp * 1000 : Number.POSITIVE_INFINITY;
}
