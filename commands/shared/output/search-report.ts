import { quote } from "../../../lib/base/wording.ts";
import { listedDescription, type ToolDef } from "../../../lib/model/definition.ts";
import { ToolSearch, wordsLacking } from "../../../lib/search/tool-search.ts";
import type { Format } from "../flags/flags.ts";
import { coloursFor, print, printable, printJson } from "./output.ts";
import { table } from "./table.ts";

const MOST_SHOWN = 20;

export async function printSearch(tools: readonly ToolDef[], phrase: string, format: Format): Promise<void> {
  const matches = new ToolSearch(tools)
    .ranking(phrase)
    .map((match) => ({ ...match, lacks: wordsLacking(match.tool, phrase) }));
  if (format === "json")
    return printJson({
      matches: matches.map(({ tool, score, lacks }) => ({ name: tool.name, score: Number(score.toFixed(4)), lacks })),
    });
  if (matches.length === 0) return print(printable(`No tool has a word of ${quote(phrase)}.`));
  const rows = matches
    .slice(0, MOST_SHOWN)
    .map(({ tool, score, lacks }, index) => [
      index + 1,
      tool.name,
      score.toFixed(2),
      lacks.join(" "),
      listedDescription(tool) ?? "",
    ]);
  const ranking = table(["#", "TOOL", "SCORE", "LACKS", "DESCRIPTION"], rows, coloursFor(process.stdout));
  return print(`${ranking}\n\n${matches.length} of ${tools.length} tools have a word of it.`);
}
