import { ToolError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { BYTES_PER_TOKEN, MESSAGE_LIMIT } from "../../base/limits.ts";
import { formatCount, messageOf } from "../../base/wording.ts";
import type { ToolInfo } from "../../model/declaration.ts";
import type { HttpDef, ToolDef } from "../../model/definition.ts";
import { isHttpUrl } from "../../system/addresses.ts";
import { mayHaveArrived, networkFailure, REDIRECTS } from "../../system/network.ts";
import type { Secrets } from "../../system/secrets.ts";
import { MAY_HAVE_RUN } from "../../toolset/errors.ts";
import { errorResult, type ToolResult, textOf, textResult } from "../../toolset/result.ts";
import type { Call } from "../../toolset/runnable.ts";
import { outputResult } from "../output.ts";
import type { CallersCredentials } from "./as-caller/credentials.ts";
import { credentialsOf } from "./auth.ts";
import { hasCredential, withTrace } from "./headers.ts";
import { bytesResult, excerptOfReply, headerLines, isMeantAsText, type Reply, statusOf, textOfReply } from "./reply.ts";
import { buildRequest, describeRequest, methodOf } from "./request.ts";
import { isIdempotent, Retries } from "./retries.ts";
import { sendWithinOrigin } from "./send.ts";
import { isStream } from "./stream.ts";

const BODY_SHOWN = 2000;

interface HttpTool {
  tool: ToolDef;
  http: HttpDef;
  info: ToolInfo;
  secrets: Secrets;
  /** Set where each caller has credentials of their own. No others are then sent. */
  ofCaller: CallersCredentials | undefined;
}

export async function runHttp(subject: HttpTool, args: JsonObject, call: Call): Promise<ToolResult> {
  const { tool, http, secrets, ofCaller } = subject;
  const request = buildRequest(http, tool.input_schema, args, secrets.read);
  const what = (): string => describeRequest(http, args);
  if (!isHttpUrl(request.url)) {
    return errorResult(`${what()} is not an http(s) URL once its variables are filled in.`);
  }
  const credentials =
    ofCaller?.(call, secrets) ??
    (http.auth && hasCredential(http.auth, secrets.read) ? credentialsOf(http.auth, secrets) : undefined);
  const retries = new Retries(http.retries ?? 0, call);
  const attempts = (): string => (retries.made > 0 ? ` It was tried ${retries.made + 1} times.` : "");
  const span = call.context.span?.startChild({ to: "api", method: request.method, template: http.url });
  const headers = withTrace(request.headers, span?.trace ?? call.context.trace);
  let reply: Reply;
  try {
    reply = await sendWithinOrigin(
      { ...request, headers },
      { signal: call.signal(), credentials, retries, timeLeftMs: () => call.timeLeftMs() },
    );
    call.trail.apiStatus = reply.response.status;
    span?.end({ status: reply.response.status });
  } catch (error) {
    span?.fail(error);
    if (error instanceof ToolError) return errorResult(error.message);
    const reason = networkFailure(error) ?? secrets.mask(messageOf(error));
    const caution = mayHaveArrived(error) ? cautionOf(http) : "";
    return errorResult(`${what()} failed: ${reason}.${attempts()} ${caution}`.trimEnd());
  }
  await call.pace(reply.bytes);
  if (!reply.response.ok) return refusalResult(subject, reply, what, attempts());
  if (reply.stop || (reply.isCut && isStream(reply.response))) return unfinishedResult(subject, reply, what);
  if (reply.isCut) return errorResult(`The response to ${what()} is over ${MESSAGE_LIMIT}. Narrow the request.`);
  return withShownHeaders(subject, reply, await bodyResult(subject, reply, what));
}

/** For a request that got no answer. */
export function cautionOf(http: HttpDef): string {
  return isIdempotent(methodOf(http)) ? "" : MAY_HAVE_RUN;
}

function refusalResult({ http, secrets }: HttpTool, reply: Reply, what: () => string, attempts: string): ToolResult {
  const { response } = reply;
  const isRedirect = REDIRECTS.includes(response.status) && response.headers.has("location");
  const isLost = isRedirect && reply.isWriteLost;
  const note = isLost
    ? " The redirect would turn it into a GET, and was not followed. The API may have refused the write, or moved."
    : isRedirect
      ? " The redirect leads to another origin or in a loop, and was not followed."
      : attempts;
  const shown = ["Retry-After", ...(isLost ? ["Location"] : []), ...(http.show_headers ?? [])];
  const lines = [
    `${what()} gave ${statusOf(response, secrets)}.${note}`,
    ...headerLines(response, [...new Map(shown.map((name) => [name.toLowerCase(), name])).values()], secrets),
    excerptOfReply(reply, secrets, BODY_SHOWN),
  ];
  return errorResult(lines.join("\n").trim());
}

/** What came of a body that did not end. Only a stream's events are a result by themselves. */
function unfinishedResult({ tool, info, secrets }: HttpTool, reply: Reply, what: () => string): ToolResult {
  const reason = {
    timeout: `was still open after the ${formatCount(tool.timeout_ms)} ms of timeout_ms`,
    broken: "was cut off",
    size: `went over ${MESSAGE_LIMIT}`,
  }[reply.stop ?? "size"];
  if (!isStream(reply.response) || tool.pick !== undefined || info.outputSchema) {
    const start = excerptOfReply(reply, secrets, BODY_SHOWN);
    return errorResult(
      `${what()} gave ${statusOf(reply.response, secrets)}, but its body ${reason}.${start && ` It began:\n${start}`}`,
    );
  }
  // The note comes first, since the size limit cuts from the end.
  const events = reply.bytes.toString();
  const note = `[The reply is a stream, which ${reason}. ${events ? "This is what came" : "Nothing came"}.]`;
  return textResult(`${note}\n${events}`.trimEnd());
}

async function bodyResult({ tool, info, secrets }: HttpTool, reply: Reply, what: () => string): Promise<ToolResult> {
  const { response, bytes } = reply;
  const text = textOfReply(reply);
  const type = secrets.mask(response.headers.get("content-type") ?? "no content type");
  const lacksJson = (body: string, key: string): ToolResult =>
    errorResult(`${what()} succeeded with ${statusOf(response, secrets)}, but gave ${body}, and ${key} needs JSON.`);
  if (bytes.length === 0)
    return info.outputSchema ? lacksJson("no body", "the output schema") : textResult(statusOf(response, secrets));
  if (text === undefined || !isMeantAsText(reply, text)) {
    const key = tool.pick === undefined ? info.outputSchema && "the output schema" : "pick";
    return key ? lacksJson(`bytes (${type})`, key) : bytesResult(reply, info.name, what());
  }
  if (tool.pick === undefined) return outputResult(info, text, secrets);
  const { picked } = await import("../pick/pick.ts");
  return picked(tool.pick, info, textResult(text), () => secrets);
}

function withShownHeaders({ tool, http, secrets }: HttpTool, { response }: Reply, result: ToolResult): ToolResult {
  const lines = headerLines(response, http.show_headers ?? [], secrets);
  if (lines.length === 0) return result;
  const block = { type: "text", text: lines.join("\n") } as const;
  // The size limit cuts from the end, and the link to the next page must outlast that.
  const room = (tool.max_response_tokens ?? Number.POSITIVE_INFINITY) * BYTES_PER_TOKEN;
  const willBeCut = Buffer.byteLength(textOf(result)) + Buffer.byteLength(block.text) > room;
  return { ...result, content: willBeCut ? [block, ...result.content] : [...result.content, block] };
}
