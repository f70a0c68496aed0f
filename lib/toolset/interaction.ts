import { isObject, type JsonObject, withoutUndefined } from "../base/json.ts";
import { printable } from "../base/printable.ts";
import { quote } from "../base/wording.ts";
import type { InteractionKind } from "../model/declaration.ts";
import type { Fault } from "../schema/issues.ts";
import { type JsonSchema, propertiesOf } from "../schema/structure.ts";

/** A question from a tool. Its handler waits until a `resume` step with the same `id` answers it. */
export interface InteractionRequest {
  id: string;
  kind: InteractionKind;
  /** For a person to read. */
  message: string;
  /** A form's fields: a flat object schema of primitives and enums. */
  schema?: JsonSchema;
  /** For text: the answer may span lines. */
  multiline?: boolean;
  /** For sampling: the params of `sampling/createMessage`. */
  params?: JsonObject;
  /** The request's name on the wire. */
  key?: string;
  /** True for the question that `confirm` asks before a tool runs. */
  confirmation?: boolean;
}

/** A reply to a question. `content` is a string for text, an object for a form, and MCP's result for sampling or roots. */
export interface InteractionAnswer {
  action: "submit" | "decline" | "cancel";
  content?: unknown;
}

export type Question = Omit<InteractionRequest, "id"> & { id?: string };

export function clientQuestion(kind: "sampling" | "roots", params: JsonObject, key?: string): Question {
  return withoutUndefined({ kind, message: `a request for ${kind}`, params, key });
}

export function confirmationOf(name: string, args: JsonObject): Question {
  return {
    kind: "form",
    key: "confirm",
    confirmation: true,
    message: printable(`Run ${name} with these arguments?\n${JSON.stringify(args, null, 2)}`),
    schema: {
      type: "object",
      properties: { confirm: { type: "boolean", title: `Run ${name}` } },
      required: ["confirm"],
    },
  };
}

export function confirmAnswer(confirm: boolean): InteractionAnswer {
  return { action: "submit", content: { confirm } };
}

export function isConfirmed({ action, content }: InteractionAnswer): boolean {
  return action === "submit" && isObject(content) && content.confirm === true;
}

/** MCP clients draw only flat forms: primitives, enums, and lists to pick several from. */
export function formFaults(schema: unknown): Fault[] {
  if (!isObject(schema) || schema.type !== "object") return [{ path: ["type"], message: 'must be "object"' }];
  return Object.entries(propertiesOf(schema))
    .filter(([, field]) => !isFlatField(field))
    .map(([name, field]) => ({
      path: ["properties", name],
      message: `must be a string, number, integer, boolean, or array of enum values; got ${quote(field)}`,
    }));
}

function isFlatField(field: unknown): boolean {
  if (!isObject(field)) return false;
  if (field.type === undefined)
    return Array.isArray(field.enum) && field.enum.every((value) => typeof value === "string");
  if (field.type === "array") return isObject(field.items) && Array.isArray(field.items.enum ?? field.items.anyOf);
  return typeof field.type === "string" && ["string", "number", "integer", "boolean"].includes(field.type);
}
