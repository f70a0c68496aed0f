import { groupBy } from "../../base/json.ts";
import type { Registry } from "../../file/registry.ts";
import { BODY_KEYS, type ToolDef } from "../../model/definition.ts";
import { isOfApi } from "../../openapi/apis.ts";
import { Inexpressible, objectAt } from "../../openapi/document.ts";
import { toolDescription } from "../../openapi/prose.ts";
import type { Operation, Spec } from "../../openapi/spec.ts";
import { listOf, propertiesOf } from "../../schema/structure.ts";

export interface Pair {
  tool: ToolDef;
  /** The tool's number in the registry. */
  index: number;
  /** `undefined` when the spec has none for it. */
  operation?: Operation;
}

/** A request's method and path, without what the spec and the file may spell differently. */
export function shapeOf(method: string, path: string): string {
  const sent = path.replace(/#.*/s, "").replaceAll("%24", "$");
  return `${method.toUpperCase()} ${sent.replace(/(;[^/;={}]*=|\.)?\{[^{}]*\}/g, "{}")}`;
}

export function shapeOfTool({ http }: ToolDef): string {
  const hasBody = BODY_KEYS.some((key) => http?.[key] !== undefined);
  return shapeOf(http?.method ?? (hasBody ? "POST" : "GET"), http?.path ?? "");
}

/** The candidate with the most of the first kind of evidence, then of the second, and so on. */
export function bestBy<T>(candidates: readonly T[], evidenceFor: (candidate: T) => number[]): T | undefined {
  if (candidates.length <= 1) return candidates[0];
  const ranked = candidates.map((candidate) => ({ candidate, evidence: evidenceFor(candidate) }));
  ranked.sort((a, b) => b.evidence.map((weight, at) => weight - (a.evidence[at] ?? 0)).find(Boolean) ?? 0);
  return ranked[0]?.candidate;
}

/**
 * Some operations differ only in what is never sent, as `/jobs#start` and `/jobs#stop` do. The tool's name tells them apart,
 * then its description, then its parameters, and last their order.
 */
function likeliest(tool: ToolDef, alike: readonly Operation[], taken: ReadonlySet<unknown>): Operation | undefined {
  const keys = Object.keys({ ...tool.http?.query, ...tool.http?.headers, ...propertiesOf(tool.input_schema) });
  return bestBy(alike, (operation) => {
    const { name, method, path } = operation;
    const { summary, description, parameters } =
      operation.fields instanceof Inexpressible ? objectAt({}) : operation.fields;
    return [
      tool.name.endsWith(name) ? name.length : 0,
      Number(tool.description === (toolDescription(summary, description) ?? `${method} ${path}`)),
      listOf(parameters).filter((parameter) => keys.includes(String(objectAt(parameter).name))).length,
      Number(!taken.has(operation)),
    ];
  });
}

/** The operation of each of an API's tools, with no lock to ask: by method and path, so that a tool can be renamed, or else by name. */
export function pairsOf({ tools }: Registry, api: string, { operations }: Spec): Pair[] {
  const byShape = groupBy(operations, ({ method, path }) => shapeOf(method, path));
  const taken = new Set<Operation | undefined>();
  const pairs = tools.flatMap((tool, index): Pair[] => {
    if (!tool.http || !isOfApi(tool.http.api, api)) return [];
    const alike = byShape.get(shapeOfTool(tool)) ?? [];
    const operation = likeliest(tool, alike, taken);
    taken.add(operation);
    return [{ tool, index, operation }];
  });
  const prefixes = new Set(
    pairs.map(({ tool: { name }, operation }) =>
      operation && name.endsWith(operation.name) ? name.slice(0, -operation.name.length) : "",
    ),
  );
  // What --prefix was is not written down. It shows in the paired tools, or in how all the names begin.
  const first = pairs[0]?.tool.name ?? "";
  for (const { index } of first.matchAll(/[_.-]/g)) {
    const prefix = first.slice(0, index + 1);
    if (pairs.length > 1 && pairs.every(({ tool }) => tool.name.startsWith(prefix))) prefixes.add(prefix);
  }
  const paired = new Set(pairs.map((pair) => pair.operation));
  const moved = new Map(
    operations
      .filter((each) => !paired.has(each))
      .flatMap((each) => [...prefixes].map((prefix) => [prefix + each.name, each])),
  );
  return pairs.map((pair) => ({ ...pair, operation: pair.operation ?? moved.get(pair.tool.name) }));
}
