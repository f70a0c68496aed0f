import { getOwn, type JsonObject, withoutUndefined } from "../base/json.ts";
import { formatCount, quote } from "../base/wording.ts";
import type { Style } from "../model/definition.ts";
import { HEADER_NAME } from "../runners/http/headers.ts";
import { type JsonSchema, listOf, propertiesOf } from "../schema/structure.ts";
import { type Arguments, literal } from "./arguments.ts";
import { attempt, type Document, Inexpressible, objectAt, textOf } from "./document.ts";
import { fieldsOf } from "./keywords.ts";
import { essenceOf, FORM, isJson } from "./media-types.ts";
import { brief, joined } from "./prose.ts";
import type { Schemas } from "./schemas.ts";
import { versionOf } from "./versions.ts";

const LONGEST_PATH = 2000;
/** The request itself decides these. */
const OWN_HEADERS = /^(accept|authorization|content-type|content-length|host|transfer-encoding|connection)$/i;
const STYLES: Record<string, Style> = { form: "comma", spaceDelimited: "space", pipeDelimited: "pipe" };
/** OpenAPI's word for a path parameter that holds slashes, and GitHub's and Azure's. */
const KEEPS_SLASHES = ["allowReserved", "x-multi-segment", "x-ms-skip-url-encoding"];
const CREDENTIAL_NAME = /^(x[-_])?((access|o?auth|api)[-_]?token|api[-_]?key|token)$/i;

/** An `http` table and its arguments, while they are being made. */
export interface Draft {
  document: Document;
  schemas: Schemas;
  args: Arguments;
  /** The `${VAR}` of the token and of the key that the request carries. */
  carried: { token?: string; key?: string };
  fixed: Fixed;
  query: Map<string, string>;
  headers: Map<string, string>;
  styles: Map<string, Style>;
  /** What the arguments must be together, for the description. */
  rules: string[];
  /** The optional parts that cannot be expressed, each with the reason. */
  leftOut: string[];
}

/** Entries of the request that have a value without an argument, such as a credential. */
interface Fixed {
  query?: Record<string, unknown>;
  headers?: Record<string, string>;
}

/** An optional part that cannot be expressed is left out. A required one costs the operation. */
export function addPart(draft: Draft, what: string, isRequired: boolean, add: () => void): void {
  const failure = attempt(add);
  if (!(failure instanceof Inexpressible)) return;
  if (isRequired) throw new Inexpressible(`${what}: ${failure.message}`);
  draft.leftOut.push(`${what}: ${failure.message}`);
}

/** The request's own credential, where a parameter asks for it again. A `token` may also be a page's, or one to revoke. */
export function repeatedCredential({ carried }: Draft, parameter: JsonObject): string | undefined {
  return isCredential(parameter) ? carried[/key$/i.test(String(parameter.name)) ? "key" : "token"] : undefined;
}

function isCredential({ name, in: place, description }: JsonObject): boolean {
  if (!CREDENTIAL_NAME.test(String(name))) return false;
  const text = textOf(description);
  if (text === undefined) return place === "header" || !/^token$/i.test(String(name));
  const isAboutAnother =
    /\b(page|pag(ing|inat\w+)|cursor|to (revoke|check|inspect|verify|delete)|invit\w+|reset)\b/i.test(text);
  return !isAboutAnother && (place === "header" || /\b(o?auth\w*|access token|api (key|token)|bearer)\b/i.test(text));
}

