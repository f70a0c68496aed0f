import { InputError } from "../base/errors.ts";
import { quote, suggest } from "../base/wording.ts";
import { referenceFinder } from "../file/handler-files.ts";
import { InvalidFile } from "../file/load.ts";
import { INACTIVE_GUARD } from "../file/migrate.ts";
import type { Registry } from "../file/registry.ts";
import { isListed } from "../model/calls.ts";
import { readArguments } from "../model/config.ts";
import type { ToolDef } from "../model/definition.ts";
import type { Finding } from "../model/findings.ts";
import { type PromptDef, type ResourceDef, resourceAt } from "../model/prompts-and-resources.ts";
import { profilesOf, type Selection, select } from "../model/selection.ts";
import { skillUri } from "../model/skills.ts";
import type { Folders } from "../runners/command/command-line.ts";
import { declarationsOfGenerated, type Generated } from "../runners/generated.ts";
import { importHandler } from "../runners/handler/modules.ts";
import { DeclaredProvider, type ProviderOptions } from "../runners/runnable.ts";
import type { Declarations } from "../runners/runner.ts";
import { maskPrints } from "../system/prints.ts";
import { loadProject, validRegistry } from "./load.ts";
import { checkedRoot, isTooWide } from "./root.ts";

/** Which file, which of its entries, and where they run. */
export interface ProjectOptions extends Selection {
  file?: string;
  root?: string;
  /** The address that it will be served on. */
  http?: string;
  /** The words of a server's command line, for the settings with `argument = true`. */
  arguments?: readonly string[];
}

/** What `serve`, `list`, `call` and `test` work on. */
export interface Project {
  declarations: Declarations;
  /** The selected tools. */
  selected: readonly ToolDef[];
  /** The tools with `listed = false` that the selection names or calls. */
  unlisted: readonly ToolDef[];
  prompts: readonly PromptDef[];
  resources: readonly ResourceDef[];
  /** Absent for the built-in toolset. */
  registry?: Registry;
  warnings: Finding[];
}

/** `reloads` counts them, so that edited handlers are read again. */
export async function openProject(options: ProjectOptions, reloads = 0): Promise<Project> {
  const loaded = await loadProject(options);
  const registry = validRegistry(loaded);
  const guard = loaded.findings.find(({ code }) => code === INACTIVE_GUARD);
  if (guard && options.http !== undefined)
    throw new InvalidFile(
      { ...loaded, findings: [{ ...guard, severity: "error" }] },
      1,
      "So it is not served over HTTP.",
    );
  return { ...projectOf(registry, options, reloads), warnings: loaded.findings };
}

export function projectOf(registry: Registry, selection: Selection, reloads = 0): Project {
  const findHandler = referenceFinder(registry);
  const declarations: Declarations = {
    ...registry,
    profileNames: registry.groups.map((group) => group.name),
    loaderOf(reference) {
      const handler = findHandler(reference);
      if (!handler?.exists) return undefined;
      return () => importHandler(handler.file, handler.exportName, reloads);
    },
  };
  return { ...withSelection(declarations, selection), registry, warnings: [] };
}

function withSelection(declarations: Declarations, selection: Selection): Omit<Project, "warnings"> {
  const { tools, ...promptsAndResources } = select(declarations, selection);
  return { declarations, selected: tools, ...promptsAndResources };
}

export function providerOf(project: Project, options: ProjectOptions, more?: ProviderOptions): DeclaredProvider {
  const provider = new DeclaredProvider(
    { ...project, tools: project.selected },
    project.declarations,
    foldersOf(project, options),
    { config: readArguments(project.declarations.settings, options.arguments), ...more },
  );
  maskPrints(provider.context);
  return provider;
}

/** A project that is compiled in, as the built-in tools are. */
export function openGenerated(generated: Generated, options: ProjectOptions): Project {
  const declarations = declarationsOfGenerated(generated);
  return { ...withSelection(declarations, options), warnings: [] };
}

export function foldersOf({ registry }: Project, { root }: ProjectOptions): Folders {
  const base = registry?.dir ?? process.cwd();
  if (root !== undefined) return { base, root: checkedRoot(root) };
  if (!registry && isTooWide(base)) {
    throw new InputError(
      `The built-in tools would reach every file under ${base}. Name a folder with --root, even this one.`,
    );
  }
  return { base, root: base };
}

type Named = Pick<ToolDef, "name" | "aliases" | "presets" | "profiles" | "feature_gate" | "listed">;

export function selectedTool({ selected, declarations }: Project, name: string): ToolDef {
  return selectedEntry("tool", name, selected, declarations.tools);
}

/** A selected entry by name or alias. One that is declared but not selected gets its own explanation. */
export function selectedEntry<Entry extends Named>(
  noun: string,
  name: string,
  selected: readonly Entry[],
  declared: readonly Entry[],
): Entry {
  const isNamed = (entry: Entry): boolean => entry.name === name || entry.aliases?.includes(name) === true;
  const entry = selected.find(isNamed);
  if (entry) return entry;
  const other = declared.find(isNamed);
  if (other) throw notSelected(name, other);
  throw new InputError(
    `Unknown ${noun} ${quote(name)}; ${suggest(
      name,
      selected.map((each) => each.name),
    )}`,
  );
}

export function selectedResource({ resources, declarations }: Project, uri: string): ResourceDef {
  const resource = resourceAt(resources, uri);
  if (resource) return resource;
  const other = resourceAt(declarations.resources, uri);
  if (other) throw notSelected(uri, other);
  const uris = [...resources.map((each) => each.uri), ...(declarations.skills ?? []).map((skill) => skillUri(skill))];
  throw new InputError(`There is no resource at ${quote(uri, 200)}; ${suggest(uri, uris)}`);
}

function notSelected(name: string, entry: Named): InputError {
  if (!isListed(entry)) return new InputError(`${name} has listed = false, so only ctx.call and its examples run it.`);
  const { feature_gate } = entry;
  const gate = feature_gate === undefined ? "" : `, and needs --features ${feature_gate}`;
  return new InputError(
    `${name} is not in this selection. It is in: ${[...profilesOf(entry), "all"].join(", ")}${gate}.`,
  );
}
