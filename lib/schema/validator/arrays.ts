import { wrongValue } from "../issues.ts";
import { asList, asNumber, assertion, type KeywordContext, type KeywordTable, sizeLimit } from "./keyword.ts";
import type { Keyword, Run } from "./run.ts";

function leadingItems(setting: unknown, context: KeywordContext): Keyword<unknown[]> {
  const nodes = asList(setting, context).map(context.child);
  return {
    test: (items, run, evaluated) =>
      nodes.every((node, index) => {
        evaluated?.add(index);
        return index >= items.length || run.holds(node, items[index]);
      }),
    explain: (items, explainer) =>
      explainer.gather(nodes.slice(0, items.length).entries(), ([index, node]) =>
        explainer.faultsAt(index, node, items[index]),
      ),
  };
}

function itemsFrom(first: number, setting: unknown, context: KeywordContext): Keyword<unknown[]> {
  const node = context.child(setting);
  const isClosedTuple = setting === false && first > 0;
  return {
    test(items, run, evaluated) {
      if (evaluated) for (let index = first; index < items.length; index++) evaluated.add(index);
      for (let index = first; index < items.length; index++) if (!run.holds(node, items[index])) return false;
      return true;
    },
    explain: (items, explainer) =>
      isClosedTuple
        ? [wrongValue([], context.name, `must not have more than ${first} items`, items)]
        : explainer.gather(items.keys(), (index) =>
            index < first ? [] : explainer.faultsAt(index, node, items[index]),
          ),
  };
}

function isUnique(items: unknown[], run: Run): boolean {
  run.steps += items.length;
  const scalars = new Set<unknown>();
  const structures = new Set<string>();
  return items.every((item, index) => {
    if (typeof item === "object") structures.add(run.identityOf(item));
    else scalars.add(item);
    return scalars.size + structures.size > index;
  });
}

export const OF_ARRAYS: KeywordTable<unknown[]> = {
  maxItems: sizeLimit("items", (items) => items.length),
  minItems: sizeLimit("items", (items) => items.length),
  additionalItems(setting, context) {
    const { items } = context.schema;
    return context.dialect === "draft-07" && Array.isArray(items)
      ? itemsFrom(items.length, setting, context)
      : undefined;
  },
  prefixItems: leadingItems,
  items(setting, context) {
    if (context.dialect === "2020-12")
      return itemsFrom(asList(context.schema.prefixItems ?? [], context).length, setting, context);
    return Array.isArray(setting) ? leadingItems(setting, context) : itemsFrom(0, setting, context);
  },
  contains(setting, context) {
    const node = context.child(setting);
    const { minContains = 1, maxContains = Number.POSITIVE_INFINITY } =
      context.dialect === "2020-12" ? context.schema : {};
    const [least, most] = [asNumber(minContains, context), asNumber(maxContains, context)];
    const isCapped = Number.isFinite(most);
    const expected = `must contain at least ${least}${isCapped ? ` and no more than ${most}` : ""} valid item(s)`;
    return {
      test(items, run, evaluated) {
        const { doubts } = run;
        let count = 0;
        for (let index = 0; index < items.length && (count < least || isCapped || evaluated); index++) {
          if (!run.holds(node, items[index])) continue;
          count++;
          evaluated?.add(index);
        }
        return count >= least && (count <= most || run.doubts > doubts);
      },
      explain: (items) => [wrongValue([], context.name, expected, items)],
    };
  },
  uniqueItems: (setting, context) =>
    setting === true ? assertion(context, () => "must not have duplicate items", isUnique) : undefined,
  unevaluatedItems(setting, context) {
    const node = context.child(setting);
    context.node.readsEvaluated = true;
    return {
      test(items, run, evaluated) {
        const holds = run.doubts > 0 || items.every((item, index) => evaluated?.has(index) || run.holds(node, item));
        if (holds) for (const index of items.keys()) evaluated?.add(index);
        return holds;
      },
      explain: (items, explainer, evaluated) =>
        explainer.gather(items.keys(), (index) =>
          evaluated?.has(index) ? [] : explainer.faultsAt(index, node, items[index]),
        ),
    };
  },
};
