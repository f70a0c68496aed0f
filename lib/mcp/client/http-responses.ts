// The SDK's transport parses a response itself and drops what it finds invalid, so it is handed a cleaned one.
import type { JSONRPCMessage } from "@modelcontextprotocol/client";
import { createParser } from "eventsource-parser";
import { tryParseJson } from "../../base/json.ts";
import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from "../../base/limits.ts";
import { readUpToLimit } from "../../system/network.ts";
import { type RequestId, requestIdOf, SERVER_ERROR } from "../protocol/wire.ts";
import { type Intake, PIECE_BYTES, TOO_LONG } from "./intake.ts";

/** The `data` of the error that stands in for a reply which can no longer come. */
export const NO_REPLY = "tools-toml/no-reply";

/** A server can have its stream opened again without delay, and without end. */
const UNITS_PER_STREAM = 500;
/** The most that a comment takes beside its text: a colon, a space and two line ends. */
const COMMENT_FRAME_BYTES = 6;

export function missingReply(id: RequestId | undefined): JSONRPCMessage {
  return { jsonrpc: "2.0", id, error: { code: SERVER_ERROR, message: "No reply", data: NO_REPLY } };
}

export async function cleanResponse(response: Response, request: RequestInit, intake: Intake): Promise<Response> {
  const { body, ok, status, headers } = response;
  if (status === 202 && new Headers(request.headers).get("mcp-method") === "server/discover") {
    await body?.cancel();
    // An older server took the probe for a notification, and will never answer it.
    return new Response(null, { status: 400 });
  }
  if (!body || status === 204 || status === 205 || status === 304) return response;
  const type = headers.get("content-type")?.toLowerCase() ?? "";
  // The SDK reads the answer to a GET as a stream, whatever its type.
  const isListening = request.method === "GET";
  if (ok && isListening) intake.charge("replies to nothing", UNITS_PER_STREAM);
  if (ok && status !== 202 && (isListening || type.includes("text/event-stream"))) {
    return new Response(body.pipeThrough(cleanEvents(intake)), response);
  }
  const { bytes, isCut } = await readUpToLimit(body);
  const text = new TextDecoder().decode(bytes);
  if (ok && isCut) throw new Error(`a message is over ${MESSAGE_LIMIT}`);
  const messages = type.includes("application/json") && text !== "" ? intake.read(text) : [];
  if (messages.length === 0) return new Response(text, response);
  return new Response(JSON.stringify(ok ? withReply(messages, request) : messages[0]), response);
}

/** A JSON body is all that will come for its request, so that request must not go on waiting. */
function withReply(messages: JSONRPCMessage[], request: RequestInit): JSONRPCMessage[] {
  const reply = messages.find((message) => !("method" in message));
  if (requestIdOf(reply) !== undefined) return messages;
  const id = requestIdOf(tryParseJson(String(request.body)));
  return [...messages.filter((message) => message !== reply), { ...(reply ?? missingReply(id)), id } as JSONRPCMessage];
}

/** Writes an event stream anew, with one cleaned message in each event. */
function cleanEvents(intake: Intake): TransformStream<Uint8Array, Uint8Array> {
  const decoder = new TextDecoder();
  let events: { id?: string; event?: string; data: string }[] = [];
  let retry = "";
  let eventBytes = 0;
  const parser = createParser({
    onEvent(event) {
      eventBytes = 0;
      events.push(event);
    },
    onRetry(ms) {
      retry = `retry: ${ms}\n\n`;
    },
    onComment(comment) {
      eventBytes = Math.max(0, eventBytes - comment.length - COMMENT_FRAME_BYTES);
      intake.charge("text that is not MCP", 1, comment.length);
    },
    onError: () => intake.charge("text that is not MCP", 1),
  });
  return new TransformStream({
    async transform(chunk, controller) {
      for (let start = 0; start < chunk.length && !intake.violation; start += PIECE_BYTES) {
        const piece = chunk.subarray(start, start + PIECE_BYTES);
        eventBytes += piece.length;
        // The whole connection ends, or the SDK would resume the stream and be sent the same message again.
        if (eventBytes > MAX_MESSAGE_BYTES + PIECE_BYTES) intake.refuse(TOO_LONG);
        parser.feed(decoder.decode(piece, { stream: true }));
        if (retry) controller.enqueue(Buffer.from(retry));
        for (const { id, event = "message", data } of events) {
          const isMessage = event === "message" && data !== "";
          if (!isMessage) intake.charge("text that is not MCP", 1, data.length);
          const lines = (isMessage ? intake.read(data) : []).map((message) => `data: ${JSON.stringify(message)}\n\n`);
          const text = (id ? `id: ${id}\ndata: \n\n` : "") + lines.join("");
          if (text) controller.enqueue(Buffer.from(text));
          await intake.pace();
        }
        events = [];
        retry = "";
        await intake.pace();
      }
      if (intake.violation) controller.terminate();
    },
  });
}
