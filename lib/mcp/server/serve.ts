import { within } from "../../base/deadline.ts";
import { listSome } from "../../base/wording.ts";
import { onSignals } from "../../system/signals.ts";
import { tellOperator } from "../../system/stderr.ts";
import type { ToolProvider } from "../../toolset/catalog.ts";
import { logDrained, writeCallLog } from "./call-log.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { McpServer, ServeOptions } from "./options.ts";

const LOG_DEADLINE_MS = 1000;

/** Serves a provider on stdio or HTTP, and leaves it open. */
export async function serveProvider(
  provider: ToolProvider,
  options: ServeOptions,
): Promise<{ server: McpServer; dispatcher: Dispatcher }> {
  const log = options.log ?? (options.http ? writeCallLog : false);
  const dispatcher = new Dispatcher(provider, { ...options, log });
  const { toolset, calls } = dispatcher.services;
  const observer = await dispatcher.observe();
  const caller = options.trial?.caller;
  const listener = options.http
    ? await (await import("./http/listen.ts")).listenOnHttp(dispatcher, options.http, caller)
    : (await import("./stdio/listen.ts")).listenOnStdio(dispatcher, caller);

  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  void listener.hangUp?.then(stop);
  const releaseSignals = options.drainOnSignals ? onSignals(stop) : undefined;
  const onExit = (code: number): void => reportEarlyExit(code, calls.activeNames);
  process.on("exit", onExit);
  const drained = stopped.then(async () => {
    await listener.close();
    await Promise.all([within(LOG_DEADLINE_MS, logDrained()), observer?.close()]);
    process.off("exit", onExit);
    releaseSignals?.();
  });
  let failure: unknown;
  let isStopping = false;
  void stopped.then(() => {
    isStopping = true;
  });
  toolset.start().catch((error: unknown) => {
    if (!isStopping) failure = error;
    stop();
  });
  const closed = drained.then(() => (failure ? Promise.reject(failure) : undefined));
  const shutdown = (): Promise<void> => {
    stop();
    return drained;
  };
  const toolsChanged = (): void => dispatcher.listsChanged();
  return { server: { url: listener.url, closed, shutdown, toolsChanged, [Symbol.asyncDispose]: shutdown }, dispatcher };
}

/** Without this, a handler that calls `process.exit` looks to its host like a server that vanished. */
function reportEarlyExit(code: number, running: string[]): void {
  if (running.length === 0) return;
  const what = `${listSome(running)} ${running.length === 1 ? "was" : "were"}`;
  tellOperator(`process.exit(${code}) ended the server while ${what} running.`);
}
