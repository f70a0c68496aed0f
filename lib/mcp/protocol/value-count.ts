import { tryParseJson } from "../../base/json.ts";
import { MAX_MESSAGE_VALUES } from "../../base/limits.ts";
import { countValues } from "../../base/value-count.ts";
import { formatCount } from "../../base/wording.ts";
import { type RequestId, requestIdOf } from "./wire.ts";

const ID = /^"id"\s*:\s*(?:"(?:[^"\\]|\\.)*"|[^\s,}]+)/;
const LONGEST_ID = 1024;

export const TOO_MANY_VALUES = `The message is over the limit of ${formatCount(MAX_MESSAGE_VALUES)} JSON values. Nothing was run.`;

/** Set for a message with too many values, which must not be parsed. It has the request's id, for the refusal. */
export function excessOfValues(text: string): { id: RequestId | undefined } | undefined {
  // A value and its comma take two characters.
  if (text.length < 2 * MAX_MESSAGE_VALUES) return undefined;
  const starts: number[] = [];
  const values = countValues(text, (at) => starts.length < 2 && text.startsWith('"id"', at) && starts.push(at));
  if (values <= MAX_MESSAGE_VALUES) return undefined;
  const member = starts.map((at) => ID.exec(text.slice(at, at + LONGEST_ID))?.[0]).find(Boolean);
  return { id: requestIdOf(tryParseJson(`{${member}}`)) };
}
