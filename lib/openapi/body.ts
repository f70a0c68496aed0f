import { isObject, type JsonObject, withoutUndefined } from "../base/json.ts";
import { listSome, quote } from "../base/wording.ts";
import type { FilePartDef, HttpDef } from "../model/definition.ts";
import { type JsonSchema, listOf, propertiesOf, requiredOf } from "../schema/structure.ts";
import { literal } from "./arguments.ts";
import { Inexpressible, objectAt, textOf } from "./document.ts";
import { BRANCHES, type Field, fieldsOf } from "./keywords.ts";
import { essenceOf, FORM, isJson, isText, MULTIPART } from "./media-types.ts";
import { addPart, type Draft, formStyleOf, repeatedCredential, styleOf } from "./parameters.ts";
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

/** Flat arguments cannot say these. */
const NOT_FLAT = ["anyOf", "oneOf", "not", "if", "enum", "const", "patternProperties"];
const BYTES = { type: "string", contentEncoding: "base64" };
const JSON_PATCH = "application/json-patch+json";
const PATCH_STEPS = {
  type: "array",
  items: {
    type: "object",
    required: ["op", "path"],
    properties: {
      op: { type: "string", enum: ["add", "remove", "replace", "move", "copy", "test"] },
      path: { type: "string" },
      from: { type: "string" },
      value: {},
    },
  },
};

/** Adds the arguments of the body, in the first of these that it has: files in parts, JSON, a form, parts, anything else. */
export function addBody(draft: Draft, method: string, request: JsonObject): Body {
  const { description, required } = request;
  const offers = draft.document.contentOf(request).map(
    ([type, media]): Offer => ({
      type,
      schema: media.schema,
      encoding: objectAt(media, "encoding"),
      description,
      isRequired: required === true,
    }),
  );
  if (offers.length === 0) return {};
  const { schemas } = draft;
  const of = (type: string): Offer | undefined => offers.find((offer) => essenceOf(offer.type) === type);
  const [form, parts, any] = [of(FORM), of(MULTIPART), of("*/*")];
  const json = of("application/json") ?? offers.find(({ type }) => isJson(type) && essenceOf(type) !== JSON_PATCH);
  const patch = of(JSON_PATCH);
  if (parts && fileFields(schemas, parts).size > 0) return multipartBody(draft, parts);
  if (json) return jsonBody(draft, json);
  if (patch) return jsonBody(draft, method === "PATCH" ? asJsonPatch(schemas, patch) : patch);
  if (form) return formBody(draft, form);
  if (parts) return multipartBody(draft, parts);
  if (any && isStructured(schemas, any)) return jsonBody(draft, any);
  const raw = offers.filter((offer) => !isStructured(schemas, offer) && /^[\w*.+-]+\/[ -~]+$/.test(offer.type));
  if (raw[0]) return rawBody(draft, raw[0], raw);
  throw new Inexpressible(`arguments cannot be written as ${listSome(offers.map((offer) => offer.type))}`);
}

/** A JSON Patch is a list of steps, also where the spec gives it the schema that it has for other kinds of patch. */
function asJsonPatch(schemas: Schemas, offer: Offer): Offer {
  return schemas.mayBe(schemas.convert(offer.schema), "array") ? offer : { ...offer, schema: PATCH_STEPS };
}

function isStructured(schemas: Schemas, { schema }: Offer): boolean {
  const converted = schemas.convert(schema);
  return schemas.mayBe(converted, "object") || schemas.mayBe(converted, "array");
}

function jsonBody(draft: Draft, offer: Offer): Body {
  const { schemas, args, headers, rules } = draft;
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
      body.set(name, args.add("body", name, schema, isRequired));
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

/** The fields of a form or of parts. Those of its alternatives are all offered, and the API judges the choice. */
function formFields(draft: Draft, offer: Offer): Field[] {
  const { schemas } = draft;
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
  // A body reads no variable, and the request carries its credential already.
  return [...certain, ...optional].filter(({ name, schema }) => !repeatedCredential(draft, { ...schema, name }));
}

/** The first of the media types that a field's encoding lists, unless that is a range such as `image/*`. */
function typeIn({ contentType }: JsonObject): string | undefined {
  const type =
    String(contentType ?? "")
      .split(",")[0]
      ?.trim() ?? "";
  return /^[\w.+-]+\/[\w.+-]+(; ?[\w-]+=[\w.-]+)*$/.test(type) ? type : undefined;
}

/** Only JSON can be made from an object, so for any other media type the caller writes the text. */
function inMediaType(schemas: Schemas, schema: JsonSchema, encoding: JsonObject): JsonSchema {
  const type = typeIn(encoding);
  const isStyled = "style" in encoding || "explode" in encoding;
  if (type === undefined || isStyled || isJson(type) || !schemas.mayBe(schema, "object")) return schema;
  return { type: "string", description: joined(textOf(schema.description), `Written as ${type}.`) };
}

function formBody(draft: Draft, offer: Offer): Body {
  const form = new Map<string, string>();
  for (const { name, schema, isRequired } of formFields(draft, offer)) {
    addPart(draft, `the field ${quote(name)}`, isRequired, () => {
      const encoding = objectAt(offer.encoding, name);
      const style = formStyleOf(draft.schemas, schema, encoding);
      const other = draft.styles.get(name);
      if (other === "slashes" ? style : draft.query.has(name) && other !== style)
        throw new Inexpressible("the URL has a parameter of that name in another style");
      form.set(name, draft.args.add("body", name, inMediaType(draft.schemas, schema, encoding), isRequired));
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
    const encoding = objectAt(offer.encoding, name);
    const type = typeIn(encoding);
    if (!kind) {
      if (("style" in encoding || "explode" in encoding) && styleOf(schemas, schema, encoding))
        throw new Inexpressible("a part cannot be sent in a style");
      const content = args.add("body", name, inMediaType(schemas, schema, encoding), isRequired);
      return type === undefined ? content : { content, type };
    }
    const description = joined(
      textOf(schema.description),
      `${kind === "one" ? "The" : "Each"} file's content, in base64.`,
    );
    const bytes = kind === "one" ? { ...BYTES, description } : { type: "array", description, items: BYTES };
    const filename = kind === "one" ? { type: "string" } : { type: "array", items: { type: "string" } };
    return withoutUndefined({
      content: args.add("body", name, bytes, isRequired),
      filename: args.add("body", `${name}_filename${kind === "one" ? "" : "s"}`, filename, false),
      type,
    });
  };
  const parts = new Map<string, string | FilePartDef>();
  for (const field of formFields(draft, offer))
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
