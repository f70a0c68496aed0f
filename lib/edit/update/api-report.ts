import { getOwn, isSameJson, type JsonObject, mapValues, valueAt, withoutUndefined } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import { SharedSchemas } from "../../file/shared-schemas.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import { toWire, wireAnnotations } from "../../model/definition.ts";
import type { Converted } from "../../openapi/convert.ts";
import { attempt, Inexpressible, isReference, objectAt } from "../../openapi/document.ts";
import { successesOf } from "../../openapi/replies.ts";
import type { Spec } from "../../openapi/spec.ts";
import type { JsonSchema } from "../../schema/structure.ts";
import { lockedTableOf } from "../lock/api.ts";
import type { LockedApi, LockedOperation, StalePick } from "../lock/lock.ts";
import { replierOf, stalePickMessage } from "../lock/picks.ts";
import type { Link } from "../spec/links.ts";
import { movesOf } from "../spec/moves.ts";
import type { Sharing } from "../spec/sharing.ts";
import { isSameInOrder, type Versions } from "./merge.ts";
import { unmetReadings } from "./picks.ts";

/** A tool, and what the spec gives for it now. */
export interface Renewed extends Link {
  converted?: Converted;
  next?: LockedOperation;
  /** Why its operation can no longer be a tool. */
  failure?: string;
}

/** The tools as the spec gave them last and as it gives them now, under the file's names for them and their arguments. */
export function apiSides(
  renewed: readonly Renewed[],
  locked: LockedApi["schemas"],
  sharing: Sharing,
  updated: Registry,
  alignedOf: (tool: Renewed) => Partial<Versions>,
): { before: ToolInfo[]; after: ToolInfo[]; changedBySchemas: string[] } {
  const old = new SharedSchemas(
    mapValues(locked, ({ schema }) => schema),
    [],
  );
  const now = new SharedSchemas(Object.fromEntries(sharing.schemas), []);
  const listed = (name: string, keys: JsonObject, shared: SharedSchemas): ToolInfo =>
    withoutUndefined({
      name,
      description: keys.description as string | undefined,
      inputSchema: shared.expand(keys.input_schema as JsonSchema, []),
      outputSchema: keys.output_schema ? shared.expand(keys.output_schema as JsonSchema, []) : undefined,
      annotations: wireAnnotations(objectAt(keys, "annotations")),
    });
  const byName = new Map(updated.tools.map((tool) => [tool.name, tool]));
  const sides = renewed.map((each) => ({ tool: each.tool, ...alignedOf(each) }));
  return {
    before: sides.map(({ tool, base }) => {
      if (base) return listed(tool.name, base, old);
      return listed(tool.name, { ...tool, output_schema: tool.pick === undefined && tool.output_schema }, old);
    }),
    after: sides.flatMap(({ tool, theirs }) => (theirs ? listed(tool.name, theirs, now) : [])),
    changedBySchemas: renewed
      .filter(({ tool }) => !isSameInOrder(toWire(tool), toWire(byName.get(tool.name) ?? tool)))
      .map(({ tool }) => tool.name),
  };
}

export function withNewRequest(renewed: readonly Renewed[]): string[] {
  const requestIn = ({ keys }: LockedOperation): JsonObject => ({ ...objectAt(keys, "http"), api: undefined });
  return renewed
    .filter(({ locked, next }) => locked && next && !isSameJson(requestIn(locked), requestIn(next)))
    .map(({ tool }) => tool.name);
}

/** What the spec has changed that no list of tools shows. */
export function apiNotes(
  renewed: readonly Renewed[],
  spec: Spec,
  registry: Registry,
  record: LockedApi | undefined,
): string[] {
  const moved = renewed.flatMap(({ tool, locked, converted }) => {
    if (!converted) return [];
    const { api } = converted.route;
    const isAsLocked =
      valueAt(locked?.keys, ["http", "api"]) === api.name &&
      isSameJson(getOwn(record?.tables, api.name), lockedTableOf(api));
    return isAsLocked ? [] : { tool, api };
  });
  return [
    ...renewed.flatMap(({ tool, failure }) => (failure ? `${tool.name} can no longer be expressed: ${failure}.` : [])),
    ...renewed.flatMap((each) => {
      const fields = droppedFields(each, spec);
      return fields.length > 0 ? stalePickMessage(each.tool.name, fields, spec.label) : [];
    }),
    ...movesOf(moved, registry),
  ];
}

/** `updated` has the requests as the file will. */
export function stalePicksOf(renewed: readonly Renewed[], spec: Spec, updated: Registry): StalePick[] {
  return renewed.flatMap((each) => {
    const fields = droppedFields(each, spec);
    const tool = fields.length > 0 ? updated.tools.find(({ name }) => name === each.tool.name) : undefined;
    return tool ? { of: replierOf(tool), fields } : [];
  });
}

function droppedFields({ tool, operation }: Renewed, { document }: Spec): string[] {
  if (tool.pick === undefined || !operation || operation.fields instanceof Inexpressible) return [];
  const schemas = successesOf(document, operation.fields).flatMap((reply) =>
    Object.values(objectAt(reply, "content")).map((media) => objectAt(media).schema),
  );
  // Any other status may have a body that the spec does not describe.
  const statuses = Object.keys(objectAt(operation.fields, "responses")).filter((status) => status.startsWith("2"));
  const replies = String(statuses) === "204" && schemas.length === 0 ? [{ type: "null" }] : schemas;
  const follow = (reference: JsonObject): unknown =>
    isReference(reference) && attempt(() => document.target(reference).value);
  // The lock holds no replies, so nothing shows that an open object ever declared the field.
  return unmetReadings(tool.pick, replies, follow).flatMap(({ name, isOpen }) => (isOpen ? [] : name));
}
