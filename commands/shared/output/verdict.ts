import { plural } from "../../../lib/base/wording.ts";
import { type Finding, isError } from "../../../lib/model/findings.ts";
import { tally } from "./findings.ts";

/** Nothing in the file can mend or waive these, so they do not fail --strict. */
const ONLY_TO_READ = ["caution-change", "inexact-mirror"];

/** Whether a check passes, and the line that says so. `checked` counts what it looked at. */
export function verdictOf(
  findings: readonly Finding[],
  isStrict: boolean | undefined,
  checked: string,
): { isOk: boolean; verdict: string } {
  const hasWarnings = findings.some((finding) => !ONLY_TO_READ.includes(finding.code));
  const failsOnWarnings = isStrict === true && hasWarnings && !findings.some(isError);
  const isOk = !findings.some(isError) && !failsOnWarnings;
  const verdict = isOk
    ? `check passed: ${checked}${findings.length > 0 ? `, ${plural(findings.length, "warning")}` : ""}.`
    : `check failed: ${tally(findings)}${failsOnWarnings ? ", and --strict fails on warnings" : ""}.`;
  return { isOk, verdict };
}
