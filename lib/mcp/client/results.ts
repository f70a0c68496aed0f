import { SERVER_INFO_META_KEY } from "@modelcontextprotocol/client";
import { isObject, type JsonObject, valueAt, withoutUndefined } from "../../base/json.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import type { Secrets } from "../../system/secrets.ts";
import type { Content, ToolResult } from "../../toolset/result.ts";
import { hasNonObjectOutput } from "../protocol/wire.ts";

/** A result without what belongs to the connection that it came on. */
export function withoutEnvelope({ resultType, ttlMs, cacheScope, _meta, ...result }: JsonObject): JsonObject {
  const { [SERVER_INFO_META_KEY]: _serverInfo, ...meta } = isObject(_meta) ? _meta : {};
  return Object.keys(meta).length > 0 ? { ...result, _meta: meta } : result;
}

/** Before 2024-11-05 a result was `{ toolResult }`, with any value, and some servers still send that. */
function withContent(raw: JsonObject): JsonObject {
  const { toolResult, content } = raw;
  if (toolResult === undefined || (Array.isArray(content) && content.length > 0)) return raw;
  if (isObject(toolResult) && isContent(toolResult.content)) return { ...raw, ...toolResult };
  const text = typeof toolResult === "string" ? toolResult : JSON.stringify(toolResult);
  return { ...raw, content: [{ type: "text", text }] };
}

function isContent(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every((block) => /^(text|image|audio|resource(_link)?)$/.test(String(valueAt(block, ["type"]))))
  );
}

export function toToolResult(sent: JsonObject, tool: ToolInfo, isModern: boolean, secrets: Secrets): ToolResult {
  const raw = withContent(sent);
  const isError = raw.isError === true;
  const isWrapped = !isModern && hasNonObjectOutput(tool);
  // Only an output schema can give null a meaning.
  const structured = tool.outputSchema ? raw.structuredContent : (raw.structuredContent ?? undefined);
  const result = withoutUndefined({
    content: (raw.content ?? []) as Content[],
    structuredContent: isWrapped ? valueAt(structured, ["result"]) : structured,
    isError,
    _meta: withoutEnvelope(raw)._meta as JsonObject | undefined,
  });
  return isError ? secrets.maskValue(result) : result;
}
