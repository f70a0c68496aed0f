import { getOwn, groupBy } from "../base/json.ts";
import type { ToolDef } from "../model/definition.ts";
import type { Selectable } from "../model/selection.ts";
import { jsonTypeOf } from "../schema/place.ts";
import type { JsonSchema } from "../schema/structure.ts";
import { customKeysOf, type Group, metadataOf, type Registry } from "./registry.ts";

/** In the order of their first entries. */
export function categoriesOf<Entry extends { category: string }>(entries: readonly Entry[]): Map<string, Entry[]> {
  return groupBy(entries, (entry) => entry.category);
}

/** True when listing category after category would not give the file's order. */
export function areInterleaved(tools: readonly ToolDef[]): boolean {
  return [...categoriesOf(tools).values()].flat().some((tool, index) => tool !== tools[index]);
}

export function sortedByName(tools: readonly ToolDef[]): ToolDef[] {
  return tools.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

export function groupsOfKind({ groups }: Registry, kind: Group["kind"]): Group[] {
  return groups.filter((group) => group.kind === kind);
}

/** The named schemas that the file spells out. */
export function writtenSchemas({ schemas }: Registry): [string, JsonSchema][] {
  return Object.entries(schemas).filter((entry): entry is [string, JsonSchema] => entry[1] !== "external");
}

/** Each custom key of a tool with its schema: the one in `[fields]`, else one that fits the values in use. */
export function fieldSchemas(registry: Registry): [string, JsonSchema][] {
  const uses = groupBy(
    registry.tools.flatMap((tool) => Object.entries(metadataOf(tool))),
    ([key]) => key,
  );
  return customKeysOf(registry).map((key) => [
    key,
    getOwn(registry.fields, key) ?? schemaOfValues((uses.get(key) ?? []).map(([, value]) => value)),
  ]);
}

export function schemaOfValues(values: readonly unknown[]): JsonSchema {
  if (values.every(Number.isSafeInteger)) return { type: "integer" };
  const isTextList = (value: unknown): boolean =>
    Array.isArray(value) && value.every((item) => typeof item === "string");
  if (values.every(isTextList)) return { type: "array", items: { type: "string" } };
  const type = ["string", "number", "boolean"].find((name) => values.every((value) => jsonTypeOf(value) === name));
  return type ? { type } : {};
}

/** The file with what `select` asks of it. */
export function asSelectable(registry: Registry): Registry & Selectable {
  return { ...registry, profileNames: registry.groups.map(({ name }) => name) };
}
