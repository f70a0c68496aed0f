import { oldNamesInDescriptions, oldNamesOf } from "../docs/old-names.ts";
import type { Loaded } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";
import { driftFindings } from "../generate/drift.ts";
import { missingHandlers } from "../generate/missing-handlers.ts";
import { planChanges } from "../generate/plan.ts";
import { checkBudgets } from "../lint/budgets.ts";
import { checkExamples } from "../lint/examples.ts";
import { lint } from "../lint/lint.ts";
import { checkEntryContents } from "../lint/prompts-and-resources.ts";
import { ENTRY_KINDS } from "../model/file-schema.ts";
import { type Finding, isError } from "../model/findings.ts";

/**
 * All that `check` holds against a valid file. `genCommand` is the line that mends drift, and `earlierNames` are
 * tools' names from the version that it is compared with.
 */
export async function projectFindings(
  registry: Registry,
  genCommand: string,
  earlierNames: readonly string[] = [],
): Promise<Finding[]> {
  const oldNames = oldNamesOf(registry, earlierNames);
  const plan = await planChanges(registry, { oldNames });
  return [
    ...(await lint(registry)),
    ...checkBudgets(registry),
    ...checkExamples(registry),
    ...checkEntryContents(registry),
    ...(await missingHandlers(registry, "error")),
    ...oldNamesInDescriptions(registry, oldNames),
    ...(registry.skills ? (await import("../docs/skills.ts")).skillFindings(registry, oldNames) : []),
    ...plan.findings,
    ...driftFindings(plan, genCommand),
  ];
}

/** One error should not hide the faults of other entries. One that lost a value to an error would only echo it. */
export async function draftFindings({ draft, findings }: Loaded): Promise<Finding[]> {
  if (!draft) return [];
  const entryOf = ({ path }: Finding): string | undefined =>
    ENTRY_KINDS.some((kind) => kind === path?.[0]) ? path?.slice(0, 2).join() : undefined;
  const damaged = new Set(
    findings.filter((finding) => isError(finding) && finding.code !== "misspelled-key").map(entryOf),
  );
  const more = [...(await lint(draft)), ...(await missingHandlers(draft, "error"))];
  return more.filter((finding) => entryOf(finding) !== undefined && !damaged.has(entryOf(finding)));
}
