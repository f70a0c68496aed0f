import { structuredPatch } from "diff";
import { clip, plural, quote } from "../base/wording.ts";
import type { Doc } from "../docs/doc.ts";
import type { Finding } from "../model/findings.ts";
import { displayPath, plainText } from "../system/files.ts";
import type { Leftover } from "./orphans.ts";
import { type Change, isDrift, type Plan } from "./plan.ts";

/** Only this many lines from the first difference on are compared: a full diff takes quadratic time. */
const WINDOW = 200;
const LINES_SHOWN = 8;

const WHY_KEPT = {
  stale: "is no longer generated, and may hold edits",
  copy: "has the generated banner, but is no file that gen writes",
};
const FIX_OF_KEPT = "Delete it, or take the banner off to keep it as your own.";

/** The start of a unified diff, and the line at which the texts part. */
export function shortDiff(before: string, after: string): { line: number; text: string } {
  const [old, fresh] = [plainText(before).split("\n"), plainText(after).split("\n")];
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) same++;
  const windowOf = (lines: string[]): string => `${lines.slice(same, same + WINDOW).join("\n")}\n`;
  const { hunks } = structuredPatch("", "", windowOf(old), windowOf(fresh), "", "", { context: 0 });
  // Where a window ends, lines seem to come or go that only moved past its edge.
  const isAtEdge = (start: number, count: number, lines: string[]): boolean =>
    lines.length > same + WINDOW && start + count > WINDOW;
  const lines = hunks
    .filter(
      (hunk, index) =>
        index === 0 || !(isAtEdge(hunk.oldStart, hunk.oldLines, old) || isAtEdge(hunk.newStart, hunk.newLines, fresh)),
    )
    .flatMap((hunk) => hunk.lines);
  const first = lines.slice(0, LINES_SHOWN);
  const margin = Math.min(...first.map((line) => line.slice(1).search(/\S/)).filter((indent) => indent !== -1));
  const shown = first.map((line) => clip(`${line.charAt(0)} ${line.slice(1 + margin)}`, 140));
  return {
    line: Math.min(same + 1, old.length),
    text: [...shown, ...(lines.length > LINES_SHOWN ? ["…"] : [])].join("\n"),
  };
}

/** The plan's changes as findings. `command` is the one line that mends them. */
export function driftFindings({ changes, docs, kept }: Plan, command: string): Finding[] {
  const fix = `Run: ${command}`;
  const files = changes
    .filter((change) => change.kind !== "doc" && isDrift(change))
    .map((change) => ({ ...fileDrift(change), fix }));
  const stale = kept
    .filter(({ kind }) => kind === "stale")
    .map(({ path }) => ({ ...errorIn(path, "stale-file", WHY_KEPT.stale), fix: FIX_OF_KEPT }));
  return [...files, ...stale, ...docs.flatMap(staleCounts).map((finding) => ({ ...finding, fix }))];
}

function errorIn(file: string, code: string, predicate: string): Finding {
  return { code, severity: "error", file, message: `${displayPath(file)} ${predicate}.` };
}

function fileDrift({ kind, path, before, after }: Change): Finding {
  if (kind === "missing") return errorIn(path, "drift", "is missing");
  if (kind === "orphaned") return errorIn(path, "drift", "is orphaned: it was generated, and no longer is");
  const { line, text: detail } = shortDiff(before, after);
  return { ...errorIn(path, "drift", "differs from what tools.toml gives"), position: { line, column: 1 }, detail };
}

function staleCounts({ file, claims }: Doc): Finding[] {
  return claims.flatMap(({ subject, found, correction, position }): Finding[] => {
    if (correction === undefined) return [];
    const finding = { code: "stale-count", severity: "error", file, position } as const;
    if (!correction.includes("\n"))
      return [
        { ...finding, message: `The count of ${subject} says ${quote(found.trim())}, but it is ${correction.trim()}.` },
      ];
    return [{ ...finding, message: `The ${subject} block is out of date.`, detail: shortDiff(found, correction).text }];
  });
}

export function describeKept({ kind, path }: Leftover): string {
  return `kept ${displayPath(path)}, which ${WHY_KEPT[kind === "stale" ? kind : "copy"]}. ${FIX_OF_KEPT}`;
}

export function describeChange({ kind, path, after }: Change, isDone: boolean): string {
  const verb = { missing: "create", changed: "update", doc: "update", orphaned: "delete" }[kind];
  const size = kind === "missing" ? ` (${plural(after.split("\n").length - 1, "line")})` : "";
  return `${isDone ? `${verb}d` : `would ${verb}`} ${displayPath(path)}${size}`;
}
