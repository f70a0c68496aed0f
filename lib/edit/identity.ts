import { getOwn, type JsonObject } from "../base/json.ts";
import { fitsToml } from "../file/print-toml.ts";
import type { Registry } from "../file/registry.ts";
import type { ServerDescription } from "../mcp/client/target.ts";
import { declaresTasks, TASKS_EXTENSION } from "../mcp/protocol/tasks.ts";

/** Capabilities that a source's entries bring along. */
const CARRIED = ["tools", "prompts", "resources", "completions", "logging", "tasks"];
/** Fields of `serverInfo` that are not taken, and the key of `[server]` for each. */
const BY_HAND = { description: "description", websiteUrl: "website", icons: "icons" } as const;

/** What a file takes of all that a live server says of itself, and what it does not. */
export function identityOf(
  described: ServerDescription | undefined,
  { server }: Registry,
): { keys: JsonObject; leftBehind: string[] } {
  if (!described) return { keys: {}, leftBehind: [] };
  const { serverInfo, instructions, capabilities } = described;
  const said = Object.entries({
    name: serverInfo?.name,
    title: serverInfo?.title,
    version: serverInfo?.version,
    instructions,
  }).filter(([, value]) => value && fitsToml(value));
  const own = (key: string): unknown => getOwn<unknown>({ ...server }, key);
  const overruled = said.filter(([key, value]) => own(key) !== undefined && own(key) !== value).map(([key]) => key);
  const byHand = Object.entries(BY_HAND)
    .filter(([field, key]) => getOwn<unknown>({ ...serverInfo }, field) && own(key) === undefined)
    .map(([, key]) => key);
  const { [TASKS_EXTENSION]: _tasks, ...extensions } = capabilities.extensions ?? {};
  const hasTasks = capabilities.tasks !== undefined || declaresTasks(capabilities);
  const unsupported = Object.entries({ ...capabilities, extensions })
    .filter(([name, value]) => !CARRIED.includes(name) && Object.keys(value ?? {}).length > 0)
    .map(([name]) => name);
  return {
    keys: Object.fromEntries(said.filter(([key]) => own(key) === undefined)),
    leftBehind: [
      ...(overruled.length > 0 ? [`its ${overruled.join(", ")}: the file has its own`] : []),
      ...(byHand.length > 0 ? [`its ${byHand.join(", ")}: write your own under [server]`] : []),
      ...(capabilities.logging && !server.logging
        ? ["its logs: they go to stderr, until you set logging = true under [server]"]
        : []),
      ...(hasTasks ? ["which of its tools are tasks: set task = true on each slow one"] : []),
      ...unsupported.map((name) => `its ${name} capability: toolkit does not serve it`),
    ],
  };
}
