import { sha256 } from "../base/hash.ts";
import { groupBy } from "../base/json.ts";
import { TOOL_NAME } from "../model/declaration.ts";

/** Leaves room for a prefix and a hash within a name's 128 characters. */
const LONGEST_STEM = 64;

/**
 * A valid name for each listed one: itself where it is valid, `Pump_Status` for `Pump Status`. Where that says nothing or
 * is taken, a hash of the listed name is added, so that a name does not depend on the order of the list.
 */
export function validNames(listed: readonly string[]): Map<string, string> {
  const byStem = groupBy(listed, stemOf);
  return new Map(
    [...byStem].flatMap(([stem, names]) =>
      names.map((name): [string, string] => {
        if (TOOL_NAME.test(name) || (stem !== "" && names.length === 1)) return [name, stem];
        return [name, `${stem || "tool"}_${sha256(name).slice(0, 6)}`];
      }),
    ),
  );
}

function stemOf(name: string): string {
  if (TOOL_NAME.test(name)) return name;
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[\w-]+/g);
  return words?.join("_").slice(0, LONGEST_STEM) ?? "";
}
