import { parse } from "node:path";
import { getOwn, holdsNumber, isObject, type JsonObject, mapValues, withoutUndefined } from "../base/json.ts";
import { formatCount, quote } from "../base/wording.ts";
import { fitsToml } from "../file/print-toml.ts";
import {
  ANNOTATION_KEYWORDS,
  type JsonSchema,
  KEYWORDS,
  listOf,
  propertiesOf,
  requiredOf,
  subschemas,
} from "../schema/structure.ts";
import { attempt, Inexpressible, isReference, objectAt, type Reference, type Target, textOf } from "./document.ts";
import {
  BRANCHES,
  boundsOf,
  CONDITIONS,
  enumOf,
  hasParts,
  holdsLongNumber,
  isPortable,
  orNull,
  together,
  typedValue,
  typeOf,
  withEnumOnItems,
} from "./keywords.ts";
import { Names, snakeCase } from "./names.ts";
import { brief, joined } from "./prose.ts";
import type { Spec } from "./spec.ts";

const SHARED = "#/schemas/";
export const MOST_SHARED_A_TOOL = 1000;

const EXACT = ["type", "enum", "const", "required", "properties", "anyOf", "allOf", "description"];
/** What may stand beside a `$ref` without changing which values it takes, or only by adding null. */
const REMARKS = ["description", "default", "deprecated", "nullable", "x-nullable"];

export function sharedRef(name: string): string {
  return SHARED + name;
}

export function sharedNameIn({ $ref }: JsonSchema): string | undefined {
  return typeof $ref === "string" && $ref.startsWith(SHARED) ? $ref.slice(SHARED.length) : undefined;
}

/**
 * A spec's schemas as JSON Schema 2020-12, with only the keywords that a model or a validator has use for. What the spec
 * defines once and has parts stays one schema, behind `#/schemas/NAME`.
 */
export class Schemas {
  readonly #spec: Spec;
  readonly #isReply: boolean;
  readonly #names: Names;
  readonly #nameOf = new Map<unknown, string>();
  /** By parent, what it says beside the choice among its children. */
  readonly #bases = new Map<unknown, JsonObject>();
  readonly #shared = new Map<string, { given: unknown; converted?: JsonSchema | Inexpressible }>();

  /** A reply's schema keeps its shape and loses its bounds, which real replies break without harm. */
  constructor(spec: Spec, side: "request" | "reply", names = new Names()) {
    this.#spec = spec;
    this.#isReply = side === "reply";
    this.#names = names;
  }

  convert(given: unknown, description?: unknown): JsonSchema {
    if (given === false) return { not: {} };
    if (given !== true && !isObject(given ?? {})) throw new Inexpressible(`${quote(given, 40)} is not a schema`);
    const source = this.#withProperties(objectAt(given));
    const schema = isReference(source) ? this.#ofReference(source, description) : this.#ofPlain(source, description);
    return source.nullable === true || source["x-nullable"] === true ? orNull(schema) : schema;
  }

  /** The converted schema of that name. */
  shared(name: string): JsonSchema {
    const entry = this.#shared.get(name) ?? { given: {} };
    entry.converted ??= attempt(() => {
      const { $ref, ...rest } = this.convert(entry.given);
      // As a bare reference, it would take over the other schema's name in generated code.
      return $ref === undefined ? rest : { ...rest, allOf: [{ $ref }] };
    });
    if (entry.converted instanceof Inexpressible) throw entry.converted;
    return entry.converted;
  }

  /** Every shared schema that a converted one leads to. */
  reachedFrom(root: JsonSchema): Map<string, JsonSchema> {
    const reached = new Map<string, JsonSchema>();
    const queue = [root];
    for (const each of queue) {
      for (const name of subschemas(each).flatMap(({ schema }) => sharedNameIn(schema) ?? [])) {
        if (reached.has(name)) continue;
        const schema = this.shared(name);
        reached.set(name, schema);
        queue.push(schema);
      }
      if (reached.size > MOST_SHARED_A_TOOL)
        throw new Inexpressible(`it leads to over ${formatCount(MOST_SHARED_A_TOOL)} schemas`);
    }
    return reached;
  }

