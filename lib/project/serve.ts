import { writeCallLog } from "../mcp/server/call-log.ts";
import type { HttpOptions, ServerOptions } from "../mcp/server/options.ts";
import { serveProvider } from "../mcp/server/serve.ts";
import type { Trial } from "../mcp/server/trial.ts";
import type { ServerDef } from "../model/definition.ts";
import { identityOf } from "../model/identity.ts";
import { onSignals } from "../system/signals.ts";
import type { ToolProvider } from "../toolset/catalog.ts";

// This file reads no tools.toml, so generated code can start the same server.

interface ServingOptions {
  /** Without it, stdio is served. */
  http?: HttpOptions;
  logCalls?: boolean;
  graceMs?: number;
  /** The provider's lists can change, and `listsChanged` will say when. */
  isReloadable?: boolean;
  trial?: Trial;
}

export interface Serving {
  url: string | undefined;
  listsChanged(): void;
  /** Settles after teardown. It rejects if setup or teardown failed. */
  done: Promise<void>;
}

/** Serves a provider for the life of the process: from setup, until a signal or the end of stdin, to teardown. */
export async function startServing(provider: ToolProvider, def: ServerDef, options: ServingOptions): Promise<Serving> {
  const { http, logCalls, graceMs, isReloadable, trial } = options;
  const settings: ServerOptions = {
    ...identityOf(def),
    graceMs,
    taskWaitMs: def.task_wait_ms,
    listChanged: isReloadable,
    // A trial shows each call in its own way.
    log: logCalls ? writeCallLog : trial && false,
    trial,
  };
  let tearingDown: Promise<void> | undefined;
  const tearDown = (): Promise<void> => {
    tearingDown ??= Promise.resolve().then(() => provider.close());
    return tearingDown;
  };
  const starting = serveProvider(provider, http ? { ...settings, http } : { ...settings, stdio: true });
  const stop = async (): Promise<void> => {
    const { server, dispatcher } = await starting;
    // A host that has closed stdin and now signals is about to kill us, which would orphan our children.
    if (!http && process.stdin.readableEnded) {
      dispatcher.cancelCalls();
      await tearDown();
    } else await server.shutdown();
  };
  onSignals(() => void stop().catch(() => {}));
  const { server } = await starting.catch(async (error: unknown) => {
    await tearDown();
    throw error;
  });

  // Stdin may end before setup fails, and that is still a failure. Giving up when its signal aborts is not.
  let failure: unknown;
  provider.start?.().catch((error: unknown) => {
    if ((error as { cause?: Error }).cause?.name !== "AbortError") failure = error;
  });
  const done = server.closed.finally(tearDown).then(() => (failure ? Promise.reject(failure) : undefined));
  return { url: server.url, listsChanged: server.toolsChanged, done };
}
