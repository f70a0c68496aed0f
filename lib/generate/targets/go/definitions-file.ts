import { isObject } from "../../../base/json.ts";
import type { Registry } from "../../../file/registry.ts";
import { camelCase, pascalCase } from "../../identifiers.ts";
import { type Definitions, definitionsOf } from "../definitions.ts";
import type { Methods } from "../methods.ts";
import { rulesOf } from "./rules.ts";
import { aligned, comment, jsonString, string } from "./syntax.ts";

const HEAD = `import "encoding/json"

// A Definition is what tools.toml says of a tool, a prompt or a resource.
type Definition struct {
	// Listed is its entry in MCP's list.
	Listed json.RawMessage

	// Profiles are its profiles and presets, apart from "all".
	Profiles []string

	// FeatureGate is the feature that it needs, if any.
	FeatureGate string

	// Aliases are further names, which are not listed.
	Aliases []string

	// ExternalSchema is the name under which its output schema is handed in.
	ExternalSchema string

	// WrapsOutput reports whether its output is sent as {"result": output}.
	WrapsOutput bool

	// Metadata is an object of its custom keys, or nil.
	Metadata json.RawMessage

	// Its schemas as the validator needs them, where that is not as they are listed.
	inputRules, outputRules string
}`;

function strings(list: readonly string[]): string {
  return `[]string{${list.map(string).join(", ")}}`;
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return strings(value);
  return isObject(value) ? jsonString(value) : typeof value === "string" ? string(value) : String(value);
}

/** Gofmt aligns only the fields that take one line. The rules are private. */
function entry([name, { listed, metadata, ...short }]: Definitions[number]): string {
  const rows = Object.entries(short).map(([field, value]) => [
    `${field.endsWith("_rules") ? camelCase(field) : pascalCase(field)}:`,
    `${literal(value)},`,
  ]);
  const texts = Object.entries({ Listed: listed, Metadata: metadata }).flatMap(([field, value]) =>
    value ? `${field}: json.RawMessage(${jsonString(value, 2)}),` : [],
  );
  return `\t${string(name)}: {\n${[...aligned(rows), ...texts].map((line) => `\t\t${line}\n`).join("")}\t},\n`;
}

function table(name: string, holds: string, definitions: Definitions): string {
  const body = definitions.length > 0 ? `\n${definitions.map(entry).join("")}` : "";
  return `${comment(`${name} holds ${holds}, by name.`)}var ${name} = map[string]Definition{${body}}`;
}

/** The body of `definitions.go`. */
export function definitionsFile(registry: Registry, facts: Methods): string {
  const { tools, prompts, resources } = definitionsOf(registry, facts.methods, rulesOf);
  return [
    HEAD,
    `// DefaultProfile is served when the options name none.\nconst DefaultProfile = ${string(facts.defaultProfile)}`,
    `// Profiles are the names of the profiles and presets.\nvar Profiles = ${strings(facts.profiles)}`,
    `// Features are the names of the feature gates.\nvar Features = ${strings(facts.features)}`,
    table("ToolDefinitions", "the tools that have a method", tools),
    table("PromptDefinitions", "the prompts", prompts),
    table("ResourceDefinitions", "the resources and their templates", resources),
  ].join("\n\n");
}
