import { InputError } from "../../lib/base/errors.ts";
import { listSome } from "../../lib/base/wording.ts";
import { lockOf } from "../../lib/edit/lock/print.ts";
import { apiNameIn, specsOf } from "../../lib/edit/lock/specs.ts";
import { type Current, readCurrent, rewrite } from "../../lib/edit/rewrite.ts";
import type { UpdateRequest } from "../../lib/edit/update/follower.ts";
import { planUpdate, readOrigins } from "../../lib/edit/update/plan.ts";
import { InvalidFile } from "../../lib/file/load.ts";
import type { Sides } from "../../lib/project/compare.ts";
import { loadProject } from "../../lib/project/load.ts";
import { displayPath } from "../../lib/system/files.ts";
import { commandFor, type FileFlag, genCommand } from "./flags/flags.ts";
import { print, printable } from "./output/output.ts";
import { updateReport } from "./output/update-report.ts";

// import --update, and diff --source and diff --api, which are its preview. It is loaded only for those.

export async function runUpdate(
  file: string,
  request: UpdateRequest & FileFlag & { dryRun?: boolean },
): Promise<number> {
  const first = await readCurrent(file);
  if (first.isNew)
    throw new InputError(`There is no ${displayPath(file)} to update. Run import without --update first.`);
  // A damaged lock stops the update before any server starts.
  lockOf(first);
  const followers = await readOrigins(first.registry, request);
  const isOfAll = !request.origin && (request.source ?? request.api) === undefined;
  const unfollowed = isOfAll ? unfollowedApis(first) : [];
  if (followers.length === 0)
    throw new InputError(["The file has no source or spec to follow.", ...unfollowed].join(" "));
  const { updates } = await rewrite(first, (current) => planUpdate(current, followers), request.dryRun);
  const isChanged = updates.some(({ updated }) => updated.length > 0);
  const hasConflicts = updates.some(({ conflicts }) => conflicts.length > 0);
  let closing = isChanged && !hasConflicts ? [`Next: review the file, then run ${genCommand(request)}`] : [];
  if (request.dryRun) closing = ["This was a dry run, so nothing was written."];
  else if (updates.some(({ drift }) => drift))
    closing = await (await import("./mirror.ts")).keepDocsTrue(file, request);
  const reports = updates.map((update) => updateReport(update, commandFor("import --update", request), request));
  await print([reports.join("\n\n"), ...[...unfollowed, ...closing].map(printable)].join("\n"));
  return hasConflicts ? 1 : 0;
}

function unfollowedApis({ registry }: Current): string[] {
  const specs = specsOf(registry);
  const names = [...new Set(Object.keys(registry.apis).map(apiNameIn))].filter((api) => !specs.has(api));
  if (names.length === 0) return [];
  return [
    `These APIs have no spec key: ${listSome(names)}. To follow one, run: toolkit import --update --api NAME SPEC`,
  ];
}

/** What one origin gave last, and what it gives now. */
export async function readOriginSides(flags: FileFlag, request: UpdateRequest): Promise<Sides> {
  const loaded = await loadProject(flags);
  if (!loaded.registry) throw new InvalidFile(loaded, 2);
  const current = await readCurrent(loaded.file);
  const { registry } = current;
  lockOf(current);
  const [follow] = await readOrigins(registry, request);
  if (!follow) throw new InputError("diff needs --source NAME or --api NAME.");
  const { before, after, undeclared, unseen, redirected, notes, drift } = await follow(current);
  return {
    before,
    after: { ...after, notes, accept: registry.diff.accept },
    undeclared,
    unseen,
    redirected,
    target: { registry, source: drift ? undefined : request.source },
  };
}
