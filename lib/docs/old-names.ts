import { isObject, type Path } from "../base/json.ts";
import type { Registry } from "../file/registry.ts";
import type { Finding } from "../model/findings.ts";

/** Names that no list shows: an alias with its tool's name, and a removed tool with `undefined`. */
export type OldNames = ReadonlyMap<string, string | undefined>;

/** A finding that has yet to be given its file and line. */
export interface FindingInText {
  offset: number;
  finding: Finding;
}

/** `earlier` holds names from an earlier version of the file, in use or not. */
export function oldNamesOf({ tools }: Registry, earlier: readonly string[]): OldNames {
  const names = new Map<string, string | undefined>(earlier.map((name) => [name, undefined]));
  for (const { name, aliases = [] } of tools) for (const alias of aliases) names.set(alias, name);
  for (const { name } of tools) names.delete(name);
  return names;
}

const WORD = /(?:[\p{L}\p{N}_]|\\_)+(?:[./-](?:[\p{L}\p{N}_]|\\_)+)*/gu;

/** A word as it stands, without Markdown's escapes and emphasis, and without the prefix that hosts put before a tool. */
function spellingsOf(word: string): string[] {
  if (!word.includes("_")) return [word];
  const plain = word.replaceAll("\\", "");
  return [plain, plain.replace(/^(_{1,3})(.+)\1$/, "$2"), plain.replace(/^mcp__.+?__/, "")];
}

/** Those of `names` that a text has anywhere. */
export function namesIn(text: string, names: ReadonlySet<string>): Set<string> {
  const words = (text.match(WORD) ?? []).flatMap((word) => [word, ...word.split("/")]).flatMap(spellingsOf);
  return new Set(words.filter((word) => names.has(word)));
}

export function oldNamesIn(text: string, names: OldNames): FindingInText[] {
  if (names.size === 0) return [];
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index: offset }) => {
    const name = spellingsOf(word).find((spelling) => names.has(spelling));
    if (name === undefined) return [];
    // A name such as "search" is also a word. It is the tool's only as code, as a call, or before "tool".
    const after = text.slice(offset + word.length, offset + word.length + 8);
    if (/^.\p{Ll}*$/u.test(name) && !/^(?:`|\(|[*"']{0,2} tool\b)/.test(after)) return [];
    const current = names.get(name);
    const [message, fix] = current
      ? [`${name} is only an alias, which clients do not list.`, `Write ${current}.`]
      : [`${name} was removed, but is still named here.`, "Name the tool that replaces it, or leave it out."];
    return { offset, finding: { code: "stale-name", severity: "warning", message, fix } };
  });
}

/** Old names in what the model reads: the instructions, the descriptions of all entries and schemas, and inline texts. */
export function oldNamesInDescriptions({ server, tools, prompts, resources }: Registry, names: OldNames): Finding[] {
  if (names.size === 0) return [];
  const inText = (text: unknown, path: Path): Finding[] => {
    const found = typeof text === "string" ? oldNamesIn(text, names) : [];
    return [...new Map(found.map(({ finding }) => [finding.message, { ...finding, path }])).values()];
  };
  const inSchema = (value: unknown, path: Path): Finding[] => {
    if (Array.isArray(value)) return value.flatMap((item, index) => inSchema(item, [...path, index]));
    return Object.entries(isObject(value) ? value : {}).flatMap(([key, item]) =>
      key === "description" && typeof item === "string" ? inText(item, [...path, key]) : inSchema(item, [...path, key]),
    );
  };
  return [
    ...inText(server.instructions, ["server", "instructions"]),
    ...tools.flatMap((tool, index) => [
      ...(["description", "deprecated"] as const).flatMap((key) => inText(tool[key], ["tool", index, key])),
      ...(["input_schema", "output_schema"] as const).flatMap((key) => inSchema(tool[key], ["tool", index, key])),
    ]),
    ...Object.entries({ prompt: prompts, resource: resources }).flatMap(([kind, entries]) =>
      entries.flatMap((entry, index) =>
        (["description", "text"] as const).flatMap((key) => inText(entry[key], [kind, index, key])),
      ),
    ),
  ];
}
