import { messageOf } from "../base/wording.ts";
import { type ContractOffering, LIST_NAMES, OFFERING_LISTS, type OfferingList } from "../contract/offerings.ts";
import type { Upstream } from "../mcp/client/upstream.ts";
import type { Config } from "../model/config.ts";
import type { SourceDef } from "../model/definition.ts";
import { upstreamOf } from "../runners/source/pool.ts";
import { checkedList, checkedOfferings } from "./checked-list.ts";
import type { Listing, Origin } from "./origin.ts";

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
      const upstream = await upstreamOf(label, source, base, canAsk, config, name);
      try {
        const server = await upstream.describe();
        const leftOut: string[] = [];
        const tools = await upstream.listTools(isLenient ? (reason) => leftOut.push(reason) : undefined);
        const listed = checkedList(label.charAt(0).toLowerCase() + label.slice(1), tools);
        const others = isToolsOnly ? {} : await readOfferings(upstream, listed.label, isLenient);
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

async function readOfferings(
  upstream: Upstream,
  label: string,
  isLenient: boolean,
): Promise<Pick<Listing, "offerings" | "unread">> {
  const ask: Record<OfferingList, () => Promise<unknown[]>> = {
    prompts: () => upstream.listPrompts(),
    resources: () => upstream.listResources(),
    resourceTemplates: () => upstream.listResourceTemplates(),
  };
  const lists: ContractOffering[][] = [];
  const unread: string[] = [];
  for (const list of LIST_NAMES) {
    try {
      lists.push(checkedOfferings(label, list, await ask[list](), unread));
    } catch (error) {
      if (!isLenient) throw error;
      unread.push(`its ${OFFERING_LISTS[list].noun}s: ${messageOf(error).replace(/\.$/, "")}`);
    }
  }
  return { offerings: lists.flat(), unread };
}
