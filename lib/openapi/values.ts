import type { JsonObject } from "../base/json.ts";
import { asTextOrBound, isLong, type Revive } from "../base/numbers.ts";

// Specs are careless with quotes. A value means what its place says, and keeps the spelling that it was given.

const VALUE_KEYS = ["enum", "const", "default"];
const FLAGS =
  /^(required|(x-)?nullable|readOnly|writeOnly|deprecated|explode|allowReserved|uniqueItems|additionalProperties|exclusive(Min|Max)imum)$/;
const AMOUNTS = /^((exclusiveM|m)(in|ax)imum|multipleOf|(min|max)(Length|Items|Properties))$/;

/** A value such as `08` or `1.10`, which is another text once it has been read. Its schema's type decides which is meant. */
export class Spelled {
  readonly text: string;
  /** Nothing for a number that a double cannot hold. */
  readonly value: number | boolean | undefined;

  constructor(text: string, value: number | boolean | undefined) {
    this.text = text;
    this.value = value;
  }

  toString(): string {
    return this.text;
  }

  toJSON(): unknown {
    return this.value ?? this.text;
  }
}

/** A number or a boolean under `key` that would not be written back as `text`. */
export function respelled(text: string, key: string, value: number | boolean): unknown {
  const isRounded = /^0[xo]/.test(text) ? !Number.isSafeInteger(value) : isLong(text);
  if (VALUE_KEYS.includes(key)) return new Spelled(text, isRounded ? undefined : value);
  return isRounded ? asTextOrBound(text, key) : value;
}

export const reviveNumber: Revive = (text, key) => respelled(text, key, Number(text));

/** Takes the quotes off each flag and bound, as in `required: "true"` and `maximum: "100"`. */
export function unquoteKeywords(node: unknown, seen = new Set<unknown>()): void {
  if (typeof node !== "object" || node === null || seen.has(node)) return;
  seen.add(node);
  const holder = node as JsonObject;
  for (const key in holder) {
    const value = holder[key];
    if (typeof value !== "string") {
      if (key !== "enum" && key !== "const") unquoteKeywords(value, seen);
    } else if (FLAGS.test(key) && /^(true|false|yes|no)$/i.test(value)) holder[key] = /^[ty]/i.test(value);
    else if (AMOUNTS.test(key) && /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(value.trim())) holder[key] = Number(value);
  }
}
