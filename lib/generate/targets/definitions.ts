import { isObject } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import { type PromptOrResourceDef, promptToWire, resourceToWire } from "../../model/prompts-and-resources.ts";
import { profilesOf } from "../../model/selection.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import type { Method } from "./methods.ts";

/** The entries of the tables of definitions in Go and Python, by name. A field that has its empty value is left out. */
export type Definitions = [name: string, fields: Record<string, unknown>][];

function entry(name: string, fields: object): Definitions[number] {
  const isSet = (value: unknown): boolean =>
    typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);
  return [name, Object.fromEntries(Object.entries(fields).filter(([, value]) => isSet(value)))];
}

export function definitionsOf(
  { prompts, resources }: Registry,
  methods: readonly Method[],
  rulesOf: (root: JsonSchema) => JsonSchema,
): Record<"tools" | "prompts" | "resources", Definitions> {
  /** A schema's rules, or nothing if it can serve as its own. */
  const differing = (listed: unknown, accepted = listed): JsonSchema | undefined => {
    const rules = isObject(accepted) ? rulesOf(accepted) : undefined;
    return JSON.stringify(rules) === JSON.stringify(listed) ? undefined : rules;
  };
  const ofTool = ({ tool, objectWire, accepted, profiles, gate, aliases, output }: Method) =>
    entry(tool.name, {
      listed: objectWire,
      profiles,
      feature_gate: gate,
      aliases,
      external_schema: output.kind === "external" && output.name,
      wraps_output: output.kind === "wrapped" || output.kind === "non-object",
      metadata: tool.metadata,
      input_rules: differing(objectWire.inputSchema, accepted),
      output_rules: differing(objectWire.outputSchema),
    });
  const ofOther = (each: PromptOrResourceDef, listed: object) =>
    entry(each.name, { listed, profiles: profilesOf(each), feature_gate: each.feature_gate, metadata: each.metadata });
  return {
    tools: methods.map(ofTool),
    prompts: prompts.map((each) => ofOther(each, promptToWire(each))),
    resources: resources.map((each) => ofOther(each, resourceToWire(each))),
  };
}
