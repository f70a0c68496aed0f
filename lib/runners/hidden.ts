import { groupBy, withoutUndefined } from "../base/json.ts";
import { type Deprecation, listedDescription } from "../model/definition.ts";
import { mentionsIn, withoutHidden } from "../model/mentions.ts";
import { isTemplate } from "../model/prompts-and-resources.ts";
import type { Selected } from "../model/selection.ts";
import { CHECK_TASK, isCheckTask, needsCheckTask } from "../model/tasks.ts";
import { looseTemplate } from "../model/uri.ts";
import { hasRoles, isGuarded } from "../toolset/access.ts";
import type { Caller } from "../toolset/call-context.ts";
import type { RunnableTool } from "../toolset/runnable.ts";
import { guardsOf } from "./policy.ts";
import type { Declarations, Guarded } from "./runner.ts";

// Guards come from the whole file: what a selection leaves out still hides its name, and its URI from wider templates.

type WholeFile = Pick<Declarations, keyof Selected | "server" | "leftOut">;

function entriesOf({ tools, prompts, resources, leftOut = [] }: Selected & Pick<WholeFile, "leftOut">): Guarded[] {
  return [...tools, ...prompts, ...resources, ...leftOut];
}

function namesOf({ name, aliases = [], uri }: Guarded): string[] {
  return uri === undefined ? [name, ...aliases] : [name, uri];
}

const byName = new WeakMap<WholeFile, Map<string, { entry: Guarded }[]>>();

/** Whether a name or URI is only of entries that the caller's roles hide. */
export function hides(file: WholeFile, name: string, caller: Caller): boolean {
  if (name === CHECK_TASK.name && file.tools.some(isCheckTask))
    return file.tools.filter(needsCheckTask).every((tool) => !hasRoles(guardsOf(tool), caller));
  const names =
    byName.get(file) ??
    groupBy(
      entriesOf(file).flatMap((entry) => namesOf(entry).map((each) => ({ name: each, entry }))),
      (use) => use.name,
    );
  byName.set(file, names);
  return names.get(name)?.every(({ entry }) => !hasRoles(guardsOf(entry), caller)) ?? false;
}

/** A deprecation notice sends a caller only to what exists for them. */
export function describerOf(
  { description, deprecated }: { description?: string; deprecated?: Deprecation },
  file: WholeFile,
): RunnableTool["descriptionFor"] {
  if (!deprecated) return undefined;
  const { use, message = "" } = deprecated;
  return (caller) => {
    const isHidden = (name: string): boolean => hides(file, name, caller);
    const shown = { use: use && !isHidden(use) ? use : undefined, message: withoutHidden(message, isHidden) };
    return listedDescription({ description, deprecated: { ...deprecated, ...shown } });
  };
}

/** Those of the left-out resources whose URIs lie within one of the selection's templates. */
export function servedByTemplates(leftOut: readonly Guarded[], { resources }: Selected): Guarded[] {
  const startOf = (uri: string): string => looseTemplate(uri).path.split("{", 1).join();
  const starts = leftOut.length > 0 ? resources.filter(isTemplate).map(({ uri }) => startOf(uri)) : [];
  return leftOut.filter(({ uri }) => uri !== undefined && starts.some((start) => startOf(uri).startsWith(start)));
}

/** The guarded entries that a selection leaves out, though its templates might serve them or its texts name them. */
export function leftOutOf(file: WholeFile, selected: Selected): Guarded[] {
  const kept = new Set(entriesOf({ ...selected, leftOut: [] }));
  const guarded = entriesOf(file).filter((entry) => !kept.has(entry) && isGuarded(guardsOf(entry)));
  const notices = [...selected.tools, ...selected.prompts, ...selected.resources].flatMap(
    ({ deprecated }) => deprecated ?? [],
  );
  const named = new Set([
    ...mentionsIn(file.server.instructions ?? ""),
    ...notices.flatMap(({ use, message = "" }) => [use, ...mentionsIn(message)]),
  ]);
  const schemeOf = (uri: string): string => uri.split(/[:{]/, 1).join().toLowerCase();
  const schemes = [...new Set(selected.resources.filter(isTemplate).map(({ uri }) => schemeOf(uri)))];
  const mayBeServed = (uri: string): boolean =>
    schemes.some((scheme) => schemeOf(uri).startsWith(scheme) || scheme.startsWith(schemeOf(uri)));
  return guarded
    .filter(
      (entry) => (entry.uri !== undefined && mayBeServed(entry.uri)) || namesOf(entry).some((name) => named.has(name)),
    )
    .map(({ name, aliases, uri, scopes, roles, category_roles }) =>
      withoutUndefined({ name, aliases, uri, scopes, roles, category_roles }),
    );
}
