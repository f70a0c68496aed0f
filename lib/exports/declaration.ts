export type { SettingDef } from "../model/config.ts";
export type { ToolAnnotations, ToolInfo, ToolPolicy } from "../model/declaration.ts";
export type { ServerDef, SourceDef, ToolDef } from "../model/definition.ts";
export type {
  PromptDef,
  PromptInfo,
  ResourceDef,
  ResourceInfo,
  ResourceTemplateInfo,
} from "../model/prompts-and-resources.ts";
export type { Selection } from "../model/selection.ts";
