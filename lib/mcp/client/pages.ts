import { ToolError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { MAX_LIST_PAGES } from "../../base/limits.ts";
import { formatCount } from "../../base/wording.ts";

export const MOST_MEBIBYTES = 64;

/** The items under `key` on every page of a list, each once. `label` names the server. */
export async function allPages(
  label: string,
  key: string,
  requestPage: (params: JsonObject) => Promise<JsonObject>,
): Promise<unknown[]> {
  const pages: unknown[][] = [];
  const seenItems = new Set<string>();
  const usedCursors = new Set<unknown>();
  let size = 0;
  let previous: unknown[] | undefined;
  for (let params: JsonObject = {}; pages.length < MAX_LIST_PAGES; ) {
    const { [key]: items, nextCursor } = await requestPage(params);
    if (!Array.isArray(items)) throw new ToolError("protocol", `${label} gave a result that is not a list of ${key}.`);
    const texts = items.map((item) => JSON.stringify(item));
    const fresh = items.filter((_item, index) => !seenItems.has(texts[index] ?? ""));
    pages.push(fresh);
    // A server that keeps its own place gives one cursor for every page, and one that ignores its cursor repeats a
    // page. So a cursor that comes again ends the list only when the page came again too.
    const isRepeat = items.length > 0 ? fresh.length === 0 : previous?.length === 0;
    if (nextCursor === undefined || (isRepeat && usedCursors.has(nextCursor))) return pages.flat();
    for (const text of texts) {
      if (!seenItems.has(text)) size += text.length;
      seenItems.add(text);
    }
    if (size > MOST_MEBIBYTES * 2 ** 20) {
      throw new ToolError("protocol", `${label} lists more than the limit of ${MOST_MEBIBYTES} MiB.`);
    }
    usedCursors.add(nextCursor);
    previous = items;
    params = { cursor: nextCursor };
  }
  throw new ToolError("protocol", `${label} lists more than the limit of ${formatCount(MAX_LIST_PAGES)} pages.`);
}
