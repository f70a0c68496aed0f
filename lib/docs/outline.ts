/** A line of a doc, with what stands around it. */
export interface Line {
  start: number;
  text: string;
  /** The headings above it, outermost first. A heading is its own last one. Unknown while code is read as prose. */
  headings?: readonly Heading[];
  isHeading: boolean;
  /** The head of the table that it is a row of. */
  columns?: readonly Cell[];
}

export interface Heading {
  level: number;
  text: string;
}

export interface Cell {
  /** From the start of the line. */
  start: number;
  text: string;
}

/** Labels, names and headings are short. Looking no further keeps the work for each count constant. */
export const MAX_LABEL = 200;

/** `mayHoldCode`: a comment in a code block that is not masked would pass for a heading. */
export function outlineOf(prose: string, mayHoldCode: boolean): Line[] {
  const texts = prose.split("\n");
  let [start, headings]: [number, Heading[]] = [0, []];
  let columns: Cell[] | undefined;
  return texts.map((raw, index) => {
    const text = raw.trimEnd();
    const next = texts[index + 1]?.trim() ?? "";
    const underline = text !== "" && /^(?:=+|-{2,})$/.test(next) ? (next[0] === "=" ? 1 : 2) : 0;
    const level = /^\uFEFF? {0,3}(#{1,6})\s/.exec(text)?.[1]?.length ?? underline;
    if (level > 0)
      headings = [...headings.filter((each) => each.level < level), { level, text: text.slice(0, MAX_LABEL) }];
    if (!text.includes("|")) columns = undefined;
    else if (next.includes("|") && next.includes("-") && /^[\s>|:-]+$/.test(next)) columns ??= cellsOf(text);
    const line = { start, text, headings: mayHoldCode ? undefined : headings, isHeading: level > 0, columns };
    start += raw.length + 1;
    return line;
  });
}

export function cellsOf(row: string): Cell[] {
  const margin = /^[\s>]*\|?/.exec(row)?.[0].length ?? 0;
  return [...row.slice(margin).matchAll(/(?:\\\||[^|])+/g)].map(({ 0: text, index }) => ({
    start: margin + index,
    text,
  }));
}

/** The words of a label, without emphasis, links, tags, emoji and the markers of lists and headings. */
export function wordsOf(label: string): string {
  return label
    .slice(0, MAX_LABEL)
    .replace(/\]\([^)]*\)|<[^>]*>|[*`[\]]|^\s*\d+[.)] /g, "")
    .replace(/^[^\p{L}\p{N}\0]+|[\s_:]+$/gu, "");
}

/** A server's name without what its spellings differ in. */
export function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The line and column of an offset, from 1. */
export function positionAt(lines: readonly Line[], offset: number): { line: number; column: number } {
  const index = lineIndexAt(lines, offset);
  const { start = 0, text = "" } = lines[index] ?? {};
  return { line: index + 1, column: offset - start + (index === 0 && text.startsWith("\uFEFF") ? 0 : 1) };
}

/** The index of the line that holds an offset. */
export function lineIndexAt(lines: readonly Line[], offset: number): number {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lines[middle]?.start ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
