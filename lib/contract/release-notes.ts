import { escapeText } from "../docs/markdown.ts";
import type { Diff } from "./diff.ts";
import { foldedSentence } from "./findings.ts";
import { type FoldedChange, fold, type VersionStep } from "./review.ts";

const SECTIONS: [string, (change: FoldedChange) => boolean][] = [
  ["Breaking changes", ({ level }) => level === "breaking"],
  ["Added", ({ level, path, message }) => level === "safe" && path === "" && message.endsWith("is new")],
  ["Changes to review", ({ level }) => level === "caution"],
  ["Other changes", () => true],
];

/** The changes as Markdown, for a changelog or a pull request. */
export function releaseNotes({ changes, version }: Diff): string {
  const entries = fold(changes);
  const sections = SECTIONS.flatMap((section) => {
    const own = entries.filter((entry) => SECTIONS.find(([, holds]) => holds(entry)) === section);
    return own.length === 0 ? [] : [`### ${section[0]}`, own.map(itemOf).join("\n")];
  });
  return [...sections, escapeText(versionSentence(version))].join("\n\n");
}

function itemOf(change: FoldedChange): string {
  const sentence = escapeText(foldedSentence(change));
  if (change.level !== "breaking") return `- ${sentence}`;
  // The id is for whoever has yet to accept the break, and means nothing to the readers of a release.
  return `- ${sentence} ${escapeText(change.why)}${change.accepted ? "" : ` (\`${change.id}\`)`}`;
}

export function versionSentence({ before, after, must_rise: part, has_risen }: VersionStep): string {
  if (part === undefined) return "Nothing changed for callers, so no part of the version must rise.";
  if (before === undefined) return `The old side has no version. For one that has, this is a ${part} change.`;
  const need = `The ${part} number of the version must rise`;
  if (after === undefined) return `${need}.`;
  if (has_risen) return `${need}, and it has: ${before} to ${after}.`;
  return `${need}, but ${before === after ? `it is still ${after}` : `it went from ${before} to ${after}`}.`;
}
