import { type JsonObject, type Path, valueAt } from "../base/json.ts";
import { isBound, isLong, MAY_BE_LONG } from "../base/numbers.ts";
import { errorAt, type Finding, warningAt } from "../model/findings.ts";

const LONG_IN_OTHER_BASE = /0[xob][\da-f_]{14}/i;
const TOML_TOKEN = /"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[\w.:+-]+/gs;
const TOML_NUMBER = /^([+-]?\d+(\.\d+)?(e[+-]?\d+)?|0[xob][\da-f]+)$/i;
/** Values under these keys reach a call. */
const SENT = ["http", "query", "default", "enum", "const", "arguments"];

/** The numbers of a TOML text that a double cannot hold, by the double that each is read as. */
function longNumbersIn(toml: string): Map<number, string> {
  if (!MAY_BE_LONG.test(toml) && !LONG_IN_OTHER_BASE.test(toml)) return new Map();
  const numbers = (toml.match(TOML_TOKEN) ?? [])
    .map((token) => token.replaceAll("_", ""))
    .filter((token) => TOML_NUMBER.test(token))
    .map((token) => (/^0[xob]/.test(token) ? String(BigInt(token)) : token));
  return new Map(numbers.filter(isLong).map((text) => [Number(text), text]));
}

/** Reports each number that parsing has rounded, but for a schema's bounds, where the nearest number serves. */
export function checkLongNumbers(toml: string, document: JsonObject, findings: Finding[]): void {
  const long = longNumbersIn(toml);
  if (long.size === 0) return;
  const visit = (value: unknown, path: Path): void => {
    if (typeof value === "object" && value !== null)
      for (const [key, item] of Object.entries(value)) visit(item, [...path, Array.isArray(value) ? Number(key) : key]);
    const text = typeof value === "number" ? long.get(value) : undefined;
    if (text !== undefined) findings.push(...roundingOf(text, path, document));
  };
  visit(document, []);
}

/** A file opens as long as no call would get the rounded number. A source applies its own defaults. */
export function roundingOf(text: string, path: Path, document: unknown): Finding[] {
  const isSent = path.some((key, index) => SENT.includes(String(key)) && path[index - 1] !== "properties");
  if (!isSent && isBound(path.at(-1))) return [];
  const message = `${text} has more digits than a number can hold here, and would become ${Number(text)}.`;
  const fix = `Write it as a string, "${text}", and make its type in a schema "string".`;
  const isOfSource = valueAt(document, [...path.slice(0, 2), "source"]) !== undefined;
  return [
    isSent && !isOfSource
      ? errorAt(path, "long-number", message, fix)
      : { ...warningAt(path, "long-number", message, fix), failsCheck: true },
  ];
}
