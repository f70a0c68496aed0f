import { type ContractPromptOrResource, LIST_NAMES, labelOf } from "../contract/prompts-and-resources.ts";
import type { ToolInfo } from "../model/declaration.ts";

export const LISTS = ["tools", ...LIST_NAMES] as const;

export interface ToolEntry {
  kind: "tool";
  list: "tools";
  /** Its name in the server, which `wire` has too unless MCP does not allow it. */
  id: string;
  wire: ToolInfo;
}

/** A tool, prompt, resource or template, as a server lists it. */
export type Entry = ToolEntry | ContractPromptOrResource;

export function toolEntry(wire: ToolInfo, id = wire.name): ToolEntry {
  return { kind: "tool", list: "tools", id, wire };
}

/** What a message calls it. */
export function entryLabel({ kind, id }: Pick<Entry, "kind" | "id">): string {
  return kind === "tool" ? id : labelOf({ kind, id });
}
