import { basename } from "node:path";
import { escapeOf } from "../../../base/wording.ts";
import { sourceText } from "../../generated-file.ts";
import { pascalCase, snakeCase } from "../../identifiers.ts";

// All of Go's escaping and layout. What it writes is what gofmt would leave.

const WIDTH = 80;

const KEYWORDS = `break case chan const continue default defer else fallthrough for func go goto if import interface map
  package range return select struct switch type var`.split(/\s+/);

const INITIALISMS = new Set(
  `Api Ascii Cpu Css Csv Dns Html Http Https Id Io Ip Json Lsp Mcp Rpc Sql Ssh Tcp Tls Ttl Udp Ui Uid Uri Url Utf8 Uuid
  Xml`.split(/\s+/),
);

/** What Go refuses in source, such as a byte order mark, and what would hide or reorder the text around it. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\uFEFF]/gu;

/** `user_id` is `UserID`. */
export function exportedName(name: string): string {
  return pascalCase(name).replace(/[A-Z][a-z0-9]*/g, (word) => {
    if (INITIALISMS.has(word)) return word.toUpperCase();
    return /^(Id|Uri|Url)s$/.test(word) ? `${word.slice(0, -1).toUpperCase()}s` : word;
  });
}

/** The folder's name, as Go expects, unless a package of that name could not be imported. */
export function packageName(dir: string): string {
  const name = snakeCase(basename(dir)).replaceAll("_", "");
  return [...KEYWORDS, "main", "init", "documentation"].includes(name) ? `${name}tools` : name;
}

/** Half a surrogate pair becomes U+FFFD, as it does when Go reads JSON. */
export function string(text: string): string {
  return JSON.stringify(text.toWellFormed()).replace(INVISIBLE, escapeOf);
}

/** A raw string of JSON. With `depth`, it takes a line for each member, indented for that depth. */
export function jsonString(value: unknown, depth?: number): string {
  const lines = JSON.stringify(value, null, depth === undefined ? "" : "\t").split("\n");
  const escaped = lines.map((line) => line.replace(INVISIBLE, (c) => (c === "\t" ? c : escapeOf(c))));
  return `\`${escaped.join(`\n${"\t".repeat(depth ?? 0)}`).replaceAll("`", escapeOf)}\``;
}

/** `encoding/json` cannot name every key in a tag, so the others stand in a tag of ours. */
export function fieldTag(key: string, isOptional: boolean): string {
  const option = isOptional ? ",omitzero" : "";
  if (key !== "-" && /^[\p{L}\p{Nd}$@#./:_-]+$/u.test(key)) return `\`json:"${key}${option}"\``;
  return `\`json:"${option}" key:${string(key).replaceAll("`", escapeOf)}\``;
}

function wrapped(line: string): string[] {
  const lines: string[] = [];
  for (const word of line.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && `// ${last} ${word}`.length <= WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Gofmt would take these for a build constraint, a link's definition and curly quotes. */
function inert(line: string): string {
  return line
    .replace(/^(\+build|go:build)/, '"$1"')
    .replace(/^(\[.*?\]):/, "$1 :")
    .replace(/([`'])\1+/g, "$1");
}

/** A comment's lines, each with its line break. Without text, nothing. */
export function comment(...texts: (string | undefined | false)[]): string {
  const paragraphs = texts
    .flatMap((text) => (text || "").split(/\n\s*\n/))
    .map((paragraph) =>
      paragraph
        .split("\n")
        .map((line) => line.replace(INVISIBLE, " ").replace(/\s+/g, " ").trim())
        .filter(Boolean)
        .flatMap(wrapped)
        .map(inert),
    )
    .filter((lines) => lines.length > 0);
  return paragraphs
    .map((lines, index) => {
      // Between two paragraphs, gofmt makes a heading of a lone line that ends in a word.
      const isLone = lines.length === 1 && index > 0 && index < paragraphs.length - 1;
      return lines.map((line) => `// ${isLone ? line.replace(/[\p{L}\p{Nd}]$/u, "$&.") : line}\n`).join("");
    })
    .join("//\n");
}

/** Lines whose cells stand in columns. All have the same number of cells. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join(" ")
      .trimEnd(),
  );
}

/** `head`, which ends in its opening bracket, then the indented lines. */
export function block(head: string, lines: readonly string[], close = "}"): string {
  if (lines.length === 0) return head.replace(/(struct|interface) \{$/, "$1{") + close;
  return `${head}\n${lines.join("\n").replace(/^(?=.)/gm, "\t")}\n${close}`;
}

/** The standard library's packages stand first, in a group of their own. */
export function imports(...paths: string[]): string {
  const groups = [false, true].map((isOutside) => paths.filter((path) => path.includes(".") === isOutside).sort());
  const text = groups.flatMap((group) => group.map(string).join("\n") || []).join("\n\n");
  return paths.length > 1 ? block("import (", [text], ")") : text && `import ${text}`;
}

/** Go's tools know a generated file by the second comment. */
export function fileText(packageClause: string, body: string): string {
  return sourceText(["// Code generated by toolkit. DO NOT EDIT.", packageClause, body.trim()]);
}
