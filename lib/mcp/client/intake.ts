import { setImmediate as nextTurn } from "node:timers/promises";
import { type JSONRPCMessage, PROTOCOL_VERSION_META_KEY } from "@modelcontextprotocol/client";
import { isObject, type JsonObject, valueAt } from "../../base/json.ts";
import { MESSAGE_LIMIT } from "../../base/limits.ts";
import { cleanMessage } from "../../base/mcp-nulls.ts";
import { asText, asTextOrBound, MAY_BE_LONG, tryParseExactly } from "../../base/numbers.ts";
import { Tail } from "../../system/child-process.ts";

/** What a server may send unasked, in units of one short line or one KiB: at once, each second, and for each request. */
export const ALLOWANCE = { most: 100_000, eachSecond: 2000, eachRequest: 1000 };
const BYTES_PER_UNIT = 1024;
/** A request costs more than a line, since it has to be answered. */
export const UNITS_PER_REQUEST = 10;
/** The SDK handles the messages of a batch without a pause. */
export const LONGEST_BATCH = 1000;
const MESSAGES_PER_TURN = 64;
/** A chunk can hold a great many short messages, so it is read a piece at a time. */
export const PIECE_BYTES = 16 * 1024;
export const TOO_LONG = `sent a message over ${MESSAGE_LIMIT}`;

type Noise = "text that is not MCP" | "requests" | "notifications" | "replies to nothing" | "stderr";

/** All that a server sends comes through here, on either transport, to be cleaned and held to an allowance. */
export class Intake {
  /** What was not MCP, such as a banner. */
  readonly junk = new Tail();
  /** How the server broke a limit, if it has. From then on, nothing is taken in. */
  violation?: string;
  hasSentInitialize = false;
  readonly #onViolation: () => void;
  #allowance = ALLOWANCE.most;
  #refilledAt = performance.now();
  #isModern = false;
  #repliesOwed = 0;
  #takenThisTurn = 0;

  constructor(onViolation: () => void) {
    this.#onViolation = onViolation;
  }

  noteSent(message: JSONRPCMessage): void {
    if (!("method" in message && "id" in message)) return;
    this.hasSentInitialize ||= message.method === "initialize";
    // The probe is also sent to servers that turn out to be older.
    if (message.method !== "server/discover")
      this.#isModern ||= valueAt(message.params, ["_meta", PROTOCOL_VERSION_META_KEY]) !== undefined;
    this.#repliesOwed++;
    this.#allowance += ALLOWANCE.eachRequest;
  }

  /** The messages in a line, an event or a body: one, those of a batch, or none. */
  read(text: string): JSONRPCMessage[] {
    const parsed = /^\s*[[{]/.test(text) ? parseMessages(text) : undefined;
    const given = Array.isArray(parsed) ? parsed : [parsed];
    if (given.length > LONGEST_BATCH && given.some(isMessage)) this.flooded("batches");
    if (this.violation) return [];
    const messages = given.filter(isMessage).map(cleanMessage);
    if (messages.length === 0) {
      this.junk.add(Buffer.from(`${text}\n`));
      this.charge("text that is not MCP", 1, text.length);
    }
    for (const message of messages) this.#chargeFor(message, text.length / messages.length);
    // A result without a type is complete, but the SDK would refuse it.
    for (const { result } of this.#isModern ? messages : []) if (isObject(result)) result.resultType ??= "complete";
    this.#takenThisTurn += messages.length;
    return this.violation ? [] : (messages as JSONRPCMessage[]);
  }

  /** Lets other calls run between a server's messages. While the reader waits here, the server's writes block. */
  async pace(): Promise<void> {
    if (++this.#takenThisTurn < MESSAGES_PER_TURN) return;
    this.#takenThisTurn = 0;
    await nextTurn();
  }

  charge(noise: Noise, units: number, bytes = 0): void {
    const now = performance.now();
    const refill = ((now - this.#refilledAt) / 1000) * ALLOWANCE.eachSecond;
    this.#refilledAt = now;
    this.#allowance = Math.min(ALLOWANCE.most, this.#allowance + refill) - units - bytes / BYTES_PER_UNIT;
    if (this.#allowance < 0) this.flooded(noise);
  }

  flooded(noise: Noise | "batches"): void {
    this.refuse(`sent a flood of ${noise}`);
  }

  /** Ends the connection. Its calls all fail now, and say why. */
  refuse(violation: string): void {
    if (this.violation) return;
    this.violation = violation;
    this.#onViolation();
  }

  #chargeFor({ method, id }: JsonObject, bytes: number): void {
    if (method !== undefined && id !== undefined) this.charge("requests", UNITS_PER_REQUEST, bytes);
    else if (method !== undefined) this.charge("notifications", 1, bytes);
    else if (this.#repliesOwed === 0) this.charge("replies to nothing", 1, bytes);
    else this.#repliesOwed--;
  }
}

/** A number that a double cannot hold is passed on as text. In a result, a key named `maximum` is data like any other. */
function parseMessages(text: string): unknown {
  const parsed = tryParseExactly(text, asTextOrBound);
  const isResult = valueAt(parsed, ["result", "structuredContent"]) !== undefined;
  return isResult && MAY_BE_LONG.test(text) ? tryParseExactly(text, asText) : parsed;
}

function isMessage(value: unknown): value is JsonObject {
  return isObject(value) && value.jsonrpc === "2.0" && ["method", "result", "error"].some((key) => key in value);
}
