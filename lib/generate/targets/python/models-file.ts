import { fits as isOfType } from "../../../schema/types/fits.ts";
import type { Field } from "../../../schema/types/model.ts";
import type { Definition, NamedType, NominalType } from "../../../schema/types/nominal.ts";
import { hasRecursiveDefault, holds, membersOf, namesIn } from "../../../schema/types/reach.ts";
import { Identifiers, pascalCase } from "../../identifiers.ts";
import { Annotations } from "./annotations.ts";
import {
  block,
  type Code,
  call,
  docstring,
  fits,
  flat,
  importLine,
  itemLines,
  labelled,
  literal,
  memberName,
  statement,
  string,
  subscript,
  union,
} from "./syntax.ts";

const TYPING = ["Annotated", "Literal"];
const PYDANTIC = ["MISSING", "Field", "JsonValue", "Strict"];
const OURS = ["EXACT", "Integer", "JsonModel", "Omittable", "default_once", "read_once"];
const TAKEN_TYPE_NAMES = [...TYPING, ...PYDANTIC, ...OURS, "TypeAliasType", "None", "True", "False"];

/** Builtins that a later annotation in the class would no longer find, and then what every model has. */
const TAKEN_FIELD_NAMES = new Set(
  `bool dict float int list str tuple self
  construct copy from_orm json mro parse_file parse_obj parse_raw register schema schema_json update_forward_refs validate
  model_computed_fields model_config model_construct model_copy model_dump model_dump_json model_extra model_fields
  model_fields_set model_json_schema model_parametrized_name model_post_init model_rebuild model_validate
  model_validate_json model_validate_strings`.split(/\s+/),
);

/** A name for each type. Earlier ones win. */
export function typeNames(types: readonly NamedType[]): (type: NamedType) => string {
  const scope = new Identifiers(TAKEN_TYPE_NAMES);
  const names = new Map(types.map((type) => [type, scope.claim(pascalCase(type.name.join(" ")))]));
  return (type) => names.get(type) ?? "JsonValue";
}

/** `models.py`, with all that `roots` need. What `args` need has its defaults filled in. */
export function modelsFile(
  roots: readonly NominalType[],
  args: readonly NominalType[],
  nameOf: (type: NamedType) => string,
): string {
  const annotations = new Annotations(nameOf);
  const inArguments = inDependencyOrder(args);
  const defined = new Set<NamedType>();
  let body = "";
  let wasClass = false;
  for (const type of inDependencyOrder(roots)) {
    const { definition } = type;
    const isClass = definition.kind === "record";
    const isAhead = namesInMembers(type).some((each) => !defined.has(each));
    body += isClass || wasClass ? "\n\n\n" : "\n\n";
    body += isClass
      ? modelClass(nameOf(type), type, definition, inArguments.has(type), annotations)
      : [alias(nameOf(type), type, definition, isAhead, annotations), notesOf(type, 0)].filter(Boolean).join("\n");
    defined.add(type);
    wasClass = isClass;
  }
  const { used } = annotations;
  const head = [
    ['"""The arguments and outputs of the tools."""'],
    ["from __future__ import annotations"],
    importLine("typing", TYPING, used),
    [...importLine("pydantic", PYDANTIC, used), ...importLine("typing_extensions", ["TypeAliasType"], used)],
    importLine(".codec", OURS, used),
  ];
  return head.flatMap((group) => group.join("\n") || []).join("\n\n") + body;
}

/** A model does not type the keys that have no field. */
function namesInMembers(type: NamedType): NamedType[] {
  return membersOf(type).flatMap((member) => namesIn(member));
}

/** The named types that `roots` need. Each comes after those that it mentions, unless they form a cycle. */
function inDependencyOrder(roots: readonly NominalType[]): Set<NamedType> {
  const [entered, ordered] = [new Set<NamedType>(), new Set<NamedType>()];
  const visit = (type: NamedType): void => {
    if (entered.has(type)) return;
    entered.add(type);
    namesInMembers(type).forEach(visit);
    ordered.add(type);
  };
  for (const root of roots) namesIn(root).forEach(visit);
  return ordered;
}

function notesOf({ description, isDeprecated }: Pick<Field, "description" | "isDeprecated">, depth: number): string {
  return docstring(`${isDeprecated ? "Deprecated. " : ""}${description ?? ""}`, depth);
}

