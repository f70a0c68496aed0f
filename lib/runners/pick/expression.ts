import { compile } from "@jmespath-community/jmespath";
import { isLong, isLongInteger, MAY_BE_LONG, replaceNumbers } from "../../base/numbers.ts";

export type Expression = ReturnType<typeof compile>;

const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`/gs;

/** A number that a double cannot hold, or an integer beyond 2^53. A pick has it as text. */
export function isKeptAsText(text: string): boolean {
  return /^-?\d+(\.\d+)?([eE][+-]?\d+)?$/.test(text) && (isLongInteger(text) || isLong(text));
}

export function quoteLongNumbers(json: string): string {
  return MAY_BE_LONG.test(json) ? replaceNumbers(json, (text) => (isKeptAsText(text) ? `"${text}"` : undefined)) : json;
}

/**
 * The library's lexer rounds a literal's numbers, unescapes only its first backtick, and halves the backslashes of a raw
 * string, which JMESPath keeps. So each is first written as JSON that needs none of this.
 */
export function parsePick(pick: string): Expression {
  const unescaped = (quoted: string): string =>
    quoted.slice(1, -1).replace(/\\(.)/gs, (pair, character) => (character === quoted[0] ? character : pair));
  const plain = pick.replace(QUOTED, (quoted) => {
    if (quoted.startsWith('"')) return quoted;
    const json = quoted.startsWith("'") ? JSON.stringify(unescaped(quoted)) : quoteLongNumbers(unescaped(quoted));
    return `\`${json.trim().replaceAll("`", "\\u0060")}\``;
  });
  return compile(plain);
}
