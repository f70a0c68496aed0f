import { groupBy } from "../base/json.ts";
import { listSome, quote } from "../base/wording.ts";
import { isListed } from "../model/calls.ts";
import type { Rule } from "./rule.ts";

/** What a description says, without case, punctuation, articles and the ending of its first verb. Order and all other words count. */
function gistOf(description: string): string {
  const words = description
    .toLowerCase()
    .replace(/[.,;:!"'`*()]+(?=\s|$)|(?<=^|\s)["'`*(]+/g, "")
    .split(/\s+/);
  const [verb = "", ...rest] = words.filter(
    (word, at) => word !== "" && !(/^(?:an?|the)$/.test(word) && at < words.length - 1),
  );
  return [verb.replace(/(?<=[^s])s$/, "").replace(/e$/, ""), ...rest].join(" ");
}

/** Whether a model can find a tool, and tell it from the others. */
export const MODEL_RULES: Rule[] = [
  {
    id: "hard-to-find",
    level: "error",
    firesOn: "a query in `finds` that does not rank the tool in the top five, or within `[lint] find_top`",
    why: "A host that searches tools loads only the best few, so the model never sees this one.",
    fix: "Put the words that people use into its description. toolkit list --search shows the ranking.",
    tool: ({ tool, file }) =>
      tool.finds?.length ? import("./finds.ts").then(({ missedSearches }) => missedSearches(tool, file.registry)) : [],
  },
  {
    id: "look-alike",
    firesOn: "tools whose descriptions are the same except for case, punctuation and articles",
    why: "The model has only their names to choose by, and a search ranks them alike.",
    fix: "Say in each what sets it apart, and when to use it.",
    file({ registry: { tools } }) {
      const candidates = [...tools.entries()].filter(
        ([, tool]) =>
          isListed(tool) && tool.description?.trim() && !tool.deprecated && !tool.allow?.includes("look-alike"),
      );
      return [...groupBy(candidates, ([, tool]) => gistOf(tool.description ?? "")).values()].flatMap((alike) => {
        const [first, second] = alike;
        if (!first || !second) return [];
        const names = listSome(alike.map(([, tool]) => tool.name));
        return {
          path: ["tool", second[0], "description"],
          message: `${names} are described alike: ${quote(first[1].description, 60)}`,
        };
      });
    },
  },
];
