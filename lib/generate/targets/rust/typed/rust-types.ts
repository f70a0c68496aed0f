import type { Declaration, Name } from "../../../../schema/types/model.ts";
import { type NamedType, type NominalType, NominalTypes, typeOfValues } from "../../../../schema/types/nominal.ts";
import { holds } from "../../../../schema/types/reach.ts";
import { typeNamer } from "./names.ts";

/** What `types.rs` uses itself, and what a `use types::*` should not hide. */
const TAKEN = [
  "BTreeMap Box D Deserialize Deserializer Map Option Result Serialize Serializer String Value Vec",
  "Clone Copy Debug Default Err From Into None Ok Send Some Sync",
  "Dispatcher Options Reply ToolError ToolResult Tools",
].flatMap((line) => line.split(" "));

/** The standard traits stop at tuples of this length. */
const LONGEST_TUPLE = 12;

function isTuple({ leading, minItems, rest }: Extract<NominalType, { kind: "tuple" }>): boolean {
  return rest.kind === "never" && minItems === leading.length && leading.length <= LONGEST_TUPLE;
}

/** Writes types as Rust, and notes the named ones that it has mentioned, which must then be declared. */
export class RustTypes {
  readonly nominal = new NominalTypes();
  readonly #mentioned = new Map<NamedType, string>();
  readonly #new: NamedType[] = [];
  readonly #claim = typeNamer(TAKEN);
  readonly #roots = new Map<Declaration, string>();

  /** The name of a shared schema, or of a tool's arguments or output. One that has no named type gets an alias. */
  root(declaration: Declaration): string {
    const known = this.#roots.get(declaration);
    if (known) return known;
    const type = this.nominal.of(declaration);
    const core = type.kind === "nullable" ? type.type : type;
    const isOwn = core.kind === "named" && core.target.name.join() === declaration.name.join();
    const alias = { ...declaration, definition: { kind: "alias", type } } as const;
    const name = isOwn ? this.of(type, declaration.name) : this.nameOf(alias);
    this.#roots.set(declaration, name);
    return name;
  }

  nameOf(type: NamedType): string {
    const known = this.#mentioned.get(type);
    if (known) return known;
    const name = this.#claim(...type.name);
    this.#mentioned.set(type, name);
    this.#new.push(type);
    return name;
  }

  /** The types that were first mentioned since the last call. */
  takeNew(): NamedType[] {
    return this.#new.splice(0);
  }

  /** `place` names a constant's enum. What would put `owner` inside itself is boxed. */
  of(type: NominalType, place: Name, owner?: NamedType): string {
    switch (type.kind) {
      case "any":
      case "never":
        return "Value";
      case "null":
        return "()";
      case "boolean":
        return "bool";
      case "string":
        return "String";
      case "number":
        return "f64";
      case "integer":
        return (type.minimum ?? -1) >= 0 ? "u64" : "i64";
      case "constant":
        return typeof type.value === "string"
          ? this.nameOf({ name: place, definition: { kind: "enum", values: [type.value] } })
          : this.of(typeOfValues([type.value]), place);
      case "nullable":
        return `Option<${this.of(type.type, place, owner)}>`;
      case "list":
        return `Vec<${this.of(type.item, [...place, "item"])}>`;
      case "map": {
        const value = this.of(type.value, [...place, "value"]);
        return value === "Value" ? "Map<String, Value>" : `BTreeMap<String, ${value}>`;
      }
      case "tuple": {
        if (!isTuple(type)) return "Vec<Value>";
        const items = type.leading.map((item, index) => this.of(item, [...place, `item${index + 1}`], owner));
        return `(${items.join(", ")}${items.length === 1 ? "," : ""})`;
      }
      case "named": {
        const name = this.nameOf(type.target);
        return owner && holds(type, owner, { byValue: true }) ? `Box<${name}>` : name;
      }
    }
  }
}
