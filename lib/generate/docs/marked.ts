import { withLineEndsOf } from "../../registry/files.ts";
import { getOwn } from "../../schema/json.ts";
import { quote, suggest } from "../../schema/wording.ts";
import { isInProfile } from "../../toolset/selection.ts";
import type { Manifest } from "../manifest.ts";
import { referenceBlock, summaryBlock, tableBlock } from "./blocks.ts";
import { type Claim, parseCount, type Surface, setNamed } from "./claim.ts";
import { withoutLayout } from "./markdown.ts";

/** A marker that cannot be kept true as it stands. */
export interface MarkerFault {
  offset: number;
  message: string;
  fix: string;
}

const MARKER = /<!--\s*(?:\/toolkit(?::[^>\n]*|\s*)|toolkit:(?!ignore\s*-->)([^>\n]*))-->/g;
const BLOCKS = ["summary", "table", "reference"];
const CLOSE = "<!-- /toolkit -->";

/** The spans between markers. `masked` is the doc with code and waived lines masked. */
export function markedClaims(
  doc: string,
  masked: string,
  surface: Surface,
): { claims: Claim[]; faults: MarkerFault[] } {
  const claims: Claim[] = [];
  const faults: MarkerFault[] = [];
  const markers = [...masked.matchAll(MARKER)];
  for (let index = 0; index < markers.length; index++) {
    const { 0: marker, 1: name, index: offset } = markers[index] as RegExpExecArray;
    const closing = markers[index + 1];
    const subject = name?.trim();
    if (subject === undefined) {
      faults.push({
        offset,
        message: "This marker closes nothing.",
        fix: "Remove it, or open it with <!-- toolkit:tools -->.",
      });
      continue;
    }
    if (!closing || closing[1] !== undefined) {
      faults.push({
        offset,
        message: `The marker toolkit:${subject} is never closed.`,
        fix: `End its span with ${CLOSE}.`,
      });
      continue;
    }
    index++;
    const span = { kind: "marked", subject, start: offset + marker.length, end: closing.index } as const;
    const found = doc.slice(span.start, span.end);
    const truth = truthOf(subject, surface);
    if (typeof truth === "object")
      faults.push({ offset, message: `The marker toolkit:${subject} names no count or block.`, fix: truth.fix });
    else if (typeof truth === "string") {
      const block = `\n\n${truth}\n\n`;
      const isTrue = withoutLayout(found) === withoutLayout(block);
      claims.push(
        isTrue ? { ...span, verdict: "true" } : { ...span, verdict: "stale", correction: withLineEndsOf(doc, block) },
      );
    } else if (/\p{L}{2}.*\s.*\p{L}{2}|\n\s*\n/su.test(found)) {
      // Most likely its own closing marker is missing, and a rewrite would delete the prose up to a later one.
      faults.push({
        offset,
        message: `The marker toolkit:${subject} holds ${quote(found, 40)}, not a number.`,
        fix: `Put only the number before ${CLOSE}.`,
      });
    } else {
      const [, before = "", number = "", after = ""] = /^([\s*_`]*)(.*?)([\s*_`]*)$/s.exec(found) ?? [];
      const isTrue = parseCount(number) === truth;
      claims.push(
        isTrue ? { ...span, verdict: "true" } : { ...span, verdict: "stale", correction: `${before}${truth}${after}` },
      );
    }
  }
  return { claims, faults };
}

/** A count, a block's text, or how to mend a name that is neither. */
function truthOf(subject: string, { registry, manifest }: Surface): number | string | { fix: string } {
  const [, kind = "", name] = /^([^:]*)(?::(.*))?$/s.exec(subject) ?? [];
  const set = name === undefined ? undefined : setNamed(manifest, name);
  const tools = name === undefined ? registry.tools : set && registry.tools.filter((tool) => isInProfile(tool, name));
  if (subject === "summary") return summaryBlock(manifest);
  if (kind === "table" && tools) return tableBlock(tools);
  if (kind === "reference" && tools) return referenceBlock(tools);
  if ((kind === "profile" || kind === "preset") && set) return set.count;
  if (kind === "tokens" && set) return set.tokens;
  const count =
    kind === "category"
      ? getOwn(manifest.categories, name ?? "")?.count
      : getOwn<number | null>({ ...manifest.counts }, subject);
  if (count === null)
    return { fix: "No Cargo.toml, package.json or deno.json here or above declares a workspace. Remove the marker." };
  return count ?? { fix: `In the marker, ${suggest(subject, subjectsOf(manifest))}` };
}

function subjectsOf({ counts, profiles, presets, categories }: Manifest): string[] {
  const prefixed = (prefix: string, table: object): string[] => Object.keys(table).map((name) => `${prefix}:${name}`);
  return [
    ...Object.keys(counts),
    ...BLOCKS,
    ...prefixed("profile", profiles),
    ...prefixed("preset", presets),
    ...prefixed("category", categories),
  ];
}
