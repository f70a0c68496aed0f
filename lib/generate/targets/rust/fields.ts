import { getOwn, isObject, type JsonObject } from "../../../base/json.ts";
import { metadataOf, type Registry } from "../../../file/registry.ts";
import { fieldSchemas, schemaOfValues } from "../../../file/views.ts";
import { type ToolDef, toWire } from "../../../model/definition.ts";
import { type Field as KeyField, type Keys, fieldsOf as keyFieldsOf } from "../../../model/keys/key.ts";
import { RESERVED_KEYS } from "../../../model/keys/reserved.ts";
import { TOOL_KEYS } from "../../../model/keys/tool.ts";
import { type JsonSchema, listOf, typesOf } from "../../../schema/structure.ts";
import { Identifiers, snakeCase } from "../../identifiers.ts";
import { jsonLiteral, KEEP_LAYOUT, KEYWORDS, STEP, sliceLiteral, stringLiteral } from "./syntax.ts";

/** How one kind of value is spelled in Rust. */
interface Kind {
  type: string;
  /** What a field of this kind holds when the file does not set it. */
  empty: string;
  write(value: unknown): string;
}

export interface Field<Definition = ToolDef> {
  name: string;
  kind: Kind;
  doc?: string;
  /** `undefined` leaves the field empty. */
  read(definition: Definition): unknown;
}

export const TEXT: Kind = { type: "&'static str", empty: '""', write: (value) => stringLiteral(String(value)) };
export const JSON_TEXT: Kind = { ...TEXT, empty: '"{}"', write: jsonLiteral };
export const LIST: Kind = {
  type: "&'static [&'static str]",
  empty: "&[]",
  write: (value) => sliceLiteral(value as string[]),
};
export const BOOL: Kind = { type: "bool", empty: "false", write: String };
const COUNT: Kind = { type: "u32", empty: "0", write: String };
const INTEGER: Kind = { type: "i64", empty: "0", write: String };
const FLOAT: Kind = { type: "f64", empty: "0.0", write: (value) => `${value}_f64` };

export function optional(kind: Kind): Kind {
  return { type: `Option<${kind.type}>`, empty: "None", write: (value) => `Some(${kind.write(value)})` };
}

function struct(type: string, members: Record<string, Kind>): Kind & { declaration: string } {
  const fields = Object.entries(members).map(([key, kind]) => ({
    key,
    name: key === "use" ? "use_instead" : key,
    kind: optional(kind),
  }));
  const write = (value: unknown): string => {
    const values = fields.map(({ key, name, kind }) => {
      const member = (value as JsonObject)[key];
      return `${name}: ${member === undefined ? kind.empty : kind.write(member)}`;
    });
    return `${type} { ${values.join(", ")} }`;
  };
  const lines = fields.map(({ name, kind }) => `    pub ${name}: ${kind.type},\n`);
  return {
    type,
    empty: "",
    write,
    declaration: `#[derive(Debug, Clone, Copy, PartialEq, Eq)]\npub struct ${type} {\n${lines.join("")}}`,
  };
}

export const ANNOTATIONS = struct("Annotations", {
  title: TEXT,
  read_only: BOOL,
  destructive: BOOL,
  idempotent: BOOL,
  open_world: BOOL,
});
export const DEPRECATION = struct("Deprecation", { message: TEXT, since: TEXT, use: TEXT, remove_in: TEXT });

const KINDS: Record<KeyField["kind"], Kind> = {
  text: TEXT,
  flag: BOOL,
  count: COUNT,
  list: LIST,
  json: JSON_TEXT,
  annotations: ANNOTATIONS,
  deprecation: DEPRECATION,
};

/** The fields that the key table gives a definition. An empty list or a false flag says "not set" without an `Option`. */
export function fieldsOfKeys<Definition>(keys: Keys): Field<Definition>[] {
  return keyFieldsOf(keys).map(([name, { kind, isAlways, isThreeWay, comment }]) => ({
    name,
    kind: isAlways || kind === "list" || (kind === "flag" && !isThreeWay) ? KINDS[kind] : optional(KINDS[kind]),
    doc: comment ?? (kind === "json" ? "As JSON text." : undefined),
    read: (definition) => definition[name as keyof Definition],
  }));
}

