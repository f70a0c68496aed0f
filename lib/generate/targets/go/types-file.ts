import type { Field } from "../../../schema/types/model.ts";
import type { Definition, NamedType, NominalType } from "../../../schema/types/nominal.ts";
import { holds } from "../../../schema/types/reach.ts";
import { Identifiers } from "../../identifiers.ts";
import { constantOf, type GoTypes, hasConstants, isEndless, scalarTypeOf } from "./go-types.ts";
import { aligned, block, comment, exportedName, fieldTag, jsonString, string } from "./syntax.ts";

const OTHERS = "AdditionalProperties";
const JSON_METHODS = ["MarshalJSON", "UnmarshalJSON"];
const DEPRECATED = "Deprecated: The schema says not to use it.";

interface Context {
  types: GoTypes;
  /** The package's names, for the constants of enums. */
  scope: Identifiers;
  /** The types whose defaults are filled in. */
  inArguments: ReadonlySet<NamedType>;
  /** What a type is for, such as "holds the arguments of echo". */
  purposes: ReadonlyMap<NamedType, string>;
}

/** A type for the reader, and its methods for the codec. */
interface Code {
  declaration: string;
  methods: string[];
}

type Of<Kind extends Definition["kind"]> = Extract<Definition, { kind: Kind }>;

/** The bodies of `types.go` and `marshal.go`. */
export function typeFiles(named: readonly NamedType[], context: Context): { types: string; marshal: string } {
  const all = named.map((type) => codeOf(type, context));
  return {
    types: all.map(({ declaration }) => declaration).join("\n\n"),
    marshal: all.flatMap(({ methods }) => methods).join("\n\n"),
  };
}

function codeOf(type: NamedType, context: Context): Code {
  const { definition } = type;
  const name = context.types.nameOf(type);
  const purpose = context.purposes.get(type);
  const doc = (note?: string): string =>
    comment(
      purpose && `${name} ${purpose}.`,
      type.description && (purpose ? type.description : `${name}: ${type.description}`),
      note && `${name} ${note}.`,
      type.isDeprecated && DEPRECATED,
    );
  const alias = (to: NominalType, note?: string): Code => ({
    // Only a defined type may mention itself.
    declaration: `${doc(note)}type ${name} ${holds(to, type) ? "" : "= "}${context.types.of(to)}`,
    methods: [],
  });
  const documented = ({ declaration, methods }: Code, note?: string): Code => ({
    declaration: doc(note) + declaration,
    methods,
  });
  switch (definition.kind) {
    case "alias":
      return alias(definition.type);
    case "enum":
      return hasConstants(definition.values)
        ? documented(enumOf(name, definition, context))
        : alias(scalarTypeOf(definition.values), `is one of ${JSON.stringify(definition.values)}`);
    case "union":
      return documented(unionOf(name, definition, context), "is a union: exactly one of its fields is set");
    case "record":
      return documented(structOf(type, definition, context));
  }
}

function jsonMethods(name: string): string[] {
  return [
    block(`func (v ${name}) MarshalJSON() ([]byte, error) {`, ["return marshal(&v)"]),
    block(`func (v *${name}) UnmarshalJSON(data []byte) error {`, ["return unmarshal(data, v)"]),
  ];
}

function enumOf(name: string, { values }: Of<"enum">, { types, scope }: Context): Code {
  // Claimed together, so that a constant keeps its value when the enum is reordered.
  const nameOf = scope.claimAll(values.map(String), (value) => {
    // A name cannot start with a digit, but this is the end of one.
    const suffix = exportedName(`x ${value.replace(/^-(?=\d)/, "minus ")}`).slice(1);
    return name + (suffix || (value === "" ? "Empty" : "Symbol"));
  });
  const rows = values.map((value) => [
    nameOf(String(value)),
    name,
    `= ${typeof value === "string" ? string(value) : value}`,
  ]);
  const constants = rows.map(([constant]) => constant);
  const cases = constants.join(constants.join(", ").length > 80 ? ",\n\t" : ", ");
  return {
    declaration: `type ${name} ${types.of(scalarTypeOf(values))}\n\n${block("const (", aligned(rows), ")")}`,
    methods: [
      comment("IsValid reports whether the schema lists v.") +
        block(`func (v ${name}) IsValid() bool {`, [
          "switch v {",
          `case ${cases}:`,
          "\treturn true",
          "}",
          "return false",
        ]),
    ],
  };
}

function unionOf(name: string, { variants }: Of<"union">, { types }: Context): Code {
  const scope = new Identifiers(JSON_METHODS);
  const rows = variants.map(({ label, type }) => [scope.claim(exportedName(label)), types.orNil(type)]);
  return {
    declaration: block(`type ${name} struct {`, aligned(rows)),
    methods: [`func (${name}) isUnion() {\n}`, ...jsonMethods(name)],
  };
}

function structOf(type: NamedType, { fields, others }: Of<"record">, { types, inArguments }: Context): Code {
  const name = types.nameOf(type);
  const defaultOf = (field: Field<NominalType>): unknown =>
    inArguments.has(type) || !field.isOptional ? field.default : undefined;
  // The codec checks and writes a required constant, such as a union's tag, so nobody has to set it.
  const settable = fields.filter((field) => field.isOptional || constantOf(field.type) === undefined);
  const nameOf = new Identifiers([OTHERS, ...JSON_METHODS]).claimAll(
    settable.map(({ key }) => key),
    exportedName,
  );
  const members = settable.map((field) => {
    const isOptional = field.isOptional || isEndless(field, type);
    const fallback = defaultOf(field) !== undefined && `The default is ${JSON.stringify(field.default)}.`;
    const description = fallback ? field.description?.replace(/[\p{L}\p{Nd})]$/u, "$&.") : field.description;
    return {
      doc: comment([description, fallback].filter(Boolean).join("\n"), field.isDeprecated && DEPRECATED),
      row: [nameOf(field.key), types[isOptional ? "orAbsent" : "of"](field.type), fieldTag(field.key, isOptional)],
    };
  });
  const declared = members.some(({ doc }) => doc)
    ? members.map(({ doc, row }) => doc + row.join(" "))
    : [aligned(members.map(({ row }) => row)).join("\n")];
  const undeclared = others.type.kind === "never" ? "" : `${OTHERS} map[string]${types.of(others.type)} \`json:"-"\``;
  const body = [...declared, undeclared].filter(Boolean).join("\n\n");

  const table = (method: string, valueFor: (field: Field<NominalType>) => unknown): string[] => {
    const entries = fields.map((field) => [field.key, valueFor(field)]).filter(([, value]) => value !== undefined);
    const json = jsonString(Object.fromEntries(entries));
    return entries.length === 0 ? [] : [block(`func (${name}) ${method}() string {`, [`return ${json}`])];
  };
  return {
    declaration: block(`type ${name} struct {`, body ? [body] : []),
    methods: [
      ...table("constants", (field) => constantOf(field.type)),
      ...table("defaults", defaultOf),
      ...jsonMethods(name),
    ],
  };
}
