import { InputError, ToolError } from "../base/errors.ts";
import { formatPath } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { placesIn } from "../contract/findings.ts";
import { UNSTABLE_FIX, UnstableList } from "../edit/mirror/starts.ts";
import { type Current, readCurrent } from "../edit/rewrite.ts";
import type { OriginUpdate } from "../edit/update/follower.ts";
import { planUpdate, readOrigins } from "../edit/update/plan.ts";
import { InvalidFile } from "../file/load.ts";
import type { Registry } from "../file/registry.ts";
import { errorAt, type Finding, isError, warningAt } from "../model/findings.ts";
import { isCheckTask } from "../model/tasks.ts";
import { runnerOf } from "../runners/table.ts";

const RETRY = "Mend that, and check again. Until then the file is not known to be true to this source.";

interface LiveCheck {
  findings: Finding[];
  /** The sources that list what the file expects of them. */
  current: string[];
  /** Those that an update has work for. */
  drifted: string[];
}

/** Starts each source, and finds what an update would do. A finding that an update mends has no `fix` yet. */
export async function checkSourcesLive(file: string): Promise<LiveCheck> {
  const project = await readCurrent(file);
  const result: LiveCheck = { findings: [], current: [], drifted: [] };
  for (const source of Object.keys(project.registry.sources)) {
    try {
      const { updates } = await planUpdate(project, await readOrigins(project.registry, { source }));
      const findings = updates.flatMap((update) => findingsOf(update, project));
      result.findings.push(...findings);
      if (findings.length === 0) result.current.push(source);
      if (findings.some(({ fix }) => fix === undefined)) result.drifted.push(source);
    } catch (error) {
      result.findings.push(...failureFindings(error, source));
    }
  }
  result.findings.push(...strayFindings(project.registry));
  return result;
}

/** Beside a mirror, a tool with no source would be counted and documented, though no server has it. */
function strayFindings({ sources, tools, targets }: Registry): Finding[] {
  const mirror = Object.keys(sources).find((name) => sources[name]?.mirror);
  // Generated code may serve such a tool.
  if (mirror === undefined || targets.typescript || targets.python || targets.go || targets.rust) return [];
  const fix = `Remove its table. If the server has it, give it source = ${quote(mirror)}.`;
  return tools.flatMap((tool, index) =>
    runnerOf(tool) || isCheckTask(tool)
      ? []
      : errorAt(["tool", index, "name"], "mirror-drift", `${tool.name} is in the file, but belongs to no server.`, fix),
  );
}

function findingsOf(update: OriginUpdate, { registry }: Current): Finding[] {
  const { name, drift, updated, removed = [], unseen = [], conflicts, gone, notes, stalePicks = [] } = update;
  const table = ["sources", name];
  if (drift) {
    const fix = "The file is as near as it can be. Only a change of the server would make it exact.";
    return drift.length > 0 ? drift : notes.map((note) => warningAt(table, "inexact-mirror", note, fix));
  }
  const [own, remote] = [placesIn(registry), placesIn(registry, name)];
  const placeOf = (entry: string) => own.get(entry) ?? remote.get(entry) ?? table;
  return [
    ...updated.map((entry) =>
      errorAt(
        placeOf(entry),
        "source-drift",
        `${entry} ${removed.includes(entry) ? "is gone from" : "has changed in"} source ${quote(name)}.`,
      ),
    ),
    ...stalePicks,
    ...unseen.map((entry) =>
      errorAt(table, "source-drift", `${entry} is in source ${quote(name)}, and not in the lock.`),
    ),
    ...conflicts.map(({ entry, at, path }) =>
      errorAt(
        [...at, ...path],
        "source-conflict",
        `${entry}${path.length > 0 ? `: ${formatPath(path)}` : ""} is in conflict with source ${quote(name)}.`,
      ),
    ),
    ...gone.map((entry) =>
      errorAt(
        placeOf(entry),
        "source-gone",
        `${entry} is gone from source ${quote(name)}.`,
        "Remove its table, or set remote_name.",
      ),
    ),
  ];
}

function failureFindings(error: unknown, source: string): Finding[] {
  const at = ["sources", source];
  if (error instanceof UnstableList)
    return error.differences.map((difference) =>
      errorAt(at, "unstable-list", `The list differs between two starts: ${difference}`, UNSTABLE_FIX),
    );
  if (error instanceof InvalidFile)
    return error.loaded.findings
      .filter(isError)
      .map(({ message, fix }) =>
        errorAt(at, "source-unfit", `An update would make the file invalid: ${message}`, fix ?? RETRY),
      );
  if (!(error instanceof InputError || error instanceof ToolError)) throw error;
  return [errorAt(at, "source-unread", error.message, RETRY)];
}
