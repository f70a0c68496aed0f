import { formatPath } from "../../../lib/base/json.ts";
import { shellWord } from "../../../lib/base/shell.ts";
import { lineAbout, listSome, plural, quote } from "../../../lib/base/wording.ts";
import { inRevisionOf } from "../../../lib/contract/contract.ts";
import { diffContracts } from "../../../lib/contract/diff.ts";
import type { Conflict, OriginUpdate } from "../../../lib/edit/update/follower.ts";
import { diffAsText } from "./diff-report.ts";
import { faultLines } from "./import-report.ts";
import { printable } from "./output.ts";

const MOST_CONFLICTS_SHOWN = 20;
const LONGEST_VALUE = 200;
/** Of the words that long values begin with alike, this much is shown. */
const LEAD = 40;

export function updateReport(update: OriginUpdate, command: string, { dryRun }: { dryRun?: boolean }): string {
  const { kind, name, before, after, removed = [], gone, undeclared, unseen = [], conflicts, notes, faults } = update;
  const origin = `--${kind} ${shellWord(name)}`;
  const updated = update.updated.filter((entry) => !removed.includes(entry));
  const isTool = (entry: string): boolean => !/^(prompt |resource |\[)/.test(entry);
  const [tools, others] = [updated.filter(isTool), updated.filter((entry) => !isTool(entry))];
  const lines = [
    `${dryRun ? "Would update" : "Updated"} ${plural(tools.length, "tool")}${tools.length > 0 ? `: ${listSome(tools)}` : ""}.`,
    ...lineAbout(others, (list) => `${dryRun ? "And" : "Also updated"}: ${list}.`),
    ...lineAbout(
      removed,
      (list) =>
        `The ${kind === "api" ? "spec" : "server"} no longer has ${list}: ${dryRun ? "would be removed" : "removed"} from the file.`,
    ),
    ...lineAbout(
      gone,
      (list) => `The server does not list ${list}. Calls will fail until you remove the table or set remote_name.`,
    ),
    ...notes,
    ...lineAbout(undeclared, (list) => `Not imported: ${list}. Add one with toolkit import ${origin} --only NAME.`),
    ...(unseen.length > 0 ? [`New among them: ${listSome(unseen, 30)}.`] : []),
    ...faultLines(faults),
    ...conflictLines(conflicts, `${command} ${origin}`),
  ];
  const diff = diffContracts(inRevisionOf(after, before), after);
  return [diffAsText(diff), ...lines.map(printable)].join("\n");
}

function conflictLines(conflicts: readonly Conflict[], command: string): string[] {
  if (conflicts.length === 0) return [];
  const rest = [...new Set(conflicts.slice(MOST_CONFLICTS_SHOWN).map(({ entry }) => entry))];
  return [
    "",
    ...conflicts.slice(0, MOST_CONFLICTS_SHOWN).flatMap(linesOf),
    ...(rest.length > 0 ? [`There are more in: ${listSome(rest, 30)}. --only NAME shows those of one.`] : []),
    "",
    `${plural(conflicts.length, "conflict")}. ${conflicts.length === 1 ? "Its entry was" : "Their entries were"} left alone.`,
    ...(conflicts.some(({ locked }) => !locked)
      ? [
          "Where the lock does not have an entry yet, nobody can tell who changed it, so every difference is a conflict.",
        ]
      : []),
    `To keep your values, run ${command} --ours. For the origin's, pass --theirs. --only NAME settles one entry.`,
  ];
}

function linesOf({ entry, path, locked, ours, theirs, why }: Conflict): string[] {
  const values = [locked?.value, ours, theirs];
  const texts = values.filter((value) => value !== undefined).map((value) => quote(value, Number.POSITIVE_INFINITY));
  const [first = ""] = texts;
  let alike = 0;
  while (alike < first.length && texts.every((text) => text[alike] === first[alike])) alike++;
  const from = first.length > LONGEST_VALUE && alike < first.length ? Math.max(0, alike - LEAD) : 0;
  const [old, own, next] = values.map((value) => {
    if (value === undefined) return "(none)";
    const text = quote(value, from + LONGEST_VALUE);
    return from > 0 ? `…${text.slice(from).toWellFormed()}` : text;
  });
  return [
    `conflict ${entry}${path.length > 0 ? `: ${formatPath(path)}` : ""}${why ? `. ${why.replace(/\.$/, "")}.` : ""}`,
    `  locked: ${locked ? old : "(not in the lock)"}`,
    `  ours:   ${own}`,
    `  theirs: ${next}`,
  ];
}
