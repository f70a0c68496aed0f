import { messageOf } from "../base/wording.ts";
import {
  type ContractPromptOrResource,
  LIST_NAMES,
  type ListName,
  PROMPT_AND_RESOURCE_LISTS,
} from "../contract/prompts-and-resources.ts";
import type { Upstream } from "../mcp/client/upstream.ts";
import type { SourceDef } from "../model/definition.ts";
import { SKILLS_EXTENSION } from "../model/skills.ts";
import { upstreamOf } from "../runners/source/pool.ts";
import type { Secrets } from "../system/secrets.ts";
import { checkedList, checkedPromptsAndResources, checkedSkills } from "./checked-list.ts";
import type { Listing, Origin } from "./origin.ts";
import { type SourceSettings, secretsOfSource } from "./secrets.ts";

/** A live server. `label` begins a sentence, and `base` is the folder that the source's paths are relative to. */
export function serverOrigin(
  label: string,
  source: SourceDef,
  base: string,
  canAsk = false,
  settings?: SourceSettings,
  name?: string,
): Origin {
  return {
    source,
    async read({ isToolsOnly, withSkills, isLenient = false } = {}) {
      const secrets = secretsOfSource(source, settings);
      const upstream = await upstreamOf(label, source, { base, canAsk, secrets, name });
      try {
        const server = secrets.conceal(await upstream.describe());
        const leftOut: string[] = [];
        const tools = await upstream.listTools(isLenient ? (reason) => leftOut.push(reason) : undefined);
        const listed = checkedList(label.charAt(0).toLowerCase() + label.slice(1), secrets.conceal(tools));
        const others = isToolsOnly ? {} : await readPromptsAndResources(upstream, listed.label, isLenient, secrets);
        const hasSkills = withSkills && !isToolsOnly && server.capabilities.extensions?.[SKILLS_EXTENSION];
        return {
          ...listed,
          ...others,
          unread: [...leftOut, ...(others.unread ?? [])],
          servedSkills: hasSkills ? checkedSkills(secrets.conceal(await upstream.listSkills())) : undefined,
          server,
          isModern: upstream.isModern,
        };
      } finally {
        await upstream.close();
      }
    },
  };
}

async function readPromptsAndResources(
  upstream: Upstream,
  label: string,
  isLenient: boolean,
  secrets: Secrets,
): Promise<Pick<Listing, "promptsAndResources" | "unread">> {
  const ask: Record<ListName, () => Promise<unknown[]>> = {
    prompts: () => upstream.listPrompts(),
    resources: () => upstream.listResources(),
    resourceTemplates: () => upstream.listResourceTemplates(),
  };
  const lists: ContractPromptOrResource[][] = [];
  const unread: string[] = [];
  for (const list of LIST_NAMES) {
    try {
      lists.push(checkedPromptsAndResources(label, list, secrets.conceal(await ask[list]()), unread));
    } catch (error) {
      if (!isLenient) throw error;
      unread.push(`its ${PROMPT_AND_RESOURCE_LISTS[list].noun}s: ${messageOf(error).replace(/\.$/, "")}`);
    }
  }
  return { promptsAndResources: lists.flat(), unread };
}
