import { getOwn, isObject, type JsonObject, withoutUndefined } from "../base/json.ts";
import { listSome, quote } from "../base/wording.ts";
import type { FilePartDef, HttpDef } from "../model/definition.ts";
import { type JsonSchema, listOf, propertiesOf, requiredOf } from "../schema/structure.ts";
import { literal } from "./arguments.ts";
import { Inexpressible, objectAt, textOf } from "./document.ts";
import { BRANCHES, together } from "./keywords.ts";
import { essenceOf, FORM, isJson, isText, MULTIPART } from "./media-types.ts";
import { addPart, type Draft, styleOf } from "./parameters.ts";
import { brief, joined } from "./prose.ts";
import type { Schemas } from "./schemas.ts";

export type Body = Pick<HttpDef, "body" | "form" | "multipart" | "raw">;

/** A spec's request body in one of its media types. */
interface Offer {
  type: string;
  schema: unknown;
  encoding: JsonObject;
  description: unknown;
  isRequired: boolean;
}

interface Field {
  name: string;
  schema: JsonSchema;
  isRequired: boolean;
}

/** Flat arguments cannot say these. */
const NOT_FLAT = ["anyOf", "oneOf", "not", "if", "enum", "const", "patternProperties"];
const BYTES = { type: "string", contentEncoding: "base64" };

/** Adds the arguments of the body, in the first of these that it has: files in parts, JSON, a form, parts, anything else. */
export function addBody(draft: Draft, { content, description, required }: JsonObject): Body {
  const offers = Object.entries(objectAt(content)).map(
    ([type, media]): Offer => ({
      type,
      schema: objectAt(media).schema,
      encoding: objectAt(media, "encoding"),
      description,
      isRequired: required === true,
    }),
  );
  if (offers.length === 0) return {};
  const { schemas } = draft;
  const of = (type: string): Offer | undefined => offers.find((offer) => essenceOf(offer.type) === type);
  const [form, parts, any] = [of(FORM), of(MULTIPART), of("*/*")];
  const json = of("application/json") ?? offers.find((offer) => isJson(offer.type));
  if (parts && fileFields(schemas, parts).size > 0) return multipartBody(draft, parts);
  if (json) return jsonBody(draft, json);
  if (form) return formBody(draft, form);
  if (parts) return multipartBody(draft, parts);
  if (any && isStructured(schemas, any)) return jsonBody(draft, any);
  const raw = offers.filter((offer) => !isStructured(schemas, offer) && /^[\w*.+-]+\/[ -~]+$/.test(offer.type));
  if (raw[0]) return rawBody(draft, raw[0], raw);
  throw new Inexpressible(`arguments cannot be written as ${listSome(offers.map((offer) => offer.type))}`);
}

function isStructured(schemas: Schemas, { schema }: Offer): boolean {
  const converted = schemas.convert(schema);
  return schemas.mayBe(converted, "object") || schemas.mayBe(converted, "array");
}

function jsonBody(draft: Draft, offer: Offer): Body {
  const { schemas, args, headers, fixed, rules } = draft;
  const whole = schemas.convert(offer.schema, offer.description);
  const parts = schemas.partsOf(whole);
  requireOneType(parts);
  const isOpen = ({ additionalProperties: more }: JsonSchema): boolean =>
    isObject(more) && Object.keys(more).length > 0;
  const fields = fieldsOf(parts);
  const isFlat =
    fields.length > 0 &&
    !parts.some((part) => isOpen(part) || NOT_FLAT.some((key) => key in part && !ruleOf(part, key)));
  if (/^[\w.+-]+\/[^*]+$/.test(offer.type) && offer.type !== "application/json")
    headers.set("Content-Type", literal(offer.type));
  if (!isFlat) return { body: args.add("body", "body", whole, offer.isRequired) };
  rules.push(...parts.flatMap((part) => NOT_FLAT.flatMap((key) => ruleOf(part, key) ?? [])));
  const body = new Map<string, unknown>();
  for (const { name, schema, isRequired } of fields) {
    const own = schemas.partsOf(schema);
    addPart(draft, `the field ${quote(name)}`, isRequired, () => {
      requireOneType(own);
      body.set(name, getOwn(fixed.fields, name) ?? args.add("body", name, schema, isRequired));
    });
  }
  return { body: Object.fromEntries(body) };
}

