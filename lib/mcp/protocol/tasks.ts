import { isObject, type JsonObject, valueAt } from "../../base/json.ts";

/** MCP's Tasks extension (SEP-2663), which exists from revision 2026-07-28. */
export const TASKS_EXTENSION = "io.modelcontextprotocol/tasks";

/** What either side puts among its capabilities. */
export const TASKS_CAPABILITY = { extensions: { [TASKS_EXTENSION]: {} } };

export function declaresTasks(capabilities: JsonObject): boolean {
  return isObject(valueAt(capabilities, ["extensions", TASKS_EXTENSION]));
}
