import type { Registry } from "../../../file/registry.ts";
import { type Definitions, definitionsOf } from "../definitions.ts";
import type { Methods } from "../methods.ts";
import { rulesOf } from "./rules.ts";
import { brackets, call, itemLines, labelled, literal, statement, string } from "./syntax.ts";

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

function table(name: string, definitions: Definitions): string {
  const items = definitions.map(([key, fields]) => {
    const keywords = Object.entries(fields).map(([field, value]) => labelled(`${field}=`, literal(value)));
    return labelled(`${string(key)}: `, call("Definition", ...keywords));
  });
  return itemLines(`${name}: dict[str, Definition] = `, brackets("{", items, "}"), "", 0);
}

export function definitionsFile(registry: Registry, facts: Methods): string {
  const { tools, prompts, resources } = definitionsOf(registry, facts.methods, rulesOf);
  const settings = [
    statement("PROFILES: list[str] = ", literal(facts.profiles), "", 0),
    statement("DEFAULT_PROFILE = ", literal(facts.defaultProfile), "", 0),
    statement("FEATURES: list[str] = ", literal(facts.features), "", 0),
  ];
  return [
    `${HEAD}\n`,
    settings.join("\n"),
    table("TOOLS", tools),
    table("PROMPTS", prompts),
    table("RESOURCES", resources),
  ].join("\n\n");
}
