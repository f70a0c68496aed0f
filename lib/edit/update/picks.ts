import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { type Expression, parsePick } from "../../runners/pick/expression.ts";
import { listOf, propertiesOf, typesOf } from "../../schema/structure.ts";

/** A place in a reply. */
interface Place {
  /** The names that lead to it. Lists on the way take no step. */
  names: readonly string[];
  /** What the pick takes the last name's value for. After a projection, a list may be of its own making. */
  shape: "object" | "list" | "either";
}

/** A field, and the place that it is read from. */
type Field = Place & { name: string };

const KEEPS_LIST = ["sort_by", "sort", "reverse"];
const GIVES_ITEM = ["max_by", "min_by"];

const itemsAt = (places: Place[]): Place[] =>
  places.map((place) => (place.shape === "object" ? { ...place, shape: "list" } : place));

/** Each field that a `pick` reads, and each on the way to one, by its dotted name. */
export function fieldsOf(pick: string): Map<string, Field> {
  const fields = new Map<string, Field>();
  /** Gives the places that the result may be. None: nothing is known of it. */
  const read = (node: Expression, at: Place[]): Place[] => {
    switch (node.type) {
      case "Field":
        return at.map(({ names, shape }) => {
          const dotted = [...names, node.name].join(".");
          const isReadAlike = (fields.get(dotted)?.shape ?? shape) === shape;
          fields.set(dotted, { names, name: node.name, shape: isReadAlike ? shape : "either" });
          return { names: [...names, node.name], shape: "object" };
        });
      case "Identity":
      case "Current":
      case "Slice":
        return at;
      case "Index":
        return itemsAt(at);
      case "Subexpression":
      case "IndexExpression":
      case "Pipe":
        return read(node.right, read(node.left, at));
      case "Flatten":
        return read(node.child, at);
      case "Projection":
      case "FilterProjection": {
        const items = itemsAt(read(node.left, at));
        if (node.type === "FilterProjection") read(node.condition, items);
        return read(node.right, items).map(({ names }) => ({ names, shape: "either" }));
      }
      case "ValueProjection":
        read(node.left, at);
        return [];
      case "Function": {
        const given = node.children.flatMap((child) => (child.type === "ExpressionReference" ? [] : read(child, at)));
        const items = itemsAt(given);
        for (const child of node.children) if (child.type === "ExpressionReference") read(child.child, items);
        if (GIVES_ITEM.includes(node.name)) return items;
        return KEEPS_LIST.includes(node.name) ? given : [];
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
  read(parsePick(pick), [{ names: [], shape: "object" }]);
  return fields;
}

/** The fields that a `pick` reads and that no schema of the reply has there. `follow` gives what a `$ref` names. */
export function unknownFields(pick: string, replies: unknown[], follow: (reference: JsonObject) => unknown): string[] {
  const partsOf = (schemas: unknown[], { withItems = true } = {}): JsonObject[] => {
    const parts = new Set(schemas.filter(isObject));
    for (const part of parts) {
      const named = "$ref" in part ? follow(part) : undefined;
      for (const next of [named, withItems && part.items, ...[part.allOf, part.anyOf, part.oneOf].flatMap(listOf)])
        if (isObject(next)) parts.add(next);
    }
    return [...parts];
  };
  const step = (schemas: unknown[], name: string): unknown[] =>
    partsOf(schemas).flatMap((part) => getOwn(propertiesOf(part), name) ?? []);
  const shapeOf = (schemas: unknown[]): Place["shape"] => {
    const parts = partsOf(schemas, { withItems: false });
    const mayBe = (type: string, keyword: string): boolean =>
      parts.some((part) => typesOf(part)?.includes(type) || keyword in part);
    const isList = mayBe("array", "items");
    if (isList === mayBe("object", "properties")) return "either";
    return isList ? "list" : "object";
  };
  return [...fieldsOf(pick)].flatMap(([dotted, { names, name, shape }]) => {
    const schemas = names.reduce(step, replies);
    const found = shapeOf(schemas);
    if (shape !== "either" && found !== "either" && found !== shape) return dotted;
    const holders = partsOf(schemas);
    const isMap = holders.some((part) => Object.keys(part.additionalProperties ?? {}).length > 0);
    const isListed = holders.some((part) => "properties" in part) && !isMap;
    return isListed && step(schemas, name).length === 0 ? dotted : [];
  });
}
