import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { InputError } from "../base/errors.ts";
import { formatPath, type JsonObject } from "../base/json.ts";
import { withLineEndsOf } from "../system/files.ts";
import { type Addition, additionsTo } from "./additions.ts";

/**
 * The text with what it lacks of `wanted`. The parser's own `modify` would not do: it lays out the neighbours anew, and
 * moves the comment at the end of a line to the new entry.
 */
export function editJson(source: string, wanted: JsonObject, hasComments: boolean): string {
  const parse = (text: string): Node | undefined => {
    const errors: ParseError[] = [];
    const options = { disallowComments: !hasComments, allowTrailingComma: hasComments, allowEmptyContent: true };
    const root = parseTree(text, errors, options);
    const [fault] = errors;
    if (!fault) return root;
    const cause = printParseErrorCode(fault.error).replace(/\B[A-Z]/g, " $&");
    const line = text.slice(0, fault.offset).split("\n").length;
    throw new InputError(`line ${line} is not valid JSON (${cause.toLowerCase()})`);
  };
  const root = parse(source);
  if (!root) {
    const comments = source.trim() === "" ? "" : source.replace(/\n?$/, "\n");
    return comments + withLineEndsOf(source, `${JSON.stringify(wanted, null, 2)}\n`);
  }
  refuseDuplicates(root, wanted, []);
  const present: unknown = JSON.parse(JSON.stringify(getNodeValue(root)));
  return additionsTo(present, wanted).reduce((text, addition) => add(text, parse(text) as Node, addition), source);
}

/** The host reads the last of two equal keys, and an edit would go to the first. */
function refuseDuplicates(node: Node, wanted: unknown, path: string[]): void {
  if (node.type !== "object" || typeof wanted !== "object") return;
  for (const [key, value] of Object.entries(wanted ?? {})) {
    const [first, second] = (node.children ?? []).filter(({ children }) => children?.[0]?.value === key);
    if (second) throw new InputError(`it has ${formatPath([...path, key])} twice`);
    if (first?.children?.[1]) refuseDuplicates(first.children[1], value, [...path, key]);
  }
}

function add(text: string, root: Node, { path, value }: Addition): string {
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const marginAt = (offset: number): string =>
    /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
  const lines = (inner: string, margin: string): string => withLineEndsOf(text, inner.replaceAll("\n", `\n${margin}`));
  const printed = JSON.stringify(value, null, step);

  const old = findNodeAtLocation(root, [...path]);
  if (old) {
    const kept = commentsIn(text.slice(old.offset, endOf(old))).map((comment) => `${comment}\n`);
    return text.slice(0, old.offset) + lines(kept.join("") + printed, marginAt(old.offset)) + text.slice(endOf(old));
  }
  const parent = findNodeAtLocation(root, path.slice(0, -1)) as Node;
  const last = parent.children?.at(-1);
  const [afterLast, closing] = [last ? endOf(last) : parent.offset + 1, endOf(parent) - 1];
  // Comments, a trailing comma, and the space before the closing bracket.
  const tail = text.slice(afterLast, closing);
  const hasComma = tokensOf(tail).includes(",");
  const margin = last && text.slice(parent.offset, last.offset).includes("\n") ? marginAt(last.offset) : undefined;
  const member = parent.type === "array" ? printed : `${JSON.stringify(path.at(-1))}: ${printed}`;
  const space = tail.slice(tail.trimEnd().length);
  return [
    text.slice(0, afterLast),
    last && !hasComma ? "," : "",
    tail.trimEnd(),
    lines(`\n${member}${hasComma ? "," : ""}`, margin ?? marginAt(parent.offset) + step),
    space.includes("\n") ? space : lines("\n", marginAt(parent.offset)),
    text.slice(closing),
  ].join("");
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function tokensOf(text: string): string[] {
  const scanner = createScanner(text);
  const tokens: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    tokens.push(text.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  return tokens;
}

function commentsIn(text: string): string[] {
  return tokensOf(text)
    .filter((token) => token.startsWith("/"))
    .map((comment) => comment.replaceAll("\r", ""));
}
