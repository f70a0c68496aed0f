import { formatCount } from "../base/wording.ts";
import type { Counts, Manifest } from "../file/manifest.ts";
import { type Claim, NUMBER, parseCount, setNamed, unknownSetDoubt } from "./claim.ts";
import type { Line } from "./outline.ts";
import { isPlainlyOurs, isQuoted, paragraphAt } from "./ownership.ts";

const STYLE = "[*_`]{0,4}";
const GAP = "[*_` \\t\\u00a0]{0,12}";
/** A label begins a line, a list item or a sentence, or follows another count. "Editing (tools: 5)" is not ours. */
const OPENING = String.raw`(?<=^[\s>#*+|\uFEFF-]{0,24}|^\s{0,24}\d{1,4}[.)] ${GAP}|[·•;.]${GAP}|[\d)\0]${GAP}[\s|,(—–-]${GAP})${STYLE}`;
/** "Tools: 3 of them write" and "Tools: 2.5" count something else. */
const ENDING = String.raw`(?=${GAP}(?:\r?$|[|·•;()—–<\0]|[.,](?:\s(?!\d)|$)|-\s|[\u2600-\u27bf\ud83c-\ud83e]|(?:tools|total|in total|across)\b|(?:[A-Z][a-z]*[a-z ]{0,30}${STYLE}[:：])))`;

/** The whole pattern is slow to compile and to run, so it is made only for a doc that has its words. */
interface Label {
  hint: RegExp;
  pattern(): RegExp;
}

function labelPattern(label: string, value: string): Label {
  return {
    hint: new RegExp(`(?:${label})${GAP}[:：]`, "i"),
    pattern: () => new RegExp(`(?=[*_\`]{0,4}(?:${label}))${OPENING}(?:${label})${GAP}[:：]${GAP}${value}`, "gimd"),
  };
}

/** Each pattern, and the count that each of its groups holds. */
const LABELS: [Label, (keyof Counts)[]][] = [
  [
    labelPattern(
      "(?:total |registered |available |mcp )?tools|(?:registered )?tool definitions(?: in source)?|tool count",
      `(${NUMBER})${ENDING}`,
    ),
    ["tools"],
  ],
  [
    labelPattern("(?:tool )?output schemas(?: in source)?", `(${NUMBER})(?:${GAP}(?:/|of)${GAP}(${NUMBER}))?${ENDING}`),
    ["output_schemas", "tools"],
  ],
  [labelPattern("(?:total |available |mcp )?prompts", `(${NUMBER})${ENDING}`), ["prompts"]],
  [labelPattern("(?:total |available |mcp )?resources", `(${NUMBER})${ENDING}`), ["resources"]],
  [labelPattern("(?:total |available |mcp |agent )?skills", `(${NUMBER})${ENDING}`), ["skills"]],
  [labelPattern("workspace members", `(${NUMBER})${ENDING}`), ["workspace_members"]],
];
const SETS_LINE = labelPattern("(?:available )?(?:presets|profiles)", "(.*)");
const SET = new RegExp(
  String.raw`(?<![\p{L}\p{N}.-])([\p{L}\p{N}](?:[\p{L}\p{N}_.-]{0,200}[\p{L}\p{N}])?)${GAP}\(${GAP}(${NUMBER})${GAP}(?:tools?${GAP})?\)`,
  "gud",
);

