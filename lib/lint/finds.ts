import { listSome, plural, quote } from "../base/wording.ts";
import type { Registry } from "../file/registry.ts";
import { isListed } from "../model/calls.ts";
import type { ToolDef } from "../model/definition.ts";
import { ALL, profilesOf } from "../model/selection.ts";
import { ToolSearch, wordsLacking } from "../search/tool-search.ts";
import { wordsOf } from "../search/words.ts";
import type { Hit } from "./rule.ts";

const DEFAULT_TOP = 5;

const searchesByFile = new WeakMap<Registry, Map<string, ToolSearch>>();

function searchOf(registry: Registry, profile: string): ToolSearch {
  const searches = searchesByFile.get(registry) ?? new Map<string, ToolSearch>();
  const tools = (): ToolDef[] =>
    registry.groups.find(({ name }) => name === profile)?.tools ?? registry.tools.filter(isListed);
  const search = searches.get(profile) ?? new ToolSearch(tools());
  searchesByFile.set(registry, searches.set(profile, search));
  return search;
}

/** One hit for each phrase that does not find the tool, with the profile in which it fares worst. */
export function missedSearches(tool: ToolDef, registry: Registry): Hit[] {
  const top = registry.lint.find_top ?? DEFAULT_TOP;
  const own = profilesOf(tool);
  // A file with another default may be far too large to be served whole.
  const isServedWhole = own.length === 0 || (registry.server.default_profile ?? ALL) === ALL;
  const profiles = isServedWhole ? [ALL, ...own] : own;

  return (tool.finds ?? []).flatMap((phrase, index): Hit[] => {
    const [worst] = profiles
      .map((profile) => ({ profile, place: searchOf(registry, profile).placeOf(tool, phrase) }))
      .filter(({ place }) => place > top)
      .sort((a, b) => b.place - a.place || 0);
    if (!worst) return [];
    const path = ["finds", index];
    if (wordsOf(phrase).length === 0)
      return [{ path, message: `${quote(phrase)} has only words that a search leaves out` }];

    const { profile, place } = worst;
    const ahead = searchOf(registry, profile)
      .ranking(phrase)
      .filter((match) => match.tool !== tool)
      .slice(0, place - 1);
    const lacking = wordsLacking(tool, phrase);
    const sentences = [
      Number.isFinite(place)
        ? `a search of ${profile} for ${quote(phrase)} puts it at place ${place}, not in the first ${top}`
        : `a search of ${profile} for ${quote(phrase)} does not find it`,
      ahead.length > 0 &&
        `It is beaten by ${listSome(
          ahead.map((match) => match.tool.name),
          Math.max(top, DEFAULT_TOP),
        )}`,
      lacking.length > 0
        ? `It lacks ${plural(lacking.length, "word")} of the phrase: ${lacking.join(", ")}`
        : "It has every word, but so do those, more often or in a shorter text",
    ];
    return [{ path, message: sentences.filter(Boolean).join(". ") }];
  });
}
