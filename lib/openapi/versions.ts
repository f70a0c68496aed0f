import { groupBy, type JsonObject } from "../base/json.ts";
import type { ApiDef } from "../model/definition.ts";
import { listOf } from "../schema/structure.ts";
import { literal } from "./arguments.ts";
import { attempt, type Document, Inexpressible, objectAt } from "./document.ts";

const VERSION_HEADER = /^(?!if-)[\w-]*version$/i;

/**
 * The value of a header such as `Notion-Version`, where the spec gives one. Unlike other defaults it has to be sent:
 * without it an API refuses the request, or answers as another version than the spec describes.
 */
export function versionOf(document: Document, { name, in: place, schema }: JsonObject): string | undefined {
  if (place !== "header" || !VERSION_HEADER.test(String(name))) return undefined;
  const given = attempt(() => document.object(schema ?? {}, "its schema"));
  if (given instanceof Inexpressible) return undefined;
  const [only, other] = listOf(given.enum);
  const value = String(given.default ?? given.const ?? (other === undefined ? only : undefined) ?? "");
  return /^[!-~]+$/.test(value) ? value : undefined;
}

/** The version headers that most of these operations share, and that none gives another value. */
export function sharedVersions(document: Document, operations: readonly JsonObject[]): [string, string][] {
  const declared = operations.flatMap(({ parameters }) =>
    listOf(parameters)
      .map((parameter) => objectAt(parameter))
      .filter((parameter) => parameter.in === "header")
      .map((parameter) => ({ name: String(parameter.name), value: versionOf(document, parameter) })),
  );
  return [...groupBy(declared, ({ name }) => name.toLowerCase()).values()].flatMap((uses): [string, string][] => {
    const { name = "", value } = uses[0] ?? {};
    const isShared = uses.length * 2 >= operations.length && uses.every((use) => use.value === value);
    return value !== undefined && isShared ? [[name, literal(value)]] : [];
  });
}

/** The spec's table without the version headers that the file's own table lacks. Each tool must then send them itself. */
export function withDeclaredVersions(table: ApiDef, declared: Partial<ApiDef> | undefined): ApiDef {
  if (!declared) return table;
  const names = Object.keys(declared.headers ?? {}).map((name) => name.toLowerCase());
  const isSent = ([name]: [string, string]): boolean =>
    !VERSION_HEADER.test(name) || names.includes(name.toLowerCase());
  return { ...table, headers: Object.fromEntries(Object.entries(table.headers ?? {}).filter(isSent)) };
}
