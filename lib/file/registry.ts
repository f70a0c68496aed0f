import type { JsonObject } from "../base/json.ts";
import type { SettingDef } from "../model/config.ts";
import type { ServerDef, SourceDef, ToolDef } from "../model/definition.ts";
import type { PromptDef, ResourceDef } from "../model/prompts-and-resources.ts";
import type { SkillDef } from "../model/skills.ts";
import type { RustCrate, TargetName } from "../model/targets.ts";
import type { JsonSchema } from "../schema/structure.ts";
import type { Files } from "./includes.ts";
import type { Migration } from "./migrate.ts";
import type { AnnotationSet, ApiTable, GroupTable, LintTable, PackageTable } from "./tables.ts";

/** A profile or preset, with its members in file order. */
export interface Group extends GroupTable {
  name: string;
  kind: "profile" | "preset";
  /** False when only tools' lists name it. */
  isDeclared: boolean;
  tools: ToolDef[];
  prompts: PromptDef[];
  resources: ResourceDef[];
}

/** A valid `tools.toml` with every default applied. Entry `i` is table number `i` of its kind, included ones last. Paths are absolute. */
export interface Registry {
  file: string;
  dir: string;
  migration: Migration;
  /** The file and those that it includes. */
  files: Files;
  server: ServerDef;
  /** `[server.package]`, which no running server needs. */
  package: PackageTable;
  /** `undefined` when handlers are not looked up. */
  handlersDir: string | undefined;
  targets: { [Name in TargetName]?: string } & {
    importExtension: "js" | "ts";
    rustWith: RustCrate[];
    plugins: string[];
    manifest?: string;
    serverJson?: string;
  };
  /** `undefined` for the default docs. */
  docs: string[] | undefined;
  lint: LintTable;
  diff: { accept?: string[] };
  tools: ToolDef[];
  prompts: PromptDef[];
  resources: ResourceDef[];
  /** Absent without `[server] skills`. */
  skills?: SkillDef[];
  settings: Record<string, SettingDef>;
  /** The declared categories. Their defaults have been applied to the entries. */
  categories: Record<string, { description?: string }>;
  /** Sorted by name. `all` is here only when the file declares it. */
  groups: Group[];
  /** As they are sent: with the shared schemas that they name put in. */
  schemas: Record<string, JsonSchema | "external">;
  annotationSets: Record<string, AnnotationSet>;
  fields: Record<string, JsonSchema>;
  sources: Record<string, SourceDef>;
  /** As written. Each tool's `http` already has what its API gives. */
  apis: Record<string, ApiTable>;
  /** Custom keys at the top of the file. */
  metadata: JsonObject;
}

export function byNameOrAlias(tools: readonly ToolDef[]): Map<string, ToolDef> {
  return new Map(tools.flatMap((tool) => [tool.name, ...(tool.aliases ?? [])].map((name) => [name, tool])));
}

export function metadataOf(tool: ToolDef): JsonObject {
  return (tool.metadata ?? {}) as JsonObject;
}

/** The custom keys that tools use or `[fields]` declares, sorted. One that only the top of the file has is not a tool's. */
export function customKeysOf({ tools, fields, metadata }: Registry): string[] {
  const declared = Object.keys(fields).filter((key) => !Object.hasOwn(metadata, key));
  return [...new Set([...declared, ...tools.flatMap((tool) => Object.keys(metadataOf(tool)))])].sort();
}
