import { isObject, type Path } from "../base/json.ts";

export interface Slot {
  kind: "slot";
  name: string;
  /** `{name?}`: emits nothing, and keeps its group only when the argument is true. */
  isSwitch: boolean;
}

export type TemplatePart = { kind: "text"; text: string } | { kind: "variable"; name: string } | Slot;

const TOKEN = /\$\{([A-Za-z_]\w*)\}|\{\{|\}\}|\{(?:(?<=\$\{)\.(?=caller\.))?([\p{L}\p{M}\p{N}_$.-]+)(\?)?\}/gu;

/**
 * Splits text into literal parts, `{slots}` and, where they are allowed, `${VARIABLES}`. `{{` is a brace, and so is
 * the `}}` that closes it. Any other brace, as in `{print $1}` or JSON, is itself. `${.caller.id}` is a `$` and the slot
 * of an argument named `caller.id`.
 */
export function parseTemplate(template: string, variables = false): TemplatePart[] {
  const parts: TemplatePart[] = [];
  let end = 0;
  let openBraces = 0;
  const addText = (text: string): void => {
    const last = parts.at(-1);
    if (last?.kind === "text") last.text += text;
    else if (text !== "") parts.push({ kind: "text", text });
  };
  for (const match of template.matchAll(TOKEN)) {
    const [token, variable, name, mark] = match;
    addText(template.slice(end, match.index));
    end = match.index + token.length;
    if (variable !== undefined && variables) parts.push({ kind: "variable", name: variable });
    else if (variable !== undefined) {
      addText("$");
      parts.push({ kind: "slot", name: variable, isSwitch: false });
    } else if (name !== undefined) parts.push({ kind: "slot", name, isSwitch: mark !== undefined });
    else if (token === "{{") {
      openBraces++;
      addText("{");
    } else if (openBraces > 0) {
      openBraces--;
      addText("}");
    } else addText(token);
  }
  addText(template.slice(end));
  return parts;
}

export function slotsIn(parts: readonly TemplatePart[]): Slot[] {
  return parts.filter((part) => part.kind === "slot");
}

/** The argument that a template is nothing but. */
export function wholeSlotOf(template: string, variables = true): string | undefined {
  const [only, ...rest] = parseTemplate(template, variables);
  return only?.kind === "slot" && !only.isSwitch && rest.length === 0 ? only.name : undefined;
}

/** Every slot in the texts of a value, with its path. */
export function slotsWithin(value: unknown, path: Path, variables: boolean): (Slot & { path: Path })[] {
  if (typeof value === "string") return slotsIn(parseTemplate(value, variables)).map((slot) => ({ ...slot, path }));
  if (Array.isArray(value)) return value.flatMap((item, index) => slotsWithin(item, [...path, index], variables));
  return isObject(value) ? Object.keys(value).flatMap((key) => slotsWithin(value[key], [...path, key], variables)) : [];
}

/** A URL template, cut where its query begins. The `?` of a switch slot is not that place. */
export function splitUrl(url: string): { address: string; query: string } {
  const [, address = "", query = ""] = /^((?:[^?#]|\?\})*)\??([^#]*)/.exec(url) ?? [];
  return { address, query };
}

/** True when the scheme, host and port are complete before the first slot. */
export function hasFixedOrigin(address: readonly TemplatePart[]): boolean {
  const firstSlot = address.findIndex((part) => part.kind === "slot");
  if (firstSlot === -1) return true;
  const before = address.slice(0, firstSlot).map((part) => (part.kind === "text" ? part.text : "\0"));
  return /^(?:[^/]*:\/\/[^/\\]+\/|\0[^/]*(?<!:)\/(?!\/))/.test(before.join(""));
}

/** How a URL in the file begins. */
export const HTTP_URL = /^(https?:\/\/[^/]|\$\{)/i;
