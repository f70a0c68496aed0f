import { groupBy } from "../base/json.ts";
import { plural, quote } from "../base/wording.ts";
import { isListed } from "../model/calls.ts";
import type { ToolDef } from "../model/definition.ts";
import { ALL } from "../model/selection.ts";
import { type Claim, NUMBER, parseCount, type Surface, unknownSetDoubt } from "./claim.ts";
import { cellsOf, type Line, MAX_LABEL, wordsOf } from "./outline.ts";

const PROSE = new RegExp(
  String.raw`(?<![\w.,/#~≈<>+–%-])(${NUMBER})[*_]{0,3}(?:[ \u00a0]|\r?\n(?=[a-z]+ tools|tools\b(?!\W*:)))(?:(?:MCP|built-in|registered|available) )?tools\b`,
  "gi",
);
const OTHER_NOUNS = new RegExp(
  String.raw`(?<![\w.,/#~≈<>+–%-])(${NUMBER})[*_]{0,3} (?:MCP |agent )?(prompts|resources|skills|output schemas)\b`,
  "gi",
);
/** "93 tools have an output schema" counts those, and "93 tools" alone never does. */
const QUALIFIED = /^[^.,;:|\d]{0,40}?(?:(?:ha(?:ve|s)|with|declare) (?:an? )?(output schema)|(?:is|are) (deprecated))/i;
/** After these, a number is a bound or a version, not this server's count. */
const NOT_A_COUNT =
  /\b(up to|than|over|under|most|least|about|around|roughly|nearly|limit of|cap of|top|first|python|java|version|step|since)[\s*_]+$/i;
