import { listedDescription, type ToolDef } from "../model/definition.ts";
import { propertiesOf } from "../schema/structure.ts";
import { Bm25 } from "./bm25.ts";
import { stemsOf, wordsOf } from "./words.ts";

export interface Match {
  tool: ToolDef;
  score: number;
}

/** A tool is in many profiles, and is split into words once. */
const stemsByTool = new WeakMap<ToolDef, string[]>();

/** What a search reads of a tool. */
function searchTextOf(tool: ToolDef): string {
  const nameInWords = tool.name.replace(/[_.]|(?<=[a-z\d])(?=[A-Z])/g, " ");
  const title = tool.title_declared ? tool.title : "";
  return [tool.name, nameInWords, title, listedDescription(tool), ...Object.keys(propertiesOf(tool.input_schema))].join(
    " ",
  );
}

function stemsOfTool(tool: ToolDef): string[] {
  const stems = stemsByTool.get(tool) ?? stemsOf(searchTextOf(tool));
  stemsByTool.set(tool, stems);
  return stems;
}

/** The words of a phrase that a tool does not have, in any form. */
export function wordsLacking(tool: ToolDef, phrase: string): string[] {
  const own = new Set(stemsOfTool(tool));
  return [...new Set(wordsOf(phrase))].filter((word) => !stemsOf(word).every((stem) => own.has(stem)));
}

/** A lexical search of tools, like the one with which some hosts choose the few to load. */
export class ToolSearch {
  readonly #tools: readonly ToolDef[];
  readonly #indexOf: Map<ToolDef, number>;
  readonly #bm25: Bm25;

  constructor(tools: readonly ToolDef[]) {
    this.#tools = tools;
    this.#indexOf = new Map(tools.map((tool, index) => [tool, index]));
    this.#bm25 = new Bm25(tools.map(stemsOfTool));
  }

  /** The tools that have a word of the phrase, best first. */
  ranking(phrase: string): Match[] {
    const scores = this.#bm25.scores(stemsOf(phrase));
    return this.#tools
      .map((tool, index) => ({ tool, score: scores[index] ?? 0 }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  }

  /** A tool's place, from 1. Hosts break ties as they like, so it stands behind its equals. `Infinity` if it is not found. */
  placeOf(tool: ToolDef, phrase: string): number {
    const scores = this.#bm25.scores(stemsOf(phrase));
    const own = scores[this.#indexOf.get(tool) ?? -1] ?? 0;
    let place = 0;
    for (const score of scores) if (score >= own) place++;
    return own > 0 ? place : Number.POSITIVE_INFINITY;
  }
}
