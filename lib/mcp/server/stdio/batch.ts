import { MAX_MESSAGE_BYTES, MESSAGE_LIMIT } from "../../../base/limits.ts";
import { errorMessage } from "../../protocol/codec.ts";
import { batchFault, readMessage } from "../../protocol/messages.ts";
import { INVALID_REQUEST, requestIdOf } from "../../protocol/wire.ts";
import type { Channel, Connection } from "../connection.ts";
import type { Dispatcher } from "../dispatcher.ts";

/** Leaves room for a refusal to each request. */
const MAX_REPLIES_BYTES = MAX_MESSAGE_BYTES - 64 * 1024;

/** Answers a batch as JSON-RPC says: with one array, once its last request has ended, or not at all if it has none. */
export function receiveBatch(
  dispatcher: Dispatcher,
  values: unknown[],
  connection: Connection,
  channel: Channel,
  bytes: number,
): void {
  const invalid = (value: unknown, message: string): string =>
    errorMessage(requestIdOf(value), { code: INVALID_REQUEST, message }, connection.handshake.codec.revision);
  const fault = batchFault(values);
  if (fault) {
    channel.reply(invalid(undefined, fault));
    return;
  }
  const budget = dispatcher.services.budgets.replies;
  const replies: string[] = [];
  let held = 0;
  // One more than the open requests until the whole batch is read, since some are answered at once.
  let open = 1;
  const collector: Channel = {
    access: channel.access,
    get isCongested() {
      return channel.isCongested;
    },
    refusalOf(size) {
      if (held + size > MAX_REPLIES_BYTES)
        return `The replies to this batch are over ${MESSAGE_LIMIT} for one message.`;
      return budget.makeRoom(size) ? undefined : budget.refusal;
    },
    send: channel.send,
    reply(json) {
      if (json !== undefined) {
        const size = Buffer.byteLength(json);
        replies.push(json);
        held += size;
        budget.hold(size);
      }
      if (--open > 0) return;
      budget.release(held);
      if (replies.length > 0) channel.reply(`[${replies.join(",")}]`);
    },
  };
  for (const value of values) {
    const message = readMessage(value);
    if (!message || message.kind === "request") open++;
    if (!message) collector.reply(invalid(value, "Invalid request: not a JSON-RPC 2.0 message."));
    else if (message.kind === "request" && message.method === "initialize")
      collector.reply(invalid(value, "Invalid request: initialize cannot be part of a batch."));
    else dispatcher.receive(message, connection, collector, Math.ceil(bytes / values.length));
  }
  collector.reply(undefined);
}
