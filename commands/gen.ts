import { type Command, Option } from "commander";
import { plural } from "../lib/base/wording.ts";
import { describeChange, describeKept, driftFindings, shortDiff } from "../lib/generate/drift.ts";
import { indent } from "../lib/generate/generated-file.ts";
import type { Overrides } from "../lib/generate/outputs.ts";
import { type Change, isDrift } from "../lib/generate/plan.ts";
import { isError } from "../lib/model/findings.ts";
import { generate } from "../lib/project/generate.ts";
import { displayPath } from "../lib/system/files.ts";
import { addFormat, addTargets, type FileFlag, type Format, genCommand } from "./shared/flags/flags.ts";
import { printReport, tally } from "./shared/output/findings.ts";
import { printable } from "./shared/output/output.ts";

interface Flags extends FileFlag, Overrides {
  write?: boolean;
  check?: boolean;
  format: Format;
}

export function define(command: Command): void {
  command
    .option("--write", "write the changes; without it, only show them")
    .addOption(new Option("--check", "exit 1 on drift").conflicts("write"));
  addFormat(addTargets(command));
}

export async function run(flags: Flags): Promise<number> {
  const { loaded, plan, findings } = await generate(flags);
  if (!plan || findings.some(isError)) {
    await printReport(flags.format, {
      loaded,
      findings,
      isOk: false,
      closing: [`${tally(findings)}. No file was changed.`],
    });
    return 1;
  }

  const { kept, fileCount, removed } = plan;
  // A block that was filled has moved the lines below it.
  const haveMoved = plan.changes.some(({ kind, path }) => kind === "doc" && findings.some(({ file }) => file === path));
  const placed = flags.write && haveMoved ? (await generate({ ...flags, write: false, removed })).findings : findings;
  const changes = flags.check ? plan.changes.filter(isDrift) : plan.changes;
  const mend = `Run: ${genCommand(flags)}`;
  const drift = flags.check ? driftFindings(plan, genCommand(flags)) : [];
  const hasDrift = drift.some(isError);
  const lines = flags.check
    ? []
    : changes.map((change) => describeChange(change, flags.write === true) + (flags.write ? "" : preview(change)));
  const closing =
    changes.length === 0
      ? [`${plural(fileCount, "file is", "files are")} up to date.`]
      : [...lines, ...(flags.write ? [] : [mend])];
  await printReport(flags.format, {
    loaded,
    findings: [...placed, ...drift],
    isOk: !hasDrift,
    closing: [...(flags.check ? [] : kept.map(describeKept)), ...closing],
    sharedFix: mend,
    data: {
      written: flags.write === true,
      changes: changes.map(({ kind, path }) => ({ kind, file: displayPath(path) })),
      ...(kept.length > 0 && { kept: kept.map(({ path }) => displayPath(path)) }),
    },
  });
  return hasDrift ? 1 : 0;
}

function preview({ kind, before, after }: Change): string {
  return kind === "changed" || kind === "doc" ? `\n${indent(printable(shortDiff(before, after).text), "    ")}` : "";
}
