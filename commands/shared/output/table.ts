import { clip, formatCount } from "../../../lib/base/wording.ts";
import type { ToolDef } from "../../../lib/model/definition.ts";
import { type Colours, printable } from "./output.ts";

const BAR_WIDTH = 20;

export type Cell = string | number;

/** Aligned columns under a heading. Numbers go to the right, and the last column is cut at the terminal's edge. */
export function table(head: readonly string[], rows: readonly (readonly Cell[])[], { dim }: Colours): string {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? formatCount(cell) : printable(cell).replace(/\s+/g, " "))),
  );
  const widths = head.map((title, column) =>
    texts.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), title.length),
  );
  const line = (cells: readonly string[]): string => {
    const padded = cells.map((cell, column) =>
      typeof rows[0]?.[column] === "number"
        ? cell.padStart(widths[column] ?? 0)
        : cell.padEnd(column < cells.length - 1 ? (widths[column] ?? 0) : 0),
    );
    const fixed = padded.slice(0, -1).join("  ").length + 2;
    return clip(padded.join("  ").trimEnd(), Math.max(process.stdout.columns || 120, fixed + 20));
  };
  return [dim(line(head)), ...texts.map(line)].join("\n");
}

export function bar(value: number, largest: number): string {
  return "█".repeat(value > 0 ? Math.max(1, Math.round((value / largest) * BAR_WIDTH)) : 0);
}

/** `tools` come costliest first. */
export function costliestTable(heading: string, tools: readonly ToolDef[], colours: Colours): string {
  const largest = tools[0]?.estimated_tokens ?? 1;
  const rows = tools.map(({ name, estimated_tokens: tokens }) => [name, tokens, bar(tokens, largest)]);
  return table([heading, "TOKENS", ""], rows, colours);
}

export interface CostRow {
  name: string;
  count: number;
  tokens: number;
  max_tokens?: number;
}

/** What each set of tools costs a model's context, and how that stands to its budget. */
export function costTable(heading: string, rows: readonly CostRow[], colours: Colours): string {
  const largest = rows.reduce((most, row) => Math.max(most, row.tokens), 1);
  const budget = ({ tokens, max_tokens }: CostRow): string =>
    max_tokens === undefined
      ? ""
      : `${Math.round((tokens / max_tokens) * 100)}% of ${formatCount(max_tokens)}${tokens > max_tokens ? ", over budget" : ""}`;
  const head = [heading, "TOOLS", "TOKENS", "", rows.some((row) => row.max_tokens !== undefined) ? "BUDGET" : ""];
  return table(
    head,
    rows.map((row) => [row.name, row.count, row.tokens, bar(row.tokens, largest), budget(row)]),
    colours,
  );
}
