import { type JsonObject, withoutUndefined } from "../../base/json.ts";
import type { Converted } from "../../openapi/convert.ts";
import type { Sharing } from "./sharing.ts";

/** The keys of a tool's table that a spec decides. All others are the user's. */
export const SPEC_KEYS = ["description", "annotations", "http", "input_schema", "output_schema"] as const;

export function specKeysOf({ description, annotations, http, input, output }: Converted, sharing: Sharing): JsonObject {
  return withoutUndefined({
    description,
    annotations,
    http,
    input_schema: sharing.renamed(input.written),
    output_schema: output && sharing.renamed(output.written),
  } satisfies Record<(typeof SPEC_KEYS)[number], unknown>);
}
