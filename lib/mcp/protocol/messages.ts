import { isObject, type JsonObject } from "../../base/json.ts";
import { MAX_MESSAGE_BYTES } from "../../base/limits.ts";
import { type RequestId, requestIdOf } from "./wire.ts";

interface Invocation {
  method: string;
  params: JsonObject;
  meta: JsonObject;
}

export type RpcRequest = Invocation & { kind: "request"; id: RequestId };
export type RpcNotification = Invocation & { kind: "notification"; id?: undefined };
export type RpcResponse = { kind: "response"; id?: RequestId; result?: JsonObject; error?: JsonObject };
export type Message = RpcRequest | RpcNotification | RpcResponse;

/** What a request or a notification has when it brings no params, or no `_meta`. */
export const NOTHING: JsonObject = Object.freeze({});

/** `undefined` when the value is no JSON-RPC message. Many clients write null for absent, and it is read so. */
export function readMessage(value: unknown): Message | undefined {
  if (!isObject(value) || value.jsonrpc !== "2.0") return undefined;
  const { method, result, error } = value;
  const id = requestIdOf(value);
  if (typeof method === "string") {
    const params = value.params ?? NOTHING;
    const meta = isObject(params) ? (params._meta ?? NOTHING) : undefined;
    if (!isObject(params) || !isObject(meta)) return undefined;
    if (id !== undefined) return { kind: "request", id, method, params, meta };
    return value.id === undefined ? { kind: "notification", method, params, meta } : undefined;
  }
  if (isObject(error)) return { kind: "response", id, error };
  return isObject(result) && id !== undefined ? { kind: "response", id, result } : undefined;
}

/** `result` is JSON text already. */
export function resultMessage(id: RequestId, result: string): string {
  return `{"jsonrpc":"2.0","id":${typeof id === "number" ? id : JSON.stringify(id)},"result":${result}}`;
}

/** A request or, without an id, a notification. */
export function methodMessage(method: string, params?: JsonObject, id?: RequestId): string {
  return JSON.stringify({ jsonrpc: "2.0", id, method, params });
}

/** Leaves room for the JSON-RPC envelope. */
const MAX_PAYLOAD_BYTES = MAX_MESSAGE_BYTES - 1024;

export function isTooLong(payload: string): boolean {
  return payload.length * 3 > MAX_PAYLOAD_BYTES && Buffer.byteLength(payload) > MAX_PAYLOAD_BYTES;
}

export const MAX_BATCH = 100;

export function batchFault({ length }: unknown[]): string | undefined {
  if (length > 0 && length <= MAX_BATCH) return undefined;
  return `Invalid request: a batch holds 1 to ${MAX_BATCH} messages; got ${length}.`;
}
