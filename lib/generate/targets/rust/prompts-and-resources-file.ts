import type { Registry } from "../../../file/registry.ts";
import { isRequired, type SettingDef, spellingOf } from "../../../model/config.ts";
import type { Keys } from "../../../model/keys/key.ts";
import { PROMPT_KEYS, RESOURCE_KEYS } from "../../../model/keys/prompts-and-resources.ts";
import { type PromptOrResourceDef, promptToWire, resourceToWire } from "../../../model/prompts-and-resources.ts";
import { BOOL, type Field, fieldsOfKeys, JSON_TEXT, LIST, optional, structOf, structValue, TEXT } from "./fields.ts";
import { fn, gateAttribute, slice } from "./syntax.ts";

type Setting = SettingDef & { name: string };

const SETTING_FIELDS: Field<Setting>[] = [
  { name: "name", kind: TEXT, doc: "Also the name of its environment variable.", read: ({ name }) => name },
  { name: "description", kind: optional(TEXT), read: ({ description }) => description },
  { name: "kind", kind: TEXT, doc: "string, path, integer or boolean.", read: ({ type }) => type ?? "string" },
  {
    name: "default",
    kind: optional(TEXT),
    doc: "As the variable would spell it.",
    read: (setting) => spellingOf(setting.default),
  },
  {
    name: "values",
    kind: LIST,
    doc: "Its enum. Empty when any value will do.",
    read: (each) => each.enum?.map(String),
  },
  { name: "list", kind: BOOL, doc: "It takes several values of its kind.", read: ({ list }) => list },
  { name: "argument", kind: BOOL, doc: "The command line may give it.", read: ({ argument }) => argument },
  { name: "required", kind: BOOL, read: isRequired },
  { name: "secret", kind: BOOL, read: ({ secret }) => secret },
];

function entryFields<Def extends PromptOrResourceDef>(keys: Keys, toWire: (item: Def) => object): Field<Def>[] {
  return [
    ...fieldsOfKeys<Def>(keys),
    { name: "metadata", kind: JSON_TEXT, doc: "Its custom keys, as a JSON object.", read: ({ metadata }) => metadata },
    { name: "listed", kind: JSON_TEXT, doc: "Its entry in MCP's list, as a JSON object.", read: toWire },
  ];
}

/** A struct, and the function that gives all its values. */
function listBlocks<Def extends { name: string; feature_gate?: string }>(
  noun: "Prompt" | "Resource" | "Setting",
  table: string,
  fields: readonly Field<Def>[],
  definitions: readonly Def[],
): string[] {
  const [type, unset] = [`${noun}Def`, `UNSET_${noun.toUpperCase()}`];
  const items = definitions.map((each) => gateAttribute(each.feature_gate) + structValue(type, unset, fields, each));
  const which = noun === "Setting" ? "setting" : `${noun.toLowerCase()} whose feature is on`;
  const all = fn(`fn all_${noun.toLowerCase()}s() -> &'static [${type}]`, [
    `const ALL: &[${type}] = ${slice(items)};`,
    "ALL",
  ]);
  return [
    ...structOf(type, unset, fields, `One ${table} table, with its defaults applied.`),
    `/// Every ${which}, in the file's order.\n${all}`,
  ];
}

/** The blocks of `offerings_generated.rs`: prompts, resources and settings, as definitions only. */
export function otherDefinitionBlocks({ prompts, resources, settings }: Registry): string[] {
  const named = Object.entries(settings).map(([name, setting]) => ({ name, ...setting }));
  return [
    "use super::Deprecation;",
    ...listBlocks("Prompt", "`[[prompt]]`", entryFields(PROMPT_KEYS, promptToWire), prompts),
    ...listBlocks("Resource", "`[[resource]]`", entryFields(RESOURCE_KEYS, resourceToWire), resources),
    ...listBlocks("Setting", "`[config]`", SETTING_FIELDS, named),
  ];
}
