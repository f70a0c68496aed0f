import { formatPath } from "../base/json.ts";
import { listSome, quote } from "../base/wording.ts";
import { argumentNamesOf } from "../file/prompt-resource-checks.ts";
import { sharedNameOf } from "../file/shared-schemas.ts";
import { calledBy, isListed } from "../model/calls.ts";
import { BODY_KEYS } from "../model/definition.ts";
import { type PromptOrResourceDef, resourceAt } from "../model/prompts-and-resources.ts";
import { ALL, isInProfile, profilesOf } from "../model/selection.ts";
import { parseTemplate, slotsIn } from "../model/slots.ts";
import { runnerOf, slotsOfTool } from "../runners/table.ts";
import { defaultOf } from "../schema/defaults.ts";
import {
  type JsonSchema,
  partsOf,
  propertiesOf,
  propertyNamesOf,
  requiredOf,
  subschemas,
} from "../schema/structure.ts";
import { type Hit, hitIf, partsAt, type Rule, type WholeFile } from "./rule.ts";

/** A plain word that is also a tool's name is most likely just the word. */
const COMPOUND_NAME = /[A-Za-z0-9]+(?:[_.-]+[A-Za-z0-9]+)+/g;

/** The tools that an entry's `key` names, and that are not served with it. `ownWords` are its arguments and enum values. */
function absentMentions(
  entry: Pick<PromptOrResourceDef, "description" | "text" | "presets" | "profiles"> & { listed?: boolean },
  key: "description" | "text",
  file: WholeFile,
  ownWords: () => unknown[],
): Hit[] {
  const words = [...new Set(entry[key]?.match(COMPOUND_NAME))].filter(
    (word) => /[_-]/.test(word) && file.toolsByName.has(word),
  );
  if (words.length === 0) return [];
  const own = new Set(ownWords());
  return words.flatMap((word) => {
    const other = file.toolsByName.get(word);
    if (other && !isListed(other))
      return hitIf(isListed(entry) && !own.has(word), [key], `its ${key} names ${word}, which is not listed`);
    const lacking = profilesOf(entry).filter((profile) => other && !isInProfile(other, profile));
    return hitIf(
      lacking.length > 0 && !own.has(word),
      [key],
      `its ${key} names ${word}, which is not in ${listSome(lacking)}`,
    );
  });
}

/** The defaults that are filled into one argument: its own, and those of its properties at any depth. */
function defaultsWithin(root: JsonSchema, name: string): Hit[] {
  const hits: Hit[] = [];
  const seen = new Set<JsonSchema>();
  const visit = (holder: unknown, names: string[], only?: string): void => {
    const parts = partsOf(root, holder).filter((part) => !seen.has(part));
    const required = partsOf(root, holder, ["allOf"]).flatMap(requiredOf);
    for (const part of parts) seen.add(part);
    for (const [key, property] of parts.flatMap((part) => Object.entries(propertiesOf(part)))) {
      if (only !== undefined && key !== only) continue;
      const value = required.includes(key) ? undefined : defaultOf(root, property);
      const path = ["input_schema", ...[...names, key].flatMap((each) => ["properties", each]), "default"];
      const message = `a call without ${formatPath([...names, key])} sends its default, ${quote(value, 40)}, in the PATCH body`;
      if (value === undefined) visit(property, [...names, key]);
      else hits.push({ path, message });
    }
  };
  visit(root, [], name);
  return hits;
}

