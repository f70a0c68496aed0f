import { pathToFragment } from "../../../base/json.ts";
import { type JsonSchema, keywordsIn } from "../../../schema/structure.ts";
import { recursiveBranches, withKnownFormats } from "../rules.ts";
import { withTagsFirst } from "./tags-first.ts";

/** The schema that the validator is given. `x-check-once` points at the references whose verdicts `validate.go` keeps. */
export function rulesOf(root: JsonSchema): JsonSchema {
  const schema = withKnownFormats(withTagsFirst(root) ?? root);
  // A kept verdict does not say which keys and items it covered.
  if (keywordsIn(schema).has("unevaluatedProperties") || keywordsIn(schema).has("unevaluatedItems")) return schema;
  const places = recursiveBranches(schema).map(({ path }) =>
    pathToFragment(path.map((key) => String(key).toWellFormed())),
  );
  return places.length > 0 ? { ...schema, "x-check-once": places } : schema;
}
