import type { Caller } from "./call-context.ts";

// A caller's token is kept beside the caller, so that no handler, log or store that is given the one gets the other.

const tokens = new WeakMap<Caller, string>();

/** The token that this caller signed in with. A copy of a caller has none. */
export function tokenOf(caller: Caller | undefined): string | undefined {
  return caller && tokens.get(caller);
}

/** Gives the same caller, who now has this token. */
export function withToken(caller: Caller, token: string | undefined): Caller {
  if (token !== undefined) tokens.set(caller, token);
  return caller;
}
