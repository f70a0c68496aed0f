import { getOwn, groupBy, valueAt } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import type { ToolDef } from "../../model/definition.ts";
import { objectAt } from "../../openapi/document.ts";
import type { Operation, Spec } from "../../openapi/spec.ts";
import { propertiesOf } from "../../schema/structure.ts";
import { operationIdOf, requestOf } from "../lock/api.ts";
import type { LockedApi, LockedOperation } from "../lock/lock.ts";
import { bestBy, type Pair, pairsOf, shapeOf, shapeOfTool } from "./pairing.ts";

/** A tool, what the lock has for it, and what has become of that in the spec. */
export interface Link extends Pair {
  locked?: LockedOperation;
}

export function linksOf(registry: Registry, api: string, spec: Spec, record: LockedApi | undefined): Link[] {
  const pairs = pairsOf(registry, api, spec);
  if (!record) return pairs;
  const [sources, successors] = [
    lockedFor(
      pairs.map(({ tool }) => tool),
      record,
    ),
    successorsIn(spec, record),
  ];
  return pairs.map((pair) => {
    const locked = sources.get(pair.tool);
    return locked ? { ...pair, locked, operation: successors.get(locked) } : pair;
  });
}

function shapeOfRequest(request: string): string {
  const at = request.indexOf(" ");
  return shapeOf(request.slice(0, at), request.slice(at + 1));
}

/** Each locked operation in the spec: by its `operationId`, and then by its method and path. */
function successorsIn({ operations }: Spec, record: LockedApi): Map<LockedOperation, Operation | undefined> {
  const byId = groupBy(operations, operationIdOf);
  const byShape = groupBy(operations, ({ method, path }) => shapeOf(method, path));
  const known = [
    ...record.operations.map((each) => [each.request, each.operationId]),
    ...Object.entries(record.others),
  ];
  const requestsById = groupBy(new Map(known as [string, string | undefined][]), ([, id]) => id);
  // Some specs give one id to several operations, and then it says nothing.
  const isTelling = (id: string | undefined): boolean =>
    !!id && byId.get(id)?.length === 1 && requestsById.get(id)?.length === 1;
  return new Map(
    record.operations.map((locked) => {
      if (isTelling(locked.operationId)) return [locked, byId.get(locked.operationId)?.[0]];
      const alike = (byShape.get(shapeOfRequest(locked.request)) ?? []).filter(
        (each) => !isTelling(operationIdOf(each)),
      );
      const isOthers = (each: Operation): boolean => known.some(([request]) => request === requestOf(each));
      return [
        locked,
        alike.find((each) => requestOf(each) === locked.request) ?? alike.find((each) => !isOthers(each)),
      ];
    }),
  );
}

/**
 * The locked operation that each tool came from. No key says so, and the user may have changed the tool's name, its
 * path, or both.
 */
function lockedFor(tools: readonly ToolDef[], { operations, others }: LockedApi): Map<ToolDef, LockedOperation> {
  const byShape = groupBy(operations, ({ request }) => shapeOfRequest(request));
  const byName = new Map(operations.map((locked) => [locked.name, locked]));
  const otherShapes = new Set(Object.keys(others).map(shapeOfRequest));
  const found = new Map<ToolDef, LockedOperation>();
  const taken = new Set<LockedOperation>();
  const evidence = (tool: ToolDef) => (locked: LockedOperation) => [
    Number(locked.name === tool.name),
    Number(locked.keys.description === tool.description),
    Object.keys(propertiesOf(objectAt(locked.keys, "input_schema"))).filter((name) =>
      getOwn(propertiesOf(tool.input_schema), name),
    ).length,
    Number(!taken.has(locked)),
  ];
  const fits = (tool: ToolDef, { request }: LockedOperation): boolean =>
    isPinnedFrom(shapeOfRequest(request), shapeOfTool(tool));
  const named = (tool: ToolDef): LockedOperation[] => [byName.get(tool.name) ?? []].flat();
  const unclaimed = (tool: ToolDef): LockedOperation[] =>
    otherShapes.has(shapeOfTool(tool)) ? [] : operations.filter((locked) => !taken.has(locked));
  const ways: ((tool: ToolDef) => LockedOperation[])[] = [
    (tool) => named(tool).filter((locked) => fits(tool, locked)),
    (tool) => byShape.get(shapeOfTool(tool)) ?? [],
    (tool) => named(tool).filter((locked) => !taken.has(locked)),
    (tool) => unclaimed(tool).filter((locked) => fits(tool, locked)),
    (tool) =>
      operations.filter(
        (locked) =>
          valueAt(locked.keys, ["description"]) === tool.description && (fits(tool, locked) || !taken.has(locked)),
      ),
  ];
  for (const candidatesOf of ways) {
    for (const tool of tools) {
      const locked = found.has(tool) ? undefined : bestBy(candidatesOf(tool), evidence(tool));
      if (!locked) continue;
      found.set(tool, locked);
      taken.add(locked);
    }
  }
  return found;
}

/** Whether a shape is the template, with any of its slots given a value. */
function isPinnedFrom(template: string, shape: string): boolean {
  if (template === shape) return true;
  const [wanted, given] = [template.split("/"), shape.split("/")];
  return wanted.length === given.length && wanted.every((part, at) => part === given[at] || part.includes("{}"));
}
