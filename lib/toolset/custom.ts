import { hasCode, ToolError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { noArguments, type ToolInfo, writes } from "../model/declaration.ts";
import type { Step, ToolHandlerBackend, ToolsetBackend } from "./backend.ts";
import { listingProvider, type ToolProvider } from "./catalog.ts";
import type { InteractionRequest } from "./interaction.ts";
import { listedPromptsAndResources } from "./prompts-and-resources/listed.ts";
import { mergedPromptsAndResources, type PromptsAndResources } from "./prompts-and-resources/provider.ts";
import type { ToolResult } from "./result.ts";
import type { Call, RunnableTool } from "./runnable.ts";
import { insides } from "./toolset.ts";

/** A custom backend's tools, driven through its own handlers. */
export function backendProvider(backend: ToolsetBackend, close: ToolProvider["close"]): ToolProvider {
  // Wrapping a Toolset must not take its guards off.
  const own = insides.get(backend)?.provider;
  const toRunnable = (info: ToolInfo): RunnableTool => {
    const { policy: { scopes, roles, categoryRoles } = {}, profiles } = own?.current()?.find(info.name)?.tool ?? {};
    return {
      info: { ...info, inputSchema: info.inputSchema ?? noArguments() },
      policy: { concurrencySafe: !writes(info.annotations), scopes, roles, categoryRoles },
      profiles,
      async run(args, call) {
        const { caller, limiter, trace, span } = call.context;
        // A Toolset counts its own calls, which it must do where the server does, and it passes the trace on.
        const context = own ? { caller, limiter, trace, span } : caller && { caller };
        return drive(
          await (context ? backend.toolHandler(info.name, context) : backend.toolHandler(info.name)),
          args,
          call,
        );
      },
    };
  };
  return {
    ...listingProvider(() => backend.listTools(), toRunnable, close),
    promptsAndResources: promptsAndResourcesOf(backend),
    profileNames: () => own?.profileNames?.() ?? [],
    auth: () => own?.auth?.(),
  };
}

function promptsAndResourcesOf(backend: ToolsetBackend): PromptsAndResources {
  // A Toolset has all these methods, whatever it holds.
  const own = insides.get(backend);
  if (own)
    return mergedPromptsAndResources([{ promptsAndResources: own.provider.promptsAndResources, pool: own.pool }]);
  const capabilities = {
    prompts: !!backend.getPrompt,
    resources: !!backend.readResource,
    completions: !!backend.complete,
  };
  return listedPromptsAndResources({
    capabilities: () => capabilities,
    listPrompts: () => backend.listPrompts?.() ?? [],
    listResources: () => backend.listResources?.() ?? [],
    listResourceTemplates: () => backend.listResourceTemplates?.() ?? [],
    getPrompt: (name, args, call) => backend.getPrompt?.(name, args, { signal: call.signal() }),
    readResource: (uri, call) => backend.readResource?.(uri, { signal: call.signal() }),
    complete: (ref, { argument, value, others }) => backend.complete?.(ref, { name: argument, value }, others),
  });
}

async function drive(handler: ToolHandlerBackend, args: JsonObject, call: Call): Promise<ToolResult> {
  const signal = call.signal();
  signal.throwIfAborted();
  const cancel = async (): Promise<void> => {
    try {
      await handler.step({ type: "cancel" });
    } catch {
      // Rejecting is how a handler acknowledges a cancel step.
    }
  };
  signal.addEventListener("abort", cancel);
  try {
    let step = await handler.step({ type: "invoke", callId: call.id, arguments: args, onProgress: call.progress });
    while (step?.type === "interaction") step = await answer(handler, step.request, call);
    if (step?.type === "completed" && step.result) return { ...step.result, isError: step.result.isError === true };
    throw new ToolError("protocol", `A step must end as completed or interaction; the backend gave ${quote(step)}.`);
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}

async function answer(handler: ToolHandlerBackend, request: InteractionRequest, call: Call): Promise<Step> {
  for (let refusal: ToolError | undefined; ; ) {
    const reply = await call.ask(request, refusal);
    try {
      return await handler.step({ type: "resume", id: request.id, ...reply });
    } catch (error) {
      if (!hasCode(error, "invalid_interaction")) throw error;
      refusal = error;
    }
  }
}
