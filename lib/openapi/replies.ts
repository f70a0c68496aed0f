import type { JsonObject } from "../base/json.ts";
import type { JsonSchema } from "../schema/structure.ts";
import { attempt, type Document, Inexpressible, objectAt } from "./document.ts";
import { essenceOf, isJson } from "./media-types.ts";
import type { Schemas } from "./schemas.ts";

/** Without these a model finds neither the next page nor what it has just made. */
const TELLING_HEADERS = ["Link", "Location"];
const PAGING_HEADER =
  /cursor|pag(e|ing|ination)|continuation|marker|offset|(^|[-_])(next|prev(ious)?|total|count)|has-?more|^content-range$|-location$/i;

/** An operation's replies of success. One that is broken is like one that says nothing. */
export function successesOf(document: Document, operation: JsonObject): JsonObject[] {
  const all = Object.entries(objectAt(operation, "responses"));
  const successes = all.filter(([status]) => /^2(\d\d|XX)$/i.test(status));
  return (successes.length > 0 ? successes : all.filter(([status]) => status === "default")).map(([, given]) => {
    const reply = attempt(() => document.object(given, "a reply"));
    return reply instanceof Inexpressible ? {} : reply;
  });
}

/** A download often answers with a redirect to another origin. That is not followed, so its `Location` is the result. */
export function headersToShow(operation: JsonObject, successes: readonly JsonObject[]): string[] | undefined {
  const redirects = Object.keys(objectAt(operation, "responses")).some((status) => /^3(0[2378]|XX)$/i.test(status));
  const names = successes
    .flatMap((reply) => Object.keys(objectAt(reply, "headers")))
    .concat(redirects ? "Location" : []);
  const declared = new Map(names.map((name) => [name.toLowerCase(), name]));
  const shown = [
    ...TELLING_HEADERS.filter((name) => declared.has(name.toLowerCase())),
    ...[...declared.values()].filter((name) => /^[\w-]+$/.test(name) && PAGING_HEADER.test(name)),
  ];
  return shown.length > 0 ? shown : undefined;
}

/**
 * The Accept header for these operations, if any answers in JSON. Frameworks take a client that does not ask for it for a
 * browser, and redirect it to a page when its write fails.
 */
export function acceptOf(document: Document, operations: readonly JsonObject[]): string | undefined {
  const types = operations
    .flatMap((operation) => Object.values(objectAt(operation, "responses")))
    .flatMap((given) =>
      Object.keys(
        objectAt(
          attempt(() => document.object(given, "a reply")),
          "content",
        ),
      ),
    )
    .map(essenceOf)
    .filter((type) => isJson(type) && /^[\w.+/-]+$/.test(type));
  if (types.length === 0) return undefined;
  const own = new Set(types.filter((type) => type !== "application/problem+json"));
  // An API with one type of its own, such as JSON:API's, may refuse any other.
  return `${own.size === 1 ? [...own][0] : "application/json"}, */*;q=0.8`;
}

/** The schema that every reply of success has, where that is one JSON object's. */
export function outputSchemaOf(
  document: Document,
  schemas: Schemas,
  replies: readonly JsonObject[],
): JsonSchema | undefined {
  const each = replies.map((reply) => {
    const [, media] = document.contentOf(reply).find(([type]) => isJson(type) || type === "*/*") ?? [];
    return schemas.convert(objectAt(media).schema);
  });
  const [first] = each;
  if (!first || each.some((schema) => JSON.stringify(schema) !== JSON.stringify(first))) return undefined;
  if (!schemas.partsOf(first).some((part) => part.type === "object")) return undefined;
  const [own, named] = schemas.partsOf(first);
  return "$ref" in first && named?.type === "object" ? own : { ...first, type: "object" };
}
