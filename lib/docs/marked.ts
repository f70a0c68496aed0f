import { getOwn } from "../base/json.ts";
import { quote, suggest } from "../base/wording.ts";
import type { Manifest } from "../file/manifest.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { isListed } from "../model/calls.ts";
import { isInProfile } from "../model/selection.ts";
import { withLineEndsOf } from "../system/files.ts";
import { configBlock, referenceBlock, summaryBlock, tableBlock } from "./blocks.ts";
import { type Claim, NUMBER, parseCount, type Surface, setNamed } from "./claim.ts";
import { installBlock } from "./install-block.ts";
import { commentIn, withoutLayout } from "./markdown.ts";

/** A marker that cannot be kept true as it stands. */
export interface MarkerFault {
  offset: number;
  message: string;
  fix: string;
}

const MARKER =
  /(?:<!--|\{\/\*)\s*(?:\/toolkit(?::[^>}\n]{0,300}|\s*)|toolkit:(?!ignore\s*[-*])([^>}\n]{0,300}))(?:-->|\*\/\})/g;
const BLOCKS = ["summary", "table", "reference", "config", "install"];
/** Two words, two paragraphs, or more text than a number and a link take. */
const NOT_A_COUNT = /^.{500}|^(?=(.*?\p{L}{2}))\1\S*\s.*\p{L}{2}|\n\s*\n/su;
const MAIN_HEADING = /^#{1,2} /m;
const OPENING = /(?:<!--|\{\/\*)\s*toolkit:/;

/** The spans between markers. `masked` is the doc with code and waived lines masked. */
export function markedClaims(
  file: string,
  doc: string,
  masked: string,
  surface: Surface,
): { claims: Claim[]; faults: MarkerFault[] } {
  const claims: Claim[] = [];
  const faults: MarkerFault[] = [];
  const close = commentIn(file, "/toolkit");
  const lineEnd = withLineEndsOf(doc, "\n");
  const markers = [...masked.matchAll(MARKER)];
  for (let index = 0; index < markers.length; index++) {
    const { 0: marker, 1: name, index: offset } = markers[index] as RegExpExecArray;
    const closing = markers[index + 1];
    const subject = name?.trim();
    if (subject === undefined) {
      faults.push({
        offset,
        message: "This marker closes nothing.",
        fix: `Remove it, or open it with ${commentIn(file, "toolkit:tools")}.`,
      });
      continue;
    }
    if (!closing || closing[1] !== undefined) {
      faults.push({
        offset,
        message: `The marker toolkit:${subject} is never closed.`,
        fix: `End its span with ${close}.`,
      });
      continue;
    }
    index++;
    const span = { kind: "marked", subject, start: offset + marker.length, end: closing.index } as const;
    const found = doc.slice(span.start, span.end);
    if (subject.startsWith("x:") && !surface.blocks) {
      claims.push({ ...span, verdict: "not checkable", reason: "only gen and check run plugins" });
      continue;
    }
    const truth = truthOf(subject, surface);
    if (typeof truth === "object") {
      faults.push({ offset, message: `The marker toolkit:${subject} names no count or block.`, fix: truth.fix });
    } else if (typeof truth === "string" ? isNoBlock(found, truth) : NOT_A_COUNT.test(found)) {
      // Most likely its own closing marker is missing, and a rewrite would delete the prose up to a later one.
      const message = `The marker toolkit:${subject} holds ${quote(found.trim(), 40)}, not a ${typeof truth === "string" ? "generated block" : "number"}.`;
      faults.push({ offset, message, fix: `Close it with ${close} before your own text.` });
    } else {
      const correction =
        typeof truth === "string"
          ? blockCorrection(doc, offset, found, truth)?.replaceAll("\n", lineEnd)
          : countCorrection(found, truth);
      claims.push({ ...span, verdict: correction === undefined ? "true" : "stale", correction });
    }
  }
  return { claims, faults };
}

function isNoBlock(found: string, truth: string): boolean {
  return OPENING.test(found) || (MAIN_HEADING.test(found) && !MAIN_HEADING.test(truth));
}

/** Only the number changes, so a link or a word beside it stays. */
function countCorrection(found: string, truth: number): string | undefined {
  const [, before = "", number = "", after = ""] =
    new RegExp(`^(\\D*)(${NUMBER})(.*)$`, "s").exec(found) ?? /^([\s*_`]*)(.*?)([\s*_`]*)$/s.exec(found) ?? [];
  return parseCount(number) === truth ? undefined : `${before}${truth}${after}`;
}

/** In a list item or a quote, each line of the block begins as the marker's line does. */
function blockCorrection(doc: string, offset: number, found: string, truth: string): string | undefined {
  const before = doc.slice(Math.max(0, offset - 1000), offset);
  const lineStart = before.slice(before.lastIndexOf("\n") + 1);
  const margin = /^[ \t>]*(?:[-*+] +|\d+[.)] +)?/.exec(lineStart)?.[0].replace(/[^\t>]/g, " ") ?? "";
  const bare = found.replace(new RegExp(`^[ \\t>]{0,${margin.length}}`, "gm"), "");
  if (withoutLayout(bare) === withoutLayout(truth)) return undefined;
  const lines = ["", ...truth.split("\n"), ""].map((line) => (margin + line).trimEnd());
  return `\n${lines.join("\n")}\n${margin}`;
}

/** A count, a block's text, or how to mend a name that is neither. */
function truthOf(subject: string, { registry, manifest, blocks }: Surface): number | string | { fix: string } {
  const [, kind = "", name] = /^([^:]*)(?::(.*))?$/s.exec(subject) ?? [];
  const set = name === undefined ? undefined : setNamed(manifest, name);
  const listed = registry.tools.filter(isListed);
  const tools = name === undefined ? listed : set && listed.filter((tool) => isInProfile(tool, name));
  const own = kind === "x" ? blocks?.get(name ?? "") : undefined;
  if (own !== undefined) return own;
  if (subject === "summary") return summaryBlock(manifest);
  if (subject === "config") return configBlock(registry.settings);
  const hosts = Object.entries(HOSTS).flatMap(([key, host]) => (key === (name ?? key) ? host : []));
  if (kind === "install" && hosts.length > 0) return installBlock(registry, hosts);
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
  return (
    count ?? {
      fix: `In the marker, ${suggest(subject, [...[...(blocks?.keys() ?? [])].map((each) => `x:${each}`), ...subjectsOf(manifest)])}`,
    }
  );
}

function subjectsOf({ counts, profiles, presets, categories }: Manifest): string[] {
  const prefixed = (prefix: string, table: object): string[] => Object.keys(table).map((name) => `${prefix}:${name}`);
  return [
    ...Object.keys(counts),
    ...BLOCKS,
    ...prefixed("install", HOSTS),
    ...prefixed("profile", profiles),
    ...prefixed("preset", presets),
    ...prefixed("category", categories),
  ];
}
