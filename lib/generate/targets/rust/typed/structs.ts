import type { Field } from "../../../../schema/types/model.ts";
import type { Definition, NamedType, NominalType } from "../../../../schema/types/nominal.ts";
import { hasRecursiveDefault, holds } from "../../../../schema/types/reach.ts";
import { docComment, jsonLiteral, quoted } from "../syntax.ts";
import { block, laidOut } from "./layout.ts";
import { memberNames } from "./names.ts";
import type { RustTypes } from "./rust-types.ts";

type RecordDefinition = Extract<Definition, { kind: "record" }>;

export function derive(...more: string[]): string {
  return `#[derive(${["Clone", "Debug", ...more, "PartialEq", "Serialize", "Deserialize"].join(", ")})]\n`;
}

/** The field with a default only if that is to be filled in. A recursive one is absent inside itself. */
function withFilledDefault(field: Field<NominalType>, owner: NamedType, fillsDefaults: boolean): Field<NominalType> {
  const filled = field.isOptional && !fillsDefaults ? { ...field, default: undefined } : field;
  return hasRecursiveDefault(filled, owner) ? { ...filled, isOptional: true } : filled;
}

/** Whether `Default` can be derived, and would not contradict the schema's own defaults. */
function hasEmptyValue(type: NominalType, inside: readonly NamedType[]): boolean {
  if (type.kind === "tuple") return false;
  if (type.kind === "constant") return typeof type.value === "string";
  if (type.kind !== "named") return true;
  const { definition } = type.target;
  if (inside.includes(type.target) || inside.length > 3) return false;
  const deeper = (each: NominalType): boolean => hasEmptyValue(each, [...inside, type.target]);
  if (definition.kind === "alias") return !holds(definition.type, type.target) && deeper(definition.type);
  if (definition.kind !== "record") return false;
  return definition.fields.every((field) => field.isOptional || (field.default === undefined && deeper(field.type)));
}

function defaultValue({ type, default: value }: Field<NominalType>): string {
  if (type.kind === "nullable" && value === null) return "None";
  if (type.kind === "string" && typeof value === "string") return `String::from(${quoted(value)})`;
  const isFlag = type.kind === "boolean" && typeof value === "boolean";
  const isCount = type.kind === "integer" && Number.isSafeInteger(value) && Number(value) >= 0;
  return isFlag || isCount ? String(value) : `codec::default_from(${jsonLiteral(value)})`;
}

/** A struct, and the functions that give its defaults. `tag` is a key that the enum around it reads and writes. */
export function structItems(
  owner: NamedType,
  record: RecordDefinition,
  types: RustTypes,
  { tag, fillsDefaults }: { tag?: string; fillsDefaults: boolean },
): string[] {
  const name = types.nameOf(owner);
  const fields = record.fields
    .filter(({ key }) => key !== tag)
    .map((field) => withFilledDefault(field, owner, fillsDefaults));
  const names = memberNames(fields.map(({ key }) => key));
  const defaults: string[] = [];

  const lines = fields.map((field) => {
    const member = names.of(field.key);
    const plain = member.replace("r#", "");
    const type = types.of(field.type, [...owner.name, field.key], owner);
    const attributes = plain === field.key ? [] : [`rename = ${quoted(field.key)}`];
    const declared = field.isOptional ? `Option<${type}>` : type;
    if (field.default !== undefined) {
      const whole = field.isOptional ? `Some(${defaultValue(field)})` : defaultValue(field);
      const value = hasRecursiveDefault(field, owner) ? `codec::default_once(${jsonLiteral(field.default)})` : whole;
      attributes.push(`default = "${name}::default_${plain}"`);
      defaults.push(block(`fn default_${plain}() -> ${declared}`, [value]));
    }
    if (field.isOptional) {
      attributes.push(`${field.default === undefined ? "default, " : ""}deserialize_with = "codec::present"`);
      attributes.push('skip_serializing_if = "Option::is_none"');
    } else if (field.type.kind === "nullable") {
      // Without this, serde would take an absent key for null.
      attributes.push('deserialize_with = "Option::deserialize"');
    }
    return [
      docComment(field.description, field.isDeprecated ? "Deprecated." : undefined),
      ...attributes.map((attribute) => `#[serde(${attribute})]\n`),
      `pub ${member}: ${declared},`,
    ].join("");
  });

  const isClosed = record.others.type.kind === "never";
  if (!isClosed) {
    const others = types.of({ kind: "map", value: record.others.type }, owner.name);
    lines.push("/// The keys that have no field.", "#[serde(flatten)]", `pub ${names.claim("extra")}: ${others},`);
  }
  const head = [
    hasEmptyValue({ kind: "named", target: owner }, []) ? derive("Default") : derive(),
    isClosed ? "#[serde(deny_unknown_fields)]\n" : "",
    `pub struct ${name}`,
  ];
  const functions = defaults.length > 0 ? [block(`impl ${name}`, [defaults.join("\n\n")])] : [];
  return [block(head.join(""), lines), ...functions].map(laidOut);
}
