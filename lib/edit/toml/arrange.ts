import { diffArrays } from "diff";
import { InputError } from "../../base/errors.ts";
import { groupBy } from "../../base/json.ts";
import type { Files } from "../../file/includes.ts";
import type { EntryKind } from "../../model/file-schema.ts";
import { plainText, splitBom, withLineEndsOf } from "../../system/files.ts";
import type { Texts } from "../rewrite.ts";
import { withBlocks } from "./add.ts";
import { layoutOf, type PlacedTable } from "./layout.ts";

/** Some entries of one kind, each by its number in the registry, and what is to stand in their place. */
interface Arrangement {
  kind: EntryKind;
  before: readonly number[];
  /** A text is a new entry's tables. */
  after: readonly (number | string)[];
}

interface Entry {
  kind: EntryKind;
  index: number;
}

/** Lines of a file, from `first` to before `end`. */
interface Span {
  first: number;
  end: number;
}

/** The fewest entries that must move to give the new order. */
export function movedIn({ before, after }: Arrangement): Set<number> {
  const lasting = after.filter((each) => typeof each === "number");
  const isLasting = new Set(lasting);
  const parts = diffArrays(
    before.filter((index) => isLasting.has(index)),
    lasting,
  );
  return new Set(parts.flatMap(({ added, value }) => (added ? value : [])));
}

/**
 * Adds, removes and moves whole entries, each with its sub-tables and the comments that touch it. A comment between
 * blank lines stays where it is.
 */
export function arrangeEntries(
  files: Files,
  { text, included = new Map() }: Texts,
  arrangements: readonly Arrangement[],
): Texts {
  const { opened, find } = entryFinder(files, (file) => included.get(file) ?? text);
  const appended: string[] = [];
  for (const arrangement of arrangements) {
    const { kind, before, after } = arrangement;
    const moved = movedIn(arrangement);
    const staying = new Set(after.filter((each) => typeof each === "number" && !moved.has(each)));
    const taken = new Map<number | string, string>();
    for (const index of before.filter((each) => !staying.has(each))) {
      const [lines, spans] = find(kind, index);
      taken.set(index, lines.take(spans));
    }
    const first = before.find((index) => staying.has(index)) ?? before[0];
    let previous: number | undefined;
    for (const entry of after) {
      if (typeof entry === "number" && staying.has(entry)) {
        previous = entry;
        continue;
      }
      const [block, neighbour] = [taken.get(entry) ?? String(entry), previous ?? first];
      if (neighbour === undefined) appended.push(block);
      else {
        const [lines, spans] = find(kind, neighbour);
        lines.insert((previous === undefined ? spans[0]?.first : spans.at(-1)?.end) ?? 0, block);
      }
    }
  }
  return {
    text: withBlocks(opened.get(files.main)?.toString() ?? text, appended),
    included: new Map([...included].map(([file, own]) => [file, opened.get(file)?.toString() ?? own])),
  };
}

/** Those of the entries that have a comment in or beside their tables, which would go if they did. */
export function withComments<Each extends Entry>(files: Files, entries: readonly Each[]): Each[] {
  const { find } = entryFinder(files, (file) => files.texts.get(file) ?? "");
  return entries.filter(({ kind, index }) => {
    const [lines, spans] = find(kind, index);
    return spans.some((span) => lines.hasCommentIn(span));
  });
}

/** Finds the lines of entries, and opens each file once. */
function entryFinder(
  files: Files,
  textOf: (file: string) => string,
): { opened: Map<string, EntryLines>; find(kind: EntryKind, index: number): [EntryLines, Span[]] } {
  const opened = new Map<string, EntryLines>();
  return {
    opened,
    find(kind, index) {
      const { file, path } = files.placeOf([kind, index]);
      const lines = opened.get(file) ?? new EntryLines(textOf(file));
      opened.set(file, lines);
      return [lines, lines.spansOf(kind, Number(path[1]))];
    },
  };
}

