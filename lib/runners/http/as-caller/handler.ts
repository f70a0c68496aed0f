import { within } from "../../../base/deadline.ts";
import { ToolError } from "../../../base/errors.ts";
import { isObject } from "../../../base/json.ts";
import { TOKEN_TIMEOUT_MS } from "../../../base/limits.ts";
import { messageOf, quote } from "../../../base/wording.ts";
import { showStack } from "../../../system/debug.ts";
import { isKeyLike } from "../../../system/secrets.ts";
import type { Caller } from "../../../toolset/call-context.ts";
import type { RunnerContext, UserFunction } from "../../runner.ts";
import { HEADER_NAME, type HeaderTable, ROUTING_HEADERS } from "../headers.ts";
import type { Grant } from "./grants.ts";
import type { Way } from "./way.ts";

/** `auth = { handler }`: the user's function gives each caller's headers. */
export function byHandler(reference: string, context: RunnerContext): Way {
  const { declarations, config, state } = context;
  const ask = async (caller: Caller): Promise<Grant> => {
    const askedAt = Date.now();
    const load = declarations.loaderOf(reference);
    if (!load) throw new Error("its module was not found. toolkit check shows what to write");
    // Many calls may wait for this, so the end of one of them must not end it.
    const abort = new AbortController();
    let grant: Grant | undefined;
    const asking = load().then(async (handler) => {
      const answer = await (handler as UserFunction)(caller, { config, state: state.value, signal: abort.signal });
      grant = grantIn(answer, caller, askedAt);
    });
    await within(TOKEN_TIMEOUT_MS, asking);
    if (grant) return grant;
    abort.abort();
    throw new Error(`it gave no answer within ${TOKEN_TIMEOUT_MS / 1000} seconds`);
  };
  return {
    // This is all that the function sees of who is calling.
    keyOf: (caller) => JSON.stringify(caller),
    async obtain(caller, call) {
      const membership = state.enter(call);
      try {
        await state.start();
        return await ask(caller);
      } catch (error) {
        showStack(error, context.secrets);
        const reason = messageOf(error).replace(/\.$/, "");
        throw new ToolError("transport", `No credentials came from ${reference}: ${reason}.`);
      } finally {
        state.leave(membership);
      }
    },
  };
}

/** No fault quotes a value, since any may be a secret. */
function grantIn(answer: unknown, caller: Caller, askedAt: number): Grant {
  const { headers: given, expiresIn = 0 } = isObject(answer) ? answer : { headers: undefined };
  if (!isObject(given) || Object.keys(given).length === 0)
    throw new Error("it must return { headers }, a plain object with at least one header");
  if (typeof expiresIn !== "number" || Number.isNaN(expiresIn))
    throw new Error("expiresIn must be a number of seconds");
  for (const [name, value] of Object.entries(given)) {
    if (!HEADER_NAME.test(name)) throw new Error("one of its headers has a name that HTTP does not allow");
    if (ROUTING_HEADERS.test(name)) throw new Error(`it cannot set the header ${quote(name)}`);
    if (typeof value !== "string" || !/^[!-~]([ -~]*[!-~])?$/.test(value))
      throw new Error(`the header ${quote(name)} must be printable ASCII on one line, with no space at either end`);
  }
  const headers = { ...given } as HeaderTable;
  return { headers, hidden: hiddenIn(headers, caller), until: askedAt + expiresIn * 1000 };
}

/** Beside a header that is named like a key, the others are data, such as a tenant, which a result must keep. */
function hiddenIn(headers: HeaderTable, caller: Caller): Grant["hidden"] {
  const hasKey = Object.keys(headers).some(isKeyLike);
  const own = [caller.id, ...Object.values(caller.claims ?? {})];
  return Object.entries(headers).flatMap(([name, whole]) => {
    // An API echoes a token without its scheme, and a cookie without its name.
    const values = /^cookie$/i.test(name)
      ? whole.split(";").map((cookie) => cookie.replace(/^[^=]*=/, ""))
      : [/authorization$/i.test(name) ? whole.replace(/^\S+ +/, "") : whole];
    const isCredential = !hasKey || isKeyLike(name);
    return values.filter((value) => !own.includes(value)).map((value) => ({ name, value, isCredential }));
  });
}
