import type { Issue } from "../base/errors.ts";
import { toIssues } from "./issues.ts";
import type { JsonSchema } from "./structure.ts";
import { compileValidator } from "./validator.ts";

/** Checks one value against a JSON Schema as a tool's arguments are checked. No issues means valid. */
export async function validate(schema: JsonSchema | boolean, value: unknown): Promise<Issue[]> {
  const root = typeof schema === "boolean" ? { allOf: [schema] } : schema;
  return toIssues(compileValidator(root)(value));
}
