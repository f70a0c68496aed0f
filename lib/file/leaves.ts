import type { Path } from "../base/json.ts";

/** Visits each value within a table or a list that is neither, with its place in the file. */
export function forEachLeaf(value: unknown, path: Path, visit: (leaf: unknown, path: Path) => void): void {
  if (typeof value !== "object" || value === null) visit(value, path);
  else
    for (const [key, item] of Object.entries(value))
      forEachLeaf(item, [...path, Array.isArray(value) ? Number(key) : key], visit);
}
