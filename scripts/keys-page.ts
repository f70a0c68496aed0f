import { isObject } from "../lib/base/json.ts";
import { table } from "../lib/docs/markdown.ts";
import { ENTRY_KEYS } from "../lib/model/file-schema.ts";
import type { Key } from "../lib/model/keys/key.ts";
import { TOP_KEYS } from "../lib/model/keys/top.ts";
import { type JsonSchema, listOf, propertiesOf } from "../lib/schema/structure.ts";
import { writeOrCheck } from "./write-or-check.ts";

const GROUPS: Record<NonNullable<Key["group"]>, string> = {
  listed: "What is listed",
  selection: "Where it is served",
  running: "How it runs",
  policy: "Policy",
  metadata: "Metadata",
};

/** Descriptions are plain text, for editors. What Markdown would read as markup is code. */
function prose(text: unknown): string {
  return String(text ?? "").replace(
    /_meta(\[".*?"\])?|\[+\w+\]+|\$?\{\w+\}|--[a-z-]+|\b\w+(?:_|::|[./](?=[a-z]))[\w:./-]*\w/g,
    "`$&`",
  );
}

function rowsOf(name: string, shape: JsonSchema, doc = ""): string[][] {
  const inner = isObject(shape.items)
    ? shape.items
    : isObject(shape.additionalProperties)
      ? shape.additionalProperties
      : shape;
  const choices = listOf(inner.enum).filter(
    (value) => !/^[a-z]+$/.test(String(value)) || !listOf(inner.enum).includes(String(value).toUpperCase()),
  );
  const values =
    choices.length > 0 && `${inner === shape ? "One" : "Any"} of ${choices.map((value) => `\`${value}\``).join(", ")}.`;
  const prefix = inner === shape.additionalProperties ? `${name}.NAME` : name;
  return [
    [`\`${name}\``, [prose(shape.description), values, doc].filter(Boolean).join(" ")],
    ...(inner.additionalProperties === false ? keyRows(inner, `${prefix}.`) : []),
  ];
}

function keyRows(shape: JsonSchema, prefix = ""): string[][] {
  return Object.entries(propertiesOf(shape)).flatMap(([key, member]) => rowsOf(prefix + key, member as JsonSchema));
}

function keyTable(rows: string[][]): string {
  return table(["Key", "Meaning"], rows);
}

function entryRows(keys: [string, Key][]): string[][] {
  return keys.flatMap(([name, { shape, doc }]) => (shape ? rowsOf(name, shape, doc) : []));
}

const isTable = (shape: JsonSchema): boolean => shape.type === "object";
const tables = Object.entries(TOP_KEYS)
  .filter(([, shape]) => isTable(shape))
  .map(([name, shape]) => {
    const entry = isObject(shape.additionalProperties) ? shape.additionalProperties : undefined;
    const rows = keyRows(entry ?? shape);
    const intro = prose(shape.description);
    return [`### [${name}${entry ? ".NAME" : ""}]`, intro, rows.length > 0 && keyTable(rows)]
      .filter(Boolean)
      .join("\n\n");
  });

const toolKeys = Object.entries(ENTRY_KEYS.tool);
const toolSections = Object.entries(GROUPS).map(
  ([group, title]) => `### ${title}\n\n${keyTable(entryRows(toolKeys.filter(([, key]) => key.group === group)))}`,
);

const otherSections = (["prompt", "resource"] as const).map((kind) => {
  const keys = Object.entries(ENTRY_KEYS[kind]).filter(([, key]) => key.shape);
  const isAsForTools = ([name]: [string, Key]): boolean =>
    Object.hasOwn(ENTRY_KEYS.tool, name) && !["name", "example"].includes(name);
  const shared = keys.filter(isAsForTools).map(([name]) => `\`${name}\``);
  const own = keyTable(entryRows(keys.filter((key) => !isAsForTools(key))));
  return `## [[${kind}]]\n\nIt takes a tool's ${shared.join(", ")}. Its own keys:\n\n${own}`;
});

writeOrCheck(
  "docs/reference/keys.md",
  `<!-- Written by scripts/keys-page.ts from the key table in lib/model/keys. Do not edit; run \`make gen\`. -->

# Keys

Every key of [tools.toml](tools-toml.md). All tables are optional.

## Top level

${keyTable(Object.entries(TOP_KEYS).flatMap(([name, shape]) => (isTable(shape) ? [] : rowsOf(name, shape))))}

${tables.join("\n\n")}

## [[tool]]

Write these directly below \`[[tool]]\`. A [category](tools-toml.md#categories) can give defaults for those under "Where it is
served", "Policy" and "Metadata".

${toolSections.join("\n\n")}

${otherSections.join("\n\n")}
`,
);
