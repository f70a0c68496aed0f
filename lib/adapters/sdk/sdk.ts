import { ToolError } from "../../base/errors.ts";
import { type JsonObject, withoutUndefined } from "../../base/json.ts";
import { LATEST_LEGACY_REVISION } from "../../mcp/protocol/codec.ts";
import { newSessionName } from "../../mcp/server/connection.ts";
import type { JsonSchema } from "../../schema/structure.ts";

// All that is known of the two SDKs. Neither is imported: the user's own copy is the one that counts.

/** The `McpServer` of `@modelcontextprotocol/sdk` 1.x or of `@modelcontextprotocol/server` 2.x. */
export interface SdkServer {
  readonly server: object;
  registerTool(name: string, config: never, callback: never): unknown;
}

interface Outgoing {
  method: string;
  params?: JsonObject;
}

/** One `tools/call`, and the way back to its client. */
export interface SdkRequest {
  /** Those beside `name` and `arguments`. */
  params: JsonObject;
  meta: JsonObject;
  session: string | undefined;
  signal: AbortSignal;
  notify(notification: Outgoing): Promise<void>;
  ask(request: Outgoing, schema: object, options: { signal: AbortSignal; timeout: number }): Promise<JsonObject>;
}

/** A server of either version. */
export interface Sdk {
  revision(): string;
  handshake(): { capabilities: JsonObject; client?: { name: string; version: string } };
  hasTool(name: string): boolean;
  addTool(name: string, schema: JsonSchema, call: (args: JsonObject, request: SdkRequest) => Promise<JsonObject>): void;
  /** Rewrites each answer to `tools/list`. The server must have a tool by now. */
  mapList(change: (tools: { name: string }[]) => object[]): void;
}

type Callback = (args: JsonObject, context: never) => Promise<JsonObject>;
type ListMethod = (...args: unknown[]) => Promise<{ tools: { name: string }[] }>;

/** The two members with an underscore are private to the SDKs, which have no public way to list a raw schema in 1.x or to hide a name. */
interface Internals {
  _registeredTools: object;
  registerTool(name: string, config: object, callback: Callback): { inputSchema?: object };
  server: {
    _requestHandlers: Map<string, (...args: unknown[]) => Promise<object>>;
    transport?: { sessionId?: string; handleRequest?: unknown; handleMessage?: unknown };
    getClientCapabilities(): JsonObject | undefined;
    getClientVersion(): { name: string; version: string } | undefined;
    /** Only in 2.x. */
    getNegotiatedProtocolVersion?(): string | undefined;
  };
}

interface ContextV1 {
  _meta?: JsonObject;
  signal: AbortSignal;
  sendNotification: SdkRequest["notify"];
  sendRequest: SdkRequest["ask"];
}

interface ContextV2 {
  mcpReq: Pick<SdkRequest, "signal" | "notify"> & {
    _meta?: JsonObject;
    envelope?: JsonObject;
    inputResponses?: JsonObject;
    requestState(): unknown;
    send: SdkRequest["ask"];
  };
}

/** Takes any value as it is, since the Toolset validates. To 1.x it is a zod 3 schema, and to 2.x a Standard Schema. */
export function uncheckedSchema(listed: JsonSchema = {}): object {
  const safeParse = (data: unknown): object => ({ success: true, data });
  return {
    _def: {},
    parse: (data: unknown) => data,
    safeParse,
    safeParseAsync: async (data: unknown) => safeParse(data),
    "~standard": {
      version: 1,
      vendor: "tools-toml",
      validate: (value: unknown) => ({ value }),
      jsonSchema: { input: () => listed, output: () => listed },
    },
  };
}

export function sdkOf(given: SdkServer): Sdk {
  const outer = given as Partial<Internals> | undefined;
  const { server, _registeredTools: tools, registerTool } = outer ?? {};
  if (!registerTool || !tools || !(server?._requestHandlers instanceof Map)) {
    throw new ToolError(
      "unsupported",
      "register takes an McpServer of @modelcontextprotocol/sdk 1.12 or later, or of @modelcontextprotocol/server 2.x. This is another version, or not an McpServer.",
    );
  }
  const add = registerTool.bind(outer);
  return {
    // 1.x does not keep the revision that it agreed on.
    revision: () => server.getNegotiatedProtocolVersion?.() ?? LATEST_LEGACY_REVISION,
    handshake: () => ({ capabilities: server.getClientCapabilities() ?? {}, client: server.getClientVersion() }),
    hasTool: (name) => name in tools,
    addTool(name, schema, call) {
      const inputSchema = uncheckedSchema(schema);
      const relay =
        (requestOf: (context: never) => Omit<SdkRequest, "session">): Callback =>
        (args, context) =>
          call(args, { ...requestOf(context), session: sessionOn(server.transport) });
      if (server.getNegotiatedProtocolVersion) add(name, { inputSchema }, relay(requestOfV2));
      // Early releases of 1.x would take a schema in the config for the shape of an object.
      else add(name, {}, relay(requestOfV1)).inputSchema = inputSchema;
    },
    mapList(change) {
      const list = server._requestHandlers.get("tools/list") as ListMethod;
      server._requestHandlers.set("tools/list", async (...args) => {
        const result = await list(...args);
        return { ...result, tools: change(result.tools) };
      });
    },
  };
}

const sessionNames = new WeakMap<object, string>();

/** A transport that handles HTTP requests is a conversation only if it has a session. Any other is one. */
function sessionOn(transport: Internals["server"]["transport"]): string | undefined {
  if (!transport || transport.handleRequest || transport.handleMessage) return transport?.sessionId;
  if (!sessionNames.has(transport)) sessionNames.set(transport, newSessionName());
  return sessionNames.get(transport);
}

function requestOfV1({ _meta = {}, signal, sendNotification, sendRequest }: ContextV1): Omit<SdkRequest, "session"> {
  return { params: {}, meta: _meta, signal, notify: sendNotification, ask: sendRequest };
}

function requestOfV2({ mcpReq }: ContextV2): Omit<SdkRequest, "session"> {
  const { _meta, envelope, inputResponses, signal, notify, send } = mcpReq;
  const params = withoutUndefined({ inputResponses, requestState: mcpReq.requestState() });
  return { params, meta: { ..._meta, ...envelope }, signal, notify, ask: send };
}
