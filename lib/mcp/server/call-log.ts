import { getOwn, type JsonObject } from "../../base/json.ts";
import { stringifyExactly } from "../../base/numbers.ts";
import { printable } from "../../base/printable.ts";
import { clip, formatCount } from "../../base/wording.ts";
import { tokenOf } from "../../toolset/caller-token.ts";
import type { Refusal } from "./http/exchange.ts";
import type { CallLog } from "./options.ts";
import type { ServedCall } from "./served-call.ts";

export const MAX_UNSENT = 1024 * 1024;
export const LONGEST_AUDITED = 1024;

/** A request whose tool was not found has only the first three. */
export type LoggedCall = Pick<ServedCall, "id" | "subject" | "context"> & Partial<ServedCall>;

export function logEntry(call: LoggedCall, outcome: string): CallLog {
  const { id, subject, context, startedAt, confirmed, tool, trail } = call;
  const entry: CallLog = {
    time: new Date().toISOString(),
    tool: subject.name.slice(0, 128),
    duration_ms: startedAt === undefined ? 0 : Math.round((performance.now() - startedAt) * 10) / 10,
    outcome,
    call_id: id,
  };
  if (context.caller) entry.caller = context.caller.id;
  if (confirmed !== undefined) entry.confirmed = confirmed;
  if (tool?.policy.audit)
    entry.audit = audited(trail?.arguments ?? subject.args, tool.policy.audit, tokenOf(context.caller));
  if (trail?.apiStatus !== undefined) entry.api_status = trail.apiStatus;
  return entry;
}

export function refusalEntry({ status, message: reason, callerId }: Refusal): CallLog {
  const entry = { time: new Date().toISOString(), tool: "", duration_ms: 0, outcome: "sign_in_refused" };
  return { ...entry, ...(callerId !== undefined && { caller: callerId }), status, reason };
}

/** A long value becomes the start of its text, which ends in an ellipsis. */
function audited(args: JsonObject, names: readonly string[], token: string | undefined): JsonObject {
  const entries = names.flatMap((name) => {
    const value = getOwn(args, name);
    if (value === undefined) return [];
    const text = typeof value === "string" ? value : stringifyExactly(value);
    const shown = clip(token ? text.replaceAll(token, "***token***") : text, LONGEST_AUDITED);
    return [[name, shown === text ? value : shown]];
  });
  return Object.fromEntries(entries);
}

let batch = "";
let unsent = 0;
let dropped = 0;
let isFlushedAtExit = false;

/** Writes the lines of one turn of the event loop together. While stderr is not read, lines are counted and dropped. */
export function writeCallLog(entry: CallLog): void {
  if (unsent + batch.length > MAX_UNSENT) {
    dropped++;
    return;
  }
  if (!isFlushedAtExit) process.on("exit", flush);
  isFlushedAtExit = true;
  if (batch === "") setImmediate(flush);
  batch += `${printable(JSON.stringify(entry))}\n`;
}

function flush(): void {
  if (dropped > 0)
    batch += `toolkit: ${formatCount(dropped)} log lines were dropped: over 1 MiB of stderr was unread.\n`;
  if (batch === "") return;
  // Reset first: a write can call earlier writes' callbacks before it returns.
  const lines = batch;
  batch = "";
  dropped = 0;
  unsent += lines.length;
  process.stderr.write(lines, (error) => {
    unsent -= lines.length;
    if (unsent === 0 && dropped > 0 && !error) flush();
  });
}

/** Resolves when the lines so far have left the process. */
export function logDrained(): Promise<unknown> {
  flush();
  return unsent === 0 ? Promise.resolve() : new Promise((resolve) => process.stderr.write("", resolve));
}
