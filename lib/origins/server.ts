import { messageOf } from "../base/wording.ts";
import {
  type ContractPromptOrResource,
  LIST_NAMES,
  PROMPT_AND_RESOURCE_LISTS,
  type PromptOrResourceList,
} from "../contract/prompts-and-resources.ts";
import type { Upstream } from "../mcp/client/upstream.ts";
import { type Config, variableOf } from "../model/config.ts";
import type { SourceDef } from "../model/definition.ts";
import { upstreamOf } from "../runners/source/pool.ts";
import { Secrets } from "../system/secrets.ts";
import { checkedList, checkedPromptsAndResources } from "./checked-list.ts";
import type { Listing, Origin } from "./origin.ts";
import { credentialHider } from "./secrets.ts";

/** A live server. `label` begins a sentence, and `base` is the folder that the source's paths are relative to. */
export function serverOrigin(
  label: string,
  source: SourceDef,
  base: string,
  canAsk = false,
  config?: Config,
  name?: string,
): Origin {
  return {
    source,
    async read({ isToolsOnly, isLenient = false } = {}) {
      const secrets = new Secrets((variable) => variableOf(config, variable));
      const upstream = await upstreamOf(label, source, base, canAsk, secrets, name);
      try {
        const hide = credentialHider(source, config);
        const server = hide(await upstream.describe());
        const leftOut: string[] = [];
        const tools = await upstream.listTools(isLenient ? (reason) => leftOut.push(reason) : undefined);
        const listed = checkedList(label.charAt(0).toLowerCase() + label.slice(1), hide(tools));
        const others = isToolsOnly ? {} : await readPromptsAndResources(upstream, listed.label, isLenient, hide);
        return {
          ...listed,
          ...others,
          unread: [...leftOut, ...(others.unread ?? [])],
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
  hide: (items: unknown[]) => unknown[],
): Promise<Pick<Listing, "promptsAndResources" | "unread">> {
  const ask: Record<PromptOrResourceList, () => Promise<unknown[]>> = {
    prompts: () => upstream.listPrompts(),
    resources: () => upstream.listResources(),
    resourceTemplates: () => upstream.listResourceTemplates(),
  };
  const lists: ContractPromptOrResource[][] = [];
  const unread: string[] = [];
  for (const list of LIST_NAMES) {
    try {
      lists.push(checkedPromptsAndResources(label, list, hide(await ask[list]()), unread));
    } catch (error) {
      if (!isLenient) throw error;
      unread.push(`its ${PROMPT_AND_RESOURCE_LISTS[list].noun}s: ${messageOf(error).replace(/\.$/, "")}`);
    }
  }
  return { promptsAndResources: lists.flat(), unread };
}
