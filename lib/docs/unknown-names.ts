import { isMisspelling, isNearMiss, quote } from "../base/wording.ts";
import { slugOf } from "../file/package.ts";
import { byNameOrAlias, type Registry } from "../file/registry.ts";
import { isListed } from "../model/calls.ts";
import { propertiesOf, subschemas } from "../schema/structure.ts";
import type { FindingInText, OldNames } from "./old-names.ts";
import { lettersOf } from "./outline.ts";

/** As hosts name a server's tool. With a `*` it is a pattern. */
const PREFIXED = /(?<![\w-])mcp__([\w-]{1,100}?)__([\w-]{1,200})(?![\w*-])/g;
const IN_BACKTICKS = /(?<!`)`([\w.-]{5,200})(?:\([^`\n]{0,200}\))?`(?!`)/g;
/** What stands before the first word of a heading, a row, or an item that is in no other. */
const ITEM = /\n([-*+|]|\d+\.|#+) *[*_[]*$/;
const LONGEST_MARK = 16;

/**
 * Where a text names a tool that does not exist. A host's name for it counts anywhere, since it mostly stands in settings
 * and front matter. A name in backticks counts only in `prose`, which is `text` with its code blocks masked.
 */
export function unknownNamesIn(text: string, prose: string, registry: Registry, oldNames?: OldNames): FindingInText[] {
  const listed = registry.tools.filter(isListed);
  const names = listed.map((tool) => tool.name);
  const callable = byNameOrAlias(registry.tools);
  const unknown = (offset: number, name: string, candidates: string[]): FindingInText => {
    const near = candidates.find((other) => isMisspelling(name, other));
    const message = `No tool is named ${quote(name)}${near === undefined ? "." : `; did you mean ${quote(near)}?`}`;
    const fix = "Correct the name, or waive the line with a toolkit:ignore comment.";
    return { offset, finding: { code: "unknown-name", severity: "warning", message, fix } };
  };

  const ours = new Set([registry.server.name ?? "", slugOf(registry)].map(lettersOf));
  const hostNames = new Set(
    [...byNameOrAlias(listed).keys(), ...(oldNames?.keys() ?? [])].map((name) => name.replaceAll(".", "_")),
  );
  const prefixed = [...text.matchAll(PREFIXED)]
    .filter(([, server = "", name = ""]) => ours.has(lettersOf(server)) && !hostNames.has(name))
    .map(({ 2: name = "", index }) => unknown(index, name, names));

  const spans = [...prose.matchAll(IN_BACKTICKS)];
  const nearest = new Map(
    [...new Set(spans.map(([, word = ""]) => word))]
      .filter((word) => !callable.has(word) && !oldNames?.has(word))
      .map((word) => [word, names.find((name) => isNearMiss(word, name) && !isAnotherWord(word, name))]),
  );
  const inLists = nearest.size === 0 ? new Set() : amongTools(prose, spans, (word) => callable.has(word));
  const missed = spans.filter(
    (span) => nearest.get(span[1] ?? "") !== undefined || (inLists.has(span) && nearest.has(span[1] ?? "")),
  );
  const others = missed.length === 0 ? undefined : otherNamesOf(registry);
  return [
    ...prefixed,
    ...missed.flatMap(({ 1: word = "", index }) =>
      others?.has(word) ? [] : unknown(index + 1, word, [nearest.get(word) ?? ""]),
    ),
  ];
}

/** The spans that begin the items of a list, the rows of a table or headings, where most of those name a tool. */
function amongTools(prose: string, spans: RegExpExecArray[], isTool: (word: string) => boolean): Set<RegExpExecArray> {
  const lists: RegExpExecArray[][] = [];
  const latest = new Map<string, RegExpExecArray[]>();
  for (const span of spans) {
    const start = Math.max(0, span.index - LONGEST_MARK);
    const [, mark] = ITEM.exec((start === 0 ? "\n" : "") + prose.slice(start, span.index)) ?? [];
    if (mark === undefined) continue;
    const kind = mark.replace(/\d+/, "1");
    const last = latest.get(kind)?.at(-1);
    const between = last && prose.slice(last.index, prose.lastIndexOf("\n", span.index));
    const end = kind.startsWith("#") ? new RegExp(`\\n#{1,${kind.length}} `) : /\n\S/;
    if (between === undefined || end.test(between)) latest.set(kind, lists[lists.push([]) - 1] ?? []);
    latest.get(kind)?.push(span);
  }
  return new Set(
    lists.flatMap((list) => {
      const others = list.filter(([, word = ""]) => !isTool(word));
      return others.length * 2 < list.length ? others.filter(([, word = ""]) => /^[a-z][\w-]*$/.test(word)) : [];
    }),
  );
}

/** Beside a tool `update`, the words `Update`, `updates` and `updated` are English, and no slips. */
function isAnotherWord(word: string, name: string): boolean {
  return /^[a-z]+$/.test(name) && [name, `${name}s`, `${name}d`, name.replace(/s$/, "")].includes(word.toLowerCase());
}

/** All else that the file names, and a doc may therefore put in backticks. */
function otherNamesOf({
  tools,
  prompts,
  resources,
  skills = [],
  groups,
  settings,
  schemas,
  server,
}: Registry): Set<string | undefined> {
  const properties = tools
    .flatMap((tool) => [tool.input_schema, tool.output_schema ?? {}])
    .flatMap((root) => subschemas(root).flatMap(({ schema }) => Object.keys(propertiesOf(schema))));
  return new Set([
    server.name,
    ...[...prompts, ...resources, ...groups, ...skills.map(({ frontmatter }) => frontmatter)].map(({ name }) => name),
    ...tools.flatMap(({ category, handler, remote_name }) => [category, handler?.split("::").at(-1), remote_name]),
    ...Object.keys({ ...settings, ...schemas }),
    ...properties,
  ]);
}
