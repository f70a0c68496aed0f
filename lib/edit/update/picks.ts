import { getOwn, isObject, type JsonObject } from "../../base/json.ts";
import { type Expression, parsePick } from "../../runners/pick/expression.ts";
import { listOf, propertiesOf, typesOf } from "../../schema/structure.ts";

/** The names that lead to a field of a reply. Lists on the way take no step, and `*` is any value of an object. */
type Field = readonly string[];

interface Place {
  field: Field;
  /** The field's own value, and not an item of it or a list that the pick has made. */
  isWhole: boolean;
}

/** What a pick needs of a reply: that it has a field, or that a field has one of some types. */
interface Reading {
  field: Field;
  types?: readonly string[];
}

const SHAPES = { "an object": ["object"], "a list": ["array"], "a list or a string": ["array", "string"] };
const ANY = "*";
const KEEPS_VALUE = ["sort_by", "sort", "reverse", "not_null"];
const GIVES_ITEM = ["max_by", "min_by"];

/** All that a `pick` needs, by names such as `owner.login` and `owner as a list`. */
export function readingsOf(pick: string): Map<string, Reading> {
  const readings = new Map<string, Reading>();
  const readAs = (shape: keyof typeof SHAPES, places: Place[]): Place[] =>
    places.map(({ field, isWhole }) => {
      if (isWhole) readings.set(`${field.join(".") || "the top level"} as ${shape}`, { field, types: SHAPES[shape] });
      return { field, isWhole: false };
    });
  /** Gives the places that the result may be. None: nothing is known of it. */
  const read = (node: Expression, at: Place[]): Place[] => {
    const collect = (right: Expression, items: Place[]): Place[] =>
      read(right, items).map(({ field }) => ({ field, isWhole: false }));
    switch (node.type) {
      case "Field":
        return readAs("an object", at).map((place) => {
          const field = [...place.field, node.name];
          readings.set(field.join("."), { field });
          return { field, isWhole: true };
        });
      case "Identity":
      case "Current":
        return at;
      case "Slice":
        return readAs("a list or a string", at);
      case "Index":
        return readAs("a list", at);
      case "Subexpression":
      case "IndexExpression":
      case "Pipe":
        return read(node.right, read(node.left, at));
      case "Flatten":
        return readAs("a list", read(node.child, at));
      case "Projection":
      case "FilterProjection": {
        const items = readAs("a list", read(node.left, at));
        if (node.type === "FilterProjection") read(node.condition, items);
        return collect(node.right, items);
      }
      case "ValueProjection": {
        const objects = readAs("an object", read(node.left, at));
        return collect(
          node.right,
          objects.map(({ field }) => ({ field: [...field, ANY], isWhole: false })),
        );
      }
      case "OrExpression":
        return [...read(node.left, at), ...read(node.right, at)];
      case "Function": {
        const given = node.children.flatMap((child) => (child.type === "ExpressionReference" ? [] : read(child, at)));
        for (const child of node.children)
          if (child.type === "ExpressionReference") read(child.child, readAs("a list", given));
        if (GIVES_ITEM.includes(node.name)) return readAs("a list", given);
        return KEEPS_VALUE.includes(node.name) ? given : [];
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
  read(parsePick(pick), [{ field: [], isWhole: true }]);
  return readings;
}

/**
 * What a `pick` needs and no schema of the reply gives. `follow` gives what a `$ref` names. `isOpen` marks a field of an
 * object that says that it may have more than it declares.
 */
export function unmetReadings(
  pick: string,
  replies: unknown[],
  follow: (reference: JsonObject) => unknown,
): { name: string; isOpen?: boolean }[] {
  const branchesOf = (part: JsonObject): unknown[] => [
    ...("$ref" in part ? [follow(part)] : []),
    ...[part.allOf, part.anyOf, part.oneOf].flatMap(listOf),
    ...[part.then, part.else].filter(isObject),
  ];
  const reached = (schemas: unknown[], next: (part: JsonObject) => unknown[]): JsonObject[] => {
    const parts = new Set(schemas.filter(isObject));
    for (const part of parts) for (const each of next(part)) if (isObject(each)) parts.add(each);
    return [...parts];
  };
  const holdersIn = (schemas: unknown[]): JsonObject[] =>
    reached(schemas, (part) => [...branchesOf(part), ...[part.items, part.prefixItems].flat()]);
  const step = (schemas: unknown[], name: string): unknown[] =>
    holdersIn(schemas).flatMap((part) =>
      name === ANY
        ? [...Object.values(propertiesOf(part)), part.additionalProperties]
        : (getOwn(propertiesOf(part), name) ?? []),
    );
  const mayHave = (types: readonly string[], schemas: unknown[]): boolean => {
    const parts = reached(schemas, branchesOf);
    const known = parts.flatMap(typesImpliedBy);
    const isUntyped = (schema: unknown): boolean => reached([schema], branchesOf).flatMap(typesImpliedBy).length === 0;
    const choices = [...schemas, ...parts.flatMap((part) => [part.anyOf, part.oneOf].flatMap(listOf))];
    return known.length === 0 || choices.some(isUntyped) || known.some((type) => types.includes(type));
  };
  return [...readingsOf(pick)].flatMap(([name, { field, types }]) => {
    const schemas = field.reduce(step, replies);
    if (types) return mayHave(types, schemas) ? [] : { name };
    const holders = holdersIn(field.slice(0, -1).reduce(step, replies));
    const isListed = holders.some((part) => Object.keys(propertiesOf(part)).length > 0);
    return isListed && schemas.length === 0 ? { name, isOpen: holders.some(isOpen) } : [];
  });
}

function typesImpliedBy(part: JsonObject): string[] {
  return typesOf(part) ?? [...("items" in part ? ["array"] : []), ...("properties" in part ? ["object"] : [])];
}

function isOpen({ additionalProperties, patternProperties, discriminator }: JsonObject): boolean {
  return Boolean(additionalProperties || patternProperties || discriminator);
}
