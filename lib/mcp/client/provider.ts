import { ToolError } from "../../base/errors.ts";
import { isObject } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { noArguments, TOOL_NAME, TOOL_NAME_RULE, type ToolInfo } from "../../model/declaration.ts";
import { isHttpUrl } from "../../system/addresses.ts";
import { listingProvider, type ToolProvider } from "../../toolset/catalog.ts";
import { type ListingBackend, listedPromptsAndResources } from "../../toolset/prompts-and-resources/listed.ts";
import type { RunnableTool } from "../../toolset/runnable.ts";
import type { Asking } from "./askers.ts";
import type { McpOptions, McpTarget, ServerDescription } from "./target.ts";
import { Upstream } from "./upstream.ts";

/** Connects to a server and lists its tools. If either fails, no process is left behind. */
export async function mcpProvider(
  target: McpTarget,
  { namespace, timeoutMs, interactive, interactions }: McpOptions,
): Promise<ToolProvider> {
  if (namespace !== undefined && !TOOL_NAME.test(namespace)) {
    throw new ToolError("invalid_configuration", `A namespace is ${TOOL_NAME_RULE}; got ${quote(namespace)}.`);
  }
  const isOfferable = (kind: unknown): boolean => kind === "sampling" || kind === "roots";
  if (interactions !== undefined && !(Array.isArray(interactions) && interactions.every(isOfferable))) {
    const message = `interactions is a list of "sampling" and "roots"; got ${quote(interactions)}.`;
    throw new ToolError("invalid_configuration", message);
  }
  const upstream = new Upstream({
    label: labelOf(target),
    target: () => target,
    timeoutMs,
    canAsk: true,
    interactions,
  });
  const prefix = namespace === undefined ? "" : `${namespace}_`;
  const askingOf = (remoteName: string): Asking =>
    interactive?.includes(remoteName) ? "always, by running alone" : "when it is the only call";
  const toRunnable = (listed: ToolInfo): RunnableTool => {
    const remote = isObject(listed.inputSchema) ? listed : { ...listed, inputSchema: noArguments() };
    return {
      info: { ...remote, name: prefix + remote.name },
      policy: { timeoutMs },
      isRemote: true,
      diagnose: (call) => upstream.diagnose(call),
      run: (args, call) => upstream.call(remote, args, call, askingOf(remote.name)),
    };
  };
  const provider = listingProvider(
    () => upstream.listTools(),
    toRunnable,
    () => upstream.close(),
  );
  try {
    await provider.refresh();
    const backend = listsOfUpstream(upstream, await upstream.describe(), prefix, askingOf);
    return {
      ...provider,
      share: () => upstream.share(),
      promptsAndResources: listedPromptsAndResources(backend, { timeoutMs }),
    };
  } catch (error) {
    await upstream.close();
    throw error;
  }
}

function listsOfUpstream(
  upstream: Upstream,
  { capabilities: { prompts, resources, completions } }: ServerDescription,
  prefix: string,
  askingOf: (remoteName: string) => Asking,
): ListingBackend {
  const remote = (name: string): string => name.slice(prefix.length);
  return {
    capabilities: () => ({ prompts: !!prompts, resources: !!resources, completions: !!completions }),
    listPrompts: async () => (await upstream.listPrompts()).map((info) => ({ ...info, name: prefix + info.name })),
    listResources: () => upstream.listResources(),
    listResourceTemplates: () => upstream.listResourceTemplates(),
    getPrompt: (name, args, call) => upstream.getPrompt(remote(name), args, call, askingOf(remote(name))),
    readResource: (uri, call) => upstream.readResource(uri, call, askingOf(uri)),
    complete: (ref, request, call) =>
      upstream.complete(ref.type === "ref/prompt" ? { ...ref, name: remote(ref.name) } : ref, request, call),
    watch: (uri) => upstream.watch(uri),
    listen: (listener) => upstream.listen(listener),
  };
}

export function labelOf(target: McpTarget): string {
  if (isObject(target) && "command" in target && typeof target.command === "string") {
    return `The MCP server ${quote(target.command, 200)}`;
  }
  const url = isObject(target) && "url" in target ? String(target.url) : "";
  // The path and the query may hold a key.
  if (isHttpUrl(url)) return `The MCP server at ${new URL(url).origin}`;
  throw new ToolError(
    "invalid_configuration",
    "An MCP server is given as { command, args } or as { url } with an http(s) URL.",
  );
}