  /** A converted schema, and those that describe the same value through `$ref` and `keywords`. */
  partsOf(start: unknown, keywords = ["allOf"]): JsonSchema[] {
    const parts = new Set(isObject(start) ? [start] : []);
    for (const part of parts) {
      const name = sharedNameIn(part);
      const next = [name && this.shared(name), ...keywords.flatMap((keyword) => listOf(part[keyword]))];
      for (const each of next) if (isObject(each)) parts.add(each);
    }
    return [...parts];
  }

  /** Whether a converted schema says that its value may be of this type. */
  mayBe(schema: unknown, type: "array" | "object"): boolean {
    return this.partsOf(schema, BRANCHES).some((part) => [part.type].flat().includes(type));
  }

  /** The same as `partsOf`, for a schema as the spec has it. */
  givenParts(start: unknown): JsonObject[] {
    const parts = new Set(isObject(start) ? [start] : []);
    for (const part of parts) {
      const next = [isReference(part) && this.#target(part).value, ...listOf(part.allOf)];
      for (const each of next) if (isObject(each)) parts.add(each);
    }
    return [...parts].map((part) => this.#withProperties(part));
  }

  /** Specs that are split into files have `properties: { $ref }`. It is resolved in place, since schemas are known by identity. */
  #withProperties(source: JsonObject): JsonObject {
    if (isReference(source.properties)) {
      const { $ref, ...own } = source.properties;
      const beside = Object.entries(own).filter(([, property]) => isObject(property));
      source.properties = {
        ...objectAt(this.#spec.document.target(source.properties).value),
        ...Object.fromEntries(beside),
      };
    }
    return source;
  }

  #target(reference: Reference): Target {
    return this.#spec.document.target(reference, (link) => this.#narrows(link));
  }

  #narrows({ $ref, ...siblings }: Reference): boolean {
    return (
      this.#spec.hasRefSiblings &&
      Object.keys(siblings).some((key) => KEYWORDS.has(key) && !ANNOTATION_KEYWORDS.includes(key))
    );
  }

  #ofReference(reference: Reference, description: unknown): JsonSchema {
    const { $ref, ...siblings } = reference;
    const { value, place } = this.#target(reference);
    const remarks = Object.fromEntries(Object.entries(siblings).filter(([key]) => REMARKS.includes(key)));
    const narrowing = this.#spec.hasRefSiblings ? this.#keywords(siblings) : {};
    const target = { ...objectAt(value), ...remarks };
    const isNarrowed = Object.keys(narrowing).length > 0;
    if (!hasParts(objectAt(value))) {
      const inPlace = this.convert(isObject(value) ? target : value, description);
      return isNarrowed ? together(inPlace, narrowing) : inPlace;
    }
    const isDescribed = textOf(description) !== undefined || Object.keys(remarks).length > 0;
    const shared = {
      $ref: sharedRef(this.#share(value, place)),
      ...(isDescribed && this.#description(target, description)),
    };
    return isNarrowed ? together(shared, narrowing) : shared;
  }

  #share(given: unknown, [file = "", ...keys]: string[], ending = ""): string {
    const known = this.#nameOf.get(given);
    if (known) return known;
    const stem = snakeCase(keys.findLast((key) => !/^(schema|items|\d+)$/.test(key)) ?? parse(file).name).slice(0, 80);
    const name = this.#names.take(`${stem || "schema"}${ending}${this.#isReply ? "_reply" : ""}`);
    this.#nameOf.set(given, name);
    this.#shared.set(name, { given });
    return name;
  }

