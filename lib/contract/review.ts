import { createHash } from "node:crypto";
import { canonicalJson, groupBy, tryParseJson } from "../base/json.ts";
import { nameMatcher } from "../base/name-glob.ts";
import { type Change, subjectOf } from "./change.ts";
import type { Contract } from "./contract.ts";

export interface ReviewedChange extends Change {
  /** What `[diff] accept` names it by. */
  id: string;
  /** What lets a breaking change pass: a risen version, or an entry of `[diff] accept`. */
  accepted?: "version" | "accept";
}

/** One entry of a report: a change, with all that it was made to. */
export interface FoldedChange extends ReviewedChange {
  /** Only when there are several. The id then has `*` for their names. */
  subjects?: string[];
}

export type VersionPart = "major" | "minor" | "patch";

/** What a release with these changes asks of `[server] version`. */
export interface VersionStep {
  before?: string;
  after?: string;
  /** Absent when nothing changed. */
  must_rise?: VersionPart;
  has_risen: boolean;
}

const PARTS = ["major", "minor", "patch"] as const;
const FEWEST_FOLDED = 3;
/** People copy the id of a break into the file, and read it there, so it stays in words for longer. */
const LONGEST_IN_WORDS = { breaking: 72, caution: 36, safe: 36 };
const QUOTED = /"(?:\\.|[^"\\])*"/g;
const CUT_SHORT = /…| and [\d,]+ more/;
const WORDING = /(?:^|\.)(?:description|title|icons)$|has another description/;

export function fails({ level, accepted }: ReviewedChange): boolean {
  return level === "breaking" && accepted === undefined;
}

/** Gives each change its id, and marks the breaks that the new side says are intended. */
export function review(
  changes: readonly Change[],
  before: Contract,
  after: Contract,
): { changes: ReviewedChange[]; version: VersionStep } {
  const version = versionStep(changes, before.version, after.version);
  const matchers = (after.accept ?? []).map(nameMatcher);
  const reviewed = changes.map(({ whole, ...change }): ReviewedChange => {
    const id = idOf(change, whole);
    if (change.level !== "breaking") return { id, ...change };
    if (version.has_risen) return { id, ...change, accepted: "version" };
    return matchers.some((matches) => matches(id)) ? { id, ...change, accepted: "accept" } : { id, ...change };
  });
  return { changes: reviewed, version };
}

/** An id holds the whole change, so an entry that was left in `accept` does not let a later break of the same place pass. */
function idOf(change: Change, whole: unknown): string {
  const { level, path, message } = change;
  const words = slug(message);
  const isBreak = level === "breaking";
  const hasOddPath = isBreak && slug(path) !== path;
  const isCut = isBreak && CUT_SHORT.test(message);
  const digest = (): string => {
    const told = [message, hasOddPath ? path : "", isCut ? canonicalJson(whole ?? "") : ""];
    return createHash("sha256").update(told.join("")).digest("hex").slice(0, 6);
  };
  const isExact = !isBreak || (!hasOddPath && !isCut && (message.match(QUOTED) ?? []).every(isOneWord));
  const exact = isExact ? words : `${words}-${digest()}`;
  const what = words.length > LONGEST_IN_WORDS[level] ? `${words.slice(0, 16).split("-", 1)}-${digest()}` : exact;
  return [slug(subjectOf(change) ?? "server"), slug(path), what].filter(Boolean).join(":");
}

/** In words alone, "c++" and "c#" would be one value, and so would "1" and 1. */
function isOneWord(quoted: string): boolean {
  return `"${slug(quoted)}"` === quoted && tryParseJson(quoted.slice(1, -1)) === undefined;
}

function withAnySubject({ id }: ReviewedChange): string {
  return id.replace(/^[^:]*/, "*");
}

/** Without the characters that mean something in a glob or in TOML. */
function slug(text: string): string {
  return text
    .replace(/[^\p{L}\p{N}_.-]+/gu, " ")
    .trim()
    .replaceAll(" ", "-");
}

function versionStep(changes: readonly Change[], before?: string, after?: string): VersionStep {
  if (changes.length === 0) return { before, after, has_risen: false };
  const [old, next] = [numbersOf(before), numbersOf(after)];
  const isWording = ({ path, message }: Change): boolean => WORDING.test(path) || WORDING.test(message);
  const weight = changes.some(({ level }) => level === "breaking") ? 0 : changes.every(isWording) ? 2 : 1;
  // Under 1.0, each part takes the job of the one before it.
  const index = Math.min(old?.[0] === 0 ? weight + 1 : weight, 2);
  const step = next?.slice(0, index + 1).map((number, at) => number - (old?.[at] ?? Number.NaN));
  return { before, after, must_rise: PARTS[index], has_risen: (step?.find((each) => each !== 0) ?? 0) > 0 };
}

function numbersOf(version = ""): number[] | undefined {
  return /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:[-+]|$)/
    .exec(version)
    ?.slice(1)
    .map((part = "0") => Number(part));
}

/** The changes in order, with one entry for each that was made to many tools, prompts or resources. */
export function fold(changes: readonly ReviewedChange[]): FoldedChange[] {
  const alike = groupBy(changes, (change) =>
    JSON.stringify([
      change.level,
      change.accepted,
      kindOf(change),
      withAnySubject(change),
      change.path,
      change.message,
      change.why,
    ]),
  );
  const entries = new Map<ReviewedChange, FoldedChange>();
  for (const group of alike.values()) {
    const [first] = group;
    if (!first || group.length < FEWEST_FOLDED) for (const change of group) entries.set(change, change);
    else {
      const subjects = group.map((change) => change[kindOf(change)] ?? "");
      const fix = group.every((change) => change.fix === first.fix) ? first.fix : undefined;
      entries.set(first, { ...first, id: withAnySubject(first), fix, subjects });
    }
  }
  return changes.flatMap((change) => entries.get(change) ?? []);
}

export function kindOf(change: Change): "tool" | "prompt" | "resource" | "config" | "skill" {
  return (["prompt", "resource", "config", "skill"] as const).find((kind) => change[kind] !== undefined) ?? "tool";
}
