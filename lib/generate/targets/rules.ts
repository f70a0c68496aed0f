import { isObject } from "../../base/json.ts";
import { isEnforcedFormat } from "../../schema/formats.ts";
import { type JsonSchema, mapSubschemas, refTarget, subschemas } from "../../schema/structure.ts";

// A tool lists its schemas unchanged. Its language's validator gets its rules: copies that have the verdicts of `serve`.

/** Without the formats that are only descriptions. `regex` goes too, since each validator reads it as its own language's. */
export function withKnownFormats(root: JsonSchema): JsonSchema {
  return mapSubschemas(root, (schema) => {
    const { format, ...rest } = schema;
    return typeof format === "string" && (format === "regex" || !isEnforcedFormat(format)) ? rest : schema;
  });
}

/** With each key of `patternProperties` changed, unless a reference goes through one. */
export function withPatternKeys(root: JsonSchema, change: (source: string) => string): JsonSchema {
  if (subschemas(root).some(({ schema }) => String(schema.$ref).includes("/patternProperties/"))) return root;
  return mapSubschemas(root, (schema) => {
    if (!isObject(schema.patternProperties)) return schema;
    const changed = new Map<string, unknown>();
    for (const [source, rule] of Object.entries(schema.patternProperties)) {
      let key = change(source);
      // Two spellings of one pattern must stay two keys.
      while (changed.has(key)) key = `(?:${key})`;
      changed.set(key, rule);
    }
    return { ...schema, patternProperties: Object.fromEntries(changed) };
  });
}

/** Whether following references from `start` can come back to it. */
function isInCycle(root: JsonSchema, start: JsonSchema): boolean {
  const targets = new Set([refTarget(root, start)]);
  for (const target of targets)
    for (const { schema } of isObject(target) ? subschemas(target) : []) {
      if (schema === start) return true;
      targets.add(refTarget(root, schema));
    }
  return false;
}

/** The references that lead from a union's branch back to it. There, a validator that tries every branch doubles its work. */
export function recursiveBranches(root: JsonSchema): ReturnType<typeof subschemas> {
  return subschemas(root).filter(
    ({ schema, path }) =>
      schema.$ref && path.some((key) => key === "anyOf" || key === "oneOf") && isInCycle(root, schema),
  );
}
