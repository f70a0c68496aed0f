import { noArguments, type ToolInfo, writes } from "../model/declaration.ts";
import type { ToolsetBackend } from "./backend.ts";
import { listingProvider, type ToolProvider } from "./catalog.ts";
import { drive } from "./drive.ts";
import { listedPromptsAndResources } from "./prompts-and-resources/listed.ts";
import type { RunnableTool } from "./runnable.ts";

/** What a custom backend holds. Its owner shuts it down. */
export function backendProvider(backend: ToolsetBackend): ToolProvider {
  const toRunnable = (info: ToolInfo): RunnableTool => ({
    info: { ...info, inputSchema: info.inputSchema ?? noArguments() },
    policy: { concurrencySafe: !writes(info.annotations) },
    async run(args, call) {
      // The view is left out: it has judged this entry, and may not know what the backend calls its own.
      const { caller, client, session, limiter, trace, span, onLog, canAsk } = call.context;
      const context = { caller, client, session, limiter, trace, span, onLog, canAsk };
      const handler = await backend.toolHandler(info.name, context);
      call.throwIfEnded();
      const { id: callId, ask: answer, progress: onProgress } = call;
      const result = await drive(handler, { callId, arguments: args, answer, onProgress, signal: call.signal() });
      return { ...result, isError: result.isError === true };
    },
  });
  const capabilities = {
    prompts: !!backend.getPrompt,
    resources: !!backend.readResource,
    completions: !!backend.complete,
  };
  return {
    ...listingProvider(
      () => backend.listTools(),
      toRunnable,
      () => {},
    ),
    promptsAndResources: listedPromptsAndResources({
      capabilities: () => capabilities,
      listPrompts: () => backend.listPrompts?.() ?? [],
      listResources: () => backend.listResources?.() ?? [],
      listResourceTemplates: () => backend.listResourceTemplates?.() ?? [],
      getPrompt: (name, args, call) => backend.getPrompt?.(name, args, { signal: call.signal() }),
      readResource: (uri, call) => backend.readResource?.(uri, { signal: call.signal() }),
      complete: (ref, { argument, value, others }) => backend.complete?.(ref, { name: argument, value }, others),
    }),
  };
}
