import { ToolError } from "../base/errors.ts";
import { getOwn, isObject, type JsonObject, valueAt } from "../base/json.ts";
import { BYTES_PER_TOKEN } from "../base/limits.ts";
import { LARGE } from "../base/pacer.ts";
import { formatCount } from "../base/wording.ts";
import type { Content } from "../model/handler-types.ts";
import type { Fault } from "../schema/issues.ts";

export type { Content };

/** What a completed call gives. */
export interface ToolResult {
  content: Content[];
  structuredContent?: unknown;
  isError: boolean;
  _meta?: JsonObject;
}

export function textResult(text: string): ToolResult {
  return { content: [{ type: "text", text }], isError: false };
}

export function errorResult(text: string): ToolResult {
  return { content: [{ type: "text", text }], isError: true };
}

/** A rejected call as the result that a client would see. Any other error is a fault of ours, and goes on. */
export function asResult(error: unknown): ToolResult {
  if (error instanceof ToolError) return errorResult(error.message);
  throw error;
}

export function textOf(result: ToolResult): string {
  return result.content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}

/** About how long a text is as a JSON string, without the cost of making that. A small one's escapes do not matter. */
export function quotedLength(text: string): number {
  let { length } = text;
  if (length <= LARGE) return length;
  for (const sign of '"\\') for (let at = text.indexOf(sign); at !== -1; at = text.indexOf(sign, at + 1)) length++;
  return length;
}

const STRING_FIELDS: Record<Content["type"], string[]> = {
  text: ["text"],
  image: ["data", "mimeType"],
  audio: ["data", "mimeType"],
  resource: ["resource.uri"],
  resource_link: ["uri", "name"],
};

export type Rule = [expected: string, test: (value: unknown) => boolean];

const isString = (value: unknown): value is string => typeof value === "string";
export const STRING: Rule = ["a string", isString];
export const OBJECT: Rule = ["an object", isObject];
export const INTEGER: Rule = ["an integer", Number.isInteger];
const BASE64: Rule = ["a string of base64", (value) => isString(value) && isBase64(value)];
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

const OPTIONAL_FIELDS: Record<string, Record<string, Rule>> = {
  any: {
    _meta: OBJECT,
    annotations: OBJECT,
    "annotations.audience": [
      'an array of "user" and "assistant"',
      (value) => Array.isArray(value) && value.every((role) => role === "user" || role === "assistant"),
    ],
    "annotations.priority": ["a number from 0 to 1", (value) => typeof value === "number" && value >= 0 && value <= 1],
    "annotations.lastModified": [
      "a time such as 2026-01-31T12:00:00Z",
      (value) =>
        value instanceof Date || (isString(value) && TIMESTAMP.test(value) && !Number.isNaN(Date.parse(value))),
    ],
  },
  resource: { "resource.mimeType": STRING, "resource._meta": OBJECT },
  resource_link: {
    title: STRING,
    description: STRING,
    mimeType: STRING,
    size: INTEGER,
    icons: [
      "an array of icons, each with a src",
      (value) => Array.isArray(value) && value.every((icon) => isObject(icon) && isString(icon.src)),
    ],
  },
};

/** As the official clients decide it. */
function isBase64(text: string): boolean {
  try {
    atob(text);
    return true;
  } catch {
    return false;
  }
}

function isBareText(block: unknown): boolean {
  const isText = isObject(block) && block.type === "text" && typeof block.text === "string";
  return isText && block.annotations === undefined && block._meta === undefined;
}

/** Clients drop a whole reply over one malformed block, so it is caught here, where the tool can be named. */
export function contentFaults(content: unknown): Fault[] {
  if (!Array.isArray(content)) return [{ path: ["content"], message: "must be an array of content blocks" }];
  if (content.every(isBareText)) return [];
  return content.flatMap((block: unknown, index): Fault[] => {
    const fields = isObject(block) ? getOwn(STRING_FIELDS, String(block.type)) : undefined;
    if (!isObject(block) || !fields) {
      return [{ path: ["content", index, "type"], message: `must be one of ${Object.keys(STRING_FIELDS).join(", ")}` }];
    }
    const body = isObject(block.resource) && "blob" in block.resource ? "resource.blob" : "resource.text";
    const required = block.type === "resource" ? [...fields, body] : fields;
    const optional = { ...OPTIONAL_FIELDS.any, ...getOwn(OPTIONAL_FIELDS, String(block.type)) };
    const rules = [
      ...required.map((field): [string, Rule] => [
        field,
        field === "data" || field === "resource.blob" ? BASE64 : STRING,
      ]),
      ...Object.entries(optional).filter(([field]) => valueAt(block, field.split(".")) !== undefined),
    ];
    return rules
      .filter(([field, [, test]]) => !test(valueAt(block, field.split("."))))
      .map(([field, [expected]]) => ({
        path: ["content", index, ...field.split(".")],
        message: `must be ${expected}`,
      }));
  });
}

/** Cuts text to a token budget. A structured result cannot be cut and stay valid, so it becomes an error. */
export function limitResult(result: ToolResult, maxTokens: number): ToolResult {
  const maxBytes = maxTokens * BYTES_PER_TOKEN;
  const sizes = (bytes: number): string =>
    `about ${formatCount(Math.ceil(bytes / BYTES_PER_TOKEN))} tokens, over the limit of ${formatCount(maxTokens)}`;
  const structuredBytes = Buffer.byteLength(JSON.stringify(result.structuredContent) ?? "");
  if (structuredBytes > maxBytes) return errorResult(`The result is ${sizes(structuredBytes)}. Narrow the request.`);

  let textBytes = 0;
  const content = result.content.flatMap((block): Content[] => {
    const holder = block.type === "resource" ? block.resource : block;
    if (!("text" in holder)) return [block];
    const room = maxBytes - textBytes;
    textBytes += Buffer.byteLength(holder.text);
    if (textBytes <= maxBytes) return [block];
    if (room <= 0) return [];
    const text = holder.text.slice(0, new TextEncoder().encodeInto(holder.text, new Uint8Array(room)).read);
    return [
      block.type === "resource"
        ? { ...block, resource: { ...block.resource, text } }
        : { ...block, type: "text", text },
    ];
  });
  if (textBytes <= maxBytes) return result;
  const notice = `[Cut: the full text is ${sizes(textBytes)}. Narrow the request to see the rest.]`;
  return { ...result, content: [...content, { type: "text", text: notice }] };
}
