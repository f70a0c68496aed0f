import MarkdownIt, { type Token } from "markdown-it";
import { mask } from "./markdown.ts";

const FRONT_MATTER =
  /^(?:---[ \t]*\r?\n(?:[^\n]*\n)*?(?:---|\.\.\.)|\+\+\+[ \t]*\r?\n(?:[^\n]*\n)*?\+\+\+)[ \t]*(?=\r?\n|$)/;
const VERBATIM_HTML = /^[ \t>]*<(pre|script|style|textarea)\b[\s\S]*?(?:<\/\1>|$(?![\s\S]))/gim;
const FENCE = /^[ \t>]*(?:```|~~~)/;
const PROSE_TOKENS = ["paragraph_open", "heading_open", "html_block", "table_open"];

/** Link definitions are read as paragraphs, since they hold the addresses of badges. */
const markdown = new MarkdownIt({ html: true }).disable("reference");
/** In MDX, indented text is not code. */
const mdx = new MarkdownIt({ html: true }).disable(["reference", "code"]);

// For each quote the parser looks ahead over all lines that might continue it without a ">", which takes quadratic time.
// So far from the quote's start, such a line ends it.
const MAX_LAZY_LINES = 50;
for (const parser of [markdown, mdx])
  parser.block.ruler.before(
    "table",
    "end_of_long_quote",
    (state, line, _end, isLookahead) => isLookahead && line - state.line > MAX_LAZY_LINES,
    { alt: ["blockquote"] },
  );

/** The doc with its front matter and code blocks masked, and every offset as it was. Lines end in LF or CRLF. */
export function maskCodeBlocks(doc: string, isMdx = false): string {
  const parser = isMdx ? mdx : markdown;
  const body = doc
    .replace(/^\uFEFF/, "")
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ""))
    .replaceAll("\r", "");
  const tokens: Token[] = [];
  parser.block.parse(body, parser, {}, tokens);

  // Prose is what the parser vouches for, so whatever is nested too deeply for it stays masked.
  const lines = doc.split("\n");
  const masked = lines.map((line) => (line.trim() === "" ? line : mask(line)));
  for (const { type, map } of tokens) {
    if (!map || !PROSE_TOKENS.includes(type)) continue;
    // A fence right below <details> is none in CommonMark, but its author meant one.
    let isFenced = false;
    for (let index = map[0]; index < map[1]; index++) {
      const line = lines[index] ?? "";
      if (type === "html_block" && FENCE.test(line)) isFenced = !isFenced;
      if (!isFenced) masked[index] = line;
    }
  }
  return masked.join("\n").replace(VERBATIM_HTML, mask);
}
