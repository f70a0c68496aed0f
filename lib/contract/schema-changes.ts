import { canonicalJson, formatPath, isObject, valueAt } from "../schema/json.ts";
import { type JsonSchema, subschemas } from "../schema/structure.ts";
import { quote } from "../schema/wording.ts";
import type { Change, Level } from "./change.ts";
import { containment, type Difference } from "./schemas/containment.ts";

type Side = "input" | "output";

const WHY: Record<Side, Record<Level, string>> = {
  input: {
    breaking: "Calls that were valid are now refused.",
    caution: "Calls that were valid may be refused, or do something else.",
    safe: "Every call that was valid still is.",
  },
  output: {
    breaking: "Results may no longer be what callers were promised.",
    caution: "Callers that rely on the old result may be affected.",
    safe: "Results still keep the old promise.",
  },
};

/** Inputs may widen and outputs may narrow. The opposite comparison tells what was gained. */
export function schemaChanges(side: Side, before: JsonSchema, after: JsonSchema): Omit<Change, "tool">[] {
  if (canonicalJson(before) === canonicalJson(after)) return [];
  const [inner, outer] = side === "input" ? [before, after] : [after, before];
  const losses = containment(inner, outer, side === "input");
  const presences = new Set(losses.filter((loss) => loss.isPresence).map(({ path }) => JSON.stringify(path)));
  const said = new Set(losses.map(({ path, text }) => JSON.stringify([path, text])));
  const gains = containment(outer, inner, side !== "input")
    .filter(
      ({ level, path, text, isPresence }) =>
        level === "breaking" &&
        !isPresence &&
        !presences.has(JSON.stringify(path)) &&
        !said.has(JSON.stringify([path, text])),
    )
    .map((gain): Difference => ({ ...gain, level: "safe" }));
  const changes = [
    ...[...losses, ...gains].map(({ level, path, text }) => ({
      level,
      path: valuePath(side, path),
      message: text,
      why: WHY[side][level],
    })),
    ...annotationChanges(side, before, after),
  ];
  return changes.length > 0
    ? changes
    : [{ level: "safe", path: side, message: "changed in a way that keeps the contract", why: WHY[side].safe }];
}

function valuePath(side: Side, path: readonly string[]): string {
  return (
    side +
    path
      .map((step) => (/^\[\d*\]$/.test(step) ? step : step === "*" ? ".*" : formatPath(["x", step]).slice(1)))
      .join("")
  );
}

/** What no validator sees, but a model or a handler does. */
function annotationChanges(side: Side, before: JsonSchema, after: JsonSchema): Omit<Change, "tool">[] {
  return subschemas(before).flatMap(({ schema, path }) => {
    const counterpart = valueAt(after, path);
    // Text that moved behind a $ref or into a branch has not changed.
    const isRespelled = (other: JsonSchema): boolean =>
      ["$ref", "allOf"].some((keyword) => keyword in schema !== keyword in other);
    if (!isObject(counterpart) || isRespelled(counterpart)) return [];
    const steps = path.flatMap((key, at) =>
      path[at - 1] === "properties"
        ? [String(key)]
        : key === "properties"
          ? []
          : [key === "items" ? "[]" : String(key)],
    );
    const changed = (keyword: string): boolean =>
      canonicalJson(schema[keyword]) !== canonicalJson(counterpart[keyword]);
    const caution = (message: string, why: string): Omit<Change, "tool"> => ({
      level: "caution",
      path: valuePath(side, steps),
      message,
      why,
    });
    const show = (value: unknown): string => (value === undefined ? "none" : quote(value, 40));
    return [
      ...(changed("description")
        ? [caution("has another description", "The model reads it, and may act differently.")]
        : []),
      ...(changed("default") && side === "input"
        ? [
            caution(
              `default changed from ${show(schema.default)} to ${show(counterpart.default)}`,
              "Calls that leave it out now do something else.",
            ),
          ]
        : []),
    ];
  });
}
