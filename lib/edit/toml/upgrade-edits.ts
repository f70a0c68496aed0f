import type { AST } from "toml-eslint-parser";
import type { JsonObject } from "../../base/json.ts";
import { keyPath, parseWithPositions } from "../../file/locate.ts";
import { printKey, printTable, statements, tableBody } from "../../file/print-toml.ts";
import { splitBom, withLineEndsOf } from "../../system/files.ts";

type Splice = [start: number, end: number, text: string];

/** Sets a file's `schema_version` and declares `fields` in it. Nothing else in its text changes. */
export function withVersionAndFields(source: string, version: string, fields: Record<string, JsonObject>): string {
  const [bom, text] = splitBom(source);
  const nodes = parseWithPositions(text).body[0].body;
  const topValue = (key: string): AST.TOMLContentNode | undefined =>
    nodes.flatMap((node) => (node.type === "TOMLKeyValue" && keyPath(node.key).join() === key ? node.value : []))[0];

  const written = topValue("schema_version");
  const first = startOfComments(text, nodes[0]?.range[0] ?? text.length);
  const statement = `${first === text.length && /[^\n]$/.test(text) ? "\n" : ""}schema_version = "${version}"\n`;
  const splices: Splice[] = [
    written ? [...written.range, `"${version}"`] : [first, first, nodes.length > 0 ? `${statement}\n` : statement],
  ];

  const entries = Object.entries(fields);
  const inline = topValue("fields");
  const firstTool = nodes.find((node) => node.type === "TOMLTable" && node.resolvedKey[0] === "tool");
  const tables = entries
    .map(([key, schema]) => printTable(`[${printKey(["fields", key])}]`, tableBody(schema)))
    .join("\n\n");
  if (entries.length > 0 && inline?.type === "TOMLInlineTable") {
    // An inline table cannot be added to from outside.
    const members = entries.flatMap(([key, schema]) => statements([key], schema).map((each) => each.text));
    splices.push([
      inline.range[0] + 1,
      inline.range[0] + 1,
      ` ${members.join(", ")}${inline.body.length > 0 ? "," : " "}`,
    ]);
  } else if (entries.length > 0 && firstTool) {
    const at = startOfComments(text, firstTool.range[0]);
    splices.push([at, at, `${tables}\n\n`]);
  } else if (entries.length > 0)
    splices.push([text.length, text.length, `${text.endsWith("\n") ? "" : "\n"}\n${tables}\n`]);

  // From the end, so that each splice leaves the places of the others as they were.
  const fromLast = splices.toSorted((a, b) => a[0] - b[0]).reverse();
  return (
    bom +
    fromLast.reduce(
      (edited, [start, end, added]) => edited.slice(0, start) + withLineEndsOf(text, added) + edited.slice(end),
      text,
    )
  );
}

/** Where the comments directly above a place begin. They are about what follows, unless they open the file. */
function startOfComments(text: string, at: number): number {
  const lines = text.slice(0, at).split(/(?<=\n)/);
  if (/^[ \t]*$/.test(lines.at(-1) ?? "")) lines.pop();
  const aboveComments = lines.findLastIndex((line) => !/^[ \t]*#(?!:schema)/.test(line) || /("""|''')\s*$/.test(line));
  return lines.slice(0, aboveComments === -1 ? undefined : aboveComments + 1).join("").length;
}
