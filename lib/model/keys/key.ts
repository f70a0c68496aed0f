import type { JsonObject } from "../../base/json.ts";
import type { JsonSchema } from "../../schema/structure.ts";

/** What a field of a definition holds, in terms that each target can spell. */
export interface Field {
  kind: "text" | "flag" | "count" | "list" | "json" | "annotations" | "deprecation";
  /** Every definition has it. */
  isAlways?: boolean;
  /** For a flag: leaving it out is not the same as false. */
  isThreeWay?: boolean;
  /** A narrower type than its kind's. */
  typescript?: string;
  comment?: string;
}

/** One key of a `[[tool]]`, `[[prompt]]` or `[[resource]]` table. All that knows of the key reads this entry. */
export interface Key<Definition = never> {
  /** What the file may hold. Without it, the field is derived and cannot be written. */
  shape?: JsonSchema;
  /** Its field in definitions and generated code. Without it, the value goes into another key's field. */
  field?: Field;
  /** Its section in the docs. A category may give defaults for `selection`, `policy` and `metadata`. */
  group?: "listed" | "selection" | "running" | "policy" | "metadata";
  /** The way to run that it belongs to, and means nothing without. */
  runner?: string;
  /** The field's value when the file gives none. It sees the fields that stand before it. */
  default?(definition: Definition): unknown;
  /** Markdown for the docs, after the shape's description. */
  doc?: string;
}

export type Keys<Definition = never> = Record<string, Key<Definition>>;

export function fieldsOf(keys: Keys): [string, Field][] {
  return Object.entries(keys).flatMap(([name, { field }]): [string, Field][] => (field ? [[name, field]] : []));
}

/** Makes definitions from tables. `resolved` has the fields that take more than copying. */
export function definitionMaker<Definition>(
  keys: Keys<Definition>,
): (table: object, resolved: Partial<Definition>) => Definition {
  const fields = Object.entries(keys).filter(([, key]) => key.field);
  return (table, resolved) => {
    const definition: JsonObject = {};
    for (const [name, key] of fields) {
      const given = name in resolved ? (resolved as JsonObject)[name] : key.shape && (table as JsonObject)[name];
      const value = given ?? key.default?.(definition as Definition);
      if (value !== undefined) definition[name] = value;
    }
    return definition as Definition;
  };
}
