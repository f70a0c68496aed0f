import { isObject } from "../../base/json.ts";

/** Values that are a step simpler than this one, the boldest steps first. Following them always comes to an end. */
export function* simplerThan(value: unknown): Generator<unknown> {
  if (value === true) yield false;
  else if (typeof value === "number") yield* smallerNumbers(value);
  else if (typeof value === "string") {
    const characters = [...value];
    for (const fewer of withoutRuns(characters)) yield fewer.join("");
    if (/[^a]/.test(value)) yield "a".repeat(characters.length);
  } else if (Array.isArray(value)) {
    yield* withoutRuns(value);
    for (const [index, item] of value.entries())
      for (const simpler of simplerThan(item)) yield value.with(index, simpler);
  } else if (isObject(value)) {
    const entries = Object.entries(value);
    for (const fewer of withoutRuns(entries)) yield Object.fromEntries(fewer);
    for (const [key, item] of entries) for (const simpler of simplerThan(item)) yield { ...value, [key]: simpler };
  }
}

/** How many places a run of one length is cut from. A long text that must stay long would otherwise take all the calls. */
const MOST_CUTS = 16;

function* withoutRuns<T>(items: readonly T[]): Generator<T[]> {
  for (let length = items.length; length >= 1; length = length > 1 ? Math.ceil(length / 2) : 0)
    for (let from = 0; from < Math.min(items.length, length * MOST_CUTS); from += length)
      yield items.toSpliced(from, length);
}

function* smallerNumbers(value: number): Generator<number> {
  if (value === 0) return;
  yield 0;
  const [sign, size] = [Math.sign(value), Math.abs(value)];
  for (let round = 1; round < size; round *= 10) yield sign * round;
  if (sign < 0) yield size;
  if (!Number.isInteger(value)) yield* [Math.trunc(value) + 0, ...(size > 0.5 ? [sign / 2] : [])];
  else for (let step = Math.trunc(size / 2); step >= 1; step = Math.trunc(step / 2)) yield sign * (size - step);
}
