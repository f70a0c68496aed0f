import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { type Expression, parsePick } from "../../runners/pick/expression.ts";
import { listOf, propertiesOf } from "../../schema/structure.ts";

/** The schemas that a value may have. None: nothing is known of it. */
type Schemas = unknown[];

/** These give their first argument's items, or one of them. */
const KEEPS_LIST = ["sort_by", "sort", "reverse"];
const GIVES_ITEM = ["max_by", "min_by"];

/** The fields that a `pick` reads and that no schema of the reply has. `follow` gives what a `$ref` names. */
export function unknownFields(pick: string, replies: Schemas, follow: (reference: JsonObject) => unknown): string[] {
  const unknown = new Set<string>();
  const partsOf = (schemas: Schemas): JsonObject[] => {
    const parts = new Set(schemas.filter(isObject));
    for (const part of parts) {
      const named = "$ref" in part ? follow(part) : undefined;
      for (const next of [named, ...[part.allOf, part.anyOf, part.oneOf].flatMap(listOf)])
        if (isObject(next)) parts.add(next);
    }
    return [...parts];
  };
  const itemsOf = (schemas: Schemas): Schemas => partsOf(schemas).flatMap(({ items }) => items ?? []);
  const arrayOf = (items: Schemas): Schemas => [{ items: { anyOf: items } }];
  const read = (node: Expression, schemas: Schemas): Schemas => {
    switch (node.type) {
      case "Field": {
        const parts = partsOf(schemas);
        const found = parts.flatMap((part) => getOwn(propertiesOf(part), node.name) ?? []);
        const isMap = parts.some((part) => Object.keys(part.additionalProperties ?? {}).length > 0);
        if (found.length === 0 && !isMap && parts.some((part) => "properties" in part)) unknown.add(node.name);
        return found;
      }
      case "Identity":
      case "Current":
      case "Slice":
        return schemas;
      case "Index":
        return itemsOf(schemas);
      case "Subexpression":
      case "IndexExpression":
      case "Pipe":
        return read(node.right, read(node.left, schemas));
      case "Flatten": {
        const items = itemsOf(read(node.child, schemas));
        return arrayOf([...items, ...itemsOf(items)]);
      }
      case "Projection":
      case "FilterProjection": {
        const items = itemsOf(read(node.left, schemas));
        if (node.type === "FilterProjection") read(node.condition, items);
        return arrayOf(read(node.right, items));
      }
      case "ValueProjection":
        read(node.left, schemas);
        return [];
      case "Function": {
        const given = node.children.flatMap((child) =>
          child.type === "ExpressionReference" ? [] : read(child, schemas),
        );
        for (const child of node.children) if (child.type === "ExpressionReference") read(child.child, itemsOf(given));
        return KEEPS_LIST.includes(node.name) ? given : GIVES_ITEM.includes(node.name) ? itemsOf(given) : [];
      }
      case "MultiSelectHash":
        for (const { value } of node.children) read(value, schemas);
        return [];
      case "Literal":
        return [];
      default:
        // Every other node reads its operands where it stands.
        for (const operand of Object.values(node).flat())
          if (isObject(operand)) read(operand as unknown as Expression, schemas);
        return [];
    }
  };
  read(parsePick(pick), replies);
  return [...unknown];
}
