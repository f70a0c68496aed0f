import type { ToolError } from "../base/errors.ts";
import { getOwn, type JsonObject } from "../base/json.ts";
import { stringifyExactly } from "../base/numbers.ts";
import { parseTemplate, slotsIn, type TemplatePart } from "../model/slots.ts";
import { schemaError } from "../toolset/errors.ts";

export type ReadVariable = (name: string) => string;

/** An argument that is valid for its schema, but cannot stand in its slot. */
export function refusal(name: string, message: string): ToolError {
  return schemaError("invalid_arguments", "An argument was refused", [{ path: [name], message }]);
}

/** `null` counts as absent: neither a command line nor a URL can say it. */
export function argumentOf(args: JsonObject, name: string): unknown {
  return getOwn(args, name) ?? undefined;
}

/** A value as the text that fills a slot. */
export function textOfArgument(name: string, value: unknown): string {
  const text = typeof value === "string" ? value : stringifyExactly(value);
  if (!text.isWellFormed()) throw refusal(name, "holds half of a surrogate pair, which has no UTF-8 form");
  return text;
}

/**
 * The arguments to fill `parts` with: none when one is absent or a switch is off, else one set, or a set for each item
 * of an array.
 */
export function bindings(parts: readonly TemplatePart[], args: JsonObject): JsonObject[] {
  const slots = slotsIn(parts);
  const isLeftOut = slots.some(({ name, isSwitch }) =>
    isSwitch ? argumentOf(args, name) !== true : argumentOf(args, name) === undefined,
  );
  if (isLeftOut) return [];
  const [name, other] = new Set(slots.map((slot) => slot.name).filter((each) => Array.isArray(args[each])));
  if (name === undefined) return [args];
  if (other !== undefined) throw refusal(other, `is an array, like ${name} beside it; only one of the two can be`);
  return (args[name] as unknown[]).filter((item) => item !== null).map((item) => ({ ...args, [name]: item }));
}

export interface Filling {
  readVariable?: ReadVariable;
  /** Gives an array as its items with commas between, each encoded, in place of its JSON text. */
  joinsArrays?: boolean;
  /** Checks a slot's text, and encodes it for its place. `before` is the text so far. */
  encode?(text: string, name: string, before: string): string;
}

/** Fills a template in one pass, so an argument's text is never read as a slot or a variable. */
export function fill(
  parts: readonly TemplatePart[],
  args: JsonObject,
  { readVariable, joinsArrays, encode }: Filling,
): string {
  let filled = "";
  for (const part of parts) {
    if (part.kind === "text") filled += part.text;
    else if (part.kind === "variable") filled += readVariable?.(part.name) ?? "";
    else if (!part.isSwitch) {
      const value = getOwn(args, part.name);
      const items = joinsArrays && Array.isArray(value) ? value.filter((item) => item !== null) : [value];
      const texts = items.map((item) => textOfArgument(part.name, item));
      filled += texts.map((text) => (encode ? encode(text, part.name, filled) : text)).join(",");
    }
  }
  return filled;
}

/** For places that hold one value, where an array is not repeated. `undefined` when the entry is left out. */
export function fillOnce(template: string, args: JsonObject, filling: Filling): string | undefined {
  const parts = parseTemplate(template, filling.readVariable !== undefined);
  const isPresent = slotsIn(parts).every((slot) => bindings([slot], args).length > 0 || Array.isArray(args[slot.name]));
  return isPresent ? fill(parts, args, filling) : undefined;
}

export function fillTable(
  table: Record<string, string> | undefined,
  args: JsonObject,
  filling: Filling,
): Record<string, string> {
  const entries = Object.entries(table ?? {}).map(([key, template]) => [key, fillOnce(template, args, filling)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
