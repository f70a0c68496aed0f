import { tryParseJson } from "../../base/json.ts";
import { MAX_MESSAGE_VALUES } from "../../base/limits.ts";
import { LARGE } from "../../base/pacer.ts";
import { countValues } from "../../base/value-count.ts";
import { formatCount } from "../../base/wording.ts";
import { type RequestId, requestIdOf } from "./wire.ts";

const ID = /^"id"\s*:\s*(?:"(?:[^"\\]|\\.)*"|[^\s,}]+)/;
const LONGEST_ID = 1024;
/** Once it is parsed, however short its text was. */
export const BYTES_OF_A_VALUE = 48;

export const TOO_MANY_VALUES = `The message is over the limit of ${formatCount(MAX_MESSAGE_VALUES)} JSON values. Nothing was run.`;

/**
 * What a message counts for in a budget of bytes. One with too many values must not be parsed, and gives the id for its
 * refusal instead.
 */
export function weigh(text: string): number | { id: RequestId | undefined } {
  if (text.length <= LARGE) return text.length;
  const starts: number[] = [];
  const values = countValues(text, (at) => starts.length < 2 && text.startsWith('"id"', at) && starts.push(at));
  if (values <= MAX_MESSAGE_VALUES) return Math.max(text.length, values * BYTES_OF_A_VALUE);
  const member = starts.map((at) => ID.exec(text.slice(at, at + LONGEST_ID))?.[0]).find(Boolean);
  return { id: requestIdOf(tryParseJson(`{${member}}`)) };
}
