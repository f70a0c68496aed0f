import { isObject } from "../../base/json.ts";
import { type Expression, parsePick } from "../../runners/pick/expression.ts";

/** A step into a reply: to a field, to any item of a list, to any value of an object, or through `[]`, which opens lists only. */
export type Step = { name: string } | "item" | "value" | "flattened";

/** What a pick needs of a reply: that an object has a field, or that one of some paths has one of some types. */
export type Reading = { holder: Step[]; field: string } | { paths: Step[][]; types: readonly string[] };

interface Place {
  path: Step[];
  /** How many lists the pick has made around what is there. */
  lists: number;
}

/** The places that a value may be from. None: nothing is known of it. */
type Places = readonly Place[];

const ROOT: Places = [{ path: [], lists: 0 }];
const SHAPES = { "an object": ["object"], "a list": ["array"], "a list or a string": ["array", "string"] };
const KEEPS_VALUE = ["sort_by", "sort", "reverse", "not_null"];
/** What may follow the slice of a string. */
const FITS_STRING = ["Identity", "Function", "Projection"];
const GIVES_ITEM = ["max_by", "min_by"];

const inList = (places: Places): Places => places.map(({ path, lists }) => ({ path, lists: lists + 1 }));

const inside = (places: Places, step: Step): Places =>
  places.map(({ path, lists }) => (lists > 0 ? { path, lists: lists - 1 } : { path: [...path, step], lists }));

function nameOf(path: readonly Step[]): string {
  const names = path.flatMap((step) => (typeof step === "object" ? step.name : step === "value" ? "*" : []));
  const lists = path.slice(path.findLastIndex((step) => step !== "item" && step !== "flattened") + 1);
  const brackets = lists.map((step, at) => (step === "flattened" ? "" : lists[at + 1] === "flattened" ? "[]" : "[*]"));
  return names.join(".") + brackets.join("") || "the top level";
}

/** All that a `pick` needs, by names such as `owner.login` and `owner as a list`. */
export function readingsOf(pick: string): Map<string, Reading> {
  const readings = new Map<string, Reading>();
  const need = (places: Places, shape: keyof typeof SHAPES): Places => {
    if (places.length === 0 || places.some(({ lists }) => lists > 0)) return places;
    const paths = places.map(({ path }) => path);
    const name = [...new Set(paths.map(nameOf))].join(" or ");
    readings.set(`${name} as ${shape}`, { paths, types: SHAPES[shape] });
    return places;
  };
  const itemsOf = (places: Places): Places => inside(need(places, "a list"), "item");
  const membersOf = (places: Places, step: Step): Places => {
    const objects = places.filter(({ lists }) => lists === 0);
    return inside(need(objects, "an object"), step);
  };

  const read = (node: Expression, at: Places, variables: ReadonlyMap<string, Places>): Places => {
    const of = (part: Expression, places = at): Places => read(part, places, variables);
    switch (node.type) {
      case "Field": {
        const fields = membersOf(at, { name: node.name });
        for (const { path } of fields) readings.set(nameOf(path), { holder: path.slice(0, -1), field: node.name });
        return fields;
      }
      case "Identity":
      case "Current":
      case "Slice":
        return at;
      case "Root":
        return ROOT;
      case "Index":
        return itemsOf(at);
      case "Subexpression":
      case "IndexExpression":
      case "Pipe":
        return of(node.right, of(node.left));
      case "Flatten":
        return inList(inside(itemsOf(of(node.child)), "flattened"));
      case "Projection": {
        const isSlice = node.left.type === "IndexExpression" && node.left.right.type === "Slice";
        if (!isSlice || !FITS_STRING.includes(node.right.type)) return inList(of(node.right, itemsOf(of(node.left))));
        const sliced = need(of(node.left), "a list or a string");
        return node.right.type === "Identity" ? sliced : inList(of(node.right, inside(sliced, "item")));
      }
      case "FilterProjection": {
        const items = itemsOf(of(node.left));
        of(node.condition, items);
        return inList(of(node.right, items));
      }
      case "ValueProjection":
        return inList(of(node.right, membersOf(of(node.left), "value")));
      case "OrExpression":
        return [...of(node.left), ...of(node.right)];
      case "AndExpression":
        of(node.left);
        return of(node.right);
      case "Ternary":
        of(node.condition);
        return [...of(node.trueExpr), ...of(node.falseExpr)];
      case "LetExpression": {
        const bound = node.bindings.map(({ variable, reference }) => [variable, of(reference)] as const);
        return read(node.expression, at, new Map([...variables, ...bound]));
      }
      case "Variable":
        return variables.get(node.name) ?? [];
      case "Function": {
        const given = node.children.flatMap((child) => (child.type === "ExpressionReference" ? [] : of(child)));
        const mapped = node.children.flatMap((child) =>
          child.type === "ExpressionReference" ? of(child.child, itemsOf(given)) : [],
        );
        if (node.name === "map") return inList(mapped);
        if (node.name === "values") return inList(membersOf(given, "value"));
        if (GIVES_ITEM.includes(node.name)) return itemsOf(given);
        return KEEPS_VALUE.includes(node.name) ? given : [];
      }
      case "MultiSelectList": {
        const each = node.children.map((child) => of(child));
        return each.some((places) => places.length === 0) ? [] : inList([...new Set(each.flat())]);
      }
      case "MultiSelectHash":
        for (const { value } of node.children) of(value);
        return [];
      case "Literal":
        return [];
      default:
        // Every other node reads its operands where it stands.
        for (const operand of Object.values(node).flat()) if (isObject(operand)) of(operand as unknown as Expression);
        return [];
    }
  };
  read(parsePick(pick), ROOT, new Map());
  return readings;
}
