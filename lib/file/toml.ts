import { parse, TomlError } from "smol-toml";
import type { JsonObject } from "../base/json.ts";
import { errorAt, type Finding } from "../model/findings.ts";
import { MAX_DEPTH } from "../schema/bounds.ts";
import { longNumberFindings } from "./long-numbers.ts";
import { parseUsualToml } from "./quick-toml.ts";

export const TOO_DEEP = `Values are nested deeper than the limit of ${MAX_DEPTH} levels.`;
const BARE_DATE = "This is a bare TOML date, and JSON has no dates.";
export const BACKSLASH_FIX =
  "A backslash in \"double quotes\" starts an escape. Write a Windows path with forward slashes, or in 'single quotes'.";

/** The file as plain JSON data, or `undefined` when it is not TOML. */
export function parseToml(text: string, findings: Finding[]): JsonObject | undefined {
  const document = parseUsualToml(text) ?? parseAnyToml(text, findings);
  if (document) findings.push(...longNumberFindings(text, document));
  return document;
}

export function parseAnyToml(text: string, findings: Finding[]): JsonObject | undefined {
  try {
    return toJson(parse(text, { integersAsBigInt: "asNeeded", maxDepth: MAX_DEPTH + 1 }), [], findings) as JsonObject;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    findings.push(syntaxFinding(error, text));
    return undefined;
  }
}

function syntaxFinding({ message, line, column }: TomlError, text: string): Finding {
  const source = text.split(/\r?\n/, line).at(-1) ?? "";
  const position = { line, column };
  const cause = (message.split("\n")[0] ?? "").replace("Invalid TOML document: ", "");
  if (cause.includes("nested")) return { code: "limit", severity: "error", message: TOO_DEEP, position };
  const unseen = unseenCause(source, column);
  if (unseen) {
    const { what, fix, index } = unseen;
    const message = `This is not valid TOML: the line holds ${what}.`;
    return { code: "toml-syntax", severity: "error", message, fix, position: { line, column: index + 1 } };
  }
  const hints: [boolean, string][] = [
    [cause.includes("escape"), BACKSLASH_FIX],
    [/[=[,]\s*[“”‘’„]/.test(source), "Use straight quotes, not typographic ones."],
    [/=\s*null\b/.test(source), "TOML has no null. Leave the key out, or write the whole schema as a string of JSON."],
    [/^(<{7}|={7}|>{7})/.test(source), "Resolve the merge conflict."],
    [cause.includes("redefine"), "Give each key once, and begin each tool with [[tool]]."],
  ];
  const fix = hints.find(([applies]) => applies)?.[1] ?? "Correct the TOML at this place; toml.io has the syntax.";
  return { code: "toml-syntax", severity: "error", message: `This is not valid TOML: ${cause}.`, fix, position };
}

const UNSEEN = /(?![ \t])[\p{Cc}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"?|'[^']*'?|#.*/gs;
const UNSEEN_NAMES: Record<string, string> = {
  "\0": "a NUL byte",
  "\r": "a lone carriage return",
  "\u00A0": "a no-break space",
  "\u00AD": "a soft hyphen",
  "\u200B": "a zero-width space",
  "\u202F": "a narrow no-break space",
  "\u3000": "an ideographic space",
  "\uFEFF": "a byte order mark",
};
const UNSEEN_FIXES: Record<string, string> = {
  "\0": "UTF-16 text has these. Save the file as UTF-8.",
  "\r": "End lines with LF or CRLF, not with a lone CR.",
};

/** A character that an editor does not show, where TOML forbids it. Strings and comments may hold all but ASCII's. */
function unseenCause(source: string, column: number): { what: string; fix: string; index: number } | undefined {
  const syntax = source.replace(STRING_OR_COMMENT, (text) =>
    text.replace(/\P{ASCII}/gu, (found) => "x".repeat(found.length)),
  );
  const places = [...syntax.matchAll(UNSEEN)];
  const place = places.find(({ index }) => index >= column - 1) ?? places[0];
  if (!place) return undefined;
  const { 0: character, index } = place;
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return {
    what: `${UNSEEN_NAMES[character] ?? "an invisible character"} (U+${code})`,
    fix: UNSEEN_FIXES[character] ?? "Delete it, or type a plain space in its place.",
    index,
  };
}

/** `path` is a stack that the walk changes as it goes. */
function toJson(value: unknown, path: (string | number)[], findings: Finding[]): unknown {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "number" && !Number.isFinite(value)) {
    findings.push(
      errorAt([...path], "not-json", "JSON has no inf or nan.", "Write a finite number, or leave the bound out."),
    );
    return 0;
  }
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Date) {
    const fix = `Put it in quotes: "${value.toISOString()}".`;
    findings.push(errorAt([...path], "not-json", BARE_DATE, fix));
    return value.toISOString();
  }
  if (path.length > MAX_DEPTH) {
    findings.push(errorAt([...path], "limit", TOO_DEEP, "Move the inner part into $defs, and point to it with $ref."));
    return {};
  }
  const child = (item: unknown, key: string | number): unknown => {
    path.push(key);
    const converted = toJson(item, path, findings);
    path.pop();
    return converted;
  };
  if (Array.isArray(value)) return value.map(child);
  // The parser's tables have no prototype, which ajv's comparisons need. Spreading keeps a `__proto__` key.
  const table: JsonObject = { ...value };
  for (const key in table) if (typeof table[key] !== "string") table[key] = child(table[key], key);
  return table;
}

export function isDateFinding({ message }: Finding): boolean {
  return message === BARE_DATE;
}
