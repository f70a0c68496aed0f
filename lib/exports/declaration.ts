export type { ToolAnnotations, ToolInfo, ToolPolicy } from "../toolset/declaration.ts";
export type { ServerDef, SourceDef, ToolDef } from "../toolset/definition.ts";
export type { Selection } from "../toolset/selection.ts";
