import { InputError } from "../base/errors.ts";
import { listSome } from "../base/wording.ts";
import { contractOfRegistry, inRevisionOf, namedIn, narrowed, unservedByDefault } from "../contract/contract.ts";
import { type Diff, diffContracts, exactDifferences } from "../contract/diff.ts";
import type { WireDifference } from "../contract/exact.ts";
import { changeFindings, placesIn } from "../contract/findings.ts";
import { comparedPromptsAndResources } from "../contract/prompt-resource-diff.ts";
import type { ContractPromptOrResource } from "../contract/prompts-and-resources.ts";
import { fails } from "../contract/review.ts";
import type { Registry } from "../file/registry.ts";
import type { Finding } from "../model/findings.ts";
import { nameFilter } from "../model/selection.ts";
import { originOf } from "../origins/kinds.ts";
import type { Listing, Origin } from "../origins/origin.ts";
import { displayPath } from "../system/files.ts";

/** The two lists that `diff` compares. */
export interface Sides {
  before: Listing;
  after: Listing;
  /** The `tools.toml` that annotations point into, and the source whose remote names the sides use. */
  target?: { registry: Registry; source?: string };
  /** A source's live entries that the file does not have. */
  undeclared?: string[];
  /** Those of them that the lock does not have either. */
  unseen?: string[];
  /** Entries whose request a spec has changed. */
  redirected?: string[];
}

export interface Comparison {
  diff: Diff;
  /** Only when an exact comparison was asked for. */
  inexact?: WireDifference[];
  isOk: boolean;
  /** How many tools of the new side were compared. */
  toolCount: number;
  /** And which of its prompts and resources. */
  promptsAndResources: ContractPromptOrResource[];
  notes: string[];
}

export interface Against {
  before: Listing;
  diff: Diff;
  findings: Finding[];
}

export async function readSides(old: Origin, next: Origin): Promise<Sides> {
  // A server is read second, and asked only for the lists that the other side has.
  const isSwapped = old.source !== undefined && next.source === undefined;
  const first = await (isSwapped ? next : old).read({ withSkills: true });
  const second = await (isSwapped ? old : next).read({ isToolsOnly: !first.promptsAndResources, withSkills: true });
  const [before, after] = isSwapped ? [second, first] : [first, second];
  const { registry } = after;
  return { before, after, target: next.path !== undefined && registry ? { registry } : undefined };
}

export function compareSides(
  sides: Sides,
  options: { only?: string[]; exclude?: string[]; exact?: boolean },
): Comparison {
  const manifest = [sides.before, sides.after].find((side) => side.isManifest);
  if (manifest && options.exact)
    throw new InputError(`${manifest.label} is a manifest, which has no schemas for --exact to compare.`);
  const keeps = nameFilter(options, [...namedIn(sides.before), ...namedIn(sides.after)]);
  const before = narrowed(inRevisionOf(sides.after, sides.before), keeps);
  const after = narrowed(inRevisionOf(sides.before, sides.after), keeps);
  const diff = diffContracts(before, after);
  const each = (names: string[] | undefined, message: string): WireDifference[] =>
    [...new Set(names)].filter(keeps).map((tool) => ({ tool, path: "", message }));
  const unlisted = [
    ...each(sides.redirected, "has another request"),
    ...each(sides.unseen, "is new: neither the file nor the lock has it"),
  ];
  const inexact = options.exact ? [...exactDifferences(before, after, diff), ...unlisted] : undefined;
  const isOk = inexact ? inexact.length === 0 : !diff.changes.some(fails);
  const notes = [...(sides.before.notes ?? []), ...(sides.after.notes ?? [])];
  for (const [side, other] of [
    [before, after],
    [after, before],
  ] as const) {
    const known = new Set(other.servedSkills?.map(({ uri }) => uri));
    const names = side.servedSkills?.flatMap(({ uri, frontmatter }) => (known.has(uri) ? [] : frontmatter.name)) ?? [];
    if (names.length > 0)
      notes.push(
        `the files of these skills were not compared, since ${other.label} gives no digests for them: ${listSome(names)}.`,
      );
  }
  const unserved = before.profiles ? [] : unservedByDefault(after);
  if (unserved.length > 0)
    notes.push(
      `all of ${after.label} was compared, but serve needs --profile or --features for: ${listSome(unserved)}.`,
    );
  return {
    diff,
    inexact,
    isOk,
    toolCount: after.tools.length,
    promptsAndResources: comparedPromptsAndResources(before, after)[1],
    notes,
  };
}

/** What `check --against OLD` adds. */
export async function compareAgainst(old: string, registry: Registry): Promise<Against> {
  const before = await originOf(old, { file: registry.file }).read({ withSkills: true });
  const diff = diffContracts(before, inRevisionOf(before, contractOfRegistry(displayPath(registry.file), registry)));
  const notCompared = before.isManifest ? (before.notes ?? []) : [];
  const cautions = notCompared.map((message): Finding => ({ code: "caution-change", severity: "warning", message }));
  return { before, diff, findings: [...changeFindings(diff, placesIn(registry)), ...cautions] };
}
