import { ALL, isInProfile } from "../model/selection.ts";
import { type Change, type EntryChange, found } from "./change.ts";
import { configChanges } from "./config-changes.ts";
import type { Contract } from "./contract.ts";
import { type WireDifference, wireDifferences } from "./exact.ts";
import { type PromptOrResourcePair, pairPromptsAndResources } from "./prompt-resource-changes.ts";
import {
  type ContractPromptOrResource,
  LIST_NAMES,
  PROMPT_AND_RESOURCE_LISTS,
  templateFinder,
} from "./prompts-and-resources.ts";
import { servedSkillChanges, skillChanges } from "./skill-changes.ts";
import { isDeprecated } from "./tool-changes.ts";

/** What changed beside the tools: prompts, resources, skills and `[config]`. */
export interface PromptOrResourceDiff {
  changes: Change[];
  /** Those that hosts of one profile meet. */
  changesIn(profile: string): Change[];
  /** Whether something that the first profile served is still there, but not in the second. */
  isLostBetween(old: string, next: string): boolean;
}

/** Both sides' prompts and resources, or none when a side cannot say what it has. */
export function comparedPromptsAndResources(
  before: Contract,
  after: Contract,
): [ContractPromptOrResource[], ContractPromptOrResource[]] {
  const [old, next] = [before.promptsAndResources, after.promptsAndResources];
  if (!old || !next) return [[], []];
  return [withoutMembers(old, next), withoutMembers(next, old)];
}

/** A server lists the present members of a template that has `list`. They are data, which no file declares. */
function withoutMembers(
  listed: ContractPromptOrResource[],
  other: readonly ContractPromptOrResource[],
): ContractPromptOrResource[] {
  const templateFor = templateFinder(other.filter(({ definition }) => definition && "list" in definition));
  const declared = new Set(other.map(({ id }) => id));
  return listed.filter((each) => each.definition || declared.has(each.id) || !templateFor(each));
}

function isIn(entry: ContractPromptOrResource | undefined, profile: string): boolean {
  return entry?.definition ? isInProfile(entry.definition, profile) : entry !== undefined && profile === ALL;
}

export function diffPromptsAndResources(before: Contract, after: Contract): PromptOrResourceDiff {
  const pairs = pairPromptsAndResources(...comparedPromptsAndResources(before, after));
  const lasting = [...(before.profiles?.keys() ?? [])].filter((name) => after.profiles?.has(name));
  const ofEntries = pairs.flatMap((pair) => {
    const subject = pair.before ?? pair.after;
    if (!subject) return [];
    const changes = [...pair.changes, ...lasting.flatMap((profile) => membershipChange(pair, profile))];
    return changes.map((change) => ({ subject, change: { [subject.kind]: subject.id, ...change } }));
  });
  const ofConfig = before.profiles && after.profiles ? configChanges(before.settings ?? {}, after.settings ?? {}) : [];
  const ofSkills = [
    ...skillChanges(before.skills ?? [], after.skills ?? []),
    ...servedSkillChanges(before.servedSkills, after.servedSkills),
  ];
  return {
    changes: [...ofEntries.map(({ change }) => change), ...ofSkills, ...ofConfig],
    changesIn: (profile) => [
      ...ofEntries
        .filter(({ subject, change }) => (change.profile ? change.profile === profile : isIn(subject, profile)))
        .map(({ change }) => change),
      ...ofSkills,
      ...ofConfig,
    ],
    isLostBetween: (old, next) => pairs.some((pair) => pair.after && isIn(pair.before, old) && !isIn(pair.after, next)),
  };
}

function membershipChange({ before, after }: PromptOrResourcePair, profile: string): EntryChange[] {
  if (!before || !after || isIn(before, profile) === isIn(after, profile)) return [];
  const level = isDeprecated(before) ? "caution" : "breaking";
  const change = isIn(after, profile)
    ? found("safe", "", `joined ${profile}`, "Its other members are as they were.")
    : found(level, "", `was dropped from ${profile}`, "Hosts that serve that profile can no longer get it.");
  return [{ ...change, profile }];
}

/** As `wireDifferences`, for each of the other lists. */
export function promptOrResourceDifferences(
  before: readonly ContractPromptOrResource[],
  after: readonly ContractPromptOrResource[],
): WireDifference[] {
  return LIST_NAMES.flatMap((list) => {
    const { kind, key } = PROMPT_AND_RESOURCE_LISTS[list];
    const wiresOf = (side: readonly ContractPromptOrResource[]): ContractPromptOrResource["wire"][] =>
      side.filter((each) => each.list === list).map(({ wire }) => wire);
    return wireDifferences(wiresOf(before), wiresOf(after), key).map(({ tool, ...rest }) => ({
      [kind]: tool,
      ...rest,
    }));
  });
}
