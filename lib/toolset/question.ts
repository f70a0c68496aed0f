import { ToolError } from "../base/errors.ts";
import { messageOf, quote } from "../base/wording.ts";
import { isForClient } from "../model/declaration.ts";
import type { Fault } from "../schema/issues.ts";
import { compileValidator, type Validator } from "../schema/validator.ts";
import { schemaError } from "./errors.ts";
import { formFaults, type InteractionAnswer, type InteractionRequest, type Question } from "./interaction.ts";

/** A question that has been put and not yet answered. */
export interface OpenQuestion {
  request: InteractionRequest;
  answer: Promise<InteractionAnswer>;
  /** Throws unless this is a valid answer to this question. */
  check(reply: InteractionAnswer & { id: string }): void;
  settle(answer: InteractionAnswer): void;
  fail(error: ToolError): void;
}

const TEXT = { type: "string" };
const BLOCK = { type: "object", required: ["type"] };
const MESSAGE = {
  type: "object",
  required: ["role", "content"],
  properties: { role: { enum: ["user", "assistant"] }, content: { anyOf: [BLOCK, { type: "array", items: BLOCK }] } },
};
const ROOT = { type: "object", required: ["uri"], properties: { uri: { type: "string" } } };

const CLIENT_SCHEMAS = {
  sampling: {
    params: {
      type: "object",
      required: ["messages", "maxTokens"],
      properties: { messages: { type: "array", items: MESSAGE }, maxTokens: { type: "integer" } },
    },
    answer: MESSAGE,
  },
  roots: {
    params: { type: "object" },
    answer: { type: "object", required: ["roots"], properties: { roots: { type: "array", items: ROOT } } },
  },
};

let questionsAsked = 0;

/** The validator of the question's answers. A question that no client could take is refused. */
function answerValidatorOf(question: Question): Validator {
  const refuseIfAny = (faults: readonly Fault[]): void => {
    if (faults.length > 0) throw schemaError("invalid_interaction", "The question cannot be asked", faults);
  };
  if (isForClient(question.kind)) {
    const { params, answer } = CLIENT_SCHEMAS[question.kind];
    refuseIfAny(compileValidator(params)(question.params));
    return compileValidator(answer);
  }
  const isForm = question.kind === "form";
  const faults = isForm ? formFaults(question.schema) : [];
  if (typeof question.message !== "string") faults.push({ path: ["message"], message: "must be a string" });
  refuseIfAny(faults);
  try {
    return compileValidator((isForm && question.schema) || TEXT);
  } catch (error) {
    throw new ToolError("invalid_interaction", `The form's schema is unusable: ${messageOf(error)}`);
  }
}

export async function openQuestion(question: Question): Promise<OpenQuestion> {
  const validate = answerValidatorOf(question);
  // By then, the tool has asked what it asks together, or has returned without waiting for the answer.
  await new Promise((resolve) => process.nextTick(resolve));
  const request: InteractionRequest = { id: `question-${++questionsAsked}`, ...question };
  const open = { request, check } as OpenQuestion;
  open.answer = new Promise((resolve, reject) => {
    open.settle = resolve;
    open.fail = reject;
  });
  return open;

  function check({ id, action, content }: InteractionAnswer & { id: string }): void {
    if (id !== request.id) {
      throw new ToolError("invalid_interaction", `The open question is ${quote(request.id)}, not ${quote(id)}.`);
    }
    if (action === "decline" || action === "cancel") return;
    if (action !== "submit") {
      throw new ToolError("invalid_interaction", `action must be submit, decline or cancel; got ${quote(action)}.`);
    }
    const wrong = validate(content);
    if (wrong.length > 0) throw schemaError("invalid_interaction", "The answer does not fit the question", wrong);
  }
}
