import { LONGEST_TIMER_MS } from "../../base/limits.ts";
import type { JsonSchema } from "../../schema/structure.ts";

// The shapes of values in tools.toml, as JSON Schemas. Each has a description, for editors, findings and the docs.

export type Shapes = Record<string, JsonSchema>;

export const text = (description: string): JsonSchema => ({ description, type: "string" });
export const word = (description: string): JsonSchema => ({ description, type: "string", minLength: 1 });
export const flag = (description: string): JsonSchema => ({ description, type: "boolean" });
export const count = (description: string): JsonSchema => ({
  description,
  type: "integer",
  minimum: 1,
  maximum: LONGEST_TIMER_MS,
});
export const choice = (description: string, values: readonly string[]): JsonSchema => ({ description, enum: values });
export const list = (description: string, items: JsonSchema, more: JsonSchema = {}): JsonSchema => ({
  description,
  type: "array",
  items,
  ...more,
});
export const words = (description: string): JsonSchema => list(description, { type: "string", minLength: 1 });
export const pathOrOff = (description: string): JsonSchema => ({
  description,
  anyOf: [{ type: "string", minLength: 1 }, { const: false }],
});
export const tableOrText = (description: string): JsonSchema => ({ description, type: ["object", "string"] });

/** A table whose keys the user names. */
export const named = (description: string, entry: JsonSchema): JsonSchema => ({
  description,
  type: "object",
  additionalProperties: entry,
});

/** A table with these keys and no other. */
export const table = (description: string, properties: Shapes, more: JsonSchema = {}): JsonSchema => ({
  description,
  type: "object",
  properties,
  additionalProperties: false,
  ...more,
});

export const ENV = named("Environment variables for the program, added to a minimal set. Values take ${VAR}.", {
  type: "string",
});
export const HEADERS = named("Request headers. Values take ${VAR}.", { type: "string" });
export const CWD = word("The working directory, relative to this file.");
export const ICONS = list("Icons, each with a src.", {
  type: "object",
  required: ["src"],
  properties: { src: { type: "string" } },
});
export const HINTS: Shapes = {
  read_only: flag("The tool changes nothing."),
  destructive: flag("The tool may delete or overwrite."),
  idempotent: flag("A second call with the same arguments changes nothing more."),
  open_world: flag("The tool reaches outside systems, such as the web."),
  title: text("A display name."),
};
