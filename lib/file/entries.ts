import { getOwn, type Path, withoutUndefined } from "../base/json.ts";
import { noArguments } from "../model/declaration.ts";
import { estimateTokens, listedDescription, type ToolDef } from "../model/definition.ts";
import { isError } from "../model/findings.ts";
import { definitionMaker } from "../model/keys/key.ts";
import { PROMPT_KEYS, RESOURCE_KEYS } from "../model/keys/prompts-and-resources.ts";
import { TOOL_KEYS } from "../model/keys/tool.ts";
import type { PromptDef, PromptOrResourceDef, ResourceDef } from "../model/prompts-and-resources.ts";
import { withCallerVariable } from "../runners/caller-values.ts";
import { runnerOf } from "../runners/table.ts";
import { resolveAnnotations } from "./annotations.ts";
import { resolveHttp, withReservedSlots } from "./apis.ts";
import type { LoadContext } from "./context.ts";
import type { CustomKeys } from "./custom-keys.ts";
import { roundedNumberFinder } from "./long-numbers.ts";
import type { Registry } from "./registry.ts";
import { readObject, resolveSchema } from "./schemas.ts";
import type { EntryTable, ToolTable } from "./tables.ts";
import { wayChecker } from "./ways-to-run.ts";

// Tables as definitions. The key table copies most keys and applies the defaults; those that need more are here.

export async function buildTools(
  schemas: Registry["schemas"],
  custom: CustomKeys,
  context: LoadContext,
): Promise<ToolDef[]> {
  const checkWayToRun = await wayChecker(context);
  const make = definitionMaker<ToolDef>(TOOL_KEYS);
  const roundedNumberOf = roundedNumberFinder(context.findings);
  return (context.tables.tool ?? []).map((table, index) => {
    const at = ["tool", index];
    const { command, env, stdin, cwd, ok_exit_codes } = table;
    const findingsBefore = context.findings.length;
    const input = resolveSchema(table.input_schema, [...at, "input_schema"], schemas, context);
    const hasFaultyInput = context.findings.slice(findingsBefore).some(isError);
    const output = resolveSchema(table.output_schema, [...at, "output_schema"], schemas, context);
    const { hints, set, tier } = resolveAnnotations(table.annotations, [...at, "annotations"], context);
    const tool = make(table, {
      ...sharedFields(table, at, context),
      title_declared: table.title !== undefined,
      tier: table.tier ?? tier,
      input_schema: input.schema ?? noArguments(),
      input_schema_name: input.name,
      output_schema: output.schema,
      output_schema_name: output.name,
      annotations: hints,
      annotation_set: set,
      command: command && withoutUndefined({ argv: command, env, stdin, cwd, ok_exit_codes }),
      http: table.http && resolveHttp(withReservedSlots(table.http, input.schema, [...at, "http"], context), context),
      max_response_tokens:
        table.max_response_tokens ?? getOwn(context.tables.apis, table.http?.api ?? "")?.max_response_tokens,
    });
    if (runnerOf(tool)?.isConcurrent) tool.concurrency_safe = table.concurrency_safe ?? true;
    const rounded = roundedNumberOf(tool);
    if (rounded !== undefined) tool.rounded_number = rounded;
    tool.estimated_tokens = estimateTokens({
      name: tool.name,
      description: listedDescription(tool),
      inputSchema: tool.input_schema,
    });
    checkWayToRun(withCallerVariable(tool), index, hasFaultyInput);
    return withMetadata(tool, at, custom);
  });
}

export function buildPromptsAndResources(
  custom: CustomKeys,
  context: LoadContext,
): { prompts: PromptDef[]; resources: ResourceDef[] } {
  const build = <Def extends PromptOrResourceDef>(
    kind: "prompt" | "resource",
    make: (table: object, resolved: Partial<Def>) => Def,
  ): Def[] =>
    (context.tables[kind] ?? []).map((table, index) => {
      const declared =
        table.arguments && Object.entries(table.arguments).map(([name, argument]) => ({ name, ...argument }));
      const resolved = { ...sharedFields(table, [kind, index], context), arguments: declared };
      return withMetadata(make(table, resolved as Partial<Def>), [kind, index], custom);
    });
  return {
    prompts: build("prompt", definitionMaker(PROMPT_KEYS)),
    resources: build("resource", definitionMaker(RESOURCE_KEYS)),
  };
}

function sharedFields(
  table: ToolTable | EntryTable,
  at: Path,
  context: LoadContext,
): Partial<ToolDef & PromptOrResourceDef> {
  const { deprecated } = table;
  return {
    meta: readObject(table.meta, [...at, "meta"], context),
    extra: readObject(table.extra, [...at, "extra"], context),
    // resolveProfiles fills these in.
    presets: [],
    profiles: [],
    deprecated: typeof deprecated === "string" ? { message: deprecated } : deprecated,
    category_roles: table.category_roles,
    examples: table.example?.map((example, index) =>
      withoutUndefined({
        ...example,
        arguments: readObject(example.arguments, [...at, "example", index, "arguments"], context),
      }),
    ),
  };
}

function withMetadata<Def extends ToolDef | PromptOrResourceDef>(definition: Def, at: Path, custom: CustomKeys): Def {
  const [inherited, own] = [custom.at(["categories", definition.category]), custom.at(at)];
  if (inherited || own) definition.metadata = { ...inherited, ...own };
  return definition;
}
