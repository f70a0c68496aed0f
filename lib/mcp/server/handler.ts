import { ToolError } from "../../base/errors.ts";
import type { ToolsetBackend } from "../../toolset/backend.ts";
import { borrowedProvider } from "../../toolset/merge.ts";
import { writeCallLog } from "./call-log.ts";
import { Dispatcher } from "./dispatcher.ts";
import { authOf } from "./http/sign-in.ts";
import type { HandlerOptions, McpHandler } from "./options.ts";

/** Serves a Toolset, or any backend, over Streamable HTTP from within any web framework. */
export function mcpHandler(backend: ToolsetBackend, options: HandlerOptions = {}): McpHandler {
  const dispatcher = new Dispatcher(borrowedProvider(backend), { ...options, log: options.log ?? writeCallLog });
  const auth = authOf(dispatcher.provider, options, options.authenticate !== undefined);
  if (auth && auth.url === undefined)
    throw new ToolError(
      "invalid_configuration",
      "mcpHandler needs server.auth.url, the public address of its endpoint.",
    );
  const observing = dispatcher.observe();
  const mounting = observing.then(async () => (await import("./http/mount.ts")).mount(dispatcher, options, auth));
  // Each request rejects with a fault in the settings.
  mounting.catch(() => {});
  const shutdown = async (): Promise<void> => {
    await mounting.then(
      ({ close }) => close(),
      () => dispatcher.shutdown(),
    );
    await (await observing)?.close();
  };
  return Object.assign(async (request: Request) => (await mounting).fetch(request), {
    shutdown,
    toolsChanged: () => dispatcher.listsChanged(),
    [Symbol.asyncDispose]: shutdown,
  });
}
