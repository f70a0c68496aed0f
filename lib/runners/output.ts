import type { Secrets } from "../mcp/secrets.ts";
import { tryParseJson } from "../schema/json.ts";
import { quote } from "../schema/wording.ts";
import type { ToolInfo } from "../toolset/declaration.ts";
import { schemaError } from "../toolset/errors.ts";
import { toResult } from "../toolset/local.ts";
import { type ToolResult, textResult } from "../toolset/result.ts";

/** A program's stdout or a response's body as a result: JSON where the tool has an output schema, else text. */
export function outputResult(info: ToolInfo, bytes: Uint8Array, secrets: Secrets): ToolResult {
  const text = new TextDecoder().decode(bytes);
  if (!info.outputSchema) return textResult(text);
  const value = tryParseJson(text);
  if (value !== undefined) return toResult(info, value);
  const message = `must be JSON, since the tool has an output schema; got ${quote(secrets.mask(text), 200)}`;
  throw schemaError("invalid_output", `${info.name} gave invalid output`, [{ path: [], message }]);
}
