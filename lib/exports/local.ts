export type { ExplicitResult, ResultParts, ToolContext } from "../toolset/context.ts";
export { type LocalTool, type ToolDeclaration, type ToolFunction, tool } from "../toolset/local.ts";
