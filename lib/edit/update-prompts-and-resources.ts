import { InputError } from "../base/errors.ts";
import { canonicalJson, getOwn, type JsonObject, mapValues, withoutUndefined } from "../base/json.ts";
import { changeSentence } from "../contract/findings.ts";
import { promptOrResourceDifferences } from "../contract/prompt-resource-diff.ts";
import {
  type ContractPromptOrResource,
  declaredPromptOrResource,
  labelOf,
  templateFinder,
} from "../contract/prompts-and-resources.ts";
import type { Registry } from "../file/registry.ts";
import type { PromptDef, ResourceDef } from "../model/prompts-and-resources.ts";
import { PROMPT_AND_RESOURCE_WIRE_KEYS, promptOrResourceKeysOf, withPlainArguments } from "./prompt-resource-keys.ts";
import type { KeyEdit } from "./toml/edit.ts";

/** The prompt or resource without what the file adds to it. */
function asUpstreamPromptOrResource(definition: PromptDef | ResourceDef): ContractPromptOrResource {
  const name = ("uri" in definition ? undefined : definition.remote_name) ?? definition.name;
  const { kind, list, id, wire } = declaredPromptOrResource({ ...definition, name, deprecated: undefined });
  return { kind, list, id, wire };
}

/** A source's prompts and resources as the file has them and as the server has them now, and the server's others. */
export function promptOrResourceDrift(
  { prompts, resources }: Registry,
  source: string,
  listed: readonly ContractPromptOrResource[],
): { declared: ContractPromptOrResource[]; live: ContractPromptOrResource[]; undeclared: string[] } {
  const byLabel = new Map(listed.map((each) => [labelOf(each), withPlainArguments(each)]));
  const templateFor = templateFinder(listed);
  const own = [...prompts, ...resources].filter((each) => each.source === source).map(asUpstreamPromptOrResource);
  // A file may single out one URI of a source's template, which the source then does not list.
  const declared = new Map(
    own.filter((each) => byLabel.has(labelOf(each)) || !templateFor(each)).map((each) => [labelOf(each), each]),
  );
  const live = [...declared].flatMap(([label, { wire }]) => {
    const found = byLabel.get(label);
    // A resource's name is the file's own, since it may have a prefix or a suffix.
    return found ? { ...found, wire: { ...found.wire, name: wire.name } } : [];
  });
  return {
    declared: [...declared.values()],
    live,
    undeclared: [...byLabel.keys()].filter((label) => !declared.has(label)),
  };
}

interface Match {
  index: number;
  definition: PromptDef | ResourceDef;
  live: ContractPromptOrResource;
}

function matchesOf(
  { prompts, resources }: Registry,
  source: string,
  listed: readonly ContractPromptOrResource[],
): Match[] {
  const byLabel = new Map(listed.map((each) => [labelOf(each), each]));
  return [...prompts.entries(), ...resources.entries()].flatMap(([index, definition]) => {
    const live = definition.source === source && byLabel.get(labelOf(asUpstreamPromptOrResource(definition)));
    return live ? { index, definition, live } : [];
  });
}

/** The edits that make a source's prompts and resources list as `listed` does. */
export function promptOrResourceEdits(
  registry: Registry,
  source: string,
  listed: readonly ContractPromptOrResource[],
): KeyEdit[] {
  return matchesOf(registry, source, listed).flatMap(({ index, definition, live }) => {
    const [before, after] = [
      promptOrResourceKeysOf(asUpstreamPromptOrResource(definition)),
      promptOrResourceKeysOf(live),
    ];
    const spell = (key: string, value: unknown): string =>
      key === "arguments" ? JSON.stringify(value) : canonicalJson(value);
    return PROMPT_AND_RESOURCE_WIRE_KEYS.filter((key) => spell(key, before[key]) !== spell(key, after[key])).map(
      (key) => ({
        kind: live.kind,
        index,
        key,
        value: key === "arguments" && after[key] ? withSuggestions(after[key], definition) : after[key],
      }),
    );
  });
}

/** `values` and `complete` are local keys that stand among an argument's listed ones. */
function withSuggestions(declared: unknown, { arguments: own = [] }: PromptDef): JsonObject {
  const local = Object.fromEntries(
    own.map(({ name, values, complete }) => [name, withoutUndefined({ values, complete })]),
  );
  return mapValues(declared as Record<string, JsonObject>, (argument, name) => ({
    ...argument,
    ...getOwn(local, name),
  }));
}

export function requireSamePromptsAndResources(
  registry: Registry,
  source: string,
  listed: readonly ContractPromptOrResource[],
): void {
  for (const { definition, live } of matchesOf(registry, source, listed)) {
    const [difference] = promptOrResourceDifferences([live], [asUpstreamPromptOrResource(definition)]);
    if (difference)
      throw new InputError(
        `Nothing was written, since it would not list as it was read. ${changeSentence(difference)}`,
      );
  }
}