/** Parts of the file that disagree, or that nothing uses. */
export const DECLARATION_RULES: Rule[] = [
  {
    id: "policy-conflict",
    level: "error",
    firesOn: 'annotations and policy that disagree, such as read-only with `execution_class = "mutate"`',
    why: "Hosts trust the annotations to skip approval, while the runtime follows the policy.",
    fix: "Change whichever of the two is untrue.",
    tool({ tool: { annotations: { read_only, destructive } = {}, execution_class, risk } }) {
      const claimsNoWrites = execution_class === "read" || (destructive && execution_class === "analyze");
      return [
        ...hitIf(read_only && destructive, ["annotations"], "it is annotated both read-only and destructive"),
        ...hitIf(
          read_only && execution_class === "mutate",
          ["execution_class"],
          "it is annotated read-only, but its class is mutate",
        ),
        ...hitIf(
          !read_only && (read_only === false || destructive) && claimsNoWrites,
          ["execution_class"],
          `it is annotated as writing, but its class is ${execution_class}`,
        ),
        ...hitIf(destructive && risk === "low", ["risk"], "it is annotated destructive, but its risk is low"),
      ];
    },
  },
  {
    id: "unused-argument",
    firesOn: "a property of a `command` or `http` tool, or an argument of a prompt with a `text`, that no slot uses",
    why: "The model sets it, and nothing changes.",
    fix: "Give it a slot, or remove it.",
    tool({ tool }) {
      if (!runnerOf(tool)?.slots) return [];
      const used = new Set(slotsOfTool(tool).map((slot) => slot.name));
      return propertyNamesOf(tool.input_schema).flatMap((name) =>
        hitIf(!used.has(name), ["input_schema", "properties", name], `no slot uses the argument ${quote(name)}`),
      );
    },
    ofPromptsAndResources: { why: "A person fills it in, and nothing changes." },
    promptOrResource({ kind, entry }) {
      if (kind !== "prompt" || entry.text === undefined) return [];
      const used = new Set(slotsIn(parseTemplate(entry.text)).map((slot) => slot.name));
      return argumentNamesOf(entry).flatMap((name) =>
        hitIf(!used.has(name), ["arguments", name], `no slot uses the argument ${quote(name)}`),
      );
    },
  },
  {
    id: "patch-default",
    firesOn: "a `default`, null included, on an optional argument that goes into the body of a PATCH request",
    why: "The default is sent, and overwrites a value that the caller meant to leave alone.",
    fix: "Remove the default. An absent argument is then left out of the body.",
    tool({ tool }) {
      if (tool.http?.method?.toUpperCase() !== "PATCH") return [];
      const inBody = slotsOfTool(tool).filter(
        ({ path, isSwitch }) => BODY_KEYS.some((key) => key === path[1]) && !isSwitch,
      );
      return inBody.flatMap(({ name }) => defaultsWithin(tool.input_schema, name));
    },
  },
  {
    id: "dangling-reference",
    firesOn:
      "`deprecated.use` that names nothing, or a description or a prompt's `text` that names a tool which one of its profiles lacks",
    why: "The model is sent to a tool that it cannot call.",
    fix: "Correct the name, add that tool to the profile, or reword the description.",
    tool({ tool, file }) {
      const use = tool.deprecated?.use;
      const isUnknown = use !== undefined && !file.toolsByName.has(use);
      const ownWords = (): unknown[] =>
        partsAt(tool, "input_schema").flatMap(({ schema, path }) => [path.at(-1), ...[schema.enum ?? []].flat()]);
      return [
        ...(isUnknown
          ? [{ path: ["deprecated", "use"], message: `deprecated.use names ${quote(use)}, which is no tool` }]
          : []),
        ...absentMentions(tool, "description", file, ownWords),
      ];
    },
    ofPromptsAndResources: { why: "Its reader is sent to something that the server does not offer." },
    promptOrResource({ kind, entry, file }) {
      const use = entry.deprecated?.use;
      const { prompts, resources } = file.registry;
      const isUnknown =
        use !== undefined &&
        !file.toolsByName.has(use) &&
        !prompts.some(({ name }) => name === use) &&
        !resources.some(({ name, uri }) => name === use || uri === use) &&
        !resourceAt(resources, use);
      const keys = kind === "prompt" ? (["description", "text"] as const) : (["description"] as const);
      return [
        ...hitIf(
          isUnknown,
          ["deprecated", "use"],
          `deprecated.use names ${quote(use)}, which is no entry of this file`,
        ),
        ...keys.flatMap((key) => absentMentions(entry, key, file, () => argumentNamesOf(entry))),
      ];
    },
  },
  {
    id: "unused-declaration",
    firesOn: "a schema, profile, source, annotation set or unlisted tool that no tool uses",
    why: "It is unused, or a tool that should use it does not.",
    fix: "Use it, or remove it.",
    file({ registry: { tools, prompts, resources, groups, schemas, fields, sources, annotationSets } }) {
      const unused = (table: string, noun: string, declared: object, uses: (string | undefined)[]): Hit[] => {
        const used = new Set(uses);
        return Object.keys(declared).flatMap((name) =>
          hitIf(!used.has(name), [table, name], `No tool uses the ${noun} ${quote(name)}`),
        );
      };
      const called = new Set(calledBy(tools.filter(isListed), tools));
      return [
        ...tools.flatMap((tool, index) =>
          isListed(tool) || called.has(tool) || tool.allow?.includes("unused-declaration")
            ? []
            : { path: ["tool", index, "listed"], message: `${tool.name} is not listed, and no listed tool calls it` },
        ),
        ...unused("schemas", "schema", schemas, [
          ...tools.flatMap((tool) => [tool.input_schema_name, tool.output_schema_name]),
          ...[...tools.flatMap((tool) => [tool.input_schema, tool.output_schema ?? {}]), ...Object.values(fields)]
            .flatMap(subschemas)
            .map(({ schema }) => sharedNameOf(schema)),
        ]),
        ...unused(
          "sources",
          "source",
          sources,
          [...tools, ...prompts, ...resources].map((entry) => entry.source),
        ),
        ...unused(
          "annotations",
          "annotation set",
          annotationSets,
          tools.map((tool) => tool.annotation_set),
        ),
        ...groups.flatMap(({ name, kind, ...members }) =>
          hitIf(
            members.tools.length + members.prompts.length + members.resources.length === 0 && name !== ALL,
            [`${kind}s`, name],
            `No tool is in the ${kind} ${quote(name)}`,
          ),
        ),
      ];
    },
  },
];
