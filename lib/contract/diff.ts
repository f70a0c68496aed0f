import { quote } from "../base/wording.ts";
import type { ToolInfo } from "../model/declaration.ts";
import { estimateTokens } from "../model/definition.ts";
import { ALL } from "../model/selection.ts";
import { calledChanges } from "./called-changes.ts";
import { type Change, type Impact, subjectOf, worstFirst, worstOf } from "./change.ts";
import { type Contract, type ContractTool, membersOf } from "./contract.ts";
import { type WireDifference, wireDifferences } from "./exact.ts";
import { authChanges } from "./guard-changes.ts";
import { type Pair, pairTools } from "./pairing.ts";
import {
  comparedPromptsAndResources,
  diffPromptsAndResources,
  type PromptOrResourceDiff,
  promptOrResourceDifferences,
} from "./prompt-resource-diff.ts";
import { NOW_WRITES, writersGained } from "./read-only-profiles.ts";
import { type ReviewedChange, review, type VersionStep } from "./review.ts";
import type { Compared } from "./schema-changes.ts";
import { isDeprecated, removal, toolChanges } from "./tool-changes.ts";

/** How the whole surface, or one profile, fares. */
export interface Verdict {
  name: string;
  level: Impact | "unchanged";
  tools: { before: number; after: number };
  tokens: { before: number; after: number };
}

export interface Diff {
  old: string;
  new: string;
  /** Worst first. */
  changes: ReviewedChange[];
  version: VersionStep;
  /** `all` first. */
  profiles: Verdict[];
}

export function diffContracts(before: Contract, after: Contract): Diff {
  const { pairs, removed, added } = pairTools(before.tools, after.tools);
  const callable = new Set(
    after.tools.flatMap(({ wire, definition, isMirrored }) => [
      wire.name,
      ...((!isMirrored && definition?.aliases) || []),
    ]),
  );
  const compared: Compared = new Map();
  const ofTools: Change[] = [
    ...removed.map((tool) => ({
      tool: tool.wire.name,
      ...removal(tool),
      ...(after.unlisted?.includes(tool.wire.name) && { message: "is no longer listed" }),
    })),
    ...pairs.flatMap((pair) =>
      [...toolChanges(pair, callable, compared), ...calledChanges(pair)].map((change) => ({
        tool: pair.before.wire.name,
        ...change,
      })),
    ),
    ...added.map(
      ({ wire }): Change => ({
        tool: wire.name,
        level: "safe",
        path: "",
        message: "is new",
        why: "No caller depends on it yet.",
      }),
    ),
  ];
  const names =
    before.profiles && after.profiles ? [...new Set([...before.profiles.keys(), ...after.profiles.keys()])].sort() : [];
  const ofProfiles = names.map((name) => membershipChanges(name, before, after, pairs));
  const others = diffPromptsAndResources(before, after);
  // Only a file says how callers sign in.
  const ofAuth = before.profiles && after.profiles ? authChanges(before.auth, after.auth) : [];
  const { requestChanges = [] } = after;
  const changes = [
    ...ofAuth,
    ...ofTools,
    ...requestChanges,
    ...others.changes,
    ...ofProfiles.flat(),
    ...defaultChanges(before, after, pairs, others),
  ];

  const isNew = new Set(added);
  const costs = new Map(
    [...before.tools, ...after.tools].map((tool) => [
      tool,
      tool.definition?.estimated_tokens ?? estimateTokens(tool.wire),
    ]),
  );
  const tokensOf = (tools: ContractTool[]): number => tools.reduce((sum, tool) => sum + (costs.get(tool) ?? 0), 0);
  const verdictOf = (name: string, own: readonly Change[]): Verdict => {
    const [old, next] = [membersOf(before, name), membersOf(after, name)];
    const concerned = new Set([...old, ...next.filter((tool) => isNew.has(tool))].map((tool) => tool.wire.name));
    const ofMembers = ofTools.filter((change) => concerned.has(change.tool ?? ""));
    const level = worstOf([...own, ...ofAuth, ...ofMembers, ...others.changesIn(name)]) ?? "unchanged";
    return {
      name,
      level,
      tools: { before: old.length, after: next.length },
      tokens: { before: tokensOf(old), after: tokensOf(next) },
    };
  };
  return {
    old: before.label,
    new: after.label,
    ...review(worstFirst(changes), before, after),
    profiles: [verdictOf(ALL, requestChanges), ...names.map((name, index) => verdictOf(name, ofProfiles[index] ?? []))],
  };
}

