import type { Command } from "commander";
import { plural } from "../lib/base/wording.ts";
import { type Overrides, withOverrides } from "../lib/generate/outputs.ts";
import { type Finding, isError } from "../lib/model/findings.ts";
import { draftFindings, projectFindings } from "../lib/project/check.ts";
import { loadProject } from "../lib/project/load.ts";
import { addFormat, addTargets, type FileFlag, type Format, genCommand } from "./shared/flags/flags.ts";
import { printReport, tally } from "./shared/output/findings.ts";

interface Flags extends FileFlag, Overrides {
  strict?: boolean;
  against?: string;
  format: Format;
}

export function define(command: Command): void {
  command
    .option("--strict", "fail on warnings too")
    .option("--against <old>", "also fail on breaking changes since a file, or git:REF");
  addFormat(addTargets(command), "github");
}

export async function run(flags: Flags): Promise<number> {
  const loaded = await loadProject(flags);
  const registry = loaded.registry && withOverrides(loaded.registry, flags);
  const against =
    registry && flags.against !== undefined
      ? await (await import("./shared/output/diff-report.ts")).checkAgainst(flags.against, registry)
      : undefined;
  const changedNames = against?.diff.changes.flatMap((change) => change.tool ?? []);
  const findings = [
    ...loaded.findings.map((finding): Finding => (finding.failsCheck ? { ...finding, severity: "error" } : finding)),
    ...(against?.findings ?? []),
    ...(registry ? await projectFindings(registry, genCommand(flags), changedNames) : await draftFindings(loaded)),
  ];
  // A caution is for a reviewer to read. Nothing in the file can waive one, so it does not fail --strict.
  const hasWarnings = findings.some((finding) => finding.code !== "caution-change");
  const failsOnWarnings = flags.strict === true && hasWarnings && !findings.some(isError);
  const isOk = !findings.some(isError) && !failsOnWarnings;
  const mend = `Run: ${genCommand(flags)}`;
  const verdict = isOk
    ? `check passed: ${plural(registry?.tools.length ?? 0, "tool")}${findings.length > 0 ? `, ${plural(findings.length, "warning")}` : ""}.`
    : `check failed: ${tally(findings)}${failsOnWarnings ? ", and --strict fails on warnings" : ""}.`;
  const closing = [
    ...(against?.summary ?? []),
    verdict,
    ...(findings.some((finding) => finding.fix === mend) ? [mend] : []),
  ];
  await printReport(flags.format, { loaded, findings, isOk, closing, sharedFix: mend, data: { diff: against?.diff } });
  return isOk ? 0 : 1;
}
