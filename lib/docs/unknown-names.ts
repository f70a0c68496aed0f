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
  const missed = spans.filter(([, word = ""]) => nearest.get(word) !== undefined);
  const others = missed.length === 0 ? undefined : otherNamesOf(registry);
  return [
    ...prefixed,
    ...missed.flatMap(({ 1: word = "", index }) =>
      others?.has(word) ? [] : unknown(index + 1, word, [nearest.get(word) ?? ""]),
    ),
  ];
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
