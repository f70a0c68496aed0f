import { messageOf } from "../base/wording.ts";
import { check as check2020 } from "../precompiled/meta-2020-12.js";
import { check as checkDraft07 } from "../precompiled/meta-draft-07.js";
import { type Fault, wrongValue } from "./issues.ts";
import { patternOrError } from "./patterns/pattern.ts";
import { faultsOf } from "./precompiled-faults.ts";
import { dialectOf, type JsonSchema, patternsIn, resolveRef, subschemasWith } from "./structure.ts";
import { compilerOf } from "./validator/compile.ts";

export const UNCOMPILABLE = "references";
const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];

/** What is wrong with a schema itself: against its dialect's meta-schema, and in its `$ref`s and patterns. */
export function schemaFaults(root: JsonSchema): Fault[] {
  const faults = faultsOf(dialectOf(root) === "draft-07" ? checkDraft07 : check2020, root);
  let hasReferences = false;
  for (const keyword of REFERENCES) {
    for (const { schema, path } of subschemasWith(root, keyword)) {
      const ref = schema[keyword];
      if (typeof ref !== "string") continue;
      hasReferences = true;
      if (resolveRef(root, ref, schema) !== undefined) continue;
      const fault = wrongValue([...path, keyword], keyword, "must point inside this schema", ref);
      faults.push({ ...fault, advice: "copy the schema that it means into $defs, and point there" });
    }
  }
  for (const { schema, path } of subschemasWith(root, "enum"))
    if (Array.isArray(schema.enum) && schema.enum.length === 0)
      faults.push({ path: [...path, "enum"], message: "must list at least one value" });
  for (const [source, path] of patternsIn(root)) {
    const pattern = patternOrError(source);
    if (!(pattern instanceof Error)) continue;
    faults.push({
      path,
      message: `is not a JavaScript regular expression (${pattern.message})`,
      advice: "write it in JavaScript's syntax, which has no (?i), (?P<name>, atomic group or possessive quantifier",
    });
  }
  // References can loop, or lead to a place that the meta-schema does not look at. Compiling finds both.
  try {
    if (hasReferences && faults.length === 0) compilerOf(root, false)(root);
  } catch (error) {
    faults.push({
      path: [],
      keyword: UNCOMPILABLE,
      message: `cannot be validated against: ${messageOf(error)}`,
      advice: "mend its references",
    });
  }
  return faults;
}
