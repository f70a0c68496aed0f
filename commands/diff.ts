import type { Command } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { listSome, plural } from "../lib/base/wording.ts";
import { changeFindings, changeSentence, placesIn } from "../lib/contract/findings.ts";
import { countEntries } from "../lib/contract/prompts-and-resources.ts";
import { releaseNotes } from "../lib/contract/release-notes.ts";
import type { Finding } from "../lib/model/findings.ts";
import { fileOrigin } from "../lib/origins/file.ts";
import type { Origin } from "../lib/origins/origin.ts";
import { compareSides, readSides, type Sides } from "../lib/project/compare.ts";
import { DEFAULT_FILE } from "../lib/project/load.ts";
import { addFormat, addNameFilters, type Format } from "./shared/flags/flags.ts";
import { addServerFlags, addSpecFlags, originsOf, type ServerFlags, type SpecFlags } from "./shared/flags/origins.ts";
import { diffAsText, impactCounts } from "./shared/output/diff-report.ts";
import { findingsAsAnnotations } from "./shared/output/findings.ts";
import { print, printable, printError, printJson } from "./shared/output/output.ts";
import { onSignals } from "./shared/running/lifetime.ts";

interface Flags extends ServerFlags, SpecFlags {
  exact?: boolean;
  source?: string;
  only?: string[];
  exclude?: string[];
  format: Format | "markdown";
}

export function define(command: Command): void {
  command
    .usage("[options] OLD [NEW]")
    .argument(
      "[sides...]",
      "each a tools.toml, a saved tools/list or folder of tools, an OpenAPI file, git:REF, a URL, or -- COMMAND last; NEW defaults to the file",
    )
    .option("--exact", "exit 1 on any difference on the wire, order included")
    .option("--source <name>", "show what a source has changed since the last import");
  addSpecFlags(command, "show what changed in an API's OpenAPI file since the last import");
  addFormat(addServerFlags(addNameFilters(command)), "github", "markdown");
}

export async function run(flags: Flags, operands: string[], afterDashes: string[]): Promise<number> {
  if (flags.exact && flags.format === "markdown")
    throw new InputError("--exact has no release notes. Leave out one of the two.");
  onSignals();
  const sides = await sidesOf(originsOf(operands, afterDashes, flags), flags);
  const { diff, inexact, isOk, toolCount, promptsAndResources, notes } = compareSides(sides, flags);
  const { undeclared, unseen, target } = sides;

  const [noun, nouns] = sides.before.promptsAndResources ? ["entry", "entries"] : ["tool", "tools"];
  const more = undeclared?.length
    ? `\nThe ${flags.api === undefined ? "server" : "spec"} also has ${plural(undeclared.length, noun, nouns)} that the file leaves out: ${printable(listSome(undeclared))}.${unseen?.length ? ` New among them: ${printable(listSome(unseen, 30))}.` : ""}`
    : "";

  if (flags.format === "json") await printJson({ ok: isOk, ...diff, differences: inexact, undeclared, unseen });
  else if (flags.format === "markdown") await print(releaseNotes(diff));
  else if (flags.format === "github") {
    const files = target?.registry.files;
    const file = { file: files?.main ?? DEFAULT_FILE, text: files?.texts.get(files.main) ?? "", files, findings: [] };
    const places = target && placesIn(target.registry, target.source);
    const findings = inexact?.map(
      (each): Finding => ({ code: "wire-difference", severity: "error", message: changeSentence(each) }),
    );
    await print(
      [...findingsAsAnnotations(file, findings ?? changeFindings(diff, places)), impactCounts(diff)].join("\n"),
    );
  } else if (inexact) {
    const verdict = isOk
      ? `${more ? "no change" : "identical"} on the wire, ${countEntries(toolCount, promptsAndResources)}`
      : plural(inexact.length, "difference");
    await print(
      [...inexact.map((each) => printable(changeSentence(each))), `From ${diff.old} to ${diff.new}: ${verdict}.`].join(
        "\n",
      ) + more,
    );
  } else await print(diffAsText(diff, target !== undefined) + more);
  for (const note of notes) await printError(`toolkit: ${printable(note)}`);
  return isOk ? 0 : 1;
}

async function sidesOf(origins: Origin[], flags: Flags): Promise<Sides> {
  const { source, api, tag, outputs } = flags;
  const isOfOrigin = (source ?? api) !== undefined;
  if (isOfOrigin && origins.length <= 1)
    return (await import("./shared/update.ts")).readOriginSides(flags, {
      source,
      api,
      tag,
      outputs,
      origin: origins[0],
    });
  const [old, next = fileOrigin(flags.file ?? DEFAULT_FILE), extra] = origins;
  if (!old || extra || isOfOrigin)
    throw new InputError(
      "diff takes OLD and an optional NEW, or --source NAME or --api NAME. Try: toolkit diff git:HEAD",
    );
  const sides = await readSides(old, next);
  return flags.tag || flags.outputs ? (await import("./shared/spec.ts")).withSpecFlags(sides, flags) : sides;
}
