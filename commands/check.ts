import type { Command } from "commander";
import { InputError } from "../lib/base/errors.ts";
import { lineAbout, plural } from "../lib/base/wording.ts";
import type { Registry } from "../lib/file/registry.ts";
import { type Overrides, withOverrides } from "../lib/generate/outputs.ts";
import { asInCheck } from "../lib/model/findings.ts";
import { draftFindings, projectFindings } from "../lib/project/check.ts";
import { loadProject } from "../lib/project/load.ts";
import { addFormat, addTargets, commandFor, type Format, genCommand } from "./shared/flags/flags.ts";
import { addServerFlags, type ServerFlags } from "./shared/flags/server.ts";
import { printReport } from "./shared/output/findings.ts";
import { verdictOf } from "./shared/output/verdict.ts";

export interface Flags extends ServerFlags, Overrides {
  live?: boolean;
  strict?: boolean;
  against?: string;
  format: Format;
}

export function define(command: Command): void {
  command
    .usage("[options] [FROM]")
    .argument("[from...]", "lint this in place of the file: a URL, a saved list, an OpenAPI file, or -- COMMAND last")
    .option("--live", "also start each source, and fail if import --update would change the file")
    .option("--strict", "fail on warnings too")
    .option("--against <old>", "also fail on breaking changes since a file, or git:REF");
  addFormat(addServerFlags(addTargets(command)), "github");
}

export async function run(flags: Flags, operands: string[], afterDashes: string[]): Promise<number> {
  const [from, ...more] = operands;
  if (from?.endsWith(".toml") && more.length + afterDashes.length === 0) return checkProject({ ...flags, file: from });
  if (from !== undefined) return (await import("./shared/check-from.ts")).checkFrom(flags, operands, afterDashes);
  if (flags.env ?? flags.header ?? flags.interactions)
    throw new InputError(
      "--env, --header and --interactions need a FROM. A source of the file has its own env and headers.",
    );
  return checkProject(flags);
}

function mayHaveLock({ sources, apis }: Registry): boolean {
  return Object.keys({ ...sources, ...apis }).length > 0;
}

async function checkProject(flags: Flags): Promise<number> {
  const loaded = await loadProject(flags);
  const registry = loaded.registry && withOverrides(loaded.registry, flags);
  const update = `${commandFor("import --update", flags)} && ${genCommand(flags)}`;
  const ofLock =
    registry && mayHaveLock(registry)
      ? await (await import("../lib/edit/lock/check.ts")).lockFindings(registry, update)
      : [];
  const against =
    registry && flags.against !== undefined
      ? await (await import("./shared/output/diff-report.ts")).checkAgainst(flags.against, registry)
      : undefined;
  const live =
    registry && flags.live ? await (await import("./shared/mirror.ts")).checkLive(registry, flags) : undefined;
  const changedNames = against?.diff.changes.flatMap((change) => change.tool ?? []);
  const findings = [
    ...loaded.findings.map(asInCheck),
    ...(against?.findings ?? []),
    ...(registry ? await projectFindings(registry, genCommand(flags), changedNames) : await draftFindings(loaded)),
    ...ofLock,
    ...(live?.findings ?? []),
  ];
  const { isOk, verdict } = verdictOf(findings, flags.strict, plural(registry?.tools.length ?? 0, "tool"));
  const mirrors = Object.entries(registry?.sources ?? {}).flatMap(([name, { mirror }]) => (mirror ? name : []));
  const unstarted = flags.live ? [] : mirrors;
  const isStale = findings.some(({ fix }) => fix === `Run: ${update}`);
  const mend = isStale ? `Run: ${update}` : (live?.mend ?? `Run: ${genCommand(flags)}`);
  const closing = [
    ...(against?.summary ?? []),
    ...(live?.summary ?? []),
    verdict,
    ...lineAbout(
      unstarted,
      (list) => `The file was not compared with the server that it mirrors (${list}). check --live does that.`,
    ),
    ...(findings.some((finding) => finding.fix === mend) ? [mend] : []),
  ];
  const data = { diff: against?.diff, not_compared: unstarted.length > 0 ? unstarted : undefined };
  await printReport(flags.format, { loaded, findings, isOk, closing, sharedFix: mend, data });
  return isOk ? 0 : 1;
}