/** One that mentions a type ahead of its definition is written as a string, which Python reads later. */
function alias(
  name: string,
  type: NamedType,
  definition: Exclude<Definition, { kind: "record" }>,
  isAhead: boolean,
  annotations: Annotations,
): string {
  if (definition.kind === "enum") return statement(`${name} = `, annotations.oneOf(definition.values), "", 0);
  const members = definition.kind === "alias" ? [definition] : definition.variants;
  const plain = union(...members.map((member) => annotations.of(member.type, isAhead)));
  const isForked = members.filter((member) => holds(member.type, type)).length > 1;
  const code = isForked ? subscript(annotations.use("Annotated"), plain, `${annotations.use("read_once")}()`) : plain;
  if (!isAhead) return statement(`${name} = `, code, "", 0);
  const quoted = string(flat(code).replaceAll('"', "'"));
  return statement(`${name} = `, call(annotations.use("TypeAliasType"), string(name), quoted), "", 0);
}

function modelClass(
  name: string,
  type: NamedType,
  { fields, others }: Extract<Definition, { kind: "record" }>,
  isInArguments: boolean,
  annotations: Annotations,
): string {
  const nameOf = new Identifiers().claimAll(
    fields.map(({ key }) => key),
    (key) => memberName(key, TAKEN_FIELD_NAMES),
  );
  const members = fields.map((field) => {
    const hasDefault = field.default !== undefined && (isInArguments || !field.isOptional);
    const withItsDefault = hasRecursiveDefault(field, type) ? withRecursiveDefault : withDefault;
    const typed = (hasDefault ? withItsDefault : withoutDefault)(field, annotations);
    return [fieldLines(nameOf(field.key), field.key, typed, annotations), notesOf(field, 1)].filter(Boolean).join("\n");
  });
  const areSpaced = fields.some((field) => notesOf(field, 1) !== "");
  const bases = [annotations.use("JsonModel"), ...(others.type.kind === "never" ? ['extra="forbid"'] : [])];
  const head = statement("class ", call(name, ...bases), ":", 0);
  return block(head, [notesOf(type, 1), members.join(areSpaced ? "\n\n" : "\n")]);
}

interface Typed {
  annotation: Code;
  value?: Code;
}

function withDefault({ type, default: value }: Field<NominalType>, annotations: Annotations): Typed {
  const annotation = annotations.of(type);
  const code = literal(value);
  if (typeof code === "string" && fits(`] = ${code}`, 1)) return { annotation, value: code };
  return { annotation, value: call(annotations.use("Field"), labelled("default=", code), "validate_default=True") };
}

function withRecursiveDefault(field: Field<NominalType>, annotations: Annotations): Typed {
  const { annotation, value: absent = "None" } = withoutDefault({ ...field, isOptional: true }, annotations);
  const model = `lambda: ${flat(annotations.of(field.type))}`;
  const factory = call(annotations.use("default_once"), model, string(JSON.stringify(field.default)), absent);
  return { annotation, value: call(annotations.use("Field"), labelled("default_factory=", factory)) };
}

/** Absent is `None`, unless null is a value too. */
function withoutDefault({ type, isOptional }: Field<NominalType>, annotations: Annotations): Typed {
  const annotation = annotations.of(type);
  if (!isOptional) return { annotation };
  if (type.kind === "never" || isOfType(type, null))
    return { annotation: union(annotation, annotations.use("MISSING")), value: "MISSING" };
  return { annotation: subscript(annotations.use("Omittable"), annotation), value: "None" };
}

/** The alias stands in the annotation, so that type checkers ask for the Python name in a constructor. */
function fieldLines(name: string, key: string, { annotation, value }: Typed, annotations: Annotations): string {
  const assigned = value === undefined ? "" : ` = ${flat(value)}`;
  const plain = `${name}: ${flat(annotation)}${assigned}`;
  if (name === key && fits(plain, 1)) return plain;
  // Ruff breaks this form the same way at every length, so a long field takes it too.
  const field = call(annotations.use("Field"), `alias=${string(key)}`);
  const aliased = subscript(annotations.use("Annotated"), annotation, field);
  const line = `${name}: ${flat(aliased)}${assigned}`;
  if (fits(line, 1)) return line;
  const opened = itemLines(`${name}: `, aliased, "", 1).slice(0, -1);
  return opened + (value === undefined ? "]" : statement("] = ", value, "", 1));
}
