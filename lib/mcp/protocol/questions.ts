import { isObject, type JsonObject } from "../../base/json.ts";
import { type InteractionKind, isForClient } from "../../model/declaration.ts";
import type { InteractionAnswer, InteractionRequest } from "../../toolset/interaction.ts";
import type { Content } from "../../toolset/result.ts";
import { fitBlock } from "./content.ts";
import { canShowForms, fromElicitResult, toElicitation } from "./forms.ts";

export function canAnswer(kind: InteractionKind, capabilities: JsonObject): boolean {
  return isForClient(kind) ? isObject(capabilities[kind]) : canShowForms(capabilities);
}

/** The capability that a client lacks for a question, and a sentence that says so. */
export function lackFor(
  question: InteractionRequest,
  capabilities: JsonObject,
): { required: JsonObject; reason: string } | undefined {
  const lack = (required: JsonObject, what: string, name: string): { required: JsonObject; reason: string } => ({
    required,
    reason: `This client cannot ${what}: it does not declare the ${name} capability.`,
  });
  const { kind } = question;
  if (!canAnswer(kind, capabilities)) {
    if (kind === "sampling") return lack({ sampling: {} }, "ask a model", kind);
    if (kind === "roots") return lack({ roots: {} }, "list its roots", kind);
    return lack({ elicitation: { form: {} } }, "ask a person", "elicitation");
  }
  const offersTools = question.kind === "sampling" && (question.params?.tools ?? question.params?.toolChoice);
  if (!offersTools || isObject((capabilities.sampling as JsonObject).tools)) return undefined;
  return lack({ sampling: { tools: {} } }, "give a model tools", "sampling.tools");
}

/** The request that puts a question. */
export function toRequest(question: InteractionRequest, revision: string): { method: string; params: JsonObject } {
  if (!isForClient(question.kind)) return { method: "elicitation/create", params: toElicitation(question, revision) };
  if (question.kind === "roots") return { method: "roots/list", params: {} };
  const { params = {} } = question;
  const messages = (params.messages as { content: Content | Content[] }[]).map((message) =>
    Array.isArray(message.content) ? message : { ...message, content: fitBlock(message.content, revision) },
  );
  return { method: "sampling/createMessage", params: { ...params, messages } };
}

/** `undefined` when the client's reply is not an answer at all. */
export function toAnswer(question: InteractionRequest, reply: unknown): InteractionAnswer | undefined {
  if (!isForClient(question.kind)) return fromElicitResult(question, reply);
  return isObject(reply) ? { action: "submit", content: reply } : undefined;
}
