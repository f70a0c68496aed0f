import { ToolError } from "../base/errors.ts";
import { valueAt } from "../base/json.ts";
import { nameMatcher } from "../base/name-glob.ts";
import { quote, suggest } from "../base/wording.ts";
import { calledBy, isListed } from "./calls.ts";
import type { ServerDef, ToolDef } from "./definition.ts";
import { type PromptDef, type ResourceDef, resourceAt } from "./prompts-and-resources.ts";
import { CHECK_TASK, needsCheckTask, withCheckTask } from "./tasks.ts";

export const ALL = "all";

/** Which declared tools a Toolset holds. The rest can be neither listed nor called. */
export interface Selection {
  /** A profile or preset. Default: the file's `default_profile`, else `all`. */
  profile?: string;
  /** Feature gates to open. */
  features?: readonly string[];
  /** Name globs, with `*`, `?`, `[a-z]` and `{a,b}`. */
  only?: readonly string[];
  /** Name globs. Exclusion wins. */
  exclude?: readonly string[];
  /** Keep only tools annotated as read-only. */
  readOnly?: boolean;
}

export interface Selected {
  tools: readonly ToolDef[];
  prompts: readonly PromptDef[];
  resources: readonly ResourceDef[];
}

export interface Selectable extends Selected {
  server: ServerDef;
  /** Profiles and presets, with those that have no member. */
  profileNames: readonly string[];
}

type Member = Pick<ToolDef, "name" | "presets" | "profiles" | "feature_gate">;

/** The profiles that hold an entry, under whichever key the file names them. `all` holds every entry, and is not named. */
export function profilesOf({ profiles, presets }: Pick<Member, "profiles" | "presets">): string[] {
  return [...new Set([...profiles, ...presets])];
}

export function isInProfile(entry: Member, profile: string): boolean {
  return profile === ALL || entry.profiles.includes(profile) || entry.presets.includes(profile);
}

function isOffered(entry: Member, profile: string, features: readonly string[]): boolean {
  return isInProfile(entry, profile) && (entry.feature_gate === undefined || features.includes(entry.feature_gate));
}

/** The resource that a host shows a tool's result in (MCP Apps). */
export function uiResourceOf({ meta }: ToolDef): unknown {
  return valueAt(meta, ["ui", "resourceUri"]);
}

/** `unlisted` has the tools with `listed = false` that the selection names or calls. Only their examples are run from outside. */
export function select(
  { server, tools, prompts, resources, profileNames }: Selectable,
  selection: Selection,
): Selected & { unlisted: readonly ToolDef[] } {
  const { profile = server.default_profile ?? ALL, features = [] } = selection;
  const all: Member[] = [...tools, ...prompts, ...resources];
  requireKnown("profile or preset", [profile], [...profileNames, ALL]);
  requireKnown("feature gate", features, [...new Set(all.flatMap((entry) => entry.feature_gate ?? []))]);
  const isOn = (entry: Member): boolean => isOffered(entry, profile, features);
  const keeps = nameFilter(selection, all, all.filter(isOn));
  const isKept = (entry: Member): boolean => isOn(entry) && keeps(entry.name);
  const named = tools.filter((tool) => isKept(tool) && (!selection.readOnly || tool.annotations?.read_only === true));
  const kept = named.filter(isListed);

  const isSpared = nameFilter({ exclude: selection.exclude }, all);
  const task = kept.find(needsCheckTask);
  if (task && !isSpared(CHECK_TASK.name))
    throw new ToolError(
      "invalid_configuration",
      `Some clients get the result of ${task.name} from ${CHECK_TASK.name}, which is excluded. Exclude both, or neither.`,
    );
  const withUi = kept.filter((tool) => uiResourceOf(tool) !== undefined);
  const shown = new Map(withUi.map((tool) => [resourceAt(resources, String(uiResourceOf(tool))), tool]));
  const isShown = (resource: ResourceDef): boolean => {
    const { name } = resource;
    const tool = shown.get(resource);
    if (!tool || isSpared(name)) return tool !== undefined;
    throw new ToolError(
      "invalid_configuration",
      `${tool.name} is shown in the resource ${name}, which is excluded. Exclude both, or neither.`,
    );
  };
  return {
    tools: withCheckTask(kept, tools),
    unlisted: [...new Set([...named, ...calledBy(kept, tools)])].filter((tool) => !isListed(tool)),
    prompts: prompts.filter(isKept),
    resources: resources.filter((resource) => isKept(resource) || isShown(resource)),
  };
}

function requireKnown(kind: string, names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new ToolError("invalid_configuration", `No ${kind} is named ${quote(unknown)}; ${suggest(unknown, known)}`);
}

type Named = readonly { name: string }[];

/** Applies `only` and `exclude` to a name. A glob that matches no tool is refused: a typo in an exclusion would expose one. */
export function nameFilter(
  { only = [], exclude = [] }: Selection,
  all: Named,
  offered = all,
): (name: string) => boolean {
  const [wanted, excluded] = [
    only.map((glob) => matcherOf(glob, offered)),
    exclude.map((glob) => matcherOf(glob, all)),
  ];
  return (name) =>
    (only.length === 0 || wanted.some((matches) => matches(name))) && !excluded.some((matches) => matches(name));
}

function matcherOf(glob: string, tools: Named): (name: string) => boolean {
  const matches = nameMatcher(glob);
  const names = tools.map((tool) => tool.name);
  if (names.some(matches)) return matches;
  throw new ToolError("invalid_configuration", `No tool on offer matches ${quote(glob)}; ${suggest(glob, names)}`);
}
