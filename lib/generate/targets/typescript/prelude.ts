import { CONTEXT_TYPES } from "../../../precompiled/handler-types.js";

// The part of types.ts that is the same for every file.

export const TOOL_TYPES = `export type ToolName = keyof ToolTypes;

/** A tool's arguments, validated and with defaults filled in. */
export type ToolArgs<Name extends ToolName> = ToolTypes[Name]["args"];

/** What a tool's handler returns. */
export type ToolOutput<Name extends ToolName> = ToolTypes[Name]["output"];`;

export function namesDeclaredIn(code: string): string[] {
  return [...code.matchAll(/^(?:export )?(?:type|interface) (\w+)/gm)].map((match) => match[1] ?? "");
}

/** The type names that users' schemas cannot take: the main ones, and the globals that they use. The others give way. */
export const RESERVED_TYPE_NAMES: readonly string[] = [
  ...namesDeclaredIn(`${TOOL_TYPES}\n${CONTEXT_TYPES}`),
  ...["Handler", "SchemaVersion", "JsonObject", "JsonSchema", "ToolDef", "ServerDef", "SourceDef"],
  ...["ToolTypes", "ToolMetadata", "AbortSignal", "Promise", "Record", "Array", "Object"],
];
