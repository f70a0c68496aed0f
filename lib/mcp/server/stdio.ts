import { setImmediate as nextTurn } from "node:timers/promises";
import { isJSONRPCRequest, type JSONRPCMessage, type Server, type Transport } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { isObject, tryParseJson } from "../../schema/json.ts";
import { within } from "../../toolset/deadline.ts";
import { DEFAULT_GRACE_MS, MESSAGE_LIMIT } from "../../toolset/limits.ts";
import type { Line } from "../lines.ts";
import { callParamsOf, errorReply, INVALID_REQUEST, PARSE_ERROR } from "../wire.ts";
import { FrameReader } from "./frame-reader.ts";
import { FrameWriter } from "./frame-writer.ts";
import type { Listener, ServerOptions } from "./options.ts";
import type { CallRouter } from "./router.ts";
import { createSdkServer } from "./sdk-server.ts";
import { claimStdout } from "./stdout.ts";

/** A reader that takes nothing for this long at shutdown has gone without closing the pipe. */
const FLUSH_DEADLINE_MS = 6 * DEFAULT_GRACE_MS;

/** The SDK's own stdio transport ignores bad lines, drops running calls at EOF and has no backpressure. */
export function listenOnStdio(router: CallRouter, options: ServerOptions): Listener {
  const stdout = claimStdout();
  let onBroken = (): void => {};
  const broken = new Promise<void>((resolve) => {
    onBroken = resolve;
  });
  const writer = new FrameWriter(stdout.write, {
    onBroken,
    onCongestion(isCongested) {
      reader.setPaused(isCongested);
      router.setPaused(isCongested);
    },
  });
  const send = (message: object): void => writer.send(JSON.stringify(message));
  const transport: Transport = { start: async () => {}, send: async (message) => send(message), close: async () => {} };
  let server: Server | undefined;
  const connection = serveStdio(
    ({ era }) => {
      server = createSdkServer(router, options, era);
      return server;
    },
    { transport },
  );

  const reader = new FrameReader(process.stdin, (line: Line): void => {
    const message = typeof line === "string" ? tryParseJson(line) : undefined;
    callParamsOf(message);
    const refusal = refusalOf(line, message);
    if (refusal) send(refusal);
    else transport.onmessage?.(message as JSONRPCMessage);
  });

  return {
    hangUp: Promise.race([reader.ended, broken]),
    toolsChanged: () => void server?.sendToolListChanged().catch(() => {}),
    async close() {
      reader.stop();
      // The SDK hands messages on through promises: one turn lets the last requests in, another their replies out.
      await nextTurn();
      await router.shutdown();
      await nextTurn();
      await connection.close();
      await within(FLUSH_DEADLINE_MS, writer.drained());
      stdout.release();
    },
  };
}

/** The SDK drops what it cannot read without a word, which leaves the client waiting. */
function refusalOf(line: Line, message: unknown): object | undefined {
  if (typeof line !== "string" && line.fault === "too long") {
    return errorReply(undefined, INVALID_REQUEST, `The message is over ${MESSAGE_LIMIT}.`);
  }
  if (message === undefined) {
    return errorReply(
      undefined,
      PARSE_ERROR,
      `Parse error: the line is ${typeof line === "string" ? "not JSON" : line.fault}.`,
    );
  }
  const isReply = isObject(message) && ("result" in message || "error" in message);
  const isNotification = isObject(message) && typeof message.method === "string" && !("id" in message);
  if (isReply || isNotification || isJSONRPCRequest(message)) return undefined;
  return errorReply(message, INVALID_REQUEST, "Invalid request: each line must be one JSON-RPC 2.0 message.");
}
