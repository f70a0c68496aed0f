import { createContext, Script } from "node:vm";
import { ToolError } from "../base/errors.ts";
import type { JsonObject, Path } from "../base/json.ts";
import { MAX_STANDARD_SCHEMA_VALUES } from "../base/limits.ts";
import { roomAfter } from "../base/pacer.ts";
import { formatCount } from "../base/wording.ts";
import { type Fault, wrongValue } from "./issues.ts";
import { type Budget, matchesPattern, patternOrError } from "./patterns/pattern.ts";
import { Place } from "./place.ts";
import { type Parsed, parseStandard, type StandardSchema } from "./standard.ts";
import { type JsonSchema, keywordsIn } from "./structure.ts";

export const LIMIT_MS = 200;
/** Up to this length, a text that matches its pattern is quick to match. */
export const SHORT_TEXT = 4096;

// Nothing is sandboxed here: a script is the one kind of synchronous work that a runtime will stop at a timeout.
const context = createContext({});
const script = new Script("work()");

/** Gives a caller's arguments to another library's schema, which knows no limit of time. `listed` is its JSON Schema. */
export function standardParser(schema: StandardSchema, listed: JsonSchema): (args: JsonObject) => Promise<Parsed> {
  const top = keywordsIn(listed).has("pattern") ? new Place(listed) : undefined;
  return async (args) => {
    if (roomAfter(args, MAX_STANDARD_SCHEMA_VALUES, 1, 0) < 0) {
      const limit = `the limit of ${formatCount(MAX_STANDARD_SCHEMA_VALUES)} values`;
      throw new ToolError("invalid_arguments", `The arguments are over ${limit}. Send less.`);
    }
    const fault = top && slowText(args, top);
    if (fault) return { faults: [fault] };
    context.work = () => parseStandard(schema, args);
    try {
      return script.runInContext(context, {
        timeout: LIMIT_MS,
      });
    } catch (error) {
      if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      // Thrown, since a repair would only be a second try.
      throw new ToolError(
        "invalid_arguments",
        `Checking the arguments took over the limit of ${LIMIT_MS} ms. Send less.`,
      );
    } finally {
      context.work = undefined;
    }
  };
}

/** Bun cannot stop a regular expression, so a text on which one could backtrack for long never gets to it. */
function slowText(args: JsonObject, top: Place): Fault | undefined {
  const budget = { patternSteps: 0 };
  const visit = (value: unknown, place: Place, path: Path): Fault | undefined => {
    if (typeof value === "string") return textFault(value, place, path, budget);
    if (typeof value !== "object" || value === null || place.isUnconstrained) return undefined;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const fault = visit((value as JsonObject)[key], place.child(key, budget), [...path, key]);
      if (fault) return fault;
    }
    return undefined;
  };
  return visit(args, top, []);
}

function textFault(text: string, { parts }: Place, path: Path, budget: Budget): Fault | undefined {
  const sources = parts.map(({ pattern }) => pattern).filter((source) => typeof source === "string");
  const slow = sources.find((source) => {
    const pattern = patternOrError(source);
    return !(pattern instanceof Error || pattern.isQuickFor(text.length));
  });
  if (slow === undefined) return undefined;
  if (text.length > SHORT_TEXT) return { path, message: `is too long to be checked against pattern "${slow}"` };
  // The listed pattern has lost its flags, and the library may trim a text or change its case first.
  const forms = [text, text.trim(), text.trim().toLowerCase(), text.trim().toUpperCase()];
  const mayFit = sources.some((source) => forms.some((form) => matchesPattern(source, form, budget) !== false));
  return mayFit ? undefined : wrongValue(path, "pattern", `must match pattern "${slow}"`, text);
}
