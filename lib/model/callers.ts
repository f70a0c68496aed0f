import { getOwn } from "../base/json.ts";
import type { AuthDef } from "./guards.ts";
import type { Caller } from "./handler-types.ts";

/** A caller who is only named: by `--as`, or by an example. */
export type CallerDef = Pick<Caller, "id"> & Partial<Caller>;

export function withImplied(scopes: readonly string[], implies: AuthDef["implies"]): string[] {
  const all = new Set(scopes);
  // A Set's loop also visits what is added during it, so this follows chains and ends on cycles.
  for (const scope of all) for (const implied of getOwn(implies, scope) ?? []) all.add(implied);
  return [...all];
}

/** The caller as a token with these roles and scopes would make them. */
export function namedCaller({ id, scopes = [], roles = [], claims = {} }: CallerDef, auth?: AuthDef): Caller {
  return { id, scopes: withImplied(scopes, auth?.implies), roles, claims };
}
