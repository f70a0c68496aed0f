import { type NamedType, type NominalType, typeOfValues } from "../../../schema/types/nominal.ts";
import { type Code, call, literal, string, subscript, union } from "./syntax.ts";

/** Writes types as annotations, and notes what they need imported. */
export class Annotations {
  readonly used = new Set<string>();
  readonly #nameOf: (type: NamedType) => string;

  constructor(nameOf: (type: NamedType) => string) {
    this.#nameOf = nameOf;
  }

  use(name: string): string {
    this.used.add(name);
    return name;
  }

  /** With `isQuoted`, the annotation will stand inside a string, where nothing may be escaped. */
  of(type: NominalType, isQuoted = false): Code {
    const inner = (each: NominalType): Code => this.of(each, isQuoted);
    switch (type.kind) {
      case "any":
      case "never":
        return this.use("JsonValue");
      case "null":
        return "None";
      case "boolean":
        return "bool";
      case "string":
        return "str";
      case "integer":
        return this.use("Integer");
      // As a float alone, a large whole number would be rounded.
      case "number":
        return union("int", "float");
      case "constant":
        return this.oneOf([type.value], isQuoted);
      case "nullable":
        return union(inner(type.type), "None");
      case "list":
        return subscript("list", inner(type.item));
      case "map":
        return subscript("dict", "str", inner(type.value));
      case "tuple": {
        const items = type.leading.map(inner);
        if (type.rest.kind !== "never") return subscript("list", union(...items, inner(type.rest)));
        if (type.minItems < items.length) return subscript("list", union(...items));
        return subscript(this.use("Annotated"), subscript("tuple", ...items), call(this.use("Strict"), "False"));
      }
      case "named":
        return this.#nameOf(type.target);
    }
  }

  /** A `Literal` of the values that it can hold, and the types of the others. */
  oneOf(values: readonly unknown[], isQuoted = false): Code {
    const canBeListed = (value: unknown): boolean =>
      typeof value === "string"
        ? !isQuoted || string(value) === `"${value.replaceAll("'", "")}"`
        : typeof value === "boolean" || Number.isSafeInteger(value);
    const others = values.filter((value) => !canBeListed(value)).map((value) => this.of(typeOfValues([value])));
    const listed = values.filter(canBeListed);
    if (listed.length === 0) return union(...others);
    const exact = subscript(this.use("Literal"), ...listed.map(literal));
    const areTexts = listed.every((value) => typeof value === "string");
    return union(areTexts ? exact : subscript(this.use("Annotated"), exact, this.use("EXACT")), ...others);
  }
}
