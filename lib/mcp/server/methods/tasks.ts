import { METHOD_NOT_FOUND, RpcError } from "../../protocol/wire.ts";
import type { Method } from "./method.ts";

function taskMethod(name: "get" | "update" | "cancel"): Method {
  return {
    era: "modern",
    nameParam: "taskId",
    async answer(context, { tasks }) {
      const loaded = await tasks.loadFor(context.params.taskId, context);
      if (!loaded) throw new RpcError(METHOD_NOT_FOUND, "Method not found");
      return loaded[name](context);
    },
  };
}

export const getTask = taskMethod("get");
export const updateTask = taskMethod("update");
export const cancelTask = taskMethod("cancel");
