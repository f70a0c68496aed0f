import { canonicalJson, isObject } from "../../base/json.ts";
import {
  ANNOTATION_KEYWORDS,
  type JsonSchema,
  KEYWORDS,
  mapSubschemas,
  refTarget,
  resolveRef,
  subschemas,
} from "../../schema/structure.ts";

const CONSTRAINTS = new Set([...KEYWORDS, "nullable"].filter((keyword) => !ANNOTATION_KEYWORDS.includes(keyword)));

interface Constraints {
  /** The schema's constraints as canonical JSON. */
  text: string;
  refs: string[];
  isDynamic: boolean;
}

const constraintsBySchema = new WeakMap<JsonSchema, Constraints>();

function constraintsOf(schema: unknown): Constraints {
  if (!isObject(schema)) return { text: schema === true ? "{}" : String(schema), refs: [], isDynamic: false };
  const known = constraintsBySchema.get(schema);
  if (known) return known;
  const found: Constraints = { text: "", refs: [], isDynamic: false };
  const kept = mapSubschemas(schema, (part) => {
    if (typeof part.$ref === "string") found.refs.push(part.$ref);
    found.isDynamic ||= "$dynamicRef" in part;
    return Object.fromEntries(Object.entries(part).filter(([keyword]) => CONSTRAINTS.has(keyword)));
  });
  found.text = canonicalJson(kept);
  constraintsBySchema.set(schema, found);
  return found;
}

export function allowsAnything(schema: unknown): boolean {
  return constraintsOf(schema).text === "{}";
}

/** The schema itself, or what it leads to when it is only a `$ref`. */
export function pastRef(root: JsonSchema, schema: unknown): unknown {
  if (!isObject(schema) || Object.keys(schema).some((key) => key !== "$ref" && CONSTRAINTS.has(key))) return schema;
  return refTarget(root, schema) ?? schema;
}

/** For each pair of roots, whether each `$ref` seen so far leads to the same constraints in both. */
const verdicts = new WeakMap<JsonSchema, WeakMap<JsonSchema, Map<string, boolean>>>();

/** True when two schemas, each in its root, spell the same constraints, in all that their `$ref`s reach as well. */
export function isSameSchema(a: unknown, rootOfA: JsonSchema, b: unknown, rootOfB: JsonSchema): boolean {
  if (!isSpelledAlike(a, b)) return false;
  if (constraintsOf(a).refs.length > 0 && (hasInnerId(rootOfA) || hasInnerId(rootOfB))) return false;
  const byOther = verdicts.get(rootOfA) ?? new WeakMap<JsonSchema, Map<string, boolean>>();
  const known = byOther.get(rootOfB) ?? new Map<string, boolean>();
  verdicts.set(rootOfA, byOther.set(rootOfB, known));

  /** Each `$ref` that is reached, and the one that led to it. */
  const reached = new Map<string, string | undefined>(constraintsOf(a).refs.map((ref) => [ref, undefined]));
  for (const ref of reached.keys()) {
    if (known.get(ref) === true) continue;
    const target = resolveRef(rootOfA, ref);
    if (known.get(ref) === false || !isSpelledAlike(target, resolveRef(rootOfB, ref))) {
      for (let step: string | undefined = ref; step !== undefined; step = reached.get(step)) known.set(step, false);
      return false;
    }
    for (const next of constraintsOf(target).refs) if (!reached.has(next)) reached.set(next, ref);
  }
  for (const ref of reached.keys()) known.set(ref, true);
  return true;
}

const innerIds = new WeakMap<JsonSchema, boolean>();

/** Under an `$id` of its own, a `$ref` that is spelled alike may lead elsewhere. */
function hasInnerId(root: JsonSchema): boolean {
  const verdict = innerIds.get(root) ?? subschemas(root).some(({ schema }) => schema !== root && "$id" in schema);
  innerIds.set(root, verdict);
  return verdict;
}

function isSpelledAlike(a: unknown, b: unknown): boolean {
  const { text, isDynamic } = constraintsOf(a);
  return a !== undefined && !isDynamic && text === constraintsOf(b).text;
}
