import type { ToolProvider } from "../../../lib/toolset/catalog.ts";
import { BaseToolset } from "../../../lib/toolset/toolset.ts";
import { protectStdout } from "../output/output.ts";
import { onSignals, surviveStrayErrors } from "./lifetime.ts";

/** The exit code after a signal has cancelled the calls. */
export const INTERRUPTED = 130;

/** Runs `work` on a Toolset, and shuts that down. A signal cancels its calls. */
export async function withToolset<T>(
  provider: ToolProvider,
  work: (toolset: BaseToolset, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const toolset = new BaseToolset(provider);
  const interrupt = new AbortController();
  protectStdout();
  surviveStrayErrors();
  onSignals(() => interrupt.abort());
  try {
    return await work(toolset, interrupt.signal);
  } finally {
    await toolset.shutdown({ graceMs: 0 });
  }
}
