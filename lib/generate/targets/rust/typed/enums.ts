import {
  type Definition,
  type NamedType,
  type NominalType,
  typeOfValues,
  type Variant,
} from "../../../../schema/types/nominal.ts";
import { jsonLiteral, quoted } from "../syntax.ts";
import { block, kept, laidOut } from "./layout.ts";
import { typeNamer } from "./names.ts";
import type { RustTypes } from "./rust-types.ts";
import { derive } from "./structs.ts";

type UnionDefinition = Extract<Definition, { kind: "union" }>;

function renamed(variant: string, text: string): string[] {
  return variant === text ? [] : [`#[serde(rename = ${quoted(text)})]`];
}

export function stringEnum(name: string, values: readonly string[]): string {
  const claim = typeNamer();
  const lines = values.flatMap((value) => {
    const variant = claim(value || "empty");
    return [...renamed(variant, value), `${variant},`];
  });
  const isConstant = values.length === 1;
  const traits = `Clone, Copy, Debug, ${isConstant ? "Default, PartialEq, Eq" : "PartialEq, Eq, Hash"}, Serialize, Deserialize`;
  return laidOut(block(`#[derive(${traits})]\npub enum ${name}`, isConstant ? ["#[default]", ...lines] : lines));
}

/** The structs that can leave their tag to serde's `tag`: each has one string for it, and no other use. */
export function untaggedStructs({ variants }: UnionDefinition, uses: ReadonlyMap<NamedType, number>): NamedType[] {
  const structs = variants.flatMap(({ type, tags = [] }) => {
    const isPlain = tags.length === 1 && typeof tags[0] === "string" && type.kind === "named";
    return isPlain && type.target.definition.kind === "record" && uses.get(type.target) === 1 ? [type.target] : [];
  });
  return structs.length === variants.length ? structs : [];
}

/** Whether its Rust type is `Value`, which would take what belongs to the variants after it. */
function takesAnything({ type }: Variant): boolean {
  const definition = type.kind === "named" ? type.target.definition : undefined;
  return definition?.kind === "enum" && typeOfValues(definition.values).kind === "any";
}

function isScalar({ kind }: NominalType): boolean {
  return ["string", "integer", "number", "boolean"].includes(kind);
}

/** Values that JavaScript and serde_json write as the same JSON text. */
function isPlainTag(tag: unknown): boolean {
  return typeof tag !== "number" || Number.isSafeInteger(tag);
}

/** An enum, and its `Deserialize` where serde cannot derive one that reads the tag first. */
export function unionItems(owner: NamedType, union: UnionDefinition, types: RustTypes, hasOwnTag: boolean): string[] {
  const name = types.nameOf(owner);
  const claim = typeNamer();
  const variants = union.variants
    .toSorted((a, b) => Number(takesAnything(a)) - Number(takesAnything(b)))
    .map(({ label, type, tags = [] }) => {
      const variant = claim(label);
      return { variant, type, tags, line: `${variant}(${types.of(type, [...owner.name, label], owner)}),` };
    });
  const key = union.discriminator;

  if (key !== undefined && hasOwnTag) {
    const lines = variants.flatMap(({ variant, tags, line }) => [...renamed(variant, String(tags[0])), line]);
    return [laidOut(block(`${derive()}#[serde(tag = ${quoted(key)})]\npub enum ${name}`, lines))];
  }
  if (key === undefined || !variants.every(({ tags }) => tags.every(isPlainTag))) {
    const check = '#[serde(deserialize_with = "codec::lossless")]';
    const lines = variants.flatMap(({ type, line }) => (isScalar(type) ? [line] : [check, line]));
    return [laidOut(block(`${derive()}#[serde(untagged)]\npub enum ${name}`, lines))];
  }

  const areTexts = variants.every(({ tags }) => tags.every((tag) => typeof tag === "string"));
  const arms = variants.map(({ variant, tags }) => {
    const pattern = areTexts ? `Some(${tags.map(String).map(quoted).join(" | ")})` : tags.map(jsonLiteral).join(" | ");
    return `${pattern} => codec::variant(json).map(Self::${variant}),`;
  });
  const body = [
    "let json = Value::deserialize(deserializer)?;",
    block(`match json[${quoted(key)}]${areTexts ? "" : ".to_string()"}.as_str()`, [
      ...arms,
      `_ => Err(serde::de::Error::custom("no variant of ${name} has this tag")),`,
    ]),
  ];
  const signature = "fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>";
  const lines = variants.map(({ line }) => line);
  return [
    laidOut(block(`#[derive(Clone, Debug, PartialEq, Serialize)]\n#[serde(untagged)]\npub enum ${name}`, lines)),
    kept(block(`impl<'de> Deserialize<'de> for ${name}`, [block(signature, body)])),
  ];
}