/** `badge/tools-9-blue`, `badge/tools/9`, `label=tools&message=9` and `badge/9_tools-blue`. */
const BADGE =
  /(?:\/badge\/|[?&]label=)(?:(?:mcp|total|available|(?:%[89a-f][\da-f]|[^ -~]){1,12})(?:%20|--|[_+ ]))?(?:tools(?:[-/]|&(?:amp;)?message=)(\d+)(?=[-/&)"'?\s]|$)|(?:\w{1,20}-)?(\d+)(?:%20|[_-])tools\b)|(?<=[?&]message=)(\d+)(?=&(?:amp;)?label=tools\b)/gi;
/** `Available Tools (9)`, `minimal (5 tools)` and `Tools – 9`, once the markup is gone. */
const TITLED = new RegExp(
  String.raw`^(.+?)(?:\s?[(（](${NUMBER})(?: (?:tools?|total|in total|available))?[)）]|(?: [—–-]|:)? (${NUMBER})(?: available)?\.?$)`,
  "i",
);
const COUNT_CELL = new RegExp(`^(?:tools[:：] ?)?(${NUMBER})(?: tools?)?$`, "i");
const TOTAL =
  /^(?:(?:all|the|available|total|registered|supported|included|built-in|mcp|number of|no\. of) )*(?:tools(?: available)?|tools? (?:reference|list|overview|catalog|count))(?: (?:now|today|so far|currently|in total|is now))?$/i;
/** Cheap to test, and true of few lines: a number in brackets, at the start of a cell or the end of a line, or a badge. */
const MAY_STATE = /(?:^|[(（|>[:：])[ \t*_`]*\d|\d[*_`]{0,4}\.?$|badge|label=/;
const TITLE_START = /^[\s>]{0,24}(?:[-*+] |\d{1,4}[.)] |\*\*|<(?:summary|details|h\d|b|strong)\b)/;
const SETS = /\b(?:presets?|profiles?)\b/i;

/** A number of tools as a doc states it. `of` is a set's name, `ALL`, or undefined where it could count any part. */
interface Stated {
  start: number;
  number: string;
  of?: string;
  /** Whether `of` must be a profile or preset, so that an unknown name is a fault. */
  isSet?: boolean;
}

/** Counts that are never rewritten: in prose such as "exposes 14 tools", and in headings, lists, tables and badges. */
export function looseClaims(text: string, surface: Surface, lines: readonly Line[] = []): Claim[] {
  const prose = [...text.matchAll(PROSE)]
    .filter(({ index }) => !NOT_A_COUNT.test(text.slice(Math.max(0, index - 16), index)))
    .map(({ 1: number = "", index }): Stated => ({ start: index, number }));
  const placed = lines.filter((line) => MAY_STATE.test(line.text)).flatMap((line) => statedIn(line, surface));
  const stated = new Map([...prose, ...placed].map((each) => [each.start, each]));
  const others = otherNounClaims(text, surface);
  if (stated.size === 0) return others;

  const { named, any } = trueCounts(surface);
  const { counts } = surface.manifest;
  const ofTools = [...stated.values()].map(({ start, number, of, isSet }): Claim => {
    const claim = { kind: "loose", subject: "tools", start, end: start + number.length } as const;
    const own = of === undefined ? undefined : named.get(of.toLowerCase());
    if (of !== undefined && isSet && !own) return { ...claim, verdict: "stale", doubt: unknownSetDoubt(of) };
    const [, withSchemas, deprecated] = QUALIFIED.exec(text.slice(claim.end, claim.end + 80)) ?? [];
    if (withSchemas || deprecated)
      return judged(claim, number, withSchemas ? "tools with an output schema" : "deprecated tools", [
        withSchemas ? counts.output_schemas : counts.deprecated,
      ]);
    if (own ? own.includes(parseCount(number)) : any.has(parseCount(number))) return { ...claim, verdict: "true" };
    const doubt =
      own && of !== undefined && of !== ALL
        ? `${quote(of)} is said to have ${number} tools, but it has ${own[0]}.`
        : `"${number} tools" ${own ? "is not the total" : "matches no true count"}; the file has ${plural(surface.manifest.counts.tools, "tool")}.`;
    return { ...claim, verdict: "stale", doubt };
  });
  return [...ofTools, ...others];
}

/** `truths` begins with the total. */
function judged(claim: Omit<Claim, "verdict">, number: string, noun: string, truths: number[]): Claim {
  if (truths.includes(parseCount(number))) return { ...claim, verdict: "true" };
  return { ...claim, verdict: "stale", doubt: `The count of ${noun} says ${number}, but the file has ${truths[0]}.` };
}

/** Where a server has none of a kind, a doc that counts "prompts" or "resources" means something else. */
function otherNounClaims(text: string, { registry, manifest }: Surface): Claim[] {
  return [...text.matchAll(OTHER_NOUNS)].flatMap(({ 1: number = "", 2: noun = "", index: start }) => {
    const kind = (["prompts", "resources", "skills"] as const).find((each) => each === noun.toLowerCase());
    const truths =
      kind === "prompts" || kind === "resources"
        ? [registry, ...registry.groups].map((set) => set[kind].length)
        : [manifest.counts[kind ?? "output_schemas"] ?? 0];
    if (truths[0] === 0 || NOT_A_COUNT.test(text.slice(Math.max(0, start - 16), start))) return [];
    const claim = { kind: "loose", subject: kind ?? "output_schemas", start, end: start + number.length } as const;
    return judged(claim, number, noun, truths);
  });
}

function statedIn(line: Line, surface: Surface): Stated[] {
  const badges = /badge|label=/.test(line.text) ? [...line.text.matchAll(BADGE)] : [];
  const stated = badges.map(({ 0: badge, 1: after, 2: before, index }): Stated => {
    const number = after ?? before ?? badge;
    const at = before ? badge.search(/\d+(?:%20|[_-])tools$/i) : badge.length - number.length;
    return { start: index + at, number, of: ALL };
  });
  return [...stated, ...(line.columns ? statedInRow(line) : statedInTitle(line, surface))].map((each) => ({
    ...each,
    start: line.start + each.start,
  }));
}

/** A heading, a list item or a line in bold that begins with a name and its count, or any line that is just the total. */
function statedInTitle({ text, headings, isHeading }: Line, { manifest }: Surface): Stated[] {
  const isTitle = isHeading || TITLE_START.test(text);
  if (!isTitle && !/tool/i.test(text)) return [];
  const words = wordsOf(text.slice(0, MAX_LABEL).replace(/<\/t[dh]>\s*<td\b[^>]*>/gi, ": "));
  const [title = "", name = "", inBrackets, atEnd] = TITLED.exec(words) ?? [];
  const number = inBrackets ?? atEnd;
  if (number === undefined || (!isTitle && (title !== words || !TOTAL.test(name)))) return [];
  const start = text.slice(0, MAX_LABEL).search(new RegExp(`(?<=[(（\\[\\s*\`>])${number}(?!\\w|\\.\\d)`));
  if (start === -1 || (atEnd && !isHeading && !title.includes(":"))) return [];
  // Where the headings are unknown, the strictest reading holds.
  const parent = headings?.at(isHeading ? -2 : -1);
  // Below a section of its own, "Tools (4)" may count that section.
  if (TOTAL.test(name)) return [{ start, number, of: (parent?.level ?? 1) === 1 ? ALL : undefined }];
  if (atEnd) return [];
  const of = name.replace(/ (?:tools|preset|profile)$/i, "");
  const isSet =
    /^[\w.-]+$/.test(of) && (!headings || SETS.test(name.slice(of.length)) || SETS.test(parent?.text ?? ""));
  const isKnown = [manifest.presets, manifest.profiles, manifest.categories].some((sets) =>
    [of, of.toLowerCase()].some((each) => Object.hasOwn(sets, each)),
  );
  return isSet || isKnown || / tools$/i.test(name) ? [{ start, number, of, isSet }] : [];
}

/** `| Tools | 9 |`, `| minimal | 5 |` under a column of tools, and `| A server | Tools: 91 |`. */
function statedInRow({ text, columns = [] }: Line): Stated[] {
  const cells = cellsOf(text);
  const name = wordsOf(cells[0]?.text ?? "");
  return cells.flatMap((cell, index): Stated[] => {
    const [words = "", number] = COUNT_CELL.exec(wordsOf(cell.text)) ?? [];
    if (number === undefined) return [];
    const start = cell.start + cell.text.indexOf(number);
    if (TOTAL.test(name)) return [{ start, number, of: cells.length === 2 ? ALL : undefined }];
    const [first, column] = [wordsOf(columns[0]?.text ?? ""), wordsOf(columns[index]?.text ?? "")];
    const isCounted =
      TOTAL.test(column) || (/^(?:count|size|)$/i.test(column) && /preset|profile|categor/i.test(first));
    if (!isCounted && words === number) return [];
    if (/^total$/i.test(name)) return [{ start, number, of: ALL }];
    return [{ start, number, of: name.replace(/ \(.*/, ""), isSet: index > 0 && SETS.test(first) }];
  });
}

/** Each set counts with and without its gated tools. Names are in lower case, as headings capitalize them. */
function trueCounts({ registry }: Surface): { named: Map<string, number[]>; any: Set<number> } {
  const { groups, server } = registry;
  const tools = registry.tools.filter(isListed);
  const sizes = (set: ToolDef[]): number[] => [set.length, set.filter((tool) => !tool.feature_gate).length];
  const sets: [string, ToolDef[]][] = [
    [ALL, tools],
    ...groups.map((group): [string, ToolDef[]] => [group.name, group.tools]),
    ...groups.flatMap((group): [string, ToolDef[]][] =>
      group.name === server.default_profile ? [[ALL, group.tools]] : [],
    ),
    ...(["category", "namespace", "feature_gate"] as const).flatMap((key) => [
      ...groupBy(tools, (tool) => tool[key] ?? ""),
    ]),
  ];
  const named = new Map<string, number[]>();
  for (const [name, set] of sets)
    named.set(name.toLowerCase(), [...(named.get(name.toLowerCase()) ?? []), ...sizes(set)]);
  const any = new Set([...named.values()].flat());
  named.delete("");
  return { named, any };
}
