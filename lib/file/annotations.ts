import { getOwn, type Path } from "../base/json.ts";
import { lineAbout, quote } from "../base/wording.ts";
import type { Annotations } from "../model/definition.ts";
import { errorAt } from "../model/findings.ts";
import type { LoadContext } from "./context.ts";
import type { AnnotationSet } from "./tables.ts";

const READS: Annotations = { read_only: true, destructive: false };
const WRITES: Annotations = { read_only: false, destructive: false };
const DESTROYS: Annotations = { read_only: false, destructive: true };

const BUILT_IN: Record<string, AnnotationSet> = {
  ro: READS,
  ro_p: READS,
  ro_a: READS,
  ro_w: READS,
  mutating: WRITES,
  mut_p: WRITES,
  mut_w: WRITES,
  mut_coord: WRITES,
  destructive: DESTROYS,
  dest_a: DESTROYS,
};

const TIER_OF_SUFFIX: Record<string, string> = { _p: "primitive", _a: "analysis", _w: "workflow" };

export function resolveAnnotations(
  value: Annotations | string | undefined,
  path: Path,
  { tables, findings }: LoadContext,
): { hints?: Annotations; set?: string; tier?: string } {
  if (typeof value !== "string") return { hints: value };
  const set = getOwn(tables.annotations, value) ?? getOwn(BUILT_IN, value);
  if (set) {
    const { tier = getOwn(TIER_OF_SUFFIX, value.slice(-2)), ...hints } = set;
    return { hints, set: value, tier };
  }
  // No built-in name is guessed: "rw" is one letter from "ro", and means the opposite.
  const own = Object.keys(tables.annotations ?? {});
  const fix = [
    'Use "ro" if the tool only reads, "mutating" if it adds, or "destructive" if it deletes or overwrites.',
    ...lineAbout(own, (names) => `The file also defines ${names}.`),
  ].join(" ");
  findings.push(errorAt(path, "unknown-annotations", `There is no annotation set named ${quote(value)}.`, fix));
  return {};
}
