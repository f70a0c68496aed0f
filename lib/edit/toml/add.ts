import type { JsonObject } from "../../base/json.ts";
import { keyPath, parseWithPositions } from "../../file/locate.ts";
import { inline, printKey, printTable, statements, tableBody } from "../../file/print-toml.ts";
import type { Registry } from "../../file/registry.ts";
import { isCheckTask } from "../../model/tasks.ts";
import { splitBom, withLineEndsOf } from "../../system/files.ts";
import type { KeyEdit } from "./edit.ts";

/** The text with whole tables after it. */
export function withBlocks(text: string, blocks: readonly string[]): string {
  if (blocks.length === 0) return text;
  const gap = text.endsWith("\n") || text === "" ? "" : "\n";
  return text + withLineEndsOf(text, `${gap}\n${blocks.join("\n\n")}\n`);
}

/** How many entries the main file itself has. Appended ones are numbered from there, ahead of the included ones. */
export function ownCount(registry: Registry, kind: KeyEdit["kind"]): number {
  const { files } = registry;
  return registry[`${kind}s`].filter(
    (entry, index) => !isCheckTask(entry) && files.placeOf([kind, index]).file === files.main,
  ).length;
}

/** The text with more keys in `[server]`, however that table is spelled. */
export function withServerKeys(source: string, keys: JsonObject): string {
  const entries = Object.entries(keys);
  if (entries.length === 0) return source;
  const [bom, text] = splitBom(source);
  const insert = (at: number, added: string): string =>
    bom + text.slice(0, at) + withLineEndsOf(text, added) + text.slice(at);
  const linesAfter = (at: number, prefix: string[]): string => {
    const lines = entries.flatMap(([key, value]) => statements([...prefix, key], value));
    return insert(at + text.slice(at).search(/\r?\n|$/), lines.map((line) => `\n${line.text}`).join(""));
  };

  for (const node of parseWithPositions(text).body[0].body) {
    const [table, inner] = keyPath(node.key);
    if (table !== "server") continue;
    if (node.type === "TOMLTable") {
      if (inner === undefined) return linesAfter(node.key.range[1], []);
    } else if (inner !== undefined) return linesAfter(node.range[1], ["server"]);
    else if (node.value.type === "TOMLInlineTable") {
      const members = entries.map(([key, value]) => `${printKey([key])} = ${inline(value)}`).join(", ");
      return insert(node.value.range[0] + 1, ` ${members}${node.value.body.length > 0 ? "," : " "}`);
    }
  }
  return withBlocks(source, [printTable("[server]", tableBody(keys))]);
}
