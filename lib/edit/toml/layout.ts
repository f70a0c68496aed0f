import type { Path } from "../../base/json.ts";
import { keyPath, parseWithPositions } from "../../file/locate.ts";

// Where the tables, statements and comments of valid TOML stand. It reads no values, since the parser that does takes longer
// over a large file than all the rest of an update.

/** `end` is the end of its last line, so a comment there is part of it. */
export interface Range {
  start: number;
  end: number;
}

export interface PlacedStatement extends Range {
  /** As it is written. `keysOf` reads it. */
  key: string;
}

/** From its header to its last statement. */
export interface PlacedTable extends Range {
  /** With the index of each `[[table]]`. Empty for the top of the file. */
  path: Path;
  statements: PlacedStatement[];
  /** All of them up to the next header. */
  comments: Range[];
}

/** A comment, a header, or a statement's key. */
const LINE = /\s*((#)[^\r\n]*|(\[{0,2})((?:[^\s"'=\]]|[ \t]|"(?:\\.|[^"\\])*"|'[^']*')+)(?:\]+|=))/y;
const TOKEN = /"""|'''|["'#[\]{}]|\r?\n|$/g;
const REST: Record<string, RegExp> = {
  '"""': /\\.|"{3,5}/gs,
  "'''": /'{3,5}/g,
  '"': /\\.|"/g,
  "'": /'/g,
  "#": /(?=\r?\n)|$/g,
};

export function layoutOf(text: string): PlacedTable[] {
  let table: PlacedTable = { path: [], start: 0, end: 0, statements: [], comments: [] };
  const tables = [table];
  const lengths = new Map<string, number>();
  LINE.lastIndex = 0;
  for (let line = LINE.exec(text); line; line = LINE.exec(text)) {
    const [, whole = "", isComment, brackets, key = ""] = line;
    const start = LINE.lastIndex - whole.length;
    if (isComment) {
      table.comments.push({ start, end: LINE.lastIndex });
      continue;
    }
    if (brackets) {
      table = {
        path: withIndexes(keysOf(key), brackets === "[[", lengths),
        start,
        end: 0,
        statements: [],
        comments: [],
      };
      tables.push(table);
    }
    table.end = endOfLine(text, LINE.lastIndex, table.comments);
    if (!brackets) table.statements.push({ key, start, end: table.end });
    LINE.lastIndex = table.end;
  }
  return tables;
}

export function keysOf(key: string): string[] {
  if (/^[\w.-]+ ?$/.test(key)) return key.trimEnd().split(".");
  return parseWithPositions(`${key} = 0`).body[0].body.flatMap((statement) => keyPath(statement.key));
}

/** `lengths` has the length so far of each array of tables. */
function withIndexes(keys: readonly string[], isItem: boolean, lengths: Map<string, number>): Path {
  const path: (string | number)[] = [];
  for (const [at, key] of keys.entries()) {
    path.push(key);
    const id = JSON.stringify(path);
    if (isItem && at === keys.length - 1) lengths.set(id, (lengths.get(id) ?? 0) + 1);
    if (lengths.has(id)) path.push((lengths.get(id) ?? 0) - 1);
  }
  return path;
}

/** The first end of a line that is in no string or brackets. The comments on the way are added to `comments`. */
function endOfLine(text: string, from: number, comments: Range[]): number {
  let depth = 0;
  TOKEN.lastIndex = from;
  for (let found = TOKEN.exec(text); found?.[0]; found = TOKEN.exec(text)) {
    const [token] = found;
    const rest = REST[token];
    if (rest) {
      rest.lastIndex = TOKEN.lastIndex;
      let end = rest.exec(text);
      while (end?.[0].startsWith("\\")) end = rest.exec(text);
      TOKEN.lastIndex = end ? rest.lastIndex : text.length;
      if (token === "#") comments.push({ start: found.index, end: TOKEN.lastIndex });
    } else if ("[{".includes(token)) depth++;
    else if ("]}".includes(token)) depth--;
    else if (depth === 0) return found.index;
  }
  return text.length;
}
