import { dirname } from "node:path";
import { getOwn, type JsonObject, mapValues, withoutUndefined } from "../../base/json.ts";
import type { Api } from "../../openapi/apis.ts";
import type { Converted } from "../../openapi/convert.ts";
import { Inexpressible, objectAt, textOf } from "../../openapi/document.ts";
import { sharedNameIn } from "../../openapi/schemas.ts";
import type { Operation, Spec } from "../../openapi/spec.ts";
import { listOf, subschemas } from "../../schema/structure.ts";
import { isFile, posixRelative } from "../../system/files.ts";
import type { Sharing } from "../spec/sharing.ts";
import type { LockedApi, LockedOperation } from "./lock.ts";
import { sortedBy, sortedTable } from "./print.ts";
import { changedFileOf, checksumOf, lockedChecksumOf } from "./specs.ts";

export function requestOf({ method, path }: Operation): string {
  return `${method} ${path}`;
}

export function operationIdOf({ fields }: Operation): string | undefined {
  return fields instanceof Inexpressible ? undefined : textOf(fields.operationId);
}

export function lockedOperationOf(
  { operation, category }: Converted,
  given: Pick<LockedOperation, "name" | "outputs" | "keys">,
): LockedOperation {
  const { name, outputs, keys } = given;
  const identity = { request: requestOf(operation), operationId: operationIdOf(operation) };
  return withoutUndefined({ ...identity, name, category, outputs: outputs || undefined, keys });
}

/** The scheme that an earlier `--auth` chose, for as long as the spec accepts it. */
export function lockedAuthOf({ operations }: Spec, record: LockedApi | undefined): string | undefined {
  const auth = record?.auth;
  const accepts = ({ fields }: Operation): boolean =>
    listOf(objectAt(fields).security).some((choice) => Object.hasOwn(objectAt(choice), auth ?? ""));
  return auth !== undefined && operations.some(accepts) ? auth : undefined;
}

export function lockedTableOf({ table, settings }: Api): JsonObject {
  return { ...table, defaults: withoutUndefined(mapValues(settings, (setting) => setting.default)) };
}

/** The spec's path from the project, unless it came through a pipe. */
export function specPathOf({ document }: Spec, dir: string): string | undefined {
  const [path = ""] = document.texts.keys();
  return isFile(path) && !/^\/(dev|proc)\//.test(path) ? posixRelative(dir, path) : undefined;
}

/** Of the spec, and of each file that it refers to. */
export function checksumsOf({ document }: Spec): Pick<LockedApi, "checksum" | "files"> {
  document.readAllFiles();
  const [[spec, text] = ["", ""], ...others] = document.texts;
  const files = [
    ...others.map(([path, own]) => [path, checksumOf(own)] as const),
    ...document.unread.map((path) => [path, lockedChecksumOf(path)] as const),
  ].map(([path, checksum]) => [posixRelative(dirname(spec), path), checksum]);
  return { checksum: checksumOf(text), files: Object.fromEntries(files) };
}

export function isSpecInLock({ document }: Spec, record: LockedApi | undefined): boolean {
  const [[path, text] = ["", ""]] = document.texts;
  return record?.checksum === checksumOf(text) && changedFileOf(path, record) === undefined;
}

/** The shared schemas that some schemas lead to. A string is the name of one. */
export function reachedFrom(starts: readonly unknown[], schemaOf: (name: string) => unknown): Set<string> {
  const namesIn = (schema: unknown): string[] =>
    typeof schema === "string"
      ? [schema]
      : subschemas(objectAt(schema)).flatMap((part) => sharedNameIn(part.schema) ?? []);
  const reached = new Set(starts.flatMap(namesIn));
  for (const name of reached) for (const next of namesIn(schemaOf(name))) reached.add(next);
  return reached;
}

export function schemasIn({ input_schema, output_schema }: JsonObject): unknown[] {
  return [input_schema, output_schema];
}

/** The record in its one order, with only the schemas that its operations use. */
export function tidied(record: LockedApi): LockedApi {
  const { checksum, files = {}, auth, tables, operations, schemas, others, unsettled = [], stalePicks = [] } = record;
  const pool = new Map(Object.entries(schemas));
  const used = reachedFrom(
    operations.flatMap(({ keys }) => schemasIn(keys)),
    (name) => pool.get(name)?.schema,
  );
  // An operation that waits on a conflict is locked under its old path, and is no other under its new one.
  const followed = new Set(operations.flatMap(({ request, operationId }) => [request, operationId]));
  return withoutUndefined({
    checksum,
    files: checksum !== undefined && Object.keys(files).length > 0 ? sortedTable(Object.entries(files)) : undefined,
    auth,
    tables: sortedTable(Object.entries(tables)),
    operations: sortedBy(operations, ({ request, name }) => `${request.replace(/^(\S+) (.*)/s, "$2 $1")} ${name}`),
    schemas: sortedTable([...pool].filter(([name]) => used.has(name))),
    others: sortedTable(Object.entries(others).filter(([request, id]) => !followed.has(request) && !followed.has(id))),
    unsettled: unsettled.length > 0 ? [...new Set(unsettled)].sort() : undefined,
    stalePicks: stalePicks.length > 0 ? sortedBy(stalePicks, (each) => JSON.stringify(each)) : undefined,
  });
}

interface ImportedOperations {
  spec: Spec;
  auth?: string;
  tools: readonly Converted[];
  operations: LockedOperation[];
  sharing: Sharing;
  /** The API's tools that the file had before. */
  had: string[];
  /** The `[apis]` tables that it had. */
  declared: Record<string, unknown>;
}

/** An import from another version of the spec leaves the older tools behind it, so the lock then vouches for neither. */
export function recordAfterImport(record: LockedApi | undefined, imported: ImportedOperations): LockedApi {
  const { spec, auth, tools, operations, sharing, had, declared } = imported;
  const earlier = had.length > 0 ? record : undefined;
  const isWhole = had.length === 0 || isSpecInLock(spec, record);
  const { checksum, files } = checksumsOf(spec);
  const names = new Set(operations.map(({ name }) => name));
  const schemas = [...sharing.schemas].map(([name, schema]) => [name, { from: sharing.originOf(name).from, schema }]);
  // A table that is older than the lock may differ from the spec's, so only an update can lock it.
  const apis = new Set(tools.map(({ route }) => route.api).filter(({ name }) => !getOwn(declared, name)));
  return tidied({
    checksum: isWhole ? checksum : undefined,
    files: { ...earlier?.files, ...files },
    auth,
    tables: { ...Object.fromEntries([...apis].map((api) => [api.name, lockedTableOf(api)])), ...record?.tables },
    operations: [...(earlier?.operations ?? []).filter(({ name }) => !names.has(name)), ...operations],
    schemas: { ...earlier?.schemas, ...Object.fromEntries(schemas) },
    others: earlier?.others ?? othersOf(spec),
    unsettled: record ? earlier?.unsettled : had,
    stalePicks: earlier?.stalePicks,
  });
}

export function othersOf({ operations }: Spec): LockedApi["others"] {
  return Object.fromEntries(operations.map((operation) => [requestOf(operation), operationIdOf(operation) ?? ""]));
}
