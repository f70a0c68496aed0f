import { isObject, type JsonObject } from "../../base/json.ts";
import { ANSWER_TIMEOUT_MS } from "../../base/limits.ts";
import { messageOf } from "../../base/wording.ts";
import { MODERN_REVISION } from "../../mcp/protocol/codec.ts";
import { legacyCodec } from "../../mcp/protocol/legacy.ts";
import { CAPABILITIES_KEY } from "../../mcp/protocol/modern.ts";
import type { RequestId } from "../../mcp/protocol/wire.ts";
import { type Channel, Connection } from "../../mcp/server/connection.ts";
import type { Dispatcher } from "../../mcp/server/dispatcher.ts";
import { type Sdk, type SdkRequest, uncheckedSchema } from "./sdk.ts";

const ANY_ANSWER = uncheckedSchema();

/** Has the dispatcher answer a call that came through an SDK, so that it goes just as it does under `serve`. */
export function relayCall(
  dispatcher: Dispatcher,
  sdk: Sdk,
  call: JsonObject,
  request: SdkRequest,
): Promise<JsonObject> {
  const { signal } = request;
  const meta = withoutExtensions(request.meta);
  const revision = sdk.revision();
  const connection = new Connection("stdio", revision === MODERN_REVISION ? "modern" : "legacy", request.session);
  if (connection.era === "legacy") connection.handshake = { codec: legacyCodec(revision), ...sdk.handshake() };
  const cancel = (): void => connection.close();

  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const channel: Channel = {
      isCongested: false,
      send: senderTo(request, connection),
      reply(json) {
        signal.removeEventListener("abort", cancel);
        const { result, error } = JSON.parse(json ?? "{}");
        // The SDK names its own server.
        delete result?._meta?.["io.modelcontextprotocol/serverInfo"];
        if (result) resolve(result);
        else reject(new Error(error?.message ?? "The call was cancelled."));
      },
    };
    const params = { ...request.params, ...call };
    signal.addEventListener("abort", cancel);
    const bytes = JSON.stringify(params).length;
    dispatcher.receive({ kind: "request", id: 1, method: "tools/call", params, meta }, connection, channel, bytes);
  });
}

/** The SDK's server would not pass `tasks/get` on, so no client may be given a task to poll. */
function withoutExtensions(meta: JsonObject): JsonObject {
  const capabilities = meta[CAPABILITIES_KEY];
  return isObject(capabilities) ? { ...meta, [CAPABILITIES_KEY]: { ...capabilities, extensions: undefined } } : meta;
}

/** The SDK numbers requests itself, so a withdrawal becomes an abort, and an answer gets our id back. */
function senderTo({ notify, ask }: SdkRequest, connection: Connection): Channel["send"] {
  const open = new Map<RequestId, AbortController>();
  return (json) => {
    const { id, method, params } = JSON.parse(json);
    if (method === "notifications/cancelled") return open.get(params.requestId)?.abort(params.reason);
    // A notification that cannot be sent means that the client has gone, and the SDK then aborts the call.
    if (id === undefined) return void notify({ method, params }).catch(() => {});
    const withdrawal = new AbortController();
    open.set(id, withdrawal);
    ask({ method, params }, ANY_ANSWER, { signal: withdrawal.signal, timeout: ANSWER_TIMEOUT_MS })
      .finally(() => open.delete(id))
      .then(
        (result) => connection.deliver({ kind: "response", id, result }),
        (error: unknown) => connection.deliver({ kind: "response", id, error: { message: messageOf(error) } }),
      );
  };
}
