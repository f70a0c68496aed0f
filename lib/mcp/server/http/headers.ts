import { quote } from "../../../base/wording.ts";
import { LEGACY_REVISIONS, MODERN_REVISION } from "../../protocol/codec.ts";
import type { Message, RpcNotification, RpcRequest } from "../../protocol/messages.ts";
import { claimOf, envelopeError, unsupportedVersion } from "../../protocol/modern.ts";
import { decodeHeader, type HeaderReader } from "../../protocol/param-headers.ts";
import { HEADER_MISMATCH, type RpcError } from "../../protocol/wire.ts";
import { METHODS } from "../methods/table.ts";
import type { HttpRequest, Refusal } from "./exchange.ts";

const NOT_JSON: Refusal = { status: 415, message: "Unsupported Media Type: Content-Type must be application/json" };

/** A message is modern if its body or its header says so. */
export function isModern(message: Message, header: HeaderReader): message is RpcRequest | RpcNotification {
  if (message.kind === "response") return false;
  return claimOf(message.meta) !== undefined || (header("mcp-protocol-version") ?? "") >= MODERN_REVISION;
}

/** Proxies act on the headers of a modern message, so they must say what its body says. */
export function modernRefusal(message: RpcRequest | RpcNotification, header: HeaderReader): Refusal | undefined {
  if (!isJson(header)) return NOT_JSON;
  const { method, meta, params } = message;
  const isRequest = message.kind === "request";
  const version = header("mcp-protocol-version");
  const claim = claimOf(meta);
  if (claim === undefined && isRequest && method === "initialize") {
    return mismatch(version, "initialize belongs to the revisions before 2026-07-28, but the header names a later one");
  }
  const invalid = isRequest || typeof (claim ?? "") !== "string" ? envelopeError(meta) : undefined;
  if (invalid) return badRequest(invalid);
  if (version !== undefined && claim !== undefined && version !== claim)
    return differs("MCP-Protocol-Version", version, claim);
  const methodHeader = header("mcp-method");
  if (methodHeader !== undefined && methodHeader !== method) return differs("Mcp-Method", methodHeader, method);
  if ((claim ?? version) !== MODERN_REVISION) return badRequest(unsupportedVersion(claim ?? version));
  if (!isRequest) return undefined;

  if (version === undefined) return differs("MCP-Protocol-Version", version, claim);
  if (methodHeader === undefined) return differs("Mcp-Method", methodHeader, method);
  const nameParam = METHODS.get(method)?.nameParam;
  const name = nameParam === undefined ? undefined : params[nameParam];
  if (typeof name !== "string") return undefined;
  const sent = header("mcp-name");
  return sent !== undefined && decodeHeader(sent) === name ? undefined : differs("Mcp-Name", sent, name);
}

/** What the legacy transport asks of the types that a request sends and accepts. */
export function legacyMediaRefusal({ method, header }: HttpRequest): Refusal | undefined {
  const wanted = method === "POST" ? ["application/json", "text/event-stream"] : ["text/event-stream"];
  if (method !== "DELETE" && !wanted.every((type) => accepts(header("accept"), type))) {
    const types = wanted.length > 1 ? `both ${wanted.join(" and ")}` : wanted[0];
    return { status: 406, message: `Not Acceptable: Client must accept ${types}` };
  }
  return method === "POST" && !isJson(header) ? NOT_JSON : undefined;
}

/** The narrowest range that covers the type decides, and no header accepts anything (RFC 9110, section 12.5.1). */
function accepts(header: string | undefined, type: string): boolean {
  const ranges = (header || "*/*").toLowerCase().split(",");
  for (const covering of [type, type.replace(/\/.*/, "/*"), "*/*"]) {
    const range = ranges.find((each) => each.split(";", 1)[0]?.trim() === covering);
    if (range !== undefined) return !/;\s*q=0(\.0*)?\s*(;|$)/.test(range);
  }
  return false;
}

export function legacyVersionRefusal(header: HeaderReader): Refusal | undefined {
  const version = header("mcp-protocol-version");
  if (version === undefined || LEGACY_REVISIONS.includes(version)) return undefined;
  const supported = `supported versions: ${LEGACY_REVISIONS.join(", ")}`;
  return { status: 400, message: `Bad Request: Unsupported protocol version: ${version} (${supported})` };
}

function isJson(header: HeaderReader): boolean {
  const type = header("content-type") ?? "";
  return type === "application/json" || /^application\/json\s*(;|$)/i.test(type);
}

function badRequest({ code, message, data }: RpcError): Refusal {
  return { status: 400, code, message, data };
}

function differs(name: string, sent: string | undefined, inBody: unknown): Refusal {
  const header = sent === undefined ? "missing" : quote(sent);
  return mismatch(sent, `the ${name} header is ${header}, but the body has ${quote(inBody)}`);
}

function mismatch(sent: string | undefined, body: string): Refusal {
  const message = `The headers and the body disagree: ${body}.`;
  return { status: 400, code: HEADER_MISMATCH, message, data: { mismatch: { header: sent ?? "(missing)", body } } };
}
