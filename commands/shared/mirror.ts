import picocolors from "picocolors";
import { InputError } from "../../lib/base/errors.ts";
import { getOwn, isSameJson } from "../../lib/base/json.ts";
import { listSome, plural, quote } from "../../lib/base/wording.ts";
import { membersOf } from "../../lib/contract/contract.ts";
import { countEntries } from "../../lib/contract/prompts-and-resources.ts";
import { type MirrorRequest, mirrorOf, setUpMirror } from "../../lib/edit/mirror/set-up.ts";
import { UNSTABLE_FIX } from "../../lib/edit/mirror/starts.ts";
import { sourceBody } from "../../lib/edit/named-tables.ts";
import { readCurrent } from "../../lib/edit/rewrite.ts";
import { printKey } from "../../lib/file/print-toml.ts";
import type { Registry } from "../../lib/file/registry.ts";
import { describeChange } from "../../lib/generate/drift.ts";
import type { Overrides } from "../../lib/generate/outputs.ts";
import { editOf, planChanges } from "../../lib/generate/plan.ts";
import { lint } from "../../lib/lint/lint.ts";
import type { SourceDef } from "../../lib/model/definition.ts";
import { type Finding, isError } from "../../lib/model/findings.ts";
import type { Origin } from "../../lib/origins/origin.ts";
import { checkSourcesLive } from "../../lib/project/check-live.ts";
import { editFiles } from "../../lib/system/edit-files.ts";
import { displayPath } from "../../lib/system/files.ts";
import { variablesIn } from "../../lib/system/variables.ts";
import { commandFor, type FileFlag, genCommand } from "./flags/flags.ts";
import { findingsAsText } from "./output/findings.ts";
import { print, printable } from "./output/output.ts";
import { onSignals } from "./running/lifetime.ts";

// What import and check do with mirrors and live sources. It is loaded only for those.

export async function importMirror(
  file: string,
  origin: Origin | undefined,
  flags: FileFlag & MirrorRequest & { variant?: string[] },
): Promise<number> {
  const source = origin?.source;
  if (!origin || !source)
    throw new InputError(
      "--mirror needs a live server: a URL, or a command after --. Try: toolkit import --mirror -- ./server",
    );
  if (flags.variant && !source.command)
    throw new InputError("--variant needs a command. A URL cannot be started in another way.");
  const variants = flags.variant && variantsOf(flags.variant);
  const { registry } = await readCurrent(file);
  const known = mirrorOf(registry, source, flags);
  if (known !== undefined) {
    const had = `${displayPath(file)} already mirrors this server as [${printKey(["sources", known])}], and was left as it is.`;
    const lacking = Object.entries(variants ?? {}).filter(
      ([name, variant]) => !isSameJson(variant, getOwn(registry.sources[known]?.variants, name)),
    );
    if (lacking.length > 0) {
      const lines = sourceBody({ variants: Object.fromEntries(lacking) }).map(({ text }) => text);
      throw new InputError(
        [`${had} Put this in that table, and run ${commandFor("import --update", flags)}:`, ...lines].join("\n"),
      );
    }
    await print(printable(`${had}\nTo follow its changes, run: ${commandFor("import --update", flags)}`));
    return 0;
  }
  const { name, after, notes, faults, unstable } = await setUpMirror(
    file,
    { ...origin, source },
    { ...flags, variants },
  );
  const table = `[${printKey(["sources", name])}]`;
  const variables = [...new Set(variablesIn({ ...source, variants }))];
  const { registry: mirrored } = await readCurrent(file);
  // Most of what goes stale in a doc is a warning. But a gate that fails on its first day is not kept.
  const warnings = (await lint(mirrored)).filter((finding) => !isError(finding));
  const report = [
    `Mirrored ${countEntries(after.tools.length, after.promptsAndResources ?? [])} into ${displayPath(file)}, as ${table}.`,
    ...Object.keys(variants ?? {}).map(
      (profile) => `The profile ${quote(profile)} has ${plural(membersOf(after, profile).length, "tool")}.`,
    ),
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
    ...(mirrored.server.version ? [] : ["Give [server] a version now, so that raising it can accept a break later."]),
    ...(warnings.length > 0
      ? [
          `Lint has ${plural(warnings.length, "warning")}. Mend them or turn them off in [lint.rules], and add --strict so that stale prose fails too.`,
        ]
      : []),
    `In CI, ${variables.length > 0 ? `set ${listSome(variables, 30)}, and ` : ""}run:`,
    `  ${commandFor(`check --live${warnings.length > 0 ? "" : " --strict"}`, flags)}`,
    `  ${commandFor("diff git:origin/main", flags)}`,
  ];
  await print(report.map(printable).join("\n"));
  return 0;
}

/** Each word is `NAME:VAR=VALUE` or `NAME:ARGUMENT`, and those of one name add up. */
function variantsOf(words: readonly string[]): SourceDef["variants"] {
  const variants = new Map<string, { env?: Record<string, string>; args?: string[] }>();
  for (const word of words) {
    const [, name, variable, value] = /^([^:=]+):(?:([A-Za-z_]\w*)=|(?=.))(.*)$/s.exec(word) ?? [];
    if (name === undefined || value === undefined)
      throw new InputError(
        "--variant takes NAME:VAR=VALUE or NAME:ARGUMENT, as in --variant readonly:READ_ONLY=1 or --variant readonly:--read-only.",
      );
    const { env, args } = variants.get(name) ?? {};
    const added = variable ? { env: { ...env, [variable]: value } } : { args: [...(args ?? []), value] };
    variants.set(name, { ...variants.get(name), ...added });
  }
  return Object.fromEntries(variants);
}

/** A mirror's project often generates nothing, and should not need `gen` for its docs alone. Returns the lines to report. */
export async function keepDocsTrue(file: string, flags: FileFlag): Promise<string[]> {
  const { docs, isDone, hasFindings } = await editFiles(async () => {
    const { changes, findings } = await planChanges((await readCurrent(file)).registry);
    if (findings.some(isError)) return { edits: [], docs: [], isDone: false, hasFindings: true };
    const docs = changes.filter(({ kind }) => kind === "doc");
    return { edits: docs.map(editOf), docs, isDone: docs.length === changes.length, hasFindings: findings.length > 0 };
  });
  return [
    ...docs.map((change) => describeChange(change, true)),
    ...(hasFindings ? await docWarnings(file) : []),
    ...(isDone ? [] : [`Next: run ${genCommand(flags)}`]),
  ];
}

/** What is left to mend by hand, at its place in the docs as they now are. */
async function docWarnings(file: string): Promise<string[]> {
  const { registry, text } = await readCurrent(file);
  const findings = (await planChanges(registry)).docs.flatMap((doc) => doc.findings);
  const entries = findingsAsText({ file, text, findings }, findings, picocolors.createColors(false));
  return entries.flatMap((entry) => ["", ...entry.split("\n")]);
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
