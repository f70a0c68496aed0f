import { parseEnv } from "node:util";
import { InputError } from "../base/errors.ts";
import { displayPath, plainText, readText } from "./files.ts";

const NOTHING = /[ \t]*(?:#.*)?(?:\n|$)/y;
const NAME = /[ \t]*(?:export )?([\w.-]+)[ \t]*=[ \t]*/y;
const QUOTED = /"[^"]*"|'[^']*'|`[^`]*`/y;
const BARE = /[^\n#]*/y;

/** Reads the format of Node's `--env-file`. */
export function readEnvFile(file: string): Record<string, string | undefined> {
  const entries = entriesOf(plainText(readText(file)), displayPath(file));
  return Object.assign({}, ...entries.map((entry) => parseEnv(entry)));
}

/** Node would skip these lines, join them or cut them short. No message quotes a value, which may be a secret. */
function entriesOf(text: string, file: string): string[] {
  const entries: string[] = [];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    at += match?.[0].length ?? 0;
    return match;
  };
  while (at < text.length) {
    const start = at;
    const refusal = (problem: string): InputError =>
      new InputError(`${file}:${text.slice(0, start).split("\n").length}: ${problem}`);
    if (take(NOTHING)) continue;
    const name = take(NAME)?.[1];
    if (name === undefined) throw refusal("This line is not NAME=value, or a comment that starts with #.");
    const isQuoted = /["'`]/.test(text.charAt(at));
    const value = take(isQuoted ? QUOTED : BARE)?.[0];
    if (!isQuoted && text[at] === "#" && /\S/.test(text.charAt(at - 1)))
      throw refusal(`The value of ${name} would end at its #. Put it in quotes, or put a space before the comment.`);
    if (value === undefined || !take(NOTHING))
      throw refusal(
        `The quotes of ${name} do not close at the end of its value. Use a kind that the value does not hold.`,
      );
    entries.push(`${name}=${value}\n`);
  }
  return entries;
}
