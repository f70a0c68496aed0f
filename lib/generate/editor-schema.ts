import { isObject, mapValues, type Path, pathToFragment, valueAt } from "../base/json.ts";
import { isHideable } from "../file/custom-keys.ts";
import type { Registry } from "../file/registry.ts";
import { ENTRY_KINDS, fileSchema } from "../model/file-schema.ts";
import { type JsonSchema, mapSubschemas, propertiesOf } from "../schema/structure.ts";

/** The file's own schema, with this project's `[fields]`. It requires nothing at the top, so it fits included files too. */
export function editorSchema({ fields: declared, schemas, migration }: Registry): JsonSchema {
  const fields = { ...mapValues(Object.fromEntries(migration.undeclared), () => ({})), ...declared };
  const whole = fileSchema();
  const at = (...path: Path): JsonSchema => valueAt(whole, ["properties", ...path]) as JsonSchema;
  const withFields = (table: JsonSchema, holder: "top" | "tool"): JsonSchema => {
    const own = propertiesOf(table);
    const added = Object.keys(fields)
      .filter((key) => !Object.hasOwn(own, key) || isHideable(key, holder))
      .map((key) => [key, { $ref: pathToFragment(placeOfField(key)) }]);
    const properties = { ...own, ...Object.fromEntries(added) };
    return { ...table, properties, patternProperties: { "^x_": {} }, additionalProperties: false };
  };
  const entries = Object.fromEntries(
    ENTRY_KINDS.map((kind) => [kind, { ...at(kind), items: withFields(withKeywords(at(kind, "items")), "tool") }]),
  );
  const properties = {
    ...at(),
    ...entries,
    categories: {
      ...at("categories"),
      additionalProperties: withFields(at("categories", "additionalProperties"), "tool"),
    },
    schemas: { ...at("schemas"), additionalProperties: { ...at("schemas", "additionalProperties"), allOf: [SCHEMA] } },
  };
  const definitions = {
    schema: keywords(Object.keys(schemas).filter((name) => isObject(schemas[name]))),
    fields: { definitions: mapValues(fields, (field, key) => movedTo(placeOfField(key), field)) },
  };
  return { ...withFields({ ...whole, properties }, "top"), definitions };
}

/** A field's schema is no longer a root, so its pointers start further up. */
function movedTo(place: Path, field: JsonSchema): JsonSchema {
  const rebase = (ref: string): string => ref.replace(/^#(?=\/|$)/, () => pathToFragment(place));
  return mapSubschemas(field, ({ $schema, ...part }) =>
    typeof part.$ref === "string" ? { ...part, $ref: rebase(part.$ref) } : part,
  );
}

function placeOfField(key: string): Path {
  return ["definitions", "fields", "definitions", key];
}

function withKeywords(entry: JsonSchema): JsonSchema {
  const properties = mapValues(propertiesOf(entry), (shape, key) =>
    key === "input_schema" || key === "output_schema" ? { ...(shape as JsonSchema), allOf: [SCHEMA] } : shape,
  );
  return { ...entry, properties };
}

const SCHEMA = { $ref: "#/definitions/schema" };
const TYPE = { enum: ["object", "array", "string", "integer", "number", "boolean", "null"] };

/** The common keywords, for completion. It has no `type` and lets others pass, since `check` is the judge of schemas. */
function keywords(shared: readonly string[]): JsonSchema {
  const each = (names: string, shape: JsonSchema): JsonSchema =>
    Object.fromEntries(names.split(" ").map((name) => [name, shape]));
  return {
    properties: {
      type: { anyOf: [TYPE, { type: "array", items: TYPE }] },
      $ref: { type: "string", examples: shared.map((name) => pathToFragment(["schemas", name])) },
      required: { type: "array", items: { type: "string" } },
      items: { anyOf: [SCHEMA, { type: "array", items: SCHEMA }] },
      format: { type: "string", examples: ["date-time", "date", "email", "uri", "uuid"] },
      ...each("title description pattern", { type: "string" }),
      ...each("properties $defs", { type: "object", additionalProperties: SCHEMA }),
      ...each("additionalProperties not", SCHEMA),
      ...each("anyOf oneOf allOf prefixItems", { type: "array", items: SCHEMA }),
      ...each("enum examples", { type: "array" }),
      ...each("default const", {}),
      ...each("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf", { type: "number" }),
      ...each("minLength maxLength minItems maxItems", { type: "integer" }),
      ...each("uniqueItems deprecated", { type: "boolean" }),
    },
  };
}
