import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import { type Change, differingKeys, found } from "../../contract/change.ts";
import { objectAt } from "../../openapi/document.ts";
import { lockedTableOf } from "../lock/api.ts";
import type { LockedApi } from "../lock/lock.ts";
import type { Renewed } from "./api-report.ts";
import { withCommonArguments } from "./request.ts";

const WHY = "Callers see no difference, but the API is sent something else.";

/** What a spec has changed in the requests, beyond the arguments that came or went. Those show in the schemas. */
export function requestChanges(renewed: readonly Renewed[], record: LockedApi | undefined): Change[] {
  const apis = new Set(renewed.flatMap(({ converted }) => converted?.route.api ?? []));
  const ofTables = [...apis].flatMap((api) => {
    const locked = getOwn(record?.tables, api.name);
    return locked ? changesBetween(`apis.${api.name}`, locked, lockedTableOf(api)) : [];
  });
  return [
    ...ofTables,
    ...renewed.flatMap((each) => changesOf(each).map((change) => ({ tool: each.tool.name, ...change }))),
  ];
}

function changesOf({ tool, locked, next }: Renewed): Change[] {
  if (!next) return [];
  const [old, now] = [
    routeOf(locked ? objectAt(locked.keys, "http") : { ...tool.http }),
    routeOf(objectAt(next.keys, "http")),
  ];
  const unnamed = (route: string): string => route.replace(/\{[^{}]*\}/g, "{}");
  const ofRoute = unnamed(old) === unnamed(now) ? [] : [found("caution", "http", `changed from ${old} to ${now}`, WHY)];
  // With no lock, the rest may be the user's own.
  if (!locked) return ofRoute;
  return [...ofRoute, ...changesBetween("http", restOf(locked.keys, next.keys), restOf(next.keys, locked.keys))];
}

function routeOf({ method = "GET", path }: JsonObject): string {
  return `${method} ${path}`;
}

function restOf(keys: JsonObject, other: JsonObject): JsonObject {
  const { method, path, ...rest } = objectAt(withCommonArguments(keys, other), "http");
  return rest;
}

function changesBetween(path: string, before: unknown, after: unknown): Change[] {
  const [old = {}, next = {}] = [before, after];
  if (isObject(old) && isObject(next))
    return differingKeys(old, next).flatMap((key) =>
      changesBetween(`${path}.${key}`, getOwn(old, key), getOwn(next, key)),
    );
  const shown = (value: unknown): string => (value === undefined ? "none" : quote(value, 200));
  return [found("caution", path, `changed from ${shown(before)} to ${shown(after)}`, WHY)];
}
