import { getOwn, type JsonObject, mapValues } from "../base/json.ts";
import { listOf } from "../schema/structure.ts";
import { attempt, type Document, Inexpressible, objectAt, textOf } from "./document.ts";
import { FORM, MULTIPART } from "./media-types.ts";

// OpenAPI 2.0 in the words of 3.0. Each operation is upgraded alone, after its references have been followed, so one
// that is broken costs no other, and one in another file is upgraded too.

const STYLES: Record<string, string> = { csv: "form", multi: "form", ssv: "spaceDelimited", pipes: "pipeDelimited" };

export function fromSwagger(document: Document, operation: JsonObject, parameters: JsonObject[]): JsonObject {
  const { root } = document;
  const typesOf = (key: string): string[] => listOf(operation[key] ?? root[key]).map(String);
  const responses = mapValues(objectAt(operation, "responses"), (given) => {
    const response = attempt(() => document.object(given, "a response"));
    if (response instanceof Inexpressible) return given;
    const types = typesOf("produces");
    return { headers: response.headers, content: (response.schema ?? types[0]) && contentOf(types, response) };
  });
  return {
    ...operation,
    servers: [{ url: serverOf(root, listOf(operation.schemes ?? root.schemes)) }],
    parameters: parameters
      .filter((parameter) => parameter.in !== "body" && parameter.in !== "formData")
      .map((parameter) => ({ ...parameter, ...styleOf(parameter), schema: parameter })),
    requestBody: bodyOf(parameters, typesOf("consumes")),
    responses,
  };
}

function serverOf({ host, basePath }: JsonObject, schemes: unknown[]): string {
  const scheme = schemes.includes("http") && !schemes.includes("https") ? "http" : "https";
  return `${textOf(host) ? `${scheme}://${host}` : ""}${textOf(basePath) ?? ""}`;
}

function styleOf({ type, collectionFormat, in: place }: JsonObject): JsonObject {
  const format = textOf(collectionFormat) ?? "csv";
  if (type !== "array" || (format === "csv" && (place === "path" || place === "header"))) return {};
  return { style: getOwn(STYLES, format) ?? format, explode: format === "multi" };
}

function contentOf(types: string[], { schema, encoding }: JsonObject): JsonObject {
  return Object.fromEntries(
    (types.length > 0 ? types : ["application/json"]).map((type) => [type, { schema, encoding }]),
  );
}

function bodyOf(parameters: JsonObject[], consumes: string[]): JsonObject | undefined {
  const body = parameters.find((parameter) => parameter.in === "body");
  if (body) return { description: body.description, required: body.required, content: contentOf(consumes, body) };
  const fields = parameters.filter((parameter) => parameter.in === "formData");
  if (fields.length === 0) return undefined;
  const byName = Object.fromEntries(fields.map((field) => [String(field.name), field]));
  const required = Object.keys(byName).filter((name) => byName[name]?.required === true);
  const takes = (type: string): boolean => consumes.some((each) => each.startsWith(type));
  const isMultipart = fields.some((field) => field.type === "file") || (takes(MULTIPART) && !takes(FORM));
  const schema = { type: "object", properties: byName, required };
  return {
    required: required.length > 0,
    content: contentOf([isMultipart ? MULTIPART : FORM], { schema, encoding: mapValues(byName, styleOf) }),
  };
}

export function schemesOfSwagger(root: JsonObject): JsonObject {
  return mapValues(objectAt(root, "securityDefinitions"), (given) => {
    const scheme = objectAt(given);
    if (scheme.type === "basic") return { ...scheme, type: "http", scheme: "basic" };
    return scheme.flow === "application" ? { ...scheme, flows: { clientCredentials: scheme } } : scheme;
  });
}
