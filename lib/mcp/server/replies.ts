import { MESSAGE_LIMIT } from "../../base/limits.ts";
import type { ToolResult } from "../../toolset/result.ts";
import { isTooLong } from "../protocol/messages.ts";

// What holds alike for a call that a request serves and for a task.

export const MOST_WRONG_ANSWERS = 3;
export const NO_ANSWER = "The client sent no answer to the question.";

/** `note` says why a question went unanswered, for the model to read if the tool then fails. */
export function withNote(result: ToolResult, note: string | undefined): ToolResult {
  return note && result.isError ? { ...result, content: [...result.content, { type: "text", text: note }] } : result;
}

export function requireOneMessage(what: "question" | "result", json: string): string {
  if (!isTooLong(json)) return json;
  throw new Error(
    `The ${what} is over ${MESSAGE_LIMIT} for one message.${what === "result" ? " Narrow the request." : ""}`,
  );
}
