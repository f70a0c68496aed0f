import { groupBy, isObject } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import { legacyCodec } from "../../mcp/protocol/legacy.ts";
import { hasNonObjectOutput } from "../../mcp/protocol/wire.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import { type ServerDef, type ToolDef, toWire } from "../../model/definition.ts";
import { ALL, profilesOf } from "../../model/selection.ts";
import { needsCode } from "../../runners/table.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import type { Declaration } from "../../schema/types/model.ts";
import { ANY, type NominalType, type NominalTypes } from "../../schema/types/nominal.ts";
import { withNamedKeysOnly } from "./named-keys.ts";
import { type ToolTypes, typesOfRegistry } from "./tool-types.ts";

// What every target for the user's own server needs to know, whatever its language.

/** What a method returns, unless it returns a whole result. */
type Output =
  | { kind: "none" }
  /** Any JSON. The user hands in the schema under this name. */
  | { kind: "external"; name: string }
  /** Sent as it is. */
  | { kind: "object"; type: Declaration }
  /** Sent as `{ result }` beside `objectWire`, and as it is beside `wire`. */
  | { kind: "non-object"; type: Declaration }
  /** The file's schema is `{ result }`, and `type` is what stands inside. */
  | { kind: "wrapped"; type: Declaration };

export interface Method {
  tool: ToolDef;
  /** As `tools/list` sends it on 2026-07-28. */
  wire: ToolInfo;
  /** As earlier revisions send it, where an output must be an object. It is valid on every revision. */
  objectWire: ToolInfo;
  /** What its arguments are held to: the listed schema and, unless the file takes more, the keys that it names. */
  accepted: JsonSchema;
  aliases: readonly string[];
  /** Its profiles and presets. `all` holds every tool, and is not named. */
  profiles: readonly string[];
  gate?: string;
  /** With defaults filled in. */
  args: Declaration;
  output: Output;
}

export interface Methods {
  /** In the file's order. */
  methods: Method[];
  /** Those that have a method, in the order of their first tools. */
  categories: { name: string; description?: string; methods: Method[] }[];
  /** The shared schemas. Convert them first, so that a tool which uses one takes its name. */
  schemas: Declaration[];
  /** The names that may be asked for, `all` included. Any other is an error, as it is for `serve`. */
  profiles: string[];
  defaultProfile: string;
  features: string[];
}

export function methodsOf(registry: Registry): Methods {
  const { schemas, tools } = typesOfRegistry(registry);
  const methods = tools.filter(({ tool }) => needsCode(tool)).map((types) => methodOf(types, registry.server));
  const entries = [...registry.tools, ...registry.prompts, ...registry.resources];
  return {
    methods,
    categories: [...groupBy(methods, ({ tool }) => tool.category)].map(([name, methods]) => ({
      name,
      description: registry.categories[name]?.description,
      methods,
    })),
    schemas,
    profiles: [...new Set([ALL, ...registry.groups.map((group) => group.name)])],
    defaultProfile: registry.server.default_profile ?? ALL,
    features: [...new Set(entries.flatMap((entry) => entry.feature_gate ?? []))],
  };
}

/** A method's types. Without `output`, it returns a text or a whole result. */
export interface Signature {
  args: NominalType;
  output?: NominalType;
}

/** A declaration that is converted again gives the same type. */
export function signatureIn(types: NominalTypes, { args, output }: Method): Signature {
  return {
    args: types.of(args),
    output: output.kind === "none" ? undefined : output.kind === "external" ? ANY : types.of(output.type),
  };
}

function methodOf({ tool, args, output }: ToolTypes, { unknown_arguments = "refuse" }: ServerDef): Method {
  const wire = toWire(tool);
  return {
    tool,
    wire,
    objectWire: legacyCodec("2025-11-25").tool(wire) as ToolInfo,
    accepted: unknown_arguments === "refuse" ? withNamedKeysOnly(wire.inputSchema) : wire.inputSchema,
    aliases: tool.aliases ?? [],
    profiles: profilesOf(tool),
    gate: tool.feature_gate,
    args,
    output: outputOf(tool, wire, output),
  };
}

function outputOf({ name, output_schema, output_schema_name }: ToolDef, wire: ToolInfo, type?: Declaration): Output {
  if (!type || !output_schema)
    return output_schema_name === undefined ? { kind: "none" } : { kind: "external", name: output_schema_name };
  if (hasNonObjectOutput(wire)) return { kind: "non-object", type };
  let inner = type.type;
  while (inner.kind === "reference" && isWrapper(output_schema)) inner = inner.target.type;
  const field = isWrapper(output_schema) && inner.kind === "object" ? inner.fields[0] : undefined;
  if (!field) return { kind: "object", type };
  return { kind: "wrapped", type: { name: [name, "Output"], description: field.description, type: field.type } };
}

/**
 * FastMCP marks its wrapper. The official Python SDK once titled it after the function, as in `addOutput`, and now
 * writes nothing but the structure.
 */
function isWrapper({ properties, required, title, ...rest }: JsonSchema): boolean {
  const isBare = title === undefined && Object.keys(rest).every((key) => key === "type" || key === "$defs");
  const isMarked = rest["x-fastmcp-wrap-result"] === true || (typeof title === "string" && title.endsWith("Output"));
  const hasOnlyResult = isObject(properties) && `${Object.keys(properties)}` === "result" && `${required}` === "result";
  return hasOnlyResult && (isBare || isMarked);
}
