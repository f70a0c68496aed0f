import { tryParseJson } from "../base/json.ts";

// All escaping of users' text for Markdown is here.

/** Text that renders as itself, on one line: in a paragraph, a heading or a table's cell. In MDX too, where `{` and a leading `import` begin code. */
export function escapeText(text: string): string {
  return text
    .replace(
      /[\\`*[\]<>{}|&~#$@]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|:(?=\/\/|\w+:)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/g,
      "\\$&",
    )
    .replace(/\r\n?|\n/g, (lineEnd, _at, all) => (lineEnd === all ? "\n" : "<br/>")) // alone, it opens an HTML block
    .replace(/^\s|\s$|^(?=(?:im|ex)port\s).|[\p{Cc}\u2028\u2029]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** A name as code where it is plain enough for that, else as text. */
export function nameText(name: string): string {
  return /^[\w.$:/-]+$/.test(name) ? `\`${name}\`` : escapeText(name);
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** JSON in a fence. No line of JSON begins with a backtick, so nothing in it can close the fence. */
export function jsonBlock(value: unknown): string {
  const oneLine = JSON.stringify(value);
  return `\`\`\`json\n${oneLine.length <= 100 ? oneLine : JSON.stringify(value, null, 2)}\n\`\`\``;
}

/** Formatters pad tables and respace JSON. A block that they have been over still says the same. */
export function withoutLayout(block: string): string {
  return block
    .replaceAll("\r\n", "\n")
    .replace(/^\|.*/gm, (row) => row.replace(/(?<! ) +\|/g, " |").replace(/\| -{3,}(?= \|)/g, "| ---"))
    .replace(/(?<=^```json\n).*?(?=\n```)/gms, (json) => JSON.stringify(tryParseJson(json)) ?? json)
    .trim();
}

/** What stands in for masked text. No pattern takes it for a word, a number or a space. */
const MASK = "\0";

export function mask(text: string): string {
  return text.replace(/[^\r\n]+/g, (line) => MASK.repeat(line.length));
}

export function maskCodeSpans(doc: string): string {
  return doc.replace(/\\.|(`+)(?!`).*?(?<!`)\1(?!`)|`+/g, (found, marks?: string) =>
    marks ? MASK.repeat(found.length) : found,
  );
}

/** `text` with the comments masked that `withoutCode` has, so that a comment which is only quoted hides nothing. */
export function maskComments(text: string, withoutCode: string): string {
  const opening = /<!--|\{\/\*/g;
  let [masked, end] = ["", 0];
  for (let found = opening.exec(withoutCode); found; found = opening.exec(withoutCode)) {
    const closing = withoutCode.indexOf(found[0] === "<!--" ? "-->" : "*/}", found.index + 2);
    if (closing === -1) break;
    masked += text.slice(end, found.index) + mask(text.slice(found.index, closing + 3));
    end = closing + 3;
    opening.lastIndex = end;
  }
  return masked + text.slice(end);
}

const IGNORE = /(?:<!--|\{\/\*)\s*toolkit:ignore\s*(?:-->|\*\/\})/;

/** The comment waives its own line. On a line by itself, it waives the next. */
export function maskWaivedLines(text: string): string {
  if (!IGNORE.test(text)) return text;
  const lines = text.split("\n");
  const standsAlone = (line = ""): boolean => IGNORE.test(line) && line.replace(IGNORE, "").trim() === "";
  const hasWaiver = (line: string): boolean => IGNORE.test(line) && IGNORE.test(maskCodeSpans(line));
  return lines.map((line, index) => (hasWaiver(line) || standsAlone(lines[index - 1]) ? mask(line) : line)).join("\n");
}

export function isMdx(file: string): boolean {
  return /\.mdx$/i.test(file);
}

/** A comment as that doc must write it. */
export function commentIn(file: string, text: string): string {
  return isMdx(file) ? `{/* ${text} */}` : `<!-- ${text} -->`;
}