function membershipChanges(profile: string, before: Contract, after: Contract, pairs: readonly Pair[]): Change[] {
  const [old, next] = [before.profiles?.get(profile), after.profiles?.get(profile)];
  if (!old)
    return [
      {
        profile,
        level: "safe",
        path: "",
        message: `The profile ${quote(profile)} is new`,
        why: "No host serves it yet.",
      },
    ];
  if (!next)
    return [
      {
        profile,
        level: "breaking",
        path: "",
        message: `The profile ${quote(profile)} was removed`,
        why: "Hosts that name it can no longer start the server.",
      },
    ];
  const writers = new Set(writersGained([before, profile], [after, profile], pairs));
  const ofWriters = [...writers].map(({ wire }): Change => {
    const message = `may write, and joined ${profile}`;
    return { tool: wire.name, profile, path: "", level: "breaking", message, why: NOW_WRITES };
  });
  const ofOthers = pairs.flatMap((pair): Change[] => {
    const [was, is] = [old.has(pair.before.wire.name), next.has(pair.after.wire.name)];
    const change = { tool: pair.before.wire.name, profile, path: "" };
    if (was === is || writers.has(pair.after)) return [];
    if (is)
      return [{ ...change, level: "safe", message: `joined ${profile}`, why: "Its other tools are as they were." }];
    const level = isDeprecated(pair.before) ? "caution" : "breaking";
    return [
      {
        ...change,
        level,
        message: `was dropped from ${profile}`,
        why: "Hosts that serve that profile can no longer call it.",
      },
    ];
  });
  return [...ofWriters, ...ofOthers];
}

function defaultChanges(
  before: Contract,
  after: Contract,
  pairs: readonly Pair[],
  others: PromptOrResourceDiff,
): Change[] {
  const [old, next] = [before.defaultProfile, after.defaultProfile];
  if (old === undefined || next === undefined || old === next) return [];
  const [was, is] = [new Set(membersOf(before, old)), new Set(membersOf(after, next))];
  const losesTools = pairs.some((pair) => was.has(pair.before) && !is.has(pair.after));
  const lost = losesTools ? "tools" : others.isLostBetween(old, next) && "prompts or resources";
  const gainsWriters = writersGained([before, old], [after, next], pairs).length > 0;
  const harm = lost ? `lose ${lost}` : gainsWriters && "could only read, and can now write";
  const why = `Hosts that name no profile ${harm || "keep every tool"}.`;
  return [
    {
      level: harm ? "breaking" : "safe",
      path: "",
      message: `default_profile changed from ${quote(old)} to ${quote(next)}`,
      why,
    },
  ];
}

/** What `--exact` holds against a migration: any change in what a client would be sent, under any profile. */
export function exactDifferences(before: Contract, after: Contract, { changes }: Diff): WireDifference[] {
  const changesWhatIsServed = (change: Change): boolean =>
    (change.profile ?? change.skill) !== undefined || subjectOf(change) === undefined || change.path === "feature_gate";
  const wiresOf = ({ tools }: Contract): ToolInfo[] => {
    const wires = tools.map((tool) => tool.wire);
    return before.isUnordered || after.isUnordered ? wires.sort((a, b) => (a.name < b.name ? -1 : 1)) : wires;
  };
  return [
    ...wireDifferences(wiresOf(before), wiresOf(after)),
    ...promptOrResourceDifferences(...comparedPromptsAndResources(before, after)),
    ...changes
      .filter(changesWhatIsServed)
      .map(({ id, accepted, level, why, fix, profile, ...difference }) => difference),
  ];
}
