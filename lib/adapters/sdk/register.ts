import { ToolError } from "../../base/errors.ts";
import { listSome, quote } from "../../base/wording.ts";
import { MODERN_REVISION } from "../../mcp/protocol/codec.ts";
import { legacyCodec } from "../../mcp/protocol/legacy.ts";
import { Dispatcher } from "../../mcp/server/dispatcher.ts";
import { isGuarded } from "../../toolset/access.ts";
import type { ToolsetBackend } from "../../toolset/backend.ts";
import { borrowedProvider, mergedProvider } from "../../toolset/merge.ts";
import { relayCall } from "./relay.ts";
import { type SdkServer, sdkOf } from "./sdk.ts";

/** One for each Toolset: a stateless server is made anew for each request, and an answer must find its waiting call. */
const dispatchers = new WeakMap<ToolsetBackend, Dispatcher>();

/**
 * Adds a Toolset's tools to an `McpServer` of the official SDK, beside its own. Rejects, and adds none, when a name or
 * alias is taken, a tool is guarded or the SDK is not supported. Closing the server does not shut the Toolset down.
 */
export async function register(server: SdkServer, toolset: ToolsetBackend): Promise<void> {
  const sdk = sdkOf(server);
  const provider = mergedProvider([toolset], () => {});
  const catalog = provider.current() ?? (await provider.refresh());
  const guarded = catalog.entries.filter(({ tool }) => isGuarded(tool.policy)).map(({ tool }) => tool.info.name);
  if (guarded.length > 0) {
    const message = `These tools have scopes or roles, which an McpServer would not enforce: ${listSome(guarded)}. Serve them with mcpHandler, or leave them out.`;
    throw new ToolError("invalid_configuration", message);
  }
  const callable = catalog.entries.flatMap(({ tool: { info, policy } }) =>
    [info.name, ...(policy.aliases ?? [])].map((name) => ({ name, info })),
  );
  const taken = callable.find(({ name }) => sdk.hasTool(name));
  if (taken) {
    const message = `The server already has a tool named ${quote(taken.name)}. Rename or remove one of the two.`;
    throw new ToolError("duplicate_name", message);
  }
  if (callable.length === 0) return;

  const dispatcher = dispatchers.get(toolset) ?? new Dispatcher(borrowedProvider(toolset), {});
  dispatchers.set(toolset, dispatcher);
  for (const { name, info } of callable) {
    sdk.addTool(name, info.inputSchema, (args, request) =>
      relayCall(dispatcher, sdk, { name, arguments: args }, request),
    );
  }
  sdk.mapList((tools) => {
    const revision = sdk.revision();
    return tools.flatMap((listed) => {
      const info = catalog.find(listed.name)?.tool.info;
      if (!info) return [listed];
      if (info.name !== listed.name) return [];
      return [revision === MODERN_REVISION ? info : legacyCodec(revision).tool(info)];
    });
  });
}
