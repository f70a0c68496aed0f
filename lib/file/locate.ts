import { type AST, parseTOML } from "toml-eslint-parser";
import { groupBy, type Path } from "../base/json.ts";
import { MAX_DEPTH } from "../schema/bounds.ts";

export interface Position {
  line: number;
  column: number;
}

interface Section {
  text: string;
  firstLine: number;
  /** The kind of entry that it begins with. */
  kind?: string;
  /** Where each key of the section stands, by its path as JSON. Filled on first use. */
  places?: Map<string, Position>;
}

/** No finding is deeper, and marking each prefix of an endless key takes quadratic time. */
const DEEPEST = MAX_DEPTH + 2;
const ENTRY_HEADER = /^[ \t]*\[\[[ \t]*(["']?)(tool|prompt|resource)\1[ \t]*\]\]/;

export function keyPath(key: AST.TOMLKey): string[] {
  return key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value));
}

export function parseWithPositions(text: string): AST.TOMLProgram {
  return parseTOML(text, { tomlVersion: "1.1" });
}

/**
 * Finds keys in a `tools.toml`. The parser that knows positions is several times slower than the one that loads the
 * file, so it is given only the entry's own section.
 */
export class Locator {
  readonly #whole: Section;
  readonly #sections: Section[] = [];
  readonly #byKind: Map<string, Section[]>;

  constructor(text: string) {
    this.#whole = { text, firstLine: 1 };
    const lines = text.split("\n");
    const starts = [0, ...[...lines.keys()].filter((index) => ENTRY_HEADER.test(lines[index] ?? ""))];
    for (const [index, start] of starts.entries()) {
      const kind = index === 0 ? undefined : ENTRY_HEADER.exec(lines[start] ?? "")?.[2];
      this.#sections.push({ kind, text: lines.slice(start, starts[index + 1]).join("\n"), firstLine: start + 1 });
    }
    // A header inside a multi-line string would shift every later tool.
    const isInString = this.#sections.some(({ text }) =>
      ['"""', "'''"].some((quotes) => text.split(quotes).length % 2 === 0),
    );
    if (isInString || starts.length === 1) this.#sections = [];
    this.#byKind = groupBy(this.#sections, ({ kind = "" }) => kind);
  }

  /** The place of the key at `path`, or of its nearest ancestor that the file spells out. */
  find(path: Path): Position {
    const [top, index, ...rest] = path;
    const own = typeof index === "number" ? this.#byKind.get(String(top))?.[index] : undefined;
    const mentions = ({ text }: Section, at: number): boolean => at === 0 || text.includes(`[${top}`);
    const candidates = own ? [own] : this.#sections.filter(mentions);
    return (
      deepest(candidates, own ? [String(top), 0, ...rest] : path) ??
      deepest([this.#whole], path) ?? { line: 1, column: 1 }
    );
  }
}

function deepest(sections: Section[], path: Path): Position | undefined {
  for (let length = path.length; length > 0; length--) {
    for (const section of sections) {
      section.places ??= placesIn(section);
      const position = section.places.get(JSON.stringify(path.slice(0, length)));
      if (position) return position;
    }
  }
  return undefined;
}

function placesIn({ text, firstLine }: Section): Map<string, Position> {
  const places = new Map<string, Position>();
  const mark = (path: Path, { loc }: AST.TOMLNode): void => {
    const key = JSON.stringify(path);
    if (!places.has(key)) places.set(key, { line: loc.start.line + firstLine - 1, column: loc.start.column + 1 });
  };
  const visit = (node: AST.TOMLNode, path: Path): void => {
    if (path.length > DEEPEST) return;
    if (node.type === "TOMLTable") {
      for (const length of node.resolvedKey.slice(0, DEEPEST).keys()) mark(node.resolvedKey.slice(0, length + 1), node);
      for (const entry of node.body) visit(entry, node.resolvedKey);
    } else if (node.type === "TOMLKeyValue") {
      const keys = keyPath(node.key);
      for (const [at, part] of node.key.keys.slice(0, DEEPEST).entries())
        mark([...path, ...keys.slice(0, at + 1)], part);
      visit(node.value, [...path, ...keys]);
    } else if (node.type === "TOMLArray") {
      for (const [at, element] of node.elements.entries()) {
        mark([...path, at], element);
        visit(element, [...path, at]);
      }
    } else if (node.type === "TOMLInlineTable" || node.type === "TOMLTopLevelTable") {
      for (const entry of node.body) visit(entry, path);
    }
  };
  try {
    visit(parseWithPositions(text).body[0], []);
  } catch {
    // A section need not be valid TOML by itself; the caller then tries the whole file.
  }
  return places;
}
