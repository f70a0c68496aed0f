import { type Fault, MOST_FAULTS } from "./issues.ts";
import type { JsonSchema } from "./structure.ts";

type StandardResult<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly StandardIssue[] };

interface StandardIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Converter = (options: { readonly target: "draft-2020-12" }) => JsonSchema;

/** A schema of a library that implements Standard Schema, such as Zod or Valibot. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly "~standard": {
    readonly vendor: string;
    readonly validate: (value: unknown) => StandardResult<Output> | Promise<StandardResult<Output>>;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
    readonly jsonSchema?: { readonly input: Converter; readonly output: Converter };
  };
}

export function isStandardSchema(schema: unknown): schema is StandardSchema {
  return (typeof schema === "function" || (typeof schema === "object" && schema !== null)) && "~standard" in schema;
}

export type Parsed = { value: unknown; faults?: undefined } | { faults: Fault[] };

export async function parseStandard(schema: StandardSchema, value: unknown): Promise<Parsed> {
  const result = await schema["~standard"].validate(value);
  if (!result.issues) return { value: result.value };
  const faults = result.issues.slice(0, MOST_FAULTS).map(({ message, path = [] }) => {
    const keys = path.map((step) => (typeof step === "object" ? step.key : step));
    return { message, path: keys.map((key) => (typeof key === "number" ? key : String(key))) };
  });
  return { faults };
}
