import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { type Expression, parsePick } from "../../runners/pick/expression.ts";
import { listOf, propertiesOf } from "../../schema/structure.ts";

/** The names that lead to a field of a reply. Lists on the way take no step. */
type Field = readonly string[];

/** These give their first argument's items, or one of them. */
const KEEPS_ITEMS = ["sort_by", "sort", "reverse", "max_by", "min_by"];

/** Each field that a `pick` reads, and each on the way to one, by its dotted name. */
export function fieldsOf(pick: string): Map<string, Field> {
  const fields = new Map<string, Field>();
  /** Gives the fields that the result may be. None: nothing is known of it. */
  const read = (node: Expression, at: Field[]): Field[] => {
    switch (node.type) {
      case "Field": {
        const found = at.map((field) => [...field, node.name]);
        for (const field of found) fields.set(field.join("."), field);
        return found;
      }
      case "Identity":
      case "Current":
      case "Slice":
      case "Index":
        return at;
      case "Subexpression":
      case "IndexExpression":
      case "Pipe":
        return read(node.right, read(node.left, at));
      case "Flatten":
        return read(node.child, at);
      case "Projection":
      case "FilterProjection": {
        const items = read(node.left, at);
        if (node.type === "FilterProjection") read(node.condition, items);
        return read(node.right, items);
      }
      case "ValueProjection":
        read(node.left, at);
        return [];
      case "Function": {
        const given = node.children.flatMap((child) => (child.type === "ExpressionReference" ? [] : read(child, at)));
        for (const child of node.children) if (child.type === "ExpressionReference") read(child.child, given);
        return KEEPS_ITEMS.includes(node.name) ? given : [];
      }
      case "MultiSelectHash":
        for (const { value } of node.children) read(value, at);
        return [];
      case "Literal":
        return [];
      default:
        // Every other node reads its operands where it stands.
        for (const operand of Object.values(node).flat())
          if (isObject(operand)) read(operand as unknown as Expression, at);
        return [];
    }
  };
  read(parsePick(pick), [[]]);
  return fields;
}

/** The fields that a `pick` reads and that no schema of the reply has. `follow` gives what a `$ref` names. */
export function unknownFields(pick: string, replies: unknown[], follow: (reference: JsonObject) => unknown): string[] {
  const partsOf = (schemas: unknown[]): JsonObject[] => {
    const parts = new Set(schemas.filter(isObject));
    for (const part of parts) {
      const named = "$ref" in part ? follow(part) : undefined;
      for (const next of [named, part.items, ...[part.allOf, part.anyOf, part.oneOf].flatMap(listOf)])
        if (isObject(next)) parts.add(next);
    }
    return [...parts];
  };
  const step = (schemas: unknown[], name: string): unknown[] =>
    partsOf(schemas).flatMap((part) => getOwn(propertiesOf(part), name) ?? []);
  return [...fieldsOf(pick)].flatMap(([name, field]) => {
    const holders = partsOf(field.slice(0, -1).reduce(step, replies));
    const isMap = holders.some((part) => Object.keys(part.additionalProperties ?? {}).length > 0);
    const isListed = holders.some((part) => "properties" in part) && !isMap;
    return isListed && field.reduce(step, replies).length === 0 ? name : [];
  });
}
