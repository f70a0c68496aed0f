import { cellsOf, type Line, lettersOf, lineIndexAt, MAX_LABEL, wordsOf } from "./outline.ts";

const ABOUT_OTHERS =
  /\b(?:(?:other|related|similar|upstream|third.party) (?:\w+ )?(?:servers|projects|work)|alternatives|competitors|comparisons?|compared|versus|vs|see also|changelog|release notes|pricing|(?:free|paid|pro) (?:plan|tier)|quotas?)\b/i;
/** Another figure of the same server: `Categories: 4`, a marked count, or a version. */
const FIGURE =
  /^(?:[\p{L} ]{1,40}[:：][\s_]*v?[\d\0]|(?:presets|profiles|available \w+)[:：]|\0|(?:version |v)?\d[\d.,]*(?![\p{L}\d]))/iu;
const LIST_ITEM = /^[\s>]{0,24}(?:[-*+]|\d{1,4}[.)])\s/;
/** A count under a release's number, or in a changelog, is history. */
const HISTORY = /^(?:(?:version |release |v)?\d+\.\d+\.\d|v\d+\.\d|(?:change ?log|release notes)$)/i;
/** `GitHub MCP`, `mcp-server-git` or `Server: GitHub`, with the name as its one group. */
const NAMED_SERVER =
  /^(?:((?:[\w.@/-]+ )?[\w.@/-]+)[ -]MCP(?:[ -]server)?|mcp-(?:server-)?([\w.-]+)|server[:：] (.+?))(?: \(.*\))?$/i;
const NO_NAME = /\b(?:the|this|our|an?|as|over|via|with|for|about|using)\b/i;
/** How far above a count its label may stand. */
const MOST_LINES_ABOVE = 12;

/** `undefined` when a label names no server. Otherwise, whether it is ours. */
function isOurServer(label: string, serverName: string | undefined): boolean | undefined {
  const own = lettersOf(serverName ?? "");
  if (/^this (?:server|project)\b/i.test(label) || (own !== "" && lettersOf(label) === own)) return true;
  const name = NAMED_SERVER.exec(label)?.slice(1).find(Boolean);
  if (name === undefined || NO_NAME.test(name)) return undefined;
  return own !== "" && (own.includes(lettersOf(name)) || lettersOf(name).includes(own));
}

/** Whether the nearest label above a line, such as a parent item, a table's head or a heading, gives it to another. */
function standsUnderAnother(lines: readonly Line[], index: number, serverName: string | undefined): boolean {
  const headings = lines[index]?.headings ?? [];
  if (headings.some(({ level, text }) => HISTORY.test(wordsOf(text)) || (level > 1 && ABOUT_OTHERS.test(text))))
    return true;
  for (const { text, isHeading } of lines.slice(Math.max(0, index - MOST_LINES_ABOVE), index).reverse()) {
    if (isHeading) break;
    const label = wordsOf(text.replaceAll("|", " "));
    const isOurs = isOurServer(label, serverName);
    if (isOurs !== undefined) return !isOurs;
    // A line in bold, or one that leads into a list, stands for a heading.
    if (/^\*\*.*\*\*$|:$/.test(text) && ABOUT_OTHERS.test(label)) return true;
  }
  // The title names the project, in whatever words.
  return headings.some(({ level, text }) => level > 1 && isOurServer(wordsOf(text), serverName) === false);
}

/** Whether a label and its number stand in a block quote, in quotation marks or in one code span: someone else said it. */
export function isQuoted(lines: readonly Line[], labelStart: number, numberStart: number): boolean {
  const { start = 0, text = "" } = lines[lineIndexAt(lines, labelStart)] ?? {};
  const before = text.slice(0, numberStart - start).slice(-5 * MAX_LABEL);
  const openedBy = (mark: string): string =>
    before.split(mark).length % 2 === 0 ? before.slice(before.lastIndexOf(mark)) : "";
  return /^[\s\uFEFF*+-]{0,24}>/.test(text) || /[:：]/.test(openedBy("`") + openedBy('"')) || /“[^”]*$/.test(before);
}

/** The lines around an offset, up to a blank one on each side. */
export function paragraphAt(
  lines: readonly Line[],
  offset: number,
): { start: number; end: number; isInSection: boolean } {
  const index = lineIndexAt(lines, offset);
  const reach = (step: number): number => {
    let at = index;
    while (lines[at + step]?.text && Math.abs(at - index) < MOST_LINES_ABOVE) at += step;
    return at;
  };
  const isInSection = lines[index]?.headings?.some(({ level }) => level > 1) ?? false;
  return { start: lines[reach(-1)]?.start ?? 0, end: lines[reach(1) + 1]?.start ?? Infinity, isInSection };
}

/** Whether a labelled count, at an offset of the doc, is plainly this server's. Only then may it be rewritten. */
export function isPlainlyOurs(lines: readonly Line[], offset: number, serverName: string | undefined): boolean {
  const index = lineIndexAt(lines, offset);
  const line = lines[index];
  if (!line) return true;
  const namesUs = (words: string): boolean =>
    /^this (?:server|project)\b/i.test(words) || words.toLowerCase() === serverName?.toLowerCase();
  const isRow = line.columns !== undefined || /^[\s>]{0,24}\|/.test(line.text);
  if (isRow) {
    const cells = cellsOf(line.text.slice(0, 5 * MAX_LABEL)).map(({ text }) => wordsOf(text));
    if (namesUs(cells[0] ?? "")) return true;
    // With a column for each server, every cell of a row is a count of tools.
    const isSideBySide = cells.filter((cell) => /^(?:\w+ )?tools[:：]/i.test(cell)).length > 1;
    if (isSideBySide || !cells.every((cell) => cell === "" || FIGURE.test(cell))) return false;
  }
  // In a table of HTML, the other cells may hold anyone's name.
  if (/<td\b[^<]*$/i.test(lines[index - 1]?.text.slice(-MAX_LABEL) ?? "")) return false;
  if (standsUnderAnother(lines, index, serverName)) return false;
  const before = line.text.slice(0, offset - line.start);
  const lead = wordsOf(before);
  if (isRow || lead === "" || FIGURE.test(lead) || namesUs(lead.replace(/[\s·•;.,|(—–-]+$/, ""))) return true;
  // After a sentence of a paragraph it is ours. In a list, the words before it say whose it is.
  return !LIST_ITEM.test(line.text) && /[·•;.][\s*_`]*$/.test(before.slice(-16));
}
