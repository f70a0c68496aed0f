import { ToolError } from "../base/errors.ts";
import { formatPath, getOwn, isObject, type Path, tryParseJson, valueAt } from "../base/json.ts";
import { clip, plural, quote } from "../base/wording.ts";
import type { ExampleDef, ToolDef } from "../model/definition.ts";
import type { ModelAnswer, Root } from "../model/handler-types.ts";
import type { PromptDef, ResourceDef } from "../model/prompts-and-resources.ts";
import { UriTemplate } from "../model/uri-template.ts";
import { propertiesOf } from "../schema/structure.ts";
import type { CallOptions } from "../toolset/drive.ts";
import { confirmAnswer, type InteractionRequest } from "../toolset/interaction.ts";
import { FunctionError } from "../toolset/prompts-and-resources/lookup.ts";
import { asResult, type Content, errorResult, type ToolResult, textOf } from "../toolset/result.ts";
import type { BaseToolset } from "../toolset/toolset.ts";

const TEXT_SHOWN = 600;

/** One example of a tool, a prompt or a resource. */
export type Example = ExampleDef & { uri?: string };

export type Subject =
  { kind: "tool"; entry: ToolDef } | { kind: "prompt"; entry: PromptDef } | { kind: "resource"; entry: ResourceDef };

/** Runs one example, and returns each way in which the outcome differs from it. It confirms whatever asks. */
export async function runExample(
  toolset: BaseToolset,
  subject: Subject,
  example: Example,
  sender: Pick<CallOptions, "signal" | "caller">,
): Promise<string[]> {
  const answers = [...(example.answers ?? [])];
  const problems: string[] = [];
  const nextAnswer = (asked: string): unknown => {
    if (answers.length === 0) problems.push(`The ${subject.kind} asked ${asked}, and the example has no answer left.`);
    return answers.shift();
  };
  const nextFromClient = (asked: string): unknown => {
    const answer = nextAnswer(asked);
    if (answer === undefined || answer === false)
      throw new ToolError("interaction_declined", `The request ${asked} was declined.`);
    return answer;
  };
  const options: CallOptions = {
    ...sender,
    onInteraction(request) {
      if (isConfirmation(request, subject)) return confirmAnswer(true);
      const content = nextAnswer(quote(request.message));
      return content === undefined
        ? { action: "cancel" }
        : content === false
          ? { action: "decline" }
          : { action: "submit", content };
    },
    onSampling() {
      const answer = nextFromClient("for sampling");
      return (
        typeof answer === "string"
          ? { role: "assistant", model: "example", content: { type: "text", text: answer } }
          : answer
      ) as ModelAnswer;
    },
    onRoots() {
      const answer = nextFromClient("for roots");
      return (typeof answer === "string" ? [{ uri: answer }] : valueAt(answer, ["roots"])) as Root[];
    },
  };
  // A source asks its first caller for roots, unless that has none.
  const hasRoots = answers.some((answer) => valueAt(answer, ["roots"]) || String(answer).startsWith("file:"));
  if (!hasRoots && !subject.entry.interactions?.includes("roots")) options.onRoots = undefined;
  const result = await request(toolset, subject, example, options).catch((error: unknown) =>
    error instanceof FunctionError ? errorResult(error.message) : asResult(error),
  );
  if (answers.length > 0 && !result.isError)
    problems.push(`${plural(answers.length, "answer was", "answers were")} never asked for.`);
  return [...problems, ...differences(example, result)];
}

/** A live server's confirmation arrives as a form like any other. */
export function isConfirmation({ confirmation, schema = {} }: InteractionRequest, { kind, entry }: Subject): boolean {
  return (
    confirmation ??
    (kind === "tool" && entry.confirm === true && Object.keys(propertiesOf(schema)).join() === "confirm")
  );
}

/** The outcome in the shape of a tool's result. */
async function request(
  toolset: BaseToolset,
  { kind, entry }: Subject,
  example: Example,
  options: CallOptions,
): Promise<ToolResult> {
  if (kind === "tool") return toolset.call(entry.name, example.arguments, options);
  const args = (example.arguments ?? {}) as Record<string, string>;
  if (kind === "prompt") {
    const { messages } = await toolset.getPrompt(entry.name, args, options);
    return { content: messages.map(({ content }) => asText(content)), isError: false };
  }
  const { contents } = await toolset.readResource(example.uri ?? new UriTemplate(entry.uri).expand(args), options);
  return { content: contents.map((resource) => asText({ type: "resource", resource })), isError: false };
}

function asText(block: Content): Content {
  return block.type === "resource" && "text" in block.resource ? { type: "text", text: block.resource.text } : block;
}

function differences({ is_error = false, contains, output }: ExampleDef, result: ToolResult): string[] {
  const text = textOf(result);
  const got = `     got: ${clip(text, TEXT_SHOWN).replaceAll("\n", "\n          ")}`;
  if (result.isError !== is_error)
    return [`expected: ${is_error ? "an error" : "success, but the call failed"}\n${got}`];
  const missing = [contains ?? []].flat().filter((part) => !text.includes(part));
  const value = result.structuredContent === undefined ? (tryParseJson(text) ?? text) : result.structuredContent;
  return [
    ...(missing.length > 0
      ? [`expected: text that holds ${missing.map((part) => quote(part, 200)).join(" and ")}\n${got}`]
      : []),
    ...(output === undefined ? [] : missingFrom(value, output, ["output"])),
  ];
}

/** An object may have more keys than expected, and an array more items after the expected ones. `[]` expects none. */
function missingFrom(actual: unknown, expected: unknown, path: Path): string[] {
  if (isObject(expected) && isObject(actual)) {
    return Object.entries(expected).flatMap(([key, item]) => missingFrom(getOwn(actual, key), item, [...path, key]));
  }
  if (Array.isArray(expected) && Array.isArray(actual) && (expected.length > 0 || actual.length === 0)) {
    return expected.flatMap((item, index) => missingFrom(actual[index], item, [...path, index]));
  }
  return actual === expected
    ? []
    : [
        `${formatPath(path)}\nexpected: ${quote(expected, 200)}\n     got: ${actual === undefined ? "nothing" : quote(actual, 200)}`,
      ];
}
