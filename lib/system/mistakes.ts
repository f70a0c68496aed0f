import { networkFailure } from "./network.ts";

/** The `_meta` key of an error result that names the mistake behind it, which a client could not tell from its text. */
export const MISTAKE_MARK = "tools-toml/mistake";

/** What the language throws at a mistake in the code. */
const MISTAKES = ["TypeError", "RangeError", "ReferenceError", "SyntaxError", "URIError", "EvalError"];

/** The error's name, if it is one of those. `fetch` also reports a network failure as a TypeError. */
export function mistakeIn(error: unknown): string | undefined {
  return error instanceof Error && MISTAKES.includes(error.name) && !networkFailure(error) ? error.name : undefined;
}
