import type { Path } from "../base/json.ts";
import { isBound, isLong, MAY_BE_LONG } from "../base/numbers.ts";
import type { ToolDef } from "../model/definition.ts";
import { asInCheck, errorAt, type Finding, onlyForCheck } from "../model/findings.ts";
import { runnerOf, WAYS } from "../runners/table.ts";
import { forEachLeaf } from "./leaves.ts";

export const LONG_NUMBER = "long-number";
const LONG_IN_OTHER_BASE = /0[xob][\da-f_]{14}/i;
const TOKEN = /"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[\w.+-][\w.:+-]*/gs;
const NUMBER = /^([+-]?\d+(\.\d+)?(e[+-]?\d+)?|0[xob][\da-f]+)$/i;
/** Values under these keys reach a call. */
const SENT = ["http", "query", "default", "enum", "const", "arguments"];

/** The numbers of a TOML or JSON text that a double cannot hold, by the double that each is read as. */
function longNumbersIn(source: string): Map<number, string> {
  if (!MAY_BE_LONG.test(source) && !LONG_IN_OTHER_BASE.test(source)) return new Map();
  const numbers = (source.match(TOKEN) ?? [])
    .map((token) => token.replaceAll("_", ""))
    .filter((token) => NUMBER.test(token))
    .map((token) => (/^0[xob]/.test(token) ? String(BigInt(token)) : token));
  return new Map(numbers.filter(isLong).map((text) => [Number(text), text]));
}

/**
 * Each number that parsing `source` has rounded, but for a schema's bounds, where the nearest number serves. The file
 * still opens. A tool that would use the rounded number does not run: see `roundedNumberFinder`.
 */
export function longNumberFindings(source: string, parsed: unknown, at: Path = []): Finding[] {
  const long = longNumbersIn(source);
  const findings: Finding[] = [];
  if (long.size === 0) return findings;
  forEachLeaf(parsed, at, (value, path) => {
    const text = typeof value === "number" ? long.get(value) : undefined;
    if (text === undefined || isSchemaBound(path)) return;
    const message = `${text} has more digits than a number can hold here, and would become ${value}.`;
    const fix = `Write it as a string, "${text}", and make its type in a schema "string".`;
    findings.push(onlyForCheck(errorAt(path, LONG_NUMBER, message, fix)));
  });
  return findings;
}

/** For a command whose output would hold the rounded number. */
export function refusingLongNumbers(findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => (finding.code === LONG_NUMBER ? asInCheck(finding) : finding));
}

function isSent(path: Path): boolean {
  return path.some((key, index) => SENT.includes(String(key)) && path[index - 1] !== "properties");
}

function isSchemaBound(path: Path): boolean {
  return isBound(path.at(-1)) && !isSent(path) && path.some((key) => /schemas?$|^fields$/i.test(String(key)));
}

/**
 * Gives a number, as it was written, that a call of the tool would get rounded. It goes by the value, which may have come
 * from a shared schema, an API's table or an included file.
 */
export function roundedNumberFinder(findings: readonly Finding[]): (tool: ToolDef) => string | undefined {
  const long = new Map<unknown, string>();
  let seen = 0;
  const find = (value: unknown, path: Path): string | undefined => {
    if (typeof value !== "object" || value === null) return isSent(path) ? long.get(value) : undefined;
    return Object.entries(value)
      .map(([key, item]) => find(item, [...path, key]))
      .find(Boolean);
  };
  return (tool) => {
    // A schema in a string of JSON is read only with its tool.
    for (const { code, message } of findings.slice(seen))
      if (code === LONG_NUMBER) long.set(Number.parseFloat(message), message.slice(0, message.indexOf(" ")));
    seen = findings.length;
    // A source applies its own defaults.
    if (long.size === 0 || runnerOf(tool)?.isRemote) return undefined;
    return ["input_schema" as const, ...WAYS].map((key) => find(tool[key], [key])).find(Boolean);
  };
}