/** Gives the line of each offset, which must not be less than the one before. */
function lineCounter(text: string): (offset: number) => number {
  let [line, end] = [0, text.indexOf("\n")];
  return (offset) => {
    for (; end !== -1 && end < offset; end = text.indexOf("\n", end + 1)) line++;
    return line;
  };
}

/** One file as lines, each with its own line end, and the changes that wait to be made to them. */
class EntryLines {
  readonly #source: string;
  readonly #lines: string[];
  readonly #spans = new Map<string, Span[]>();
  readonly #commentLines: number[];
  readonly #taken = new Set<number>();
  readonly #inserted: { at: number; block: string }[] = [];

  constructor(source: string) {
    this.#source = source;
    const [, text] = splitBom(source);
    this.#lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    const layout = layoutOf(text);
    this.#commentLines = layout.flatMap(({ comments }) => comments.map(({ start }) => start)).map(lineCounter(text));
    const [tables, lineAt] = [layout.slice(1), lineCounter(text)];
    const entryOf = (table: PlacedTable | undefined): string => table?.path.slice(0, 2).join(" ") ?? "";
    let last: Span = { first: 0, end: 0 };
    for (const [at, table] of tables.entries()) {
      const [header, end] = [lineAt(table.start), lineAt(table.end) + 1];
      if (entryOf(table) === entryOf(tables[at - 1])) {
        last.end = end;
        continue;
      }
      let first = header;
      while (first > last.end && this.#isComment(first - 1)) first--;
      while (at > 0 && last.end < first && this.#isComment(last.end)) last.end++;
      last = { first, end };
      this.#spans.set(entryOf(table), [...(this.#spans.get(entryOf(table)) ?? []), last]);
    }
    while (this.#isComment(last.end)) last.end++;
  }

  spansOf(kind: EntryKind, index: number): Span[] {
    const spans = this.#spans.get(`${kind} ${index}`);
    if (!spans) throw new InputError(`Only ${kind}s written as [[${kind}]] tables can be updated.`);
    return spans;
  }

  hasCommentIn({ first, end }: Span): boolean {
    return this.#commentLines.some((line) => line >= first && line < end);
  }

  /** Removes the lines, and the blank line that set them apart. Returns their text. */
  take(spans: readonly Span[]): string {
    const texts = spans.map(({ first, end }) => {
      for (let line = first; line < end; line++) this.#taken.add(line);
      if (this.#isBlank(first - 1) && (this.#isBlank(end) || end === this.#lines.length)) this.#taken.add(first - 1);
      return plainText(this.#lines.slice(first, end).join("")).replace(/\n$/, "");
    });
    return texts.join("\n\n");
  }

  insert(at: number, block: string): void {
    this.#inserted.push({ at, block });
  }

  toString(): string {
    const newline = withLineEndsOf(this.#source, "\n");
    const byLine = groupBy(this.#inserted, ({ at }) => at);
    const written: string[] = [];
    const addGap = (): void => {
      const last = written.at(-1) ?? "";
      if (last.trim() !== "") written.push(...(last.endsWith("\n") ? [newline] : [newline, newline]));
    };
    let isAfterBlock = false;
    for (const [at, line] of [...this.#lines, ""].entries()) {
      for (const { block } of byLine.get(at) ?? []) {
        addGap();
        written.push(withLineEndsOf(this.#source, `${block}\n`));
        isAfterBlock = true;
      }
      if (this.#taken.has(at)) continue;
      if (isAfterBlock && line.trim() !== "") addGap();
      written.push(line);
      isAfterBlock = false;
    }
    return splitBom(this.#source)[0] + written.join("");
  }

  /** `#:schema` speaks of the whole file. */
  #isComment(line: number): boolean {
    return /^\s*#(?!:schema)/.test(this.#lines[line] ?? "");
  }

  #isBlank(line: number): boolean {
    return this.#lines[line]?.trim() === "";
  }
}
