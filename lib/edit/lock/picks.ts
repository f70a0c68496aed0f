import { getOwn } from "../../base/json.ts";
import type { ToolDef } from "../../model/definition.ts";
import { errorAt, type Finding, STALE_PICK } from "../../model/findings.ts";
import type { Lock, StalePick } from "./lock.ts";
import { apiNameIn } from "./specs.ts";

/** What gives a tool its reply, which stays the same when the tool is renamed. */
export function replierOf({ name, remote_name = name, http }: ToolDef): string {
  return http ? [http.method?.toUpperCase(), http.path].filter(Boolean).join(" ") : remote_name;
}

export function stalePickOf(tool: ToolDef, known: readonly StalePick[] = []): StalePick | undefined {
  return known.find(({ of, pick }) => pick === tool.pick && of === replierOf(tool));
}

export function stalePickMessage(tool: string, fields: readonly string[], origin: string): string {
  return `The pick of ${tool} reads ${fields.join(", ")}, which ${origin} no longer has in the reply.`;
}

export function stalePickFindings(tools: readonly ToolDef[], { sources, apis }: Lock): Finding[] {
  return tools.flatMap((tool, index) => {
    if (tool.pick === undefined || tool.allow?.includes(STALE_PICK)) return [];
    const record =
      tool.source === undefined ? getOwn(apis, apiNameIn(tool.http?.api ?? "")) : getOwn(sources, tool.source);
    const stale = stalePickOf(tool, record?.stalePicks);
    if (!stale) return [];
    const message = stalePickMessage(tool.name, stale.fields, tool.source === undefined ? "its spec" : "its source");
    const fix = `Change the pick, or it gives null there. If the reply does have that, write allow = ["${STALE_PICK}"].`;
    return errorAt(["tool", index, "pick"], STALE_PICK, message, fix);
  });
}
