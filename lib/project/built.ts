import { mkdirSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { ToolError } from "../base/errors.ts";
import { getOwn, mapValues } from "../base/json.ts";
import { IN_MEMORY, mapItems, pathOf, readArguments, type SettingDef } from "../model/config.ts";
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
import { checkedRoot, isTooWide } from "./root.ts";

// A project as a built server opens it. Nothing here may import what reads a tools.toml.

/** Stands for `--root` where a host passes no arguments, as to a desktop bundle. */
export const ROOT_VARIABLE = "TOOLKIT_ROOT";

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

/** What a built server takes from its command line. */
interface BuiltOptions extends Selection {
  root?: string;
  arguments?: readonly string[];
}

export function openBuilt({ data, modules, acceptors }: Built, selection: BuiltOptions): Project {
  const given = readArguments(data.settings, selection.arguments);
  for (const [index, { input_schema, output_schema }] of data.tools.entries()) {
    const [ofInput, ofOutput] = acceptors[index] ?? [];
    if (ofInput) setAcceptor(input_schema, ofInput);
    if (ofOutput && output_schema) setAcceptor(output_schema, ofOutput);
  }
  const declarations: Declarations = {
    ...data,
    settings: mapValues(data.settings, (setting, name) =>
      Object.hasOwn(given, name) ? setting : withDefaultIn(data.slug, name, setting),
    ),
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

export function builtProvider(project: Project, options: BuiltOptions = {}): DeclaredProvider {
  const { root = readVariable(ROOT_VARIABLE) } = options;
  const config = readArguments(project.declarations.settings, options.arguments);
  const base = process.cwd();
  const named = root === undefined ? undefined : checkedRoot(root);
  const isUnfit = named === undefined && isTooWide(base);
  const folders = {
    base,
    // Most servers never read it, and those must start wherever a host puts them.
    get root(): string {
      if (!isUnfit) return named ?? base;
      const message = `This server was started in ${base}, and would reach every file there. Name a folder with --root or ${ROOT_VARIABLE}, even this one.`;
      throw new ToolError("invalid_configuration", message);
    },
  };
  const provider = new DeclaredProvider({ ...project, tools: project.selected }, project.declarations, folders, {
    config,
  });
  maskPrints(provider.context);
  return provider;
}

/** A path's default stands in the user's data folder, so that data stays put wherever a host starts the server. */
function withDefaultIn(slug: string, name: string, setting: SettingDef): SettingDef {
  if (setting.type !== "path" || setting.default === undefined || readVariable(name)) return setting;
  const placed = mapItems(setting.default, (path) => (path === IN_MEMORY ? path : inDataFolder(slug, name, `${path}`)));
  return { ...setting, default: placed, enum: undefined };
}

function inDataFolder(slug: string, name: string, written: string): string {
  const folder = join(dataFolder(), slug);
  const path = pathOf(written, folder);
  const literal = resolvePath(folder, written);
  // Going on would show the user an empty store, and moving it could overwrite another.
  if (literal !== path && holdsData(literal))
    throw new Error(`${name} is ${path}, but an earlier build kept its data in ${literal}. Move that, or set ${name}.`);
  try {
    if (literal.startsWith(folder))
      mkdirSync(path === folder ? folder : dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Error(`${fileError("create", dirname(path), error).message} Set ${name} to another place.`);
  }
  return path;
}

function holdsData(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found?.isDirectory() ? readdirSync(path).some((name) => holdsData(join(path, name))) : found !== undefined;
}

function dataFolder(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  if (process.platform === "win32") return process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");
}
