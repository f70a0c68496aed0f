import { resolve } from "node:path";
import { ToolError } from "../base/errors.ts";
import { getOwn } from "../base/json.ts";
import { quote, suggest } from "../base/wording.ts";
import type { ConfigValue, SettingDef } from "../model/config.ts";
import { SCHEMA_VERSIONS, type ServerDef, type SourceDef, type ToolDef } from "../model/definition.ts";
import type { PromptDef, ResourceDef } from "../model/prompts-and-resources.ts";
import { type Selection, select } from "../model/selection.ts";
import type { JsonSchema } from "../schema/structure.ts";
import type { ToolProvider } from "../toolset/catalog.ts";
import { DeclaredProvider } from "./runnable.ts";
import type { Declarations, HandlerLoader } from "./runner.ts";

/** The exports of a generated `handlers.ts`. */
export interface Generated {
  SCHEMA_VERSION: string;
  SERVER: ServerDef;
  SOURCES: Readonly<Record<string, SourceDef>>;
  PRESETS: Readonly<Record<string, readonly string[]>>;
  PROFILES: Readonly<Record<string, readonly string[]>>;
  allTools(): ToolDef[];
  handlers: Readonly<Record<string, HandlerLoader>>;
  CONFIG?: Readonly<Record<string, SettingDef>>;
  allPrompts?(): PromptDef[];
  allResources?(): ResourceDef[];
  /** The functions that are not tools' handlers, by reference: setup, teardown, and those of prompts and resources. */
  functions?: Readonly<Record<string, HandlerLoader>>;
}

/** Options of `Toolset.fromGenerated`: which tools, and where they run. */
export interface GeneratedOptions extends Selection {
  /** `ctx.root`. Default: `base`. */
  root?: string;
  /** The folder of the `tools.toml`, which its paths are relative to. Default: the working directory. */
  base?: string;
  /** Values for `[config]` that go before the environment's. */
  config?: Readonly<Record<string, ConfigValue | undefined>>;
  /** `ctx.state`, for tests. With it, neither `setup` nor `teardown` runs. */
  state?: unknown;
  /** The output schemas that the file calls `"external"`, by name. They are then listed and checked as any other. */
  schemas?: Readonly<Record<string, JsonSchema>>;
}

export function declarationsOfGenerated(generated: Generated): Declarations {
  if (!SCHEMA_VERSIONS.some((known) => known === generated?.SCHEMA_VERSION)) {
    const found = quote(generated?.SCHEMA_VERSION);
    const message = `The generated code has schema version ${found}, which this library does not read. Run toolkit gen --write.`;
    throw new ToolError("invalid_configuration", message);
  }
  if (!generated.handlers) {
    throw new ToolError(
      "invalid_configuration",
      "Pass the exports of the generated handlers.ts, imported with `import * as`.",
    );
  }
  return {
    settings: generated.CONFIG ?? {},
    prompts: generated.allPrompts?.() ?? [],
    resources: generated.allResources?.() ?? [],
    server: generated.SERVER,
    sources: generated.SOURCES,
    tools: generated.allTools(),
    profileNames: Object.keys({ ...generated.PRESETS, ...generated.PROFILES }),
    loaderOf: (reference, tool) =>
      tool ? getOwn(generated.handlers, tool.name) : getOwn(generated.functions, reference),
  };
}

function withExternalSchemas(declarations: Declarations, schemas: GeneratedOptions["schemas"]): Declarations {
  if (!schemas) return declarations;
  const externalOf = (tool: ToolDef): string | undefined => (tool.output_schema ? undefined : tool.output_schema_name);
  const known = [...new Set(declarations.tools.flatMap((tool) => externalOf(tool) ?? []))];
  const unknown = Object.keys(schemas).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const message = `No external schema is named ${quote(unknown)}; ${suggest(unknown, known)}`;
    throw new ToolError("invalid_configuration", message);
  }
  const tools = declarations.tools.map((tool) => {
    const name = externalOf(tool);
    return name === undefined ? tool : { ...tool, output_schema: getOwn(schemas, name) };
  });
  return { ...declarations, tools };
}

export function generatedProvider(generated: Generated, options: GeneratedOptions): ToolProvider {
  const declarations = withExternalSchemas(declarationsOfGenerated(generated), options.schemas);
  const base = resolve(options.base ?? ".");
  const folders = { base, root: resolve(options.root ?? base) };
  const { config, state } = options;
  return new DeclaredProvider(select(declarations, options), declarations, folders, { config, state });
}
