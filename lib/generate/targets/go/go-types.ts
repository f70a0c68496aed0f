import type { Field } from "../../../schema/types/model.ts";
import { ANY, type NamedType, type NominalType, typeOfValues } from "../../../schema/types/nominal.ts";
import type { Identifiers } from "../../identifiers.ts";
import { exportedName } from "./syntax.ts";

/** What every generated package exports. */
export const API_NAMES = [
  ...["Register", "Tools", "Options", "Optional", "TextResult", "Definition", "DefaultProfile", "Profiles", "Features"],
  ...["ToolDefinitions", "PromptDefinitions", "ResourceDefinitions"],
];

export function scalarTypeOf(values: readonly unknown[]): NominalType {
  return values.some((value) => typeof value === "object") ? ANY : typeOfValues(values);
}

/** Go has constants for enums of strings or of integers. Any other is only another name for its values' type. */
export function hasConstants(values: readonly unknown[]): boolean {
  return ["string", "integer"].includes(typeOfValues(values).kind);
}

/** What a type is in Go, behind any names for it. */
function underlying(type: NominalType): NominalType {
  if (type.kind === "constant") return scalarTypeOf([type.value]);
  if (type.kind === "never" || type.kind === "null") return ANY;
  if (type.kind === "nullable") return underlying(type.type).kind === "any" ? ANY : type;
  if (type.kind !== "named") return type;
  const { definition } = type.target;
  if (definition.kind === "enum") return scalarTypeOf(definition.values);
  return definition.kind === "alias" ? underlying(definition.type) : type;
}

/** The one value that a type takes, if there is only one. */
export function constantOf(type: NominalType): unknown {
  if (type.kind === "named" && type.target.definition.kind === "alias") return constantOf(type.target.definition.type);
  return type.kind === "constant" ? type.value : undefined;
}

/** Whether a struct with this field would hold itself, with no pointer, slice or map between. */
export function isEndless(field: Field<NominalType>, owner: NamedType): boolean {
  const reached = new Set([field]);
  for (const { type, isOptional } of reached) {
    if (isOptional || type.kind !== "named" || type.target.definition.kind !== "record") continue;
    if (type.target === owner) return true;
    for (const inner of type.target.definition.fields) reached.add(inner);
  }
  return false;
}

/** Names types in a package's scope, and writes them where they are used. */
export class GoTypes {
  readonly #names: ReadonlyMap<NamedType, string>;

  /** Earlier types win a name. */
  constructor(types: readonly NamedType[], scope: Identifiers) {
    const wanted = ({ name }: NamedType): string => {
      const plain = exportedName(name.join(" "));
      return API_NAMES.includes(plain) ? `${plain}Value` : plain;
    };
    this.#names = new Map(types.map((type) => [type, scope.claim(wanted(type))]));
  }

  nameOf(type: NamedType): string {
    return this.#names.get(type) ?? "any";
  }

  of(type: NominalType): string {
    switch (type.kind) {
      case "any":
      case "never":
      case "null":
        return "any";
      case "boolean":
        return "bool";
      case "string":
        return "string";
      case "integer":
        return "int64";
      case "number":
        return "float64";
      case "constant":
        return this.of(underlying(type));
      case "nullable":
        return `${underlying(type) === ANY ? "" : "*"}${this.of(type.type)}`;
      case "list":
        return `[]${this.of(type.item)}`;
      case "map":
        return `map[string]${this.of(type.value)}`;
      case "tuple": {
        const items = new Set(
          [...type.leading, type.rest].flatMap((item) => (item.kind === "never" ? [] : this.of(item))),
        );
        return `[]${items.size === 1 ? [...items].join() : "any"}`;
      }
      case "named":
        return this.nameOf(type.target);
    }
  }

  /** As a variant of a union, which is nil when another is chosen. */
  orNil(type: NominalType): string {
    return `${["any", "list", "tuple", "map"].includes(underlying(type).kind) ? "" : "*"}${this.of(type)}`;
  }

  /** As a field that may be absent. That is nil, unless nil means null. */
  orAbsent(type: NominalType): string {
    return ["any", "nullable"].includes(underlying(type).kind) ? `Optional[${this.of(type)}]` : this.orNil(type);
  }
}
