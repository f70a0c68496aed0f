import type { Path } from "../base/json.ts";
import { plural } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import type { Finding } from "../model/findings.ts";
import { type About, type Change, subjectOf } from "./change.ts";
import type { Diff } from "./diff.ts";
import { type FoldedChange, fails, fold, kindOf } from "./review.ts";

export function changeSentence(change: About & Pick<Change, "path" | "message">): string {
  const { path, message } = change;
  const subject = subjectOf(change);
  return `${subject === undefined ? "" : `${subject}${path ? ": " : " "}`}${path ? `${path} ` : ""}${message}.`;
}

export function foldedSentence(change: FoldedChange): string {
  const { subjects, path, message } = change;
  if (!subjects) return changeSentence(change);
  const noun = kindOf(change) === "config" ? "setting" : kindOf(change);
  return `${plural(subjects.length, noun)}: ${path || "each"} ${message}: ${subjects.join(", ")}.`;
}

/** Where each entry and setting stands in a file, by its name in a change. For a source, those are the remote names. */
export function placesIn(
  { tools, prompts, resources, settings, skills = [] }: Registry,
  source?: string,
): Map<string, Path> {
  const places = new Map<string, Path>(Object.keys(settings).map((name) => [`config ${name}`, ["config", name]]));
  for (const { frontmatter } of skills) places.set(`skill ${frontmatter.name}`, ["server", "skills"]);
  for (const [kind, entries] of [
    ["tool", tools],
    ["prompt", prompts],
    ["resource", resources],
  ] as const) {
    for (const [index, entry] of entries.entries()) {
      if (source !== undefined && entry.source !== source) continue;
      const id = "uri" in entry ? entry.uri : (source && entry.remote_name) || entry.name;
      places.set(subjectOf({ [kind]: id }) ?? "", [kind, index]);
    }
  }
  return places;
}

/** Breaks that were not accepted as errors, and cautions as warnings, each at its entry in the new file where it still has one. */
export function changeFindings({ changes, version }: Diff, places?: ReadonlyMap<string, Path>): Finding[] {
  const pathOf = (change: Change): Path | undefined => {
    const [key = "", property = ""] = change.path.split(/[.[]/);
    const inside =
      key === "input" || key === "output"
        ? [`${key}_schema`, "properties", property]
        : [key, ...(key === "arguments" ? [property] : [])];
    const place = places?.get(subjectOf(change) ?? "");
    return place && [...place, ...inside];
  };
  return fold(changes)
    .filter((change) => change.level === "caution" || fails(change))
    .map((change) => ({
      code: `${change.level}-change`,
      severity: change.level === "breaking" ? "error" : "warning",
      message: foldedSentence(change),
      why: change.why,
      fix: fails(change) ? [change.fix, acceptance(change, version)].filter(Boolean).join(" ") : change.fix,
      path: pathOf(change),
    }));
}

function acceptance({ id }: FoldedChange, { before }: Diff["version"]): string {
  const raise = before === undefined ? "" : "raise [server] version, or ";
  return `If it is intended, ${raise}add "${id}" to [diff] accept.`;
}
