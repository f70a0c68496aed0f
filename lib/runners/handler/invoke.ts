import type { ToolPolicy } from "../../model/declaration.ts";
import type { ToolDef } from "../../model/definition.ts";
import { showStack } from "../../system/debug.ts";
import { type Surroundings, ToolContext } from "../../toolset/context.ts";
import type { Call } from "../../toolset/runnable.ts";
import type { RunnerContext, UserFunction } from "../runner.ts";

/** Calls a user's function with these arguments, and then `ctx`. */
type Invoke = (args: unknown[], call: Call) => Promise<unknown>;

/** `name` and `policy` are those of the entry that the function serves. Its module loads on the first call. */
export function invokerOf(
  reference: string,
  name: string,
  policy: ToolPolicy,
  context: RunnerContext,
  tool?: ToolDef,
): Invoke {
  const { declarations, state, folders, changed } = context;
  const surroundings: Surroundings = { folders, state, changed };
  const owner = { info: { name }, policy };
  let loaded: UserFunction | undefined;
  const loadFirst = async (): Promise<UserFunction> => {
    const load = declarations.loaderOf(reference, tool);
    if (!load) throw new Error(`The module of ${reference} was not found. toolkit check shows what to write.`);
    loaded = (await load()) as UserFunction;
    return loaded;
  };
  return async (args, call) => {
    const membership = state.enter(call);
    try {
      if (!state.isReady) await state.start();
      const fn = loaded ?? (await loadFirst());
      // The call may have ended while it waited for setup or for its module.
      call.throwIfEnded();
      try {
        return await fn(...args, new ToolContext(owner, call, surroundings));
      } catch (error) {
        showStack(error, context.secrets, call.id);
        throw error;
      }
    } finally {
      state.leave(membership);
    }
  };
}
