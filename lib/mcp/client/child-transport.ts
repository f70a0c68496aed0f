import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import { within } from "../../base/deadline.ts";
import { MAX_MESSAGE_BYTES } from "../../base/limits.ts";
import { describeExit, ProcessTree, type Program, Tail } from "../../system/child-process.ts";
import { LineReader } from "../protocol/lines.ts";
import { Intake, PIECE_BYTES, TOO_LONG } from "./intake.ts";

/** How long a server gets to leave by itself once its stdin has closed. */
const EOF_GRACE_MS = 200;
/** A server may leave this much of its input unread, and more only while it takes some in every so often. */
export const UNREAD = { bytes: 4 * MAX_MESSAGE_BYTES, ms: 2000 };
const NEWLINE = 0x0a;

/** MCP over a child's stdio. Unlike the SDK's transport, it ends the whole process tree and keeps evidence for errors. */
export class ChildTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  onerror?: (error: Error) => void;
  /** The SDK takes a transport with these two members for stdio, where silence means an older server. */
  readonly stderr = new Tail();
  readonly pid = null;
  readonly intake = new Intake(() => void this.close());
  /** How the server ended, if it did so by itself. */
  exit?: string;
  readonly #program: Program;
  readonly #lines = new LineReader();
  #tree?: ProcessTree;
  #closing?: Promise<void>;
  #unreadBytes = 0;
  #unreadSince = 0;

  constructor(program: Program) {
    this.#program = program;
  }

  async start(): Promise<void> {
    const tree = new ProcessTree(this.#program);
    this.#tree = tree;
    tree.child.stderr?.on("data", (chunk: Uint8Array) => {
      this.stderr.add(chunk);
      this.intake.charge("stderr", 0, chunk.length);
      if (this.intake.violation) tree.child.stderr.destroy();
    });
    // Reading fails when the pipe is destroyed, and how the server ended says more.
    const reading = this.#read(tree.child.stdout).catch(() => {});
    void tree.ended.then(async (exit) => {
      if (!this.#closing) this.exit = describeExit(exit);
      await reading;
      this.onclose?.();
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.#unreadBytes === 0) this.#unreadSince = performance.now();
    if (this.#unreadBytes > UNREAD.bytes && performance.now() - this.#unreadSince > UNREAD.ms) {
      this.intake.refuse("does not read its input");
    }
    if (this.#closing) return;
    this.intake.noteSent(message);
    const line = Buffer.from(`${JSON.stringify(message)}\n`);
    this.#unreadBytes += line.length;
    this.#tree?.child.stdin?.write(line, () => {
      this.#unreadBytes -= line.length;
      this.#unreadSince = performance.now();
    });
  }

  close(): Promise<void> {
    this.#closing ??= this.#stop();
    return this.#closing;
  }

  async #stop(): Promise<void> {
    if (!this.#tree) return;
    this.#tree.child.stdin?.end();
    if (!this.intake.violation) await within(EOF_GRACE_MS, this.#tree.ended);
    await this.#tree.stop();
  }

  async #read(stdout: AsyncIterable<Uint8Array>): Promise<void> {
    for await (const chunk of stdout) {
      for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
        await this.#receive(chunk.subarray(start, start + PIECE_BYTES));
        if (this.intake.violation) return;
      }
    }
  }

  async #receive(piece: Uint8Array): Promise<void> {
    const { intake } = this;
    let unreadableLines = countLines(piece);
    for (const line of this.#lines.read(piece)) {
      if (typeof line === "string") {
        unreadableLines--;
        for (const message of intake.read(line)) this.onmessage?.(message);
      } else if (line.fault === "too long") {
        // Nothing tells which call the lost message answered, so they all fail now instead of timing out.
        intake.refuse(TOO_LONG);
      }
      await intake.pace();
    }
    // Blank lines, and those that are not UTF-8.
    if (unreadableLines > 0) intake.charge("text that is not MCP", unreadableLines);
  }
}

function countLines(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at !== -1; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}
