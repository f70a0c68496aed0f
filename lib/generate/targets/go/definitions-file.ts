import { isObject } from "../../../base/json.ts";
import type { Registry } from "../../../file/registry.ts";
import { type PromptOrResourceDef, promptToWire, resourceToWire } from "../../../model/prompts-and-resources.ts";
import { profilesOf } from "../../../model/selection.ts";
import type { Method, Methods } from "../methods.ts";
import { differing } from "../rules.ts";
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

/** Leaves out the fields that have their zero values. Gofmt aligns only those that take one line. */
function entry(name: string, short: object, long: Record<string, object | undefined>): string {
  const rows = Object.entries(short).flatMap(([field, value]: [string, unknown]) => {
    if (Array.isArray(value)) return value.length > 0 ? [[`${field}:`, `${strings(value)},`]] : [];
    if (isObject(value)) return [[`${field}:`, `${jsonString(value)},`]];
    return value ? [[`${field}:`, `${typeof value === "string" ? string(value) : value},`]] : [];
  });
  const texts = Object.entries(long)
    .filter(([, value]) => Object.keys(value ?? {}).length > 0)
    .map(([field, value]) => `${field}: json.RawMessage(${jsonString(value, 2)}),`);
  return `\t${string(name)}: {\n${[...aligned(rows), ...texts].map((line) => `\t\t${line}\n`).join("")}\t},\n`;
}

function toolEntry({ tool, objectWire, accepted, profiles, gate, aliases, output }: Method): string {
  const short = {
    Profiles: profiles,
    FeatureGate: gate,
    Aliases: aliases,
    ExternalSchema: output.kind === "external" && output.name,
    WrapsOutput: output.kind === "wrapped" || output.kind === "non-object",
    inputRules: differing(objectWire.inputSchema, rulesOf, accepted),
    outputRules: differing(objectWire.outputSchema, rulesOf),
  };
  return entry(tool.name, short, { Listed: objectWire, Metadata: tool.metadata });
}

function definitionEntry(definition: PromptOrResourceDef, listed: object): string {
  const { name, feature_gate, metadata } = definition;
  const short = { Profiles: profilesOf(definition), FeatureGate: feature_gate };
  return entry(name, short, { Listed: listed, Metadata: metadata });
}

function table(name: string, holds: string, entries: readonly string[]): string {
  const body = entries.length > 0 ? `\n${entries.join("")}` : "";
  return `${comment(`${name} holds ${holds}, by name.`)}var ${name} = map[string]Definition{${body}}`;
}

/** The body of `definitions.go`. */
export function definitionsFile({ prompts, resources }: Registry, facts: Methods): string {
  const promptEntries = prompts.map((each) => definitionEntry(each, promptToWire(each)));
  const resourceEntries = resources.map((each) => definitionEntry(each, resourceToWire(each)));
  return [
    HEAD,
    `// DefaultProfile is served when the options name none.\nconst DefaultProfile = ${string(facts.defaultProfile)}`,
    `// Profiles are the names of the profiles and presets.\nvar Profiles = ${strings(facts.profiles)}`,
    `// Features are the names of the feature gates.\nvar Features = ${strings(facts.features)}`,
    table("ToolDefinitions", "the tools that have a method", facts.methods.map(toolEntry)),
    table("PromptDefinitions", "the prompts", promptEntries),
    table("ResourceDefinitions", "the resources and their templates", resourceEntries),
  ].join("\n\n");
}
