import { withoutUndefined } from "../base/json.ts";
import type { ToolPolicy } from "../model/declaration.ts";
import { type Deprecation, listedDescription } from "../model/definition.ts";
import { mentionsIn, withoutHidden } from "../model/mentions.ts";
import { isTemplate } from "../model/prompts-and-resources.ts";
import type { Selected } from "../model/selection.ts";
import type { SkillDef } from "../model/skills.ts";
import { CHECK_TASK, isCheckTask, needsCheckTask } from "../model/tasks.ts";
import { looseTemplate } from "../model/uri.ts";
import { hasRoles, isGuarded } from "../toolset/access.ts";
import type { Caller } from "../toolset/call-context.ts";
import type { RunnableTool } from "../toolset/runnable.ts";
import { guardsOf } from "./policy.ts";
import type { Declarations, Guarded } from "./runner.ts";

// Guards come from the whole file: what a selection leaves out still hides its name, and its URI from wider templates.

type WholeFile = Pick<Declarations, keyof Selected | "server" | "leftOut" | "skills">;

function entriesOf({ tools, prompts, resources, leftOut = [] }: Selected & Pick<WholeFile, "leftOut">): Guarded[] {
  return [...tools, ...prompts, ...resources, ...leftOut];
}

function namesOf({ name, aliases = [], uri }: Guarded): string[] {
  return uri === undefined ? [name, ...aliases] : [name, uri];
}

const byName = new WeakMap<WholeFile, Map<string, ToolPolicy[]>>();

/** The guards of the entries that have each name or URI. `check_task` is there for those who see a task. */
function guardsByName(file: WholeFile): Map<string, ToolPolicy[]> {
  const known = byName.get(file);
  if (known) return known;
  const guards = new Map<string, ToolPolicy[]>();
  for (const entry of entriesOf(file))
    for (const name of namesOf(entry)) guards.set(name, [...(guards.get(name) ?? []), guardsOf(entry)]);
  if (file.tools.some(isCheckTask)) guards.set(CHECK_TASK.name, file.tools.filter(needsCheckTask).map(guardsOf));
  byName.set(file, guards);
  return guards;
}

/** Whether a name or URI is only of entries that the caller's roles hide. */
export function hides(file: WholeFile, name: string, caller: Caller): boolean {
  const guards = guardsByName(file).get(name);
  return guards?.every((each) => !hasRoles(each, caller)) ?? false;
}

/** Those of `names` that a skill's files have, also behind a server's name, as in `mcp__notes__add` and `notes:add`. */
function namedIn({ files }: SkillDef, names: readonly string[]): string[] {
  // Most texts have none, and a plain search is far quicker than reading their words.
  const texts = files.flatMap(({ text = "" }) => (names.some((name) => text.includes(name)) ? text : []));
  const words = new Set(
    texts.flatMap(mentionsIn).flatMap((word) => [word, word.replace(/^(?:mcp__.+?__|[\w-]+:)/, "")]),
  );
  return names.filter((name) => words.has(name));
}

/** For each name in a skill that only guarded entries have, their guards. */
export function guardsNamedIn(skill: SkillDef, file: WholeFile): ToolPolicy[][] {
  const guarded = new Map([...guardsByName(file)].filter(([, guards]) => guards.every(isGuarded)));
  return namedIn(skill, [...guarded.keys()]).map((name) => guarded.get(name) ?? []);
}

const ofSkills = new WeakMap<WholeFile, ToolPolicy[][][]>();

export function hidesAllSkills(file: WholeFile, caller: Caller): boolean {
  if (!file.skills) return false;
  const skills = ofSkills.get(file) ?? file.skills.map((skill) => guardsNamedIn(skill, file));
  ofSkills.set(file, skills);
  return skills.every((named) => named.some((guards) => guards.every((each) => !hasRoles(each, caller))));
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
    ...(file.skills ?? []).flatMap((skill) => namedIn(skill, guarded.flatMap(namesOf))),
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
