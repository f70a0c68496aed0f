import { hasCode } from "../../../base/errors.ts";
import { isObject, type JsonObject } from "../../../base/json.ts";
import { MESSAGE_LIMIT } from "../../../base/limits.ts";
import type { Pacer } from "../../../base/pacer.ts";
import { formatCount, messageOf, quote } from "../../../base/wording.ts";
import { Refused } from "../../../toolset/access.ts";
import type { BaseToolset, Internals } from "../../../toolset/toolset.ts";
import type { Era } from "../../protocol/codec.ts";
import { isTooLong } from "../../protocol/messages.ts";
import { INTERNAL_ERROR, INVALID_PARAMS, RpcError } from "../../protocol/wire.ts";
import type { Budgets } from "../budget.ts";
import type { Calls } from "../calls.ts";
import type { Changes } from "../changes.ts";
import type { RequestContext } from "../context.ts";
import type { ServerCapabilities, ServerDescription } from "../description.ts";
import type { LazyTasks } from "../lazy-tasks.ts";

/** What all the requests of one server share. */
export interface Services extends Pick<Internals, "findTool" | "lookup"> {
  description: ServerDescription;
  budgets: Budgets;
  /** Large requests and large results take turns here. */
  pacer: Pacer;
  /** The server's own view of the backend: shutting it down ends the server's calls and no others. */
  toolset: BaseToolset;
  calls: Calls;
  tasks: LazyTasks;
  changes: Changes;
}

/** One entry of the table of methods. */
export interface Method {
  /** Set when only one era has the method. */
  era?: Era;
  /** Set when only a server with this capability has it. */
  capability?: keyof ServerCapabilities;
  /** The param that HTTP's `Mcp-Name` header repeats. */
  nameParam?: string;
  /** Gives the result as JSON text, from `context.codec`, or throws an `RpcError`. */
  answer(context: RequestContext, services: Services): string | Promise<string>;
  /** The result that says the server is overloaded. Without this, a protocol error says it. */
  refusal?(reason: string, context: RequestContext): string;
}

export function invalidParam(name: string, expected: string, got: unknown): RpcError {
  const problem = got === undefined ? `is required (${expected})` : `must be ${expected}; got ${quote(got)}`;
  return new RpcError(INVALID_PARAMS, `Invalid params: ${name} ${problem}.`);
}

export function stringParam(name: string, value: unknown): string {
  if (typeof value !== "string") throw invalidParam(name, "a string", value);
  return value;
}

/** One that is absent is empty. */
export function objectParam(name: string, value: unknown): JsonObject {
  const object = value ?? {};
  if (!isObject(object)) throw invalidParam(name, "an object", value);
  return object;
}

/** Every list is one page, so no cursor can be one that this server gave. Some clients open with an empty one. */
export function refuseCursor({ params: { cursor } }: RequestContext): void {
  if ((cursor ?? "") === "") return;
  throw new RpcError(INVALID_PARAMS, `Unknown cursor ${quote(cursor)}: the list is one page, so ask without one.`);
}

export function listResult({ codec }: RequestContext, key: string, entries: object[]): string {
  const json = codec.cacheableResult({ [key]: entries });
  if (!isTooLong(json)) return json;
  const message = `The list of ${formatCount(entries.length)} ${key} is over ${MESSAGE_LIMIT} for one message. Serve fewer.`;
  throw new RpcError(INTERNAL_ERROR, message);
}

const CALLERS_FAULTS = ["unknown_tool", "unknown_prompt", "unknown_resource", "invalid_arguments"] as const;

/** Only a tool has a result that can say it failed. Any other failure is a protocol error. */
export function protocolError(error: unknown): RpcError | Refused {
  if (error instanceof RpcError || error instanceof Refused) return error;
  const isCallers = CALLERS_FAULTS.some((code) => hasCode(error, code));
  return new RpcError(isCallers ? INVALID_PARAMS : INTERNAL_ERROR, messageOf(error));
}

export function resourceError(error: unknown, uri: string, { codec }: RequestContext): RpcError | Refused {
  if (!hasCode(error, "unknown_resource")) return protocolError(error);
  return new RpcError(codec.unknownResourceCode, error.message, { uri: uri.slice(0, 4096) });
}
