import { ToolError } from "../../../base/errors.ts";
import { requireSecret } from "../../../system/seal.ts";
import type { Dispatcher } from "../dispatcher.ts";
import { SharedChanges } from "./changes.ts";
import { Confirmations } from "./confirmations.ts";
import { sharedLimiter } from "./limiter.ts";
import { Link } from "./link.ts";
import { Relay } from "./relay.ts";
import { SharedSessions } from "./sessions.ts";
import type { SharedKeeper } from "./tasks/keeper.ts";

/** What the HTTP transport needs of the store. The dispatcher knows only the parts that `joinStore` gives it. */
export interface Store {
  sessions: SharedSessions;
  isAvailable(): Promise<boolean>;
  close(): Promise<void>;
}

const UNNAMED =
  "A server that uses a store needs a name, which keeps its keys apart from other servers'. " +
  "Set name in [server], or the option name.";

/** It comes before the first request. A store that is down does not stop the server from starting, since most calls do not need it. */
export async function joinStore(url: string, { services, provider }: Dispatcher): Promise<Store> {
  const link = new Link(url, services.description.implementation.name);
  if (!services.description.isNamed) throw new ToolError("invalid_configuration", UNNAMED);
  const sealing = provider.current()?.entries.find(({ tool }) => tool.policy.task && tool.needsToken);
  if (sealing) requireSecret(`The task ${sealing.tool.info.name} keeps its caller's token in the store`);
  const relay = new Relay(link);
  const changes = new SharedChanges(relay, services, provider.promptsAndResources);
  const sessions = new SharedSessions(link, relay, services);
  await link.open();
  let tasks: SharedKeeper | undefined;
  services.calls.share({ limiter: sharedLimiter(link), confirmations: new Confirmations(link) });
  services.changes.watchElsewhere = (uri, onUpdate) => changes.watch(uri, onUpdate);
  services.tasks.openKeeper = async (running) => {
    tasks = new (await import("./tasks/keeper.ts")).SharedKeeper(link, running, services.findTool);
    return tasks;
  };
  return {
    sessions,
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
