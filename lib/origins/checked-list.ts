import { InputError } from "../base/errors.ts";
import { holdsNumber, type JsonObject, valueAt } from "../base/json.ts";
import { cleanTool } from "../base/mcp-nulls.ts";
import { quote } from "../base/wording.ts";
import { type Contract, contractOfList } from "../contract/contract.ts";
import {
  type ContractPromptOrResource,
  type ListName,
  listedEntry,
  PROMPT_AND_RESOURCE_LISTS,
} from "../contract/prompts-and-resources.ts";
import type { ToolInfo } from "../model/declaration.ts";
import type { SkillInfo } from "../model/skills.ts";
import { isTooDeep, MAX_DEPTH } from "../schema/bounds.ts";
import type { Listing, Origin } from "./origin.ts";

/** Tools that someone else listed, held to the little that comparing and importing depend on. */
export function checkedList(label: string, tools: readonly unknown[]): Contract {
  const names = new Set<string>();
  for (const [index, tool] of tools.entries()) {
    const name = valueAt(tool, ["name"]);
    if (typeof name !== "string") throw new InputError(`In ${label}, tool number ${index + 1} has no name.`);
    if (names.has(name)) throw new InputError(`${label} lists ${quote(name)} twice.`);
    requireReadable(label, name, tool);
    names.add(name);
  }
  return contractOfList(label, tools.map(cleanTool) as ToolInfo[]);
}

/** The same for prompts, resources or templates. Of two with one name or URI, the second goes to `unread`. */
export function checkedPromptsAndResources(
  label: string,
  list: ListName,
  items: readonly unknown[],
  unread: string[] = [],
): ContractPromptOrResource[] {
  const { key, noun } = PROMPT_AND_RESOURCE_LISTS[list];
  const byId = new Map<string, ContractPromptOrResource>();
  for (const [index, item] of items.entries()) {
    const [id, name] = [valueAt(item, [key]), valueAt(item, ["name"])];
    if (typeof id !== "string") throw new InputError(`In ${label}, ${noun} number ${index + 1} has no ${key}.`);
    requireReadable(label, id, item);
    const wire = { ...(cleanTool(item) as JsonObject), name: typeof name === "string" ? name : id };
    if (byId.has(id)) unread.push(`a second ${noun} ${id}: clients can ask for only one`);
    else byId.set(id, listedEntry(list, wire));
  }
  return [...byId.values()];
}

/** Those of `skills/list` that give each file's digest. One whose files are made on demand does not. */
export function checkedSkills(skills: readonly JsonObject[]): SkillInfo[] {
  const hasTexts = (value: unknown, ...keys: string[]): boolean =>
    keys.every((key) => typeof valueAt(value, [key]) === "string");
  return skills.filter(
    ({ frontmatter, resources }) =>
      hasTexts(frontmatter, "name") &&
      Array.isArray(resources) &&
      resources.every((file) => hasTexts(file, "uri", "digest")),
  ) as unknown as SkillInfo[];
}

/** A server that lacks its settings often starts, and lists nothing. */
export function requireEntries(listing: Listing, { source }: Origin, needsTools = false): Listing {
  const { label, tools, promptsAndResources = [] } = listing;
  if (tools.length > 0 || (promptsAndResources.length > 0 && !needsTools)) return listing;
  const advice = source?.url
    ? " If it needs credentials, send them with --header. A command gets its settings with --env."
    : " It gets only the variables that --env NAME, or the env of its [sources] table, passes to it. Does it need one?";
  throw new InputError(`The list of ${label} is empty: it has no tools.${source ? advice : ""}`);
}

function requireReadable(label: string, name: string, item: unknown): void {
  if (isTooDeep(item))
    throw new InputError(`In ${label}, ${quote(name)} is nested deeper than the limit of ${MAX_DEPTH} levels.`);
  if (holdsNumber(item, (number) => !Number.isFinite(number)))
    throw new InputError(`In ${label}, ${quote(name)} holds a number too large to be read.`);
}
