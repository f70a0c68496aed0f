import type { Registry } from "../../file/registry.ts";
import { sharedNameOf } from "../../file/shared-schemas.ts";
import { writtenSchemas } from "../../file/views.ts";
import type { ToolDef } from "../../model/definition.ts";
import { TypeModel } from "../../schema/types/from-schema.ts";
import type { Declaration } from "../../schema/types/model.ts";

export interface ToolTypes {
  tool: ToolDef;
  /** With defaults filled in. */
  args: Declaration;
  /** Absent without an output schema, and for an external one. */
  output?: Declaration;
}

/** A file's types, named alike for every target. `schemas` come first, so that a tool which uses one takes its name. */
export function typesOfRegistry(registry: Registry): { model: TypeModel; schemas: Declaration[]; tools: ToolTypes[] } {
  const model = new TypeModel(sharedNameOf);
  const schemas = writtenSchemas(registry).map(([name, schema]) => model.declare(schema, [name]));
  const tools = registry.tools.map((tool) => ({
    tool,
    args: model.declare(tool.input_schema, [tool.name, "Args"], { fillsDefaults: true }),
    output: tool.output_schema && model.declare(tool.output_schema, [tool.name, "Output"]),
  }));
  return { model, schemas, tools };
}
