import { isObject } from "../../base/json.ts";
import { defaultOf } from "../defaults.ts";
import { type JsonType, jsonTypeOf } from "../place.ts";
import { isComposed, type JsonSchema, keywordsIn, listOf, propertiesOf, requiredOf, typesOf } from "../structure.ts";
import {
  ANY,
  type Declaration,
  type Field,
  intersection,
  JSON_TYPES,
  type Name,
  NEVER,
  type OtherKeys,
  type Type,
  union,
} from "./model.ts";
import { SchemaFacts, shapedTypes, statedTypes, unionsOf, valuesIn, valuesOf } from "./schema-facts.ts";

/** The name of a shared schema, given any copy of it. */
export type NameOf = (schema: JsonSchema) => string | undefined;

interface Context {
  facts: SchemaFacts;
  /** The root's name, which the names of its `$ref` targets begin with. */
  prefix: Name;
  /** Defaults have been filled in here, so a property with one is present. */
  isFilled: boolean;
}

/** Makes types from JSON Schemas. Each `$ref` target is declared once, so recursion ends and the model stays linear. */
export class TypeModel {
  readonly #nameOf: NameOf;
  /** By shared name or else by schema, then by variant. */
  readonly #declarations = new Map<JsonSchema | string, Map<string, Declaration>>();
  readonly #pending: (() => void)[] = [];

  /** Schemas to which `nameOf` gives the same name are one declaration, across all roots. */
  constructor(nameOf: NameOf = () => undefined) {
    this.#nameOf = nameOf;
  }

