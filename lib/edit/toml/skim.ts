import type { AST } from "toml-eslint-parser";
import { parseWithPositions } from "../../file/locate.ts";

/** What may hold a bracket that opens nothing, and the brackets themselves. */
const TOKEN = /"""|'''|["'#[\]]/g;
const REST: Record<string, RegExp> = {
  '"""': /\\.|"{3,5}/gs,
  "'''": /'{3,5}/g,
  '"': /\\.|"/g,
  "'": /'/g,
  "#": /\n|$/g,
};

/** Where each table's header begins and ends, in valid TOML. */
function headersIn(text: string): AST.Range[] {
  const headers: AST.Range[] = [];
  let [depth, start] = [0, 0];
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const rest = REST[token[0]];
    if (rest) {
      rest.lastIndex = TOKEN.lastIndex;
      let end = rest.exec(text);
      while (end?.[0].startsWith("\\")) end = rest.exec(text);
      TOKEN.lastIndex = end ? rest.lastIndex : text.length;
    } else if (token[0] === "[") {
      if (depth++ === 0) start = token.index;
    } else if (--depth === 0 && text.slice(text.lastIndexOf("\n", start) + 1, start).trim() === "")
      headers.push([start, TOKEN.lastIndex]);
  }
  return headers;
}

/**
 * Parses only the tables that are wanted, at their true offsets and lines. The parser that knows positions takes longer over a
 * large file than all the rest of an update. Every other table is there, with no keys.
 */
export function parseTables(text: string, isWanted: (key: AST.TOMLTable["resolvedKey"]) => boolean): AST.TOMLProgram {
  const headers = headersIn(text);
  const outline = parseWithPositions(headers.map((range) => text.slice(...range)).join("\n")).body[0].body;
  const tables = headers.map(([start, end], at) => {
    const [table, next = text.length] = [outline[at] as AST.TOMLTable, headers[at + 1]?.[0]];
    // The table before a wanted one says where the comments above that may begin.
    if ([table, outline[at + 1] as AST.TOMLTable | undefined].some((each) => each && isWanted(each.resolvedKey)))
      return text.slice(start, next);
    const blanks = text
      .slice(end, next)
      .split("\n")
      .map((line) => " ".repeat(line.length));
    return text.slice(start, end) + blanks.join("\n");
  });
  return parseWithPositions(text.slice(0, headers[0]?.[0]) + tables.join(""));
}
