import { ToolError } from "../../base/errors.ts";
import { isObject, type JsonObject, withoutUndefined } from "../../base/json.ts";
import { quote } from "../../base/wording.ts";
import type { Completion, PromptMessage } from "../../model/handler-types.ts";
import type { ResourceInfo } from "../../model/prompts-and-resources.ts";
import type { Fault } from "../../schema/issues.ts";
import { schemaError } from "../errors.ts";
import { lostInJson } from "../lost-values.ts";
import { type Content, contentFaults, INTEGER, OBJECT, type Rule, STRING } from "../result.ts";

// What the functions behind prompts and resources may return, as what MCP sends. Clients drop a malformed reply
// whole, so it is refused here, where its author can be named.

export type { Completion, PromptMessage };

export interface PromptResult {
  description?: string;
  messages: PromptMessage[];
  _meta?: JsonObject;
}

/** `blob` is base64. */
export type ResourceContents = { uri: string; mimeType?: string; _meta?: JsonObject } & (
  | { text: string }
  | { blob: string }
);

export interface ResourceResult {
  contents: ResourceContents[];
  _meta?: JsonObject;
}

/** MCP's limit. */
const MOST_COMPLETIONS = 100;

function refuseIfAny(name: string, faults: readonly Fault[]): void {
  if (faults.length > 0) throw schemaError("invalid_output", `${name} gave invalid output`, faults);
}

function refuseIfLost<Answer>(name: string, answer: Answer): Answer {
  refuseIfAny(name, [lostInJson(answer) ?? []].flat());
  return answer;
}

function refuse(name: string, wanted: string, value: unknown): never {
  throw schemaError("invalid_output", `${name} gave invalid output`, [
    { path: [], message: `must be ${wanted}; got ${quote(value)}` },
  ]);
}

/** The fields that may stand beside an answer's list. */
const BESIDE = {
  description: STRING,
  _meta: OBJECT,
  total: INTEGER,
  hasMore: ["true or false", (value) => typeof value === "boolean"],
} satisfies Record<string, Rule>;

function faultsBeside(answer: JsonObject, ...keys: (keyof typeof BESIDE)[]): Fault[] {
  return [...keys, "_meta" as const].flatMap((key) => {
    const [wanted, fits] = BESIDE[key];
    const value = answer[key];
    return value === undefined || fits(value) ? [] : { path: [key], message: `must be ${wanted}; got ${quote(value)}` };
  });
}

/** A text, one message, a list of messages or a whole result. A message's content may be a text too. */
export function toPromptResult(name: string, value: unknown): PromptResult {
  const whole = isObject(value) && "messages" in value ? value : { messages: [value].flat() };
  if (!Array.isArray(whole.messages)) refuse(name, "a text or messages", value);
  const messages = whole.messages.map((given: unknown): PromptMessage => {
    const { role, content } = isObject(given) ? given : { role: "user", content: given };
    if ((role !== "user" && role !== "assistant") || (typeof content !== "string" && !isObject(content)))
      refuse(name, 'a text, or messages with a content and the role "user" or "assistant"', given);
    return {
      role,
      content: typeof content === "string" ? { type: "text", text: content } : (content as unknown as Content),
    };
  });
  const faults = contentFaults(messages.map((message) => message.content));
  refuseIfAny(
    name,
    faults.map((fault) => ({
      ...fault,
      path: ["messages", ...fault.path.slice(1, 2), "content", ...fault.path.slice(2)],
    })),
  );
  refuseIfAny(name, faultsBeside(whole, "description"));
  return refuseIfLost(name, { ...whole, messages });
}

export function unknownResource(uri: string): ToolError {
  return new ToolError("unknown_resource", `There is no resource at ${quote(uri, 200)}.`);
}

/** A text, bytes, contents or a whole result. Nothing means that there is no such resource. */
export function toResourceResult(name: string, value: unknown, uri: string, mimeType?: string): ResourceResult {
  if (value === undefined || value === null) throw unknownResource(uri);
  const whole = isObject(value) && "contents" in value ? value : { contents: [value].flat() };
  if (!Array.isArray(whole.contents)) refuse(name, "a text, bytes or contents", value);
  const contents = whole.contents.map((given: unknown) => {
    const body = typeof given === "string" ? { text: given } : given instanceof Uint8Array ? { blob: given } : given;
    if (!isObject(body)) refuse(name, "a text, bytes or contents", given);
    const blob = body.blob instanceof Uint8Array ? { blob: Buffer.from(body.blob).toString("base64") } : {};
    return { ...withoutUndefined({ uri, mimeType }), ...withoutUndefined(body), ...blob } as ResourceContents;
  });
  const faults = contentFaults(contents.map((resource) => ({ type: "resource", resource })));
  refuseIfAny(
    name,
    faults.map((fault) => ({ ...fault, path: ["contents", ...fault.path.slice(1, 2), ...fault.path.slice(3)] })),
  );
  refuseIfAny(name, faultsBeside(whole));
  return refuseIfLost(name, { ...whole, contents });
}

/** A template's members. One malformed field would cost the client every resource of the server. */
export function toResourceList(name: string, value: unknown, mimeType?: string): ResourceInfo[] {
  const members = toResourceInfos(name, value, mimeType);
  const faults = contentFaults(members.map((member) => ({ ...member, type: "resource_link" })));
  refuseIfAny(
    name,
    faults.map((fault) => ({ ...fault, path: ["resources", ...fault.path.slice(1)] })),
  );
  return members;
}

/** A resource needs only its URI, which is then its name too. */
export function toResourceInfos(name: string, value: unknown, mimeType?: string): ResourceInfo[] {
  if (!Array.isArray(value)) refuse(name, "a list of resources", value);
  return value.map((given: unknown) => {
    const member = typeof given === "string" ? { uri: given } : given;
    const texts = isObject(member) ? [member.name, member.title, member.description, member.mimeType] : [];
    if (!isObject(member) || typeof member.uri !== "string" || texts.some((text) => typeof (text ?? "") !== "string"))
      refuse(
        name,
        "a list of resources, each with a uri, and with text for its name, title, description and mimeType",
        given,
      );
    const present = Object.entries(member).filter(([, field]) => field !== undefined && field !== null);
    return { ...withoutUndefined({ uri: member.uri, name: member.uri, mimeType }), ...Object.fromEntries(present) };
  });
}

export function toCompletion(name: string, value: unknown): Completion {
  const { values, ...counts }: JsonObject = isObject(value) ? value : { values: value };
  if (!Array.isArray(values) || values.some((each) => typeof each !== "string")) refuse(name, "a list of texts", value);
  refuseIfAny(name, faultsBeside(counts, "total", "hasMore"));
  const hasMore = values.length > MOST_COMPLETIONS;
  const counted =
    isObject(value) && !hasMore ? counts : { total: Math.max(values.length, Number(counts.total ?? 0)), hasMore };
  return { values: values.slice(0, MOST_COMPLETIONS), ...counted };
}
