import type { Registry } from "../../../file/registry.ts";
import { type PromptOrResourceDef, promptToWire, resourceToWire } from "../../../model/prompts-and-resources.ts";
import { profilesOf } from "../../../model/selection.ts";
import type { Method, Methods } from "../methods.ts";
import { differing } from "../rules.ts";
import { rulesOf } from "./rules.ts";
import { brackets, type Code, call, itemLines, labelled, literal, statement, string } from "./syntax.ts";

const HEAD = `"""What tools.toml says of each tool, prompt and resource."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Definition:
    listed: Mapping[str, Any]
    """Its entry in MCP's list."""

    profiles: Sequence[str] = ()
    """Its profiles and presets, apart from "all"."""

    feature_gate: str | None = None
    aliases: Sequence[str] = ()

    external_schema: str | None = None
    """The name under which its output schema is handed in."""

    wraps_output: bool = False
    """Whether its output is sent as {"result": output}."""

    metadata: Mapping[str, Any] = field(default_factory=dict[str, Any])
    """Its custom keys."""

    input_rules: Mapping[str, Any] | None = None
    """Its input schema as the validator needs it, where that is not as it is listed."""

    output_rules: Mapping[str, Any] | None = None`;

/** Leaves out the fields that have their defaults. */
function definition(fields: Record<string, unknown>): Code {
  const isSet = (value: unknown): boolean =>
    typeof value === "object" ? Object.keys(value ?? {}).length > 0 : value !== undefined && value !== false;
  const given = Object.entries(fields).filter(([, value]) => isSet(value));
  return call("Definition", ...given.map(([name, value]) => labelled(`${name}=`, literal(value))));
}

function toolEntry({ tool, objectWire, accepted, profiles, gate, aliases, output }: Method): [string, Code] {
  const fields = {
    listed: objectWire,
    profiles,
    feature_gate: gate,
    aliases,
    external_schema: output.kind === "external" ? output.name : undefined,
    wraps_output: output.kind === "wrapped" || output.kind === "non-object",
    metadata: tool.metadata,
    input_rules: differing(objectWire.inputSchema, rulesOf, accepted),
    output_rules: differing(objectWire.outputSchema, rulesOf),
  };
  return [tool.name, definition(fields)];
}

function definitionEntry(entry: PromptOrResourceDef, listed: object): [string, Code] {
  const { name, feature_gate, metadata } = entry;
  return [name, definition({ listed, profiles: profilesOf(entry), feature_gate, metadata })];
}

function table(name: string, entries: readonly [string, Code][]): string {
  const items = entries.map(([key, value]) => labelled(`${string(key)}: `, value));
  return itemLines(`${name}: dict[str, Definition] = `, brackets("{", items, "}"), "", 0);
}

export function definitionsFile({ prompts, resources }: Registry, facts: Methods): string {
  const settings = [
    statement("PROFILES: list[str] = ", literal(facts.profiles), "", 0),
    statement("DEFAULT_PROFILE = ", literal(facts.defaultProfile), "", 0),
    statement("FEATURES: list[str] = ", literal(facts.features), "", 0),
  ];
  const promptEntries = prompts.map((each) => definitionEntry(each, promptToWire(each)));
  const resourceEntries = resources.map((each) => definitionEntry(each, resourceToWire(each)));
  return [
    `${HEAD}\n`,
    settings.join("\n"),
    table("TOOLS", facts.methods.map(toolEntry)),
    table("PROMPTS", promptEntries),
    table("RESOURCES", resourceEntries),
  ].join("\n\n");
}
