import { canonicalJson } from "../base/json.ts";
import { type Contract, contractOfList } from "../contract/contract.ts";
import type { Registry } from "../file/registry.ts";
import type { ToolInfo } from "../model/declaration.ts";
import { type ToolDef, toWire } from "../model/definition.ts";
import type { Finding } from "../model/findings.ts";
import { withObjectInput } from "./append.ts";
import { faultsToMend } from "./caveats.ts";
import { proven, requireSame } from "./proof.ts";
import type { Current, Texts } from "./rewrite.ts";
import { editEntries, type KeyEdit } from "./toml/edit.ts";
import { declaredWireKeys, WIRE_KEYS, wireKeysOf } from "./toml/wire-keys.ts";
import { lacksUi, withUncheckedMeta } from "./ui.ts";
import {
  promptOrResourceDrift,
  promptOrResourceEdits,
  requireSamePromptsAndResources,
} from "./update-prompts-and-resources.ts";

/** A source's entries as the file has them and as the server has them now, both under their remote names. */
export interface SourceDrift {
  declared: Contract;
  live: Contract;
  /** Live entries that the file does not have. */
  undeclared: string[];
}

/** The tool without what the file adds to it. */
function asUpstreamListed(tool: ToolDef): ToolInfo {
  return toWire({
    ...tool,
    name: tool.remote_name ?? tool.name,
    deprecated: undefined,
    search_hint: undefined,
    always_load: undefined,
  });
}

export function sourceDrift(
  registry: Registry,
  name: string,
  { label, tools, promptsAndResources }: Contract,
): SourceDrift {
  const others = promptsAndResources ? promptOrResourceDrift(registry, name, promptsAndResources) : undefined;
  const declared = new Map(
    registry.tools
      .filter((tool) => tool.source === name)
      .map(asUpstreamListed)
      .map((tool) => [tool.name, tool]),
  );
  const live = new Map(tools.map(({ wire }) => [wire.name, withObjectInput(wire)]));
  const lasting = [...declared.keys()].flatMap((each) => live.get(each) ?? []);
  return {
    declared: {
      ...contractOfList("the declared tools", [...declared.values()]),
      promptsAndResources: others?.declared,
    },
    live: { ...contractOfList(label, lasting), promptsAndResources: others?.live },
    undeclared: [...[...live.keys()].filter((each) => !declared.has(each)), ...(others?.undeclared ?? [])],
  };
}

/** The file's text with the wire keys of a source's entries rewritten. One that the server has dropped is left alone. */
export async function updateEntries(
  current: Current,
  name: string,
  live: Contract,
): Promise<Texts & { updated: string[]; updatedPromptsAndResources: string[]; faults: Finding[] }> {
  const { text, registry } = current;
  const liveTools = new Map(live.tools.map(({ wire }) => [wire.name, wire]));
  const matches = registry.tools.flatMap((tool, index) => {
    const wire = tool.source === name ? liveTools.get(tool.remote_name ?? tool.name) : undefined;
    return wire ? { tool, index, wire } : [];
  });
  const edits = matches.flatMap(({ tool, index, wire }): KeyEdit[] => {
    const serving = { ...tool, profiles: [...tool.profiles, ...tool.presets] };
    const isUnshown = lacksUi(wire, serving, registry.resources);
    const [before, after] = [
      declaredWireKeys(tool),
      isUnshown ? withUncheckedMeta(wireKeysOf(wire)) : wireKeysOf(wire),
    ];
    const spell = (key: string, value: unknown): string =>
      key.endsWith("_schema") ? JSON.stringify(value) : canonicalJson(value);
    return WIRE_KEYS.filter((key) => spell(key, before[key]) !== spell(key, after[key])).map((key) => ({
      kind: "tool",
      index,
      key,
      value: after[key],
    }));
  });
  const others = promptOrResourceEdits(registry, name, live.promptsAndResources ?? []);
  if (edits.length + others.length === 0) return { text, updated: [], updatedPromptsAndResources: [], faults: [] };
  const edited = editEntries(current, [...edits, ...others]);
  const whole = await proven(edited.text, registry.file, edited.included);
  const { tools } = whole.registry;
  for (const { index, wire } of matches) requireSame([wire], tools.slice(index, index + 1).map(asUpstreamListed));
  requireSamePromptsAndResources(whole.registry, name, live.promptsAndResources ?? []);
  const labels = others.map(({ kind, index }) =>
    kind === "prompt" ? `prompt ${registry.prompts[index]?.name}` : `resource ${registry.resources[index]?.uri}`,
  );
  const changed = new Set(edits.map((edit) => edit.index));
  return {
    ...edited,
    updated: registry.tools.filter((_tool, index) => changed.has(index)).map((tool) => tool.name),
    updatedPromptsAndResources: [...new Set(labels)],
    faults: await faultsToMend(whole, (index) => changed.has(index)),
  };
}
