import { discover, initialize, ping, setLogLevel } from "./lifecycle.ts";
import type { Method } from "./method.ts";
import {
  complete,
  getPrompt,
  listPrompts,
  listResources,
  listResourceTemplates,
  readResource,
} from "./prompts-and-resources.ts";
import { getSkill, listSkills, readDirectory } from "./skills.ts";
import { listen, subscribe, unsubscribe } from "./subscriptions.ts";
import { cancelTask, getTask, updateTask } from "./tasks.ts";
import { callTool, listTools } from "./tools.ts";

/** Every request that the server answers. */
export const METHODS: ReadonlyMap<string, Method> = new Map([
  ["initialize", initialize],
  ["ping", ping],
  ["server/discover", discover],
  ["logging/setLevel", setLogLevel],
  ["tools/list", listTools],
  ["tools/call", callTool],
  ["tasks/get", getTask],
  ["tasks/update", updateTask],
  ["tasks/cancel", cancelTask],
  ["prompts/list", listPrompts],
  ["prompts/get", getPrompt],
  ["resources/list", listResources],
  ["resources/templates/list", listResourceTemplates],
  ["resources/read", readResource],
  ["resources/directory/read", readDirectory],
  ["skills/list", listSkills],
  ["skills/get", getSkill],
  ["resources/subscribe", subscribe],
  ["resources/unsubscribe", unsubscribe],
  ["subscriptions/listen", listen],
  ["completion/complete", complete],
]);
