import { formatCount } from "../../schema/wording.ts";
import type { Counts, Manifest } from "../manifest.ts";
import { type Claim, NUMBER, parseCount, setNamed } from "./claim.ts";

const STYLE = "[*_`]{0,4}";
const GAP = "[*_` \\t\\u00a0]{0,12}";
/** A label begins a line, a list item, a cell or a sentence. In "Editing tools: 5" it is not ours. */
const OPENING = String.raw`(?<=^[\s>#*+\uFEFF-]{0,24}|^\s{0,24}\d{1,4}[.)] ${GAP}|[|·•;,.(—–]${GAP}|\s-\s${GAP}|\d${STYLE}\s${GAP})${STYLE}`;
/** "Tools: 3 of them write" and "Tools: 2.5" count something else. */
const ENDING = String.raw`(?=${GAP}(?:\r?$|[|·•;()—–<\0]|[.,](?:\s|$)|-\s|(?:tools|total|in total)\b|(?:[A-Z][a-z]*[a-z ]{0,30}${STYLE}[:：])))`;

function labelPattern(label: string, value: string): RegExp {
  return new RegExp(`(?=[*_\`]{0,4}(?:${label}))${OPENING}(?:${label})${GAP}[:：]${GAP}${value}`, "gimd");
}

/** Each pattern, and the count that each of its groups holds. */
const LABELS: [RegExp, (keyof Counts)[]][] = [
  [
    labelPattern(
      "(?:total |registered )?tools|(?:registered )?tool definitions(?: in source)?|tool count",
      `(${NUMBER})${ENDING}`,
    ),
    ["tools"],
  ],
  [
    labelPattern("(?:tool )?output schemas(?: in source)?", `(${NUMBER})(?:${GAP}(?:/|of)${GAP}(${NUMBER}))?${ENDING}`),
    ["output_schemas", "tools"],
  ],
  [labelPattern("workspace members", `(${NUMBER})${ENDING}`), ["workspace_members"]],
];
const SETS_LINE = labelPattern("presets|profiles", "(.*)");
const SET = new RegExp(
  String.raw`(?<![\p{L}\p{N}.-])([\p{L}\p{N}](?:[\p{L}\p{N}_.-]{0,200}[\p{L}\p{N}])?)${GAP}\(${GAP}(${NUMBER})${GAP}(?:tools?${GAP})?\)`,
  "gud",
);

/** Counts as people type them: `Tools: 12`, and `minimal (5)` on a `Presets:` line. */
export function labelledClaims(masked: string, manifest: Manifest): Claim[] {
  const claimAt = (
    [start, end]: [number, number],
    subject: string,
    truth: number | undefined,
    reason: string,
  ): Claim => {
    const found = masked.slice(start, end);
    const claim = { kind: "labelled", subject, start, end } as const;
    if (truth === undefined) return { ...claim, verdict: "not checkable", reason };
    if (parseCount(found) === truth) return { ...claim, verdict: "true" };
    return { ...claim, verdict: "stale", correction: found.includes(",") ? formatCount(truth) : String(truth) };
  };
  const counts = LABELS.flatMap(([pattern, subjects]) =>
    [...masked.matchAll(pattern)].flatMap((match) =>
      subjects.flatMap((subject, index) => {
        const place = match.indices?.[index + 1];
        return place ? claimAt(place, subject, manifest.counts[subject] ?? undefined, "no workspace was found") : [];
      }),
    ),
  );
  const sets = [...masked.matchAll(SETS_LINE)].flatMap((line) => {
    const offset = line.indices?.[1]?.[0] ?? 0;
    return [...(line[1] ?? "").matchAll(SET)].map((match) => {
      const [start = 0, end = 0] = match.indices?.[2] ?? [];
      const name = match[1] ?? "";
      return claimAt(
        [offset + start, offset + end],
        `profile:${name}`,
        setNamed(manifest, name)?.count,
        "the file has no such profile or preset",
      );
    });
  });
  return [...counts, ...sets];
}
