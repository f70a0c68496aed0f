import type { Finding } from "../model/findings.ts";
import { readText } from "../system/files.ts";
import type { Claim, Surface } from "./claim.ts";
import { docFilesOf } from "./doc-files.ts";
import { labelledClaims } from "./labelled.ts";
import { looseClaims } from "./loose.ts";
import { commentIn, isMdx, mask, maskCodeSpans, maskComments, maskWaivedLines } from "./markdown.ts";
import { markedClaims } from "./marked.ts";
import { missingNamesIn } from "./missing-names.ts";
import { type OldNames, oldNamesIn } from "./old-names.ts";
import { outlineOf, positionAt } from "./outline.ts";
import { unknownNamesIn } from "./unknown-names.ts";

export interface PlacedClaim extends Claim {
  found: string;
  position: { line: number; column: number };
}

/** A doc held to the surface. */
export interface Doc {
  file: string;
  text: string;
  /** The text with its stale marked and labelled counts corrected, and nothing else changed. */
  corrected: string;
  claims: PlacedClaim[];
  /** Broken markers, doubtful counts, names that no list shows, and tools that the doc leaves out. */
  findings: Finding[];
}

interface ExamineOptions {
  oldNames?: OldNames;
  /** Without it, code blocks and comments are read as prose. */
  maskCodeBlocks?(doc: string, isMdx: boolean): string;
}

/**
 * The project's docs. The Markdown parser takes longer than all else here, and only takes text away. So a doc that is
 * true even with its code blocks read as prose is not parsed, unless its claims are to be listed.
 */
export async function readDocs(
  surface: Surface,
  options: { oldNames?: OldNames; listsClaims?: boolean },
): Promise<Doc[]> {
  const { oldNames, listsClaims } = options;
  const read = async (file: string): Promise<Doc> => {
    const text = readText(file);
    const unparsed = listsClaims ? undefined : examineDoc(file, text, surface, { oldNames });
    // Whether a count is a section's depends on the others, so one that cannot be checked settles nothing.
    if (unparsed?.findings.length === 0 && unparsed.claims.every(({ verdict }) => verdict === "true")) return unparsed;
    const { maskCodeBlocks } = await import("./code-blocks.ts");
    return examineDoc(file, text, surface, { oldNames, maskCodeBlocks });
  };
  return Promise.all((await docFilesOf(surface.registry)).map(read));
}

export function examineDoc(file: string, text: string, surface: Surface, options: ExamineOptions = {}): Doc {
  const { oldNames, maskCodeBlocks } = options;
  // In Markdown a lone CR ends a line too.
  const source = text.replace(/\r(?!\n)/g, "\n");
  const prose = maskWaivedLines(maskCodeBlocks?.(source, isMdx(file)) ?? source);
  const withoutSpans = maskCodeSpans(prose);
  const marked = markedClaims(file, text, withoutSpans, surface);
  const unmark = (masked: string): string =>
    replaceSpans(maskCodeBlocks ? maskComments(masked, withoutSpans) : masked, marked.claims, ({ start, end }) =>
      mask(masked.slice(start, end)),
    );
  const unmarked = unmark(prose);
  const lines = outlineOf(unmarked, !maskCodeBlocks);
  const labelled = labelledClaims(unmarked, lines, surface.manifest);
  const taken = new Set(labelled.map(({ start }) => start));
  const loose = looseClaims(unmark(withoutSpans), surface, lines).filter(({ start }) => !taken.has(start));

  const claims = [...marked.claims, ...labelled, ...loose]
    .sort((a, b) => a.start - b.start)
    .map((claim) => ({
      ...claim,
      found: text.slice(claim.start, claim.end),
      position: positionAt(lines, claim.start),
    }));
  const waive = `waive the line with ${commentIn(file, "toolkit:ignore")}.`;
  const example = `${commentIn(file, "toolkit:tools")}${surface.manifest.counts.tools}${commentIn(file, "/toolkit")}`;
  const mark = `Mark the number, as in ${example} (toolkit:profile:NAME for a profile's), or ${waive}`;
  const findings = [
    ...marked.faults.map(
      ({ offset, message, fix }): Finding => ({
        code: "doc-marker",
        severity: "error",
        message,
        fix,
        file,
        position: positionAt(lines, offset),
      }),
    ),
    ...claims.flatMap(({ doubt, subject, position }) =>
      doubt
        ? { ...looseCount(doubt), fix: subject === "tools" ? mark : `Correct it, or ${waive}`, file, position }
        : [],
    ),
    ...[
      ...oldNamesIn(unmarked, oldNames ?? new Map()),
      ...unknownNamesIn(maskWaivedLines(source), unmarked, surface.registry, oldNames),
      ...missingNamesIn(file, source, unmarked, surface.registry),
    ].map(({ offset, finding }) => ({
      ...finding,
      file,
      position: positionAt(lines, offset),
    })),
  ];
  return { file, text, claims, findings, corrected: replaceSpans(text, claims, (claim) => claim.correction) };
}

/** Loose counts in what the server tells the model about itself. */
export function instructionFindings(surface: Surface): Finding[] {
  const fix = "Correct the number, or leave it out: the model sees the list.";
  return looseClaims(surface.registry.server.instructions ?? "", surface).flatMap(({ doubt }) =>
    doubt ? { ...looseCount(doubt), fix, path: ["server", "instructions"] } : [],
  );
}

function looseCount(message: string): Finding {
  return { code: "loose-count", severity: "warning", message };
}

function replaceSpans(
  text: string,
  spans: readonly Claim[],
  replacement: (claim: Claim) => string | undefined,
): string {
  let replaced = "";
  let end = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const value = replacement(span);
    if (value === undefined || span.start < end) continue;
    replaced += text.slice(end, span.start) + value;
    end = span.end;
  }
  return replaced + text.slice(end);
}
