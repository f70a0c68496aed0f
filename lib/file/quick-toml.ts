import type { JsonObject } from "../base/json.ts";

/** Well within the limit on nesting, which is for the full parser to report. */
const USUAL_DEPTH = 32;

let quickParse: ((text: string) => JsonObject) | undefined;

/** The command line hands in its runtime's native parser, which takes 17% off the CPU time to list 100 tools. */
export function setQuickTomlParser(parse: (text: string) => JsonObject): void {
  quickParse = parse;
}

/** Gives nothing for a file with a fault, a date or another value that JSON lacks: smol-toml decides and explains those. */
export function parseUsualToml(text: string): JsonObject | undefined {
  // The parsers differ on a lone surrogate, and on CRLF within a string. Files come here without either.
  if (!quickParse || !text.isWellFormed() || text.includes("\r")) return undefined;
  try {
    const document = quickParse(text);
    return isJson(document, USUAL_DEPTH) ? document : undefined;
  } catch {
    return undefined;
  }
}

function isJson(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return typeof value !== "number" || Number.isFinite(value);
  if (room === 0 || !(Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)) return false;
  for (const item of Object.values(value)) if (typeof item !== "string" && !isJson(item, room - 1)) return false;
  return true;
}
