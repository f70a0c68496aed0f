import { groupBy } from "../../../lib/base/json.ts";
import { formatCount, listSome, plural } from "../../../lib/base/wording.ts";
import { IMPACTS, type Impact, subjectOf } from "../../../lib/contract/change.ts";
import type { Diff, Verdict } from "../../../lib/contract/diff.ts";
import { foldedSentence } from "../../../lib/contract/findings.ts";
import { versionSentence } from "../../../lib/contract/release-notes.ts";
import { type FoldedChange, fails, fold, type ReviewedChange } from "../../../lib/contract/review.ts";
import type { Registry } from "../../../lib/file/registry.ts";
import { type Against, compareAgainst } from "../../../lib/project/compare.ts";
import { type Colours, coloursFor, printable } from "./output.ts";
import { table } from "./table.ts";

export function impactCounts({ changes }: Diff): string {
  if (changes.length === 0) return "no change";
  const accepted = changes.filter((change) => change.accepted).length;
  return IMPACTS.map((level) => {
    const count = `${changes.filter((change) => change.level === level).length} ${level}`;
    return level === "breaking" && accepted > 0 ? `${count} (${accepted} accepted)` : count;
  }).join(", ");
}

function verdictTable(verdicts: readonly Verdict[], colours: Colours): string {
  const shift = ({ before, after }: Verdict["tokens"]): string =>
    before === after
      ? formatCount(after)
      : `${formatCount(before)} → ${formatCount(after)} (${after > before ? "+" : ""}${formatCount(after - before)})`;
  const rows = verdicts.map(({ name, level, tools, tokens }) => [name, level, shift(tools), shift(tokens)]);
  return table(["PROFILE", "VERDICT", "TOOLS", "TOKENS"], rows, colours);
}

/** Past this many, the changes that break nothing are summed up, so that the breaks stay in sight. */
const MOST_ENTRIES = 30;
const MOST_PLACES = 8;
const MARGIN = " ".repeat(9);

/** `canAccept` says that the new side is a file, in which a break can be accepted. */
export function diffAsText(diff: Diff, canAccept = diff.version.after !== undefined): string {
  const colours = coloursFor(process.stdout);
  const hasFailures = diff.changes.some(fails) && canAccept;
  return [
    changesAsText(diff.changes, colours),
    verdictTable(diff.profiles, colours),
    [`From ${diff.old} to ${diff.new}: ${impactCounts(diff)}.`, ...(hasFailures ? [howToAccept(diff)] : [])].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function howToAccept({ old, version }: Diff): string {
  return version.before === undefined
    ? `Name each intended break in [diff] accept. A higher [server] version cannot accept it, since ${old} has none.`
    : `${versionSentence(version)} Raise [server] version, or name each intended break in [diff] accept.`;
}

function changesAsText(changes: readonly ReviewedChange[], colours: Colours): string {
  const paint = { breaking: colours.red, caution: colours.yellow, safe: colours.green };
  const entry = (level: Impact, label: string, text: string, notes: (string | undefined)[]): string[] => [
    `${paint[level](label.padEnd(MARGIN.length))}${text}`,
    ...notes.flatMap((note) => (note ? `${MARGIN}${colours.dim(printable(note))}` : [])),
  ];
  const inFull = (change: FoldedChange): string[] => {
    const { level, accepted, id, why, fix } = change;
    const text = `${printable(foldedSentence(change))} ${colours.dim(`[${id}]`)}`;
    const notes = level === "safe" || accepted ? [] : [why, fix && `fix: ${fix}`];
    return entry(level, accepted ? "accepted" : level, text, notes);
  };
  const inSum = (alike: FoldedChange[]): string[] => {
    const [first] = alike;
    if (!first || alike.length < 3) return alike.flatMap(inFull);
    const subjectsOf = (change: FoldedChange): string[] => change.subjects ?? [subjectOf(change) ?? "the server"];
    const places = [...groupBy(alike, ({ path, message }) => (path ? `${path} of` : `${message}:`))].map(
      ([place, changes]) => `${place} ${listSome([...new Set(changes.flatMap(subjectsOf))], 3)}`,
    );
    const count = alike.flatMap(subjectsOf).length;
    const shown = [...places.slice(0, MOST_PLACES), ...(places.length > MOST_PLACES ? ["…"] : [])];
    return entry(first.level, first.level, printable(`${plural(count, "change")}: ${shown.join("; ")}.`), [first.why]);
  };

  const entries = fold(changes);
  const harmless = entries.filter(({ level }) => level !== "breaking");
  if (harmless.length <= MOST_ENTRIES) return entries.flatMap(inFull).join("\n");
  return [
    ...entries.filter(({ level }) => level === "breaking").flatMap(inFull),
    ...[...groupBy(harmless, ({ level, why }) => level + why).values()].flatMap(inSum),
    colours.dim("Changes that break nothing were summed up. diff --format markdown lists each."),
  ].join("\n");
}

export async function checkAgainst(old: string, registry: Registry): Promise<Against & { summary: string[] }> {
  const against = await compareAgainst(old, registry);
  const { diff, before } = against;
  const summary = [
    ...(diff.changes.length > 0 ? [verdictTable(diff.profiles, coloursFor(process.stdout)), ""] : []),
    ...(before.notes ?? []).map(printable),
    `Against ${diff.old}: ${impactCounts(diff)}.`,
  ];
  return { ...against, summary };
}