function requireOneType(parts: readonly JsonSchema[]): void {
  const lists = parts.flatMap(({ type }) => (type === undefined ? [] : [[type].flat().map(String)]));
  const fitsAll = (type: string): boolean =>
    lists.every((list) => list.includes(type) || (type === "integer" && list.includes("number")));
  if (lists.length > 1 && !lists.flat().some(fitsAll))
    throw new Inexpressible("allOf joins different types, so no value fits it");
}

/** Alternatives that differ only in what they require, in words, since hosts refuse them at the root of a schema. */
function ruleOf(part: JsonSchema, keyword: string): string | undefined {
  const branches = keyword.endsWith("Of") ? listOf(part[keyword]).map((branch) => objectAt(branch)) : [];
  if (branches.length === 0 || branches.some((branch) => Object.keys(branch).join() !== "required")) return undefined;
  const choices = branches.map((branch) => requiredOf(branch).join(" and "));
  return `Give ${keyword === "oneOf" ? "exactly" : "at least"} one of: ${choices.join("; ")}.`;
}

function fieldsOf(parts: readonly JsonSchema[]): Field[] {
  const required = new Set(parts.flatMap(requiredOf));
  const merged = new Map<string, JsonSchema>();
  for (const [name, schema] of parts.flatMap((part) => Object.entries(propertiesOf(part)))) {
    const earlier = merged.get(name);
    merged.set(name, earlier ? together(earlier, objectAt(schema)) : objectAt(schema));
  }
  // One part may require what no part describes.
  for (const name of required) if (!merged.has(name) && merged.size > 0) merged.set(name, {});
  return [...merged].map(([name, schema]) => ({ name, schema, isRequired: required.has(name) }));
}

/** The fields of a form or of parts. Those of its alternatives are all offered, and the API judges the choice. */
function formFields(schemas: Schemas, offer: Offer): Field[] {
  const whole = schemas.convert(offer.schema);
  const certain = fieldsOf(schemas.partsOf(whole));
  const names = new Set(certain.map((field) => field.name));
  const choices = new Map<string, Map<string, JsonSchema>>();
  for (const part of schemas.partsOf(whole, BRANCHES)) {
    for (const [name, schema] of Object.entries(propertiesOf(part)))
      if (!names.has(name)) choices.set(name, (choices.get(name) ?? new Map()).set(JSON.stringify(schema), schema));
  }
  const optional = [...choices].map(([name, byText]): Field => {
    const anyOf = [...byText.values()];
    return { name, schema: anyOf.length > 1 ? { anyOf } : (anyOf[0] ?? {}), isRequired: false };
  });
  const isEmpty = schemas.partsOf(whole).some((part) => part.additionalProperties === false);
  if (certain.length + optional.length === 0 && !isEmpty) throw new Inexpressible("its form names no fields");
  return [...certain, ...optional];
}

function formBody(draft: Draft, offer: Offer): Body {
  const form = new Map<string, string>();
  for (const { name, schema, isRequired } of formFields(draft.schemas, offer)) {
    const value = getOwn(draft.fixed.fields, name);
    if (value !== undefined) form.set(name, String(value));
    else
      addPart(draft, `the field ${quote(name)}`, isRequired, () => {
        const encoding = objectAt(offer.encoding, name);
        const style = isJson(String(encoding.contentType)) ? undefined : styleOf(draft.schemas, schema, encoding);
        if (draft.query.has(name) && draft.styles.get(name) !== style)
          throw new Inexpressible("the query has a parameter of that name in another style");
        form.set(name, draft.args.add("body", name, schema, isRequired));
        if (style) draft.styles.set(name, style);
      });
  }
  return form.size > 0 ? { form: Object.fromEntries(form) } : {};
}

