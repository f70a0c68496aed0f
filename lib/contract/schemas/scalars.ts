import { quote } from "../../base/wording.ts";
import { type Bound, type Branch, isInside } from "../../schema/branch.ts";
import { matchesPattern } from "../../schema/patterns/pattern.ts";

/** A constraint of the outer schema that the inner one does not promise. */
export interface Gap {
  aspect: string;
  inner: string;
  outer: string;
  /** False when the inner schema may promise it in a way that we cannot see. */
  isCertain: boolean;
  /** What `inner` and `outer` may have cut short. */
  whole?: unknown;
}

const NONE = "none";
const SAMPLE_TEXTS = ["", " ", "a", "Z", "0", "é", "a-b_c.d/e"];

/** Compares a pair of size bounds, such as `minLength` and `maxLength`. */
export function sizeGaps(noun: string, inner: [number, number], outer: [number, number], isCertain = true): Gap[] {
  const show = (limit: number): string => (Number.isFinite(limit) ? String(limit) : NONE);
  return [
    ...(inner[0] < outer[0]
      ? [{ aspect: `min${noun}`, inner: inner[0] ? show(inner[0]) : NONE, outer: show(outer[0]), isCertain }]
      : []),
    ...(inner[1] > outer[1] ? [{ aspect: `max${noun}`, inner: show(inner[1]), outer: show(outer[1]), isCertain }] : []),
  ];
}

export function numberGaps(inner: Branch, outer: Branch): Gap[] {
  const gaps = formatGaps(inner, outer, false);
  const steps = inner.all<number>("multipleOf");
  if (outer.isInteger && !inner.isInteger)
    gaps.push({ aspect: "type", inner: "number", outer: "integer", isCertain: true });
  for (const side of [1, -1] as const) {
    const [own, limit] = [inner.bound(side), outer.bound(side, inner.isInteger)];
    if (isInside(own.value, limit, side) || (own.value === limit.value && own.isExclusive)) continue;
    const show = ({ value, isExclusive }: Bound): string =>
      Number.isFinite(value) ? `${value}${isExclusive ? " (exclusive)" : ""}` : NONE;
    gaps.push({
      aspect: side === 1 ? "minimum" : "maximum",
      inner: show(own),
      outer: show(limit),
      isCertain: steps.length === 0,
    });
  }
  for (const step of outer.all<number>("multipleOf")) {
    const isWhole = Number.isInteger(step);
    if (steps.some((own) => own === step || (isWhole && own % step === 0)) || (step === 1 && inner.isInteger)) continue;
    const isCertain =
      steps.length < 2 && ((isWhole && steps.every(Number.isInteger)) || (!inner.isInteger && steps.length === 0));
    gaps.push({ aspect: "multipleOf", inner: steps.join(" and ") || NONE, outer: String(step), isCertain });
  }
  return gaps;
}

export function stringGaps(inner: Branch, outer: Branch): Gap[] {
  const patterns = inner.all<string>("pattern");
  const isFree = patterns.length === 0 && inner.formats.length === 0;
  const lengths = (branch: Branch): [number, number] => [branch.least("minLength"), branch.most("maxLength")];
  const rejectsSome = (pattern: string): boolean =>
    SAMPLE_TEXTS.some((text) => inner.accepts(text) && matchesPattern(pattern, text) === false);
  const newPatterns = outer.all<string>("pattern").filter((pattern) => !patterns.includes(pattern));
  return [
    ...sizeGaps("Length", lengths(inner), lengths(outer), isFree),
    ...formatGaps(inner, outer, isFree),
    ...newPatterns.map((pattern) => ({
      aspect: "pattern",
      inner: patterns.map((own) => quote(own)).join(" and ") || NONE,
      outer: quote(pattern),
      whole: [patterns, pattern],
      isCertain: isFree && rejectsSome(pattern),
    })),
  ];
}

function formatGaps(inner: Branch, outer: Branch, isCertain: boolean): Gap[] {
  const own = inner.formats;
  return outer.formats
    .filter((format) => !own.includes(format))
    .map((format) => ({ aspect: "format", inner: own.join(" and ") || NONE, outer: format, isCertain }));
}
