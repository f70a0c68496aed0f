import { ToolError } from "../../../base/errors.ts";
import { requireSecret } from "../../../system/seal.ts";
import type { RateLimiter } from "../../../toolset/rate-limit.ts";
import type { Dispatcher } from "../dispatcher.ts";
import type { Running } from "../tasks/run.ts";
import type { TaskKeeper } from "../tasks/task.ts";
import { SharedChanges } from "./changes.ts";
import { Confirmations } from "./confirmations.ts";
import { sharedLimiter } from "./limiter.ts";
import { Link } from "./link.ts";
import { Relay } from "./relay.ts";
import { SharedSessions } from "./sessions.ts";
import type { SharedKeeper } from "./tasks/keeper.ts";

/** What the replicas of one server share. The rest of the server imports only this folder's types. */
export interface Store {
  limiter: RateLimiter;
  confirmations: Confirmations;
  changes: SharedChanges;
  sessions: SharedSessions;
  openTasks(running: Running): Promise<TaskKeeper>;
  isAvailable(): Promise<boolean>;
  close(): Promise<void>;
}

const UNNAMED =
  "A server that uses a store needs a name, which keeps its keys apart from other servers'. " +
  "Set name in [server], or the option name.";

/** A store that is down does not stop the server from starting, since most calls do not need it. */
export async function openStore(url: string, { services, provider }: Dispatcher): Promise<Store> {
  const link = new Link(url, services.description.implementation.name);
  if (!services.description.isNamed) throw new ToolError("invalid_configuration", UNNAMED);
  const sealing = provider.current()?.entries.find(({ tool }) => tool.policy.task && tool.needsToken);
  if (sealing) requireSecret(`The task ${sealing.tool.info.name} keeps its caller's token in the store`);
  const relay = new Relay(link);
  const changes = new SharedChanges(relay, services, provider.promptsAndResources);
  const sessions = new SharedSessions(link, relay, services);
  await link.open();
  let tasks: SharedKeeper | undefined;
  return {
    limiter: sharedLimiter(link),
    confirmations: new Confirmations(link),
    changes,
    sessions,
    async openTasks(running) {
      tasks = new (await import("./tasks/keeper.ts")).SharedKeeper(link, running, services.findTool);
      return tasks;
    },
    isAvailable: () => link.send("PING").then(Boolean, () => false),
    async close() {
      await tasks?.close();
      changes.close();
      sessions.close();
      relay.flush();
      return link.close();
    },
  };
}
