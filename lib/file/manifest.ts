import { getOwn, type JsonObject, mapValues, withoutUndefined } from "../base/json.ts";
import { isListed } from "../model/calls.ts";
import { isRequired, type SettingDef } from "../model/config.ts";
import { hasOutputSchema, SCHEMA_VERSION, type ToolDef, totalTokens } from "../model/definition.ts";
import type { PromptOrResourceDef } from "../model/prompts-and-resources.ts";
import type { SkillDef } from "../model/skills.ts";
import { PROMPT_AND_RESOURCE_WAYS, WAYS } from "../runners/table.ts";
import type { Group, Registry } from "./registry.ts";
import { categoriesOf, groupsOfKind } from "./views.ts";

export interface Counts {
  tools: number;
  /** Tools that have one. */
  output_schemas: number;
  categories: number;
  deprecated: number;
  tokens: number;
  /** `null` outside a workspace. */
  workspace_members: number | null;
  /** Templates count as resources. */
  prompts: number;
  resources: number;
  settings: number;
  /** Absent without `[server] skills`. */
  skills?: number;
}

export interface Members {
  description?: string;
  count: number;
  tokens: number;
  max_tokens?: number;
  tools: string[];
  /** `count` and `tokens` are of the tools alone. */
  prompts: string[];
  resources: string[];
}

/** What a server offers, as data for scripts and as the truth that docs are held to. */
export interface Manifest {
  schema_version: string;
  server: { name?: string; version?: string; default_profile?: string };
  counts: Counts;
  profiles: Record<string, Members>;
  presets: Record<string, Members>;
  categories: Record<string, Members>;
  tools_without_output_schema: string[];
  tools: JsonObject[];
  /** Those with `listed = false`, if there are any. No count includes them. */
  unlisted_tools?: JsonObject[];
  prompts: JsonObject[];
  resources: JsonObject[];
  skills?: { name: string; description: string; files: string[] }[];
  settings: Record<string, JsonObject>;
  metadata: JsonObject;
}

export function buildManifest(registry: Registry, workspaceMembers: number | null): Manifest {
  const { prompts, resources, skills, settings, server, metadata } = registry;
  const tools = registry.tools.filter(isListed);
  const unlisted = registry.tools.filter((tool) => !isListed(tool));
  const categories = categoryMembers({ ...registry, tools });
  const membersOf = (set: EntrySet): Members =>
    withoutUndefined({
      description: set.description,
      count: set.tools.length,
      tokens: totalTokens(set.tools),
      max_tokens: set.max_tokens,
      tools: namesOf(set.tools),
      prompts: namesOf(set.prompts),
      resources: namesOf(set.resources),
    });
  const groups = (kind: Group["kind"]): Record<string, Members> =>
    Object.fromEntries(groupsOfKind(registry, kind).map((group) => [group.name, membersOf(group)]));
  return {
    schema_version: SCHEMA_VERSION,
    server: withoutUndefined({ name: server.name, version: server.version, default_profile: server.default_profile }),
    counts: {
      tools: tools.length,
      output_schemas: tools.filter(hasOutputSchema).length,
      categories: categories.size,
      deprecated: tools.filter((tool) => tool.deprecated).length,
      tokens: totalTokens(tools),
      workspace_members: workspaceMembers,
      prompts: prompts.length,
      resources: resources.length,
      settings: Object.keys(settings).length,
      ...(skills && { skills: skills.length }),
    },
    profiles: groups("profile"),
    presets: groups("preset"),
    categories: Object.fromEntries([...categories].map(([name, set]) => [name, membersOf(set)])),
    tools_without_output_schema: tools.filter((tool) => !hasOutputSchema(tool)).map((tool) => tool.name),
    tools: tools.map(metadataOfTool),
    ...(unlisted.length > 0 && { unlisted_tools: unlisted.map(metadataOfTool) }),
    prompts: prompts.map(metadataOfEntry),
    resources: resources.map(metadataOfEntry),
    ...(skills && { skills: skills.map(metadataOfSkill) }),
    settings: mapValues(settings, metadataOfSetting),
    metadata,
  };
}

/** What is committed. It has no figure that unrelated changes would collide over. */
export function committedManifest(manifest: Manifest): object {
  const { tokens, workspace_members, ...counts } = manifest.counts;
  const [profiles, presets, categories] = [manifest.profiles, manifest.presets, manifest.categories].map((sets) =>
    mapValues(sets, ({ tokens, ...members }) => members),
  );
  return { ...manifest, counts, profiles, presets, categories };
}

type EntrySet = Pick<Group, "tools" | "prompts" | "resources" | "description" | "max_tokens">;

/** The categories in use: those of tools first. */
function categoryMembers(registry: Registry): Map<string, EntrySet> {
  const tools = categoriesOf(registry.tools);
  const prompts = categoriesOf(registry.prompts);
  const resources = categoriesOf(registry.resources);
  return new Map(
    [...tools.keys(), ...prompts.keys(), ...resources.keys()].map((name) => [
      name,
      {
        description: getOwn(registry.categories, name)?.description,
        tools: tools.get(name) ?? [],
        prompts: prompts.get(name) ?? [],
        resources: resources.get(name) ?? [],
      },
    ]),
  );
}

function namesOf(entries: readonly { name: string }[]): string[] {
  return entries.map(({ name }) => name).sort();
}

function metadataOfEntry(entry: PromptOrResourceDef): JsonObject {
  const { text, icons, meta, extra, examples, allow, ...metadata } = entry;
  const runs = [...PROMPT_AND_RESOURCE_WAYS, "source" as const].find((way) => entry[way] !== undefined) ?? null;
  return { ...metadata, runs };
}

function metadataOfSkill({ frontmatter: { name, description }, files }: SkillDef): NonNullable<Manifest["skills"]>[0] {
  return { name, description, files: files.map(({ path }) => path) };
}

function metadataOfSetting(setting: SettingDef): JsonObject {
  const { description, type = "string", list, argument, secret = false } = setting;
  const values = secret ? {} : { default: setting.default, enum: setting.enum };
  return withoutUndefined({ description, type, list, argument, required: isRequired(setting), secret, ...values });
}

/** The manifest is an index: schemas, examples and how a tool runs are in the generated code. */
function metadataOfTool(tool: ToolDef): JsonObject {
  const {
    input_schema,
    output_schema,
    title_declared,
    icons,
    meta,
    extra,
    command,
    http,
    examples,
    allow,
    finds,
    ...metadata
  } = tool;
  const runs = WAYS.find((way) => tool[way] !== undefined) ?? null;
  return { ...metadata, has_output_schema: hasOutputSchema(tool), runs };
}
