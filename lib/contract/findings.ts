import type { Path } from "../base/json.ts";
import type { Registry } from "../file/registry.ts";
import type { Finding } from "../model/findings.ts";
import { type About, type Change, subjectOf } from "./change.ts";
import type { Diff } from "./diff.ts";

export function changeSentence(change: About & Pick<Change, "path" | "message">): string {
  const { path, message } = change;
  const subject = subjectOf(change);
  return `${subject === undefined ? "" : `${subject}${path ? ": " : " "}`}${path ? `${path} ` : ""}${message}.`;
}

/** Where each entry and setting stands in a file, by its name in a change. For a source, those are the remote names. */
export function placesIn({ tools, prompts, resources, settings }: Registry, source?: string): Map<string, Path> {
  const places = new Map<string, Path>(Object.keys(settings).map((name) => [`config ${name}`, ["config", name]]));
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

/** Breaking changes as errors and cautions as warnings, each at its entry in the new file where it still has one. */
export function changeFindings({ changes }: Diff, places?: ReadonlyMap<string, Path>): Finding[] {
  const pathOf = (change: Change): Path | undefined => {
    const [key = "", property = ""] = change.path.split(/[.[]/);
    const inside =
      key === "input" || key === "output"
        ? [`${key}_schema`, "properties", property]
        : [key, ...(key === "arguments" ? [property] : [])];
    const place = places?.get(subjectOf(change) ?? "");
    return place && [...place, ...inside];
  };
  return changes
    .filter((change) => change.level !== "safe")
    .map((change) => ({
      code: `${change.level}-change`,
      severity: change.level === "breaking" ? "error" : "warning",
      message: changeSentence(change),
      why: change.why,
      fix: change.fix,
      path: pathOf(change),
    }));
}