/** Adds the parameters to the draft, and gives the path with their slots in it. */
export function addParameters(draft: Draft, path: string, parameters: JsonObject[]): string {
  const { fixed } = draft;
  for (const { name, in: place } of parameters) {
    if (!textOf(name) || !["path", "query", "querystring", "header", "cookie"].includes(String(place)))
      throw new Inexpressible(`the parameter ${quote(name)} lacks a name, or a place that it goes "in"`);
  }
  const at = (place: string): JsonObject[] => parameters.filter((parameter) => parameter.in === place);
  const add = (parameter: JsonObject, write: (name: string) => void): void =>
    addPart(draft, `the ${parameter.in} parameter ${quote(parameter.name)}`, parameter.required === true, () =>
      write(String(textOf(parameter.name))),
    );
  const fixedHeaders = new Map(Object.entries(fixed.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]));

  const template = pathTemplate(draft, path, at("path"));
  for (const parameter of at("query")) {
    add(parameter, (name) => {
      if (getOwn(fixed.query, name) !== undefined) return;
      const credential = repeatedCredential(draft, parameter);
      if (credential) {
        // A URL gets into logs, so the credential goes there only if it must.
        if (parameter.required === true) draft.query.set(name, credential);
        return;
      }
      const schema = schemaOf(draft, parameter);
      const style = "content" in parameter ? undefined : styleOf(draft.schemas, schema, parameter);
      if (style && draft.styles.has(name))
        throw new Inexpressible("the path has a parameter of that name in another style");
      draft.query.set(name, draft.args.add("query", name, schema, parameter.required === true));
      if (style) draft.styles.set(name, style);
    });
  }
  for (const parameter of at("querystring")) add(parameter, (name) => addQueryString(draft, name, parameter));
  for (const parameter of at("header")) {
    add(parameter, (name) => {
      const types = /^accept$/i.test(name) ? listOf(schemaOf(draft, parameter).enum).map(String) : [];
      const accepted = types.find(isJson) ?? types[0];
      if (accepted && /^[ -~]+$/.test(accepted)) draft.headers.set("Accept", literal(accepted));
      if (OWN_HEADERS.test(name) || fixedHeaders.has(name.toLowerCase())) return;
      if (!HEADER_NAME.test(name)) throw new Inexpressible("that is not a header's name");
      draft.headers.set(name, headerValue(draft, name, parameter));
    });
  }

  // Cookies share one header, which is left out as a whole when one of its arguments is absent.
  const cookies = [fixedHeaders.get("cookie") ?? []].flat();
  const asked = at("cookie").filter(({ name }) => !`; ${cookies[0]}`.includes(`; ${name}=`));
  const isAlone = cookies.length + asked.length === 1;
  for (const parameter of asked) {
    add(parameter, (name) => {
      if (!HEADER_NAME.test(name)) throw new Inexpressible("that is not a cookie's name");
      if (parameter.required !== true && !isAlone)
        throw new Inexpressible("beside another, a cookie cannot be optional");
      const schema = flatSchemaOf(draft, parameter);
      cookies.push(`${name}=${draft.args.add("cookie", name, schema, parameter.required === true)}`);
      draft.headers.set("Cookie", cookies.join("; "));
    });
  }
  return template;
}

/** Since 3.2, one parameter may describe the whole query. */
function addQueryString(draft: Draft, name: string, parameter: JsonObject): void {
  const [[type, { schema, encoding }] = ["", {}]] = draft.document.contentOf(parameter);
  const parts = draft.schemas.partsOf(draft.schemas.convert(schema));
  const fields = fieldsOf(parts);
  if (essenceOf(type) !== FORM || fields.length === 0)
    throw new Inexpressible(`${quote(name)} is not a form with named fields`);
  for (const field of fields) {
    const style = formStyleOf(draft.schemas, field.schema, objectAt(encoding, field.name));
    draft.query.set(field.name, draft.args.add("query", field.name, field.schema, field.isRequired));
    if (style) draft.styles.set(field.name, style);
  }
}

function headerValue(draft: Draft, name: string, parameter: JsonObject): string {
  const credential = repeatedCredential(draft, parameter);
  if (credential) return credential;
  const version = versionOf(draft.document, parameter);
  const schema = flatSchemaOf(draft, parameter);
  if (version === undefined) return draft.args.add("header", name, schema, parameter.required === true);
  const choices = listOf(schema.enum).map(String);
  const withDefault = { type: "string", description: brief(parameter.description), default: version };
  return draft.args.add(
    "header",
    name,
    withoutUndefined({ ...withDefault, enum: choices.includes(version) ? choices : undefined }),
    false,
  );
}

