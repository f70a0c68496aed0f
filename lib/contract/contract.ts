import { getOwn } from "../base/json.ts";
import type { Registry } from "../file/registry.ts";
import { calledBy, isListed } from "../model/calls.ts";
import type { SettingDef } from "../model/config.ts";
import { noArguments, type ToolInfo } from "../model/declaration.ts";
import { type ToolDef, toWire } from "../model/definition.ts";
import type { AuthDef } from "../model/guards.ts";
import { ALL } from "../model/selection.ts";
import { type SkillDef, type SkillInfo, skillAsResource, skillToWire } from "../model/skills.ts";
import type { Change } from "./change.ts";
import { type ContractPromptOrResource, declaredEntry, listedEntry } from "./prompts-and-resources.ts";

export interface ContractTool {
  wire: ToolInfo;
  /** What only a `tools.toml` knows of the tool. */
  definition?: ToolDef;
  /** All that it reaches with `ctx.call`. */
  called?: ToolDef[];
  /** Clients connect to its own server, which knows nothing of the file's `aliases` and `deprecated`. */
  isMirrored?: boolean;
}

/** What a server offers its callers. */
export interface Contract {
  /** Where it was read from. */
  label: string;
  tools: ContractTool[];
  /** The names of the tools with `listed = false`, which are not among `tools`. */
  unlisted?: string[];
  /** Prompts, resources and templates. Absent where they are not known, as in a saved `tools/list`. */
  promptsAndResources?: ContractPromptOrResource[];
  /** Only a file or a manifest has them. A server shows its own among its resources. */
  skills?: SkillDef[];
  /** The digests of the files of those, where they are known. */
  servedSkills?: SkillInfo[];
  settings?: Record<string, SettingDef>;
  /** Tools' names by profile or preset. A saved or live list has none to compare. */
  profiles?: Map<string, Set<string>>;
  defaultProfile?: string;
  auth?: AuthDef;
  /** `[server] version` and `[diff] accept`, by which a file says that a break is intended. */
  version?: string;
  accept?: readonly string[];
  /** What a spec has changed in its requests since the lock, which no list of tools shows. */
  requestChanges?: Change[];
  /** It was read from a server that speaks revision 2026-07-28. */
  isModern?: boolean;
  /** It was read from a folder, which does not say in what order the tools are listed. */
  isUnordered?: boolean;
  /** It was read from a surface manifest, which has no schemas. */
  isManifest?: boolean;
}

export function contractOfList(label: string, tools: readonly ToolInfo[]): Contract {
  return { label, tools: tools.map((wire) => ({ wire })) };
}

export function declaredTool(definition: ToolDef, declared: readonly ToolDef[]): ContractTool {
  return { wire: toWire(definition), definition, called: definition.calls && calledBy([definition], declared) };
}

export function contractOfRegistry(label: string, registry: Registry): Contract {
  const { tools, prompts, resources, settings, groups, server } = registry;
  const sets = groups.filter((group) => group.name !== ALL);
  const isMirrored = ({ source }: { source?: string }): boolean =>
    source !== undefined && getOwn(registry.sources, source)?.mirror === true;
  return {
    label,
    // A mirror's own server lists its tools whatever the file says.
    tools: tools.flatMap((definition) => {
      if (!isMirrored(definition)) return isListed(definition) ? declaredTool(definition, tools) : [];
      return { wire: toWire({ ...definition, deprecated: undefined }), definition, isMirrored: true };
    }),
    unlisted: tools.flatMap((tool) => (isListed(tool) ? [] : tool.name)),
    promptsAndResources: [...prompts, ...resources].map((definition) =>
      isMirrored(definition)
        ? { ...declaredEntry({ ...definition, deprecated: undefined }), isMirrored: true }
        : declaredEntry(definition),
    ),
    skills: registry.skills,
    settings,
    profiles: new Map(sets.map((group) => [group.name, new Set(group.tools.map((tool) => tool.name))])),
    defaultProfile: server.default_profile ?? ALL,
    auth: server.auth,
    version: server.version,
    accept: registry.diff.accept,
  };
}

/** Every tool, prompt, resource and skill, for the flags that pick by name. */
export function namedIn({ tools, promptsAndResources = [], skills = [] }: Contract): { name: string }[] {
  return [...[...tools, ...promptsAndResources].map(({ wire }) => wire), ...skills.map((skill) => skill.frontmatter)];
}

export function narrowed(contract: Contract, keeps: (name: string) => boolean): Contract {
  const profiles = [...(contract.profiles ?? [])].map(
    ([name, members]) => [name, new Set([...members].filter(keeps))] as const,
  );
  return {
    ...contract,
    tools: contract.tools.filter((tool) => keeps(tool.wire.name)),
    promptsAndResources: contract.promptsAndResources?.filter((entry) => keeps(entry.wire.name)),
    skills: contract.skills?.filter(({ frontmatter }) => keeps(frontmatter.name)),
    servedSkills: contract.servedSkills?.filter(({ frontmatter }) => keeps(frontmatter.name)),
    requestChanges: contract.requestChanges?.filter(({ tool }) => tool === undefined || keeps(tool)),
    profiles: contract.profiles && new Map(profiles),
  };
}

/** Only what a surface manifest says of a server. */
export function asInManifest({ settings, auth, tools, promptsAndResources, ...contract }: Contract): Contract {
  return {
    ...contract,
    skills: contract.skills?.map(({ frontmatter, files }) => ({
      frontmatter,
      files: files.map(({ path }) => ({ path, size: 0, digest: "" })),
    })),
    tools: tools.map(({ wire: { name, description, annotations }, ...tool }) => ({
      ...tool,
      wire: { name, description, annotations, inputSchema: noArguments() },
    })),
    promptsAndResources: promptsAndResources?.map(({ wire: { icons, _meta, ...wire }, ...entry }) => ({
      ...entry,
      wire,
    })),
  };
}

/** What the other side cannot say is no difference: a manifest's schemas, or `execution` in revision 2026-07-28. */
export function inRevisionOf(other: Contract, own: Contract): Contract {
  if (other.isManifest) return asInManifest(own);
  const contract = other.profiles ? own : withSkillsAsResources(own);
  if (!other.isModern) return contract;
  const tools = contract.tools.map(({ wire: { execution, ...wire }, ...rest }) => ({ wire, ...rest }));
  return { ...contract, tools };
}

function withSkillsAsResources({ skills, ...contract }: Contract): Contract {
  if (!skills) return contract;
  const listed = skills.map((skill) => listedEntry("resources", { ...skillAsResource(skill) }));
  return {
    ...contract,
    servedSkills: contract.isManifest ? undefined : skills.map(skillToWire),
    promptsAndResources: [...listed, ...(contract.promptsAndResources ?? [])],
  };
}

export function membersOf({ tools, profiles }: Contract, name: string): ContractTool[] {
  return name === ALL ? tools : tools.filter((tool) => profiles?.get(name)?.has(tool.wire.name));
}

/** The tools of a file that `serve` leaves out unless it is given a profile or a feature. */
export function unservedByDefault(contract: Contract): string[] {
  const members = new Set(membersOf(contract, contract.defaultProfile ?? ALL));
  const isServed = (tool: ContractTool): boolean => members.has(tool) && tool.definition?.feature_gate === undefined;
  return contract.tools.filter((tool) => !isServed(tool)).map((tool) => tool.wire.name);
}
