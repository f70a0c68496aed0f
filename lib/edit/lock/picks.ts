import { getOwn } from "../../base/json.ts";
import type { ToolDef } from "../../model/definition.ts";
import { errorAt, type Finding, STALE_PICK } from "../../model/findings.ts";
import type { Lock, StalePick } from "./lock.ts";
import { apiNameIn } from "./specs.ts";

/** What gives a tool its reply, which stays the same when the tool or an argument is renamed. */
export function replierOf({ name, remote_name = name, http }: ToolDef): string {
  return http
    ? [http.method?.toUpperCase(), http.path?.replace(/\{[^{}]*\}/g, "{}")].filter(Boolean).join(" ")
    : remote_name;
}

export function lostFieldsOf(tool: ToolDef, known: readonly StalePick[] = []): string[] {
  return known.flatMap(({ of, fields }) => (of === replierOf(tool) ? fields : []));
}

export function stalePickMessage(tool: string, fields: readonly string[], origin: string): string {
  return `The pick of ${tool} reads ${fields.join(", ")}, which ${origin} no longer has in the reply.`;
}

export async function stalePickFindings(tools: readonly ToolDef[], { sources, apis }: Lock): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [index, tool] of tools.entries()) {
    if (tool.pick === undefined || tool.allow?.includes(STALE_PICK)) continue;
    const record =
      tool.source === undefined ? getOwn(apis, apiNameIn(tool.http?.api ?? "")) : getOwn(sources, tool.source);
    const lost = lostFieldsOf(tool, record?.stalePicks);
    if (lost.length === 0) continue;
    const read = (await import("../update/pick-readings.ts")).readingsOf(tool.pick);
    const fields = [...read.keys()].filter((field) => lost.includes(field));
    if (fields.length === 0) continue;
    const message = stalePickMessage(tool.name, fields, tool.source === undefined ? "its spec" : "its source");
    const fix = `Change the pick, or it gives null there. If the reply does have that, write allow = ["${STALE_PICK}"].`;
    findings.push(errorAt(["tool", index, "pick"], STALE_PICK, message, fix));
  }
  return findings;
}
