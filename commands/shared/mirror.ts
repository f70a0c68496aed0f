import { InputError } from "../../lib/base/errors.ts";
import { listSome, plural } from "../../lib/base/wording.ts";
import { countEntries } from "../../lib/contract/prompts-and-resources.ts";
import { type MirrorRequest, mirrorOf, setUpMirror } from "../../lib/edit/mirror/set-up.ts";
import { UNSTABLE_FIX } from "../../lib/edit/mirror/starts.ts";
import { readCurrent } from "../../lib/edit/rewrite.ts";
import { printKey } from "../../lib/file/print-toml.ts";
import type { Registry } from "../../lib/file/registry.ts";
import { describeChange } from "../../lib/generate/drift.ts";
import type { Overrides } from "../../lib/generate/outputs.ts";
import { editOf, planChanges } from "../../lib/generate/plan.ts";
import { type Finding, isError } from "../../lib/model/findings.ts";
import type { Origin } from "../../lib/origins/origin.ts";
import { checkSourcesLive } from "../../lib/project/check-live.ts";
import { editFiles } from "../../lib/system/edit-files.ts";
import { displayPath } from "../../lib/system/files.ts";
import { variablesIn } from "../../lib/system/variables.ts";
import { commandFor, type FileFlag, genCommand } from "./flags/flags.ts";
import { print, printable } from "./output/output.ts";
import { onSignals } from "./running/lifetime.ts";

// What import and check do with mirrors and live sources. It is loaded only for those.

export async function importMirror(
  file: string,
  origin: Origin | undefined,
  flags: FileFlag & MirrorRequest,
): Promise<number> {
  const source = origin?.source;
  if (!origin || !source)
    throw new InputError(
      "--mirror needs a live server: a URL, or a command after --. Try: toolkit import --mirror -- ./server",
    );
  const known = mirrorOf((await readCurrent(file)).registry, source, flags);
  if (known !== undefined) {
    const had = `${displayPath(file)} already mirrors this server as [${printKey(["sources", known])}], and was left as it is.`;
    await print(printable(`${had}\nTo follow its changes, run: ${commandFor("import --update", flags)}`));
    return 0;
  }
  const { name, after, notes, faults, unstable } = await setUpMirror(file, { ...origin, source }, flags);
  const table = `[${printKey(["sources", name])}]`;
  const variables = [...new Set(variablesIn(source))];
  const report = [
    `Mirrored ${countEntries(after.tools.length, after.promptsAndResources ?? [])} into ${displayPath(file)}, as ${table}.`,
    ...notes,
    ...(faults.length > 0 ? [`The list has ${plural(faults.length, "fault")}, which toolkit check shows.`] : []),
    ...(await keepDocsTrue(file, flags)),
    ...(unstable.length > 0
      ? [
          "",
          "The list differs between two starts, so check --live fails until it holds still:",
          ...unstable.slice(0, 10).map((each) => `  ${each}`),
          `${UNSTABLE_FIX} Then run ${commandFor("import --update", flags)}.`,
        ]
      : []),
    "",
    `When the server's code changes, run: ${commandFor("import --update", flags)}`,
    `In CI, ${variables.length > 0 ? `set ${listSome(variables, 30)}, and ` : ""}run:`,
    `  ${commandFor("check --live", flags)}`,
    `  ${commandFor("diff git:origin/main", flags)}`,
  ];
  await print(report.map(printable).join("\n"));
  return 0;
}

/** A mirror's project often generates nothing, and should not need `gen` for its docs alone. Returns the lines to report. */
export async function keepDocsTrue(file: string, flags: FileFlag): Promise<string[]> {
  const { docs, isDone } = await editFiles(async () => {
    const { changes, findings } = await planChanges((await readCurrent(file)).registry);
    const docs = findings.some(isError) ? [] : changes.filter(({ kind }) => kind === "doc");
    return { edits: docs.map(editOf), docs, isDone: docs.length === changes.length };
  });
  return [...docs.map((change) => describeChange(change, true)), ...(isDone ? [] : [`Next: run ${genCommand(flags)}`])];
}

/** What `check --live` adds. `mend` is the line that brings the project up to date, where a source has changed. */
export async function checkLive(
  registry: Registry,
  flags: FileFlag & Overrides,
): Promise<{ findings: Finding[]; summary: string[]; mend?: string }> {
  onSignals();
  const { findings, current, drifted } = await checkSourcesLive(registry.file);
  const summary = [
    ...(current.length > 0 ? [printable(`Started, and up to date: ${listSome(current)}.`)] : []),
    ...(Object.keys(registry.sources).length === 0 ? ["The file has no [sources], so --live started nothing."] : []),
  ];
  if (drifted.length === 0) return { findings, summary };
  const { fileCount, docs } = await planChanges(registry);
  const needsGen = fileCount > docs.length || flags.doc || drifted.some((name) => !registry.sources[name]?.mirror);
  const mend = `Run: ${commandFor("import --update", flags)}${needsGen ? ` && ${genCommand(flags)}` : ""}`;
  return { findings: findings.map((finding) => ({ ...finding, fix: finding.fix ?? mend })), summary, mend };
}
