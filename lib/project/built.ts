import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { getOwn, mapValues } from "../base/json.ts";
import type { SettingDef } from "../model/config.ts";
import { splitHandler } from "../model/definition.ts";
import { type Selection, select } from "../model/selection.ts";
import { handlerIn } from "../runners/handler/exports.ts";
import { DeclaredProvider } from "../runners/runnable.ts";
import type { Declarations } from "../runners/runner.ts";
import { type Acceptor, setAcceptor } from "../schema/validator.ts";
import { fileError } from "../system/files.ts";
import { resolvePath } from "../system/paths.ts";
import { maskPrints } from "../system/prints.ts";
import { readVariable } from "../system/variables.ts";
import type { Project } from "./open.ts";
import { checkedRoot } from "./root.ts";

// A project as a built server opens it. Nothing here may import what reads a tools.toml.

/** What `build` keeps of a project as data: its selected entries, and no others. */
export interface BuiltData extends Omit<Declarations, "loaderOf"> {
  slug: string;
}

/** What the entry point that `build` writes hands over. */
export interface Built {
  data: BuiltData;
  /** Handlers' modules, by their names in references. */
  modules: Record<string, () => Promise<Record<string, unknown>>>;
  /** For each tool, those of its input and its output. */
  acceptors: [Acceptor?, Acceptor?][];
}

export function openBuilt({ data, modules, acceptors }: Built, selection: Selection): Project {
  for (const [index, { input_schema, output_schema }] of data.tools.entries()) {
    const [ofInput, ofOutput] = acceptors[index] ?? [];
    if (ofInput) setAcceptor(input_schema, ofInput);
    if (ofOutput && output_schema) setAcceptor(output_schema, ofOutput);
  }
  const declarations: Declarations = {
    ...data,
    settings: mapValues(data.settings, (setting, name) => withDefaultIn(data.slug, name, setting)),
    loaderOf(reference) {
      const { module, exportName } = splitHandler(reference);
      const load = getOwn(modules, module);
      return load && (async () => handlerIn(await load(), exportName, module));
    },
  };
  // The gates that were open at the build stay open.
  const gates = [...data.tools, ...data.prompts, ...data.resources].flatMap((entry) => entry.feature_gate ?? []);
  const features = [...gates, ...(selection.features ?? [])];
  const { tools, ...promptsAndResources } = select(declarations, { ...selection, features });
  return { declarations, selected: tools, ...promptsAndResources, warnings: [] };
}

export function builtProvider(project: Project, root: string | undefined): DeclaredProvider {
  const base = process.cwd();
  const folders = { base, root: root === undefined ? base : checkedRoot(root) };
  const provider = new DeclaredProvider({ ...project, tools: project.selected }, project.declarations, folders);
  maskPrints(provider.context);
  return provider;
}

/** A path's default stands in the user's data folder, so that data stays put wherever a host starts the server. */
function withDefaultIn(slug: string, name: string, setting: SettingDef): SettingDef {
  if (setting.type !== "path" || setting.default === undefined || readVariable(name)) return setting;
  const folder = join(dataFolder(), slug);
  const path = resolvePath(folder, String(setting.default));
  try {
    if (path.startsWith(folder)) mkdirSync(path === folder ? folder : dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Error(`${fileError("create", folder, error).message} Set ${name} to another place.`);
  }
  return { ...setting, default: path, enum: undefined };
}

function dataFolder(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  if (process.platform === "win32") return process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");
}
