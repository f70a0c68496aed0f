import { isObject } from "../../base/json.ts";
import type { Field } from "./model.ts";
import type { NamedType, NominalType } from "./nominal.ts";

// Which named types lead to which. With `byValue`, lists and maps lead nowhere.

/** The named types that a type mentions, without looking inside them. */
export function namesIn(type: NominalType, byValue = false): NamedType[] {
  if (type.kind === "named") return [type.target];
  if (type.kind === "nullable") return namesIn(type.type, byValue);
  if (type.kind === "tuple")
    return (byValue ? type.leading : [...type.leading, type.rest]).flatMap((item) => namesIn(item, byValue));
  if (byValue) return [];
  return type.kind === "list" ? namesIn(type.item) : type.kind === "map" ? namesIn(type.value) : [];
}

/** The types of its fields or variants, or the one that it is another name for. */
export function membersOf({ definition }: NamedType): NominalType[] {
  if (definition.kind === "record") return definition.fields.map(({ type }) => type);
  if (definition.kind === "union") return definition.variants.map(({ type }) => type);
  return definition.kind === "alias" ? [definition.type] : [];
}

/** The named types that a definition mentions. A record keeps its other keys in a map. */
export function mentionedBy(type: NamedType, byValue = false): NamedType[] {
  const others = type.definition.kind === "record" && !byValue ? [type.definition.others.type] : [];
  return [...membersOf(type), ...others].flatMap((member) => namesIn(member, byValue));
}

/** The named types that `roots` need, at any depth. */
export function neededBy(roots: readonly NominalType[]): Set<NamedType> {
  const reached = new Set(roots.flatMap((root) => namesIn(root)));
  for (const type of reached) for (const each of mentionedBy(type)) reached.add(each);
  return reached;
}

/** Whether `type` holds `owner`, at any depth. A member that holds its owner by value needs a box or a pointer. */
export function holds(type: NominalType, owner: NamedType, { byValue = false } = {}): boolean {
  const reached = new Set(namesIn(type, byValue));
  for (const each of reached) {
    if (each === owner) return true;
    for (const inner of mentionedBy(each, byValue)) reached.add(inner);
  }
  return false;
}

/** Whether filling in the defaults inside a field's default may come back to that field. */
export function hasRecursiveDefault(field: Field<NominalType>, owner: NamedType): boolean {
  return holdsObject(field.default) && holds(field.type, owner);
}

function holdsObject(value: unknown): boolean {
  return isObject(value) || (Array.isArray(value) && value.some(holdsObject));
}
