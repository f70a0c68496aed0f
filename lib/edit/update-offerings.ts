import { InputError } from "../base/errors.ts";
import { canonicalJson, getOwn, type JsonObject, mapValues, withoutUndefined } from "../base/json.ts";
import { changeSentence } from "../contract/findings.ts";
import { offeringDifferences } from "../contract/offering-diff.ts";
import { type ContractOffering, declaredOffering, labelOf, templateFinder } from "../contract/offerings.ts";
import type { Registry } from "../file/registry.ts";
import type { PromptDef, ResourceDef } from "../model/offerings.ts";
import { OFFERING_WIRE_KEYS, offeringKeysOf, withPlainArguments } from "./offering-keys.ts";
import type { KeyEdit } from "./toml/edit.ts";

/** The offering without what the file adds to it. */
function asUpstreamOffering(definition: PromptDef | ResourceDef): ContractOffering {
  const name = ("uri" in definition ? undefined : definition.remote_name) ?? definition.name;
  const { kind, list, id, wire } = declaredOffering({ ...definition, name, deprecated: undefined });
  return { kind, list, id, wire };
}

/** A source's prompts and resources as the file has them and as the server has them now, and the server's others. */
export function offeringDrift(
  { prompts, resources }: Registry,
  source: string,
  listed: readonly ContractOffering[],
): { declared: ContractOffering[]; live: ContractOffering[]; undeclared: string[] } {
  const byLabel = new Map(listed.map((each) => [labelOf(each), withPlainArguments(each)]));
  const templateFor = templateFinder(listed);
  const own = [...prompts, ...resources].filter((each) => each.source === source).map(asUpstreamOffering);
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
  live: ContractOffering;
}

function matchesOf({ prompts, resources }: Registry, source: string, listed: readonly ContractOffering[]): Match[] {
  const byLabel = new Map(listed.map((each) => [labelOf(each), each]));
  return [...prompts.entries(), ...resources.entries()].flatMap(([index, definition]) => {
    const live = definition.source === source && byLabel.get(labelOf(asUpstreamOffering(definition)));
    return live ? { index, definition, live } : [];
  });
}

/** The edits that make a source's prompts and resources list as `listed` does. */
export function offeringEdits(registry: Registry, source: string, listed: readonly ContractOffering[]): KeyEdit[] {
  return matchesOf(registry, source, listed).flatMap(({ index, definition, live }) => {
    const [before, after] = [offeringKeysOf(asUpstreamOffering(definition)), offeringKeysOf(live)];
    const spell = (key: string, value: unknown): string =>
      key === "arguments" ? JSON.stringify(value) : canonicalJson(value);
    return OFFERING_WIRE_KEYS.filter((key) => spell(key, before[key]) !== spell(key, after[key])).map((key) => ({
      kind: live.kind,
      index,
      key,
      value: key === "arguments" && after[key] ? withSuggestions(after[key], definition) : after[key],
    }));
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

export function requireSameOfferings(registry: Registry, source: string, listed: readonly ContractOffering[]): void {
  for (const { definition, live } of matchesOf(registry, source, listed)) {
    const [difference] = offeringDifferences([live], [asUpstreamOffering(definition)]);
    if (difference)
      throw new InputError(
        `Nothing was written, since it would not list as it was read. ${changeSentence(difference)}`,
      );
  }
}
