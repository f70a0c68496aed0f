import { type JsonObject, valueAt } from "../base/json.ts";
import { listSome } from "../base/wording.ts";
import type { ToolInfo } from "../model/declaration.ts";
import { type ResourceDef, resourceAt } from "../model/prompts-and-resources.ts";
import { isInProfile } from "../model/selection.ts";
import type { WireKeys } from "./toml/wire-keys.ts";

/** The resource that a host shows a listed tool's result in (MCP Apps). */
export function uiUriOf(tool: ToolInfo): string | undefined {
  const uri = valueAt(tool, ["_meta", "ui", "resourceUri"]);
  return uri === undefined ? undefined : String(uri);
}

/** Whether a tool names a resource that is not served wherever the tool is. */
export function lacksUi(
  tool: ToolInfo,
  { profiles, feature_gate }: Pick<ResourceDef, "profiles" | "feature_gate">,
  resources: readonly ResourceDef[],
): boolean {
  const uri = uiUriOf(tool);
  if (uri === undefined) return false;
  const resource = resourceAt(resources, uri);
  if (!resource || (resource.feature_gate ?? feature_gate) !== feature_gate) return true;
  return !profiles.every((profile) => isInProfile(resource, profile));
}

/** A file refuses a `meta` that names a resource which it lacks. From `extra` the tool lists the same, unchecked. */
export function withUncheckedMeta({ meta, extra, ...keys }: WireKeys): WireKeys {
  return { ...keys, extra: { ...(extra as JsonObject | undefined), _meta: meta } };
}

export function uncheckedMetaCaveat(tools: readonly ToolInfo[]): string[] {
  const names = listSome(tools.map(({ name }) => name));
  return names ? [`The file does not serve the resource that shows ${names}, so the _meta is under extra.`] : [];
}
