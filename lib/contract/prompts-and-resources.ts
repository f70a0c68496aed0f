import type { JsonObject } from "../base/json.ts";
import { plural } from "../base/wording.ts";
import {
  isTemplate,
  type PromptDef,
  promptToWire,
  type ResourceDef,
  resourceToWire,
} from "../model/prompts-and-resources.ts";
import { UriIndex } from "../model/uri-index.ts";

/** The three lists beside `tools/list`, by the member of the result that holds each. */
export const PROMPT_AND_RESOURCE_LISTS = {
  prompts: { kind: "prompt", key: "name", noun: "prompt" },
  resources: { kind: "resource", key: "uri", noun: "resource" },
  resourceTemplates: { kind: "resource", key: "uriTemplate", noun: "template" },
} as const;

export type ListName = keyof typeof PROMPT_AND_RESOURCE_LISTS;
export const LIST_NAMES = Object.keys(PROMPT_AND_RESOURCE_LISTS) as ListName[];

/** A prompt, resource or template. */
export interface ContractPromptOrResource {
  kind: "prompt" | "resource";
  list: ListName;
  /** What clients ask for it by: a prompt's name, or a URI. */
  id: string;
  wire: JsonObject & { name: string };
  /** What only a `tools.toml` knows of it. */
  definition?: PromptDef | ResourceDef;
  isMirrored?: boolean;
}

export function listedEntry(list: ListName, wire: ContractPromptOrResource["wire"]): ContractPromptOrResource {
  const { kind, key } = PROMPT_AND_RESOURCE_LISTS[list];
  return { kind, list, id: String(wire[key]), wire };
}

export function declaredEntry(definition: PromptDef | ResourceDef): ContractPromptOrResource {
  if (!("uri" in definition)) return { ...listedEntry("prompts", promptToWire(definition)), definition };
  const wire = resourceToWire(definition);
  return { ...listedEntry(isTemplate(definition) ? "resourceTemplates" : "resources", wire), definition };
}

/** Unique within a server, and fit for a message. */
export function labelOf({ kind, id }: Pick<ContractPromptOrResource, "kind" | "id">): string {
  return `${kind} ${id}`;
}

/** Finds the template that would serve a resource's URI. */
export function templateFinder(
  promptsAndResources: readonly ContractPromptOrResource[],
): (resource: Pick<ContractPromptOrResource, "list" | "id">) => ContractPromptOrResource | undefined {
  const index = new UriIndex(
    promptsAndResources.filter(({ list }) => list === "resourceTemplates"),
    ({ id }) => id,
  );
  return ({ list, id }) => (list === "resources" ? index.templatesAt(id)[0]?.entry : undefined);
}

/** `3 tools, 1 prompt and 2 templates`. Only tools are counted when there are none. */
export function countEntries(toolCount: number, promptsAndResources: readonly ContractPromptOrResource[]): string {
  const others = LIST_NAMES.flatMap((name) => {
    const count = promptsAndResources.filter(({ list }) => list === name).length;
    return count > 0 ? plural(count, PROMPT_AND_RESOURCE_LISTS[name].noun) : [];
  });
  return [plural(toolCount, "tool"), ...others].join(", ").replace(/, (?=[\d,]+ \w+$)/, " and ");
}
