import { formatCount, listSome, plural } from "../../../lib/base/wording.ts";
import { countEntries, labelOf } from "../../../lib/contract/prompts-and-resources.ts";
import type { Imported } from "../../../lib/edit/import.ts";
import { type ToolDef, totalTokens } from "../../../lib/model/definition.ts";
import type { Finding } from "../../../lib/model/findings.ts";
import { PROMPT_AND_RESOURCE_WAYS, waysToRun } from "../../../lib/runners/table.ts";
import { displayPath } from "../../../lib/system/files.ts";

const MOST_FAULTS_SHOWN = 10;

export interface Report {
  lines: string[];
  isChanged: boolean;
}

export function serverReport(file: string, result: Imported, isDryRun = false): Report {
  const { added, promptsAndResources, identity } = result;
  return {
    lines: [...addedLines(file, result, isDryRun), ...leftBehindLines(result)],
    isChanged: added.length + promptsAndResources.added.length + Object.keys(identity).length > 0,
  };
}

/** A line for each tool, with what it costs a model. */
export function costLines(tools: readonly ToolDef[]): string[] {
  const width = tools.reduce((most, { name }) => Math.max(most, name.length), 0);
  return tools.map(
    ({ name, estimated_tokens }) => `  ${name.padEnd(width)}  ${formatCount(estimated_tokens).padStart(7)} tokens`,
  );
}

function addedLines(file: string, result: Imported, isDryRun: boolean): string[] {
  const { added: tools, skipped, promptsAndResources, identity, source, adjustments, caveats, faults, notes } = result;
  const added = [...tools.map(({ name }) => name), ...promptsAndResources.added.map(labelOf)];
  const had = [...skipped, ...promptsAndResources.skipped.map(labelOf)];
  const taken = Object.keys(identity);
  const report = [
    `${isDryRun ? "Would import" : "Imported"} ${countEntries(tools.length, promptsAndResources.added)} into ${displayPath(file)}${added.length > 0 ? `: ${listSome(added)}` : ""}.`,
    ...(isDryRun
      ? [...costLines(tools), `In all they cost a model about ${plural(totalTokens(tools), "token")}.`]
      : []),
    ...(taken.length > 0 ? [`[server] ${isDryRun ? "would take" : "took"} the server's ${taken.join(", ")}.`] : []),
    ...notes,
  ];
  if (had.length > 0)
    report.push(
      `Left ${countEntries(skipped.length, promptsAndResources.skipped)} that the file already has, identical: ${listSome(had)}. To apply flags to one, remove its table first.`,
    );
  if (added.length === 0) return report;
  const running =
    source === undefined
      ? `They are declarations: give each a ${waysToRun(promptsAndResources.added.length > 0 ? PROMPT_AND_RESOURCE_WAYS : [])} to serve it.`
      : `They run on [sources.${source}].`;
  const listing = `${adjustments.length > 0 ? "Otherwise they" : "They"} list exactly as they were read.`;
  return [...report, ...adjustments, `${listing} ${running}`, ...caveats, ...faultLines(faults)];
}

function leftBehindLines({ leftBehind }: Imported): string[] {
  if (leftBehind.length === 0) return ["Nothing was left behind."];
  return ["Left behind:", ...leftBehind.map((each) => `  ${each}.`)];
}

export function faultLines(faults: readonly Finding[]): string[] {
  if (faults.length === 0) return [];
  const shown = faults.slice(0, MOST_FAULTS_SHOWN);
  return [
    `They came with ${plural(faults.length, "fault")} to mend, which toolkit check shows too${shown.length < faults.length ? `. The first ${shown.length}` : ""}:`,
    ...shown.flatMap(({ message, fix }) => [`  ${message}`, ...(fix ? [`    fix: ${fix}`] : [])]),
  ];
}