/** Counts as people type them: `Tools: 12`, and `minimal (5)` on a `Presets:` line. */
export function labelledClaims(masked: string, lines: readonly Line[], manifest: Manifest): Claim[] {
  const claimAt = (
    labelStart: number,
    [start, end]: [number, number],
    subject: string,
    truth: number | undefined,
    reason: string,
  ): Claim => {
    const found = masked.slice(start, end);
    const claim = { kind: "labelled", subject, start, end } as const;
    if (truth === undefined) return { ...claim, verdict: "not checkable", reason };
    if (parseCount(found) === truth) return { ...claim, verdict: "true" };
    if (isQuoted(lines, labelStart, start) || !isPlainlyOurs(lines, labelStart, manifest.server.name))
      return doubted(claim, found, truth);
    return { ...claim, verdict: "stale", correction: found.includes(",") ? formatCount(truth) : String(truth) };
  };
  const matchesOf = ({ hint, pattern }: Label): RegExpExecArray[] =>
    hint.test(masked) ? [...masked.matchAll(pattern())] : [];
  const counts = LABELS.filter(([, [subject = ""]]) => subject in manifest.counts).flatMap(([label, subjects]) =>
    matchesOf(label).flatMap((match) =>
      subjects.flatMap((subject, index) => {
        const place = match.indices?.[index + 1];
        return place
          ? claimAt(match.index, place, subject, manifest.counts[subject] ?? undefined, "no workspace was found")
          : [];
      }),
    ),
  );
  const sets = matchesOf(SETS_LINE).flatMap((line) => {
    const offset = line.indices?.[1]?.[0] ?? 0;
    return [...(line[1] ?? "").matchAll(SET)].map((match) => {
      const [start = 0, end = 0] = match.indices?.[2] ?? [];
      const name = match[1] ?? "";
      const claim = claimAt(
        line.index,
        [offset + start, offset + end],
        `profile:${name}`,
        setNamed(manifest, name)?.count,
        "the file has no such profile or preset",
      );
      return claim.verdict === "not checkable" ? { ...claim, doubt: unknownSetDoubt(name) } : claim;
    });
  });
  return [...withoutOtherMeanings(withoutSectionCounts(counts, masked), masked, lines, manifest.counts), ...sets];
}

function doubted(claim: Omit<Claim, "verdict">, found: string, truth: number | string): Claim {
  const doubt = `The count of ${claim.subject} says ${found}, and this server's is ${truth}. It may be another's, so it is not rewritten.`;
  return { ...claim, kind: "loose", verdict: "stale", correction: undefined, doubt };
}

/** "Prompts" and "resources" are everyday words. They are surely MCP's only beside a count of tools. */
function withoutOtherMeanings(claims: Claim[], masked: string, lines: readonly Line[], counts: Counts): Claim[] {
  return claims.flatMap((claim) => {
    const { subject, correction, end } = claim;
    if ((subject !== "prompts" && subject !== "resources") || claim.verdict === "true") return claim;
    const around = paragraphAt(lines, claim.start);
    const paragraph = masked.slice(around.start, around.end);
    if (/\b(?:tools|tool count)[*_` ]*[:：]|\bMCP (?:prompts|resources)/i.test(paragraph)) return claim;
    if (!counts.prompts && !counts.resources) return [];
    const isExplained = /^[*_` ]*\(/.test(masked.slice(end, end + 8));
    return correction !== undefined && (around.isInSection || isExplained)
      ? doubted(claim, masked.slice(claim.start, end), correction)
      : claim;
  });
}

/** `Tools: 4` under one heading and `Tools: 3` under another count their sections. They cannot both be an old total. */
function withoutSectionCounts(claims: Claim[], masked: string): Claim[] {
  const isBare = ({ start }: Claim): boolean =>
    /(?<![a-z] )tools[^a-z\d]*$/i.test(masked.slice(Math.max(0, start - 40), start));
  const stale = new Set(
    claims.filter((claim) => claim.subject === "tools" && claim.correction !== undefined && isBare(claim)),
  );
  const values = new Set([...stale].map(({ start, end }) => masked.slice(start, end)));
  if (values.size < 2 || !/^#+ /m.test(masked.slice([...stale][0]?.start, [...stale].at(-1)?.start))) return claims;
  const reason = "other sections have other numbers, so it seems to count a part; mark it";
  return claims.map((claim) =>
    stale.has(claim) ? { ...claim, verdict: "not checkable", correction: undefined, reason } : claim,
  );
}
