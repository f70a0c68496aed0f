import { canonicalJson, formatPath } from "../base/json.ts";
import { clip } from "../base/wording.ts";
import { schemaFaults } from "../schema/meta.ts";
import { type JsonSchema, propertiesOf, requiredOf } from "../schema/structure.ts";
import { type EntryChange, found, type Impact, MODEL_READS_IT } from "./change.ts";
import { commonPlaces } from "./schemas/common-places.ts";
import { containment, type Difference, keyOf } from "./schemas/containment.ts";
import { withoutNoOps } from "./schemas/no-ops.ts";
import { withoutUnchanged } from "./schemas/unchanged.ts";

type Side = "input" | "output";

const WHY: Record<Side, Record<Impact, string>> = {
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

/** The comparisons that a diff has made, so that one change to many tools is judged once. */
export type Compared = Map<string, EntryChange[]>;

/** For two schemas that differ. */
export function schemaChanges(
  side: Side,
  old: JsonSchema,
  next: JsonSchema,
  compared: Compared = new Map(),
): EntryChange[] {
  const sides = withoutUnchanged(old, next);
  const key = JSON.stringify([side, sides]);
  const changes = compared.get(key) ?? compare(side, sides);
  compared.set(key, changes);
  return changes;
}

/** Inputs may widen and outputs may narrow. The opposite comparison tells what was gained. */
function compare(side: Side, [old, next]: [JsonSchema, JsonSchema]): EntryChange[] {
  // A saved or live list has not been through the registry's checks.
  if ([old, next].some((schema) => schemaFaults(schema).length > 0)) return [notComparable(side)];
  const [before, after] = [withoutNoOps(old), withoutNoOps(next)];
  const [inner, outer] = side === "input" ? [before, after] : [after, before];
  const losses = containment(inner, outer, side === "input");
  const presences = new Set(losses.filter((loss) => loss.isPresence).map(({ path }) => JSON.stringify(path)));
  const said = new Set(losses.map(keyOf));
  const gains = containment(outer, inner, side !== "input")
    .filter(
      (gain) =>
        gain.level === "breaking" &&
        !gain.isPresence &&
        !presences.has(JSON.stringify(gain.path)) &&
        !said.has(keyOf(gain)),
    )
    .map((gain): Difference => ({ ...gain, level: "safe" }));
  const changes = [
    ...[...losses, ...gains].map(({ level, path, text, whole }) => ({
      level,
      path: valuePath(side, path),
      message: text,
      why: WHY[side][level],
      whole,
    })),
    ...annotationChanges(side, before, after),
  ];
  return changes.length > 0
    ? changes
    : [{ level: "safe", path: side, message: "changed in a way that keeps the contract", why: WHY[side].safe }];
}

export function notComparable(side: Side): EntryChange {
  return found("caution", side, "changed", "One of the two is not a valid JSON Schema, so they cannot be compared.");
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
function annotationChanges(side: Side, before: JsonSchema, after: JsonSchema): EntryChange[] {
  const places = commonPlaces(before, after);
  const caution = (steps: string[], message: string, why: string): EntryChange => ({
    level: "caution",
    path: valuePath(side, steps),
    message,
    why,
  });
  if (!places) return [caution([], "changed, and is too complex to compare", WHY[side].caution)];

  const partsAt = new Map(places.map(({ steps, parts }) => [JSON.stringify(steps), parts[0]]));
  // No valid call left a required argument out, so its default changes none. A branch of a union binds only some calls.
  const wasRequired = (steps: string[]): boolean => {
    const holders = partsAt.get(JSON.stringify(steps.slice(0, -1))) ?? [];
    const name = steps.at(-1) ?? "";
    const naming = holders.filter((part) => Object.hasOwn(propertiesOf(part), name));
    return naming.length > 0 && naming.every((part) => requiredOf(part).includes(name));
  };

  return places.flatMap(({ steps, parts }) => {
    const changeOf = (keyword: string): string | undefined => {
      const [old = [], next = []] = parts.map((each) =>
        each.filter((part) => keyword in part).map((part) => canonicalJson(part[keyword])),
      );
      // A new variant of a union brings its own, which changes nothing for the others.
      const kept = new Set(next);
      const isSame = old.length > 0 ? old.every((value) => kept.has(value)) : next.length === 0;
      return isSame
        ? undefined
        : `from ${clip(old.join(" or "), 40) || "none"} to ${clip(next.join(" or "), 40) || "none"}`;
    };
    const fallback = side === "input" && !wasRequired(steps) && changeOf("default");
    return [
      ...(changeOf("description") ? [caution(steps, "has another description", MODEL_READS_IT)] : []),
      ...(fallback
        ? [caution(steps, `default changed ${fallback}`, "Calls that leave it out now do something else.")]
        : []),
    ];
  });
}