function pathTemplate(draft: Draft, path: string, parameters: JsonObject[]): string {
  // A fragment is how some specs tell two operations of one path apart. It is never sent.
  const sent = path.replace(/#.*/s, "");
  if (sent.length > LONGEST_PATH) throw new Inexpressible(`its path has over ${formatCount(LONGEST_PATH)} characters`);
  if (!/^\/(?!\/)/.test(sent)) throw new Inexpressible("its path does not begin with one /");
  if (/(^|\/)(\.|%2e){2}(\/|$)|\\/i.test(sent)) throw new Inexpressible("its path climbs out of the API's address");
  if (/[?&][^=&]*\{/.test(sent.replace(/^[^?]*/, "")))
    throw new Inexpressible("its path has a parameter as a query's key");
  const slots = new Map<string, string>();
  return sent.replace(/\{([^{}/]+)\}|[{}]|\$(?=\{)/g, (text, written?: string) => {
    // Percent-encoded, a stray brace or a dollar before a slot means nothing to a template.
    if (written === undefined) return encodeURIComponent(text);
    // `{+name}` is RFC 6570's way to keep slashes, and `{name+}` is AWS's.
    const name = written.replace(/^\+(?=.)|(?<=.)\+$/, "");
    const declared = parameters.find((each) => each.name === name || each.name === written) ?? {
      schema: { type: "string" },
    };
    const parameter = name === written ? declared : { ...declared, allowReserved: true };
    if (!slots.has(name))
      addPart(draft, `the path parameter ${quote(name)}`, true, () =>
        slots.set(name, pathSlot(draft, name, parameter)),
      );
    return slots.get(name) ?? "";
  });
}

function pathSlot(draft: Draft, name: string, parameter: JsonObject): string {
  const { style = "simple", explode } = parameter;
  const prefix = getOwn({ simple: "", label: ".", matrix: `;${literal(encodeURIComponent(name))}=` }, String(style));
  if (prefix === undefined) throw unknownStyle(style);
  const schema = flatSchemaOf(draft, { ...parameter, in: "path", style: "simple" });
  if (prefix !== "" && explode === true && draft.schemas.mayBe(schema, "array"))
    throw new Inexpressible(`an array cannot be sent in the exploded style ${style}`);
  const slot = draft.args.add("path", name, schema, true);
  if (KEEPS_SLASHES.some((key) => parameter[key] === true)) draft.styles.set(slot.slice(1, -1), "slashes");
  return prefix + slot;
}

function schemaOf({ document, schemas }: Draft, parameter: JsonObject): JsonSchema {
  const { schema, description, deprecated } = parameter;
  const [type, media] = document.contentOf(parameter)[0] ?? [];
  const said = joined(deprecated === true && "Deprecated.", brief(description));
  const converted = schemas.convert(
    schema ?? objectAt(media).schema,
    deprecated === true && !description ? undefined : said,
  );
  if (type === undefined || schema !== undefined) return converted;
  // Such a parameter is one text in its media type. Only an object becomes that by itself.
  if (isJson(type) && schemas.partsOf(converted).some((part) => part.type === "object")) return converted;
  return { type: "string", description: joined(textOf(converted.description), `Written as ${type}.`) };
}

/** For a path, a header or a cookie, which hold a value, or an array's with commas between. */
function flatSchemaOf(draft: Draft, parameter: JsonObject): JsonSchema {
  const schema = schemaOf(draft, parameter);
  const { style = "simple", explode = style === "form" } = parameter;
  if ("content" in parameter) return schema;
  const { schemas } = draft;
  const parts = schemas.partsOf(schema);
  if (parameter.in === "header" && parts.some((part) => part.type === "object")) {
    const keys = parts.flatMap((part) => Object.keys(propertiesOf(part)));
    const pairs = (keys.length > 0 ? keys : ["KEY"]).map((key) => `${key}${explode === true ? "=" : ","}VALUE`);
    return { type: "string", description: joined(textOf(schema.description), `Written as ${pairs.join(",")}`) };
  }
  if ([schema, ...parts.map((part) => part.items)].some((each) => schemas.mayBe(each, "object")))
    throw new Inexpressible(`an object cannot be sent in a ${parameter.in}`);
  if (!schemas.mayBe(schema, "array")) return schema;
  if (style !== "simple" && style !== "form") throw unknownStyle(style);
  if (parameter.in === "cookie" && (explode || !("explode" in parameter)))
    throw new Inexpressible("an array cannot be sent as several cookies");
  return schema;
}

/** The style of an entry of a query or a form, where it needs one. Without, an array is repeated and an object is JSON. */
export function styleOf(schemas: Schemas, schema: JsonSchema, encoding: JsonObject): Style | undefined {
  if (!schemas.mayBe(schema, "array") && !schemas.mayBe(schema, "object")) return undefined;
  const { style = "form", explode = style === "form" } = encoding;
  if (style === "deepObject") return "deep";
  const joining = getOwn(STYLES, String(style));
  if (!joining) throw unknownStyle(style);
  if (explode !== true) return joining;
  return schemas.mayBe(schema, "object") ? "repeat" : undefined;
}

/** A form's field has a style only if its encoding speaks of one. Otherwise it is sent in its media type: an object as JSON. */
export function formStyleOf(schemas: Schemas, schema: JsonSchema, encoding: JsonObject): Style | undefined {
  const hasStyle = ["style", "explode", "allowReserved"].some((key) => key in encoding);
  return hasStyle ? styleOf(schemas, schema, encoding) : undefined;
}

function unknownStyle(style: unknown): Inexpressible {
  return new Inexpressible(`the style ${quote(style)} cannot be sent`);
}