  #ofPlain(source: JsonObject, description: unknown): JsonSchema {
    const { type, ...keywords } = this.#keywords(withEnumOnItems(source));
    const described = this.#description(source, description);
    const [only, other] = listOf(keywords.allOf);
    // Before 3.1, this was the way to describe a reference.
    if (isObject(only) && !other && Object.keys(keywords).length === 1 && (!type || "$ref" in only))
      return { ...only, ...described };
    const schema = withoutUndefined({ type, ...described, ...keywords });
    const values = listOf(keywords.enum);
    const takesNull = values.includes(null) && (type === undefined || [type].flat().includes("null"));
    if (!values.includes(null) && keywords.const !== null) return schema;
    // TOML has no null, so an enum's null is said by type.
    const others = values.filter((value) => value !== null);
    if (others.length === 0) return { type: "null", ...described };
    const types = [type ?? []].flat().filter((each) => each !== "null");
    const rest = withoutUndefined({ ...schema, type: types.length > 1 ? types : types[0], enum: others });
    return takesNull ? orNull(rest) : rest;
  }

  /** A default is said in words, since a call would send one that the schema has. */
  #description(source: JsonObject, given: unknown): { description?: string } {
    const text = brief(given) ?? brief(source.description);
    const { pattern } = source;
    const isSaid = this.#isReply || (source.default ?? "") === "";
    const values = "const" in source ? [typedValue(source, source.const)] : enumOf(source);
    const description = joined(
      source.deprecated === true && !/deprecated/i.test(text ?? "") && "Deprecated.",
      text,
      !this.#isReply && typeof pattern === "string" && !isPortable(pattern) && `Must match ${pattern.toWellFormed()}`,
      holdsLongNumber(values) && `One of: ${values.map((value) => quote(value)).join(", ")}.`,
      !isSaid && `Default: ${quote(typedValue(source, source.default), 200)}.`,
    );
    return description === undefined ? {} : { description };
  }

  #keywords(source: JsonObject): JsonSchema {
    // A result gives an integer beyond 2^53 as text.
    const isId = this.#isReply && source.type === "integer" && /^u?int64$/.test(String(source.format));
    const type = isId ? ["integer", "string"] : typeOf(source);
    const isTuple = Array.isArray(source.items) || "prefixItems" in source;
    const hasItems = source.items !== undefined || [type].flat().includes("array");
    const isJson = (value: unknown): boolean =>
      value === null ||
      (fitsToml(value) && !holdsLongNumber(value) && !holdsNumber(value, (number) => !Number.isFinite(number)));
    const [values, constant] = [enumOf(source), typedValue(source, source.const)];
    return withoutUndefined({
      type,
      enum: values.length > 0 && values.every(isJson) ? values : undefined,
      const: isJson(constant) ? constant : undefined,
      ...(this.#isReply ? {} : boundsOf(source)),
      ...this.#members(source),
      items: hasItems ? this.#items(source, isTuple) : undefined,
      allOf: listOf(source.allOf).length > 0 ? this.#joinedParts(source) : undefined,
      ...this.#alternatives(source),
      ...(this.#isReply ? {} : this.#conditions(source)),
    });
  }

  /**
   * `oneOf` becomes `anyOf`. Its branches often overlap, where a discriminator decides or once they have been made plainer
   * here, and then it would refuse every call. Branches that only require properties mean what they say.
   */
  #alternatives(source: JsonObject): JsonSchema {
    const { propertyName, mapping } = objectAt(source, "discriminator");
    const hintOf = (branch: unknown): string | undefined => {
      if (this.#isReply || !isReference(branch) || !textOf(propertyName)) return undefined;
      const name = branch.$ref.split("/").at(-1);
      const values = Object.entries(objectAt(mapping)).filter(([, to]) => to === branch.$ref || to === name);
      return `With ${propertyName} = ${(values.length > 0 ? values : [[name]]).map(([value]) => quote(value)).join(" or ")}.`;
    };
    const [anyOf, oneOf] = [source.anyOf, source.oneOf].map((list) =>
      listOf(list).length > 0 ? listOf(list).map((branch) => this.convert(branch, hintOf(branch))) : undefined,
    );
    if (!this.#isReply && oneOf?.every((branch) => Object.keys(branch).join() === "required")) return { anyOf, oneOf };
    const branches = (anyOf ?? oneOf)?.flatMap((branch) =>
      Object.keys(branch).join() === "anyOf" ? branch.anyOf : branch,
    );
    return { anyOf: branches };
  }

  /** A condition is kept only where it is converted exactly, since a looser one would refuse more. */
  #conditions(source: JsonObject): JsonSchema {
    const isExact = (key: string): boolean =>
      subschemas(objectAt(source, key)).every(({ schema }) =>
        Object.keys(schema).every((each) => EXACT.includes(each)),
      );
    const isKept = (key: string): boolean =>
      key === "not" ? isExact(key) : !["if", "then", "else"].includes(key) || ("if" in source && isExact("if"));
    return Object.fromEntries(
      CONDITIONS.filter((key) => key in source && isKept(key)).map((key) => [key, this.convert(source[key])]),
    );
  }

  /** Hosts refuse a tuple, so its members become the choices for every item. */
  #items({ items, prefixItems }: JsonObject, isTuple: boolean): JsonSchema {
    if (!isTuple) return this.convert(items);
    const members = [listOf(prefixItems), items || []].flat().map((item) => this.convert(item));
    return members.length > 1 ? { anyOf: members } : (members[0] ?? {});
  }

  /** Whether a property is never on this side: read-only in a request, or write-only in a reply. */
  #isAbsent(property: unknown): boolean {
    const flag = this.#isReply ? "writeOnly" : "readOnly";
    return property === false || this.givenParts(property).some((part) => part[flag] === true);
  }

  /** The schema's `required`, without the properties that are absent from any of `parts`. */
  #required(source: JsonObject, parts: readonly JsonObject[]): string[] {
    const isAbsentFrom = (part: JsonObject, name: string): boolean => this.#isAbsent(getOwn(propertiesOf(part), name));
    return [...new Set(requiredOf(source))].filter((name) => !parts.some((part) => isAbsentFrom(part, name)));
  }

  /** The members of `allOf`. One may require what another declares. */
  #joinedParts(source: JsonObject): JsonSchema[] {
    const parts = this.givenParts(source);
    return listOf(source.allOf).map(
      (part) =>
        this.#baseOf(part, source) ??
        this.convert(isObject(part) && part.required ? { ...part, required: this.#required(part, parts) } : part),
    );
  }

  /**
   * Generators for Java and C# have a parent choose among its children, and each child join that parent. Taken at its word,
   * that is a circle. The child gets what the parent says beside the choice.
   */
  #baseOf(part: unknown, child: JsonObject): JsonSchema | undefined {
    if (!isReference(part)) return undefined;
    const { value: parent, place } = this.#target(part);
    const { oneOf, anyOf, ...base } = objectAt(parent);
    if (![oneOf, anyOf].flat().some((branch) => isReference(branch) && this.#target(branch).value === child))
      return undefined;
    if (!this.#bases.has(parent)) this.#bases.set(parent, base);
    return { $ref: sharedRef(this.#share(this.#bases.get(parent), place, "_base")) };
  }

  #members(source: JsonObject): JsonSchema {
    const own = Object.entries(propertiesOf(source)).filter(([, property]) => !this.#isAbsent(property));
    const parts = Array.isArray(source.required) ? this.givenParts(source) : [];
    const required = this.#required(source, parts);
    const isDeclared = (name: string): boolean => parts.some((part) => Object.hasOwn(propertiesOf(part), name));
    const undeclared = source.properties ? required.filter((name) => !isDeclared(name)) : [];
    const properties = [...own, ...undeclared.map((name) => [name, {}] as const)];
    const { additionalProperties: more, patternProperties } = source;
    const patterns = isObject(patternProperties) && Object.keys(patternProperties).every(isPortable);
    // A pattern that is left out would leave its keys to be judged as additional ones.
    const keepsMore = (patterns || !patternProperties) && (isObject(more) || (more === false && !this.#isReply));
    // A call may only have the keys that a schema names, unless it allows more in so many words.
    const isOpen =
      !this.#isReply &&
      (more === true ||
        source["x-kubernetes-preserve-unknown-fields"] === true ||
        (isObject(patternProperties) && !patterns));
    return {
      required: required.length > 0 ? required : undefined,
      properties:
        properties.length > 0 ? mapValues(Object.fromEntries(properties), (each) => this.convert(each)) : undefined,
      patternProperties: patterns ? mapValues(patternProperties, (each) => this.convert(each)) : undefined,
      additionalProperties: keepsMore
        ? more !== false && this.convert(more)
        : isOpen && properties.length > 0
          ? true
          : undefined,
    };
  }
}
