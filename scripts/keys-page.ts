import { isObject } from "../lib/base/json.ts";
import { table } from "../lib/docs/markdown.ts";
import { ENTRY_KEYS } from "../lib/model/file-schema.ts";
import { CREDENTIALS } from "../lib/model/keys/http.ts";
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
  if (shape === CREDENTIALS) return [[`\`${name}\``, "See [credentials](#credentials)."]];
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
    const rows = name === "presets" ? [] : keyRows(entry ?? shape);
    const intro = prose(shape.description);
    return [`### [${name}${entry ? ".NAME" : ""}]`, intro, rows.length > 0 && keyTable(rows)]
      .filter(Boolean)
      .join("\n\n");
  });

const toolKeys = Object.entries(ENTRY_KEYS.tool);
const toolSections = Object.entries(GROUPS).map(
  ([group, title]) => `### ${title}\n\n${keyTable(entryRows(toolKeys.filter(([, key]) => key.group === group)))}`,
);

const withoutInnerKeys = (names: string[]): string[] =>
  names.filter((name) => !names.some((outer) => name.startsWith(`${outer.slice(0, -1)}.`)));

/** Each kind's section leaves out the rows that an earlier one has. */
const described = new Set(entryRows(toolKeys).map(String));
const otherSections = (["prompt", "resource"] as const).map((kind) => {
  const keys = Object.entries(ENTRY_KEYS[kind]).filter(([, key]) => key.shape);
  const isAsForTools = ([name]: [string, Key]): boolean =>
    Object.hasOwn(ENTRY_KEYS.tool, name) && !["name", "example"].includes(name);
  const rows = entryRows(keys.filter((key) => !isAsForTools(key)));
  const shared = [
    ...keys.filter(isAsForTools).map(([name]) => `\`${name}\``),
    ...withoutInnerKeys(rows.filter((row) => described.has(String(row))).map(([name = ""]) => name)),
  ];
  const own = rows.filter((row) => !described.has(String(row)));
  for (const row of own) described.add(String(row));
  return `## [[${kind}]]\n\n${keyTable(own)}\n\nIt also takes these keys, as described above: ${shared.join(", ")}.`;
});

writeOrCheck(
  "docs/reference/keys.md",
  `<!-- Written by scripts/keys-page.ts from the key table in lib/model/keys. Do not edit; run \`make gen\`. -->

# Keys

Every key of [tools.toml](tools-toml.md). All tables are optional. \`\${VAR}\` reads an environment variable, and a \`{slot}\` is filled with the argument of that name.

## Top level

${keyTable(Object.entries(TOP_KEYS).flatMap(([name, shape]) => (isTable(shape) ? [] : rowsOf(name, shape))))}

${tables.join("\n\n")}

## [[tool]]

Write these directly below \`[[tool]]\`. A [category](tools-toml.md#categories) can give defaults for those under "Where it is
served", "Policy" and "Metadata".

${toolSections.join("\n\n")}

${otherSections.join("\n\n")}

## Credentials

The \`auth\` table of a source, an API or a request. ${prose(CREDENTIALS.description)}

${keyTable(keyRows(CREDENTIALS))}
`,
);
