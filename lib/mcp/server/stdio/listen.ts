import { within } from "../../../base/deadline.ts";
import { MESSAGE_LIMIT } from "../../../base/limits.ts";
import { tryParseExactly } from "../../../base/numbers.ts";
import { claimStdout } from "../../../system/stdout.ts";
import type { Caller } from "../../../toolset/call-context.ts";
import { errorMessage, hasBatches } from "../../protocol/codec.ts";
import type { Line } from "../../protocol/lines.ts";
import { readMessage } from "../../protocol/messages.ts";
import { TOO_MANY_VALUES, weigh } from "../../protocol/value-count.ts";
import { INVALID_REQUEST, PARSE_ERROR, requestIdOf } from "../../protocol/wire.ts";
import { type Channel, Connection, newSessionName } from "../connection.ts";
import type { Dispatcher } from "../dispatcher.ts";
import type { Listener } from "../options.ts";
import { receiveBatch } from "./batch.ts";
import { FrameReader } from "./frame-reader.ts";
import { FrameWriter } from "./frame-writer.ts";

/** A reader that has not taken the last replies by then has gone without closing the pipe. */
const FLUSH_DEADLINE_MS = 30_000;

/** Serves one client, a message a line. A bad line gets an error, and the next is served. */
export function listenOnStdio(dispatcher: Dispatcher, caller?: Caller): Listener {
  const { changes } = dispatcher.services;
  const stdout = claimStdout();
  const connection = new Connection("stdio", undefined, newSessionName());
  connection.access = caller && { caller };
  let onBroken = (): void => {};
  const broken = new Promise<void>((resolve) => {
    onBroken = resolve;
  });
  const writer = new FrameWriter(stdout.write, {
    onBroken,
    onCongestion(isCongested) {
      channel.isCongested = isCongested;
      reader.setPaused(isCongested);
      dispatcher.setPaused(isCongested);
    },
  });
  const send = (json: string | undefined): void => (json === undefined ? undefined : writer.send(json));
  const channel = { access: connection.access, isCongested: false as boolean, send, reply: send } satisfies Channel;

  function refuse(value: unknown, code: number, message: string): void {
    send(errorMessage(requestIdOf(value), { code, message }, connection.handshake.codec.revision));
  }

  function receive(line: Line): void {
    const bytes = typeof line === "string" ? weigh(line) : 0;
    if (typeof bytes !== "number") {
      refuse(bytes, INVALID_REQUEST, TOO_MANY_VALUES);
      return;
    }
    const value = typeof line === "string" ? tryParseExactly(line) : undefined;
    const message = readMessage(value);
    if (typeof line !== "string") {
      if (line.fault === "too long") refuse(value, INVALID_REQUEST, `The message is over ${MESSAGE_LIMIT}.`);
      else refuse(value, PARSE_ERROR, `Parse error: the line is ${line.fault}.`);
    } else if (message) dispatcher.receive(message, connection, channel, bytes);
    else if (value === undefined) refuse(value, PARSE_ERROR, "Parse error: the line is not JSON.");
    else if (Array.isArray(value) && hasBatches(connection.handshake.codec.revision))
      receiveBatch(dispatcher, value, connection, channel, bytes);
    else refuse(value, INVALID_REQUEST, "Invalid request: each line must be one JSON-RPC 2.0 message.");
  }

  connection.notices.outlet = channel;
  const reader = new FrameReader(process.stdin, receive);
  changes.subscribe({
    onChange: ({ method }) => (connection.era === "legacy" ? connection.notices.send(method) : undefined),
  });

  return {
    hangUp: Promise.race([reader.ended, broken]),
    async close() {
      reader.stop();
      await dispatcher.shutdown();
      connection.close();
      await within(FLUSH_DEADLINE_MS, writer.drained());
      stdout.release();
    },
  };
}