/** The fields that hold a file, or a list of files. */
function fileFields(schemas: Schemas, { schema, encoding }: Offer): Map<string, "one" | "many"> {
  const files = new Map<string, "one" | "many">();
  const isFile = (given: unknown, name: string): boolean => {
    const parts = schemas.givenParts(given);
    const has = (key: string): boolean => parts.some((part) => key in part);
    const { contentType } = objectAt(encoding, name);
    // Since 3.1, bytes are what has no type.
    const isUntyped = !["type", "properties", "items", "enum", "const", "anyOf", "oneOf"].some(has);
    return (
      parts.some((part) => part.format === "binary" || part.type === "file") ||
      (!has("contentEncoding") &&
        parts.some((part) => textOf(part.contentMediaType) && !isJson(String(part.contentMediaType)))) ||
      (isUntyped && parts.length > 0 && !isJson(String(contentType)))
    );
  };
  const branchesOf = (start: unknown): JsonObject[] =>
    schemas
      .givenParts(start)
      .flatMap((part) => [part, ...[part.anyOf, part.oneOf].flat().flatMap((each) => schemas.givenParts(each))]);
  for (const [name, property] of branchesOf(schema).flatMap((part) => Object.entries(propertiesOf(part)))) {
    const forms = branchesOf(property).filter((part) => !part.allOf && !part.$ref);
    if (forms.some((part) => isFile(part, name))) files.set(name, "one");
    else if (forms.some((part) => isFile(part.items, name))) files.set(name, "many");
  }
  return files;
}

function multipartBody(draft: Draft, offer: Offer): Body {
  const { schemas, args } = draft;
  const files = fileFields(schemas, offer);
  const partOf = ({ name, schema, isRequired }: Field): string | FilePartDef => {
    const kind = files.get(name);
    if (!kind) {
      const encoding = objectAt(offer.encoding, name);
      if (("style" in encoding || "explode" in encoding) && styleOf(schemas, schema, encoding))
        throw new Inexpressible("a part cannot be sent in a style");
      return args.add("body", name, schema, isRequired);
    }
    const description = joined(
      textOf(schema.description),
      `${kind === "one" ? "The" : "Each"} file's content, in base64.`,
    );
    const bytes = kind === "one" ? { ...BYTES, description } : { type: "array", description, items: BYTES };
    const [type = ""] = String(getOwn(objectAt(offer.encoding, name), "contentType") ?? "").split(",");
    return withoutUndefined({
      content: args.add("body", name, bytes, isRequired),
      filename: kind === "one" ? args.add("body", `${name}_filename`, { type: "string" }, false) : undefined,
      type: /^[\w.+-]+\/[\w.+-]+$/.test(type) ? type : undefined,
    });
  };
  const parts = new Map<string, string | FilePartDef>();
  for (const field of formFields(schemas, offer))
    addPart(draft, `the field ${quote(field.name)}`, field.isRequired, () => parts.set(field.name, partOf(field)));
  return parts.size > 0 ? { multipart: Object.fromEntries(parts) } : {};
}

function rawBody({ schemas, args, headers }: Draft, offer: Offer, all: readonly Offer[]): Body {
  const isBytes = ({ type, schema }: Offer): boolean =>
    !isText(type) &&
    !schemas.givenParts(schema).some((part) => /^(byte|base64)$/.test(String(part.format ?? part.contentEncoding)));
  const given = schemas.convert(offer.schema, offer.description);
  const description = brief(given.description);
  const schema = isBytes(offer)
    ? { ...BYTES, description: joined(description, "The content, in base64.") }
    : { type: "string", ...given };
  const raw = args.add("body", "body", schema, true);
  const types = all.filter((each) => isBytes(each) === isBytes(offer)).map((each) => each.type);
  const isOpen = types.some((type) => type.includes("*"));
  const choice = isOpen ? { description: `The body's media type: ${types.join(", ")}.` } : { enum: types };
  const isChosen = isOpen || types.length > 1;
  headers.set(
    "Content-Type",
    isChosen ? args.add("body", "content_type", { type: "string", ...choice }, true) : literal(offer.type),
  );
  return { raw };
}
