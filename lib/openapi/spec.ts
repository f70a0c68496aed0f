import { InputError } from "../base/errors.ts";
import { isObject, type JsonObject } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { listOf } from "../schema/structure.ts";
import { attempt, Document, Inexpressible, objectAt, textOf } from "./document.ts";
import { snakeCase, toolNames } from "./names.ts";
import { fromSwagger, schemesOfSwagger } from "./swagger.ts";

const METHODS = ["get", "head", "post", "put", "patch", "delete", "options", "query", "trace"];

/** One method of one path. */
export interface Operation {
  /** The name of its tool, without any prefix. */
  name: string;
  /** In capitals. */
  method: string;
  path: string;
  tags: string[];
  /** As OpenAPI 3 has it, with what it inherits put in and its `parameters` resolved. */
  fields: JsonObject | Inexpressible;
}

export interface Spec {
  label: string;
  document: Document;
  /** Keywords beside a schema's `$ref` count, which they did not before 3.1. */
  hasRefSiblings: boolean;
  operations: Operation[];
  securitySchemes: JsonObject;
  /** What the file has that cannot be a tool. */
  notes: string[];
}

export function isSpec(root: unknown): root is JsonObject {
  return isObject(root) && ("openapi" in root || "swagger" in root);
}

export function readSpec(label: string, root: JsonObject, file: string, text: string): Spec {
  // Unquoted in YAML, 2.0 is the number 2.
  const version = String(root.openapi ?? root.swagger);
  const isSwagger = !("openapi" in root);
  if (!(isSwagger ? /^2(\.0)?$/ : /^3(\.[012](\.|$)|$)/).test(version))
    throw new InputError(`${label} has the version ${quote(version)}. OpenAPI 2.0, 3.0, 3.1 and 3.2 can be read.`);
  const hasRefSiblings = /^3\.[12]/.test(version);
  if (!isObject(root.paths ?? (hasRefSiblings && (root.webhooks ?? root.components))))
    throw new InputError(`${label} has no "paths" object, which is where a spec lists its operations.`);

  const document = new Document(file, root, text);
  const found = Object.entries(objectAt(root, "paths"))
    .filter(([path]) => !path.startsWith("x-"))
    .flatMap(([path, item]) => operationsAt(document, path.toWellFormed(), item, isSwagger));
  const names = toolNames(found);
  const webhooks = Object.keys(objectAt(root, "webhooks"));
  return {
    label,
    document,
    hasRefSiblings,
    operations: found.map(({ id, ...operation }, index) => ({ ...operation, name: names[index] ?? "" })),
    securitySchemes: isSwagger ? schemesOfSwagger(root) : objectAt(root, "components", "securitySchemes"),
    notes: webhooks.length > 0 ? ["Its webhooks are requests that the API sends, so they are no tools."] : [],
  };
}

type Unnamed = Omit<Operation, "name"> & { id?: string };

function operationsAt(document: Document, path: string, given: unknown, isSwagger: boolean): Unnamed[] {
  const item = attempt(() => ({ ...document.object(given ?? {}, "its path item"), ...objectAt(given) }));
  if (item instanceof Inexpressible) return [{ method: "ANY", path, tags: [], fields: item }];
  return Object.entries(item)
    .filter(([key]) => METHODS.includes(key))
    .concat(Object.entries(objectAt(item, "additionalOperations")))
    .map(([key, definition]) => {
      const own = attempt(() => document.object(definition, "its definition"));
      const { operationId, tags } = own instanceof Inexpressible ? objectAt(undefined) : own;
      const fields = own instanceof Inexpressible ? own : attempt(() => withInherited(document, item, own, isSwagger));
      const id = textOf(operationId);
      return {
        id: id && snakeCase(id),
        method: key.toUpperCase(),
        path,
        tags: listOf(tags).flatMap((tag) => textOf(tag) ?? []),
        fields,
      };
    });
}

function withInherited(document: Document, item: JsonObject, own: JsonObject, isSwagger: boolean): JsonObject {
  const { root } = document;
  const parameters = [item.parameters, own.parameters].flatMap((list) => {
    if (!Array.isArray(list ?? [])) throw new Inexpressible("its parameters are not a list");
    return listOf(list).map((parameter) => document.object(parameter, "a parameter"));
  });
  const keyOf = ({ name, in: place }: JsonObject): string =>
    `${place} ${place === "header" ? String(name).toLowerCase() : place === "body" ? "" : name}`;
  const fields = {
    summary: item.summary,
    description: own.summary === undefined ? item.description : undefined,
    security: root.security,
    ...own,
    servers: [own.servers, item.servers, root.servers].find((servers) => listOf(servers).length > 0),
    parameters: [...new Map(parameters.map((parameter) => [keyOf(parameter), parameter])).values()],
  };
  return isSwagger ? fromSwagger(document, fields, fields.parameters) : fields;
}