const WIRE_FIELDS: Field[] = [
  {
    name: "listed_description",
    kind: optional(TEXT),
    doc: "The description with its deprecation notice, for a deprecated tool.",
    read: (tool) => tool.deprecated && toWire(tool).description,
  },
  {
    name: "other_wire_fields",
    kind: JSON_TEXT,
    doc: "What `tools/list` sends beside the name, description and schemas, as a JSON object.",
    read(tool) {
      const { name, inputSchema, ...others } = toWire(tool);
      if (tool.description !== undefined || tool.deprecated) delete others.description;
      if (tool.output_schema) delete others.outputSchema;
      return others;
    },
  },
];

const DERIVED_FIELDS = [
  "title_declared",
  "input_schema_name",
  "output_schema_name",
  "annotation_set",
  "examples",
  "estimated_tokens",
];

/** The plainest Rust type that holds every value of a schema; JSON text when there is none. */
export function kindOfSchema(schema: JsonSchema): Kind {
  const plain = "enum" in schema ? schemaOfValues(listOf(schema.enum)) : schema;
  const [type, other] = typesOf(plain) ?? [];
  const isTextList =
    type === "array" && isObject(plain.items) && !plain.prefixItems && kindOfSchema(plain.items) === TEXT;
  const kinds: Record<string, Kind> = { string: TEXT, integer: INTEGER, number: FLOAT, boolean: BOOL };
  return (other === undefined && (isTextList ? LIST : getOwn(kinds, type ?? ""))) || JSON_TEXT;
}

/** The fields of the `ToolDef` struct: the format's keys, then the file's own. */
export function fieldsOf(registry: Registry): Field[] {
  const own = fieldsOfKeys<ToolDef>(TOOL_KEYS);
  const custom = fieldSchemas(registry);
  const fixed = own.map(({ name }) => name).filter((name) => [...RESERVED_KEYS.tool, ...DERIVED_FIELDS].includes(name));
  const reserved = [...fixed, ...WIRE_FIELDS.map(({ name }) => name)];
  const names = new Identifiers([...KEYWORDS, ...reserved]);
  const nameOf = names.claimAll(
    custom.map(([key]) => key),
    snakeCase,
  );
  const customFields = custom.map(([key, schema]): Field => {
    const read = (tool: ToolDef): unknown => getOwn(metadataOf(tool), key);
    const declared = kindOfSchema(schema);
    const overflows = declared === INTEGER && registry.tools.some((tool) => !Number.isSafeInteger(read(tool) ?? 0));
    const kind = overflows ? FLOAT : declared;
    return {
      name: nameOf(key),
      kind: optional(kind),
      doc: kind === JSON_TEXT ? "A custom key, as JSON text." : "A custom key.",
      read,
    };
  });
  // Any other field gives way to a custom key of its name, so that a new key renames nothing.
  const named = own.map((field) =>
    reserved.includes(field.name) ? field : { ...field, name: names.claim(field.name) },
  );
  return [...named, ...WIRE_FIELDS, ...customFields];
}

/** A struct's declaration, and the constant `unset` whose fields are all empty. */
export function structOf(type: string, unset: string, fields: readonly Field<never>[], doc: string): [string, string] {
  const members = fields.map(
    ({ name, kind, doc }) => `${doc ? `${STEP}/// ${doc}\n` : ""}${STEP}pub ${name}: ${kind.type},\n`,
  );
  const empties = fields.map(({ name, kind }) => `${STEP}${name}: ${kind.empty},\n`);
  return [
    `/// ${doc}\n#[derive(Debug, Clone, Copy, PartialEq)]\n${KEEP_LAYOUT}pub struct ${type} {\n${members.join("")}}`,
    `${KEEP_LAYOUT}const ${unset}: ${type} = ${type} {\n${empties.join("")}};`,
  ];
}

/** A definition as a value of such a struct. `written` has the code of fields that are not spelled out. */
export function structValue<Definition>(
  type: string,
  unset: string,
  fields: readonly Field<Definition>[],
  definition: Definition,
  written: Record<string, string | undefined> = {},
): string {
  const members = fields.flatMap(({ name, kind, read }) => {
    const value = read(definition);
    if (value === undefined) return [];
    const code = getOwn(written, name) ?? kind.write(value);
    return code === kind.empty ? [] : `${STEP}${name}: ${code},\n`;
  });
  return `${type} {\n${members.join("")}${STEP}..${unset}\n}`;
}
