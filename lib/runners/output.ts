import { isLong, isLongInteger, mapLongNumbers, tryParseExactly } from "../base/numbers.ts";
import type { ToolInfo } from "../model/declaration.ts";
import { unfaithfulValues } from "../schema/bounds.ts";
import { wrongValue } from "../schema/issues.ts";
import type { Secrets } from "../system/secrets.ts";
import { invalidOutput } from "../toolset/errors.ts";
import { toResult } from "../toolset/local.ts";
import { type ToolResult, textResult } from "../toolset/result.ts";

/** One 64-bit id in some hundred happens to survive as a double. It is still an id, unlike a round 10^18. */
function isMeantExactly(text: string): boolean {
  return isLong(text) || (isLongInteger(text) && /[1-9]\d{14,}[1-9]/.test(text));
}

/** A program's stdout or a response's body as a result: JSON where the tool has an output schema, else text. */
export function outputResult(info: ToolInfo, text: string, secrets: Secrets): ToolResult {
  if (!info.outputSchema) return textResult(text);
  const value = tryParseExactly(text, undefined, isMeantExactly);
  const faults =
    value === undefined
      ? [wrongValue([], "type", "must be JSON, since the tool has an output schema", text)]
      : unfaithfulValues(info.outputSchema, value, (_text, place) => place.allows("string"));
  if (faults.length > 0) throw invalidOutput({ info, secrets: () => secrets }, faults);
  return toResult(info, mapLongNumbers(value, String));
}
