import { ToolError } from "../../../base/errors.ts";
import type { CredentialsDef } from "../../../model/definition.ts";
import { NO_CALLER } from "../../../model/guards.ts";
import type { Credentials } from "../../../system/credentials.ts";
import type { Secrets } from "../../../system/secrets.ts";
import type { Call } from "../../../toolset/runnable.ts";
import type { RunnerContext } from "../../runner.ts";
import type { HeaderTable } from "../headers.ts";
import { byExchange } from "./exchange.ts";
import { Grants } from "./grants.ts";
import { byHandler } from "./handler.ts";
import { expiryOf, type Way } from "./way.ts";

/** The credentials of a call's own caller. Only that call's `secrets` learn them, so no other caller's result changes. */
export type CallersCredentials = (call: Call, secrets: Secrets) => Credentials<HeaderTable>;

/** The tools of one file that have the same `auth` share what is kept. */
const byFile = new WeakMap<RunnerContext, Map<string, CallersCredentials>>();

export function callersCredentials(auth: CredentialsDef, context: RunnerContext): CallersCredentials {
  const known = byFile.get(context) ?? new Map<string, CallersCredentials>();
  const key = JSON.stringify(auth);
  const credentials =
    known.get(key) ?? keeping(auth.handler === undefined ? byExchange(auth) : byHandler(auth.handler, context));
  byFile.set(context, known.set(key, credentials));
  return credentials;
}

function keeping(way: Way): CallersCredentials {
  const grants = new Grants();
  return (call, secrets) => {
    const { caller } = call.context;
    if (!caller) throw new ToolError("invalid_configuration", `The API is called as the caller, but ${NO_CALLER}`);
    const obtain: Parameters<Grants["get"]>[1] = async () => {
      const grant = await way.obtain(caller, call, secrets);
      return { ...grant, until: Math.min(grant.until, expiryOf(caller)) };
    };
    let key = "";
    return {
      async authorization() {
        key = way.keyOf(caller);
        const { headers, hidden } = await grants.get(key, obtain);
        for (const { name, value, isCredential } of hidden) secrets.hideHere(name, value, isCredential);
        return headers;
      },
      refused: (headers) => grants.drop(key, headers),
    };
  };
}
