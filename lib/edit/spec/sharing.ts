import { getOwn, isSameJson } from "../../base/json.ts";
import { printTable } from "../../file/print-toml.ts";
import type { Registry } from "../../file/registry.ts";
import { SharedSchemas } from "../../file/shared-schemas.ts";
import type { Converted } from "../../openapi/convert.ts";
import { sharedNameIn, sharedRef } from "../../openapi/schemas.ts";
import { type JsonSchema, mapSubschemas } from "../../schema/structure.ts";
import type { LockedApi } from "../lock/lock.ts";
import { printSharedSchema } from "../toml/wire-keys.ts";

/** The shared schemas of some tools, under the names that they get in one file. */
export interface Sharing {
  schemas: Map<string, JsonSchema>;
  /** A schema with those names in its references. */
  renamed(schema: JsonSchema): JsonSchema;
  /** The spec's name for one of them where that is another, and the name that the lock has it under. */
  originOf(name: string): { from?: string; earlier: string };
}

/**
 * Where the file has another schema of some name, which is not `replaceable`, ours gets the API's name before it. One
 * that is as the lock has it keeps its name, whatever the user has made of it.
 */
export function sharingOf(
  tools: readonly Converted[],
  registry: Registry,
  api: string,
  locked: LockedApi["schemas"],
  replaceable: ReadonlySet<string> = new Set(),
): Sharing {
  const own = new Map(tools.flatMap(({ input, output }) => [...input.shared, ...(output?.shared ?? [])]));
  const given = new Map(
    Object.entries(locked).flatMap(([name, { from }]) => (from === undefined ? [] : [[from, name]])),
  );
  const earlier = (name: string): string => given.get(name) ?? name;
  const names = new Map([...own.keys()].map((name) => [name, earlier(name)]));
  const renamed = (root: JsonSchema): JsonSchema =>
    mapSubschemas(root, (schema) => {
      const name = names.get(sharedNameIn(schema) ?? "");
      return name === undefined ? schema : { ...schema, $ref: sharedRef(name) };
    });
  // A new name changes the schemas that refer to it, and so they may clash in the next round.
  for (let round = 1; ; round++) {
    const schemas = new Map([...own].map(([name, schema]) => [names.get(name) ?? name, renamed(schema)]));
    const specNames = new Map([...names].map(([from, name]) => [name, from]));
    const originOf: Sharing["originOf"] = (name) => {
      const from = specNames.get(name) ?? name;
      return { from: from === name ? undefined : from, earlier: earlier(from) };
    };
    const isAsLocked = (name: string): boolean => isSameJson(getOwn(locked, name)?.schema, schemas.get(name));
    const contested = [...names].filter(
      ([, name]) => getOwn(registry.schemas, name) && !replaceable.has(name) && !isAsLocked(name),
    );
    if (contested.length === 0) return { schemas, renamed, originOf };
    const shared = new SharedSchemas(Object.fromEntries(schemas), []);
    const clashes = contested.filter(([, name]) => {
      const listed = shared.expand(schemas.get(name) ?? {}, ["schemas", name]);
      return !isSameJson(listed, registry.schemas[name]);
    });
    if (clashes.length === 0) return { schemas, renamed, originOf };
    for (const [name, tried] of clashes) {
      const first = `${api}_${name}`;
      names.set(name, tried === name && !own.has(first) ? first : `${first}-${round}`);
    }
  }
}

/** The tables of the schemas that the file lacks. */
export function schemaTables(schemas: Sharing["schemas"], registry: Registry): string[] {
  return [...schemas]
    .filter(([name]) => !getOwn(registry.schemas, name))
    .map(([name, schema]) => printSharedSchema(name, schema))
    .map(({ header, body }) => printTable(header, body));
}
