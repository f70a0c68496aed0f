// The library's interpreter, with the parts replaced where it departs from JMESPath or would round a number.
import {
  type InputSignature,
  type JSONValue,
  TreeInterpreter,
  TYPE_ANY,
  TYPE_ARRAY,
  TYPE_EXPREF,
  TYPE_STRING,
} from "@jmespath-community/jmespath";
import { getOwn, isObject } from "../../base/json.ts";
import { compareNumbers } from "../../base/numbers.ts";
import { quote } from "../../base/wording.ts";
import { type Expression, isKeptAsText } from "./expression.ts";

type Base = typeof TreeInterpreter;
type Visited = ReturnType<Base["visit"]>;

const ORDERINGS: Record<string, (order: number) => boolean> = {
  LT: (order) => order < 0,
  LTE: (order) => order <= 0,
  GT: (order) => order > 0,
  GTE: (order) => order >= 0,
};

class Interpreter extends (TreeInterpreter.constructor as new () => Base) {
  override withScope(...scope: Parameters<Base["withScope"]>): Base {
    return Object.setPrototypeOf(super.withScope(...scope), Interpreter.prototype);
  }

  override visit(...[node, value]: Parameters<Base["visit"]>): Visited {
    // The library would find `constructor` in every object.
    if (node.type === "Field") return (isObject(value) ? (getOwn(value, node.name) ?? null) : null) as Visited;
    if (node.type === "Comparator") {
      const [left, right] = [this.visit(node.left, value), this.visit(node.right, value)];
      const holds = ORDERINGS[node.name];
      if (!holds) return isEqual(left, right) === (node.name === "EQ");
      return isNumber(left) && isNumber(right) ? holds(byNumber(left, right)) : null;
    }
    const result = super.visit(node, value);
    const isComputed = node.type === "Arithmetic" || (node.type === "Function" && node.name === "sum");
    if (isComputed && Math.abs(Number(result)) > Number.MAX_SAFE_INTEGER)
      throw new Error(`it computes a number beyond ±${Number.MAX_SAFE_INTEGER}, which would be rounded`);
    return result;
  }
}

function isNumber(value: unknown): value is number | string {
  return typeof value === "number" || (typeof value === "string" && isKeptAsText(value));
}

function byNumber(a: unknown, b: unknown): number {
  return typeof a === "number" && typeof b === "number" ? a - b : compareNumbers(String(a), String(b));
}

/** By code point, which `<` on UTF-16 is not. */
function byText(a: unknown, b: unknown): number {
  const [first, second] = [String(a), String(b)];
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  return (first.codePointAt(at) ?? -1) - (second.codePointAt(at) ?? -1);
}

function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null)
    return a === b || (isNumber(a) && isNumber(b) && byNumber(a, b) === 0);
  const entries = Object.entries(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    entries.length === Object.keys(b).length &&
    entries.every(([key, item]) => isEqual(item, getOwn(b as Record<string, unknown>, key)))
  );
}

const interpreter = new Interpreter();

function replace<Args extends unknown[]>(
  name: string,
  types: InputSignature["types"][],
  run: (...args: Args) => unknown,
): void {
  const signature = types.map((each) => ({ types: each }));
  interpreter.runtime.registerFunction(name, (args) => run(...(args as Args)) as JSONValue, signature, {
    override: true,
  });
}

/** The items in the order of their keys. Those with equal keys keep their order, also when it is descending. */
function sorted(name: string, direction: number, items: JSONValue[], by?: Expression): JSONValue[] {
  const keys = by ? items.map((item) => interpreter.visit(by, item)) : items;
  const compare = keys.every(isNumber) ? byNumber : keys.every((key) => typeof key === "string") ? byText : undefined;
  if (!compare) throw new Error(`${name}() needs only numbers or only strings; got ${quote(keys)}`);
  return [...items.keys()].sort((a, b) => direction * compare(keys[a], keys[b])).map((index) => items[index] ?? null);
}

for (const [name, direction] of Object.entries({ sort: 1, min: 1, max: -1 })) {
  const run = (items: JSONValue[], by?: Expression): unknown => {
    const all = sorted(by ? `${name}_by` : name, direction, items, by);
    return name === "sort" ? all : (all[0] ?? null);
  };
  replace(name, [[TYPE_ARRAY]], run);
  replace(`${name}_by`, [[TYPE_ARRAY], [TYPE_EXPREF]], run);
}

replace("contains", [[TYPE_STRING, TYPE_ARRAY], [TYPE_ANY]], (whole: string | unknown[], part: unknown) =>
  Array.isArray(whole) ? whole.some((item) => isEqual(item, part)) : typeof part === "string" && whole.includes(part),
);

replace("to_number", [[TYPE_ANY]], (value: unknown) => {
  if (isNumber(value)) return value;
  return typeof value === "string" && /^-?\d+(\.\d+)?([eE][+-]?\d+)?$/.test(value) ? Number(value) : null;
});

export function evaluate(expression: Expression, value: unknown): unknown {
  return interpreter.search(expression, value as JSONValue);
}
