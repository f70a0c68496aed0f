import { getOwn, isObject } from "../../base/json.ts";
import { SEVERAL_BRANCHES } from "../issues.ts";
import { listOf, propertiesOf } from "../structure.ts";
import {
  asList,
  asString,
  assertion,
  type KeywordCompiler,
  type KeywordContext,
  type KeywordTable,
  wrongSetting,
} from "./keyword.ts";
import type { Keyword, Node } from "./run.ts";

function allOf(nodes: readonly Node[]): Keyword {
  return {
    test(value, run, evaluated) {
      for (const node of nodes) if (!run.holds(node, value, evaluated)) return false;
      return true;
    },
    explain: (value, explainer, evaluated) =>
      explainer.gather(nodes, (node) => explainer.faults(node, value, evaluated)),
  };
}

const reference: KeywordCompiler = (setting, context) =>
  allOf([context.inPlace(context.target(asString(setting, context)))]);

/** The scalars that a schema allows, where it lists them. */
function tagsOf(schema: unknown): unknown[] {
  if (!isObject(schema) || "$ref" in schema) return [];
  const tags = "const" in schema ? [schema.const] : listOf(schema.enum);
  return tags.some((tag) => typeof tag === "object") ? [] : tags;
}

/**
 * Gives those of a union's `items` that a value might fit. Where each branch is a constant, or has a constant property,
 * that picks it, and 500 of them cost no more than one.
 */
export function pickerByTag<Item>(
  branches: readonly unknown[],
  items: readonly Item[],
): (value: unknown) => Item[] | undefined {
  const properties = branches.map((branch) => (isObject(branch) && !("$ref" in branch) ? propertiesOf(branch) : {}));
  const key = Object.keys(properties[0] ?? {}).find((name) => properties.every((own) => tagsOf(own[name]).length > 0));
  const tags = key === undefined ? branches.map(tagsOf) : properties.map((own) => tagsOf(own[key]));
  if (tags.some((own) => own.length === 0)) return () => undefined;
  const byTag = new Map<unknown, Item[]>();
  for (const [index, item] of items.entries()) {
    for (const tag of new Set(tags[index])) byTag.set(tag, [...(byTag.get(tag) ?? []), item]);
  }
  if (key === undefined) return (value) => byTag.get(value);
  return (value) => (isObject(value) ? byTag.get(getOwn(value, key)) : undefined);
}

function branchesOf(
  setting: unknown,
  context: KeywordContext,
): [all: Node[], candidates: (value: unknown) => Node[] | undefined] {
  const schemas = asList(setting, context);
  if (schemas.length === 0) wrongSetting(setting, context, "one schema or more");
  const nodes = schemas.map(context.inPlace);
  return [nodes, pickerByTag(schemas.map(context.peek), nodes)];
}

export const COMBINATORS: KeywordTable = {
  $ref: reference,
  $dynamicRef: reference,
  $recursiveRef: reference,
  not(setting, context) {
    const node = context.inPlace(setting);
    return assertion(
      context,
      () => "must not be valid",
      (value, run) => {
        const { doubts } = run;
        return !run.holds(node, value) || run.doubts > doubts;
      },
    );
  },
  anyOf(setting, context) {
    const [nodes, candidates] = branchesOf(setting, context);
    return {
      test(value, run, evaluated) {
        let holds = false;
        for (const node of candidates(value) ?? nodes) {
          if (run.holds(node, value, evaluated)) holds = true;
          // Every branch that holds adds to what is evaluated.
          if (holds && !evaluated) break;
        }
        return holds;
      },
      explain: (value, explainer) => explainer.nearestBranch(candidates(value) ?? nodes, value),
    };
  },
  oneOf(setting, context) {
    const [nodes, candidates] = branchesOf(setting, context);
    return {
      test(value, run, evaluated) {
        const { doubts } = run;
        let count = 0;
        for (const node of candidates(value) ?? nodes) if (run.holds(node, value, evaluated)) count++;
        return count === 1 || (count > 1 && run.doubts > doubts);
      },
      explain(value, explainer) {
        const branches = candidates(value) ?? nodes;
        return branches.some((node) => explainer.run.holds(node, value))
          ? [{ path: [], keyword: "oneOf", expected: SEVERAL_BRANCHES, message: SEVERAL_BRANCHES }]
          : explainer.nearestBranch(branches, value);
      },
    };
  },
  allOf: (setting, context) => allOf(asList(setting, context).map(context.inPlace)),
  if(setting, context) {
    const condition = context.inPlace(setting);
    const [then, otherwise] = [
      context.inPlace(context.schema.then ?? true),
      context.inPlace(context.schema.else ?? true),
    ];
    return {
      test(value, run, evaluated) {
        const { doubts } = run;
        const next = run.holds(condition, value, evaluated) ? then : otherwise;
        return run.doubts > doubts || run.holds(next, value, evaluated);
      },
      explain: (value, explainer) => explainer.faults(explainer.run.holds(condition, value) ? then : otherwise, value),
    };
  },
};
