import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from "../../base/limits.ts";
import { plural } from "../../base/wording.ts";
import type { Secrets } from "../../system/secrets.ts";
import { type Content, errorResult, type ToolResult } from "../../toolset/result.ts";

/** A response with its body read. */
export interface Reply {
  response: Response;
  bytes: Buffer;
  /** The body went on beyond the limit of a message. */
  isCut: boolean;
  /** Why else the body was not read to its end. */
  stop?: "timeout" | "broken";
  /** It is a redirect that would turn a write into a GET. */
  isWriteLost?: boolean;
}

const HEADER_SHOWN = 8192;
/** These are bytes even when they happen to be valid text, as a small PDF can be. An SVG is text. */
const ALWAYS_BYTES = /^(image\/(?!svg)|audio\/|video\/|font\/|application\/pdf$)/;
const ALWAYS_TEXT = /^text\/|[/+-](json|xml|yaml)$/;
const CONTROL = /[^\t\n\f\r -\uffff]/;

export function statusOf({ status, statusText }: Response, secrets: Secrets): string {
  return `HTTP ${status} ${secrets.mask(statusText)}`.trim();
}

/** A line for each of these headers that the response has. A `Link` often repeats the query, with its key. */
export function headerLines({ headers }: Response, names: readonly string[], secrets: Secrets): string[] {
  return names.flatMap((name) => {
    const value = headers.get(name);
    return value === null ? [] : [`${name}: ${secrets.excerpt(value, HEADER_SHOWN)}`];
  });
}

/** The body in the charset that it declares; `undefined` if it is not valid in that. */
export function textOfReply(reply: Reply): string | undefined {
  try {
    return new TextDecoder(encodingOf(reply), { fatal: true }).decode(reply.bytes);
  } catch {
    return undefined;
  }
}

/** A charset that the web does not know, such as MySQL's `utf8mb4`, counts as none, and none means UTF-8. */
function encodingOf({ response }: Reply): string {
  try {
    return new TextDecoder(/;\s*charset="?([^\s";,]+)/i.exec(response.headers.get("content-type") ?? "")?.[1]).encoding;
  } catch {
    return "utf-8";
  }
}

/** Whether a body that decodes as `text` is meant as text. Stores call any file `application/octet-stream`. */
export function isMeantAsText(reply: Reply, text: string): boolean {
  const type = mediaTypeOf(reply);
  return !ALWAYS_BYTES.test(type) && (ALWAYS_TEXT.test(type) || !CONTROL.test(text));
}

/** The start of an error's body. Bytes would be noise to a model, and could hold a secret in a form that no mask knows. */
export function excerptOfReply(reply: Reply, secrets: Secrets, maxLength: number): string {
  const text = new TextDecoder(encodingOf(reply)).decode(reply.bytes);
  const isBytes = text !== "" && (ALWAYS_BYTES.test(mediaTypeOf(reply)) || text.includes("\0"));
  return isBytes
    ? `<${plural(reply.bytes.length, "byte")} of ${secrets.mask(mediaTypeOf(reply))}>`
    : secrets.excerpt(text, maxLength);
}

export function bytesResult(reply: Reply, toolName: string, what: string): ToolResult {
  const data = reply.bytes.toString("base64");
  if (data.length > MAX_MESSAGE_BYTES)
    return errorResult(`The response to ${what} is over ${MESSAGE_LIMIT} once it is in base64. Narrow the request.`);
  const mimeType = mediaTypeOf(reply);
  const [kind] = mimeType.split("/");
  // The request's own URL may hold a secret.
  const uri = `toolkit://replies/${encodeURIComponent(toolName)}/${crypto.randomUUID()}`;
  const block: Content =
    kind === "image" || kind === "audio"
      ? { type: kind, data, mimeType }
      : { type: "resource", resource: { uri, mimeType, blob: data } };
  return { content: [block], isError: false };
}

function mediaTypeOf({ response }: Reply): string {
  const type = /^[\w.+-]+\/[\w.+-]+/.exec(response.headers.get("content-type") ?? "")?.[0];
  return type?.toLowerCase() ?? "application/octet-stream";
}
