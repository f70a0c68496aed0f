import { getOwn, type JsonObject, valueAt } from "../../base/json.ts";
import { missingKey, unknownKey, wrongValue } from "../issues.ts";
import { propertiesOf } from "../structure.ts";
import {
  asList,
  asObject,
  asString,
  type KeywordCompiler,
  type KeywordContext,
  type KeywordTable,
  sizeLimit,
} from "./keyword.ts";
import type { Evaluated, Keyword, Run } from "./run.ts";

/** With more properties than this, it may be quicker to go by the value's keys. */
const FEW_PROPERTIES = 16;

/** JSON leaves out a property that is `undefined`. */
function has(object: JsonObject, key: string): boolean {
  return object[key] !== undefined && Object.hasOwn(object, key);
}

function asNames(setting: unknown, context: KeywordContext): string[] {
  return asList(setting, context).map((name) => asString(name, context));
}

/** Applies one schema to each property that `isCovered` leaves. */
function otherProperties(
  setting: unknown,
  context: KeywordContext,
  isCovered: (key: string, run: Run, evaluated?: Evaluated) => boolean | undefined,
): Keyword<JsonObject> {
  const node = context.child(setting);
  return {
    test(object, run, evaluated) {
      const keys = run.keysOf(object);
      for (const key of keys) {
        run.steps++;
        if (!isCovered(key, run, evaluated) && !run.holds(node, object[key])) return false;
      }
      if (evaluated) for (const key of keys) evaluated.add(key);
      return true;
    },
    explain(object, explainer, evaluated) {
      const known = Object.keys(propertiesOf(context.schema));
      return explainer.gather(explainer.run.keysOf(object), (key) => {
        if (isCovered(key, explainer.run, evaluated)) return [];
        evaluated?.add(key);
        return setting === false
          ? [unknownKey([key], context.name, known)]
          : explainer.faultsAt(key, node, object[key]);
      });
    },
  };
}

/** What a property's presence asks of the object: other properties, or a schema. */
const dependencies: KeywordCompiler<JsonObject> = (setting, context) => {
  const rules = Object.entries(asObject(setting, context)).map(([key, rule]) =>
    Array.isArray(rule) ? { key, names: asNames(rule, context) } : { key, names: [], node: context.inPlace(rule) },
  );
  return {
    test: (object, run, evaluated) =>
      rules.every(
        ({ key, names, node }) =>
          !has(object, key) || (node ? run.holds(node, object, evaluated) : names.every((name) => has(object, name))),
      ),
    explain: (object, explainer, evaluated) =>
      explainer.gather(rules, ({ key, names, node }) => {
        if (!has(object, key)) return [];
        if (node) return explainer.faults(node, object, evaluated);
        const wanted = `${names.length === 1 ? "property" : "properties"} ${names.join(", ")}`;
        const expected = `must have ${wanted} when property ${key} is present`;
        return names.every((name) => has(object, name)) ? [] : [wrongValue([], context.name, expected, object)];
      }),
  };
};

export const OF_OBJECTS: KeywordTable<JsonObject> = {
  maxProperties: sizeLimit("properties", (object, _limit, run) => run.keysOf(object).length),
  minProperties: sizeLimit("properties", (object, _limit, run) => run.keysOf(object).length),
  required(setting, context) {
    const names = asNames(setting, context);
    return {
      test(object) {
        for (const name of names) if (!has(object, name)) return false;
        return true;
      },
      explain: (object, explainer) =>
        explainer.gather(names, (name) =>
          has(object, name) ? [] : [missingKey([name], valueAt(context.schema, ["properties", name, "type"]))],
        ),
    };
  },
  propertyNames(setting, context) {
    const node = context.child(setting);
    return {
      test: (object, run) => run.keysOf(object).every((key) => run.holds(node, key)),
      explain: (object, explainer) =>
        explainer.gather(explainer.run.keysOf(object), (key) =>
          explainer
            .faults(node, key)
            .map(({ expected }) => wrongValue([], context.name, `each property name ${expected}`, key)),
        ),
    };
  },
  additionalProperties(setting, context) {
    const named = new Set(Object.keys(propertiesOf(context.schema)));
    const patterns = Object.keys(asObject(context.schema.patternProperties ?? {}, context)).map(context.pattern);
    return otherProperties(
      setting,
      context,
      (key, run) => named.has(key) || patterns.some((pattern) => run.matches(pattern, key)),
    );
  },
  dependencies,
  properties(setting, context) {
    const nodes = new Map(
      Object.entries(asObject(setting, context)).map(([key, schema]) => [key, context.child(schema)]),
    );
    const names = [...nodes.keys()];
    return {
      test(object, run, evaluated) {
        const keys = names.length > FEW_PROPERTIES ? run.keysOf(object) : names;
        for (const key of keys.length < names.length ? keys : names) {
          const value = object[key];
          const node = value === undefined ? undefined : nodes.get(key);
          if (!node || !Object.hasOwn(object, key)) continue;
          evaluated?.add(key);
          if (!run.holds(node, value)) return false;
        }
        return true;
      },
      explain: (object, explainer, evaluated) =>
        explainer.gather(nodes, ([key, node]) => {
          evaluated?.add(key);
          return has(object, key) ? explainer.faultsAt(key, node, getOwn(object, key)) : [];
        }),
    };
  },
  patternProperties(setting, context) {
    const rules = Object.entries(asObject(setting, context)).map(([source, schema]) => ({
      pattern: context.pattern(source),
      node: context.child(schema),
    }));
    return {
      test: (object, run, evaluated) =>
        run.keysOf(object).every((key) =>
          rules.every(({ pattern, node }) => {
            if (!run.matches(pattern, key)) return true;
            evaluated?.add(key);
            return run.holds(node, object[key]);
          }),
        ),
      explain: (object, explainer, evaluated) =>
        explainer.gather(explainer.run.keysOf(object), (key) =>
          rules.flatMap(({ pattern, node }) => {
            if (!explainer.run.matches(pattern, key)) return [];
            evaluated?.add(key);
            return explainer.faultsAt(key, node, object[key]);
          }),
        ),
    };
  },
  dependentRequired: dependencies,
  dependentSchemas: dependencies,
  unevaluatedProperties(setting, context) {
    context.node.readsEvaluated = true;
    return otherProperties(setting, context, (key, run, evaluated) => run.doubts > 0 || evaluated?.has(key));
  },
};
