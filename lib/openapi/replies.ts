import type { JsonObject } from "../base/json.ts";
import type { JsonSchema } from "../schema/structure.ts";
import { attempt, type Document, Inexpressible, objectAt } from "./document.ts";
import { isJson } from "./media-types.ts";
import type { Schemas } from "./schemas.ts";

/** Without these a model finds neither the next page nor what it has just made. */
const TELLING_HEADERS = ["Link", "Location"];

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
  const declared = successes
    .flatMap((reply) => Object.keys(objectAt(reply, "headers")))
    .map((name) => name.toLowerCase())
    .concat(redirects ? "location" : []);
  const shown = TELLING_HEADERS.filter((name) => declared.includes(name.toLowerCase()));
  return shown.length > 0 ? shown : undefined;
}

/** Whether the server chooses between JSON and something else. */
export function offersChoice(replies: readonly JsonObject[]): boolean {
  const types = replies.flatMap((reply) => Object.keys(objectAt(reply, "content")));
  return types.some(isJson) && !types.every(isJson);
}

/** The schema that every reply of success has, where that is one JSON object's. */
export function outputSchemaOf(schemas: Schemas, replies: readonly JsonObject[]): JsonSchema | undefined {
  const each = replies.map((reply) => {
    const [, media] = Object.entries(objectAt(reply, "content")).find(([type]) => isJson(type) || type === "*/*") ?? [];
    return schemas.convert(objectAt(media).schema);
  });
  const [first] = each;
  if (!first || each.some((schema) => JSON.stringify(schema) !== JSON.stringify(first))) return undefined;
  if (!schemas.partsOf(first).some((part) => part.type === "object")) return undefined;
  const [own, named] = schemas.partsOf(first);
  return "$ref" in first && named?.type === "object" ? own : { ...first, type: "object" };
}
