import { formatCount } from "../../../lib/base/wording.ts";
import { IMPACTS } from "../../../lib/contract/change.ts";
import type { Diff, Verdict } from "../../../lib/contract/diff.ts";
import { changeSentence } from "../../../lib/contract/findings.ts";
import type { Registry } from "../../../lib/file/registry.ts";
import { type Against, compareAgainst } from "../../../lib/project/compare.ts";
import { type Colours, coloursFor, printable } from "./output.ts";
import { table } from "./table.ts";

export function impactCounts({ changes }: Diff): string {
  if (changes.length === 0) return "no change";
  return IMPACTS.map((level) => `${changes.filter((change) => change.level === level).length} ${level}`).join(", ");
}

function verdictTable(verdicts: readonly Verdict[], colours: Colours): string {
  const shift = ({ before, after }: Verdict["tokens"]): string =>
    before === after
      ? formatCount(after)
      : `${formatCount(before)} → ${formatCount(after)} (${after > before ? "+" : ""}${formatCount(after - before)})`;
  const rows = verdicts.map(({ name, level, tools, tokens }) => [name, level, shift(tools), shift(tokens)]);
  return table(["PROFILE", "VERDICT", "TOOLS", "TOKENS"], rows, colours);
}

export function diffAsText(diff: Diff): string {
  const colours = coloursFor(process.stdout);
  const paint = { breaking: colours.red, caution: colours.yellow, safe: colours.green };
  const lines = diff.changes.map((change) => {
    const notes = change.level === "safe" ? [] : [change.why, ...(change.fix ? [`fix: ${change.fix}`] : [])];
    return [
      `${paint[change.level](change.level.padEnd(9))}${printable(changeSentence(change))}`,
      ...notes.map((note) => `${" ".repeat(9)}${colours.dim(printable(note))}`),
    ].join("\n");
  });
  return [
    lines.join("\n"),
    verdictTable(diff.profiles, colours),
    `From ${diff.old} to ${diff.new}: ${impactCounts(diff)}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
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