  /** The type of a root schema; with `fillsDefaults`, of its values once their defaults are filled in. A root that is known keeps its name. */
  declare(root: JsonSchema, name: Name, { fillsDefaults = false } = {}): Declaration {
    const isFilled = fillsDefaults && keywordsIn(root).has("default");
    const declaration = this.#declare(root, name, { facts: new SchemaFacts(root), prefix: name, isFilled }, JSON_TYPES);
    for (const build of this.#pending) build();
    this.#pending.length = 0;
    return declaration;
  }

  #declare(schema: JsonSchema, suggested: Name, outer: Context, possible: readonly JsonType[]): Declaration {
    const { facts } = outer;
    const shared = this.#nameOf(schema);
    const target = facts.target(schema);
    // A recursive shared schema may be only a `$ref` to its own copy in `$defs`.
    if (shared !== undefined && isObject(target) && this.#nameOf(target) === shared)
      return this.#declare(target, suggested, outer, possible);

    const isFilled = outer.isFilled && (shared === undefined || facts.gainsKeys(schema));
    const own = possible === JSON_TYPES ? [] : facts.jsonTypes(schema);
    const isNarrowed = own.some((type) => !possible.includes(type)) && facts.dependsOnPlace(schema);
    const types = isNarrowed ? own.filter((type) => possible.includes(type)) : JSON_TYPES;
    const variant = [...(isNarrowed ? ["as", ...types] : []), ...(isFilled ? ["with defaults"] : [])];
    const variants = this.#declarations.get(shared ?? schema) ?? new Map<string, Declaration>();
    this.#declarations.set(shared ?? schema, variants);
    const known = variants.get(variant.join());
    if (known) return known;

    // A root with its defaults filled in takes the plain name, since handlers use that type most.
    const name = shared === undefined || (isFilled && schema === facts.root) ? suggested : [shared, ...variant];
    const declaration = {
      name,
      description: textOf(schema.description),
      isDeprecated: schema.deprecated === true,
      type: ANY,
    };
    variants.set(variant.join(), declaration);
    const context = { facts, isFilled, prefix: shared === undefined ? outer.prefix : name };
    this.#pending.push(() => {
      declaration.type = this.#whole(schema, context, types);
    });
    return declaration;
  }

  /** The type of a value of its own, such as a property or an item. */
  #value(schema: unknown, context: Context): Type {
    if (!isObject(schema) || this.#nameOf(schema) !== undefined) return this.#part(schema, context, JSON_TYPES);
    // Most are plain scalars or lists, and `check` runs once, on a cold engine.
    const { type, nullable } = schema;
    if (typeof type === "string" && type !== "object" && !nullable && !isComposed(schema) && !valuesOf(schema))
      return this.#ofType(type, schema, context);
    return this.#whole(schema, context, JSON_TYPES);
  }

  #whole(schema: JsonSchema, context: Context, possible: readonly JsonType[]): Type {
    const type = this.#combined(schema, context, possible);
    const keys = type.kind === "enum" ? [] : context.facts.conditionalKeys(schema);
    if (keys.length === 0) return type;
    const types = context.facts.jsonTypes(schema).filter((each) => possible.includes(each));
    const properties = Object.fromEntries(keys.map((key) => [key, true]));
    return intersection([type, this.#own({ properties }, context, types)]);
  }

  /** One of several schemas for the same value, which the others hold to the `possible` JSON types. */
  #part(schema: unknown, context: Context, possible: readonly JsonType[]): Type {
    if (!isObject(schema)) return schema === false ? NEVER : ANY;
    if (this.#nameOf(schema) === undefined) return this.#combined(schema, context, possible);
    return { kind: "reference", target: this.#declare(schema, [], context, possible) };
  }

  #combined(schema: JsonSchema, context: Context, outer: readonly JsonType[]): Type {
    if (context.facts.isOnlyRef(schema)) return this.#referenced(schema, context, outer);
    const values = valuesOf(schema);
    if (!values && !isComposed(schema)) return this.#own(schema, context, outer);
    if (values) {
      const stated = statedTypes(schema);
      return { kind: "enum", values: stated ? values.filter((value) => stated.includes(jsonTypeOf(value))) : values };
    }
    const possible = context.facts.jsonTypes(schema).filter((type) => outer.includes(type));
    const inBranch = { ...context, isFilled: false };
    return intersection([
      this.#referenced(schema, context, possible),
      this.#own(schema, context, possible),
      ...listOf(schema.allOf).map((part) => this.#part(part, context, possible)),
      ...unionsOf(schema).map((branches) => union(branches.map((branch) => this.#part(branch, inBranch, possible)))),
    ]);
  }

  #referenced(schema: JsonSchema, context: Context, possible: readonly JsonType[]): Type {
    const target = context.facts.target(schema);
    if (!isObject(target)) return this.#part(target, context, possible);
    const label = String(schema.$ref).split(/[/#]/).at(-1) || "self";
    return { kind: "reference", target: this.#declare(target, [...context.prefix, label], context, possible) };
  }

  /** What the schema's own keywords say, without its `$ref` and combinators. */
  #own(schema: JsonSchema, context: Context, possible: readonly JsonType[]): Type {
    if (typeof schema.type === "string" && !schema.nullable) return this.#ofType(schema.type, schema, context);
    const stated = typesOf(schema);
    if (stated) return union(stated.map((type) => this.#ofType(type, schema, context)));
    const shaped = shapedTypes(schema).filter((type) => possible.includes(type));
    if (shaped.length === 0) return ANY;
    return union([...new Set([...shaped, ...possible])].map((type) => this.#ofType(type, schema, context)));
  }

  #ofType(type: string, schema: JsonSchema, context: Context): Type {
    switch (type) {
      case "object":
        return { kind: "object", fields: this.#fields(schema, context), others: this.#otherKeys(schema, context) };
      case "array":
        return this.#array(schema, context);
      case "integer":
        return integerOf(schema);
      case "string":
      case "number":
      case "boolean":
      case "null":
        return { kind: type };
      default:
        return ANY;
    }
  }

  #array(schema: JsonSchema, context: Context): Type {
    const { prefix, rest } = context.facts.items(schema);
    const isClosed = prefix.length > 0 && Number(schema.maxItems) <= prefix.length;
    return {
      kind: "array",
      leading: prefix.map((item) => this.#value(item, context)),
      minItems: Number(schema.minItems ?? 0),
      rest: isClosed ? NEVER : this.#value(rest, context),
    };
  }

  #fields(schema: JsonSchema, context: Context): Field[] {
    const required = new Set(requiredOf(schema));
    const properties = propertiesOf(schema);
    const fields = Object.keys(properties).map((key): Field => {
      const property = properties[key];
      const fallback = defaultOf(context.facts.root, property);
      const notes = isObject(property) ? property : {};
      return {
        key,
        type: this.#value(property, context),
        isOptional: !required.delete(key) && !(context.isFilled && fallback !== undefined),
        default: fallback,
        description: textOf(notes.description ?? notes.title),
        isDeprecated: notes.deprecated === true,
      };
    });
    for (const key of required) fields.push({ key, type: ANY, isOptional: false, isImplied: true });
    return fields;
  }

  #otherKeys(schema: JsonSchema, context: Context): OtherKeys {
    const { additionalProperties: more, unevaluatedProperties } = schema;
    const declared = [...valuesIn(schema.patternProperties), ...(more ? [more] : [])];
    if (more === undefined) return { type: ANY, areDeclared: declared.length > 0 || Boolean(unevaluatedProperties) };
    return { type: union(declared.map((each) => this.#value(each, context))), areDeclared: declared.length > 0 };
  }
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function integerOf({ minimum, exclusiveMinimum: above }: JsonSchema): Type {
  const lower = Math.max(
    typeof minimum === "number" ? Math.ceil(minimum) : -Infinity,
    typeof above === "number" ? Math.floor(above) + 1 : -Infinity,
  );
  return { kind: "integer", minimum: lower > -Infinity ? lower : undefined };
}
