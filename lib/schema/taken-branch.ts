import { isObject } from "../base/json.ts";
import { Place } from "./place.ts";
import { type JsonSchema, partsOf, propertiesOf, refTarget } from "./structure.ts";
import { pickerByTag } from "./validator/combinators.ts";
import { compilerOf } from "./validator/compile.ts";
import type { Node, Run } from "./validator/run.ts";

interface Branch {
  schema: JsonSchema;
  names: readonly string[];
  node?: Node;
}

type Choose = (value: object, run: Run) => JsonSchema | undefined;

/**
 * Narrows the place of a valid object or array to the branch that it takes in each union there. Of several that it
 * fits, that is the first of those that declare the most of its keys.
 */
export function branchTaker(root: JsonSchema): (place: Place, value: object, run: Run) => Place {
  const compile = compilerOf(root, false);
  const choosers = new Map<unknown[], Choose>();

  const chooserOf = (union: unknown[]): Choose => {
    const holding = (type: "object" | "array"): Branch[] =>
      union
        .filter(isObject)
        .filter((schema) => new Place(root, [schema]).allows(type))
        .map((schema) => ({
          schema,
          names: [...new Set(partsOf(root, schema).flatMap((part) => Object.keys(propertiesOf(part))))],
        }));
    const [objects, arrays] = [holding("object"), holding("array")];
    const pick = pickerByTag(
      objects.map(({ schema }) => refTarget(root, schema) ?? schema),
      objects,
    );
    const choose: Choose = (value, run) => {
      const candidates = Array.isArray(value) ? arrays : (pick(value) ?? objects);
      if (candidates.length < 2) return candidates[0]?.schema;
      let [best, most]: [JsonSchema | undefined, number] = [undefined, -1];
      for (const branch of candidates) {
        const declared = branch.names.filter((name) => Object.hasOwn(value, name)).length;
        if (declared <= most) continue;
        branch.node ??= compile(branch.schema);
        if (run.holds(branch.node, value)) [best, most] = [branch.schema, declared];
      }
      return best;
    };
    choosers.set(union, choose);
    return choose;
  };

  return (outer, value, run) => {
    let place = outer;
    // A branch's own parts come after those that were there, so its unions are met in turn.
    for (let at = 0; at < place.parts.length; at++) {
      const { anyOf, oneOf } = place.parts[at] as JsonSchema;
      if (!anyOf && !oneOf) continue;
      for (const union of [anyOf, oneOf].filter(Array.isArray)) {
        const branch = (choosers.get(union) ?? chooserOf(union))(value, run);
        if (branch) place = place.with(branch);
      }
    }
    return place;
  };
}
