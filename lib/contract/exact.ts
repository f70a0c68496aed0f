import { formatPath, getOwn, type JsonObject, type Path } from "../base/json.ts";
import { quote } from "../base/wording.ts";
import { type About, sharedLength } from "./change.ts";

/** One place where two lists are not the same on the wire. */
export interface WireDifference extends About {
  path: string;
  message: string;
}

/** Every tool that differs, at its first difference. The order of tools and of schemas' keys counts. `key` names an item. */
export function wireDifferences(
  before: readonly JsonObject[],
  after: readonly JsonObject[],
  key = "name",
): WireDifference[] {
  const byKey = (items: readonly JsonObject[]): Map<string, JsonObject> =>
    new Map(items.map((item) => [String(item[key]), item]));
  const [old, next] = [byKey(before), byKey(after)];
  const differences: WireDifference[] = [...new Set([...old.keys(), ...next.keys()])].flatMap((tool) => {
    if (!old.has(tool) || !next.has(tool)) return { tool, path: "", message: old.has(tool) ? "is missing" : "is new" };
    const found = firstDifference(old.get(tool), next.get(tool), []);
    return found ? { tool, path: formatPath(found.path), message: found.message } : [];
  });
  const shared = [...next.keys()].filter((name) => old.has(name));
  const moved = [...old.keys()].filter((name) => next.has(name)).find((name, index) => name !== shared[index]);
  return moved === undefined
    ? differences
    : [...differences, { tool: moved, path: "", message: "stands at another place in the list" }];
}

function firstDifference(a: unknown, b: unknown, path: Path): { path: Path; message: string } | undefined {
  if (a === b) return undefined;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || Array.isArray(a) !== Array.isArray(b)) {
    // Two long texts are shown from shortly before they part.
    const same = typeof a === "string" && typeof b === "string" ? sharedLength(a, b) : 0;
    const show = (value: unknown): string =>
      value === undefined
        ? "absent"
        : quote(
            same > 60
              ? `…${String(value)
                  .slice(same - 20)
                  .toWellFormed()}`
              : value,
          );
    return { path, message: `was ${show(a)}, and is ${show(b)}` };
  }
  const [keys, otherKeys] = [Object.keys(a), Object.keys(b)];
  for (const key of new Set([...keys, ...otherKeys])) {
    const found = firstDifference(getOwn(a as JsonObject, key), getOwn(b as JsonObject, key), [
      ...path,
      Array.isArray(a) ? Number(key) : key,
    ]);
    if (found) return found;
  }
  const isInSchema = path[0] === "inputSchema" || path[0] === "outputSchema";
  return isInSchema && keys.some((key, index) => key !== otherKeys[index])
    ? { path, message: "has its keys in another order" }
    : undefined;
}
